"""A program written against version 1.0 of the Python package, which every 1.x must run.

Never edit it to make it pass. It uses every public name, and of the rules assumes only that a
vault's guard comes and asks something.
"""

import copy
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import yendor
from yendor import Action, Game, Recording, Scenario, Table
from yendor.envs import TASKS, YendorEnv, YendorVectorEnv

ROOM = """
title = "A room"
map = '@..g'
legend.g = { monster = "grue" }
hero = { gold = 9, items = ["sack"] }
script = "look"
"""
VAULT = """
depth = 12
map = '''
----
|.@|   #
|..|   #
----   #
'''
room = [{ kind = "vault", at = "@" }]
"""
CONTENT = {"monsters.toml": '[grue]\nsymbol = "g"\nlevel = 2\nspeed = 0\n'}
OPTIONS = {"vault_leave": "nethack"}
TABLES = """
RULES ROLLS OPTIONS MESSAGES MONSTERS ITEMS ROLES GLYPHS VERBS DIRECTIONS EVENT_KINDS STATS
GAME_STATUSES TOPICS ANSWER_FORMS ALIGNMENTS BRANCHES CONDITIONS HUNGERS BURDENS ITEM_CLASSES
ITEM_FLAGS ATTITUDES COLORS BUTTONS GODS PIECES
"""
SPACES = {
    "glyphs": ((21, 79), "int16", 0, 5976),
    "chars": ((21, 79), "uint8", 0, 255),
    "colors": ((21, 79), "uint8", 0, 15),
    "blstats": ((27,), "int64", -(2**31), 2**31 - 1),
    "message": ((256,), "uint8", 0, 255),
    "inv_glyphs": ((55,), "int16", 0, 5976),
    "inv_letters": ((55,), "uint8", 0, 255),
    "inv_oclasses": ((55,), "uint8", 0, 18),
    "held": ((2,), "uint8", 0, 105),
}
MASK_SPACE = {"action_mask": ((106,), "int8", 0, 1)}


def all_are(kind: type, *values: object) -> bool:
    return all(isinstance(value, kind) for value in values)


def raises(kind: type[Exception], call: Callable[[], object]) -> bool:
    try:
        call()
    except kind as error:
        return isinstance(error, yendor.Error)
    return False


def room() -> Game:
    return Game(scenario=Scenario(ROOM, content=CONTENT))


def check_tables() -> None:
    assert yendor.__version__.startswith("1.") and yendor.RULES_REVISION >= 1
    assert all(Table[name].names for name in TABLES.split())
    entry: yendor.Entry = Table.VERBS.entries[2]
    assert (entry.name, entry.number) == ("move", 2)
    assert all_are(str, entry.parent, entry.text, entry.detail) and all_are(int, entry.value)
    assert len(yendor.BUTTONS) == 106 and yendor.BUTTONS[38] == "gold"


def check_a_new_game(folder: Path) -> None:
    game = Game(
        seed=7,
        name="Ada",
        role="wizard",
        alignment="neutral",
        assisted=True,
        ruleset="guide",
        options=OPTIONS,
        content=CONTENT,
        bones=folder / "bones",
        record=False,
    )
    assert (game.seed, game.name, game.role) == (7, "Ada", "wizard")
    assert (game.status, game.over, game.cause_of_death) == ("playing", False, "")
    assert all_are(int, game.steps, game.turn, game.score, game.hash)
    game.use_bones(directory=folder / "bones")
    game.audit_steps(on=True)
    game.force(Table.ROLLS.names[0], "pass", "fail", 1)
    game.reseed(seed=8)
    game.audit()
    assert repr(game) and "@" in str(game)


def check_event(event: yendor.Event) -> None:
    assert event.kind in Table.EVENT_KINDS.names and event.rule in Table.RULES.names
    assert all_are(str, event.message, event.key, event.actor, event.target, event.item)
    assert all_are(str, event.word, event.item_letter, event.alignment)
    assert all_are(int, event.step, event.turn, event.amount, event.item_count)
    assert all_are(int, event.actor_id, event.target_id, event.item_id)
    assert all_are(bool, event.perceived)
    for x, y in filter(None, (event.origin, event.destination, *event.path)):
        assert 0 < x < 80 and 0 <= y < 21


