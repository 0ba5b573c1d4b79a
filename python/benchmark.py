"""Turns a second of processor time, on one thread, with both sides choosing at random."""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np

from freefight import Batch, Battle, Game

RUNS = 5
BATCH = 1024


def singly(game: Game) -> float:
    """All of a Python loop counts: dealing, asking what is legal, choosing and stepping."""
    choose, turns, began = random.Random(0).choice, 0, time.process_time()
    for seed in range(10_000):
        battle = Battle(game, seed=seed)
        while battle.result is None:
            battle.step(choose(battle.legal("a")), choose(battle.legal("b")))
        turns += battle.turns_played
    return turns / (time.process_time() - began)


def batched(game: Game) -> float:
    """`observe` and `step` count, for both seats. The policy between them doesn't."""
    batch, dice = Batch(game, BATCH, seed=0), np.random.default_rng(0)
    turns, seconds = 0, 0.0
    replacing = [place for place, name in enumerate(game.features) if name == "replacing"]
    for _ in range(1000):
        began = time.process_time()
        seen, masks = batch.observe()
        seconds += time.process_time() - began
        actions = (masks * (1 + dice.random(masks.shape))).argmax(-1)
        # A Classic replacement is a step, but not a turn.
        turns += BATCH - int(seen[:, 0, replacing].sum())
        began = time.process_time()
        batch.step(actions)
        seconds += time.process_time() - began
    return turns / seconds


def median(measure: Callable[[Game], float], game: Game) -> str:
    return f"{statistics.median(measure(game) for _ in range(RUNS)):>12,.0f}"


if __name__ == "__main__":
    print(f"{'':12}{'singly':>12}{'batched':>12}")
    for rules in ("original", "championship", "league", "classic"):
        game = Game(rules)
        print(f"{rules:12}{median(singly, game)}{median(batched, game)}", flush=True)
