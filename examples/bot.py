"""A bot that beats `simple` in both games. docs/tutorial.md builds it step by step.

freefight simulate --a "cmd:python3 examples/bot.py" --b simple --battles 1000
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def order_team(view: Json) -> list[int]:
    """The places in our Free Fight team, hardest hitter first."""
    team = view["you"]["team"]
    return sorted(range(1, 7), key=lambda place: -team[place - 1]["basic-attack"]["damage"])


def free_fight(view: Json, legal: list[str]) -> tuple[str, str]:
    """An order, and the reason for it."""
    foe = view["foe"]
    if "defend" in legal and foe["rage"] >= foe["active"]["power-attack"]["cost"]:
        return "defend", "their power attack is ready"
    if "trainer-power" in legal:
        return "trainer-power", "rage is for spending"
    return "trainer", "the trainer is the target"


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
    play = free_fight
    for line in sys.stdin:
        ask = json.loads(line)
        if ask["ask"] == "start":
            play = classic if ask["game"] == "classic" else free_fight
        elif ask["ask"] == "team-order":
            print(json.dumps({"id": ask["id"], "choice": order_team(ask["view"])}), flush=True)
        elif ask["ask"] == "action":
            choice, reason = play(ask["view"], ask["legal"])
            print(json.dumps({"id": ask["id"], "choice": choice, "reason": reason}), flush=True)


if __name__ == "__main__":
    main()
