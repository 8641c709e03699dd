"""yendor bot, and the library behind it."""

import re
import statistics
from collections import Counter

from command import ROOT, CommandTest, json_lines

ROLES = 12


class Bot(CommandTest):
    def play(self, *arguments):
        *games, totals = json_lines(self.yendor("bot", "--json", *arguments))
        self.assertEqual(totals["kind"], "totals")
        return games, totals

    def test_an_assisted_hero_ascends_under_the_audits(self):
        games, totals = self.play("--assisted", "--audits", "--games", "2", "--jobs", "2")
        self.assertEqual(totals["faults"], 0)
        self.assertGreater(totals["ascended"], 0, games)
        winner = next(game for game in games if game["status"] == "ascended")
        self.assertTrue(winner["assisted"])
        self.assertGreaterEqual(winner["deepest"], 25 + 25)  # The shallowest Sanctum.

    def test_a_recorded_ascension_follows_the_route_and_verifies(self):
        games, _ = self.play("--assisted", "--ruleset", "nethack", "--games", "3", "--record", "r")
        winner = min((g for g in games if g["status"] == "ascended"), key=lambda g: g["turn"])
        recording = f"r/{winner['seed']}.recording"
        self.assertIn(winner["hash"], self.yendor("replay", "--verify", recording).stdout)
        story = self.yendor("replay", recording).stdout
        rules = ["quest.gate", "travel.castle.link", "invoke.success", "astral.offer.right"]
        places = [story.index(f"[{rule}]") for rule in rules]
        self.assertEqual(places, sorted(places))
        self.assertIn("assisted", story.splitlines()[-1])

    def test_a_nymph_is_not_taken_for_the_thief_of_the_amulet(self):
        [game], _ = self.play(
            "--assisted", "--ruleset", "expanded", "--seed", "90", "--record", "."
        )
        story = self.yendor("replay", "90.recording", "--rule", "base.theft").stdout
        self.assertIn("nymph", story)
        self.assertEqual(game["status"], "ascended")

    def test_it_meets_a_users_monster(self):
        (self.folder / "mine").mkdir()
        self.write("mine/monsters.toml", "[mite]\nsymbol = 'm'\nlevel = 0\nspeed = 6\n")
        _, totals = self.play("--content", "mine", "--games", "3", "--record", ".")
        self.assertEqual(totals["faults"], 0)
        story = self.yendor("replay", *self.folder.glob("*.recording")).stdout
        self.assertIn("the mite", story)

    def test_roles_take_turns_and_any_game_can_be_played_alone(self):
        games, _ = self.play("--games", str(ROLES), "--seed", "40")
        self.assertEqual([game["seed"] for game in games], list(range(40, 40 + ROLES)))
        self.assertEqual(len({game["role"] for game in games}), ROLES)
        self.assertEqual(self.play("--seed", "45")[0], [games[5]])

    def test_the_role_and_options_can_be_chosen(self):
        games, _ = self.play("--games", "2", "--role", "elf", "--option", "zoo_odds=nethack")
        for game in games:
            self.assertEqual((game["role"], game["options"]["zoo_odds"]), ("elf", "nethack"))

    def test_threads_change_no_result(self):
        self.assertEqual(self.play("--games", "8"), self.play("--games", "8", "--jobs", "3"))

    def test_the_totals_add_up_and_the_bot_gets_somewhere(self):
        games, totals = self.play("--games", "36", "--jobs", "2")
        depths = [game["deepest"] for game in games]
        self.assertEqual(totals["deepest"], Counter(map(str, depths)))
        self.assertEqual(totals["median_deepest"], statistics.median_low(depths))
        self.assertGreaterEqual(totals["median_deepest"], 4)
        causes = Counter(game["cause_of_death"] for game in games if game["status"] == "died")
        self.assertEqual(totals["causes_of_death"], causes)
        for game in games:
            self.assertEqual(game["status"] == "quit", game["given_up"] is not None)
            self.assertNotIn("illegal", game["given_up"] or "")
            self.assertEqual(game["lives_lent"], 0)

    def test_games_leave_bones_and_meet_them(self):
        _, totals = self.play("--games", "40", "--bones", "bones", "--jobs", "2")
        self.assertGreater(totals["bones_met"], 0)
        kept = len(list((self.folder / "bones").iterdir()))
        self.assertEqual(totals["bones_left"] - totals["bones_met"], kept)

    def test_the_text_has_each_game_and_a_summary(self):
        result = self.yendor("bot", "--games", "2", "--trace")
        for text in ("main 1: gathering supplies", "seed 1, elf", "2 games:", "Causes of death"):
            self.assertIn(text, result.stdout)
        self.assertEqual(result.stderr, "")  # Progress is only for a terminal.

    def test_bad_usage_is_refused_before_anything_is_written(self):
        self.write("file", "")
        for flags in (
            ["--games", "0"],
            ["--role", "plumber", "--record", "r"],
            ["--option", "zoo_odds=maybe"],
            ["--record", "file/r"],
            ["--trace", "--json"],
        ):
            self.assertEqual(self.yendor("bot", *flags, status=2).stdout, "")
        self.assertFalse((self.folder / "r").exists())


class Honesty(CommandTest):
    def sources(self):
        return "".join(path.read_text() for path in (ROOT / "tools/bot").iterdir())

    def test_it_includes_only_the_public_header_and_itself(self):
        included = set(re.findall(r'#include ["<]([^">]*/[^">]*)', self.sources()))
        self.assertEqual({name for name in included if name[:4] != "bot/"}, {"yendor/yendor.h"})

    def test_it_has_only_the_heros_view_and_never_looks_ahead(self):
        self.assertNotIn("ALL_SEEING", self.sources())
        calls = set(re.findall(r"\byd_game_(\w+)\(", self.sources()))
        looking = {"observe", "item_facts", "event", "event_count", "prompt", "suggestion"}
        self.assertEqual(calls - looking, {"summary", "step", "answer", "supply_bones"})

    def test_every_message_that_it_listens_for_exists(self):
        tables = "".join(path.read_text() for path in ROOT.glob("src/**/table.def"))
        declared = set(re.findall(r'YD_MESSAGE\([^"]*"([^"]+)"', tables))
        awaited = set(re.findall(r'(?:Heard\(|key == )"([^"]+)"', self.sources()))
        self.assertGreater(len(awaited), 20)
        self.assertEqual(awaited - declared, set())
