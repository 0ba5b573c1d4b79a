#!/usr/bin/env python3
"""Measures what the window costs: start-up, frame rate, idling, and growth over 200 battles.

Usage: xvfb-run -a -s '-screen 0 1400x900x24' scripts/bench-window.py FREEFIGHT [OTHER]
With another build, it also gives the ratio of their frame rates, from runs that take turns.
Linux only. It needs openbox, because only a window manager can minimise a window.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from real_window import Window, game, output_of, wait_until, write_settings

SECONDS = 15
RUNS = 6
EXHIBITION = ("play", "--a", "improved", "--b", "simple", "--rules", "championship", "--seed", "1")
REMATCH = (850, 520)
NON_STOP = (930, 632)

Counts = dict[str, int]


def readings(meter: Path) -> list[Counts]:
    return [json.loads(line) for line in meter.read_text().split("\n")[:-1]]


def first_with(meter: Path, key: str, least: int) -> Counts | None:
    return next((counts for counts in readings(meter) if counts[key] >= least), None)


def core_percent(window: Window) -> float:
    def seconds_used() -> float:
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(3)
    before = seconds_used()
    time.sleep(SECONDS)
    return 100 * (seconds_used() - before) / SECONDS


def resident_mib(window: Window) -> float:
    pages = int(Path(f"/proc/{window.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def seconds_to_title(binary: str, home: Path, meter: Path) -> float:
    start = time.monotonic()
    with game(binary, home, meter=meter):
        wait_until("the title", lambda: first_with(meter, "dressed", 1), pause=0.01)
        return time.monotonic() - start


def frame_rate(binary: str, home: Path, meter: Path) -> float:
    with game(binary, home, *EXHIBITION, meter=meter):
        time.sleep(3)
        before = readings(meter)[-1]["frames"]
        time.sleep(SECONDS)
        return (readings(meter)[-1]["frames"] - before) / SECONDS


def main(binaries: list[str], home: Path) -> None:
    binary = binaries[0]
    meter = home / "meter"
    write_settings(home, {"speed": 1, "watching-speed": 1})
    starts = [seconds_to_title(binary, home, meter) for _ in range(5)]
    print(f"title screen: {statistics.median(starts):.2f} s (median of 5)")

    runs = [[frame_rate(build, home, meter) for build in binaries] for _ in range(RUNS)]
    rates = [statistics.mean(column) for column in zip(*runs, strict=True)]
    print(f"battle: {rates[0]:.1f} frames a second")
    for other in rates[1:]:
        print(f"the other build: {other:.1f}, a ratio of {rates[0] / other:.2f}")

    with game(binary, home, *EXHIBITION, meter=meter) as window:
        time.sleep(3)
        window.press("p")
        print(f"paused: {core_percent(window):.1f}% of a core")
        window.press("p")
        output_of("xdotool", "windowminimize", window.id)
        print(f"minimised: {core_percent(window):.1f}% of a core")

    write_settings(home, {"speed": 0, "watching-speed": 0})
    (home / "short.json").write_text('{"trainer-hp": 150}')
    short_battles = ("play", "--a", "simple", "--b", "random", "--rules", str(home / "short.json"))
    with game(binary, home, *short_battles, "--seed", "1", meter=meter) as window:
        wait_until("the first result", lambda: window.is_gold(*REMATCH))
        window.click(*NON_STOP)
        for begun in range(2, 202):
            counts = wait_until("the next battle", partial(first_with, meter, "battles", begun))
            if begun in (11, 201):
                entities, memory = counts["entities"], resident_mib(window)
                print(f"after {begun - 1} battles: {entities} entities, {memory:.1f} MiB")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
    try:
        with tempfile.TemporaryDirectory() as folder:
            main(sys.argv[1:], Path(folder))
    finally:
        manager.terminate()
