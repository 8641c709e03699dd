import json
import os
import pty
import subprocess
import tomllib

from command import BUILD, EXAMPLES, ROOT, VAULT, CommandTest, json_lines


class Run(CommandTest):
    def test_plays_the_examples_like_a_game(self):
        output = self.yendor("run", *EXAMPLES).stdout
        self.assertIn("|.@|   #", output)
        self.assertIn("[vault.guard.arrives]", output)
        self.assertTrue(output.endswith(f"{len(EXAMPLES)} passed, 0 failed\n"))
        self.assertNotIn("\x1b", output)

    def test_colours_only_a_terminal(self):
        screen, terminal = pty.openpty()
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        subprocess.run([BUILD / "yendor", "run", "-q", VAULT], stdout=terminal, env=environment)
        self.assertIn(b"\x1b[32mPASS", os.read(screen, 4096))

    def test_json_has_events_and_a_summary(self):
        *events, summary = json_lines(self.yendor("run", "--json", VAULT))
        lie = next(event for event in events if event["rule"] == "vault.name.lie")
        self.assertEqual((lie["step"], lie["turn"], lie["amount"]), (30, 31, -1))
        self.assertEqual(
            (summary["status"], summary["turn"], summary["steps"]), ("playing", 38, 38)
        )

    def test_flags_override_the_file(self):
        flags = ["--seed", "010", "--ruleset", "NetHack", "--option", "bones_pile=guide"]
        summary = json_lines(self.yendor("--json", "run", *flags, VAULT))[-1]
        self.assertEqual(summary["seed"], 10)
        self.assertEqual(summary["options"]["vault_leave"], "nethack")
        self.assertEqual(summary["options"]["bones_pile"], "guide")

    def test_goes_on_past_a_failure_and_names_its_line(self):
        failing = self.write("a.toml", "script = '''\nwait\nexpect hero.luck == 3\n'''")
        result = self.yendor("run", failing, VAULT, status=1)
        self.assertRegex(result.stderr, r"a\.toml:3: .*hero\.luck == 3.*0")
        self.assertIn("1 passed, 1 failed", result.stdout)

    def test_bad_input_is_status_2_and_leaves_files_alone(self):
        self.write("old", "precious")
        for text, cause in [("sede = 1", "seed"), ("script = 'wiat'", "wait"), ("map = [", ":1")]:
            result = self.yendor("run", self.write("a.toml", text), "--save", "old", status=2)
            self.assertIn(cause, result.stderr)
        self.yendor("run", self.write("a.toml", "script = 'down'"), "--save", "old", status=1)
        self.assertEqual((self.folder / "old").read_text(), "precious")

    def test_bad_usage_is_status_2(self):
        for arguments in [
            [],
            ["run"],
            ["dance"],
            ["run", "missing.toml"],
            ["run", "."],
            ["run", VAULT, "--seed", "-1"],
            ["run", VAULT, "--option", "vault_leave"],
            ["run", VAULT, "--save", "no/such/folder"],
            ["rules", "vault.nam.lie"],
        ]:
            self.assertNotEqual(self.yendor(*arguments, status=2).stderr, "")

    def test_a_title_cannot_drive_the_terminal(self):
        scenario = self.write("a.toml", 'title = "\\u001b[2J"')
        self.assertNotIn("\x1b", self.yendor("run", scenario).stdout)


class Files(CommandTest):
    def test_saving_after_every_line_changes_nothing(self):
        for example in EXAMPLES:
            *events, summary = json_lines(self.yendor("run", "--json", example))
            script = tomllib.loads(example.read_text())["script"].splitlines()
            source, replayed = example, []
            for line in (line for line in script if not line.startswith("expect")):
                result = self.yendor("play", source, "--json", "--save", "game", lines=line)
                replayed += json_lines(result)
                source = "game"
            self.assertEqual([event for event in replayed if "rule" in event], events)
            self.assertEqual(replayed[-1]["hash"], summary["hash"])

    def test_a_recording_shows_and_verifies(self):
        summary = json_lines(self.yendor("run", "--json", VAULT, "--record", "game"))[-1]
        self.assertIn("> answer Nobody", self.yendor("replay", "game").stdout)
        verdict = json_lines(self.yendor("replay", "--verify", "--json", "game"))[-1]
        self.assertEqual((verdict["verdict"], verdict["hash"]), ("verified", summary["hash"]))

    def test_a_damaged_file_is_refused_by_name(self):
        self.yendor("run", VAULT, "--record", "recording", "--save", "save")
        for command, name in [("replay", "recording"), ("play", "save"), ("inspect", "save")]:
            damaged = bytearray((self.folder / name).read_bytes())
            damaged[60] ^= 1
            (self.folder / "damaged").write_bytes(damaged)
            self.assertIn("damaged: ", self.yendor(command, "damaged", status=2).stderr)

    def test_inspect_gives_json(self):
        self.yendor("run", VAULT, "--save", "game")
        self.assertIn("Alice", json.dumps(json.loads(self.yendor("inspect", "game").stdout)))

    def test_bones_are_left_once_and_found_once(self):
        finder = self.write("a.toml", "depth = 14\nmap = '@'\nforce.'bones.load' = 'pass'")
        self.yendor("run", ROOT / "examples/bones.toml", "--bones", "bones")
        [record] = (self.folder / "bones").iterdir()
        whole = record.read_bytes()
        self.assertIn("[bones.load]", self.yendor("run", finder, "--bones", "bones").stdout)
        self.assertFalse(record.exists())

        record.write_bytes(whole[:-1])
        self.assertIn("set aside", self.yendor("run", finder, "--bones", "bones").stderr)
        self.assertEqual(record.with_suffix(".bones.damaged").read_bytes(), whole[:-1])


class Play(CommandTest):
    def test_starts_a_new_game_and_survives_a_mistake(self):
        result = self.yendor("play", "--role", "knight", lines="dance\r\ni\r\nwait 3\r\n", status=2)
        self.assertIn("stdin:1", result.stderr)
        self.assertIn("long sword", result.stdout)
        self.assertIn("Turn 4", result.stdout)


class Reference(CommandTest):
    def test_finds_a_rule_by_its_id_option_or_family(self):
        self.assertIn(
            "roll temple.wrath.bolt:blind", self.yendor("rules", "temple.wrath.bolt").stdout
        )
        self.assertIn("vault.leave.seen", self.yendor("rules", "vault_leave").stdout)
        family = json_lines(self.yendor("rules", "--json", "invoke"))
        self.assertTrue(all(rule["id"].startswith("invoke.") for rule in family))

    def test_help_and_version(self):
        self.assertIn("replay", self.yendor("--help").stdout)
        self.assertRegex(self.yendor("--version").stdout, r"^yendor \d+\.\d+\.\d+")

    def test_the_c_example_tries_both_answers(self):
        output = subprocess.check_output([BUILD / "example_vault"], text=True)
        self.assertRegex(
            output, r"(?s)Alice.*\[vault\.name\.other\].*Croesus.*\[vault\.name\.owner\]"
        )
