"""The manual's examples run, and its sizes are the real ones."""

import re
import subprocess
import sys

import pytest
from conftest import PACKAGE

from freefight import Game

MANUAL = (PACKAGE.parent / "docs/python.md").read_text("utf-8")


def test_the_examples_run(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert len(examples) >= 5
    for example in examples:
        subprocess.run([sys.executable, "-c", example], input=b"", cwd=tmp_path, check=True)


@pytest.mark.parametrize(("title", "rules"), [("Free Fight", "league"), ("Classic", "classic")])
def test_the_observations_have_the_sizes_given(title, rules):
    assert f"| {title}: {len(Game(rules).features)} |" in MANUAL
