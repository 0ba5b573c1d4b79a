"""A Python function as a `cmd:` bot."""

import json
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import Any

from freefight._native import Battle
from freefight._sides import Side


def run_bot(
    choose: Callable[[Battle, Side], str | tuple[str, str]],
    line_up: Callable[[Battle, Side], Iterable[int]] | None = None,
) -> None:
    """Speaks the bot protocol on standard input and output, until the input closes.

    Each function gets a battle of its own, with what is hidden guessed, and the side that it plays.
    `choose` returns a choice, or a choice and a reason. `line_up` returns the places 1 to 6 in
    fighting order; without it the team fights as dealt. What they print goes to standard error.
    """
    answers = sys.stdout
    start: dict[str, Any] = {}
    guesses = random.Random()
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            ask = json.loads(line)
            if ask["ask"] == "start":
                # The game knows its own chart, and reading it at every ask would take time.
                start = {key: value for key, value in ask.items() if key != "chart"}
                guesses.seed(start["seed"])
            if ask["ask"] not in ("team-order", "action"):
                continue
            battle = Battle.from_view(start, ask["view"], seed=guesses.getrandbits(64))
            side: Side = start.get("side", "a")
            answer = {"id": ask["id"]}
            if ask["ask"] == "team-order":
                places = line_up(battle, side) if line_up else range(1, 7)
                answer["choice"] = [int(place) for place in places]
            elif isinstance(chosen := choose(battle, side), tuple):
                answer["choice"], answer["reason"] = chosen
            else:
                answer["choice"] = chosen
            print(json.dumps(answer), file=answers, flush=True)
