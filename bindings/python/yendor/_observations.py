"""What a game or a recording shows: events, the map, the stats and the pack."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from yendor import _drawing, _native
from yendor._actions import item_numbered
from yendor._errors import unknown_name
from yendor._tables import Table

View = Literal["hero", "all"]
"""The hero's view has only what the hero knows."""

Square = tuple[int, int]
Arrays = dict[str, NDArray[Any]]

NLE_KEYS = (
    *("glyphs", "chars", "colors", "blstats", "message"),
    *("inv_glyphs", "inv_letters", "inv_oclasses"),
)
# The environments' spaces are made from these two, so a new key goes only into `ALL_KEYS`.
DEFAULT_KEYS = (*NLE_KEYS, "held")
TASK_KEYS = (*DEFAULT_KEYS, "action_mask")
ALL_KEYS = TASK_KEYS


@dataclass(frozen=True, kw_only=True, slots=True)
class Event:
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


@dataclass(frozen=True, kw_only=True, slots=True)
class Item:
    object: str | int | None
    """How an action names it."""
    text: str
    count: int
    glyph: int
    item_class: str
    flags: frozenset[str]


@dataclass(frozen=True, kw_only=True, slots=True)
class Monster:
    id: int
    at: Square
    name: str
    """Its kind; empty for one from your own content."""
    glyph: int
    attitude: str
    hp: int
    """0 in the hero's view, as is `max_hp`."""
    max_hp: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Observation:
    """Each map is indexed `[y, x]`, and has 21 rows of 80. It draws itself in a notebook."""

    glyphs: NDArray[np.int16]
    symbols: NDArray[np.uint8]
    colors: NDArray[np.uint8]
    stats: dict[str, int]
    message: str
    inventory: tuple[Item, ...]

    def __repr__(self) -> str:
        return _drawing.as_text(self)

    def _repr_html_(self) -> str:
        return _drawing.as_html(self)


@dataclass(frozen=True, kw_only=True, eq=False)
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


def _item(number: int, text: str, count: int, glyph: int, item_class: int, bits: int) -> Item:
    return Item(
        object=item_numbered(number),
        text=text,
        count=count,
        glyph=glyph,
        item_class=Table.ITEM_CLASSES._name_of(item_class),
        flags=frozenset(name for bit, name in enumerate(Table.ITEM_FLAGS.names) if bits >> bit & 1),
    )


def _monster(number: int, at: Square, glyph: int, attitude: int, hp: int, max_hp: int) -> Monster:
    return Monster(
        id=number,
        at=at,
        name=Table.GLYPHS._name_of(glyph),
        glyph=glyph,
        attitude=Table.ATTITUDES._name_of(attitude),
        hp=hp,
        max_hp=max_hp,
    )


_EVENT_FIELDS = tuple(field.name for field in fields(Event))


def _event(kind: int, alignment: int, letter: int, *rest: Any) -> Event:
    god = Table.ALIGNMENTS._name_of(alignment)
    values: Any = (Table.EVENT_KINDS._name_of(kind), *rest, chr(letter) if letter else "", god)
    return Event(**dict(zip(_EVENT_FIELDS, values, strict=True)))


def read_events(source: "_native._Source", view: View) -> list[Event]:
    return [_event(*facts) for facts in source.events(_view_number(view))]


def read_observation(source: "_native._Source", view: View) -> Observation:
    glyphs, symbols, colors, stats, message, pack = source.observe(_view_number(view))
    return Observation(
        glyphs=_grid(glyphs, np.int16),
        symbols=_grid(symbols, np.uint8),
        colors=_grid(colors, np.uint8),
        stats=dict(zip(Table.STATS.names, stats, strict=False)),
        message=message,
        inventory=tuple(_item(*facts) for facts in pack),
    )


def read_surroundings(game: _native.Game, view: View) -> Surroundings:
    terrain, items, creatures, in_sight, pile, monsters = game.surroundings(_view_number(view))
    return Surroundings(
        terrain_layer=_grid(terrain, np.int16),
        item_layer=_grid(items, np.int16),
        monster_layer=_grid(creatures, np.int16),
        in_sight=_grid(in_sight, np.bool_),
        underfoot=tuple(_item(*facts) for facts in pile),
        monsters=tuple(_monster(*facts) for facts in monsters),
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
