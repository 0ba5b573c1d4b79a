#!/usr/bin/env python3
"""Plays a battle from the title to its result in a real window, killing the game half-way.

Usage: xvfb-run -a -s '-screen 0 1280x720x24' scripts/play-in-window.py FREEFIGHT
"""

import json
import sys
import tempfile
from pathlib import Path

from real_window import Window, game, output_of, wait_until, write_settings

CAREER = (50, 610)
PLAY = (400, 610)
CONTINUE = (250, 610)
FIGHT = (985, 665)
DEFEND_CARD = (900, 690)
PALE_MAT = (640, 400)
REMATCH = (850, 570)


def turns_in(folder: Path) -> list[list[str]]:
    files = sorted(folder.glob("*.json"))
    turns: list[list[str]] = json.loads(files[0].read_text())["turns"] if files else []
    return turns


def has_save(home: Path) -> bool:
    return any((home / "saves").glob("*.json"))


def keep_lineup(window: Window, home: Path) -> bool:
    window.click(*FIGHT)
    return has_save(home)


def defend_twice(window: Window, home: Path) -> bool:
    window.click(*DEFEND_CARD)
    return len(turns_in(home / "saves")) >= 2


def attack_to_the_end(window: Window) -> bool:
    window.press("1", "space")
    return window.is_gold(*REMATCH)


def main(binary: str, home: Path) -> None:
    write_settings(home, {"speed": 4})
    with game(binary, home) as window:
        wait_until("the title screen", lambda: window.is_gold(*CAREER))
        window.click(*PLAY)
        window.click_main_button("the set-up screen", *FIGHT)
        wait_until("the line-up", lambda: keep_lineup(window, home))
        wait_until("the arena", lambda: sum(window.pixel(*PALE_MAT)) > 450)
        wait_until("two turns", lambda: defend_twice(window, home))
    before_the_kill = turns_in(home / "saves")

    with game(binary, home) as window:
        window.click_main_button("Continue", *CONTINUE)
        wait_until("the result screen", lambda: attack_to_the_end(window))

    [replay] = (home / "replays").glob("*.json")
    turns = turns_in(home / "replays")
    last = json.loads(output_of(binary, "replay", replay, "--json").splitlines()[-1])
    assert turns[: len(before_the_kill)] == before_the_kill, "the saved turns were lost"
    assert [turns[0][0], turns[len(before_the_kill)][0]] == ["defend", "trainer"], turns
    assert last["result"] and not has_save(home), last
    print(f"test real_window ... ok ({last['turn']} turns, result: {last['result']})")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(folder))
