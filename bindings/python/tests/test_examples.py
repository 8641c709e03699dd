"""The examples, and the Python in the manual, work as written."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


def run(name, *flags):
    path = ROOT / "bindings/python/examples" / name
    return subprocess.check_output([sys.executable, path, *flags], text=True)


@pytest.mark.parametrize("task", ["vault", "temple", "astral", "invocation", "bones"])
def test_the_search_solves_each_task(task):
    assert "The environment agrees: reward 1" in run("search.py", task, "--seed", "3")


def test_the_agent_learns():
    rates = [int(rate) for rate in re.findall(r"(\d+)%", run("learn.py", "--rounds", "4"))]
    assert rates[-1] > rates[0] + 30


@pytest.mark.parametrize("page", ["README.md", "docs/embedding.md", "docs/learning.md"])
def test_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_manuals_sweeps(tmp_path):
    [block] = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/sweeps.md").read_text(), re.DOTALL)
    subprocess.run(["bash", "-ec", block], cwd=tmp_path, check=True)
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 21
