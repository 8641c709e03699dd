"""Lists the command line's commands, flags, choices and keys of JSON, for compatibility/.

Usage: command_list.py YENDOR
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from command import ROOT

RULES = "--seed 1 --ruleset guide --option vault_leave=nethack --content mine"

# Each exit status, and arguments that give it. Between them they use every flag.
# Later ones read the files of earlier ones.
RUNS = [
    (0, "--version"),
    (0, "run examples/vault.toml --record a.recording --save a.save --view all"),
    (0, f"run walk.toml {RULES} --record b.recording --save b.save --quiet"),
    (0, "run examples/invocation.toml examples/temple.toml walk.toml altar.toml"),
    (0, "run examples/bones.toml --bones graveyard -q"),
    (1, "run false.toml"),
    (0, f"play {RULES} --name Ann --role valkyrie --alignment lawful --record c.recording"),
    (0, "play --resume c.recording --save c.save --bones empty --view hero"),
    (0, "replay a.recording --view all"),
    (0, "replay a.recording --rule vault --kind died"),
    (0, "replay a.recording --at 30 --save d.save"),
    (0, "replay a.recording --html a.html --asciicast a.cast"),
    (0, "replay a.recording --verify"),
    (0, "replay a.recording --ruleset guide --option bones_pile=guide"),
    (0, "run examples/astral.toml --record e.recording"),
    (1, "replay a.recording e.recording --ruleset nethack"),
    (1, "replay a.recording --verify --standard --bones empty"),
    (1, "diff a.recording b.recording"),
    (1, "diff a.save b.save"),
    (0, "inspect a.save"),
    (0, "inspect a.recording"),
    (0, f"bot {RULES} --games 1 --jobs 1 --role valkyrie --audits --bones empty --record games"),
    (0, "bot --assisted --trace"),
    (0, f"fuzz walk.toml {RULES} --steps 200 --jobs 1 --vary --two-run-every 100"),
    (0, "fuzz --steps 200 --no-audits"),
    (1, "fuzz broken.toml --steps 2000 --shrink-steps 200 --out found.toml"),
    (0, f"prove walk.toml {RULES} --depth 2 --after-script --memory 64 --narrow 4 --branches 99"),
    (0, "prove goal.toml --depth 3"),
    (1, "prove broken.toml --depth 3 --out found.toml"),
    (0, f"dungeon {RULES} --role valkyrie --svg dungeon.svg"),
    (0, "dungeon --piece piece.farm"),
    (0, "dungeon --level hideout --measure"),
    (0, "dungeon --level hideout --key"),
    (0, "dungeon --gallery"),
    (0, "survey --seeds 2 --jobs 1 --against guide " + RULES),
    (0, "lint walk.toml --content mine"),
    (1, "lint unsound.toml"),
    (0, "rules --content mine"),
    (0, "rules --markdown"),
    (0, "completions bash"),
]

HALL = "map = '''\n-----\n|@..|\n-----\n'''\nactions = ['wait', 'move e']\n"
FILES = {
    "mine/gods.toml": "[my_god]\nalignment = 'neutral'",
    "walk.toml": HALL + "script = 'move e'",
    "goal.toml": HALL + "goal = ['game.turn == 2']",
    "altar.toml": "map = '@_'\nlegend._.altar = 'lawful'\nscript = '''move e\nlook'''",
    "false.toml": HALL + "script = 'expect hero.gold == 7'",
    "broken.toml": HALL + "invariant = ['game.turn < 2']",
    "unsound.toml": HALL + "place = [{ at = '@', monster = 'no such monster' }]",
}

# These write text or Markdown.
WITHOUT_JSON = {"--version", "--key", "--gallery", "--markdown", "--trace", "completions"}

# The keys inside these are data, or are guarded by names.txt and the archived files.
OPAQUE = {
    "summary.options",
    "totals.deepest",
    "totals.wins_by_role",
    "totals.causes_of_death",
    "field.a",
    "field.b",
    "save.game",
    "recording.preface",
    "recording.start",
    "recording.steps",
}


def output_of(program, arguments, status=0, folder=None):
    done = subprocess.run(
        [program, *arguments], cwd=folder, input="search\n", capture_output=True, text=True
    )
    if done.returncode != status:
        raise RuntimeError(f"{arguments} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def usage_lines(program, *command):
    """A line for each flag and each fixed choice in a command's help."""
    text = output_of(program, [*command, "--help"])
    for names, rest in re.findall(r"^  ([\w,-]+)(.*)", text.split("Subcommands:")[0], re.MULTILINE):
        flags = [name for name in names.split(",") if name.startswith("-")]
        start = " ".join(["yendor", *command])
        yield from (f"{start} {flag}" for flag in flags)
        for choices in re.findall(r":\{([\w,]+)\}", rest):
            yield from (" ".join([start, *flags[-1:], choice]) for choice in choices.split(","))


def usage(program):
    listing = output_of(program, ["--help"]).split("Subcommands:")[1]
    lines = set(usage_lines(program))
    for command in re.findall(r"^  (\w+)", listing, re.MULTILINE):
        lines.update(usage_lines(program, command))
    return lines


def key_paths(value, path):
    if isinstance(value, list):
        for element in value:
            yield from key_paths(element, f"{path}[]")
    elif isinstance(value, dict):
        for key, member in value.items():
            yield f"{path}.{key}"
            if f"{path}.{key}" not in OPAQUE:
                yield from key_paths(member, f"{path}.{key}")


def keys_of(command, output):
    for line in map(json.loads, output.splitlines()):
        kind = "event" if "perceived" in line else line.get("kind", "line")
        yield from (f"json {command} {path}" for path in key_paths(line, kind))


def keys(program):
    """Makes every run, and gives a line for each key that it wrote."""
    lines = set()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "empty").mkdir()
        (folder / "mine").mkdir()
        (folder / "examples").symlink_to(ROOT / "examples")
        for file, text in FILES.items():
            (folder / file).write_text(text)
        for status, run in RUNS:
            arguments = run.split()
            if WITHOUT_JSON.intersection(arguments):
                output_of(program, arguments, status, folder)
            else:
                output = output_of(program, [*arguments, "--json"], status, folder)
                lines.update(keys_of(arguments[0], output))
    return lines


if __name__ == "__main__":
    yendor = Path(sys.argv[1]).resolve()
    print(*sorted(usage(yendor)), *sorted(keys(yendor)), sep="\n")
