"""Plays `league` with the network that train.py has trained. It needs only NumPy.

Hand it in with weights.npz.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

Json = dict[str, Any]

WEIGHTS = Path(__file__).with_name("weights.npz")
CHOICES = ["trainer", "pokemon", "defend", "trainer-power", "pokemon-power", "pass"]


def line_up(view: Json) -> list[int]:
    team = view["you"]["team"]
    return sorted(range(1, 7), key=lambda place: -team[place - 1]["basic-attack"]["damage"])


def features(view: Json, chart: Json) -> dict[str, float]:
    """The part of the environment's observation that the network sees, by its names there."""
    found: dict[str, float] = {}
    for name, other in (("you", "foe"), ("foe", "you")):
        side, active, target = view[name], view[name]["active"], view[other]["active"]
        found |= {f"{name}.{key}": side[key] / 100 for key in ("hp", "shield", "padding", "boost")}
        found[f"{name}.rage"] = side["rage"] / 10
        found[f"{name}.active.hp"] = active["hp"] / 100 if active else 0
        found[f"{name}.active.cost"] = active["power-attack"]["cost"] / 10 if active else 0
        found[f"{name}.active.faster"] = bool(active and target) and pace(side) > pace(view[other])
        for kind in ("basic", "power"):
            attack = active and active[f"{kind}-attack"]
            factor = chart[attack["type"]][target["type"]] if attack and target else 0
            found[f"{name}.active.{kind}-damage"] = attack["damage"] / 100 if attack else 0
            found[f"{name}.active.{kind}-effectiveness"] = factor
    return found


def pace(side: Json) -> tuple[bool, int]:
    return side["fresh-legs"], side["active"]["stats"]["speed"]


def main() -> None:
    if not WEIGHTS.exists():
        sys.exit(f"There is no {WEIGHTS.name} yet. Run train.py.")
    net = dict(np.load(WEIGHTS))
    chart: Json = {}
    for line in sys.stdin:
        ask = json.loads(line)
        if ask["ask"] == "start":
            chart = ask["chart"]
        elif ask["ask"] == "team-order":
            print(json.dumps({"id": ask["id"], "choice": line_up(ask["view"])}), flush=True)
        elif ask["ask"] == "action":
            seen = np.array(list(features(ask["view"], chart).values()))
            hidden = np.tanh(net["w1"] @ np.tanh(net["w0"] @ seen + net["b0"]) + net["b1"])
            scores = dict(zip(CHOICES, net["w2"] @ hidden + net["b2"], strict=True))
            choice = max(ask["legal"], key=lambda order: scores[order])
            print(json.dumps({"id": ask["id"], "choice": choice}), flush=True)


if __name__ == "__main__":
    main()
