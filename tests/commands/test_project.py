"""What must stay true of the project as a whole."""

import re
import runpy
import subprocess
from collections import Counter

from command import BUILD, ROOT, CommandTest, json_lines


class Rulebook(CommandTest):
    def test_every_rule_and_option_has_a_test(self):
        rules = json_lines(self.yendor("rules", "--json"))
        declared = {rule["id"] for rule in rules}
        declared |= {f"option.{option['name']}" for rule in rules for option in rule["options"]}
        tagged = set()
        for program in BUILD.glob("test_*"):
            listing = subprocess.run([program, "--list-tags"], capture_output=True, text=True)
            tagged |= set(re.findall(r"\[(\w+\.[\w.-]+)\]", listing.stdout))
        self.assertEqual(sorted(declared - tagged), [], "no test is tagged with these")
        strays = [tag for tag in tagged - declared if not tag.startswith("audit.")]
        self.assertEqual(strays, [], "these tags name no rule")

    def test_every_option_is_in_the_reference(self):
        rules = json_lines(self.yendor("rules", "--json"))
        described = {option["name"] for rule in rules for option in rule["options"]}
        listing = re.search(
            r"YD_ENUM\(Option,([^)]*)\)", (ROOT / "src/content/options.h").read_text()
        )
        self.assertEqual(len(described), len(listing[1].split(",")))

    def test_no_name_is_declared_twice(self):
        tables = "".join(path.read_text() for path in ROOT.glob("src/**/table.def"))
        for kind in ("RULE", "ROLL", "MESSAGE"):
            names = Counter(re.findall(rf'YD_{kind}\([^"]*"([^"]+)"', tables))
            self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_the_manual_has_the_current_rules(self):
        page = self.yendor("rules", "--markdown").stdout
        self.assertTrue((ROOT / "docs/rules.md").read_text() == page, "run scripts/write-rules")


def included_folders(path):
    return set(re.findall(r'#include "(\w+)/', path.read_text()))


class Structure(CommandTest):
    def layers(self):
        listing = re.search(r"set\(layers (.*)\)", (ROOT / "src/CMakeLists.txt").read_text())
        return [word for word in listing[1].split() if word.isalpha()]

    def test_a_folder_includes_only_those_before_it(self):
        layers = self.layers()
        for position, layer in enumerate(layers):
            for path in (ROOT / "src" / layer).rglob("*.*"):
                self.assertFalse(included_folders(path) & set(layers[position + 1 :]), path)

    def test_the_commands_that_play_use_the_c_api_alone(self):
        for path in (ROOT / "tools/cli").glob("*.*"):
            self.assertFalse(included_folders(path) & set(self.layers()), path)

    def test_the_library_exports_the_header_and_nothing_else(self):
        header = (ROOT / "include/yendor/yendor.h").read_text()
        declared = set(re.findall(r"^\w[\w *]* \*?(yd_\w+)\(", header, re.MULTILINE))
        symbols = subprocess.check_output(
            ["nm", "-D", "--defined-only", BUILD / "libyendor.so"], text=True
        )
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()}, declared)


class PlantedFaults(CommandTest):
    faults = runpy.run_path(str(ROOT / "scripts/plant-faults"))["all_faults"]()

    def test_each_still_applies_and_changes_one_line(self):
        for fault in self.faults:
            with self.subTest(fault.name):
                source = (ROOT / fault.path).read_text()
                self.assertNotEqual(fault.planted_in(source), source)
                signs = "".join(line[0] for line in fault.hunk)
                self.assertIn(signs.strip(), ("-", "+", "-+"))
                self.assertTrue(fault.path.endswith(".cpp"), "a header would rebuild everything")

    def test_every_family_and_invariant_has_one(self):
        kinds = {fault.kind for fault in self.faults}
        audits = {rule["id"] for rule in json_lines(self.yendor("rules", "audit", "--json"))}
        self.assertEqual(kinds - audits, {"vault", "temple", "astral", "invocation", "bones"})
        self.assertGreaterEqual(len(kinds & audits), 18, "each invariant that holds everywhere")
