"""A bot that beats `simple` in both games. docs/tutorial.md builds it step by step.

freefight simulate --rules league --a "cmd:python3 examples/bot.py" --b simple --battles 1000
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

# What the latest `start` said: the rules and the type chart.
start: Json = {}


def order_team(view: Json) -> list[int]:
    """The places in our Free Fight team, hardest hitter first."""
    team = view["you"]["team"]
    return sorted(range(1, 7), key=lambda place: -team[place - 1]["basic-attack"]["damage"])


def free_fight(view: Json, legal: list[str]) -> tuple[str, str]:
    """An order, and the reason for it."""
    best = max(legal, key=lambda order: worth(order, view))
    return best, f"it is worth {worth(best, view):.0f} HP"


def worth(order: str, view: Json) -> float:
    """How far an order puts us ahead, in trainer HP, if the foe attacks our trainer."""
    mine, foe = view["you"]["active"], view["foe"]["active"]
    attack = mine["power-attack" if order.endswith("-power") else "basic-attack"]
    if order.startswith("trainer"):
        return float(1000 if attack["damage"] >= view["foe"]["hp"] else attack["damage"])
    has_power = view["foe"]["rage"] >= foe["power-attack"]["cost"]
    threat = foe["power-attack" if has_power else "basic-attack"]["damage"]
    damage = attack["damage"] * start["chart"][attack["type"]][foe["type"]]
    if order == "defend":
        return float(threat * 0.75 + share(damage / 2, foe) * start["rules"]["backlash"])
    stops_it = damage >= foe["hp"] and is_quicker(view)
    return float(share(damage, foe) * start["rules"]["backlash"] + (threat if stops_it else 0))


def share(damage: float, scrapper: Json) -> float:
    """How much of a knock-out this damage is, from 0 to 1."""
    return float(min(1, damage / scrapper["hp"]))


def is_quicker(view: Json) -> bool:
    """Fresh legs come before speed."""
    you, foe = view["you"], view["foe"]
    if you.get("fresh-legs") != foe.get("fresh-legs"):
        return bool(you["fresh-legs"])
    return bool(you["active"]["stats"]["speed"] > foe["active"]["stats"]["speed"])


def classic(view: Json, legal: list[str]) -> tuple[str, str]:
    """A move or a replacement, and the reason for it."""
    if view["replacing"]:
        return legal[0], "next in line"
    moves = {f"move {place}": move for place, move in enumerate(view["you"]["active"]["moves"], 1)}
    best = max((name for name in moves if name in legal), key=lambda name: expected(moves[name]))
    return best, f"{moves[best]['name']} should do {expected(moves[best]):.0f}"


def expected(move: Json) -> float:
    """A move's average damage to the foe, misses included."""
    low, high = move["damage"] or (0, 0)
    return float((low + high) / 2 * (move["accuracy"] or 100) / 100)


def main() -> None:
    """Answers each ask that needs it, until the arena closes our input."""
    for line in sys.stdin:
        ask = json.loads(line)
        if ask["ask"] == "start":
            start.update(ask)
        elif ask["ask"] == "team-order":
            print(json.dumps({"id": ask["id"], "choice": order_team(ask["view"])}), flush=True)
        elif ask["ask"] == "action":
            play = classic if start["game"] == "classic" else free_fight
            choice, reason = play(ask["view"], ask["legal"])
            print(json.dumps({"id": ask["id"], "choice": choice, "reason": reason}), flush=True)


if __name__ == "__main__":
    main()
