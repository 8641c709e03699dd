import contextlib
import copy
import pickle
import threading
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import yendor
from gymnasium.utils.env_checker import check_env
from yendor.envs import TASKS

VAULT = Path(__file__).resolve().parents[3] / "examples/vault.toml"
NAMES = ["Yendor-v0", *(f"Yendor{task.title()}-v0" for task in TASKS)]


@pytest.mark.parametrize(
    ("name", "settings"), [*((name, {}) for name in NAMES), ("Yendor-v0", {"scenario": VAULT})]
)
def test_check_env_passes_with_no_warning(name, settings):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(name, **settings).unwrapped)


def test_a_seed_fixes_the_whole_game_and_the_moves_are_nles():
    env = gymnasium.make("Yendor-v0")
    env.reset(seed=1)
    game = yendor.Game(seed=1)
    for action, way in enumerate(["n", "e", "s", "w", "ne", "se", "sw", "nw"], start=1):
        observation, *_ = env.step(action)
        game.step(yendor.Action("move", target=way))
        np.testing.assert_equal(observation, game.arrays())
    assert env.unwrapped.game().hash == game.hash


def test_the_observation_has_nles_shapes():
    observation, info = gymnasium.make("Yendor-v0").reset(seed=1)
    assert {key: (array.shape, array.dtype.name) for key, array in observation.items()} == {
        "glyphs": ((21, 79), "int16"),
        "chars": ((21, 79), "uint8"),
        "colors": ((21, 79), "uint8"),
        "blstats": ((27,), "int64"),
        "message": ((256,), "uint8"),
        "inv_glyphs": ((55,), "int16"),
        "inv_letters": ((55,), "uint8"),
        "inv_oclasses": ((55,), "uint8"),
        "held": ((2,), "uint8"),
    }
    seen = yendor.Game(seed=1).observe()
    for key, cells in {"glyphs": seen.glyphs, "chars": seen.symbols, "colors": seen.colors}.items():
        np.testing.assert_equal(observation[key], cells[:, 1:])
    assert (info["end_status"], info["is_ascended"]) == (0, False)


def test_arrays_last_and_the_final_one_is_real():
    env = gymnasium.make("Yendor-v0", scenario=yendor.Scenario("map = '@L'\nhero.role = 'elf'"))
    first, _ = env.reset(seed=1)
    kept = copy.deepcopy(first)
    last, _, terminated, truncated, info = env.step(2)
    np.testing.assert_equal(first, kept)
    assert (terminated, truncated, info["end_status"]) == (True, False, 1)
    assert last["blstats"][0] == first["blstats"][0] + 1
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("limit", [3, 5003])
def test_the_step_limit_can_be_set(limit):
    env = gymnasium.make("Yendor-v0", max_episode_steps=limit, observation_keys=["held"])
    env.reset(seed=1)
    look = yendor.BUTTONS.index("look")
    steps = (env.step(look) for _ in range(limit))
    ends = [(truncated, info["end_status"]) for *_, truncated, info in steps]
    assert ends == [(False, 0)] * (limit - 1) + [(True, -1)]


@pytest.mark.parametrize(("settings", "end"), [({}, -1), ({"max_episode_steps": -1}, 0)])
def test_a_tasks_own_step_limit_holds_unless_it_is_lifted(settings, end):
    env = gymnasium.make("YendorTemple-v0", **settings)
    env.reset(seed=1)
    ends = [env.step(yendor.BUTTONS.index("look"))[4]["end_status"] for _ in range(100)]
    assert ends == [0] * 99 + [end]


def test_a_copy_outlives_changes_to_what_it_was_made_from(tmp_path):
    start, path = yendor.Game(seed=5), tmp_path / "mine.toml"
    path.write_text("map = '@.'")
    start.save(tmp_path / "start")
    envs = [
        gymnasium.make("Yendor-v0", **settings).unwrapped
        for settings in ({"scenario": path}, {"starts": [start]}, {"starts": [tmp_path / "start"]})
    ]
    for env in envs:
        env.reset(seed=1)
    path.unlink()
    start.play("wait")
    hashes = [env.game().hash for env in envs]
    assert [copy.deepcopy(env).game().hash for env in envs] == hashes
    assert hashes[1] == hashes[2]
    with pytest.raises(yendor.BadInputError, match="empty"):
        gymnasium.make("Yendor-v0", starts=[])


@pytest.mark.parametrize("name", ["Yendor-v0", "YendorBones-v0"])
def test_a_pickled_environment_goes_on_alike(name):
    env = gymnasium.make(name)
    env.reset(seed=2)
    for action in (0, 0, yendor.BUTTONS.index("drop")):
        env.step(action)
    other = pickle.loads(pickle.dumps(env))
    action = yendor.BUTTONS.index("'a'")
    np.testing.assert_equal(other.step(action), env.step(action))
    np.testing.assert_equal(other.reset(), env.reset())


