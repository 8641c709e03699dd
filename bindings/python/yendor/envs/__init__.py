"""Gymnasium environments: the whole game, a task for each rule family, and any scenario."""

import gymnasium

from yendor.envs._single import YendorEnv
from yendor.envs._tasks import TASKS
from yendor.envs._vector import YendorVectorEnv

__all__ = ["TASKS", "YendorEnv", "YendorVectorEnv"]


def _register_all() -> None:
    _register("Yendor-v0", 5000)
    for name, task in TASKS.items():
        _register(f"Yendor{name.title()}-v0", task.step_limit, task=name)


def _register(name: str, step_limit: int, **settings: str) -> None:
    gymnasium.register(
        name,
        entry_point="yendor.envs:YendorEnv",
        vector_entry_point="yendor.envs:YendorVectorEnv",
        max_episode_steps=step_limit,
        # The environment checks its own order of calls, and each wrapper costs a tenth of a step.
        order_enforce=False,
        disable_env_checker=True,
        kwargs=settings,
    )


YendorEnv.__module__ = YendorVectorEnv.__module__ = __name__
_register_all()
