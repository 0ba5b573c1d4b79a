"""Turns a second of processor time, on one thread, with random choices."""

import random
import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np

from freefight import Batch, Battle, Game

RUNS = 5
BATCH = 1024
STEPS = 50_000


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


def gym(game: Game) -> float:
    """Steps against `simple`, through `gymnasium.make`'s wrappers. Resets and masks count."""
    env = gymnasium.make("freefight/Battle-v0", game=game, opponent="simple")
    choose, began = random.Random(0).choice, time.process_time()
    _, info = env.reset(seed=0)
    for _ in range(STEPS):
        _, _, ended, _, info = env.step(choose(info["action_mask"].nonzero()[0].tolist()))
        if ended:
            _, info = env.reset()
    return STEPS / (time.process_time() - began)


def vector(game: Game) -> float:
    """The same with `make_vec`, and actions that ignore the mask."""
    envs = gymnasium.make_vec("freefight/Battle-v0", BATCH, game=game, opponent="simple")
    actions = np.random.default_rng(0).integers(len(game.choices), size=(200, BATCH))
    began = time.process_time()
    envs.reset(seed=0)
    for row in actions:
        envs.step(row)
    return actions.size / (time.process_time() - began)


def median(measure: Callable[[Game], float], game: Game) -> str:
    return f"{statistics.median(measure(game) for _ in range(RUNS)):>12,.0f}"


if __name__ == "__main__":
    measures = (singly, batched, gym, vector)
    print(" " * 12 + "".join(f"{measure.__name__:>12}" for measure in measures))
    for rules in ("original", "championship", "league", "classic"):
        game = Game(rules)
        print(f"{rules:12}" + "".join(median(measure, game) for measure in measures), flush=True)
