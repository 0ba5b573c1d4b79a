"""A batch is so many single battles."""

import signal

import numpy as np
import pytest
from conftest import RULES

from freefight import Batch, Battle, Game, IllegalChoice


def any_legal(masks, dice):
    return (dice.random(masks.shape) * masks).argmax(-1)


@pytest.mark.parametrize("rules", RULES)
def test_the_first_battle_is_the_single_one_of_that_seed(rules):
    game, dice = Game(rules), np.random.default_rng(0)
    batch, battle = Batch(game, 3, seed=4), Battle(game, seed=4)
    while battle.result is None:
        seen, masks = batch.observe()
        for seat, side in enumerate("ab"):
            np.testing.assert_array_equal(seen[0, seat], battle.observe(side)[0])
            np.testing.assert_array_equal(masks[0, seat], battle.observe(side)[1])
        actions = any_legal(masks, dice)
        rewards, ended = batch.step(actions)
        battle.step(*(game.choices[action] for action in actions[0]))
        assert ended[0] == (battle.result is not None)
        assert rewards[0].tolist() == {"a": [1, -1], "b": [-1, 1]}.get(battle.result, [0, 0])
    assert batch.observe()[0][0, 0, game.features.index("turn")] == 0


@pytest.mark.parametrize("rules", ["league", "classic"])
@pytest.mark.parametrize(("opponent", "shape"), [(None, (5, 2)), ("improved", (5,))])
def test_shapes_types_and_seeds(rules, opponent, shape):
    game, dice, endings = Game(rules), np.random.default_rng(0), 0
    batch, twin = (Batch(game, 5, opponent=opponent, seed=1) for _ in range(2))
    assert len(batch) == 5
    for _ in range(150):
        seen, masks = batch.observe()
        np.testing.assert_array_equal(seen, twin.observe()[0])
        assert np.isfinite(seen).all()
        actions = any_legal(masks, dice)
        rewards, ended = batch.step(actions)
        twin.step(np.asfortranarray(actions, np.uint8))
        endings += ended.sum()
    assert endings > 5
    assert (seen.shape, seen.dtype) == ((*shape, len(game.features)), np.float32)
    assert (masks.shape, masks.dtype) == ((*shape, len(game.choices)), bool)
    assert (rewards.shape, rewards.dtype) == (shape, np.float32)
    assert (ended.shape, ended.dtype) == ((5,), bool)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([[0, 0], [0, 5]], IllegalChoice, r"battle 1, side b .* action 5 .* \[0, 1, 2\]"),
        ([[0, 0], [-1, 0]], IllegalChoice, "action -1"),
        ([[0, 0], [99, 0]], IllegalChoice, "action 99"),
        ([0, 0, 0, 0], ValueError, r"shape \(2, 2\), found \(4,\)"),
        (0, ValueError, "shape"),
        (np.zeros((2, 2)), TypeError, "float64"),
        ([["trainer"] * 2] * 2, TypeError, "int64"),
        (None, TypeError, "int64"),
    ],
)
def test_bad_actions_step_no_battle(actions, error, words):
    batch = Batch("original", 2, seed=1)
    before, _ = batch.observe()
    with pytest.raises(error, match=words):
        batch.step(actions)
    np.testing.assert_array_equal(batch.observe()[0], before)


def test_a_signal_stops_a_long_step_and_no_battle_is_stepped():
    batch = Batch("classic", 65_536, opponent="master")
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    try:
        with pytest.raises(KeyboardInterrupt):
            batch.step(np.zeros(65_536, int))
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert batch.battle(0).turns_played == 0