@pytest.mark.parametrize("name", ["Yendor-v0", "YendorTemple-v0"])
def test_the_native_batch_is_what_gymnasiums_own_would_be(name):
    native = gymnasium.make_vec(name, 5, threads=2, max_episode_steps=40)
    plain = gymnasium.make_vec(name, 5, "sync", max_episode_steps=40)
    assert isinstance(native, yendor.envs.YendorVectorEnv)
    np.testing.assert_equal(native.reset(seed=7)[0], plain.reset(seed=7)[0])
    dice = np.random.default_rng(1)
    for _ in range(130):
        actions = (dice.random((5, len(yendor.BUTTONS))) * native.action_masks()).argmax(axis=1)
        np.testing.assert_equal(native.step(actions)[:4], plain.step(actions)[:4])


def test_an_action_in_the_mask_is_never_rejected():
    envs = gymnasium.make_vec(
        "Yendor-v0", 32, scenario=VAULT.parents[1] / "fuzz/starts/prompts.toml"
    )
    envs.reset(seed=1)
    dice = np.random.default_rng(1)
    for _ in range(300):
        actions = (dice.random((32, len(yendor.BUTTONS))) * envs.action_masks()).argmax(axis=1)
        assert not envs.step(actions)[4]["rejected"].any()


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_task_has_varied_starts(name):
    observation, _ = gymnasium.make_vec(name, 64).reset(seed=0)
    pairs = zip(observation["glyphs"], observation["blstats"], strict=True)
    assert len({glyphs.tobytes() + stats.tobytes() for glyphs, stats in pairs}) > 30


def test_the_guard_can_be_answered_and_obeyed_by_buttons():
    text = VAULT.read_text().replace("depth", "goal = 'fired(vault.escort.ends) > 0'\ndepth")
    env = gymnasium.make("Yendor-v0", scenario=yendor.Scenario(text))
    env.reset(seed=0)
    names = iter(["wait"] * 30 + ["3", "drop", "gold", "wait"] + ["e"] * 5)
    terminated = False
    while not terminated:
        _, reward, terminated, _, info = env.step(yendor.BUTTONS.index(next(names)))
    assert (reward, info["end_status"]) == (1, 2)


def test_rendering():
    text, pixels = (gymnasium.make("Yendor-v0", render_mode=mode) for mode in ("ansi", "rgb_array"))
    x, y = text.reset(seed=1)[0]["blstats"][:2]
    pixels.reset(seed=1)
    text.step(yendor.BUTTONS.index("eat"))
    assert "Which item?" in text.render().splitlines()[0]
    assert "@" in text.render().splitlines()[y + 1]
    assert (pixels.render()[(y + 1) * 11 :][:11, (x + 1) * 7 :][:, :7] == 255).any()


@pytest.mark.parametrize("action", [-1, 106, 2**70, 1.0, "1", None, [1, 2]])
def test_a_bad_action_is_refused(action):
    env = gymnasium.make("Yendor-v0").unwrapped
    env.reset(seed=1)
    with pytest.raises((TypeError, ValueError)):
        env.step(action)
    assert env.game().hash == yendor.Game(seed=1).hash


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], [0, 106], [0, -1], None, "ab"])
def test_a_bad_batch_of_actions_is_refused(actions):
    envs = gymnasium.make_vec("Yendor-v0", 2)
    envs.reset(seed=1)
    with pytest.raises((TypeError, ValueError)):
        envs.step(actions)
    assert envs.game(0).hash == yendor.Game(seed=1).hash


def test_threads_that_fight_over_a_batch_are_refused():
    envs = gymnasium.make_vec("Yendor-v0", 200, threads=2)
    envs.reset(seed=1)
    started = threading.Event()

    def play():
        with contextlib.suppress(yendor.ClosedError):
            while True:
                with contextlib.suppress(yendor.RejectedError):
                    envs.step(np.ones(200, int))
                    started.set()

    threads = [threading.Thread(target=play) for _ in range(2)]
    for thread in threads:
        thread.start()
    started.wait()
    envs.close()
    for thread in threads:
        thread.join()
    with pytest.raises(yendor.ClosedError):
        envs.action_masks()


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_vector_environment_says_what_to_copy_instead(clone):
    with pytest.raises(TypeError, match='vectorization_mode="sync"'):
        clone(gymnasium.make_vec("Yendor-v0", num_envs=2))


def test_a_synchronous_vector_environment_can_be_copied():
    envs = gymnasium.make_vec("Yendor-v0", num_envs=2, vectorization_mode="sync")
    envs.reset(seed=1)
    other = copy.deepcopy(envs)
    np.testing.assert_equal(other.step([1, 2]), envs.step([1, 2]))
