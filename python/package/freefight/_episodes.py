"""One battle after another, for the environments that play one at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

from freefight._native import Battle, Opponent
from freefight._players import Illegal, Players, stand_in
from freefight._seeds import Seeds
from freefight._sides import Side

RENDER_MODES = ["ansi", "human"]


class Episodes:
    battle: Battle

    def __init__(self, players: Players, illegal: Illegal, render_mode: str | None) -> None:
        if illegal not in ("replace", "forfeit"):
            raise ValueError(f'Expected "replace" or "forfeit" for illegal, found {illegal!r}.')
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"Expected a render_mode from {RENDER_MODES}, found {render_mode!r}.")
        self.players = players
        self.seeds = Seeds()
        self.is_over = True
        self._illegal = illegal
        self._render_mode = render_mode
        self._opponent: Opponent | None = None
        self._lines_printed = 0

    def deal(self, seed: int, own_line_up: Sequence[int] | None = None) -> None:
        """Side a takes `own_line_up`, if there is one, in place of what the function gives."""
        players = self.players
        battle = Battle(players.game, seed=seed)
        players.seed_guesses(seed)
        line_ups = players.line_ups(battle)
        if own_line_up is not None:
            line_ups["a"] = list(own_line_up)
        for side, places in line_ups.items():
            battle.line_up(side, places)
        self._opponent = None if players.ai is None else Opponent(players.ai, battle)
        battle._begin()
        self.battle = battle
        self.is_over = False
        self._lines_printed = 0
        if self._render_mode == "human":
            self.render()

    def preview(self, seed: int) -> None:
        """Shows the teams that `deal` will give, before anyone has lined up."""
        self.battle = Battle(self.players.game, seed=seed)
        self.battle._begin()
        self.is_over = False

    def play(
        self, actions: Mapping[Side, SupportsIndex]
    ) -> tuple[dict[Side, float], dict[Side, dict[str, Any]]]:
        """Each agent's reward and info."""
        self.check_in_progress()
        battle = self.battle
        choices: dict[Side, str] = {}
        infos: dict[Side, dict[str, Any]] = {}
        for side, action in actions.items():
            choice, legal = self.players.choice(action), battle.legal(side)
            if choice in legal:
                choices[side], infos[side] = choice, {}
            elif self._illegal == "replace":
                choices[side], infos[side] = stand_in(choice, legal), {"illegal": True}
            else:
                infos[side] = {"forfeit": True}
        if len(choices) < len(actions):
            self.is_over = True
            return {side: 1.0 if side in choices else -1.0 for side in actions}, infos

        if self._opponent is not None:
            self._opponent.step(choices["a"])
        else:
            battle.step(choices["a"], choices.get("b") or self.players.reply(battle))
        if self._render_mode == "human":
            self.render()
        result = battle.result
        self.is_over = result is not None
        if result is None or result == "draw":
            return dict.fromkeys(actions, 0.0), infos
        return {side: 1.0 if side == result else -1.0 for side in actions}, infos

    def check_in_progress(self) -> None:
        if self.is_over:
            raise RuntimeError("No battle is in progress. Call reset() first.")

    def render(self) -> str | None:
        """The log so far, or in the "human" mode only its new lines, which are printed."""
        if self._render_mode != "human":
            return str(self.battle) if self._render_mode else None
        lines = str(self.battle).splitlines()
        if self.battle.result is None:
            # The last two say that it is unfinished.
            del lines[-2:]
        for line in lines[self._lines_printed :]:
            print(line)
        self._lines_printed = len(lines)
        return None
