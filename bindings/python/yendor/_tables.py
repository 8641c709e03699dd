"""Everything that has a name, as the engine lists it."""

import enum
import functools
from dataclasses import dataclass

from yendor import _native
from yendor._errors import unknown_name


@dataclass(frozen=True, kw_only=True, slots=True)
class Entry:
    """The C header says what the fields mean in each table."""

    name: str
    number: int
    parent: str
    text: str
    detail: str
    value: int


class Table(enum.Enum):
    """`Table.RULES.entries` is the rule reference, for example."""

    RULES = 0
    ROLLS = 1
    OPTIONS = 2
    MESSAGES = 3
    MONSTERS = 4
    ITEMS = 5
    ROLES = 6
    GLYPHS = 7
    VERBS = 9
    DIRECTIONS = 10
    EVENT_KINDS = 11
    STATS = 12
    GAME_STATUSES = 13
    TOPICS = 14
    ANSWER_FORMS = 15
    ALIGNMENTS = 16
    BRANCHES = 17
    CONDITIONS = 18
    HUNGERS = 19
    BURDENS = 20
    ITEM_CLASSES = 21
    ITEM_FLAGS = 22
    ATTITUDES = 23
    COLORS = 24
    BUTTONS = 25
    GODS = 26
    PIECES = 27

    @functools.cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(
            Entry(name=name, number=number, parent=parent, text=text, detail=detail, value=value)
            for name, number, parent, text, detail, value in _native.table(self.value)
        )

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.entries)

    def _name_of(self, number: int) -> str:
        """A recording from a later version may hold numbers that this one cannot name."""
        return self.names[number] if 0 <= number < len(self.names) else str(number)

    def _number_of(self, name: str, what: str) -> int:
        if name not in self.names:
            raise unknown_name(what, name, self.names)
        return self.names.index(name)
