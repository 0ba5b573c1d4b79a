"""Games, battles and the type chart."""

import copy
import json
from collections import Counter

import numpy as np
import pytest
from conftest import RULES, positions

from freefight import TYPES, Batch, Battle, Game, IllegalChoice, Opponent, effectiveness, foe
from freefight.env import BattleEnv


def finished(battle):
    while battle.result is None:
        battle.step(battle.suggest("a", "random"), battle.suggest("b", "improved"))
    return battle


def names(battle, side):
    return [member["name"] for member in battle.view(side)["you"]["team"]]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("clone", [Battle.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_separate_and_has_the_same_dice(rules, clone):
    battle = Battle(copy.deepcopy(Game(rules)), seed=2)
    before, twin = battle.view("a"), finished(clone(battle))
    assert battle.view("a") == before
    assert finished(battle).view("a") == twin.view("a") != before


def test_imagining_changes_the_dice():
    battle = Battle("classic", seed=2)
    guesses = [battle.imagine("a", seed=seed) for seed in range(20)]
    for guess in guesses:
        for _ in range(2):
            guess.step(guess.legal("a")[0], guess.legal("b")[0])
    assert len({json.dumps(guess.view("a")) for guess in guesses}) > 3


def test_numpy_integers_are_seeds():
    assert Battle("league", seed=np.uint64(5)).view("a") == Battle("league", seed=5).view("a")


def test_battles_without_a_seed_differ():
    assert len({tuple(names(Battle("league"), "a")) for _ in range(5)}) > 1


def test_a_step_can_be_given_from_either_side():
    battle = Battle("original", seed=1)
    battle.step("trainer", "pokemon", side="b")
    assert battle.view("b")["last"] == {"you": "trainer", "foe": "pokemon"}
    assert battle.health("a") == pytest.approx(battle.view("a")["you"]["hp"] / 500)
    assert battle.health("a") < battle.health("b") == 1


def test_an_illegal_choice_changes_nothing():
    battle = Battle("original", seed=1)
    before = battle.view("a")
    for choice in ("trainer-power", "move 1", ""):
        with pytest.raises(IllegalChoice, match="Side b .* one of trainer, pokemon, defend"):
            battle.step("trainer", choice)
    assert battle.view("a") == before


@pytest.mark.parametrize("rules", RULES)
def test_a_finished_battle_takes_no_choice(rules):
    battle = finished(Battle(rules, seed=1))
    assert battle.legal("a") == []
    assert not battle.observe("a")[1].any()
    for call in (
        lambda: battle.step("pass", "pass"),
        lambda: battle.suggest("a", "master"),
        lambda: Opponent("master:1%", battle).step("pass"),
    ):
        with pytest.raises(IllegalChoice, match="over"):
            call()
    with pytest.raises(ValueError):
        Battle.from_view(battle.opening("a"), battle.view("a"))


def test_a_team_lines_up_only_before_the_first_turn():
    battle = Battle("league", seed=1)
    dealt = names(battle, "a")
    battle.line_up("a", [2, 3, 4, 5, 6, 1])
    assert names(battle, "a") == dealt[1:] + dealt[:1]
    assert all(each["hp"] == each["stats"]["hp"] for each in battle.view("a")["you"]["team"])
    battle.step("defend", "defend")
    for late in (battle, Battle("classic")):
        with pytest.raises(ValueError, match="before the first turn"):
            late.line_up("a", [1, 2, 3, 4, 5, 6])


def test_rules_and_teams_come_from_values_or_files(tmp_path):
    rules, team = {"trainer-hp": 70}, ["kettle", "purse"] * 3
    for name, value in (("rules", rules), ("team", team)):
        (tmp_path / name).write_text(json.dumps(value))
    for game in (Game(rules, team_b=team), Game(tmp_path / "rules", team_b=str(tmp_path / "team"))):
        battle = Battle(game, seed=1)
        assert battle.view("b")["you"]["hp"] == 70
        assert names(battle, "b")[1::2] == ["Tightwad"] * 3


def test_what_a_team_file_loses_is_a_warning(tmp_path):
    (tmp_path / "team").write_text("Tightwad @ Umbrella\n- Boil Over\n")
    with pytest.warns(UserWarning, match="item"):
        Game("classic", team_a=tmp_path / "team")


@pytest.mark.parametrize("rules", ["league", "classic"])
def test_features_are_what_their_names_say(rules):
    game = Game(rules)
    assert len(set(game.features)) == len(game.features)
    for battle in positions(game, 3):
        (numbers, mask), view = battle.observe("b"), battle.view("b")
        seen = dict(zip(game.features, numbers, strict=True))
        assert [name for name, on in zip(game.choices, mask, strict=True) if on] == battle.legal(
            "b"
        )
        for who in ("you", "foe"):
            side, active = view[who], view[who]["active"]
            wanted = {"active.hp": active["hp"] / 100 if active else 0}
            if rules == "classic":
                wanted |= {f"active.type.{kind}": kind in active["types"] for kind in TYPES}
                wanted["team-6.hp"] = side["team"][5]["hp"] / 100
            else:
                wanted |= {"hp": side["hp"] / 100, "rage": side["rage"] / 10}
                wanted["team.left"] = sum(member["hp"] > 0 for member in side["team"]) / 10
                if view["last"]:
                    wanted[f"last.{view['last'][who]}"] = 1
                if active:
                    wanted[f"active.quirk.{active['quirk']['do']['effect']}"] = 1
            found = [seen[f"{who}.{name}"] for name in wanted]
            assert found == pytest.approx(list(map(float, wanted.values())))


def test_the_type_chart():
    factors = Counter(effectiveness(attack, target) for attack in TYPES for target in TYPES)
    assert factors == {0: 8, 0.5: 61, 1: 204, 2: 51}
    assert (effectiveness("water", "fire"), effectiveness("fire", "water")) == (2, 0.5)
    assert effectiveness("ice", "dragon", "flying") == 4
    assert effectiveness("ice", "dragon", "dragon") == 2


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Game("leage"), ValueError, "neither a file nor one of .*league"),
        (lambda: Game({"trainer-hp": 0}), ValueError, "trainer-hp.*from 1"),
        (lambda: Game({"backlsh": 1}), ValueError, "backlash"),
        (lambda: Game(object()), TypeError, "JSON"),
        (lambda: Game("league", roster="nowhere.json"), ValueError, "nowhere.json"),
        (lambda: Game("classic", roster="any.json"), ValueError, "for Free Fight"),
        (lambda: Game("league", team_a=["kettle"]), ValueError, "6"),
        (lambda: Game("classic", team_a=[]), ValueError, "1 to 6"),
        (lambda: Battle(7), TypeError, "Expected a Game"),
        (lambda: Battle("league", seed=-1), ValueError, "seed from 0"),
        (lambda: Battle("league").legal("c"), ValueError, '"a" or "b"'),
        (lambda: Battle("league").step(0, 1), TypeError, "str"),
        (lambda: Battle("league").line_up("a", [0, 1, 2, 3, 4, 5]), ValueError, "1 to 6"),
        (lambda: Battle("league").line_up("a", [1]), ValueError, "1 to 6"),
        (lambda: Battle("classic").suggest("a", "exploit"), ValueError, "no AI"),
        (lambda: Battle.from_replay("nowhere.json"), ValueError, "nowhere.json"),
        (lambda: Battle.from_replay("any.json", steps=-1), ValueError, "negative"),
        (lambda: Battle.from_view({}, {}), ValueError, "game"),
        (lambda: Opponent("master:0%", Battle("league")), ValueError, "no AI"),
        (lambda: Batch("league", 0), ValueError, "size from 1"),
        (lambda: Batch("league", 10**12), ValueError, "size from 1"),
        (lambda: Batch("league", 1, opponent="nobody"), ValueError, "no AI"),
        (lambda: BattleEnv("league", opponent="nobody").reset(), ValueError, "no AI"),
        (lambda: effectiveness("fire", "wood"), ValueError, "no type .*wood"),
        (lambda: foe("c"), ValueError, '"a" or "b"'),
    ],
)
def test_bad_input_is_explained(call, error, words):
    with pytest.raises(error, match=words):
        call()
