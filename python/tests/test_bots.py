"""`run_bot` and the examples, in the game's own arena."""

import importlib.util
import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from conftest import PACKAGE, bot, freefight, positions, simulate

from freefight import TYPES, Game, effectiveness

CHATTERBOX = """
import numpy as np
from freefight import run_bot

def choose(battle, side):
    print("thinking")
    return battle.legal(side)[0], f"side {side}"

def hardest_last(battle, side):
    team = battle.view(side)["you"]["team"]
    return np.argsort([member["basic-attack"]["damage"] for member in team]) + 1

run_bot(choose, hardest_last)
"""


def test_a_function_plays_lines_up_gives_reasons_and_may_print(tmp_path):
    script, saved = tmp_path / "chatterbox.py", tmp_path / "replays"
    script.write_text(CHATTERBOX)
    simulate("--rules", "league", "--b", bot(script), "--seed", 1, "--save", saved)
    (path,) = saved.iterdir()
    replay = json.loads(path.read_text("utf-8"))
    damages = [member["basic-attack"]["damage"] for member in replay["sides"][1]["team"]]
    assert "forfeit" not in replay
    assert damages == sorted(damages)
    assert "side b" in json.dumps(replay["notes"])


@pytest.mark.parametrize(("rules", "battles"), [("league", 40), ("classic", 30)])
def test_the_search_example_beats_simple(rules, battles):
    searcher = bot(PACKAGE / "examples/search/bot.py")
    totals = simulate(
        "--rules", rules, "--a", "simple", "--b", searcher, "--battles", battles, "--seed", 1
    )
    assert totals["score-interval"][1] < 0.5, totals


def test_the_learner_trains_and_then_wins_in_a_tournament(tmp_path):
    script = shutil.copy(PACKAGE / "examples/learner/bot.py", tmp_path)
    untrained = subprocess.run(
        [sys.executable, script], input="", capture_output=True, text=True, check=False
    )
    assert "--train" in untrained.stderr
    subprocess.run([sys.executable, script, "--train", "150"], check=True)
    flags = ["--rules", "league", "--battles", 200, "--seed", 1, "--move-time", "60s"]
    (table,) = freefight("tournament", bot(script), "simple", *flags)
    winner = table["standings"][0]
    assert "bot.py" in winner["bot"]
    assert winner["score"] >= 0.7
    assert winner["forfeits"] == 0


def test_the_ppo_example_s_bot_sees_what_its_network_was_trained_on_and_enters_a_class(tmp_path):
    spec = importlib.util.spec_from_file_location("bot", PACKAGE / "examples/ppo/bot.py")
    ppo = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(ppo)
    game = Game("league")
    assert tuple(ppo.CHOICES) == game.choices
    chart = {one: {other: effectiveness(one, other) for other in TYPES} for one in TYPES}
    for battle in (battle for seed in range(60) for battle in positions(game, seed)):
        features = ppo.features(battle.view("b"), chart)
        observed = battle.observe("b")[0][[game.features.index(name) for name in features]]
        np.testing.assert_allclose(list(features.values()), observed, atol=1e-5)

    entry = shutil.copytree(PACKAGE / "examples/ppo", tmp_path / "class/ppo")
    shapes = [(64, len(features)), (64, 64), (6, 64)]
    layers = {f"w{number}": np.ones(shape) for number, shape in enumerate(shapes)}
    np.savez(entry / "weights.npz", b0=0, b1=0, b2=np.arange(6), **layers)
    (table,) = freefight("tournament", "simple", "--bots", entry.parent, "--rules", "league")
    assert [row["forfeits"] for row in table["standings"]] == [0, 0]
