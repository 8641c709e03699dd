"""yendor survey, as users meet it."""

import os
import pty
import re
import subprocess

from command import BUILD, ROOT, CommandTest, json_lines


class Survey(CommandTest):
    def survey(self, *arguments, status=0):
        return json_lines(self.yendor("survey", "--json", *arguments, status=status))

    def test_both_presets_match_their_rules(self):
        declared = {rule["id"] for rule in json_lines(self.yendor("rules", "--json"))}
        for preset, bigroom in (("guide", 0.15), ("nethack", 0.40)):
            *rows, summary = self.survey("--seeds", "20", "--ruleset", preset, "--jobs", "2")
            self.assertTrue(summary["passed"])
            self.assertGreater(summary["levels"], 20 * 65)
            self.assertEqual({row["rule"] for row in rows} - declared, set())
            [row] = [row for row in rows if row["what"] == "a game has it"]
            self.assertAlmostEqual(row["rulebook"], bigroom)
            self.assertEqual(row["measured"], row["hits"] / 20)
            self.assertLess(row["interval"][0], bigroom)
            self.assertGreater(row["interval"][1], bigroom)

    def test_a_mismatch_fails_and_names_its_seed_and_level(self):
        flags = ["--seed", "5", "--seeds", "2", "--option", "book_location=nethack"]
        self.yendor("survey", *flags)
        text = self.yendor("survey", *flags, "--against", "guide", status=1).stdout
        self.assertRegex(
            text, r"wizard.contents .* MISMATCH\n +seed 5, level gehennom:\d+ \(wizard_top\)\n"
        )
        self.assertIn("FAIL: 1 of ", text)

    def test_threads_change_no_result(self):
        flags = ["--seeds", "6", "--ruleset", "nethack", "--against", "guide"]
        alone, together = (self.survey(*flags, "--jobs", jobs, status=1) for jobs in "13")
        self.assertEqual(alone[:-1], together[:-1])

    def test_bad_flags_are_refused(self):
        for flags in ("--seeds 0", "--seeds -1", "--jobs 0", "--against x", "--option x=guide"):
            self.yendor("survey", *flags.split(), status=2)

    def test_only_a_terminal_gets_a_progress_bar(self):
        self.assertEqual(self.yendor("survey", "--seeds", "1").stderr, "")
        screen, terminal = pty.openpty()
        command = [BUILD / "yendor", "survey", "--seeds", "100000"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
            os.close(terminal)
            shown = os.read(screen, 1000).decode()
            process.kill()
        os.close(screen)
        self.assertRegex(shown, r"\[[# ]+\] \d+ of 100000 seeds")

    def test_the_manual_s_commands_work(self):
        page = (ROOT / "docs/survey.md").read_text()
        commands = re.findall(r"^scripts/yendor (.*)", page, re.MULTILINE)
        self.assertTrue(commands)
        for command in commands:
            self.yendor(*command.split(), status=1 if "--against" in command else 0)
