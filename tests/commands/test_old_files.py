"""The files of each release, in compatibility/files, still open whole."""

import json
import shutil
import tarfile
import tempfile
from pathlib import Path

from command import ROOT, CommandTest, json_lines


def losses(old, new, path=""):
    """Where `new` lacks something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key, "nothing"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r:.80} and is {new!r:.80}"


def contents_of(path):
    return json.loads(Path(f"{path}.json").read_text())


class OldFiles(CommandTest):
    @classmethod
    def setUpClass(cls):
        cls.releases = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for archive in (ROOT / "compatibility/files").glob("*.tar.xz"):
            with tarfile.open(archive) as packed:
                packed.extractall(cls.releases / archive.name)

    def files(self, pattern):
        paths = sorted(self.releases.glob(f"*/{pattern}"))
        self.assertTrue(paths, pattern)
        return paths

    def assert_whole(self, old, new, path):
        self.assertEqual(list(losses(old, new))[:5], [], path.name)

    def test_each_holds_all_that_it_did(self):
        for path in self.files("*.save") + self.files("*.bones") + self.files("*.recording"):
            [found] = json_lines(self.yendor("inspect", "--json", path))
            self.assert_whole(contents_of(path), found, path)

    def test_there_is_a_save_at_each_prompt(self):
        names = (ROOT / "compatibility/names.txt").read_text().splitlines()
        topics = {line.split()[1] for line in names if line.startswith("topics ")}
        games = (contents_of(path)["game"] for path in self.files("*.save"))
        self.assertEqual({game["schedule"]["question"]["topic"] for game in games}, topics)

    def test_saves_play_on(self):
        answers = {
            **dict.fromkeys(("confirm_attack", "minor_hint", "major_hint"), "answer yes\n"),
            **dict.fromkeys(("donation", "bribe", "level_teleport_where"), "answer 3\n"),
            **dict.fromkeys(("identify_what", "charge_what"), "answer b\n"),
            **dict.fromkeys(("none", "bones"), ""),
            "guard_name": "answer Croesus\n",
            "teleport_where": "answer 40 11\n",
            "wish": "answer dagger\n",
            "genocide": "answer newt\n",
            "scry_what": "answer $\n",
        }
        for path in self.files("*.save"):
            game = contents_of(path)["game"]
            if game["status"] == "playing":
                lines = answers[game["schedule"]["question"]["topic"]] + "wait\n"
                summary = json_lines(self.yendor("play", path, "--json", lines=lines))[-1]
                self.assertGreater(summary["steps"], game["steps"], path.name)

    def test_bones_are_met(self):
        for path in self.files("*.bones"):
            key = contents_of(path)["key"]
            branch, _, depth = key.partition("-")
            where = f"branch = '{branch}'\ndepth = {depth}" if depth else f"level = '{key}'"
            script = "force.'bones.load' = 'pass'\nscript = 'expect level.from_bones == 1'"
            shutil.copy(path, self.folder)
            self.yendor("run", self.write("visit.toml", f"{where}\n{script}\n"), "--bones", ".")

    def test_recordings_look_as_they_did(self):
        for path in self.files("*.recording"):
            for view in ("hero", "all"):
                old = map(json.loads, Path(f"{path}.{view}.jsonl").read_text().splitlines())
                shutil.copy(path, self.folder)
                new = json_lines(self.yendor("replay", "--json", "--view", view, path.name))
                self.assert_whole(list(old), new, path)

    def test_recordings_verify_under_their_own_rules_and_can_be_branched_under_any(self):
        for path in self.files("*.recording"):
            verdict = json_lines(self.yendor("replay", "--json", "--verify", path, status=None))[0]
            self.assertIn(verdict["verdict"], ("verified", "other_revision"), path.name)
            first = str(contents_of(path)["preface"]["first_step"])
            self.yendor("replay", path, "--at", first, "--save", "start.save")

    def test_scenarios_are_understood(self):
        """Their `expect` lines are not held to, since a rule may be corrected."""
        scenarios = self.files("scenarios/**/*.toml")
        result = self.yendor("run", "--json", *scenarios, status=None)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.assertEqual(
            sum(line["kind"] == "summary" for line in json_lines(result)), len(scenarios)
        )

    def test_content_is_understood(self):
        for folder in self.files("content/*"):
            self.yendor("lint", folder)
            self.yendor("dungeon", "--json", "--ruleset", "expanded", "--content", folder)
