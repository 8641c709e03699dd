"""The manual's examples work as written, and none is overlooked."""

import re
import subprocess
from collections import Counter

from command import BUILD, ROOT, VAULT, CommandTest

# For each page and language, what runs the blocks. A number is how many it takes, if not all.
ALL = None
RUN_BY = {
    "test_manual.py": {
        "README.md": {"sh": ALL, "text": 1},
        "bot.md": {"sh": ALL},
        "c-api.md": {"c": 1},
        "commands.md": {"sh": ALL},
        "files.md": {"sh": 1},
        "recordings.md": {"sh": ALL},
    },
    "test_content.py": {
        "guide.md": {"sh": ALL, "toml": ALL},
        "keyed.md": {"sh": ALL, "toml": ALL},
        "pieces.md": {"sh": ALL, "toml": ALL},
        "triggers.md": {"sh": ALL, "toml": ALL},
    },
    "test_fuzz.py": {"fuzzing.md": {"sh": 1, "text": 1, "toml": 1}},
    "test_prove.py": {"proving.md": {"sh": 1, "text": 1, "toml": 1}},
    "test_survey.py": {"survey.md": {"sh": ALL}},
    "tests/content/documents.cpp": {"content.md": {"toml": 1}, "scenarios.md": {"toml": ALL}},
    "tests/levels/language.cpp": {"levels.md": {"toml": 2}},
    "bindings/python/tests/test_examples.py": {
        "README.md": {"python": ALL},
        "embedding.md": {"python": ALL},
        "learning.md": {"python": ALL},
        "sweeps.md": {"sh": 1},
    },
    "scripts/check-fresh-machine": {"building.md": {"sh": 1}},
    "nothing, since it is a measurement": {"learning.md": {"text": 1}},
}

# The command writes these, and other tests compare them whole.
GENERATED = ("gallery.md", "rules.md")


def languages_of_blocks(page):
    fences = re.findall(r"^[ >]*(?:```|~~~)(.*)", page.read_text(), re.MULTILINE)
    return Counter(fences[::2])


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


class Manual(CommandTest):
    def test_the_commands_succeed(self):
        (self.folder / "scripts").mkdir()
        (self.folder / "scripts/yendor").symlink_to(BUILD / "yendor")
        for name in ("examples", "proofs"):
            (self.folder / name).symlink_to(ROOT / name)
        pages = ("README.md", "docs/bot.md", "docs/commands.md", "docs/recordings.md")
        for block in (block for page in pages for block in blocks(page, "sh")):
            # That one is what runs this test.
            script = block.replace("scripts/test\n", "")
            result = subprocess.run(
                ["bash", "-ec", script], cwd=self.folder, input="", capture_output=True, text=True
            )
            self.assertEqual(result.returncode, 0, block + result.stderr)

    def test_other_tools_can_read_a_save(self):
        (self.folder / "schemas").symlink_to(ROOT / "schemas")
        self.yendor("run", "-q", VAULT, "--save", "game.save")
        subprocess.run(["bash", "-ec", *blocks("docs/files.md", "sh")], cwd=self.folder, check=True)
        self.assertIn('"hero"', (self.folder / "payload.json").read_text())

    def test_the_c_program_works(self):
        [program] = blocks("docs/c-api.md", "c")
        source = self.write("pray.c", program)
        library = ["-I", ROOT / "include", "-L", BUILD, f"-Wl,-rpath,{BUILD}", "-lyendor"]
        subprocess.run(["cc", "-Wall", "-Werror", source, *library], cwd=self.folder, check=True)
        said = subprocess.check_output([self.folder / "a.out"], text=True)
        self.assertIn("[base.prayer]", said)

    def test_no_block_is_overlooked(self):
        taken = {
            (page, language): count
            for pages in RUN_BY.values()
            for page, languages in pages.items()
            for language, count in languages.items()
        }
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            if page.name in GENERATED:
                continue
            for language, count in languages_of_blocks(page).items():
                with self.subTest(page=page.name, language=language):
                    most = taken.get((page.name, language), 0)
                    self.assertIn(most, (ALL, count), "have a test run it, and say so in RUN_BY")

    def test_the_transcript_is_real(self):
        [transcript] = blocks("README.md", "text")
        self.assertIn(transcript, self.yendor("run", VAULT).stdout)

    def test_every_link_leads_somewhere(self):
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
