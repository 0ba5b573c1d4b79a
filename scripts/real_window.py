"""Runs the game in a real X11 window, and clicks and types in it. Needs xdotool and ImageMagick."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
GOLD = (0xFF, 0xD4, 0x3B)
PATIENCE_SECONDS = 120


def output_of(*command: object) -> str:
    """Empty if it fails, as xdotool's search does until there is a window."""
    words = [str(word) for word in command]
    return subprocess.run(words, check=False, capture_output=True, text=True).stdout


def wait_until(what: str, found: Callable[[], T | None], pause: float = 0.1) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if result := found():
            return result
        time.sleep(pause)
    raise SystemExit(f"waited in vain for {what}")


def write_settings(home: Path, settings: dict[str, object]) -> None:
    header = {"format": "freefight-settings", "version": 1, "language": "en", "tutorial-done": True}
    (home / "settings.json").write_text(json.dumps(header | settings))


@dataclass
class Window:
    process: subprocess.Popen[str]
    id: str

    def click(self, x: int, y: int) -> None:
        output_of("xdotool", "mousemove", "--window", self.id, x, y, "sleep", 0.3, "click", 1)

    def press(self, *keys: str) -> None:
        for key in keys:
            output_of("xdotool", "key", key, "sleep", 0.3)

    def pixel(self, x: int, y: int) -> bytes:
        command = ["import", "-window", self.id, "-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"]
        return subprocess.run(command, check=False, capture_output=True).stdout

    def is_gold(self, x: int, y: int) -> bool:
        """Whether a screen's main button is there. Pointing at it makes it a little paler."""
        pixel = self.pixel(x, y)
        return len(pixel) == 3 and all(abs(a - b) < 40 for a, b in zip(pixel, GOLD, strict=True))

    def click_main_button(self, what: str, x: int, y: int) -> None:
        wait_until(what, lambda: self.is_gold(x, y))
        self.click(x, y)


@contextmanager
def game(binary: str, home: Path, *arguments: str, meter: Path | None = None) -> Iterator[Window]:
    """Opens the game with its files in `home`, and kills it afterwards."""
    environment = os.environ | {"FREEFIGHT_HOME": str(home)}
    if meter:
        environment["FREEFIGHT_METER"] = "1"
    with open(meter or os.devnull, "w") as counts:
        process = subprocess.Popen([binary, *arguments], env=environment, stdout=counts, text=True)

    def window_id() -> str:
        if process.poll() is not None:
            raise SystemExit(f"the game exited with status {process.returncode}")
        return output_of("xdotool", "search", "--onlyvisible", "--pid", process.pid).strip()

    try:
        window = Window(process, wait_until("the window", window_id, pause=0.02))
        output_of("xdotool", "windowfocus", window.id)
        yield window
    finally:
        process.kill()
        process.wait()
