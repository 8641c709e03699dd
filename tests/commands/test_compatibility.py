"""The tree still serves whatever was built against the baseline in compatibility/."""

import re
import shutil
import subprocess
import sys

from command import BUILD, ROOT, CommandTest, needs

BASELINE = ROOT / "compatibility"
FROZEN_SCHEMAS = sorted((BASELINE / "schemas").glob("*.fbs"))
STRUCT = re.compile(r"typedef struct (\w+) \{(.*?)\}")
PROTOTYPE = re.compile(r"(\byd_\w+\([^()]*\));")


def without_comments(path):
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(), flags=re.DOTALL)
    return re.sub(r"^#.*", "", text, flags=re.MULTILINE)


def declarations(header):
    """What a C compiler reads of a header, on one line."""
    text = re.sub(r'^(extern "C" \{|\})$', "", without_comments(header), flags=re.MULTILINE)
    return " ".join(text.split())


def without_growth(current, frozen):
    """Drops the fields appended to structs that start with `size`, which abidiff would refuse."""
    frozen_fields = dict(STRUCT.findall(frozen))

    def cut(struct):
        fields = frozen_fields.get(struct[1], "")
        grew = fields.startswith(" uint32_t size;") and struct[2].startswith(fields)
        return f"typedef struct {struct[1]} {{{fields}}}" if grew else struct[0]

    return STRUCT.sub(cut, current)


def schema_types(schema):
    """Each type's kind and members, with their defaults and attributes."""
    pattern = r"\b(table|struct|enum|union)\s+(\w+)[^{]*\{(.*?)\}"
    types = {}
    for kind, name, body in re.findall(pattern, without_comments(schema), re.DOTALL):
        members = body.split(";" if kind in ("table", "struct") else ",")
        types[name] = kind, [" ".join(member.split()) for member in members if member.strip()]
    return types


def schema_identity(schema):
    return re.findall(r"\b(?:root_type|file_identifier)\s[^;]*", without_comments(schema))


class GuardTest(CommandTest):
    def succeed(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout


class Library(GuardTest):
    frozen = declarations(BASELINE / "yendor.h")
    current = declarations(ROOT / "include/yendor/yendor.h")

    def test_no_symbol_is_gone(self):
        exported = self.succeed("nm", "-Dj", "--defined-only", BUILD / "libyendor.so").split()
        frozen = (BASELINE / "symbols.txt").read_text().split()
        self.assertIn("yd_game_step", frozen)
        self.assertEqual(sorted(set(frozen) - set(exported)), [])

    def test_no_constant_has_changed(self):
        """No function's type mentions them, so abidiff never sees them."""
        frozen, current = (
            set(re.findall(r"YD_\w+ = [^,}]*[^,} ]", text)) for text in (self.frozen, self.current)
        )
        self.assertIn("YD_OK = 0", frozen)
        self.assertEqual(sorted(frozen - current), [])

    def test_no_name_is_gone_or_renumbered(self):
        lister = BASELINE / "names.py"
        current = self.succeed(sys.executable, "-B", lister, BUILD / "libyendor.so").splitlines()
        frozen = (BASELINE / "names.txt").read_text().splitlines()
        self.assertIn("rules vault.name.lie", frozen)
        self.assertEqual(sorted(set(frozen) - set(current)), [])
        kinds = re.compile(r"(monsters|items|roles) (?!yendor_)")
        clashing = [line for line in set(current) - set(frozen) if kinds.match(line)]
        self.assertEqual(clashing, [], "users may have these names: start them with yendor_")

    def test_the_soname_is_that_of_the_first_release(self):
        self.assertIn("[libyendor.so.1]", self.succeed("readelf", "-d", BUILD / "libyendor.so"))

    def test_no_new_field_lies_in_what_was_padding(self):
        """`size` could not tell whether a caller had set it."""
        frozen_fields = dict(STRUCT.findall(self.frozen))
        claims = []
        for name, fields in STRUCT.findall(self.current):
            old = frozen_fields.get(name, fields)
            if added := re.match(r"[^;,[]*?(\w+)[;,[]", fields.removeprefix(old)):
                claims.append(f"offsetof({name}, {added[1]}) >= sizeof(struct {{{old}}})")
        asserts = "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
        source = self.write("padding.c", f"#include <yendor/yendor.h>\n{asserts}")
        self.succeed("cc", "-fsyntax-only", "-I", ROOT / "include", source)

    def outline(self, name, header):
        """A library of empty functions has the real one's types, and needs no build with -g."""
        functions = PROTOTYPE.sub(r"\1 {}", header)
        source = self.write("outline.c", f"#include <stddef.h>\n#include <stdint.h>\n{functions}\n")
        self.succeed("cc", "-g", "-w", "-shared", "-fPIC", source, "-o", name)
        self.assertIn("yd_game_step", self.succeed("nm", "-Dj", name).split())
        return name

    @needs("abidiff")
    def test_no_type_or_signature_has_changed(self):
        frozen = self.outline("frozen.so", self.frozen)
        current = self.outline("current.so", without_growth(self.current, self.frozen))
        self.succeed("abidiff", "--no-added-syms", frozen, current)


class Schemas(GuardTest):
    def pairs(self):
        self.assertTrue(FROZEN_SCHEMAS)
        return [(frozen, ROOT / "schemas" / frozen.name) for frozen in FROZEN_SCHEMAS]

    def test_flatc_finds_that_they_conform(self):
        for frozen, current in self.pairs():
            self.succeed("flatc", "--conform", frozen, current)

    def test_roots_and_identifiers_are_the_same(self):
        for frozen, current in self.pairs():
            self.assertEqual(schema_identity(current), schema_identity(frozen))

    def test_types_only_gain_optional_members_at_the_end(self):
        """flatc misses renames, a lost last member, `required`, `absent` and a grown struct."""
        for frozen, current in self.pairs():
            types = schema_types(current)
            for name, (kind, members) in schema_types(frozen).items():
                with self.subTest(name):
                    self.assertIn(name, list(types))
                    kind_now, members_now = types[name]
                    self.assertEqual((kind_now, members_now[: len(members)]), (kind, members))
                    added = " ".join(members_now[len(members) :])
                    self.assertNotRegex(added, r"." if kind == "struct" else r"\(.*\brequired\b")


class Freezing(GuardTest):
    def test_it_replaces_the_baseline_with_the_tree(self):
        for name in ("scripts", "include", "schemas", "src", "tests", "examples", "compatibility"):
            shutil.copytree(ROOT / name, self.folder / name)
        baseline = self.folder / "compatibility"
        self.write("compatibility/symbols.txt", "")
        self.write("compatibility/names.txt", "")
        self.write("compatibility/schemas/stale.fbs", "")
        self.succeed("scripts/freeze", BUILD)
        self.assertIn("yd_game_step", (baseline / "symbols.txt").read_text().split())
        self.assertIn("verbs wait = 1\n", (baseline / "names.txt").read_text())
        self.succeed("diff", "include/yendor/yendor.h", baseline / "yendor.h")
        self.succeed("diff", "--exclude=*.json", "schemas", baseline / "schemas")
