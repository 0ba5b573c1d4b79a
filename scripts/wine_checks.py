"""What only Windows can get wrong, tried under Wine. check-wine.sh builds the game and runs this.

Usage: wine_checks.py FOLDER_OF_THE_BUILD FOLDER_OF_A_WINDOWS_PYTHON
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from real_window import output_of, wait_until

SCRIPTS = Path(__file__).resolve().parent
BUILT, PYTHON = map(Path, sys.argv[1:3])
GAME = BUILT / "freefight.exe"

FRENCH_BOT = """import json, sys
for line in sys.stdin:
    ask = json.loads(line)
    if "id" in ask:
        choice = ask["legal"][0] if "legal" in ask else [1, 2, 3, 4, 5, 6]
        answer = {"id": ask["id"], "choice": choice, "reason": "d\\u00e9fense"}
        print(json.dumps(answer, ensure_ascii=False), flush=True)
"""
# As Windows does it: the handler runs on a new thread, and the program is ended when it returns.
CLOSE_CONSOLE = """import ctypes, pathlib, subprocess, sys, time
from ctypes import c_void_p
program = subprocess.Popen(sys.argv[1:])
while not pathlib.Path("thinking").exists():
    time.sleep(0.1)
time.sleep(2)
kernel, handle, close_event = ctypes.windll.kernel32, c_void_p(program._handle), c_void_p(2)
handler = ctypes.windll.kernelbase.CtrlRoutine
thread = kernel.CreateRemoteThread(handle, None, None, handler, close_event, 0, None)
kernel.WaitForSingleObject(c_void_p(thread), 5000)
program.kill()
"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def start(*words: object, path: list[Path]) -> subprocess.Popen[bytes]:
    """Runs a Windows program with `path` added to the system's. It writes to the file `said`."""
    environment = os.environ | {"WINEPATH": ";".join(map(windows_path, path))}
    with open("said", "wb") as said:
        command = ["wine", *map(str, words)]
        return subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=said, stderr=said
        )


def game(*words: str, status: int = 0, path: tuple[Path, ...] = (PYTHON,)) -> str:
    found = start(GAME, "--lang", "en", *words, path=list(path)).wait()
    said = Path("said").read_text(encoding="utf-8")
    assert found == status, f"{words} gave {found}: {said}"
    return said


def replay_of(command: str, path: tuple[Path, ...] = (PYTHON,)) -> str:
    shutil.rmtree("saved", ignore_errors=True)
    game("simulate", "--a", f"cmd:{command}", "--battles", "1", "--save", "saved", path=path)
    [file] = Path("saved").iterdir()
    replay = file.read_text(encoding="utf-8")
    assert "forfeit" not in replay, replay
    return replay


def puppets_alive() -> list[str]:
    return output_of("pgrep", "-f", r"puppet\.exe\W* (child|sleepy-parent)$").split()


def programs_in_the_folder_and_batch_files_run() -> None:
    replay_of("puppet.exe good")
    replay_of(".\\puppet good")
    Path("tools").mkdir()
    Path("tools/npm.cmd").write_text("@puppet.exe %*\r\n")
    replay_of("npm good", path=(Path("tools").resolve(),))


def python_runs_under_any_name_and_speaks_french() -> None:
    Path("bot.py").write_text(FRENCH_BOT)
    for name in ("python", "python3"):
        assert "défense" in replay_of(f"{name} bot.py")


def a_missing_python_or_the_stores_advert_says_to_install_it() -> None:
    Path("class").mkdir()
    for script in ("bot.py", "class/ann.py", "class/bob.py"):
        Path(script).write_text(FRENCH_BOT)
    Path("store").mkdir()
    Path("advert.c").write_text("int main(void) { return 9009; }")
    subprocess.run(["x86_64-w64-mingw32-gcc", "advert.c", "-o", "store/python.exe"], check=True)
    for path in [(), (Path("store").resolve(),)]:
        assert "Install Python" in game("simulate", "--a", "cmd:python bot.py", status=2, path=path)
        tournament = ["tournament", "--bots", "class", "--unconfined", "--out", "results"]
        assert "Install Python" in game(*tournament, status=1, path=path)


def wildcards_are_expanded() -> None:
    game("simulate", "--battles", "3", "--save", "saved [1]")
    assert game("check", "saved [1]\\*.JSON").count("replay") == 3