def check_playing() -> None:
    game = room()
    action = Action(verb="put", object="$", target="a", count=4)
    assert (action.verb, action.object, action.target, action.count) == ("put", "$", "a", 4)
    assert {action} == {Action("put", "$", "a", 4)}
    assert Action("throw", "a", "e").buttons[1:] == (39, 2)
    assert Action("wait") in game.legal_actions()
    events = game.play_script() + game.play(lines="look") + game.step(action=Action("look"))
    game.step(Action("look", target=(1, 1)))
    events += game.press(button=0) + game.events(view="all")
    assert events and game.steps == 5
    for event in events:
        check_event(event)


def check_looking() -> None:
    game = room()
    seen: yendor.Observation = game.observe(view="hero")
    assert seen.glyphs.shape == seen.colors.shape == (21, 80) and all_are(str, seen.message)
    assert seen.symbols[seen.stats["y"], seen.stats["x"]] == ord("@")
    item: yendor.Item = seen.inventory[0]
    assert (item.object, item.count) == ("a", 1) and item.text and item.glyph
    assert item.item_class in Table.ITEM_CLASSES.names and item.flags <= {*Table.ITEM_FLAGS.names}
    around: yendor.Surroundings = game.surroundings(view="all")
    maps = around.terrain_layer, around.item_layer, around.monster_layer, around.in_sight
    assert {each.shape for each in maps} == {(21, 80)} and around.underfoot == ()
    monster: yendor.Monster = around.monsters[0]
    x, y = monster.at
    assert around.monster_layer[y, x] == monster.glyph and 0 < monster.hp <= monster.max_hp
    assert monster.id and all_are(str, monster.name) and monster.attitude in Table.ATTITUDES.names
    assert game.arrays().keys() == SPACES.keys()
    assert game.arrays(keys=["action_mask"])["action_mask"].shape == (106,)


def check_a_prompt(folder: Path) -> None:
    path = folder / "vault.toml"
    path.write_text(VAULT)
    game = Game(path)
    while game.prompt is None:
        game.step(Action("wait"))
    prompt: yendor.Prompt = game.prompt
    assert prompt.form == "text" and prompt.topic in Table.TOPICS.names and prompt.question
    assert game.copy().answer(text=prompt.suggestions[0]) == game.step(Action("answer", 1))


def check_scenarios(folder: Path) -> None:
    (folder / "content").mkdir()
    (folder / "content/monsters.toml").write_text(CONTENT["monsters.toml"])
    path = folder / "room.toml"
    path.write_text(ROOM)
    loaded = Scenario.load(path=path, ruleset="guide", options=OPTIONS, content=folder / "content")
    parsed = Scenario(text=ROOM, file_name="a", ruleset="guide", options=OPTIONS, content=CONTENT)
    assert loaded.title == pickle.loads(pickle.dumps(parsed)).title == "A room"
    assert Game(loaded, seed=3).hash == Game(parsed, seed=3).hash


def check_copies(folder: Path) -> None:
    game, other = Game(seed=1), Game()
    other.copy_from(source=game)
    game.save(path=folder / "save")
    copies = [other, game.copy(), copy.copy(game), copy.deepcopy(game)]
    copies += [Game.load(path=folder / "save"), Game.from_bytes(save=game.to_bytes())]
    assert {each.hash for each in (*copies, pickle.loads(pickle.dumps(game)))} == {game.hash}


def check_recordings(folder: Path) -> None:
    game = Game(seed=5, name="Ada", role="wizard")
    game.record(on=True)
    events = game.step(Action("look"))
    Recording.of(game=game).save(path=folder / "recording")
    recording = Recording(file=Recording.load(path=folder / "recording").to_bytes())
    assert (recording.first_step, recording.last_step, recording.cut_short) == (0, 1, False)
    assert (recording.seed, recording.name, recording.role) == (5, "Ada", "wizard")
    assert (recording.ruleset, recording.cause_of_death) == ("guide", "")
    assert recording.events(step=1, view="hero") == events
    assert recording.observe(step=1, view="hero").stats == game.observe().stats
    assert recording.game(step=1).hash == pickle.loads(pickle.dumps(recording)).game().hash
    found: yendor.Verification = recording.verify(standard=True, bones=[])
    assert found and found.verified and found.verdict == "verified"
    assert (found.step, found.hash, found.message) == (1, game.hash, "")
    step: yendor.Transition = next(recording.transitions(keys=["glyphs"]))
    assert (step.action, step.answer) == (Action("look"), "") and all_are(int, step.reward)
    assert step.observation.keys() == step.next_observation.keys() == {"glyphs"}


