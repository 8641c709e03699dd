"""The README's and the command reference's examples work as written."""

import re
import subprocess

from command import BUILD, ROOT, VAULT, CommandTest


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

    def test_the_transcript_is_real(self):
        [transcript] = blocks("README.md", "text")
        self.assertIn(transcript, self.yendor("run", VAULT).stdout)

    def test_every_link_leads_somewhere(self):
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
