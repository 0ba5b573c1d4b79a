"""Pickles, logs and replays."""

import copy
import hashlib
import json
import pickle
import random
import re

import numpy as np
import pytest
from conftest import RULES, freefight, positions, run

from freefight import Batch, Battle, Game, Opponent


def copied(thing):
    return pickle.loads(pickle.dumps(thing))


def played_out(battle):
    dice, views = random.Random(0), []
    while battle.result is None:
        battle.step(*(dice.choice(battle.legal(side)) for side in "ab"))
        views.append([battle.view(side) for side in "ab"])
    return views, str(battle)


@pytest.mark.parametrize("rules", RULES)
def test_a_battle_of_any_origin_goes_on_the_same(rules):
    for real in list(positions(rules, 1))[::4]:
        seen = Battle.from_view(real.opening("b"), real.view("b"))
        for battle in (real, seen, real.imagine("a"), seen.imagine("a", lining_up=True)):
            assert played_out(copied(battle)) == played_out(battle.copy())


def test_a_game_needs_its_files_no_more(odd_roster, tmp_path):
    roster = tmp_path / "roster.json"
    roster.write_text(odd_roster.read_text())
    rules = {"quirks": True, "power-from": 3, "team-hp": 30}
    team = json.loads(roster.read_text())[2:8]
    games = [
        Game(rules, roster=roster, team_b=team),
        Game("classic", team_a=["toaster"]),
        Game("league"),
    ]
    pickled = pickle.dumps(games)
    roster.unlink()
    for game, twin in zip(games, pickle.loads(pickled), strict=True):
        assert played_out(Battle(twin, seed=1)) == played_out(Battle(game, seed=1))


@pytest.mark.parametrize("rules", ["league", "championship", "classic"])
def test_an_opponent_keeps_its_battle_and_its_memory(rules):
    for seed in range(4):
        rival = Opponent("master:6%", Battle(rules, seed=seed))
        for _ in range(4):
            rival.step(rival.battle.legal("a")[0])
        twins = [rival, copied(rival), copy.deepcopy(rival)]
        for twin in twins:
            while twin.battle.result is None:
                twin.step(twin.battle.legal("a")[0])
        assert len({str(twin.battle) for twin in twins}) == 1


@pytest.mark.parametrize("opponent", [None, "master:1%"])
@pytest.mark.parametrize("seed", [None, 1])
def test_a_batch_s_battles_go_on_the_same_and_the_next_do_if_it_was_seeded(opponent, seed):
    def steps(batch, count):
        for _ in range(count):
            batch.step(batch.observe()[1].argmax(-1))
        return batch.observe()[0]

    batch = Batch("championship", 3, opponent=opponent, seed=seed)
    batch.line_up(1, "a", [6, 5, 4, 3, 2, 1])
    steps(batch, 1)
    twin = copied(batch)
    np.testing.assert_array_equal(steps(batch, 1), steps(twin, 1))
    assert np.array_equal(steps(batch, 60), steps(twin, 60)) == bool(seed)


def specimens():
    battle = list(positions("league", 1))[3]
    seen = Battle.from_view(battle.opening("a"), battle.view("a")).imagine("b")
    batch = Batch("league", 2, opponent="improved", seed=1)
    batch.step([0, 0])
    rival = Opponent("improved", Battle("classic", seed=1))
    rival.step("move 1")
    return [battle, seen, batch, rival, Game("league", team_a=["kettle"] * 6)]


@pytest.mark.parametrize("thing", specimens(), ids=lambda thing: type(thing).__name__)
def test_a_damaged_pickle_raises_an_error_and_never_panics(thing):
    unpickle, (text, *rest) = thing.__reduce__()
    version, _, state = text.split(" ", 2)
    dice, refused = random.Random(0), 0
    numbers = list(re.finditer(r"\d+", state))
    for _ in range(300):
        place = dice.randrange(len(text))
        with pytest.raises(ValueError, match="damaged"):
            unpickle(text[:place] + dice.choice(["", "§"]) + text[place + 1 :], *rest)

        # With a digest that fits, the content must stand up to its own checks.
        number = dice.choice(numbers[-30:] + dice.sample(numbers, 2))
        other = dice.choice([0, 1, 2, 7, 255, 30_000, 2**64 - 1])
        forged = f"{state[: number.start()]}{other}{state[number.end() :]}"
        digest = hashlib.sha256(forged.encode()).hexdigest()[:24]
        try:
            str(unpickle(f"{version} {digest} {forged}", *rest))
        except ValueError:
            refused += 1
    assert 0 < refused < 300


@pytest.mark.parametrize("rules", ["league", "classic"])
def test_a_battle_prints_as_its_replay_is_told_and_can_be_reviewed(rules, tmp_path):
    battle, path = Battle(rules, seed=2), tmp_path / "new/replay.json"
    rival = Opponent("improved", battle)
    while battle.result is None:
        rival.step(battle.legal("a")[0])
    battle.save_replay(path)
    assert run("replay", path) == f"{battle}\n" == f"{Battle.from_replay(path)}\n"
    battle.save_replay(str(path), names=("Mine", "Improved"))
    (review,) = freefight("review", path)[0]["replays"]
    assert (review["names"], review["result"]) == (["Mine", "Improved"], battle.result)


def test_a_guessed_battle_prints_from_there_and_has_no_replay(tmp_path):
    guess = list(positions("classic", 1))[5].imagine("a")
    assert "Turn 1\n" not in str(guess) and f"Turn {guess.turns_played}\n" in str(guess)
    with pytest.raises(ValueError, match="no replay"):
        guess.save_replay(tmp_path / "replay.json")
    with pytest.raises(OSError, match=re.escape(tmp_path.name)):
        Battle("league").save_replay(tmp_path)