def check_errors() -> None:
    with Game() as game:
        assert raises(yendor.RejectedError, lambda: game.step(Action("move")))
        assert raises(yendor.BadInputError, lambda: Game.from_bytes(b"junk"))
        assert raises(yendor.CheckFailedError, lambda: game.play("expect hero.hp == 0"))
    game.close()
    assert raises(yendor.ClosedError, game.copy)
    assert issubclass(yendor.FaultError, yendor.Error)
    assert issubclass(yendor.BadInputError, ValueError)
    assert issubclass(yendor.ClosedError, ValueError)


def described(space: Any) -> dict[str, object]:
    return {
        key: (box.shape, box.dtype.name, box.low.min(), box.high.max())
        for key, box in space.items()
    }


def check_spaces() -> None:
    tasks = ("vault", "temple", "astral", "invocation", "bones")
    assert all(TASKS[task].goal and TASKS[task].step_limit for task in tasks)
    for task in ("", *tasks):
        env = gymnasium.make(f"Yendor{task.title()}-v0")
        assert env.action_space == gymnasium.spaces.Discrete(106)
        assert described(env.observation_space) == (SPACES | MASK_SPACE if task else SPACES)


def check_an_environment() -> None:
    env = YendorEnv(
        max_episode_steps=1,
        observation_keys=["blstats"],
        render_mode="ansi",
        role="wizard",
        alignment="neutral",
        ruleset="guide",
        options=OPTIONS,
        content=CONTENT,
    )
    observation, info = env.reset(seed=3, options=None)
    assert observation.keys() == {"blstats"} and info["seed"] == env.game().seed == 3
    assert env.action_masks().shape == (106,) and "@" in str(env.render())
    _, reward, terminated, truncated, info = pickle.loads(pickle.dumps(env)).step(action=12)
    assert (reward, terminated, truncated) == (0, False, True)
    assert (info["end_status"], info["is_ascended"], info["rejected"]) == (-1, False, True)
    env.close()
    assert YendorEnv(task="temple").reset(seed=1)[1]["end_status"] == 0


def check_a_vector_environment() -> None:
    assert isinstance(gymnasium.make_vec("Yendor-v0", num_envs=2), YendorVectorEnv)
    goal = Scenario("goal = 'hero.gold > 99999'")
    envs = YendorVectorEnv(
        num_envs=2, threads=2, scenario=goal, starts=[Game()], render_mode="rgb_array"
    )
    assert envs.reset(seed=[4, 9], options=None)[1]["seed"].tolist() == [4, 9]
    observations, rewards, terminated, truncated, infos = envs.step(actions=[0, 0])
    assert envs.observation_space.contains(observations)
    assert rewards.shape == terminated.shape == truncated.shape == (2,)
    assert {"end_status", "is_ascended", "rejected", "seed"} <= infos.keys()
    assert envs.action_masks().shape == (2, 106) and envs.game(index=1).role
    assert np.array(envs.render()).shape == (2, 253, 560, 3)
    envs.close()


def check_commands(folder: Path) -> None:
    def run(*arguments: str) -> str:
        command = [sys.executable, "-m", *arguments]
        return subprocess.check_output(command, cwd=folder, text=True, stderr=subprocess.STDOUT)

    assert yendor.__version__ in run("yendor", "--version")
    Recording.of(Game(record=True)).save(folder / "one")
    run("yendor.sweep", "verify", "one", "--workers", "0", "--out", "table.csv")
    heading = (folder / "table.csv").read_text().splitlines()[0]
    assert {"file", "verdict", "passed"} <= {*heading.split(",")}
    usage = run("yendor.sweep", "--help")
    words = ("bot", "fuzz", "survey", "--seeds", "--piece", "--scheduler")
    assert all(word in usage for word in words)


def main(folder: Path) -> None:
    check_tables()
    check_a_new_game(folder)
    check_playing()
    check_looking()
    check_a_prompt(folder)
    check_scenarios(folder)
    check_copies(folder)
    check_recordings(folder)
    check_errors()
    check_spaces()
    check_an_environment()
    check_a_vector_environment()
    check_commands(folder)


with tempfile.TemporaryDirectory() as temporary:
    main(Path(temporary))
