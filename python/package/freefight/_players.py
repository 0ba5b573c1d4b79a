"""What the environments share: who plays side b, who lines up, and what a masked action does."""

import operator
import random
from collections.abc import Callable, Iterable
from typing import Literal, SupportsIndex

from freefight._native import Batch, Battle, Game
from freefight._sides import Side

Policy = Callable[[Battle, Side], str | tuple[str, str] | SupportsIndex]
"""Returns a choice, perhaps with a reason as for `run_bot`, or an action."""
LineUp = Callable[[Battle, Side], Iterable[SupportsIndex]]
# A union, for the same reason as `Side`.
Illegal = Literal["replace"] | Literal["forfeit"]  # noqa: PYI030


class Players:
    """A function is shown only what its side may know: the rest is guessed, as it is for a bot."""

    def __init__(
        self, game: Game | str, opponent: str | Policy | None, line_up: LineUp | None
    ) -> None:
        self.game = game if isinstance(game, Game) else Game(game)
        self.choices = self.game.choices
        self.ai = opponent if isinstance(opponent, str) else None
        self.policy = None if isinstance(opponent, str) else opponent
        if self.ai is not None:
            # It refuses a name that is no AI's.
            Batch(self.game, 1, opponent=self.ai)
        for name, function in (("opponent", self.policy), ("line_up", line_up)):
            if function is not None and not callable(function):
                raise TypeError(f"Expected a function for {name}, found {type(function).__name__}.")
        self.has_line_ups = "defend" in self.choices
        self.line_up = line_up if self.has_line_ups else None
        self.sides: tuple[Side, ...] = ("a",) if self.ai else ("a", "b")
        """Those that no built-in AI plays."""
        self._guesses = random.Random()

    def seed_guesses(self, seed: int) -> None:
        if self.policy is not None or self.line_up is not None:
            self._guesses.seed(seed + 1)

    def line_ups(self, battle: Battle) -> dict[Side, list[int]]:
        if self.line_up is None:
            return {}
        seen = {side: self._as_seen(battle, side, lining_up=True) for side in self.sides}
        return {side: list(map(operator.index, self.line_up(seen[side], side))) for side in seen}

    def reply(self, battle: Battle) -> str:
        """Side b's choice. As in the arena, nobody is asked for a pass that is forced."""
        legal = battle.legal("b")
        if legal == ["pass"] or self.policy is None:
            return legal[0]
        reply = self.policy(self._as_seen(battle, "b"), "b")
        if isinstance(reply, tuple):
            reply = reply[0]
        return reply if isinstance(reply, str) else stand_in(self.choice(reply), legal)

    def choice(self, action: SupportsIndex) -> str:
        place = operator.index(action)
        if not 0 <= place < len(self.choices):
            raise ValueError(
                f"Expected an action from 0 to {len(self.choices) - 1}, found {place}."
            )
        return self.choices[place]

    def _as_seen(self, battle: Battle, side: Side, *, lining_up: bool = False) -> Battle:
        return battle.imagine(side, seed=self._guesses.getrandbits(64), lining_up=lining_up)


def basic_form(choice: str) -> str:
    return choice.removesuffix("-power")


def stand_in(choice: str, legal: list[str]) -> str:
    """`choice` if it is legal, or else the same aim without the power, or else the first choice."""
    return next((option for option in (choice, basic_form(choice)) if option in legal), legal[0])
