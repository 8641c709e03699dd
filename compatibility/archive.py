"""Writes files/VERSION.tar.xz: files of every kind as this release writes or takes them.

    python3 compatibility/archive.py BUILD_FOLDER

Beside each binary file goes what `yendor inspect` finds in it, which later releases must find too.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from library import Library

ROOT = Path(__file__).resolve().parents[1]
BINARY_KINDS = ("save", "bones", "recording")

ROOM = "depth = 5\nmap = '''\n-------\n|@m...|\n|.....|\n-------\n'''\n"
CONTROL = "hero.properties = 'teleport_control'\n"


def beside(monster: str, more: str = "") -> str:
    return f"{ROOM}legend.m = {{ monster = '{monster}', hostile = false }}\n{more}"


def holding(item: str, buc: str = "uncursed") -> str:
    return (
        f"{ROOM}legend.m = 'floor'\nhero.intelligence = 18\n"
        f"hero.items = [{{ item = '{item}', buc = '{buc}' }}, 'wand_of_digging']\n"
    )


# A start, and the lines that lead from it to each prompt but the host's.
PROMPTS = {
    "guard_name": ((ROOT / "examples/vault.toml").read_text(), "wait 30"),
    "donation": ((ROOT / "examples/temple.toml").read_text(), "chat priest"),
    "confirm_attack": (beside("watchman"), "move e"),
    "teleport_where": (holding("scroll_of_teleportation") + CONTROL, "read 'a'"),
    "level_teleport_where": (holding("scroll_of_teleportation", "cursed") + CONTROL, "read 'a'"),
    "wish": (holding("wand_of_wishing"), "zap 'a'"),
    "genocide": (holding("scroll_of_genocide"), "read 'a'"),
    "identify_what": (holding("scroll_of_identify"), "read 'a'"),
    "charge_what": (holding("scroll_of_charging"), "read 'a'"),
    "scry_what": (holding("crystal_ball"), "apply 'a'"),
    "minor_hint": (beside("oracle", "hero.gold = 900"), "chat e"),
    "major_hint": (beside("oracle", "hero.gold = 900"), "chat e\nanswer no"),
    "bribe": (beside("asmodeus", "hero.gold = 900"), "chat e"),
}
BY_STAIRS = "depth = 6\nmap = '@>'\nforce.'bones.load' = 'pass'\n"


class Archive:
    def __init__(self, build: Path, folder: Path) -> None:
        self.command = build.resolve() / "yendor"
        self.library = Library(build / "libyendor.so")
        self.folder = folder

    def yendor(self, arguments: str, lines: str = "") -> str:
        command: list[str | Path] = [self.command, *arguments.split()]
        return subprocess.check_output(command, cwd=self.folder, input=lines, text=True)

    def write(self, name: str, text: str) -> None:
        """A name that is given again gets the text added."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(text)

    def add_typed_files(self) -> None:
        """The built-in content is there as a user's, since it uses all of the language."""
        for source in ("examples", "proofs", "fuzz/starts"):
            for path in (ROOT / source).rglob("*.toml"):
                self.write(f"scenarios/{path.relative_to(ROOT)}", path.read_text())
        shutil.copytree(ROOT / "content", self.folder / "content/everything")
        guide = (ROOT / "docs/guide.md").read_text()
        for name, text in re.findall(r"```toml\n# (belfry/\S+)\n(.*?)```", guide, re.DOTALL):
            self.write(f"content/{name}", text)

    def add_prompts(self) -> None:
        for topic, (start, lines) in PROMPTS.items():
            scenario = f"scenarios/prompts/{topic}.toml"
            self.write(scenario, start)
            self.yendor(f"play {scenario} --save {topic}.save", lines)
        self.write("scenarios/prompts/bones.toml", BY_STAIRS)
        self.yendor("play scenarios/prompts/bones.toml --save stairs.save", "move e")
        asked = self.library.save_at_bones_prompt((self.folder / "stairs.save").read_bytes())
        (self.folder / "bones.save").write_bytes(asked)

    def add_scenario_games(self) -> None:
        for name in ("bones", "astral", "plates", "hideout/war"):
            stem = name.replace("/", "_")
            files = f"--save after_{stem}.save --record {stem}.recording --bones ."
            self.yendor(f"run scenarios/examples/{name}.toml {files}")
        self.write(
            "belfry.toml",
            "map = 'x'\nplace = [{ at = 'x', piece = 'piece.belfry' }]\nstart = '_'\n"
            "hero.alignment = 'neutral'\n",
        )
        files = "--content content/belfry --save belfry.save --record belfry.recording"
        self.yendor(f"play belfry.toml {files}", "pray\nmove nw\nmove w 2")
        self.yendor("play belfry.save --seed 3 --record reseeded.recording", "wait 9")

    def add_whole_games(self) -> None:
        self.yendor("bot --ruleset nethack --seed 2 --games 3 --record . --bones .")
        with tempfile.TemporaryDirectory() as scratch:
            self.yendor(f"bot --assisted --ruleset expanded --seed 15 --record {scratch}")
            summary = self.yendor(f"replay --json {scratch}/15.recording").splitlines()[-1]
            late = json.loads(summary)["steps"] * 3 // 4
            self.yendor(f"replay {scratch}/15.recording --at {late} --save deep.save")

    def add_contents(self) -> None:
        for kind in BINARY_KINDS:
            for path in self.folder.glob(f"*.{kind}"):
                self.write(f"{path.name}.json", self.yendor(f"inspect --json {path.name}"))
        for path in self.folder.glob("*.recording"):
            for view in ("hero", "all"):
                shown = self.yendor(f"replay --json --view {view} {path.name}")
                self.write(f"{path.name}.{view}.jsonl", shown)


def as_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mtime = member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main(build: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = Archive(build, Path(folder))
        target = ROOT / f"compatibility/files/{archive.library.version()}.tar.xz"
        if target.exists():
            sys.exit(f"{target} exists, and a release's files are never written again.")
        archive.add_typed_files()
        archive.add_prompts()
        archive.add_scenario_games()
        archive.add_whole_games()
        archive.add_contents()
        target.parent.mkdir(exist_ok=True)
        with tarfile.open(target, "w:xz") as packed:
            packed.add(folder, ".", filter=as_anyone)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
