"""yendor dungeon: the diagram and the maps, as text, JSON and SVG."""

from xml.etree import ElementTree

from command import CommandTest, json_lines


def label(level):
    return f"{level['branch']}:{level['number']}"


class Dungeon(CommandTest):
    def levels(self, *flags):
        return json_lines(self.yendor("dungeon", "--json", *flags))

    def picture_texts(self, *flags):
        self.yendor("dungeon", "--svg", "out.svg", *flags)
        root = ElementTree.parse(self.folder / "out.svg").getroot()
        return [text.text for text in root.iter("{http://www.w3.org/2000/svg}text")]

    def test_json_has_every_level_with_its_map(self):
        levels = self.levels("--seed", "7")
        specials = {level["special"]: level for level in levels}
        self.assertIn(specials["castle"]["depth"], range(25, 31))
        self.assertEqual(specials["valley"]["depth"], specials["castle"]["depth"] + 1)
        self.assertEqual(specials["astral"]["rooms"], ["temple"] * 3)
        labels = {label(level) for level in levels}
        self.assertEqual(len(labels), len(levels))
        for level in levels:
            self.assertEqual([len(row) for row in level["map"]], [80] * 21)
            for way in level["exits"]:
                x, y = way["at"]
                symbol = {"up": "<", "down": ">", "portal": "^"}[way["kind"]]
                self.assertEqual(level["map"][y][x], symbol)
                self.assertIn(way["to"], labels | {"out"})

    def test_the_diagram_hangs_each_branch_from_its_entrance(self):
        lines = self.yendor("dungeon").stdout.splitlines()[1:]
        levels = self.levels()
        self.assertEqual(len(lines), len(levels))
        [mines] = [level for level in levels if label(level) == "mines:1"]
        [entrance] = [way["to"] for way in mines["exits"] if way["kind"] == "up"]
        row = next(row for row, line in enumerate(lines) if "|-- mines:1" in line)
        self.assertEqual(lines[row - 1].split()[1], entrance)

    def test_a_level_goes_by_any_of_its_names(self):
        [oracle] = self.levels("--level", "Oracle")
        for name in (label(oracle), str(oracle["number"])):
            self.assertEqual(self.levels("--level", name), [oracle])

    def test_the_map_is_the_one_that_a_game_finds(self):
        [level] = self.levels("--seed", "5", "--level", "minesend")
        x, y = level["exits"][0]["at"]
        secrets = "".join(level["map"]).count("S")
        script = f"['expect hero.x == {x} and hero.y == {y} and count(secret_door) == {secrets}']"
        self.yendor("run", self.write("a.toml", f"seed = 5\nlevel = 'minesend'\nscript = {script}"))

    def test_the_rules_flags_apply(self):
        def length(*flags):
            return self.levels("--level", "sanctum", *flags)[0]["number"]

        self.assertIn(length(), range(25, 31))
        self.assertIn(length("--ruleset", "nethack"), range(20, 25))
        self.assertIn(length("--option", "gehennom_layout=nethack"), range(20, 25))

    def test_pictures_are_well_formed_whatever_the_symbols(self):
        self.assertLessEqual({"<", ">"}, set(self.picture_texts("--level", "1")))
        self.assertLessEqual({"&", "death"}, set(self.picture_texts("--level", "astral")))
        self.assertLessEqual({"oracle", "mines:1", "sanctum"}, set(self.picture_texts()))

    def test_bad_input_gets_a_suggestion(self):
        for flags, wanted in (
            (["--level", "orcle"], 'did you mean "oracle"'),
            (["--level", "mnes:2"], 'did you mean "mines:2"'),
            (["--level", ""], "such as mines:3"),
            (["--level", "vlad:4"], "vlad has levels 1 to 3"),
            (["--level", "0"], "main has levels 1 to"),
            (["--role", "wizzard"], 'did you mean "wizard"'),
            (["--svg", "no/such/folder.svg"], "no/such/folder.svg"),
        ):
            result = self.yendor("dungeon", *flags, status=2)
            self.assertIn(wanted, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_a_missing_level_names_a_seed_that_has_it(self):
        self.assertNotIn("bigroom", self.yendor("dungeon").stdout)
        seed = self.yendor("dungeon", "--level", "bigroom", status=2).stderr.split()[-1]
        self.assertEqual(self.levels("--level", "bigroom", "--seed", seed)[0]["special"], "bigroom")
