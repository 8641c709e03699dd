"""The JSON Schemas accept every file that the project ships, and catch mistakes."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from referencing import Registry, Resource

ROOT = Path(__file__).resolve().parents[3]
FILES = {
    "scenario": ["examples/**/*.toml", "proofs/*.toml", "fuzz/starts/*.toml", "tests/**/*.toml"],
    "piece": ["content/pieces/*/*.toml"],
    "keyed": ["content/hideout/*.toml"],
    "level": ["content/levels/*.toml"],
} | {name: [f"content/{name}.toml"] for name in ("monsters", "items", "roles", "gods")}


def read_schema(name):
    return json.loads((ROOT / f"schemas/{name}.schema.json").read_text())


def errors_in(kind, text):
    shared = Resource.from_contents(read_schema("definitions"))
    registry = Registry().with_resource("definitions.schema.json", shared)
    validator = Draft7Validator(read_schema(kind), registry=registry)
    return [error.message[-200:] for error in validator.iter_errors(tomllib.loads(text))]


def test_they_are_up_to_date():
    subprocess.run([ROOT / "scripts/write-schemas", "--check"], check=True)
    Draft7Validator.check_schema(read_schema("definitions"))


@pytest.mark.parametrize("kind", FILES)
def test_shipped_files_are_valid(kind):
    paths = [path for pattern in FILES[kind] for path in ROOT.glob(pattern)]
    assert paths
    assert {
        path.name: found for path in paths if (found := errors_in(kind, path.read_text()))
    } == {}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("scenario", "hero.levle = 3"),
        ("piece", "map = '.'"),
        ("piece", "id = 'x'\ntrigger = [{ on = { act = 'dance' }, do = [] }]"),
        ("monsters", "[grue]\nsymbol = 'g'\nlevel = 'high'\nspeed = 1"),
    ],
)
def test_mistakes_are_caught(kind, text):
    assert errors_in(kind, text)
