"""A battle built from a view agrees with the real one, and nothing tells what a view hides."""

import json
import random
from itertools import product

import numpy as np
import pytest
from conftest import RESOURCES, RULES, bot, positions, simulate

from freefight import Battle, Game, foe

WIRETAP = """
import json, random, sys
dice = random.Random(0)
with open(sys.argv[1], "w") as log:
    for line in sys.stdin:
        print(line, end="", file=log, flush=True)
        ask = json.loads(line)
        if "id" in ask:
            choice = dice.choice(ask["legal"]) if "legal" in ask else dice.sample(range(1, 7), 6)
            print(json.dumps({"id": ask["id"], "choice": choice}), flush=True)
"""


def rebuilt(battle, side, seed=0):
    return Battle.from_view(battle.opening(side), battle.view(side), seed=seed)


def assert_same_view(one, other, side):
    assert one.view(side) == other.view(side)
    assert [one.legal(each) for each in "ab"] == [other.legal(each) for each in "ab"]
    assert np.array_equal(one.observe(side)[0], other.observe(side)[0])


def assert_same_future(battle, side, seed):
    """With the same guess at what is hidden, the two stay alike to the end."""
    real = battle.imagine(side, seed=seed)
    guess = rebuilt(battle, side).imagine(side, seed=seed)
    dice = random.Random(seed)
    while real.result is None:
        choices = [dice.choice(real.legal(each)) for each in "ab"]
        real.step(*choices)
        guess.step(*choices)
    assert guess.result == real.result
    assert guess.view(side) == real.view(side)


@pytest.mark.parametrize(("rules", "seat"), list(product(RULES, "ab")))
def test_the_arenas_own_messages_come_back_unchanged(rules, seat, tmp_path, odd_roster):
    script, log = tmp_path / "wiretap.py", tmp_path / "log"
    script.write_text(WIRETAP)
    roster = ["--roster", odd_roster] if rules == "league" else []
    simulate("--rules", rules, *roster, f"--{seat}", bot(script, log), "--battles", 3, "--seed", 1)
    actions = 0
    for ask in map(json.loads, log.read_text().splitlines()):
        if ask["ask"] == "start":
            start = ask
        elif ask["ask"] == "action":
            battle = Battle.from_view(start, ask["view"], seed=actions)
            assert battle.view(seat) == ask["view"]
            assert battle.legal(seat) == ask["legal"]
            assert battle.opening(seat).items() <= start.items()
            actions += 1
    assert actions > 10


@pytest.mark.parametrize("rules", ["original", "championship", "league"])
def test_free_fight_goes_on_as_the_real_battle_would(rules):
    for seed in range(12):
        for battle, side in product(positions(rules, seed), "ab"):
            assert_same_view(battle, rebuilt(battle, side), side)
            assert_same_future(battle, side, seed)


@pytest.mark.parametrize("team_hp", [1, 37, 100, 200])
def test_so_it_does_with_keepsakes_twins_and_scaled_hp(team_hp, odd_roster):
    rules = {"quirks": True, "speed": True, "types": True, "backlash": 30, "team-hp": team_hp}
    game = Game(rules, roster=odd_roster)
    for seed in range(10):
        for battle, side in product(positions(game, seed), "ab"):
            assert_same_view(battle, rebuilt(battle, side), side)
            assert_same_future(battle, side, seed)


@pytest.mark.parametrize("quirks", [False, True])
def test_so_it_does_with_fresh_legs_which_the_observation_shows(quirks):
    game = Game({"fresh-legs": True, "speed": True, "team-hp": 30, "quirks": quirks})
    faster, slow_but_first = game.features.index("you.active.faster"), 0
    for seed in range(10):
        for battle, side in product(positions(game, seed), "ab"):
            assert_same_view(battle, rebuilt(battle, side), side)
            assert_same_future(battle, side, seed)
            you, other = (battle.view(side)[key] for key in ("you", "foe"))
            if you["fresh-legs"] and other["active"] and not other["fresh-legs"]:
                assert battle.observe(side)[0][faster] == 1
                slow_but_first += (
                    you["active"]["stats"]["speed"] < other["active"]["stats"]["speed"]
                )
    assert slow_but_first > 0


def test_a_new_game_never_has_the_old_order():
    with pytest.raises(ValueError, match="old-order"):
        Game({"quirks": True, "old-order": True})


