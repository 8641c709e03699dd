"""What a single and a vector environment have in common."""

import functools
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yendor import _drawing, _files, _native
from yendor._actions import BUTTONS
from yendor._content import Content, read_content
from yendor._errors import BadInputError, checked_text, in_range, unknown_name
from yendor._game import Game
from yendor._observations import DEFAULT_KEYS, TASK_KEYS, array_maker, checked_keys
from yendor._scenarios import Options, Scenario, as_scenario, checked_options, rules_for
from yendor.envs._tasks import TASKS

MOST_STEPS = 2**32 - 1
RENDER_MODES = ["ansi", "rgb_array"]
Frame = str | NDArray[np.uint8]

_NO_LIMIT = -1  # As gymnasium.make has it.
_BOUNDS = {
    "glyphs": (0, 5976),
    "inv_glyphs": (0, 5976),
    "colors": (0, 15),
    "blstats": (-(2**31), 2**31 - 1),
    "inv_oclasses": (0, 18),
    "held": (0, len(BUTTONS) - 1),
    "action_mask": (0, 1),
}


@dataclass(frozen=True)
class Settings:
    """The keyword arguments of every environment; docs/learning.md describes them."""

    task: str | None = None
    scenario: Scenario | None = None
    starts: Sequence[Game] = ()
    observation_keys: Sequence[str] | None = None
    max_episode_steps: int | None = None
    role: str = ""
    alignment: str = ""
    ruleset: str | None = None
    options: Options | None = None
    content: Content | None = None
    render_mode: str | None = None

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        """It takes copies, since an environment that is unpickled is built from them again."""
        names = [field.name for field in fields(cls)]
        for name in given.keys() - names:
            raise unknown_name("argument", name, names)
        kept = {name: value for name, value in given.items() if value is not None}
        kept["options"] = checked_options(given.get("options"))
        kept["content"] = read_content(given.get("content"))
        if "scenario" in kept:
            kept["scenario"] = as_scenario(
                kept["scenario"], kept.get("ruleset"), kept["options"], kept["content"]
            )
        if "starts" in kept:
            kept["starts"] = _copies_of(kept["starts"])
        if "observation_keys" in kept:
            kept["observation_keys"] = checked_keys(kept["observation_keys"])
        if kept.get("max_episode_steps") == _NO_LIMIT:
            del kept["max_episode_steps"]
        return cls(**kept)

    def __post_init__(self) -> None:
        if self.task is not None and self.task not in TASKS:
            raise unknown_name("task", self.task, TASKS)
        if self.render_mode is not None and self.render_mode not in RENDER_MODES:
            raise unknown_name("render mode", self.render_mode, RENDER_MODES)
        if self.task and (self.scenario or self.starts):
            raise BadInputError("a task has its own starts; use Yendor-v0 for yours")
        if (self.role or self.alignment) and (self.task or self.scenario or self.starts):
            raise BadInputError("a task, scenario or start describes its own hero")
        if (self.ruleset or self.options or self.content) and self.starts:
            raise BadInputError("a start keeps its own rules")
        if self.max_episode_steps is not None:
            in_range("max_episode_steps", self.max_episode_steps, 1, MOST_STEPS)

    @property
    def keys(self) -> Sequence[str]:
        if self.observation_keys is not None:
            return self.observation_keys
        return TASK_KEYS if self.task else DEFAULT_KEYS

    def make_batch(self, games: int | None = None, threads: int = 1) -> _native.Batch:
        scenario, starts = self.scenario, self.starts
        if self.task is not None:
            scenario, starts = TASKS[self.task]._prepare(self.ruleset, self.options, self.content)
        return _native.Batch(
            rules_for(self.ruleset, self.options, self.content),
            array_maker(self.keys, games),
            in_range("threads", threads, 1, 1024),
            self.max_episode_steps or 0,
            scenario._native if scenario else None,
            [start._native for start in starts],
            checked_text("role", self.role),
            checked_text("alignment", self.alignment),
        )

    def observation_space(self) -> spaces.Space[Any]:
        boxes: dict[str, spaces.Space[Any]] = {}
        for key, sample in _any_game().arrays(self.keys).items():
            low, high = _BOUNDS.get(key, (0, 255))
            boxes[key] = spaces.Box(low, high, sample.shape, sample.dtype.type)
        return spaces.Dict(boxes)

    def draw(self, game: Game, message: NDArray[np.uint8]) -> Frame:
        seen = game.observe()
        # A clone has no events, and so no message of its own.
        seen = replace(seen, message=message.tobytes().rstrip(b"\0").decode())
        return _drawing.as_ansi(seen) if self.render_mode == "ansi" else _drawing.as_pixels(seen)


def _copies_of(starts: Iterable[Game | _files.PathName]) -> list[Game]:
    if isinstance(starts, Game | str | os.PathLike):
        raise TypeError("starts must be a list of games, or of the paths of saves")
    games = [start.copy() if isinstance(start, Game) else Game.load(start) for start in starts]
    if not games:
        raise BadInputError("starts is empty")
    return games


@functools.cache
def _any_game() -> Game:
    return Game()


def refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise BadInputError(f"reset takes no options, and was given {', '.join(options)}")
