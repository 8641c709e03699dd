"""yendor replay --html in a real browser, and --asciicast on a model of a terminal."""

import json
import re

from browser import SHIFT, Browser
from command import ROOT, VAULT, CommandTest, json_lines, needs
from forger import forged

# In the vault example, thirty waits bring the guard, and the next step answers him.
ASKED, LIED, LAST = 30, 31, 38
HOSTILE_NAME = "</script><img src=x onerror=alert(1)>@CONTENTS@../&amp;"
# The engine keeps control characters out of a game, so only a forger can put these in a recording.
FORGERIES = {
    b"Alice": b"\x1b[5m\x07",
    b"Nobody": b"<i>\xc2\x9b\x7f",
    b"valkyrie": b"<img>\x1bc\n",
    b"guard": b"<img>",
    b"on my list": b"\x1b]0;x\x07\x7f<i>",
    b"vault.name.other": b"vault.<i>\x1b[2J\r\n\x08",
    b"vault.name.lie": b"__proto__.x<i>",
}

# Long enough for several blocks, with a crowd, a changing pack and a second level.
CROWD = """
depth = 3
map = '''
------------------
|@>..............|
|......nnnnnn....|
|................|
------------------
'''
place = [{ at = "n", monster = "newt", hostile = false }]
hero.hp = 5000
hero.items = [{ item = "long_sword" }, { item = "dagger" }]
script = '''
drop long_sword
move e
down
wait 140
drop dagger
wait 140
'''
"""
CROWD_LAST = 284


class RecordedTest(CommandTest):
    def record(self, scenario):
        self.yendor("run", "-q", scenario, "--record", "game")

    def record_forgery(self):
        self.record(VAULT)
        game = self.folder / "game"
        game.write_bytes(forged(game.read_bytes(), FORGERIES))

    def replayed(self, step, view="all"):
        """A step's events, and then what it shows."""
        flags = ["--json", "--at", str(step), "--view", view]
        *events, shown, _ = json_lines(self.yendor("replay", "game", *flags))
        return events, shown


