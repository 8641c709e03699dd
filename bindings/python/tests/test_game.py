import copy
import json
import os
import pickle
import pkgutil
import re
import resource
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
import yendor
from yendor import Action, Game, Recording, Scenario

ROOT = Path(__file__).resolve().parents[3]
VAULT = ROOT / "examples/vault.toml"
GRAVE = """
depth = 6
map = '|<@>|'
force = { "bones.odds" = "pass", "bones.load" = "pass" }
hero = { name = "Sigrun", strangled = 1 }
"""


def rules(events):
    return [event.rule for event in events]


@pytest.fixture
def asked():
    game = Game(VAULT)
    game.play("wait 30")
    return game


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_at_a_prompt_goes_its_own_way(asked, clone):
    other = clone(asked)
    assert (other.hash, other.prompt) == (asked.hash, asked.prompt)
    assert "vault.name.owner" in rules(other.answer("Croesus"))
    assert asked.prompt.topic == "guard_name"
    other.play("expect hero.x == 2")


def test_held_buttons_are_pickled():
    game = Game(VAULT)
    assert game.press(yendor.BUTTONS.index("drop")) == []
    game = pickle.loads(pickle.dumps(game))
    game.press(yendor.BUTTONS.index("gold"))
    assert game.observe().stats["gold"] == 0
    assert game.surroundings().underfoot[0].count == 250


def test_the_heros_view_has_no_secret(asked):
    assert "vault.name.lie" not in rules(asked.answer("Nobody"))
    assert "vault.name.lie" in rules(asked.events("all"))
    assert (asked.observe().stats["record"], asked.observe("all").stats["record"]) == (0, 9)
    [guard] = asked.surroundings().monsters
    assert (guard.name, guard.attitude, guard.hp) == ("guard", "peaceful", 0)


def test_actions_survive_the_trip_through_numbers():
    game = Game(ROOT / "fuzz/starts/magic.toml")
    others = [Action("look", target=(3, 4)), Action("take", 0, 2), Action("put", "$", 1, 5)]
    for action in game.legal_actions() + others:
        assert Action._from_numbers(*action._to_numbers()) == action
    assert [yendor.BUTTONS[each] for each in Action("throw", "b", "ne").buttons] == [
        "throw",
        "'b'",
        "ne",
    ]


def test_a_recording_is_a_stream_of_what_was_seen_and_done(tmp_path):
    game = Game(seed=4, record=True)
    seen = [game.arrays(["glyphs", "chars", "colors", "blstats", "inv_glyphs"])]
    actions = [Action("move", target=way) for way in "nnesswwn"]
    for action in actions:
        game.step(action)
        seen.append(game.arrays(seen[0]))
    Recording.of(game).save(tmp_path / "walk")
    recording = Recording.load(tmp_path / "walk")
    assert recording.verify(standard=True).hash == recording.game().hash == game.hash
    stream = list(recording.transitions(seen[0]))
    assert [step.action for step in stream] == actions
    np.testing.assert_equal([step.observation for step in stream], seen[:-1])
    np.testing.assert_equal(stream[-1].next_observation, seen[-1])


def test_a_game_with_bones_is_standard_and_its_stream_skips_the_wait_for_them(tmp_path):
    assert Recording.of(Game(record=True, bones=tmp_path)).verify(standard=True)
    above = Scenario(GRAVE.replace("6", "5").replace("<@>", "@>").replace("strangled", "gold"))
    game = Game(above, record=True, bones=tmp_path)
    game.play("move e\ndown")
    assert game.steps == 4  # Two are answers for bones.
    move, down = Recording.of(game).transitions()
    assert (move.action.verb, down.action.verb) == ("move", "down")
    for key in ("glyphs", "blstats"):
        np.testing.assert_equal(down.next_observation[key], game.arrays()[key])


def test_rules_add_to_those_that_a_scenario_was_given():
    options = {"bones_pile": "guide"}
    scenario = Scenario("map = '@'", ruleset="nethack", options=options)
    options.clear()
    both = {"bones_pile": "guide", "vault_leave": "guide"}
    expected = Game(Scenario("map = '@'", ruleset="nethack", options=both))
    assert Game(scenario, options={"vault_leave": "guide"}).to_bytes() == expected.to_bytes()


def test_numpys_numbers_are_numbers(asked):
    assert Action("answer", np.int64(1))._to_numbers() == Action("answer", 1)._to_numbers()
    asked.force("bones.odds", np.int64(1))
    asked.record(np.True_)


def test_an_interrupted_script_is_not_played_on(monkeypatch):
    game = Game(Scenario("map = '@'"))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(game, "events", Mock(side_effect=KeyboardInterrupt))
        game.play("wait 100")
    game.play("wait")
    assert game.steps == 2


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        Game().save(pipe)
        assert reader.read() == Game().to_bytes()


def test_a_failed_verification_is_a_verdict():
    game = Game(record=True)
    game.reseed(1)
    game.play("wait")
    verdict = Recording.of(game).verify(standard=True)
    assert not verdict
    assert verdict.verdict == "not_standard"


def test_bones_are_left_and_found_once(tmp_path):
    Game(Scenario(GRAVE), bones=tmp_path).play("wait")
    [record] = tmp_path.iterdir()
    assert record.suffix == ".bones"
    Game(Scenario(GRAVE), bones=tmp_path).play("expect count(ghost) == 1")
    Game(Scenario(GRAVE), bones=tmp_path).play("expect count(ghost) == 0")

    record.write_bytes(b"junk")
    with pytest.warns(UserWarning, match="set aside"):
        Game(Scenario(GRAVE), bones=tmp_path).play("expect count(ghost) == 0")
    assert [path.name for path in tmp_path.iterdir()] == [f"{record.name}.damaged"]


