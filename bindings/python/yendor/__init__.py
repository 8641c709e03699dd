"""A headless, deterministic rules engine for a NetHack-style dungeon.

Importing it registers the Gymnasium environments, `Yendor-v0` among them.
"""

from yendor import _native, envs
from yendor.actions import BUTTONS, Action
from yendor.bones import BonesDirectory
from yendor.errors import (
    BadInputError,
    CheckFailedError,
    ClosedError,
    Error,
    FaultError,
    RejectedError,
)
from yendor.game import Game, Prompt
from yendor.observations import Event, Item, Monster, Observation, Surroundings
from yendor.recordings import Recording, Transition, Verification
from yendor.scenarios import Scenario
from yendor.tables import Entry, Table

__all__ = [
    "BUTTONS",
    "RULES_REVISION",
    "Action",
    "BadInputError",
    "BonesDirectory",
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

envs.register()
