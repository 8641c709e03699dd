"""`yendor completions`, with the bash function called as bash would call it."""

import re
import subprocess

from command import ROOT, CommandTest

COMPLETE = """
source yendor.bash
read -r _ _ completer _ < <(complete -p yendor)
COMP_WORDS=(yendor "$@")
COMP_CWORD=$#
$completer
for reply in "${COMPREPLY[@]}"; do echo "$reply"; done
"""


class HelpTest(CommandTest):
    def commands(self):
        listing = self.yendor("--help").stdout.split("Subcommands:")[1]
        commands = re.findall(r"^  (\w+)", listing, re.MULTILINE)
        self.assertIn("replay", commands)
        return commands

    def flags(self, *command):
        names = re.findall(r"^  (-[\w,-]+)", self.yendor(*command, "--help").stdout, re.MULTILINE)
        return ",".join(names).split(",")


class Completions(HelpTest):
    def setUp(self):
        super().setUp()
        self.write("yendor.bash", self.yendor("completions", "bash").stdout)

    def offered(self, *words):
        """What Tab offers at the end of the last word."""
        command = ["bash", "-uc", COMPLETE, "bash", *words]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return sorted(result.stdout.splitlines())

    def test_commands(self):
        self.assertEqual(self.offered(""), sorted(self.commands()))
        self.assertEqual(self.offered("--json", "ru"), ["rules", "run"])

    def test_each_command_has_its_own_flags(self):
        self.assertEqual(self.offered("-"), sorted(self.flags()))
        for command in self.commands():
            self.assertEqual(self.offered(command, "-"), sorted(self.flags(command)))

    def test_choices(self):
        self.assertEqual(self.offered("run", "--view", ""), ["all", "hero"])
        self.assertEqual(self.offered("run", "--view", "="), ["all", "hero"])
        self.assertEqual(self.offered("bot", "--ruleset", "=", "n"), ["nethack"])
        self.assertEqual(self.offered("completions", ""), ["bash", "fish", "zsh"])

    def test_the_choices_that_the_engine_checks_are_accepted(self):
        for flag in ("--ruleset", "--alignment"):
            choices = self.offered("play", flag, "")
            self.assertEqual(len(choices), 3)
            for choice in choices:
                self.yendor("play", flag, choice)

    def test_file_names(self):
        name = self.write("my vault.toml", "")
        self.assertEqual(self.offered("run", "my"), [name])
        self.assertEqual(self.offered("run", "--quiet", "my"), [name])
        self.assertEqual(self.offered("dungeon", "--svg", "my"), [name])
        self.assertEqual(self.offered("dungeon", "my"), [])
        for flag in ("--role", "--level", "--seed"):
            self.assertEqual(self.offered("dungeon", flag, ""), [])

    def test_the_other_shells_get_every_flag(self):
        zsh, fish = (self.yendor("completions", shell).stdout for shell in ("zsh", "fish"))
        for command in self.commands():
            case = zsh.split(f"    {command})\n")[1].split(";;")[0]
            self.assertCountEqual(re.findall(r"'\*(-[\w-]+)", case), self.flags(command))
            for flag in self.flags(command):
                self.assertRegex(fish, rf"_is {command}'.* -[ls] {flag.lstrip('-')} ")

    def test_an_unknown_shell_is_refused(self):
        self.assertIn("bash,zsh,fish", self.yendor("completions", "csh", status=2).stderr)


class Reference(HelpTest):
    def test_it_has_every_command_and_flag(self):
        page = (ROOT / "docs/commands.md").read_text()
        mentioned = set(re.findall(r"`([\w-]+)", page))
        for command in self.commands():
            self.assertEqual({command, *self.flags(command)} - mentioned, set(), command)
