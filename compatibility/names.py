"""Lists every name, and name's number, that a program or a file may hold and the header does not.

python3 compatibility/names.py LIBRARY
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from library import Library

ROOT = Path(__file__).resolve().parents[1]
# The order of these tables is free to change, and their entries have no number.
UNNUMBERED = {"rules", "rolls", "options", "messages", "items", "roles", "gods", "pieces"}
# The table of monsters has their numbers, and their titles are free to change.
TITLED_GLYPHS = {"monster", "pet"}
# These folders' enumerations are what files store and people type, by name.
NAMING_FOLDERS = ("base", "content", "state")


def table_names(library: Library) -> Iterator[str]:
    header = (ROOT / "include/yendor/yendor.h").read_text()
    for constant, number in re.findall(r"YD_TABLE_(\w+) = (\d+)", header):
        table = constant.lower()
        for row in library.rows(int(number)):
            if table in UNNUMBERED:
                yield f"{table} {row.name}"
            elif row.name and row.parent not in TITLED_GLYPHS:
                yield f"{table} {row.name} = {row.number}"


def enumerators() -> Iterator[str]:
    for folder in NAMING_FOLDERS:
        for header in (ROOT / "src" / folder).glob("*.h"):
            source = re.sub(r"//.*", "", header.read_text())
            for kind, members in re.findall(r"^YD_ENUM\((\w+),([^)]*)\)", source, re.MULTILINE):
                yield from (f"enum {kind} {member.strip()}" for member in members.split(","))


def keys_in(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from keys_in(part)


def content_keys() -> Iterator[str]:
    schemas = json.loads((ROOT / "schemas/definitions.schema.json").read_text())
    for table, schema in schemas["definitions"].items():
        yield from (f"key {table} {key}" for key in keys_in(schema))


def all_names(library: Path) -> list[str]:
    return sorted({*table_names(Library(library)), *enumerators(), *content_keys()})


if __name__ == "__main__":
    print(*all_names(Path(sys.argv[1])), sep="\n")
