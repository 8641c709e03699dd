"""A headless, deterministic rules engine for a NetHack-style dungeon.

Importing it registers the Gymnasium environments, `Yendor-v0` among them. The public names are
those in `__all__`, here and in `yendor.envs`.
"""

from yendor import _native, envs
from yendor._actions import BUTTONS, Action
from yendor._errors import (
    BadInputError,
    CheckFailedError,
    ClosedError,
    Error,
    FaultError,
    RejectedError,
)
from yendor._game import Game, Prompt
from yendor._observations import Event, Item, Monster, Observation, Surroundings
from yendor._recordings import Recording, Transition, Verification
from yendor._scenarios import Scenario
from yendor._tables import Entry, Table

__all__ = [
    "BUTTONS",
    "RULES_REVISION",
    "Action",
    "BadInputError",
    "CheckFailedError",
    "ClosedError",
    "Entry",
    "Error",
    "Event",
    "FaultError",
    "Game",
    "Item",
    "Monster",
    "Observation",
    "Prompt",
    "Recording",
    "RejectedError",
    "Scenario",
    "Surroundings",
    "Table",
    "Transition",
    "Verification",
    "envs",
]
__version__ = _native.version()
RULES_REVISION = _native.rules_revision()

# A pickle names its class's module, and the private ones may move.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
