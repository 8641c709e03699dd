"""Many games at once, stepped by the engine's own threads without the GIL."""

from collections.abc import Sequence
from typing import Any, NoReturn

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from yendor._actions import BUTTONS
from yendor._errors import BadInputError, checked_seed, in_range
from yendor._game import Game
from yendor._observations import Arrays, array_maker
from yendor.envs._settings import RENDER_MODES, Frame, Settings, refuse_options

_INFO_KEYS = ("end_status", "is_ascended", "rejected", "seed")
_INFO_MASKS = tuple(f"_{key}" for key in _INFO_KEYS)


class YendorVectorEnv(VectorEnv[Arrays, Any, NDArray[Any]]):
    """A game that has ended ignores its next action, and starts its next episode instead."""

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": 10,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(self, num_envs: int = 1, *, threads: int = 1, **settings: Any) -> None:
        self.num_envs = in_range("num_envs", num_envs, 1, 1_000_000)
        self._settings = Settings.of(settings)
        self._batch = self._settings.make_batch(self.num_envs, threads)
        self.render_mode = self._settings.render_mode
        self.single_observation_space = self._settings.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(len(BUTTONS))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._seeded = False

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Game N takes `seed + N`, or its own seed from a list."""
        refuse_options(options)
        seeds: list[int] | None = None
        if isinstance(seed, Sequence | np.ndarray):
            seeds = [checked_seed(each) for each in seed]
        elif seed is not None:
            first = checked_seed(seed)
            super().reset(seed=first)
            seeds = [(first + index) % 2**64 for index in range(self.num_envs)]
        elif not self._seeded:
            seeds = self.np_random.integers(2**64, size=self.num_envs, dtype=np.uint64).tolist()
        observation, _, _, _, *facts = self._batch.reset(seeds)
        self._seeded = True
        return observation, self._info(facts)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        if not self._seeded:
            raise gymnasium.error.ResetNeeded("no episode is running: call reset")
        buttons = np.asarray(actions)
        if buttons.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {buttons.dtype}")
        if buttons.shape != (self.num_envs,):
            raise BadInputError(f"actions must have shape ({self.num_envs},), not {buttons.shape}")
        packed = buttons.astype(np.int64, copy=False).tobytes()
        observation, rewards, terminated, truncated, *facts = self._batch.step(packed)
        return observation, rewards, terminated, truncated, self._info(facts)

    def _info(self, facts: list[NDArray[Any]]) -> dict[str, Any]:
        # Gymnasium pairs each entry with a mask of the games that have it.
        info = {name: self._every_game.copy() for name in _INFO_MASKS}
        info.update(zip(_INFO_KEYS, facts, strict=True))
        return info

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each action that can do something now."""
        return self._batch.arrays(array_maker(["action_mask"], self.num_envs))["action_mask"]

    def game(self, index: int) -> Game:
        """A copy of one game as it stands."""
        return Game._of(self._batch.clone_game(in_range("index", index, 0, self.num_envs - 1)))

    def render(self) -> tuple[Frame, ...] | None:
        if self.render_mode is None:
            return None
        messages = self._batch.arrays(array_maker(["message"], self.num_envs))["message"]
        return tuple(self._settings.draw(self.game(row), text) for row, text in enumerate(messages))

    def __getstate__(self) -> NoReturn:
        # A single environment replays its episode, but logging actions would slow every batch.
        raise TypeError(
            "a Yendor vector environment cannot be copied or pickled: make it in the process that "
            'steps it, keep `game(index)` instead, or deepcopy one with vectorization_mode="sync"'
        )

    def close_extras(self, **_options: Any) -> None:
        self._batch.close()
