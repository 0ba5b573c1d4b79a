"""`freefight/Battle-v0`."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from freefight._episodes import RENDER_MODES, Episodes
from freefight._native import Battle, Game
from freefight._players import Illegal, LineUp, Players, Policy

Observation = NDArray[np.float32]
Step = tuple[Observation, float, bool, bool, dict[str, Any]]

# No feature is larger under any rules. Gymnasium's checker warns of an infinite bound.
BOUND = 10_000


def observation_space(features: int) -> spaces.Space[Any]:
    return spaces.Box(-BOUND, BOUND, (features,), np.float32)


def against(game: Game | str, opponent: str | Policy, line_up: LineUp | None) -> Players:
    if opponent is None:
        raise TypeError("Expected an AI's name or a function for opponent, found None.")
    return Players(game, opponent, line_up)


class BattleEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One battle an episode, against a built-in AI or a function.

    An action is a place in `game.choices`. The last step pays 1 for a win and -1 for a loss.
    An action that the mask rules out is replaced by a legal one, unless `illegal` is "forfeit".
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str = "league",
        *,
        opponent: str | Policy = "simple",
        line_up: LineUp | None = None,
        illegal: Illegal = "replace",
        render_mode: str | None = None,
    ) -> None:
        self._episodes = Episodes(against(game, opponent, line_up), illegal, render_mode)
        self.game = self._episodes.players.game
        self.render_mode = render_mode
        self.observation_space = observation_space(len(self.game.features))
        self.action_space = spaces.Discrete(len(self.game.choices))
        self._mask = np.zeros(len(self.game.choices), np.bool_)

    @property
    def battle(self) -> Battle:
        """The episode's battle, from the first `reset` on."""
        return self._episodes.battle

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals a battle. A seed also fixes those of the resets that follow without one."""
        super().reset(seed=seed)
        self._deal(self._episodes.seeds.next(seed))
        info: dict[str, Any] = {}
        return self._observe(info), info

    def step(self, action: SupportsIndex) -> Step:
        """Nothing is truncated: the turn limit is a rule."""
        rewards, infos = self._episodes.play({"a": action})
        return self._observe(infos["a"]), rewards["a"], self._episodes.is_over, False, infos["a"]

    def render(self) -> Any:
        return self._episodes.render()

    def _deal(self, seed: int) -> None:
        self._episodes.deal(seed)

    def _observe(self, info: dict[str, Any]) -> Observation:
        seen, self._mask = self._episodes.battle.observe("a")
        info["action_mask"] = self._mask.astype(np.int8)
        return seen
