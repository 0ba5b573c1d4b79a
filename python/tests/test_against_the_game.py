"""The package plays the battles that the game's own binary does."""

import json

import numpy as np
import pytest
from conftest import RULES, freefight, simulate

from freefight import Batch, Battle, Game, Opponent


def state(battle):
    """What `replay --json` prints after a step."""
    sides = []
    for side in "ab":
        you = battle.view(side)["you"]
        team = [member["hp"] for member in you["team"]]
        if "rage" in you:
            sides.append({"hp": you["hp"], "rage": you["rage"], "team": team})
        else:
            status = [member["status"] for member in you["team"]]
            sides.append({"active": you["active"]["place"] - 1, "team": team, "status": status})
    return {"turn": battle.turns_played, "sides": sides, "result": battle.result}


@pytest.mark.parametrize(
    "flags", [*(["--rules", name] for name in RULES), ["--challenge", "final"]]
)
def test_each_step_matches_replay_json(flags, tmp_path):
    simulate(*flags, "--b", "improved", "--battles", 12, "--seed", 5, "--save", tmp_path)
    replays = list(tmp_path.iterdir())
    assert len(replays) == 12
    for replay in replays:
        battle, states = Battle.from_replay(replay, steps=0), []
        for choices in json.loads(replay.read_text("utf-8"))["turns"]:
            battle.step(*choices)
            states.append(state(battle))
        assert states == freefight("replay", replay)
        assert state(Battle.from_replay(replay)) == states[-1]
        with pytest.raises(ValueError, match=f"only {len(states)} steps"):
            Battle.from_replay(replay, steps=len(states) + 1)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ai", ["random", "improved", "master:1%"])
def test_a_seed_gives_the_deal_the_dice_and_the_ais_of_simulate(rules, ai, tmp_path):
    simulate("--rules", rules, "--a", "simple", "--b", ai, "--seed", 9, "--save", tmp_path)
    (replay,) = tmp_path.iterdir()
    battle, turns = Battle(rules, seed=9), []
    opponent = Opponent(ai, battle)
    while battle.result is None:
        choice = battle.suggest("a", "simple")
        turns.append([choice, opponent.step(choice)])
    assert turns == json.loads(replay.read_text("utf-8"))["turns"]
    assert state(battle) == freefight("replay", replay)[-1]


def test_a_batch_plays_the_series_of_simulate(odd_roster):
    game, size, rounds = Game("league", roster=odd_roster), 25, 8
    batch = Batch(game, size, opponent="improved", seed=3)
    power, basic = map(game.choices.index, ["trainer-power", "trainer"])
    results = [[] for _ in range(size)]
    while min(map(len, results)) < rounds:
        _, masks = batch.observe()
        as_simple = np.select([masks[:, power], masks[:, basic]], [power, basic], masks.argmax(1))
        rewards, ended = batch.step(as_simple)
        for place in np.flatnonzero(ended):
            results[place].append(rewards[place])
    rewards = [reward for ring in results for reward in ring[:rounds]]
    flags = ["--rules", "league", "--roster", odd_roster, "--a", "simple", "--b", "improved"]
    totals = simulate(*flags, "--battles", size * rounds, "--seed", 3)
    assert [rewards.count(reward) for reward in (1, 0, -1)] == [
        totals[key] for key in ("a", "draws", "b")
    ]
