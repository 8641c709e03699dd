"""yendor replay and diff, and going on from a recording."""

import json
import shutil
import signal
import subprocess
import sys

from command import BUILD, EXAMPLES, ROOT, VAULT, CommandTest, json_lines

LIE_STEP = 31  # Thirty waits bring the guard, and the next step answers him.


class ReplayTest(CommandTest):
    def setUp(self):
        super().setUp()
        *self.events, self.summary = json_lines(
            self.yendor("run", "--json", VAULT, "--record", "game")
        )

    def replay(self, *flags, **options):
        return json_lines(self.yendor("replay", "--json", *flags, **options))

    def play(self, *flags, lines):
        return json_lines(self.yendor("play", "--json", *flags, lines=lines))[-1]


class Viewing(ReplayTest):
    def test_the_events_are_those_of_the_game_in_either_view(self):
        for example in EXAMPLES:
            for view in ("hero", "all"):
                flags = ["--view", view]
                played = json_lines(self.yendor("run", "--json", example, "--record", "a", *flags))
                replayed = self.replay("a", *flags)
                self.assertEqual(replayed[:-1], played[:-1][1 - len(replayed) :])
                for key in ("status", "turn", "steps", "score", "cause_of_death", "options"):
                    self.assertEqual(replayed[-1][key], played[-1][key])

    def test_a_filter_keeps_a_rule_a_family_or_a_kind(self):
        def rules(*flags):
            return [event["rule"] for event in self.replay("game", *flags)[:-1]]

        self.assertEqual(rules("--rule", "vault.name"), ["vault.name.lie", "vault.name.other"])
        self.assertEqual(rules("--rule", "vault", "--kind", "Appeared"), ["vault.guard.arrives"])
        self.assertEqual(rules("--rule", "vaul"), [])
        self.assertIn("vanished", self.yendor("replay", "game", "--kind", "gone", status=2).stderr)

    def test_a_step_shows_what_each_view_did(self):
        for view, record in (("hero", 0), ("all", 9)):
            shown = self.replay("game", "--at", str(LIE_STEP), "--view", view)[-2]
            self.assertEqual(
                (shown["inputs"], shown["stats"]["record"]), (["answer Nobody"], record)
            )
            self.assertIn("|.@@", "".join(shown["map"]))
        self.assertIn("steps 0 to 38", self.yendor("replay", "game", "--at", "39", status=2).stderr)

    def test_other_tools_can_read_the_messages(self):
        reader = [sys.executable, ROOT / "examples/read_recording.py", self.folder / "a"]
        for example in [*EXAMPLES, ROOT / "fuzz/starts/magic.toml"]:
            self.yendor("run", "-q", example, "--record", "a")
            events = [event for event in self.replay("a", "--view", "hero") if "message" in event]
            self.assertEqual(
                [json.loads(line) for line in subprocess.check_output(reader).splitlines()],
                [f"{event['message']}  [{event['rule']}]" for event in events],
            )


class GoingOn(ReplayTest):
    def test_a_branch_plays_on_from_its_step(self):
        self.yendor("replay", "game", "--at", str(LIE_STEP - 1), "--save", "asked")
        self.assertIn(
            "vault.name.owner", self.yendor("play", "asked", lines="answer Croesus").stdout
        )
        self.yendor("diff", "game", "asked")

    def test_a_resumed_game_is_one_recording(self):
        straight = self.play("--seed", "4", lines="wait 9")
        self.play("--seed", "4", "--record", "a", lines="wait 4")
        self.assertEqual(self.play("--resume", "a", lines="wait 5")["hash"], straight["hash"])
        [verdict] = self.replay("--verify", "--standard", "a")
        self.assertEqual((verdict["steps"], verdict["hash"]), (9, straight["hash"]))

    def test_a_killed_game_opens_and_resumes_from_its_last_whole_chunk(self):
        start = self.write("a.toml", "map = '@'\nhero.nutrition = 30000")
        command = [BUILD / "yendor", "play", start, "--record", "a"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=self.folder, text=True, **pipes) as game:
            print("wait 1500\ninventory", file=game.stdin, flush=True)
            next(line for line in game.stdout if "carry nothing" in line)
            game.kill()
        with (self.folder / "a").open("ab") as file:
            file.write(b"YDRC\x01")
        self.assertIn("cut short after step 1024", self.yendor("replay", "a").stderr)
        self.assertEqual(self.replay("--verify", "a", status=1)[0]["verdict"], "cut_short")
        self.play("--resume", "a", lines="wait")
        self.assertEqual(self.replay("--verify", "a")[0]["steps"], 1025)

    def test_one_process_has_a_recording_at_a_time_and_keeps_it_when_interrupted(self):
        command = [BUILD / "yendor", "play", "--resume", "game"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=self.folder, text=True, **pipes) as game:
            print("wait 2\ninventory", file=game.stdin, flush=True)
            next(line for line in game.stdout if "carry nothing" in line)
            self.assertIn("another game", self.yendor("play", "--resume", "game", status=2).stderr)
            game.send_signal(signal.SIGINT)
            game.communicate()
        self.assertEqual(self.replay("--verify", "game")[0]["steps"], self.summary["steps"] + 2)

    def test_no_output_replaces_what_the_game_is_read_from(self):
        scenario = self.write("a.toml", VAULT.read_text())
        self.yendor("run", scenario, "--record", "./a.toml", status=2)
        self.yendor("run", scenario, "--save", "./a.toml", status=2)
        self.yendor("play", "--resume", "game", "--save", "./game", status=2)
        self.yendor("replay", "game", "--at", "1", "--save", "./game", status=2)
        self.yendor("run", scenario, "--record", "again")
        self.yendor("diff", "game", "again")


