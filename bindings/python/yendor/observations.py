"""What a game or a recording shows: events, the map, the stats and the pack."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yendor import _native, drawing
from yendor.actions import item_numbered
from yendor.errors import unknown_name
from yendor.tables import Table

View = Literal["hero", "all"]
"""The hero's view has only what the hero knows."""

Square = tuple[int, int]
Arrays = dict[str, NDArray[Any]]

NLE_KEYS = (
    *("glyphs", "chars", "colors", "blstats", "message"),
    *("inv_glyphs", "inv_letters", "inv_oclasses"),
)
ALL_KEYS = (*NLE_KEYS, "held", "action_mask")
DEFAULT_KEYS = (*NLE_KEYS, "held")


class Event(NamedTuple):
    """A fact, and the rule that made it so. The C header says what each kind's fields mean."""

    kind: str
    rule: str
    message: str
    key: str
    step: int
    turn: int
    perceived: bool
    actor: str
    actor_id: int
    target: str
    target_id: int
    item: str
    item_id: int
    item_count: int
    origin: Square | None
    destination: Square | None
    path: tuple[Square, ...]
    amount: int
    word: str
    item_letter: str
    alignment: str


class Item(NamedTuple):
    object: str | int | None
    """How an action names it."""
    text: str
    amount: int
    glyph: int
    item_class: str
    flags: frozenset[str]


class Monster(NamedTuple):
    id: int
    at: Square
    name: str
    glyph: int
    attitude: str
    hp: int
    """0 in the hero's view, as is `max_hp`."""
    max_hp: int


@dataclass(frozen=True, eq=False, repr=False)
class Observation:
    """Each map is indexed `[y, x]`, and has 21 rows of 80. It draws itself in a notebook."""

    glyphs: NDArray[np.int16]
    chars: NDArray[np.uint8]
    colors: NDArray[np.uint8]
    stats: dict[str, int]
    message: str
    inventory: tuple[Item, ...]

    def __repr__(self) -> str:
        return drawing.as_text(self)

    def _repr_html_(self) -> str:
        return drawing.as_html(self)


@dataclass(frozen=True, eq=False)
class Surroundings:
    """The map by layers of glyphs, with 5976 for nothing, and what is on it."""

    terrain_layer: NDArray[np.int16]
    item_layer: NDArray[np.int16]
    monster_layer: NDArray[np.int16]
    in_sight: NDArray[np.bool_]
    underfoot: tuple[Item, ...]
    monsters: tuple[Monster, ...]


def _view_number(view: View) -> int:
    views = ("hero", "all")
    if view not in views:
        raise unknown_name("view", view, views)
    return views.index(view)


def _grid(cells: bytearray, dtype: type) -> NDArray[Any]:
    return np.frombuffer(cells, dtype).reshape(21, 80)


def _item(number: int, text: str, amount: int, glyph: int, item_class: int, bits: int) -> Item:
    flags = frozenset(name for bit, name in enumerate(Table.ITEM_FLAGS.names) if bits >> bit & 1)
    kind = Table.ITEM_CLASSES.name_of(item_class)
    return Item(item_numbered(number), text, amount, glyph, kind, flags)


def _event(kind: int, alignment: int, letter: int, *rest: Any) -> Event:
    god = Table.ALIGNMENTS.name_of(alignment)
    return Event._make((Table.EVENT_KINDS.name_of(kind), *rest, chr(letter) if letter else "", god))


def read_events(source: "_native._Source", view: View) -> list[Event]:
    return [_event(*facts) for facts in source.events(_view_number(view))]


def read_observation(source: "_native._Source", view: View) -> Observation:
    glyphs, chars, colors, stats, message, pack = source.observe(_view_number(view))
    return Observation(
        _grid(glyphs, np.int16),
        _grid(chars, np.uint8),
        _grid(colors, np.uint8),
        dict(zip(Table.STATS.names, stats, strict=False)),
        message,
        tuple(_item(*facts) for facts in pack),
    )


def read_surroundings(game: _native.Game, view: View) -> Surroundings:
    terrain, items, creatures, in_sight, pile, monsters = game.surroundings(_view_number(view))
    return Surroundings(
        _grid(terrain, np.int16),
        _grid(items, np.int16),
        _grid(creatures, np.int16),
        _grid(in_sight, np.bool_),
        tuple(_item(*facts) for facts in pile),
        tuple(
            Monster(number, at, Table.GLYPHS.names[glyph], glyph, Table.ATTITUDES.names[mood], *hp)
            for number, at, glyph, mood, *hp in monsters
        ),
    )


def checked_keys(keys: Iterable[str]) -> tuple[str, ...]:
    if isinstance(keys, str):
        raise TypeError(f"give a list of observation keys, such as [{keys!r}]")
    return tuple(dict.fromkeys(keys))


def array_maker(keys: Iterable[str], rows: int | None = None) -> _native.ArrayMaker:
    return _array_maker(checked_keys(keys), rows)


@functools.lru_cache(maxsize=64)
def _array_maker(keys: tuple[str, ...], rows: int | None) -> _native.ArrayMaker:
    for key in keys:
        if key not in ALL_KEYS:
            raise unknown_name("observation key", key, ALL_KEYS)
    return _native.ArrayMaker(keys, rows)