@needs("chromium")
class Page(RecordedTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(Browser())

    def setUp(self):
        super().setUp()
        self.pages = []
        self.browser.requests.clear()
        self.browser.complaints.clear()
        self.browser.resize(1280, 800)

    def tearDown(self):
        self.browser.settle()
        self.assertEqual(self.browser.complaints, [])
        self.assertEqual(self.browser.requests, self.pages)

    def open(self, *flags, fragment=""):
        self.page = self.folder / f"{len(self.pages)}.html"
        self.assertEqual(self.yendor("replay", "game", "--html", self.page, *flags).stdout, "")
        self.pages.append(self.page.as_uri())
        self.browser.open(self.page.as_uri() + fragment)

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.browser.evaluate(f"[...{found}].map((element) => element.textContent)")

    def click(self, selector, *where):
        self.browser.click(self.browser.point_in(selector, *where))

    def step(self):
        return int(self.browser.evaluate("document.getElementById('step').value"))

    def wait_until(self, condition):
        self.browser.evaluate(
            f"(async () => {{ while (!({condition})) await new Promise(requestAnimationFrame) }})()"
        )
        self.browser.settle()

    def go_to(self, step, view="all"):
        self.browser.evaluate(f"location.hash = '#step={step}&view={view}'")
        self.wait_until(f"document.getElementById('view-{view}').ariaPressed === 'true'")
        self.wait_until(f"document.getElementById('step').value === '{step}'")

    def assert_shows(self, step, view="all"):
        events, shown = self.replayed(step, view)
        stats = shown["stats"]
        self.assertEqual(self.step(), step)
        self.assertEqual(self.texts("#map .row"), shown["map"])
        self.assertEqual(self.texts("#health"), [f"{stats['hp']} / {stats['max_hp']}"])
        for stat in ("turn", "gold", "armor_class", "record"):
            self.assertEqual(self.texts(f"#stat-{stat}"), [f"{stats[stat]:,}"])
        self.assertEqual(self.texts("#pack li span"), [line[3:] for line in shown["inventory"]])
        self.assertEqual(self.texts("#inputs"), ["  ".join(shown["inputs"])])
        self.assertEqual(
            self.texts(".present:not(.wordless) .words")[::-1],
            [event["message"] for event in events if "message" in event],
        )
        self.assertEqual(set(self.texts(".present code")), {event["rule"] for event in events})

    def test_each_view_shows_what_the_command_does_on_either_side_of_a_block(self):
        self.record(self.write("crowd.toml", CROWD))
        self.open()
        for view in ("hero", "all"):
            for step in (CROWD_LAST, 0, 1, 3, 127, 128, 200):
                with self.subTest(view=view, step=step):
                    self.go_to(step, view)
                    self.assert_shows(step, view)

    def test_earlier_messages_carry_over_from_block_to_block(self):
        self.record(self.write("crowd.toml", CROWD))
        self.open(fragment="#step=256")
        events = json_lines(self.yendor("replay", "game", "--json"))[:-1]
        earlier = [told["message"] for told in events if "message" in told and told["step"] < 255]
        self.assertTrue(earlier)
        self.assertEqual(self.texts("#messages :not(.present) > .what .words")[::-1], earlier[-30:])

    def test_keys_move_about(self):
        self.record(self.write("crowd.toml", CROWD))
        self.open()
        for key, modifiers, step in [
            ("ArrowLeft", 0, 0),
            ("ArrowRight", 0, 1),
            (">", 0, 3),
            ("ArrowRight", SHIFT, 13),
            ("PageDown", 0, 113),
            ("End", 0, CROWD_LAST),
            ("ArrowRight", 0, CROWD_LAST),
            ("PageUp", 0, CROWD_LAST - 100),
            ("<", 0, 3),
            ("Home", 0, 0),
        ]:
            self.browser.press(key, modifiers)
            self.assertEqual(self.step(), step, key)

    def test_it_plays_pauses_and_stops_at_the_end(self):
        self.record(self.write("crowd.toml", CROWD))
        self.open()
        self.click("#play")
        self.wait_until("document.getElementById('step').value > 1")
        self.browser.press(" ")
        paused = self.step()
        self.assert_shows(paused)
        self.assertLess(paused, CROWD_LAST)
        for key in "+++ ":
            self.browser.press(key)
        self.assertEqual(self.texts("#speed :checked"), ["1000 / s"])
        self.wait_until("document.getElementById('play').ariaPressed === 'false'")
        self.assert_shows(CROWD_LAST)

    def test_the_scrubber_follows_a_drag_and_the_address_follows_it(self):
        self.record(self.write("crowd.toml", CROWD))
        self.open()
        self.browser.mouse("Pressed", self.browser.point_in("#scrubber", 0.1))
        for across, step in ((1.01, CROWD_LAST), (0.25, 71), (0.75, 213)):
            self.browser.mouse("Moved", self.browser.point_in("#scrubber", across))
            self.browser.settle()
            self.assert_shows(step)
        self.browser.mouse("Released", self.browser.point_in("#scrubber", 0.75))
        self.wait_until("location.hash === '#step=213&view=all'")

    def test_a_link_opens_at_its_step_and_a_bad_one_at_the_nearest(self):
        self.record(VAULT)
        for fragment, step in (("#step=31", 31), ("#step=99", LAST), ("#%", 0)):
            self.open(fragment=fragment)
            self.assertEqual(self.step(), step)

    def test_the_heros_view_keeps_secrets(self):
        self.record(VAULT)
        self.open("--view", "hero", fragment=f"#step={LIED}")
        self.assert_shows(LIED, "hero")
        self.assertNotIn("vault.name.lie", self.browser.evaluate("document.body.innerText"))
        self.click("#view-all")
        self.assert_shows(LIED, "all")
        self.assertIn("vault.name.lie", self.texts(".unperceived code"))
        self.browser.press("v")
        self.assert_shows(LIED, "hero")

    def test_an_event_shows_its_rule(self):
        self.record(VAULT)
        self.open(fragment=f"#step={LIED}")
        self.click("#messages .present.unperceived .what")
        [rule] = json_lines(self.yendor("rules", self.texts(".chosen code")[0], "--json"))
        self.assertEqual(self.texts("#rule h3, #rule p")[:2], [rule["id"], rule["text"]])
        self.click("#messages .vault:not(.present) .what")
        self.assertEqual(self.texts("#rule h3"), ["vault.guard.arrives"])

    def test_the_timeline_marks_each_family(self):
        for family in ("vault", "temple", "invocation", "altar", "bones"):
            example = "astral" if family == "altar" else family
            self.record(ROOT / f"examples/{example}.toml")
            self.open()
            self.assertEqual(self.texts("#families :enabled"), self.texts(f"#families .{family}"))
            self.click(f"#families .{family}")
            self.assertTrue(self.texts(f"#messages .present.{family}"), family)

    def test_a_mark_can_be_read_and_reached(self):
        self.record(VAULT)
        self.open()
        self.browser.press("]")
        self.assertEqual(self.step(), ASKED)
        self.browser.press("Home")
        mark = self.browser.point_in("#scrubber", ASKED / LAST, 0.1)
        self.browser.mouse("Moved", mark, "none")
        self.assertEqual(self.texts("#tip span"), [f"Step {ASKED} · vault.guard.arrives"])
        self.browser.click(mark)
        self.assertEqual(self.step(), ASKED)

    def test_glyphs_have_colours_and_names(self):
        self.record(VAULT)
        self.open(fragment=f"#step={ASKED}")
        for selector, name in ((".hero", "Alice"), (".monster", "guard")):
            self.browser.mouse("Moved", self.browser.point_in(f"#map {selector}"), "none")
            self.assertEqual(self.texts("#tip b"), [name])
        colors = "[...document.querySelectorAll('.creature')].map((e) => getComputedStyle(e).color)"
        self.assertEqual(len(set(self.browser.evaluate(colors))), 2)

    def test_a_hostile_name_stays_text_and_fits_a_phone(self):
        self.record(self.write("a.toml", VAULT.read_text().replace("Alice", HOSTILE_NAME)))
        self.browser.resize(360, 740)
        self.open(fragment=f"#step={LIED}")
        self.assertEqual(self.texts("#hero bdi"), [HOSTILE_NAME])
        self.assert_shows(LIED)
        self.assertEqual(self.texts("img"), [])
        self.assertNotIn("onerror", self.page.read_text())
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)

    def test_every_string_of_a_forgery_stays_text(self):
        self.record_forgery()
        self.open(fragment=f"#step={LIED}")
        self.assert_shows(LIED)
        self.click("#messages .present.vault .what")
        self.browser.mouse("Moved", self.browser.point_in(".monster"), "none")
        self.assertEqual(self.texts("#tip b"), ["<img>"])
        self.assertEqual(self.texts("img, i"), [])

    def test_the_policy_forbids_markup_from_strings(self):
        self.record(VAULT)
        self.open()
        with self.assertRaisesRegex(RuntimeError, "TrustedHTML"):
            self.browser.evaluate("document.body.innerHTML = '<b>'")
        self.browser.settle()
        self.browser.complaints.clear()

    def test_a_recording_may_begin_late_and_have_a_single_step(self):
        self.yendor("run", "-q", VAULT, "--save", "late")
        self.yendor("play", "late", "--record", "game")
        self.open()
        self.click("#scrubber", 0.9)
        self.browser.press(" ")
        self.assert_shows(LAST)


