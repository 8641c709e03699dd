"""yendor fuzz, the scenarios that it writes, and the faults that it has found."""

import tomllib

from command import EXAMPLES, ROOT, VAULT, CommandTest, json_lines
from scenes import HALL, RARE, RARE_SCRIPT, RIDER


def moves_in(script):
    """A line such as `move e 2` is two."""
    ends = [line.split()[-1] for line in script.splitlines()]
    return sum(int(end) if end.isdigit() else 1 for end in ends)


class FuzzTest(CommandTest):
    def fuzz(self, *flags, status=0):
        """Gives the report's lines, without the one figure that depends on the machine."""
        lines = json_lines(self.yendor("fuzz", "--json", *flags, status=status))
        del lines[-1]["seconds"]
        return lines

    def refute(self, text, *flags):
        """Gives the counterexample's file, once `run` has failed it in the same way."""
        *_, found, summary = self.fuzz(
            self.write("in.toml", text), "--out", "out.toml", *flags, status=1
        )
        self.assertFalse(summary["passed"])
        written = (self.folder / "out.toml").read_text()
        self.assertEqual([written], found["scenarios"])
        complaint = self.yendor("run", "-q", "out.toml", status=1).stderr
        self.assertIn(found["message"][found["message"].index("expected") :], complaint)
        return tomllib.loads(written)


class Counterexamples(FuzzTest):
    def test_a_rare_sequence_shrinks_to_within_two_lines_of_the_shortest(self):
        for seed in "123":
            script = self.refute(RARE, "--seed", seed)["script"]
            self.assertLessEqual(moves_in(script), len(RARE_SCRIPT) + 2, script)

    def test_listed_actions_are_kept_to(self):
        actions = ["wait", "move w", "move e", "pickup", "drop gold"]
        script = self.refute(RARE + f"actions = {actions}")["script"]
        for line in script.splitlines():
            self.assertIn(line.rstrip(" 0123456789"), actions)

    def test_a_lucky_roll_is_forced_in_the_file(self):
        found = self.refute(RIDER + 'invariant = ["count(famine) == 0"]\nactions = ["wait"]')
        self.assertEqual(moves_in(found["script"]), 1)

    def test_an_invariant_that_is_false_at_the_start_needs_no_script(self):
        found = self.refute(HALL + 'invariant = ["hero.gold == 1"]')
        self.assertEqual(found.get("script", "").strip(), "")

    def test_varied_starts_find_what_the_exact_one_cannot(self):
        scenario = HALL + 'invariant = ["game.status == playing"]\nactions = ["wait"]\n'
        scenario += "hero.nutrition = 1900"
        self.fuzz(self.write("in.toml", scenario), "--steps", "500")
        self.refute(scenario, "--vary")

    def test_the_manuals_walk_is_real(self):
        text, complaint = self.follow_walk("docs/fuzzing.md", "purse.toml")
        self.assertIn(text.strip(), complaint)


class CleanRuns(FuzzTest):
    def test_the_engine_passes_under_each_preset_and_mixed_options(self):
        for flags in (["--ruleset", "guide"], ["--ruleset", "nethack"], []):
            summary = self.fuzz("--steps", "100000", *flags)[-1]
            self.assertEqual((summary["passed"], summary["steps"]), (True, 100_000))
            self.assertGreater(summary["illegal_actions"], 0)
            self.assertGreater(summary["rules_reached"], summary["rules"] // 2)

    def test_each_example_keeps_its_invariants(self):
        for example in EXAMPLES:
            self.fuzz(example, "--steps", "10000")

    def test_jobs_change_no_result(self):
        flags = [VAULT, "--steps", "600000", "--no-audits"]
        self.assertEqual(self.fuzz(*flags, "--jobs", "1"), self.fuzz(*flags, "--jobs", "3"))

    def test_the_table_tells_rules_reached_from_the_rest(self):
        *rows, _ = self.fuzz(VAULT, "--steps", "5000")
        times = {row["rule"]: row["times"] for row in rows if "rule" in row}
        self.assertGreater(times["vault.guard.arrives"], 0)
        self.assertEqual(times["invoke.success"], 0)

    def test_every_fault_once_found_stays_fixed(self):
        self.yendor("run", "-q", *(ROOT / "tests/commands/regressions").glob("*.toml"))


class BadInput(FuzzTest):
    def test_a_broken_scenario_names_its_line(self):
        name = self.write("in.toml", 'seed = 1\ninvariant = ["hero.golf == 1"]')
        self.assertIn("in.toml:2", self.yendor("fuzz", name, status=2).stderr)

    def test_a_scenario_that_allows_no_move_does_not_pass(self):
        name = self.write("in.toml", HALL + 'actions = ["chat jackal"]')
        self.assertIn("no move", self.yendor("fuzz", name, status=2).stderr)

    def test_bad_flags_are_refused(self):
        for flags in (["--steps", "0"], ["--steps", "-1"], ["--jobs", "0"], ["--vary"]):
            self.yendor("fuzz", *flags, status=2)

    def test_the_scenario_is_never_overwritten(self):
        self.yendor("fuzz", self.write("in.toml", RARE), "--out", "in.toml", status=2)
        self.assertEqual((self.folder / "in.toml").read_text(), RARE)
