"""Every language plays alike. scripts/test-bindings builds the programs that these run."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / "build/bindings"
RUNNERS = {
    "c": [BUILT / "c/vectors"],
    "python": [sys.executable, ROOT / "bindings/python/tests/vectors.py"],
    "node": ["node", ROOT / "bindings/node/test/vectors.mjs"],
    "rust": [BUILT / "rust/debug/examples/vectors"],
    "go": [BUILT / "go/vectors"],
}
EXAMPLES = {
    "c": [BUILT / "c/vault"],
    "node": ["node", ROOT / "bindings/node/examples/vault.mjs"],
    "rust": [BUILT / "rust/debug/examples/vault"],
    "go": [BUILT / "go/vault"],
}


def run(command, lines=()):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.check_output(command, input=text, encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Each language's folder of files, and what it printed."""
    text = Path(__file__).with_name("vectors.txt").read_text()
    vectors = [line for line in text.splitlines() if line and not line.startswith("#")]
    results = {}
    for language, command in RUNNERS.items():
        folder = tmp_path_factory.mktemp(language)
        lines = [line.format(folder=folder, root=ROOT) for line in vectors]
        results[language] = folder, run(command, lines)
    return results


def test_the_vectors_reach_each_family_and_each_kind_of_error(played):
    _, printed = played["c"]
    rules = {line.split("|")[1] for line in printed if line[0] not in "=!"}
    assert {"vault", "temple", "astral", "invoke", "bones"} <= {
        rule.split(".")[0] for rule in rules
    }
    assert sum(line.startswith("!") for line in printed) == 5


@pytest.mark.parametrize("language", sorted(RUNNERS.keys() - {"c"}))
def test_the_events_and_hashes_are_those_of_c(played, language):
    assert played[language][1] == played["c"][1]


@pytest.mark.parametrize("language", RUNNERS)
def test_files_from_every_language_open(played, language):
    def lines_for(folder):
        opened = [
            f"open {folder}/asked.save",
            "answer Nobody",
            f"open {folder}/walk.save",
            "walk 5",
        ]
        return [*opened, f"replay {folder}/walk.recording"]

    expected = run(RUNNERS["c"], lines_for(played["c"][0]))
    assert not any(line.startswith("!") for line in expected)
    everyone = [line for folder, _ in played.values() for line in lines_for(folder)]
    assert run(RUNNERS[language], everyone) == expected * len(played)


@pytest.mark.parametrize("language", EXAMPLES)
def test_the_example_sends_the_guard_away(language):
    printed = run([*EXAMPLES[language], ROOT / "examples/vault.toml"])
    assert "[vault.name.owner]" in printed[printed.index('Answering "Croesus":') + 1]
