"""yendor prove, the scenarios that it writes, and the shipped proofs."""

import tomllib

from command import EXAMPLES, ROOT, CommandTest, json_lines
from scenes import HALL, RARE, RARE_SCRIPT, RIDER

TEMPLE = """
map = '''
-----
|_p@|
-----
'''
room = [{ kind = "temple", at = "_" }]
place = [{ at = "_", altar = "neutral" }, { at = "p", monster = "priest" }]
hero.gold = 500
hero.hp = 500
"""


class ProofTest(CommandTest):
    def prove(self, text, *flags, status=0):
        """Gives the report's lines by kind."""
        result = self.yendor("prove", self.write("in.toml", text), "--json", *flags, status=status)
        return {line["kind"]: line for line in json_lines(result)}

    def refute(self, text, *flags):
        """Gives the counterexample's file, once `run` has failed it in the same way."""
        found = self.prove(text, "--out", "out.toml", *flags, status=1)["counterexample"]
        written = (self.folder / "out.toml").read_text()
        self.assertEqual(written, found["scenario"])
        complaint = self.yendor("run", "-q", "out.toml", status=1).stderr
        self.assertIn(found["message"][found["message"].index("expected") :], complaint)
        return tomllib.loads(written)

    def left_out(self, report, kind):
        return [note["text"] for note in report["summary"]["left_out"] if note["kind"] == kind]


class Counterexamples(ProofTest):
    def test_a_rare_sequence_is_found_among_listed_actions(self):
        actions = 'actions = ["wait", "move w", "move e", "pickup", "drop gold"]'
        self.assertEqual(
            self.refute(RARE + actions, "--depth", "8")["script"].splitlines(), RARE_SCRIPT
        )

    def test_a_rare_sequence_is_found_among_all_actions(self):
        found = self.refute(RARE, "--depth", "8", "--branches", "2")
        self.assertEqual(found["script"].splitlines(), RARE_SCRIPT)
        self.assertNotIn("force", found)

    def test_one_move_too_few_finds_nothing(self):
        summary = self.prove(RARE + 'actions = ["move e", "drop gold"]', "--depth", "4")["summary"]
        self.assertEqual((summary["end"], summary["depth"]), ("depth", 4))

    def test_a_count_is_one_move_whose_every_step_branches_and_is_checked(self):
        claim = 'actions = ["wait 9"]\ninvariant = ["game.turn == 7 implies count(famine) == 1"]'
        found = self.refute(RIDER + claim, "--depth", "1")
        self.assertEqual(found["script"], "wait 6\n")

    def test_the_files_own_forcing_and_the_flags_are_kept(self):
        claim = """
            force.base.hit.monster = "fail"
            actions = ["chat priest"]
            answers = [400]
            invariant = ["hero.protection != 3"]"""
        seed = str(2**64 - 1)
        found = self.refute(
            TEMPLE + claim, "--depth", "2", "--seed", seed, "--option", "vault_leave=nethack"
        )
        self.assertEqual(found["force"]["base.hit.monster"], "fail")
        self.assertLessEqual(
            set(found["force"]), {"base.hit.monster", "temple.give.protection:first"}
        )
        self.assertEqual((found["seed"], found["options"]), (seed, {"vault_leave": "nethack"}))
        self.assertEqual(found["map"], tomllib.loads(TEMPLE)["map"])

    def test_a_named_peaceful_target_is_attacked_in_one_move(self):
        claim = 'actions = ["attack priest"]\ninvariant = ["priest.hostile == 0"]'
        self.assertEqual(self.refute(TEMPLE + claim, "--depth", "1")["script"], "attack priest\n")

    def test_a_false_start_needs_no_script(self):
        self.assertNotIn(
            "script", self.refute(HALL + 'invariant = ["hero.x == 2"]', "--depth", "3")
        )

    def test_the_script_is_played_only_on_request(self):
        text = RARE + 'actions = ["move e"]\nscript = ["move e 2", "drop gold"]'
        self.assertTrue(self.left_out(self.prove(text, "--depth", "2"), "script"))
        found = self.refute(text, "--depth", "2", "--after-script")
        self.assertEqual(found["script"], "move e 2\ndrop gold\nmove e\nmove e\n")

    def test_the_manuals_walk_is_real(self):
        text, _ = self.follow_walk("docs/proving.md", "gift.toml")
        self.assertIn(text, (self.folder / "found.toml").read_text())


class Merging(ProofTest):
    def test_paths_that_take_equally_long_merge(self):
        summary = self.prove(HALL + 'actions = ["wait", "search"]', "--depth", "200")["summary"]
        self.assertEqual((summary["states"], summary["steps"]), (201, 400))

    def test_a_count_of_events_keeps_states_apart(self):
        # A refused offering changes nothing but that count.
        text = HALL + 'hero.items = ["fake_amulet"]\nactions = ["offer fake_amulet"]\n'
        self.assertEqual(self.prove(text, "--depth", "9")["summary"]["states"], 1)
        found = self.refute(text + 'invariant = ["fired(astral.offer.place) < 5"]', "--depth", "9")
        self.assertEqual(len(found["script"].splitlines()), 5)
        self.refute(text + 'invariant = ["game.steps < 5"]', "--depth", "9")
        holds = self.prove(text + 'invariant = ["fired(astral.offer.place) >= 0"]', "--depth", "9")
        self.assertTrue(holds["summary"]["exhausted"])


