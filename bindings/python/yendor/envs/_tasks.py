"""A task for each of the five rule families. Changing a start needs a new version of its name."""

import json
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from yendor._content import Content
from yendor._game import Game
from yendor._scenarios import Options, Scenario

STARTS = 256
"""How many each task has. An episode's seed picks one, and then draws its future."""

_ALIGNMENTS = ("lawful", "neutral", "chaotic")
_Rows = list[list[str]]
_Parse = Callable[..., Scenario]


@dataclass(frozen=True)
class Task:
    """`goal` is a condition, as `expect` takes it."""

    goal: str
    step_limit: int
    _make_start: Callable[[random.Random, _Parse], Game]
    _options: Options | None = None

    def _prepare(
        self, ruleset: str | None, options: Options | None, content: Content | None = None
    ) -> tuple[Scenario, list[Game]]:
        """Gives a scenario that holds only the goal, and the starts."""
        exceptions = {**(self._options or {}), **(options or {})}

        def parse(**keys: Any) -> Scenario:
            text = "\n".join(f"{key} = {_toml(value)}" for key, value in keys.items())
            return Scenario(text, ruleset=ruleset, options=exceptions, content=content)

        starts = [self._make_start(random.Random(number), parse) for number in range(STARTS)]
        return parse(goal=self.goal), starts


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(each)}' for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)


def _room(width: int, height: int) -> _Rows:
    inside = [list("|" + "." * width + "|") for _ in range(height)]
    return [["-"] * (width + 2), *inside, ["-"] * (width + 2)]


def _scatter(dice: random.Random, rows: _Rows, marks: str) -> _Rows:
    """Puts each mark on a floor square of its own."""
    floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    for mark, (x, y) in zip(marks, dice.sample(floor, len(marks)), strict=True):
        rows[y][x] = mark
    return rows


def _drawn(rows: _Rows) -> str:
    return "\n".join(map("".join, rows)) + "\n"


def _vault(dice: random.Random, parse: _Parse) -> Game:
    """Be led out by the guard. That takes a name that keeps him there, and empty pockets."""
    margin = 5
    size = 4 + 2 * margin
    rows = [[" "] * size for _ in range(size)]
    for y, row in enumerate(_scatter(dice, _room(2, 2), "@")):
        rows[margin + y][margin : margin + 4] = row
    gap = dice.randint(2, margin)
    line = dice.choice((margin - gap, margin + 3 + gap))
    upright = dice.choice((False, True))
    for along in range(size):
        rows[along if upright else line][line if upright else along] = "#"
    hero = {"alignment": dice.choice(_ALIGNMENTS), "gold": dice.choice((0, 40, 250, 900))}
    game = Game(parse(depth=12, map=_drawn(rows), room=[{"kind": "vault", "at": "@"}], hero=hero))
    game.play(f"wait {dice.randint(20, 28)}")
    return game


def _temple(dice: random.Random, parse: _Parse) -> Game:
    """Buy protection from the priest. Its price rises with the hero's level."""
    rows = _scatter(dice, _room(dice.randint(4, 8), dice.randint(3, 5)), "_p@")
    level = dice.randint(1, 5)
    gold = dice.randint(400, 900) * level
    return Game(
        parse(
            depth=9,
            map=_drawn(rows),
            room=[{"kind": "temple", "at": "_"}],
            place=[
                {"at": "_", "altar": dice.choice(_ALIGNMENTS)},
                {"at": "p", "monster": "priest"},
            ],
            hero={"alignment": dice.choice(_ALIGNMENTS), "level": level, "gold": gold},
        )
    )


_ASTRAL_MAP = """\
----- ----- -----
|.a.| |.b.| |.c.|
|..A| |..B| |..C|
--'-----'-----'--
|...............|
|...............|
-----------------
"""


def _astral(dice: random.Random, parse: _Parse) -> Game:
    """Offer the Amulet at the hero's own altar. Only its priest tells which that is."""
    rows = [list(line) for line in _ASTRAL_MAP.splitlines()]
    _scatter(dice, rows[4:], "@")
    altars = zip("abc", dice.sample(_ALIGNMENTS, 3), strict=True)
    return Game(
        parse(
            level="astral",
            map=_drawn(rows),
            room=[{"kind": "temple", "at": altar} for altar in "abc"],
            place=[{"at": altar, "altar": god} for altar, god in altars]
            + [{"at": priest, "monster": "high_priest"} for priest in "ABC"],
            hero={"alignment": dice.choice(_ALIGNMENTS), "items": ["amulet_of_yendor"]},
        )
    )


def _invocation(dice: random.Random, parse: _Parse) -> Game:
    """Find the vibrating square, and use the three relics on it in order."""
    rows = _scatter(dice, _room(dice.randint(3, 5), 3), "v@")
    attached = dice.choice((0, 4, 7))
    items: list[object] = [{"item": "candelabrum", "candles": attached}]
    items += ["bell_of_opening", "book_of_the_dead"]
    if attached < 7:
        items.append({"item": "wax_candle", "count": 7 - attached})
    return Game(
        parse(
            level="invocation",
            map=_drawn(rows),
            place=[{"at": "v", "trap": "vibrating_square"}],
            hero={"level": 14, "items": dice.sample(items, len(items))},
        )
    )


def _bones(dice: random.Random, parse: _Parse) -> Game:
    """Take an earlier hero's gold from under the ghost, which must first be drawn off or killed."""
    rows = _scatter(dice, _room(dice.randint(5, 9), dice.randint(3, 5)), "<>@")
    forced = {"bones.odds": "pass", "bones.load": "pass"}
    level = {"depth": 6, "force": forced, "seed": dice.randrange(2**32)}
    pack = dice.sample(["long_sword", "ring_mail", "food_ration", "lamp", "helmet"], 3)
    victim = {"name": "Sigrun", "strangled": 1, "gold": dice.randint(50, 500), "items": pack}
    earlier = Game(parse(map=_drawn(rows), hero=victim, **level))
    earlier.play("wait")

    arrival = _drawn(rows).replace("@", ".").replace("<", "@")
    heir = parse(map=arrival, hero={"level": 8, "items": ["long_sword"]}, **level)._native.start(
        None, True
    )
    heir.supply_bones(earlier._native.take_bones())
    return Game._of(heir)


TASKS: Mapping[str, Task] = {
    "vault": Task("fired(vault.escort.ends) > 0", 200, _vault),
    "temple": Task("hero.protection > 0", 100, _temple),
    # As in NetHack a wrong offering ends the game, or trying each altar would do.
    "astral": Task("game.status == ascended", 200, _astral, {"wrong_altar": "nethack"}),
    "invocation": Task("fired(invoke.success) > 0", 200, _invocation),
    "bones": Task("hero.gold > 0", 200, _bones),
}
