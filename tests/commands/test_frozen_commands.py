"""The command line still takes and writes everything in compatibility/commands.txt."""

import unittest

import command_list
from command import BUILD, ROOT

FROZEN = (ROOT / "compatibility/commands.txt").read_text().splitlines()


class FrozenCommands(unittest.TestCase):
    def check_none_lost(self, start, current):
        frozen = {line for line in FROZEN if line.startswith(start)}
        self.assertTrue(frozen)
        self.assertEqual(sorted(frozen - current), [])

    def test_no_command_flag_or_choice_is_lost(self):
        self.check_none_lost("yendor ", command_list.usage(BUILD / "yendor"))

    def test_each_run_keeps_its_exit_status_and_its_keys(self):
        self.check_none_lost("json ", command_list.keys(BUILD / "yendor"))

    def test_the_runs_use_every_flag(self):
        """So that a flag is known to be accepted, and not merely listed in the help."""
        runs = [run.split() for _, run in command_list.RUNS]
        used = {(run[0], word) for run in runs for word in run}
        listed = {tuple(line.split()[1:3]) for line in FROZEN if line.startswith("yendor ")}
        flags = {pair for pair in listed if pair[1:] and pair[1].startswith("-")}
        unused = {pair for pair in flags - used if pair[1] not in ("-h", "--help", "--json")}
        self.assertEqual(unused, set())