class Goals(ProofTest):
    def test_the_shortest_way_is_a_scenario_that_passes(self):
        text = HALL + 'actions = ["wait", "move e 4"]\ngoal = ["hero.x == 3"]'
        report = self.prove(text, "--depth", "3", "--out", "way.toml")
        self.assertEqual(report["goal"]["script"], ["move e 2", "expect hero.x == 3"])
        self.yendor("run", "way.toml")

    def test_a_goal_out_of_reach_fails_but_is_not_lost(self):
        text = HALL + 'actions = ["move e"]\ngoal = ["hero.x == 6"]'
        report = self.prove(text, "--depth", "4", status=1)
        self.assertEqual(list(report), ["summary"])
        self.assertFalse(report["summary"]["goal_reached"])

    def test_a_dead_end_loses_the_goal(self):
        text = """
            hero.items = ["dagger", "long_sword"]
            actions = ["drop dagger", "wield dagger"]
            goal = ["dagger.worn == 1"]"""
        report = self.prove(HALL + text, "--depth", "3")
        self.assertEqual(report["goal_lost"]["script"], ["drop dagger"])
        self.yendor("run", self.write("lost.toml", report["goal_lost"]["scenario"]))


class Limits(ProofTest):
    def test_a_wide_range_is_reported_and_can_be_tried_in_full(self):
        text = TEMPLE + 'actions = ["chat priest"]\nanswers = [300]\n'
        text += 'invariant = ["hero.clairvoyant != 700"]'
        [note] = self.left_out(self.prove(text, "--depth", "2"), "ends only")
        self.assertEqual(note, "temple.give.pious, at widest 500 to 999")
        self.refute(text, "--depth", "2", "--narrow", "500")

    def test_the_bound_on_outcomes_and_useless_actions_are_reported(self):
        text = RIDER + 'actions = ["wait", "drop gold"]'
        self.assertFalse(self.left_out(self.prove(text, "--depth", "1"), "outcomes"))
        report = self.prove(text, "--depth", "1", "--branches", "1")
        self.assertTrue(self.left_out(report, "outcomes"))
        self.assertEqual(self.left_out(report, "never played"), ["drop gold"])

    def test_it_stops_at_the_memory_limit(self):
        self.write("in.toml", RARE.split("invariant")[0] + 'actions = ["e", "w", "drop gold 1"]')
        result = self.yendor("prove", "in.toml", "--depth", "14", "--memory", "1", status=1)
        self.assertIn("Stopped at the memory limit of 1 MiB", result.stdout)

    def test_bad_input_names_its_line(self):
        for line in (
            'actions = ["wiat"]',
            'actions = ["expect hero.x == 1"]',
            'goal = ["hero.z > 1"]',
        ):
            result = self.yendor(
                "prove", self.write("in.toml", HALL + line), "--depth", "1", status=2
            )
            self.assertIn("in.toml:7: ", result.stderr)

    def test_bad_flags_are_refused(self):
        self.write("in.toml", HALL)
        for flags in ([], ["--depth", "-1"], ["--depth", "1", "--out", "./in.toml"]):
            self.yendor("prove", "in.toml", *flags, status=2)
        self.assertEqual((self.folder / "in.toml").read_text(), HALL)


class Shipped(ProofTest):
    def test_each_proof_holds_and_reaches_its_goal(self):
        for family in ("vault", "temple", "protection", "astral", "invocation", "bones"):
            with self.subTest(family):
                report = self.prove((ROOT / f"proofs/{family}.toml").read_text())
                self.assertFalse(self.left_out(report, "never played"))
                self.assertFalse(self.left_out(report, "outcomes"))
                self.yendor("run", self.write("way.toml", report["goal"]["scenario"]))

    def test_each_proof_notices_a_changed_rule(self):
        for family, option in (
            ("vault", "escort_stall"),
            ("temple", "temple_wrath"),
            ("astral", "wrong_altar"),
            ("astral", "fake_amulet"),
            ("invocation", "invoke_order"),
            ("invocation", "invoke_failure"),
            ("bones", "bones_pile"),
            ("bones", "bones_candles"),
        ):
            with self.subTest(option):
                text = (ROOT / f"proofs/{family}.toml").read_text()
                self.refute(text, "--option", f"{option}=nethack")

    def test_the_examples_can_be_searched_as_they_stand(self):
        for example in EXAMPLES:
            self.yendor("prove", example, "--depth", "1")