def an_entry_may_have_an_apostrophe_or_a_batch_file() -> None:
    for name, command in [("ann", ["python", "l'élève.py"]), ("bob", ["mvn", "good"])]:
        Path("class", name).mkdir(parents=True)
        Path("class", name, "bot.json").write_text(json.dumps({"command": command}))
    Path("class/ann/l'élève.py").write_text(FRENCH_BOT)
    Path("mvn.cmd").write_text(f"@{windows_path(Path('puppet.exe').resolve())} %*\r\n")
    tournament = ["tournament", "--bots", "class", "--unconfined", "--battles", "2"]
    game(*tournament, "--out", "results", path=(PYTHON, Path.cwd()))
    results = Path("results/results.jsonl").read_text(encoding="utf-8")
    assert results and "forfeit" not in results and "fault" not in results, results


def ending_the_task_leaves_no_bot() -> None:
    words = ["simulate", "--a", "cmd:puppet.exe sleepy-parent", "--move-time", "60s"]
    running = start(GAME, *words, path=[])
    wait_until("the bot and its child", lambda: len(puppets_alive()) == 2)
    running.kill()
    time.sleep(3)
    assert not puppets_alive()


def closing_the_console_gives_the_report() -> None:
    Path("close.py").write_text(CLOSE_CONSOLE)
    # Wine's Python can't start with this script's own streams.
    simulate = f'{windows_path(GAME)} simulate --a "cmd:puppet.exe slow" --battles 100000 --json'
    Path("close.cmd").write_text(f"@python close.py {simulate} <close.py >report 2>&1\r\n")
    start("cmd", "/c", "close.cmd", path=[PYTHON]).wait()
    said = Path("report").read_text(encoding="utf-8")
    [report] = [json.loads(line) for line in said.splitlines() if line.startswith("{")]
    assert 0 < report["battles"] < 100000 and Path("heard").exists(), said


def a_killed_tournament_resumes_to_the_same_standings() -> None:
    Path("class").mkdir()
    for name in ("ann", "bob", "cy"):
        Path("class", name).mkdir()
        Path("class", name, "bot.json").write_text('{"command": "puppet.exe dice"}')
        Path("class", name, f"{name}.txt").write_text(name)
        shutil.copy("puppet.exe", Path("class", name))
    words = ["tournament", "--bots", "class", "--unconfined", "--battles", "40", "--seed", "1"]
    game(*words, "--out", "whole")
    running = start(GAME, *words, "--out", "cut", path=[])
    results = Path("cut/results.jsonl")
    wait_until("some results", lambda: results.exists() and results.stat().st_size > 0, pause=0.01)
    running.kill()
    running.wait()
    assert results.stat().st_size < Path("whole/results.jsonl").stat().st_size, "it wasn't cut"
    time.sleep(2)
    game(*words, "--out", "cut")
    assert Path("cut/standings.csv").read_bytes() == Path("whole/standings.csv").read_bytes()


def the_program_has_our_icon() -> None:
    icon = (SCRIPTS.parent / "resources" / "icon.ico").read_bytes()
    assert icon[-1000:] in GAME.read_bytes()


def a_battle_is_played_in_the_window() -> None:
    launcher = Path("freefight").resolve()
    # Wine's DirectX 12 can't compile shaders.
    os.environ["WGPU_BACKEND"] = "vulkan"
    launcher.write_text(f'#!/bin/sh\nexec wine "{GAME}" "$@" 2>>"{Path.cwd()}/said"\n')
    launcher.chmod(0o755)
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24"]
    # Wine's services remember the display that they began with.
    subprocess.run(["wineserver", "--kill"], check=False)
    subprocess.run([*screen, SCRIPTS / "play-in-window.py", launcher], check=True)


CHECKS: list[Callable[[], None]] = [
    programs_in_the_folder_and_batch_files_run,
    python_runs_under_any_name_and_speaks_french,
    a_missing_python_or_the_stores_advert_says_to_install_it,
    wildcards_are_expanded,
    an_entry_may_have_an_apostrophe_or_a_batch_file,
    ending_the_task_leaves_no_bot,
    closing_the_console_gives_the_report,
    a_killed_tournament_resumes_to_the_same_standings,
    the_program_has_our_icon,
    a_battle_is_played_in_the_window,
]

if __name__ == "__main__":
    for check in CHECKS:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            shutil.copy(BUILT / "puppet.exe", ".")
            check()
        print(f"test {check.__name__} ... ok", flush=True)