def test_classic_goes_on_as_the_real_battle_would_through_every_condition():
    moves = json.loads((RESOURCES / "cast/moves.json").read_text("utf-8"))
    tricks = [move["name"] for move in moves if move["category"] == "status"]
    seen = set()
    for seed in range(10):
        dice = random.Random(seed)
        team = [{"species": name, "moves": dice.sample(tricks, 4)} for name in ("kettle", "purse")]
        for battle in positions(Game("classic", team_a=team), seed):
            side = dice.choice("ab")
            assert_same_view(battle, rebuilt(battle, side), side)
            assert_same_future(battle, side, seed)
            guess, real = rebuilt(battle, side, seed), battle.imagine(side, seed=seed)
            assert guess.suggest(side, "improved") == real.suggest(side, "improved")
            view = battle.view(side)
            for fields in (view, view["you"], view["you"]["active"], view["foe"]["active"]):
                seen |= {key for key, value in fields.items() if value}
    counters = {"slept", "resting", "confused-attempts", "toxic-turns", "stage-moves", "switches"}
    assert counters | {"rain", "replacing"} <= seen


def test_the_foes_bench_is_guessed_from_the_seed():
    battle = Battle("league", seed=1)

    def order(seed):
        return tuple(each["number"] for each in rebuilt(battle, "a", seed).view("b")["you"]["team"])

    orders = {order(seed) for seed in range(60)}
    assert order(4) == order(4)
    assert len(orders) > 30
    assert {order[0] for order in orders} == {battle.view("a")["foe"]["active"]["number"]}


@pytest.mark.parametrize("side", "ab")
def test_nothing_that_a_seat_is_given_tells_the_foes_order(side):
    told_apart = 0
    for seed in range(30):
        one = Battle("league", seed=seed)
        other = one.copy()
        other.line_up(foe(side), [1, 2, 6, 3, 4, 5])
        while one.result is None and one.view(foe(side))["you"]["team"][1]["hp"] > 0:
            assert_same_view(one, other, side)
            guesses = [battle.imagine(side, seed=7).view(foe(side)) for battle in (one, other)]
            assert guesses[0] == guesses[1]
            choices = [one.suggest(each, "random") for each in "ab"]
            one.step(*choices)
            other.step(*choices)
        told_apart += not np.array_equal(one.observe(side)[0], other.observe(side)[0])
    assert told_apart > 10, "the order must matter once it shows"


def places(value):
    """Every container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("rules", ["league", "classic"])
def test_a_damaged_view_is_refused_or_can_be_played_to_the_end(rules):
    odd = [None, True, -999, -1, 0, 1, 2, 4, 6, 7, 200, 255, 999, 30_000, 65_535, 2**70, 0.5]
    odd += ["", "pass", "sleep", "switch 6", [], {}]
    dice, refused, played = random.Random(0), 0, 0
    battles = [battle for seed in range(4) for battle in positions(rules, seed)]
    for _ in range(800):
        battle = dice.choice(battles)
        start, view = battle.opening("a"), battle.view("a")
        part = dice.choice([start, view, view["you"]["active"] or view])
        # The few shallow keys hold the state, and would be lost among the many deep ones.
        shallow = [(fields, key) for fields in (part, view["foe"]) for key in fields]
        owner, key = dice.choice(dice.choice([shallow, list(places(part))]))
        if dice.random() < 0.1:
            del owner[key]
        else:
            owner[key] = dice.choice(odd)
        try:
            battle = Battle.from_view(start, view, seed=0)
        except ValueError:
            refused += 1
            continue
        played += 1
        battle.observe("a")
        battle.view("b")
        battle.suggest("b", "master:1%")
        while battle.result is None:
            battle.step(battle.suggest("a", "improved"), battle.suggest("b", "random"))
    assert min(refused, played) > 50


def test_a_refusal_says_what_is_wrong():
    battle = Battle("league", seed=1)
    start, view = battle.opening("a"), battle.view("a")
    with pytest.raises(ValueError, match="turn"):
        Battle.from_view(start, {"ask": "action", "view": view})
    with pytest.raises(ValueError, match="foe.*hp.*from 1 to 500, found 501"):
        Battle.from_view(start, view | {"foe": view["foe"] | {"hp": 501}})
    view["foe"]["active"]["hp"] -= 1
    with pytest.raises(ValueError, match="`active` must match"):
        Battle.from_view(start, view)
