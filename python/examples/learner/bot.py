"""Learns to beat `simple` under `league` by policy gradient, with NumPy alone, and then plays.

python3 bot.py --train
freefight tournament --rules league 'cmd:python3 bot.py' simple improved
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from freefight import Batch, Battle, Game, Side, run_bot

Floats = NDArray[np.floating]
Weights = dict[str, Floats]

GAME = Game("league")
WEIGHTS = Path(__file__).with_name("weights.npz")
BATTLES, TURNS, HIDDEN, RATE, TRACE = 256, 16, 64, 0.005, 0.8


def think(net: Weights, seen: Floats, mask: NDArray[np.bool_]) -> tuple[Floats, Floats, Floats]:
    """The hidden layer, each action's odds, and the reward to expect."""
    hidden = np.tanh(seen @ net["hidden"] + net["bias"])
    logits = np.where(mask, hidden @ net["policy"], -np.inf)
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return hidden, odds / odds.sum(-1, keepdims=True), hidden @ net["value"]


def practise(net: Weights, batch: Batch, dice: np.random.Generator) -> tuple[Weights, float]:
    """Plays some turns. Returns the gradient to climb, and the score of the battles that ended."""
    turns = []
    for _ in range(TURNS):
        seen, mask = batch.observe()
        hidden, odds, value = think(net, seen, mask)
        actions = (odds / dice.exponential(size=odds.shape)).argmax(-1)
        surprise = np.eye(len(GAME.choices))[actions] - odds
        turns.append((seen, hidden, surprise, value, *batch.step(actions)))

    slopes = {name: np.zeros_like(layer) for name, layer in net.items()}
    target, results = think(net, *batch.observe())[2], []
    for seen, hidden, surprise, value, reward, ended in reversed(turns):
        advantage = np.where(ended, reward, target) - value
        target = value + TRACE * advantage
        push = surprise * advantage[:, None]
        back = (push @ net["policy"].T + np.outer(advantage, net["value"])) * (1 - hidden**2)
        slopes["policy"] += hidden.T @ push
        slopes["value"] += hidden.T @ advantage
        slopes["hidden"] += seen.T @ back
        slopes["bias"] += back.sum(0)
        results.extend(reward[ended])
    return slopes, float(np.mean(results) + 1) / 2


def train(updates: int, seed: int) -> None:
    dice = np.random.default_rng(seed)
    batch = Batch(GAME, BATTLES, opponent="simple", seed=seed)
    net: Weights = {
        "hidden": dice.normal(0, 0.05, (len(GAME.features), HIDDEN)),
        "bias": np.zeros(HIDDEN),
        "policy": np.zeros((HIDDEN, len(GAME.choices))),
        "value": np.zeros(HIDDEN),
    }
    means = {name: np.zeros_like(layer) for name, layer in net.items()}
    squares = {name: np.zeros_like(layer) for name, layer in net.items()}
    for update in range(updates):
        slopes, score = practise(net, batch, dice)
        # Adam, at a rate that falls to nothing.
        for name, slope in slopes.items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            net[name] += RATE * (1 - update / updates) * means[name] / np.sqrt(squares[name] + 1e-8)
        if update % 50 == 0:
            print(f"update {update}: {score:.0%}")
    np.savez(WEIGHTS, allow_pickle=False, **net)


def play() -> None:
    if not WEIGHTS.exists():
        sys.exit(f"There is no {WEIGHTS.name} yet. Run this file with --train.")
    net = dict(np.load(WEIGHTS))

    def choose(battle: Battle, side: Side) -> str:
        _, odds, _ = think(net, *battle.observe(side))
        return GAME.choices[odds.argmax()]

    run_bot(choose)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays as a bot, unless told to train.")
    parser.add_argument("--train", type=int, nargs="?", const=500, metavar="UPDATES")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.train is None:
        play()
    else:
        train(args.train, args.seed)
