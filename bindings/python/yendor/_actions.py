"""What the hero can be told to do."""

from dataclasses import dataclass
from typing import Self

from yendor import _native
from yendor._errors import BadInputError, in_range
from yendor._tables import Table

BUTTONS = Table.BUTTONS.names[:106]
"""The discrete actions of the `-v0` environments, in order of number. Only the table may grow."""

_UNDERFOOT = _FIRST_SQUARE = 256
_COLUMNS, _ROWS = 80, 21
_LARGEST = 2**31 - 1 - _UNDERFOOT
_VERBS_AIMED_AT_ITEMS = ("put", "dip")


@dataclass(frozen=True, slots=True)
class Action:
    """A verb, with whichever parts it takes.

    `object` is a letter in the pack, "$" for the purse, or a place in the pile underfoot from 0;
    for "answer" it is a suggestion's number, from 1. `target` is a direction such as "ne"; but for
    "put" and "dip" it is an item, named as an object is, for "take" a place in the container from
    1, and for "look" and "invoke" a square. `count` is how many of a stack, or 0 for all.
    """

    verb: str
    object: str | int | None = None
    target: str | int | tuple[int, int] | None = None
    count: int = 0

    @property
    def buttons(self) -> tuple[int, ...]:
        """The discrete actions that do the same; none if they cannot."""
        buttons = tuple(_native.buttons(*self._to_numbers()))
        return buttons if all(button < len(BUTTONS) for button in buttons) else ()

    def _to_numbers(self) -> tuple[int, int, int, int]:
        """As a `yd_action` of the C API."""
        verb = Table.VERBS._number_of(self.verb, "verb")
        thing = self._number_of_object()
        return verb, thing, self._number_of_target(), in_range("count", self.count, 0, _LARGEST)

    @classmethod
    def _from_numbers(cls, verb: int, thing: int, target: int, count: int) -> Self:
        name = Table.VERBS._name_of(verb)
        aim: str | int | tuple[int, int] | None
        if target == 0 or name in _VERBS_AIMED_AT_ITEMS:
            aim = item_numbered(target)
        elif name in ("look", "invoke"):
            y, x = divmod(target - _FIRST_SQUARE, _COLUMNS)
            aim = (x, y)
        else:
            aim = target if name == "take" else Table.DIRECTIONS._name_of(target)
        return cls(name, (thing or None) if name == "answer" else item_numbered(thing), aim, count)

    def _number_of_object(self) -> int:
        thing = self.object
        if self.verb == "answer" and thing is not None:
            if isinstance(thing, str):
                raise BadInputError("this takes a suggestion's number; `Game.answer` takes words")
            return in_range("a suggestion's number", thing, 1, _LARGEST)
        if isinstance(thing, str) and len(thing) > 1 and thing in Table.DIRECTIONS.names:
            raise BadInputError(f"a direction is no object: write target={thing!r}")
        return _number_of_item(thing)

    def _number_of_target(self) -> int:
        target = self.target
        if isinstance(target, tuple | list):
            x, y = target
            row = in_range("y", y, 0, _ROWS - 1)
            return _FIRST_SQUARE + row * _COLUMNS + in_range("x", x, 1, _COLUMNS - 1)
        if target is None or self.verb in _VERBS_AIMED_AT_ITEMS:
            return _number_of_item(target)
        if isinstance(target, str):
            return Table.DIRECTIONS._number_of(target, "direction")
        if self.verb != "take":
            raise BadInputError(f"the target of {self.verb!r} cannot be {target!r}")
        return in_range("a place in a container", target, 1, _LARGEST)


def _number_of_item(item: str | int | None) -> int:
    if item is None:
        return 0
    if not isinstance(item, str):
        return _UNDERFOOT + in_range("a place in the pile", item, 0, _LARGEST)
    if item != "$" and not (len(item) == 1 and item.isascii() and item.isalpha()):
        raise BadInputError(f'an item is one letter, "$" or a place in the pile, not {item!r}')
    return ord(item)


def item_numbered(number: int) -> str | int | None:
    if number == 0:
        return None
    return number - _UNDERFOOT if number >= _UNDERFOOT else chr(number)