class Terminal:
    """Just enough of one. It refuses any control that it does not know."""

    TOKEN = re.compile(r"\x1b\[([\d;?]*)([HJKmhl])|([^\x00-\x1f\x7f-\x9f])")

    def __init__(self, width, height):
        self.cells = [[(" ", "0")] * width for _ in range(height)]
        self.x = self.y = 0
        self.color = "0"

    def write(self, text):
        assert not self.TOKEN.sub("", text), text
        for numbers, command, character in self.TOKEN.findall(text):
            row = self.cells[self.y]
            if character:
                row[self.x] = (character, self.color)
                self.x += 1
            elif command == "H":
                self.y, self.x = (int(number) - 1 for number in numbers.split(";"))
            elif command == "K":
                row[self.x :] = [(" ", "0")] * (len(row) - self.x)
            elif command == "m":
                self.color = numbers

    def rows(self):
        return ["".join(character for character, _ in row) for row in self.cells]


class Asciicast(RecordedTest):
    def cast(self, *flags):
        self.assertEqual(self.yendor("replay", "game", "--asciicast", "cast", *flags).stdout, "")
        self.header, *self.events = map(json.loads, (self.folder / "cast").read_text().splitlines())

    def screens(self):
        """For each step, the rows as they last were."""
        self.terminal = Terminal(self.header["width"], self.header["height"])
        screens = {}
        for _, code, text in self.events:
            self.terminal.write(text if code == "o" else "")
            if heading := re.search(r"  (\d+)> ", self.terminal.rows()[0]):
                screens[int(heading[1])] = self.terminal.rows()
        return screens

    def test_it_is_version_2_and_time_runs_forward(self):
        self.record(VAULT)
        self.cast()
        self.assertEqual((self.header["version"], self.header["title"]), (2, "Alice the valkyrie"))
        times = [time for time, _, _ in self.events]
        self.assertEqual(times, sorted(times))

    def test_each_view_shows_what_the_command_does(self):
        for scenario, steps in ((VAULT, (0, LIED, LAST)), (self.write("c.toml", CROWD), (3, 200))):
            self.record(scenario)
            for view in ("hero", "all"):
                self.cast("--view", view)
                screens = self.screens()
                for step in steps:
                    _, shown = self.replayed(step, view)
                    self.assertEqual(screens[step][4:25], shown["map"])
                    self.assertIn(f"Turn {shown['stats']['turn']} ", screens[step][25])
                    self.assertEqual("Luck" in screens[step][25], view == "all")

    def test_messages_appear_in_full_and_the_map_in_colour(self):
        self.record(VAULT)
        self.cast()
        shown = " ".join(" ".join(self.screens()[LIED][1:4]).split())
        for event in self.replayed(LIED)[0]:
            self.assertIn(event.get("message", ""), shown)
        self.assertIn(("$", "93"), [cell for row in self.terminal.cells for cell in row])

    def test_it_draws_only_what_changes(self):
        self.record(VAULT)
        self.cast()
        waiting = [text for _, code, text in self.events if code == "o"][5:25]
        self.assertEqual([text for text in waiting if "|" in text or "Alice" in text], [])

    def test_markers_name_the_family(self):
        self.record(VAULT)
        self.cast("--view", "hero")
        markers = [text for _, code, text in self.events if code == "m"]
        self.assertEqual(markers[0], "vault: A guard appears.")
        self.assertEqual({marker.split(":")[0] for marker in markers}, {"vault"})

    def test_a_forgery_cannot_drive_the_terminal(self):
        self.record_forgery()
        self.cast()
        self.screens()
        self.assertTrue(self.header["title"].isprintable())
        self.assertTrue(all(text.isprintable() for _, code, text in self.events if code == "m"))
        self.assertIn("\ufffd[5m\ufffd the <img>", self.terminal.rows()[0])


class Refusals(RecordedTest):
    def test_a_damaged_recording_leaves_an_old_page_alone(self):
        self.write("game", "not a recording")
        self.write("old", "as it was")
        for flag in ("--html", "--asciicast"):
            self.yendor("replay", "game", flag, "old", status=2)
        self.assertEqual((self.folder / "old").read_text(), "as it was")