def test_a_copy_of_a_game_with_bones_has_its_hash_but_not_its_directory(tmp_path):
    game = Game(Scenario(GRAVE), bones=tmp_path)
    for other in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert other.hash == game.hash
        other.play("wait")
        assert other.over
    assert list(tmp_path.iterdir()) == []


def test_the_notebook_picture_keeps_text_as_text():
    game = Game(Scenario("map = '@j'\nplace = { at = 'j', monster = 'jackal', name = '<b>Rex' }"))
    game.play("wait")
    assert "<b>Rex" in str(game)
    assert "&lt;b&gt;Rex" in game._repr_html_()


@pytest.mark.parametrize(
    ("misuse", "error", "words"),
    [
        (lambda game: game.step(Action("mvoe")), ValueError, "did you mean 'move'"),
        (lambda game: game.step(Action("move")), yendor.RejectedError, "needs a target"),
        (lambda game: game.step(Action("move", "e")), yendor.RejectedError, "no object"),
        (lambda game: game.step(Action("drop", "a", count=2**40)), ValueError, "count"),
        (lambda game: game.step(3), TypeError, "press"),
        (lambda game: game.press(2**70), ValueError, "no button"),
        (lambda game: game.press(1.0), TypeError, "integer"),
        (lambda game: game.answer(None), TypeError, "an answer must be str"),
        (lambda game: game.step(Action("move", "ne")), ValueError, "target='ne'"),
        (lambda game: game.step(Action("answer", "y")), ValueError, "takes words"),
        (lambda game: game.save("/no/such/folder"), FileNotFoundError, "'/no/such/folder'"),
        (lambda _: Game(1), TypeError, "seed"),
        (lambda _: Game(options="vault_leave=guide"), TypeError, "mapping"),
        (lambda _: Recording("game.recording"), TypeError, "load"),
        (lambda game: game.play("wiat"), ValueError, "wait"),
        (lambda game: game.observe("god"), ValueError, "view"),
        (lambda game: game.arrays(["glyph"]), ValueError, "glyphs"),
        (lambda game: game.force("bones.odds", "maybe"), ValueError, "pass"),
        (lambda game: Recording.of(game), yendor.RejectedError, "record"),
        (lambda _: Game(seed=-1), ValueError, "seed"),
        (lambda _: Game(VAULT, role="wizard"), ValueError, "own hero"),
        (lambda _: Game.load(VAULT), ValueError, "vault.toml: "),
        (lambda _: Scenario("\ndepht = 3", file_name="my.toml"), ValueError, "my.toml:2:"),
    ],
)
def test_misuse_raises_and_changes_nothing(misuse, error, words):
    game = Game(seed=1)
    with pytest.raises(error, match=words):
        misuse(game)
    assert game.hash == Game(seed=1).hash


def test_a_closed_game_refuses_everything():
    with Game() as game:
        clone = game.copy()
    game.close()
    for use in (game.copy, game.events, game.arrays, lambda: clone.copy_from(game)):
        with pytest.raises(yendor.ClosedError):
            use()


def test_threads_take_turns_at_one_game():
    game = Game(Scenario("map = '@'"))

    def play(_):
        game.observe()
        return game.step(Action("look"))[0].step

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(play, range(800))) == list(range(800))
    finally:
        sys.setswitchinterval(interval)


def test_games_that_are_dropped_are_freed():
    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()

    before = resident()
    for seed in range(int(os.environ.get("YENDOR_GAMES", 20_000)) // 2):
        Game(seed=seed).copy().arrays()
    assert resident() - before < 2**20


def test_the_package_carries_the_command():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert version == yendor.__version__
    assert version in subprocess.check_output(
        [sys.executable, "-m", "yendor", "--version"], text=True
    )


def test_the_tables_are_numbered_as_in_the_header():
    header = (ROOT / "include/yendor/yendor.h").read_text()
    numbers = {name: int(number) for name, number in re.findall(r"YD_TABLE_(\w+) = (\d+)", header)}
    del numbers["EVENT_FIELDS"]
    assert {table.name: table.value for table in yendor.Table} == numbers


def test_a_save_keeps_its_content():
    text = "map = '@g'\nlegend.g = { monster = 'grue' }"
    game = Game(Scenario(text, content=ROOT / "bindings/tests/content"))
    Game.from_bytes(game.to_bytes()).play("expect count(grue) == 1")
    pickle.loads(pickle.dumps(game)).play("expect count(grue) == 1")
    with pytest.raises(yendor.BadInputError, match="monsters.toml:1: "):
        Game(content={"monsters.toml": "[x]"})


def test_no_module_is_public_by_accident():
    modules = [module.name for module in pkgutil.walk_packages(yendor.__path__, "yendor.")]
    assert [name for name in modules if "._" not in name] == ["yendor.envs", "yendor.sweep"]


def test_a_pickle_names_no_private_module(asked):
    kept = asked, asked.prompt, asked.events(), asked.observe(), Action("wait"), yendor.Table.GODS
    assert b"yendor._" not in pickle.dumps(kept)


def test_what_may_gain_fields_cannot_be_unpacked():
    classes = [each for each in vars(yendor).values() if isinstance(each, type)]
    assert yendor.Event in classes
    assert [each for each in classes if issubclass(each, tuple)] == []


def test_every_package_has_one_version():
    node = json.loads((ROOT / "bindings/node/package.json").read_text())
    manifests = (ROOT / "bindings/rust" / name for name in ("Cargo.toml", "yendor-sys/Cargo.toml"))
    crates = [tomllib.loads(path.read_text())["package"] for path in manifests]
    assert {package["version"] for package in (node, *crates)} == {yendor.__version__}
