"""One game at a time."""

import sys
from types import FrameType
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yendor._actions import BUTTONS
from yendor._errors import checked_seed
from yendor._game import Game
from yendor._observations import Arrays, array_maker
from yendor.envs._settings import MOST_STEPS, RENDER_MODES, Frame, Settings, refuse_options


class YendorEnv(gymnasium.Env[Arrays, Any]):
    """It can be copied and pickled at any step."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 10}

    def __init__(self, **settings: Any) -> None:
        settings.setdefault("max_episode_steps", _limit_of_make(sys._getframe(1)))
        self._settings = Settings.of(settings)
        self._batch = self._settings.make_batch()
        self.render_mode = self._settings.render_mode
        self.observation_space = self._settings.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(BUTTONS))
        self._seed: int | None = None
        self._pressed = bytearray()
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """A seed fixes the whole game, and those that follow it."""
        refuse_options(options)
        if seed is not None:
            seed = checked_seed(seed)
        super().reset(seed=seed)
        if seed is None and self._seed is None:
            seed = int(self.np_random.integers(2**64, dtype=np.uint64))
        observation, *_, seeds = self._batch.reset(None if seed is None else [seed])
        self._seed = int(seeds[0])
        self._pressed.clear()
        self._running = True
        return observation, {"end_status": 0, "is_ascended": False, "seed": seeds[0]}

    def step(self, action: SupportsIndex) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("no episode is running: call reset")
        seen, reward, terminated, truncated, end, ascended, rejected = self._batch.step_one(action)
        self._pressed.append(action)
        self._running = end == 0
        info = {"end_status": end, "is_ascended": ascended, "rejected": rejected}
        return seen, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that can do something now."""
        return self._batch.arrays(array_maker(["action_mask"]))["action_mask"]

    def game(self) -> Game:
        """A copy of the game as it stands, to search from or save."""
        return Game._of(self._batch.clone_game(0))

    def render(self) -> Frame | None:
        if self.render_mode is None:
            return None
        message = self._batch.arrays(array_maker(["message"]))["message"]
        return self._settings.draw(self.game(), message)

    def close(self) -> None:
        self._batch.close()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_batch"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """An episode is only its seed and its actions, so playing them again restores it."""
        vars(self).update(state)
        self._batch = self._settings.make_batch()
        if self._seed is not None:
            self._batch.reset([self._seed])
        for action in self._pressed:
            self._batch.step_one(action)


def _limit_of_make(caller: FrameType) -> int | None:
    """The step limit that `gymnasium.make` is about to apply, if that is the caller.

    It tells only its TimeLimit wrapper, which cannot set `end_status`. A wrapper of our own could,
    but `make_vec` refuses the native batch to an environment that registers one.
    """
    if caller.f_code is not getattr(gymnasium.make, "__code__", None):
        return None
    limit: int | None = caller.f_locals.get("max_episode_steps")
    if limit is None:
        limit = getattr(caller.f_locals.get("env_spec"), "max_episode_steps", None)
    return limit if limit is not None and limit <= MOST_STEPS else None
