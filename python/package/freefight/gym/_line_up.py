"""`freefight/LineUp-v0`."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

from freefight._native import Battle, Game, effectiveness
from freefight._players import Illegal, LineUp, Policy
from freefight._sides import Side
from freefight.gym._battle import BattleEnv, Observation, Step, observation_space

PLACES = range(1, 7)
FEATURES_A_PLACE = 8
FEATURES = 1 + FEATURES_A_PLACE * len(PLACES)


def line_up_features(battle: Battle, side: Side, picked: Sequence[int]) -> Observation:
    """The end of `LineUpEnv`'s observation, once the places in `picked` have been picked.

    It has the share of the team that is still to pick. Then for each such scrapper it has a 1, its
    HP, speed, two damages and cost, and the mean factors of its basic attack on the foe's team, and
    of theirs on it.
    """
    view = battle.view(side)
    foes = view["foe"]["team"]
    features = np.zeros((len(PLACES), FEATURES_A_PLACE))
    for place, own in zip(PLACES, view["you"]["team"], strict=True):
        if place not in picked:
            basic, power = own["basic-attack"], own["power-attack"]
            figures = [own["hp"], own["stats"]["speed"], basic["damage"], power["damage"]]
            dealt = sum(effectiveness(basic["type"], foe["type"]) for foe in foes)
            taken = sum(effectiveness(foe["basic-attack"]["type"], own["type"]) for foe in foes)
            scaled = [figure / 100 for figure in figures] + [power["cost"] / 10]
            features[place - 1] = [1, *scaled, dealt / len(foes), taken / len(foes)]
    return np.append(1 - len(picked) / len(PLACES), features).astype(np.float32)


class LineUpEnv(BattleEnv):
    """Free Fight, with the line-up learnt too. The first five actions each pick who fights next.

    The observation is `BattleEnv`'s followed by `line_up_features`, and the part that doesn't
    apply is all zeros. `line_up` is only for an opponent that is a function.
    """

    def __init__(
        self,
        game: Game | str = "league",
        *,
        opponent: str | Policy = "simple",
        line_up: LineUp | None = None,
        illegal: Illegal = "replace",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            game, opponent=opponent, line_up=line_up, illegal=illegal, render_mode=render_mode
        )
        if not self._episodes.players.has_line_ups:
            raise ValueError("Classic has no line-ups.")
        self.observation_space = observation_space(len(self.game.features) + FEATURES)
        self._forfeits = illegal == "forfeit"
        self._seed = 0
        self._picked: list[int] | None = None

    def step(self, action: SupportsIndex) -> Step:
        if self._picked is None:
            return super().step(action)
        self._episodes.check_in_progress()
        players = self._episodes.players
        place = players.choices.index(players.choice(action)) + 1
        left = [place for place in PLACES if place not in self._picked]
        info: dict[str, Any] = {}
        if place not in left and self._forfeits:
            self._episodes.is_over = True
            info["forfeit"] = True
            return self._observe(info), -1.0, True, False, info
        if place not in left:
            place, info["illegal"] = left[0], True
        self._picked.append(place)
        left.remove(place)
        if len(left) == 1:
            self._episodes.deal(self._seed, self._picked + left)
            self._picked = None
        return self._observe(info), 0.0, False, False, info

    def _deal(self, seed: int) -> None:
        self._seed, self._picked = seed, []
        self._episodes.preview(seed)

    def _observe(self, info: dict[str, Any]) -> Observation:
        if self._picked is None:
            return np.append(super()._observe(info), np.zeros(FEATURES, np.float32))
        self._mask = np.array([place not in self._picked for place in PLACES])
        info["action_mask"] = self._mask.astype(np.int8)
        hidden = np.zeros(len(self.game.features), np.float32)
        return np.append(hidden, line_up_features(self.battle, "a", self._picked))
