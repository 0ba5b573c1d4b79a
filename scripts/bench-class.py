#!/usr/bin/env python3
"""Measures what confinement costs, and how a class's time, disk and memory grow. It needs Linux.

Usage: scripts/bench-class.py FREEFIGHT [confinement] [growth] [crowd]
"""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import messy_class

PAIRS = 5


@dataclass
class Cost:
    seconds: float
    battles: int
    megabytes_on_disk: float
    files: int
    peak_megabytes: float
    """Of the arena and all of its bots together."""

    def __str__(self) -> str:
        return (
            f"{self.battles:,} battles: {self.seconds:.1f} s, {self.megabytes_on_disk:.1f} MB"
            f" in {self.files:,} files, {self.peak_megabytes:.0f} MB of memory"
        )


def memory(process: int) -> int:
    """The bytes that a process and its children hold, with shared pages counted once."""
    try:
        summary = Path(f"/proc/{process}/smaps_rollup").read_text()
        lists = [file.read_text() for file in Path(f"/proc/{process}/task").glob("*/children")]
    except OSError:
        return 0
    own = sum(int(line.split()[1]) for line in summary.splitlines() if line.startswith("Pss:"))
    return own * 1024 + sum(memory(int(child)) for child in " ".join(lists).split())


def run(freefight: str, entries: int, flags: str) -> Cost:
    """A class of Python bots that choose at random, so that the arena's own costs show."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for number in range(entries):
            entry = folder / "class" / f"Student Number {number:03}"
            entry.mkdir(parents=True)
            (entry / "bot.py").write_text(messy_class.python(reason=str(number)))
        command = [freefight, "tournament", "--rules", "league", "--seed", "1", "--out", "out"]
        command += flags.split() + (["--bots", "class"] if entries else [])
        began, peak = time.monotonic(), 0
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as arena:
            while arena.poll() is None:
                peak = max(peak, memory(arena.pid))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    arena.wait(0.5)
        seconds = time.monotonic() - began
        results = (folder / "out/results.jsonl").read_bytes()
        if arena.returncode or b"forfeit" in results:
            sys.exit(f"the run failed, or a bot forfeited: {command}")
        sizes = [file.stat().st_blocks * 512 for file in (folder / "out").rglob("*")]
        return Cost(seconds, results.count(b"\n"), sum(sizes) / 1e6, len(sizes), peak / 1e6)


def confinement(freefight: str) -> None:
    ratios = []
    for _ in range(PAIRS):
        confined, free = (run(freefight, 10, f"simple {flag}") for flag in ("", "--unconfined"))
        ratios.append(confined.seconds / free.seconds)
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"confined over unconfined: {statistics.median(ratios):.2f} ({spread}), {confined}")


def growth(freefight: str) -> None:
    for battles in (100, 1000):
        print(f"10 entries, {run(freefight, 10, f'simple --battles {battles}')}")


def crowd(freefight: str) -> None:
    print(f"200 entries, {run(freefight, 200, 'simple improved --battles 2')}")
    print(f"200 built-in bots, {run(freefight, 0, 'random ' * 200)}")


def main() -> None:
    parts = {part.__name__: part for part in (confinement, growth, crowd)}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[2:] or parts:
        parts[name](os.path.abspath(sys.argv[1]))


if __name__ == "__main__":
    main()
