"""The `freefight` command that comes with the package."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import run

COMMAND = Path(sys.executable).with_name("freefight")


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "freefight"]])
def test_it_prints_what_the_game_s_own_binary_does(command):
    words = ["simulate", "--rules", "league", "--a", "improved", "--seed", "1", "--log"]
    assert subprocess.check_output([*command, "--lang", "en", *words], text=True) == run(*words)


@pytest.mark.parametrize(
    ("words", "status", "said"), [([], 1, "no window"), (["simulate", "--a", "é"], 2, '"é"')]
)
def test_its_failures_have_a_status_and_a_message(words, status, said):
    command = [COMMAND, "--lang", "en", *words]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.returncode == status and said in ran.stderr


def test_ctrl_c_prints_the_results_so_far(tmp_path):
    words = ["simulate", "--a", "master:1%", "--battles", "999999", "--save", tmp_path, "--json"]
    with subprocess.Popen([COMMAND, *words], stdout=subprocess.PIPE) as ran:
        while ran.poll() is None and not list(tmp_path.glob("battle-*")):
            time.sleep(0.01)
        ran.send_signal(signal.SIGINT)
        assert json.load(ran.stdout)["battles"] > 0
    assert ran.returncode == 1
