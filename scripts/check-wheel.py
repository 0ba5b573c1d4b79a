#!/usr/bin/env python3
"""Installs a wheel as a student would, outside the checkout and with no Rust on the path. Then it
follows docs/tutorial.md word for word, and enters the bot and one that uses the package in a class.

Usage: scripts/check-wheel.py WHEEL
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parent.parent / "docs/tutorial.md"
LOOP = "for line in sys.stdin:"
WITH_THE_PACKAGE = """
from freefight import run_bot
run_bot(lambda battle, side: battle.suggest(side, "improved"))
"""


class Student:
    def __init__(self, home: Path) -> None:
        venv.create(home / "venv", with_pip=True)
        self.folder = home / "bot"
        self.folder.mkdir()
        scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
        others = [folder for folder in os.get_exec_path() if not shutil.which("cargo", path=folder)]
        self.path = os.pathsep.join([str(scripts), *others])

    def run(self, line: str) -> str:
        print(f"$ {line}", flush=True)
        program, *words = shlex.split(
            line.replace("python3", "python") if os.name == "nt" else line
        )
        is_entry = "--bots" in words or words[:2] == ["check-bot", "bot.py"]
        if is_entry and sys.platform != "linux":
            words.append("--unconfined")
        command = [shutil.which(program, path=self.path) or program, *words]
        environment = {**os.environ, "PATH": self.path}
        return subprocess.check_output(command, cwd=self.folder, env=environment, encoding="utf-8")

    def follow(self, tutorial: str) -> None:
        """A later definition goes just before the bot's loop, and so replaces the earlier one."""
        bot = self.folder / "bot.py"
        for language, text in re.findall(r"```(python|sh)\n(.*?)```", tutorial, re.DOTALL):
            if language == "python":
                bot.write_text(bot.read_text().replace(LOOP, text + LOOP) if bot.exists() else text)
            for line in text.splitlines() if language == "sh" else []:
                if "old_bot.py" in line:
                    shutil.copy(bot, self.folder / "old_bot.py")
                if line.startswith("freefight"):
                    self.run(line)


def expect(holds: object, otherwise: object) -> None:
    if not holds:
        sys.exit(f"check-wheel: {otherwise}")


def check(wheel: Path, home: Path) -> None:
    student = Student(home)
    student.run(f"pip install --quiet --only-binary :all: {shlex.quote(str(wheel))}")
    expect(list(home.glob("venv/**/freefight/LICENSES.txt")), "the wheel has no licences")
    student.follow(TUTORIAL.read_text(encoding="utf-8"))
    expect(list(student.folder.glob("results/entrants/*/feedback.html")), "there is no feedback")

    (home / "class").mkdir()
    shutil.copy(student.folder / "bot.py", home / "class/tutorial.py")
    (home / "class/package.py").write_text(WITH_THE_PACKAGE)
    for rules, least in (("league", 0.85), ("classic", 0.65)):
        line = (
            f"python -m freefight tournament simple --bots ../class --rules {rules} --seed 1 --json"
        )
        found = json.loads(student.run(f"{line} --battles 200"))
        names = [row["name"] for row in found["standings"]]
        expect(len(names) == 3 and not any(row["forfeits"] for row in found["standings"]), found)
        expect(found["built-in"] == [{"name": "package", "ai": "improved"}], found["built-in"])
        score = found["standings"][names.index("tutorial")]["against"][-1]
        expect(score and score["wins"] + score["draws"] / 2 >= 200 * least, found)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        check(Path(sys.argv[1]).resolve(), Path(home))


if __name__ == "__main__":
    main()
