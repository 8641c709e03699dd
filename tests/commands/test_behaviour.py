"""A fixed set of whole games plays as it did, event for event."""

import json
import shlex
import subprocess

from command import BUILD, ROOT, CommandTest

PINS = ROOT / "tests/commands/pinned.json"


class Behaviour(CommandTest):
    def pin(self, *flags):
        command = [ROOT / "scripts/pin-behaviour", "--yendor", shlex.quote(str(BUILD / "yendor"))]
        return subprocess.run([*command, *flags], capture_output=True, text=True)

    def test_nothing_has_moved(self):
        result = self.pin("--check")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_each_of_the_five_families_is_pinned(self):
        rules = {"vault.escort.step", "temple.give", "astral.smite", "invoke.success", "bones.pile"}
        self.assertLessEqual(rules, set(json.loads(PINS.read_text())["rules"]))

    def test_a_rule_that_moved_is_named_and_needs_a_new_revision(self):
        pins = json.loads(PINS.read_text())
        pins["rules"]["base.walk"] = "0" * 16
        path = self.folder / self.write("pins.json", json.dumps(pins))
        result = self.pin("--pins", path)
        self.assertEqual(result.stdout, "These rules moved: base.walk\n")
        self.assertIn("Raise kRulesRevision", result.stderr)
        self.assertEqual(json.loads(path.read_text()), pins)
