"""The game's binary, which FREEFIGHT names, and the battles that the tests share."""

import json
import os
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from freefight import Battle

PACKAGE = Path(__file__).resolve().parent.parent
RESOURCES = PACKAGE.parent / "resources"
RULES = ["original", "championship", "league", "classic"]


def run(*words):
    """What a command prints."""
    binary = os.environ.get("FREEFIGHT") or pytest.fail("Set FREEFIGHT to the game's binary.")
    command = [binary, "--lang", "en", *map(str, words)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def freefight(*words):
    """The lines of JSON that a command prints."""
    return [json.loads(line) for line in run(*words, "--json").splitlines()]


def simulate(*words):
    return freefight("simulate", "--threads", 1, "--move-time", "60s", *words)[0]


def bot(script, *words):
    return "cmd:" + shlex.join([sys.executable, str(script), *map(str, words)])


def positions(game, seed):
    """A battle played at random, before each of its steps."""
    battle, dice = Battle(game, seed=seed), random.Random(seed)
    while battle.result is None:
        yield battle.copy()
        battle.step(*(dice.choice(battle.legal(side)) for side in "ab"))


@pytest.fixture(scope="session")
def odd_roster(tmp_path_factory):
    """A roster with keepsakes, twins, free and cheapened attacks, and HP at both limits."""
    cast = json.loads((RESOURCES / "cast/roster.json").read_text("utf-8"))
    stock = json.loads((RESOURCES / "career/keepsakes.json").read_text("utf-8"))
    keepsakes = [{"name": item["name"], **item["quirk"]} for item in stock if "quirk" in item]
    dice = random.Random(0)
    coupons = next(quirk for quirk in keepsakes if quirk["do"]["effect"] == "cheaper")
    roster = dice.sample(cast, 12)
    for place, entry in enumerate(roster):
        entry["keepsakes"] = dice.sample(keepsakes, 5) + [coupons] * (place % 3)
        entry["power-attack"]["cost"] = place % 7
        # Equal speeds make it matter which side is which.
        entry["stats"]["speed"] = 50 + place % 2
    roster[0]["stats"]["hp"], roster[1]["stats"]["hp"] = 1, 30_000
    path = tmp_path_factory.mktemp("roster") / "roster.json"
    path.write_text(json.dumps(roster + roster[2:5]))
    return path
