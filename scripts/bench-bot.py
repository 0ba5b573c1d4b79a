#!/usr/bin/env python3
"""Measures the turns a second that a trivial Python bot plays against `random`, on one thread.

Usage: scripts/bench-bot.py FREEFIGHT
"""

import json
import os
import shlex
import statistics
import subprocess
import sys

RUNS = 5
BATTLES = 1000
BOT = """
import json, sys
for line in sys.stdin:
    ask = json.loads(line)
    if "id" in ask:
        choice = ask["legal"][0] if "legal" in ask else [1, 2, 3, 4, 5, 6]
        print(json.dumps({"id": ask["id"], "choice": choice}), flush=True)
"""


def processor_seconds() -> float:
    """Used so far by the arena and its bots. Windows doesn't report it."""
    times = os.times()
    return times.children_user + times.children_system


def run(program: str, rules: str) -> tuple[float, float]:
    """Turns for each second on the clock, and for each second of processor time."""
    bot = "cmd:" + shlex.join([sys.executable, "-E", "-c", BOT])
    flags = f"--rules {rules} --battles {BATTLES} --threads 1 --seed 1 --json".split()
    before = processor_seconds()
    totals = json.loads(subprocess.check_output([program, "simulate", "--a", bot, *flags]))
    used = processor_seconds() - before
    if any(totals["forfeits"]):
        sys.exit(f"the bot forfeited: {totals['faults']}")
    return totals["turns"] / totals["seconds"], totals["turns"] / used if used else float("nan")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for rules in ("original", "classic"):
        runs = [run(sys.argv[1], rules) for _ in range(RUNS)]
        clock, processor = map(statistics.median, zip(*runs, strict=True))
        print(f"{rules}: {clock:,.0f} turns a second, {processor:,.0f} a second of processor time")


if __name__ == "__main__":
    main()
