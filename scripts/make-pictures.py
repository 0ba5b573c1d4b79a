#!/usr/bin/env python3
"""Remakes the README's screenshot and animation and the manual's pictures from the real game.

Usage, from the top of the project, with ffmpeg installed:
    xvfb-run -a -s '-screen 0 1280x720x24' scripts/make-pictures.py FREEFIGHT
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from real_window import game, write_settings

IMAGES = Path("docs/images")
LARGEST_GIF = 3_000_000
TEAMS = {
    "a": ["toaster", "kite", "hydrant", "anvil", "cactus", "top-hat"],
    "b": ["piggy-bank", "wireless", "padlock", "umbrella", "gong", "kettle"],
}
GIF = "fps=12,scale=680:-1:flags=area,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none"


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def battle(binary: str, home: Path) -> None:
    """Plays a few turns for the animation, and takes the screenshot once rage has built up."""
    arguments = ["play", "--b", "simple", "--rules", "league"]
    for side, team in TEAMS.items():
        (home / f"{side}.json").write_text(json.dumps(team))
        arguments += [f"--team-{side}", str(home / f"{side}.json")]
    write_settings(home, {"speed": 1})
    with game(binary, home, *arguments) as window:
        window.click_main_button("the line-up", 985, 665)
        window.click(640, 300)
        for order in "33":
            time.sleep(1)
            window.press(order, "space")
        time.sleep(1.5)
        run("import", "-window", window.id, "-depth", 8, IMAGES / "battle.png")
        video = home / "battle.nut"
        grab = ["-f", "x11grab", "-draw_mouse", "0", "-r", "12", "-i", os.environ["DISPLAY"]]
        recorder = subprocess.Popen(
            ["ffmpeg", "-v", "error", *grab, "-t", "8.5", "-c:v", "rawvideo", str(video)]
        )
        window.press("5")
        time.sleep(5)
        window.press("3")
        recorder.wait()
    run("ffmpeg", "-v", "error", "-y", "-i", video, "-filter_complex", GIF, IMAGES / "battle.gif")
    if (IMAGES / "battle.gif").stat().st_size > LARGEST_GIF:
        sys.exit("the animation is too big for the README")


def career(binary: str, home: Path) -> None:
    """The planning screen, from the stored run that the tests use."""
    saved = json.loads((IMAGES.parent.parent / "tests/fixtures/career-v2.json").read_text())
    current = saved["run"]
    current |= {"step": "planning", "offers": [current["opponent"]], "pennies": 9}
    for lot in current["stall"]["lots"]:
        lot["sold"] = False
    (home / "career.json").write_text(json.dumps(saved))
    write_settings(home, {})
    with game(binary, home) as window:
        window.click_main_button("the title screen", 50, 610)
        time.sleep(2)
        run("import", "-window", window.id, "-depth", 8, IMAGES / "career.png")


def cast(folder: Path) -> None:
    run("cargo", "run", "--features", "tools", "--example", "draw", "--", "poses", folder)
    portraits: list[object] = []
    for entry in json.loads(Path("resources/cast/roster.json").read_text(encoding="utf-8")):
        name = entry["names"].get("en", entry["name"])
        portraits += ["-label", name, folder / f"portrait-{entry['id']}.png"]
    lettering = ["-font", "assets/fonts/InterVariable.ttf", "-pointsize", 16, "-fill", "#241433"]
    sheet = ["-background", "#e8c894", "-tile", "8x", "-geometry", "152x152+4+4"]
    run("montage", *lettering, *portraits, *sheet, "+dither", "-colors", 255, IMAGES / "cast.png")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        battle(sys.argv[1], Path(scratch))
        career(sys.argv[1], Path(scratch))
        cast(Path(scratch))
