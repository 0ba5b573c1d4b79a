#!/usr/bin/env python3
"""Marks a messy class in three programming languages twice: on a quiet machine in one go, and on a
busy one that is killed on the way. The standings must be the same. Then it fills the disk, and
forbids user namespaces, which must cost no entry a battle. It needs Linux, Node and Java.

Usage: scripts/check-class.py FREEFIGHT [BATTLES [FOLDER]]
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import messy_class

FLAGS = "--lang en --rules league --seed 1 --move-time 200ms --memory 512 --json"
SPINNERS_A_CORE = 3
PATIENCE = 900


@contextlib.contextmanager
def busy_machine() -> Iterator[None]:
    spin = [sys.executable, "-c", f"import signal\nsignal.alarm({PATIENCE})\nwhile True: pass"]
    spinners = [subprocess.Popen(spin) for _ in range(SPINNERS_A_CORE * (os.cpu_count() or 1))]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def kill_after(command: list[str], results: Path, battles: int) -> None:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        while not results.exists() or results.read_bytes().count(b"\n") < battles:
            expect(run.poll() is None, "the run ended before it could be killed")
            time.sleep(0.05)
        run.kill()


def survivors(folder: Path) -> list[str]:
    """The processes that still run in `folder`, after a moment to go."""
    time.sleep(2)
    links = Path("/proc").glob("[0-9]*/cwd")
    return [str(link) for link in links if os.path.realpath(link).startswith(str(folder))]


def expect(holds: object, otherwise: object) -> None:
    if not holds:
        sys.exit(f"check-class: {otherwise}")


def check_marks(found: dict[str, Any], out: Path) -> None:
    rows = {row["name"]: row for row in found["standings"] + found["absent"]}
    students = messy_class.students()
    expect(len(rows) == len(students) + 2, f"the rows are {list(rows)}")
    for student in students:
        row = rows[student.name]
        expect(("rank" in row) != bool(student.absent), row)
        expect(student.absent in row.get("reason", ""), row)
        expect(not row.get("forfeits") or student.name.startswith("="), row)
    expect(rows["Tidy"]["rank"] == rows["Copy of Tidy"]["rank"], "identical bots differ in rank")
    expect(found["identical"] == [["Copy of Tidy", "Tidy"]], found["identical"])
    expect(found["built-in"] == [{"name": "Windows Path", "ai": "simple"}], found["built-in"])
    [weights] = out.glob("work/*Learner*/files/weights.bin")
    expect(weights.stat().st_size == 22_000_000, "what a bot saved was cut short")
    pages = list(out.glob("entrants/*/feedback.html"))
    expect(len(pages) == len(students), f"{len(pages)} students have a page")
    for page in [*pages, out / "report.html"]:
        expect("<img" not in page.read_text() and "<b>&amp;" not in page.read_text(), page)
    for file in next(out.glob("entrants/*-Tidy")).rglob("*.*"):
        expect("my secret plan" not in file.read_text() and "Node" not in file.read_text(), file)


def check_full_disk(freefight: str, folder: Path) -> None:
    """A bot that saves as it plays, on a disk of 8 MB that only this run sees."""
    (folder / "saver").mkdir()
    bot = messy_class.python(each="open('seen', 'ab', 0).write(bytes(20_000))")
    (folder / "saver/bot.py").write_text(bot)
    script = """mkdir disk && mount -t tmpfs -o size=8m tmpfs disk
        "$0" --lang en tournament simple --bots saver --out disk/out; cp disk/out/results.jsonl ."""
    command = ["unshare", "-Urm", "sh", "-c", script, os.path.abspath(freefight)]
    said = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stderr
    results = (folder / "results.jsonl").read_text()
    expect("disk is full" in said and results and "forfeit" not in results, said + results)


def check_no_namespaces(freefight: str, folder: Path) -> None:
    """A bot that uses `multiprocessing`, in a namespace of this run's that allows no others."""
    (folder / "forker").mkdir()
    bot = messy_class.python(before="import multiprocessing; multiprocessing.Lock()")
    (folder / "forker/bot.py").write_text(bot)
    script = """"$0" --lang en tournament simple --bots forker --battles 2 --out allowed
        echo 0 >/proc/sys/user/max_user_namespaces
        "$0" --lang en tournament simple --bots forker --battles 2 --out forbidden"""
    command = ["unshare", "-Ur", "sh", "-c", script, os.path.abspath(freefight)]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    played, stopped = (
        (folder / run / "results.jsonl").read_text() for run in ("allowed", "forbidden")
    )
    expect(played and "forfeit" not in played, ran.stderr + played)
    expect(ran.returncode and "no user namespaces" in ran.stderr and not stopped, ran.stderr)


def check(freefight: str, battles: str, folder: Path) -> None:
    messy_class.export(folder / "export.zip")
    command = [freefight, "tournament", "simple", "improved", *FLAGS.split(), "--battles", battles]
    command += ["--bots", str(folder / "export.zip"), "--out"]
    quiet = json.loads(subprocess.check_output([*command, str(folder / "quiet")]))
    check_marks(quiet, folder / "quiet")

    command.append(str(folder / "busy"))
    with busy_machine():
        for thirds in (1, 2):
            kill_after(command, folder / "busy/results.jsonl", quiet["battles"] * thirds // 3)
            expect(not survivors(folder / "busy"), "a bot outlived the run")
        busy = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    expect(busy["standings"] == quiet["standings"], "the standings differ")
    print(f"{quiet['battles']} battles gave the same standings, quiet or busy and killed twice.")
    if subprocess.run(["unshare", "-Urm", "true"], check=False).returncode:
        print("SKIPPED: the machine's failures were not tried. That needs user namespaces.")
        return
    check_full_disk(freefight, folder)
    check_no_namespaces(freefight, folder)


def main() -> None:
    match sys.argv[1:]:
        case [freefight, battles, folder]:
            check(freefight, battles, Path(folder).resolve())
        case [freefight, *battles_given]:
            with tempfile.TemporaryDirectory() as temporary:
                check(freefight, [*battles_given, "2"][0], Path(temporary).resolve())
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
