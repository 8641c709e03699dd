"""The keyed level's linter, its printed key, and its scenarios."""

import xml.etree.ElementTree as ElementTree

from command import ROOT, CommandTest, json_lines

HEAD = """keyed = "hideout"
map = '''
----- --- --- --- --- ----
|<..'#'.'#'.'#'.'#'.'#'..|
----- --- --- --- --- ----
'''
faction.gang.roster = [{ monster = "bandit", number = 2 }]
"""


def areas(*entries):
    listed = ", ".join(f"{{ key = {key}, around = [{x}, 1]{more} }}" for key, x, more in entries)
    return f"area = [{listed}]\n"


GANG = ', owner = "gang"'
FAULTS = [
    ("key", "earlier entry", HEAD + areas((1, 1, ""), (1, 7, ""))),
    ("key", 'no area has the key "9"', HEAD + areas((1, 1, ", links = [9]"))),
    ("key", "no such way", HEAD + areas((1, 1, ", links = [2]"), (2, 11, ""))),
    ("reach", "nothing leads to", HEAD.replace("#'..|", " |..|")),
    (
        "reach",
        "nothing leads back",
        HEAD.replace("#'..|", " |..|") + areas((1, 1, ", pad_links = [2]"), (2, 23, "")),
    ),
    (
        "reach",
        "behind its own lock",
        HEAD
        + areas((1, 23, ', gates = [22, 1], token = "talisman", place = { item = "talisman" }')),
    ),
    ("loops", "6 rooms have 0 loops", HEAD),
    ("bottleneck", "cuts off 50%", HEAD),
    ("bottleneck", "6 rooms lie in a chain", HEAD),
    ("empty", "100% of the rooms", HEAD),
    ("secret", "0% of the rooms", HEAD),
    ("secret", "grey area", HEAD + areas((1, 1, GANG), (2, 7, ", grey = true"), (3, 11, GANG))),
    ("traps", "17% of the rooms", HEAD + areas((1, 7, ", trapped = true"))),
    (
        "traps",
        "another's trap",
        HEAD + areas((1, 1, GANG), (2, 7, ", trapped = true"), (3, 11, GANG + ", post = 1")),
    ),
    ("roster", "always places 3", HEAD + areas((1, 7, GANG + ", post = 3"))),
    (
        "roster",
        "7 faces of a d6",
        HEAD
        + areas((1, 7, ""))
        + 'leader = { faction = "gang", party = { monster = "bandit" }, haunts = { 1 = 7 } }',
    ),
    ("variety", "3 shapes", HEAD),
    ("variety", "100% of the floor", HEAD),
    ("load", 'did you mean "gang"', HEAD + areas((1, 7, ', owner = "gong"'))),
    ("load", "other end", HEAD + "passage.hole = [2, 1]"),
]


class Linter(CommandTest):
    def test_each_rule_has_a_level_that_fails_it(self):
        for check, words, text in FAULTS:
            with self.subTest(words):
                result = self.yendor("lint", "--json", self.write("den.toml", text), status=1)
                *remarks, _ = json_lines(result)
                found = [each["message"] for each in remarks if each["check"] == f"lint.{check}"]
                self.assertIn(words, "\n".join(found))

    def test_the_hideout_passes(self):
        self.yendor("lint", ROOT / "content/hideout")

    def test_any_level_can_be_measured(self):
        [measures] = json_lines(self.yendor("dungeon", "--level", "3", "--measure", "--json"))
        self.assertGreater(measures["rooms"], 3)


class Table(CommandTest):
    def test_the_key_and_the_map_have_every_area(self):
        key = self.yendor("dungeon", "--level", "hideout", "--key", "--svg", "map.svg").stdout
        labels = {each.text for each in ElementTree.parse(self.folder / "map.svg").iter()}
        for number in range(1, 65):
            self.assertIn(f"\n### {number}. ", key)
            self.assertIn(str(number), labels)
        self.assertIn("100 × bandit (with 2d4 gold", key)

    def test_a_title_stays_text(self):
        self.write("den.toml", HEAD + areas(('"<b>"', 1, ', title = "<i>[x]"')))
        flags = ("--level", "hideout", "--content", "den.toml", "--key", "--svg", "map.svg")
        self.assertIn(r"### \<b>. \<i>\[x]", self.yendor("dungeon", *flags).stdout)
        self.assertIn("&lt;b&gt;", (self.folder / "map.svg").read_text())


class Prism(CommandTest):
    def test_the_shortest_solution_of_five_colours_lights_each_once(self):
        result = self.yendor("prove", ROOT / "proofs/prism_five.toml", "--depth", "5")
        self.assertIn("The goal is reached in 5 moves", result.stdout)
        self.assertIn("proof_state", result.stdout)