class Verifying(ReplayTest):
    def test_after_a_rule_changes_it_still_shows_whole_and_the_step_is_named(self):
        changed = {"program": "yendor_changed"}
        self.assertEqual(self.replay("game", **changed), self.replay("game"))
        [verdict] = self.replay("--verify", "game", status=1, **changed)
        self.assertEqual(
            (verdict["verdict"], verdict["steps"], verdict["subsystem"]),
            ("differs", LIE_STEP, "hero"),
        )
        self.assertEqual(verdict["was"]["message"], "Your record changes by -1.")
        self.assertEqual(verdict["now"]["message"], "Your record changes by -2.")

    def test_after_a_rule_changes_it_branches_only_where_that_is_true(self):
        for step, status in ((LIE_STEP - 1, 0), (LIE_STEP, 1), (self.summary["steps"], 0)):
            flags = ["--at", str(step), "--save", f"{step}.save"]
            self.yendor("replay", "game", *flags, status=status, program="yendor_changed")
            self.assertEqual((self.folder / f"{step}.save").exists(), status == 0)

    def test_files_are_grouped_by_the_rule_at_which_they_differ(self):
        self.yendor("run", "-q", VAULT, "--seed", "2", "--record", "second")
        self.yendor("run", "-q", ROOT / "examples/temple.toml", "--record", "temple")
        lines = self.replay(
            "--verify", "game", "temple", "second", status=1, program="yendor_changed"
        )
        self.assertEqual(lines[1]["verdict"], "verified")
        self.assertEqual(
            lines[3:], [{"kind": "group", "rule": "vault.name.lie", "files": ["game", "second"]}]
        )

    def test_other_rules_show_where_they_would_first_have_mattered(self):
        self.play(VAULT, "--record", "a", lines="wait 30\nanswer Nobody\ndrop gold\nwait 40")
        self.replay("a", "--option", "temple_wrath=nethack")
        [verdict] = self.replay("a", "--option", "escort_stall=nethack", status=1)
        self.assertEqual(verdict["was"]["rule"], "vault.escort.stall")

    def test_a_standard_game_may_use_only_the_organisers_bones(self):
        grave = "depth = 4\nmap = '@V'\nplace = [{ at = 'V', monster = 'vampire' }]\nhero.hp = 1\n"
        grave += "force.'bones.odds' = 'pass'\nscript = 'wait 50'"
        for depth in range(4, 9):
            scenario = self.write("grave.toml", grave.replace("depth = 4", f"depth = {depth}"))
            self.yendor("run", "-q", scenario, "--bones", "supplied")
        shutil.copytree(self.folder / "supplied", self.folder / "live")
        self.yendor("bot", "--games", "12", "--bones", "live", "--record", "games")
        games = sorted((self.folder / "games").iterdir())
        verdicts = self.replay("--verify", "--standard", *games, status=1)
        refused = [line for line in verdicts if line["verdict"] == "not_standard"]
        self.assertIn("bones that the organiser did not supply", refused[0]["cause"])
        self.replay("--verify", "--standard", "--bones", "supplied", refused[0]["file"])


class Diff(ReplayTest):
    def diff(self, one, other):
        *fields, summary = json_lines(self.yendor("diff", "--json", one, other, status=1))
        return summary, {field["path"]: (field["a"], field["b"]) for field in fields}

    def test_recordings_differ_at_a_step_and_in_fields(self):
        self.play(VAULT, "--record", "honest", lines="wait 30\nanswer Alice")
        summary, fields = self.diff("game", "honest")
        self.assertEqual(
            (summary["step"], summary["cause"]), (LIE_STEP, "the input differs in `text`")
        )
        self.assertEqual(fields["game.hero.record"], (9, 10))
        self.yendor("diff", "game", "game")

    def test_a_recording_that_stops_early_differs_there(self):
        self.play(VAULT, "--record", "short", lines="wait 3")
        self.assertEqual(self.diff("short", "game")[0]["step"], 3)

    def test_a_change_after_the_last_step_counts(self):
        shutil.copy(self.folder / "game", self.folder / "asking")
        self.play("--resume", "asking", "--bones", "bones", lines="")
        self.assertEqual(self.diff("game", "asking")[1], {"game.wants_bones": (False, True)})

    def test_saves_pair_monsters_by_id(self):
        scenario = "map = '@.n'\nplace = [{{ at = 'n', monster = 'newt', hp = {}, max_hp = 3 }}]"
        for hp in (1, 2):
            self.play(self.write("a.toml", scenario.format(hp)), "--save", f"{hp}", lines="")
        self.assertEqual(self.diff("1", "2")[1], {"game.level.monsters#1.hp": (1, 2)})

    def test_a_file_of_no_known_kind_is_named(self):
        self.assertIn("vault.toml: ", self.yendor("diff", "game", VAULT, status=2).stderr)
