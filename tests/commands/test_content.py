"""A designer's tools: --content, lint, previews, and the pages that teach them."""

import re
import subprocess

from command import BUILD, ROOT, CommandTest, json_lines

ROOM = "id = 'piece.mine'\nmap = '''\n-----\n+.a.|\n-----\n'''\nlegend = { a = 'floor' }\n"


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


class Pages(CommandTest):
    def follow(self, page):
        """A block that names a file is added to it; any other is a scenario, or commands."""
        (self.folder / "scripts").mkdir(exist_ok=True)
        (self.folder / "scripts/yendor").unlink(missing_ok=True)
        (self.folder / "scripts/yendor").symlink_to(BUILD / "yendor")
        if not (self.folder / "examples").exists():
            (self.folder / "examples").symlink_to(ROOT / "examples")
        for language, text in blocks(page):
            if language == "sh":
                done = subprocess.run(["bash", "-ec", text], cwd=self.folder, capture_output=True)
                self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr)
            elif name := re.match(r"# (\S+\.toml)\n", text):
                (self.folder / name[1]).parent.mkdir(exist_ok=True)
                with (self.folder / name[1]).open("a") as file:
                    file.write(text)
            else:
                self.yendor("run", self.write("example.toml", text))

    def test_the_examples_work(self):
        for page in ("guide", "pieces", "triggers", "keyed"):
            with self.subTest(page):
                self.follow(f"docs/{page}.md")

    def test_a_recording_needs_no_directory_and_spelling_is_forgiven(self):
        self.follow("docs/guide.md")
        run = ("run", "solve.toml", "--content", "belfry", "--json", "--record", "game.recording")
        clean = json_lines(self.yendor(*run))[:-1]
        for path in (self.folder / "belfry").iterdir():
            text = path.read_text().replace("on =", "  On =").replace("bell_wraith", "Bell-Wraith")
            path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        self.assertEqual(json_lines(self.yendor(*run))[:-1], clean)
        (self.folder / "belfry").rename(self.folder / "elsewhere")
        self.yendor("replay", "--verify", "game.recording")

    def test_the_gallery_is_up_to_date(self):
        page = self.yendor("dungeon", "--gallery").stdout
        self.assertTrue((ROOT / "docs/gallery.md").read_text() == page, "run scripts/write-rules")


class Lint(CommandTest):
    def test_each_check_gives_its_line_and_a_way_out(self):
        def on(event, effect):
            return ROOM + f"trigger = [{{ on = {{ {event} }}, do = {{ {effect} }} }}]"

        cases = [
            ("load", 8, '"jackal"', ROOM + "place = [{ at = 'a', monster = 'jakal' }]"),
            ("load", 8, '"room"', on("enter = 'rooom'", "say = 'x'")),
            ("load", 8, "unknown tag", on("die = 'keeper'", "say = 'x'")),
            ("ragged", 4, "end it with", ROOM.replace("+.a.|", "+.a.")),
            ("sealed", 4, "draw a door", "doors = 0\n" + ROOM.replace("+", "|")),
            ("signal", 8, '"start"', on("signal = 'strat'", "say = 'x'")),
            ("signal", 8, "no trigger is on", on("enter = 'a'", "emit = 'bell'")),
            ("loop", 8, '"after"', on("signal = 'bell'", "emit = 'bell'")),
            ("place", 8, "cannot go", ROOM + "place = [{ at = '-', trap = 'pit' }]"),
            ("nowhere", 1, "widen", ROOM + "depth = '200+'"),
            ("nowhere", 1, "places this part", ROOM + "kind = 'part'"),
        ]
        for check, line, advice, text in cases:
            with self.subTest(text):
                result = self.yendor("lint", "--json", self.write("mine.toml", text), status=1)
                remark = json_lines(result)[0]
                self.assertEqual(remark["check"], f"lint.{check}")
                self.assertRegex(remark["message"], rf"^mine\.toml:{line}: .*{advice}")

    def test_sound_files_pass(self):
        self.yendor("lint", self.write("mine.toml", ROOM), ROOT / "examples")

    def test_a_missing_directory_or_piece_is_named(self):
        self.assertIn("nowhere", self.yendor("play", "--content", "nowhere", status=2).stderr)
        complaint = self.yendor("dungeon", "--piece", "piece.fram", status=2).stderr
        self.assertIn('did you mean "piece.farm"', complaint)
