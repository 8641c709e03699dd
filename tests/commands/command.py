"""Runs the built programs in a scratch folder."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("YENDOR_BUILD", ROOT / "build/release")).resolve()
EXAMPLES = sorted((ROOT / "examples").glob("*.toml"))
VAULT = ROOT / "examples/vault.toml"


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def needs(program):
    """For what conda-forge lacks. Where the scripts install it, its absence is a failure."""
    excused = "YENDOR_OWN_PACKAGES" in os.environ and shutil.which(program) is None
    return unittest.skipIf(excused, f"{program} is not installed")


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def yendor(self, *arguments, status=0, lines="", program="yendor", **options):
        result = subprocess.run(
            [BUILD / program, *arguments],
            cwd=self.folder,
            input=lines,
            capture_output=True,
            text=True,
            **options,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout[-2000:] + result.stderr)
        return result

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def follow_walk(self, page, scenario):
        """Runs a page's failing commands on its scenario; gives its text and the last complaint."""
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
        self.write(scenario, blocks["toml"])
        for command in blocks["sh"].splitlines():
            result = self.yendor(*command.split()[1:], status=1)
        return blocks["text"], result.stderr
