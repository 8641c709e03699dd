"""One game."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, SupportsIndex

from yendor import _files, _native, _observations
from yendor._actions import Action
from yendor._bones import BonesDirectory
from yendor._content import Content
from yendor._errors import (
    BadInputError,
    CheckFailedError,
    Error,
    RejectedError,
    checked_bytes,
    checked_seed,
    checked_text,
    in_range,
    of_type,
)
from yendor._observations import DEFAULT_KEYS, Arrays, Event, Observation, Surroundings, View
from yendor._scenarios import Options, Scenario, as_scenario, rules_for
from yendor._tables import Table

_NEEDS_BONES, _FINISHED = 1, 2
_HERO_NAME, _CAUSE_OF_DEATH, _RULESET, _OPTIONS, _WANTED_BONES_KEY, _LEFT_BONES_KEY = range(6)


@dataclass(frozen=True, kw_only=True, slots=True)
class Prompt:
    """`form` is such as "text", "amount", "yes_no", "item", "square" or "bones"."""

    form: str
    topic: str
    question: str
    suggestions: tuple[str, ...]


class _Summary(NamedTuple):
    status: int
    seed: int
    steps: int
    turn: int
    score: int
    role: str
    assisted: bool
    needs_bones: bool
    left_bones: bool


class Game:
    """A new hero on level 1, or the situation of a scenario or of the file that holds one.

    Each way of playing returns the events that the hero perceived. With `bones`, deaths leave
    bones in that directory and new levels find them. A game can be copied and pickled at any step;
    the copy has no events yet, is not recorded, and uses no bones directory.
    """

    def __init__(
        self,
        scenario: Scenario | _files.PathName | None = None,
        *,
        seed: SupportsIndex | None = None,
        name: str = "",
        role: str = "",
        alignment: str = "",
        assisted: bool = False,
        ruleset: str | None = None,
        options: Options | None = None,
        content: Content | None = None,
        bones: _files.PathName | None = None,
        record: bool = False,
    ) -> None:
        number = None if seed is None else checked_seed(seed)
        if scenario is None:
            rules = rules_for(ruleset, options, content)
            name, role = checked_text("name", name), checked_text("role", role)
            hero = name, role, checked_text("alignment", alignment), bool(assisted)
            self._adopt(_native.Game.make(rules, number or 0, *hero))
        elif name or role or alignment or assisted:
            raise BadInputError("a scenario describes its own hero")
        else:
            scenario = as_scenario(scenario, ruleset, options, content)
            self._adopt(scenario._native.start(number, bones is not None), scenario)
        # A tournament refuses a recording in which bones are switched on, so that comes first.
        if bones is not None:
            self._want_bones(bones)
        if record:
            self.record()
        if bones is not None:
            self._settle()

    def _adopt(self, native: _native.Game, scenario: Scenario | None = None) -> Self:
        self._native = native
        # A step and the reading of its events are several calls, which no other may come between.
        self._lock = threading.RLock()
        self._start_afresh(scenario)
        return self

    def _start_afresh(self, scenario: Scenario | None) -> None:
        self._scenario = scenario
        self._script: _native.Script | None = None
        self._bones: BonesDirectory | None = None

    @classmethod
    def _of(cls, native: _native.Game, scenario: Scenario | None = None) -> Self:
        return cls.__new__(cls)._adopt(native, scenario)

    # Playing

    def step(self, action: Action) -> list[Event]:
        """Plays the action, and then the world until the hero can act or is asked something."""
        if not isinstance(action, Action):
            raise TypeError("step takes an Action; play takes a line, and press takes a button")
        with self._lock:
            self._native.step(*action._to_numbers())
            return self._settle()

    def answer(self, text: str) -> list[Event]:
        with self._lock:
            self._native.answer(checked_text("an answer", text))
            return self._settle()

    def press(self, button: SupportsIndex) -> list[Event]:
        """One of the discrete actions. It has no events until its action is complete."""
        with self._lock:
            steps = self.steps
            self._native.press(button)
            return self._settle() if self.steps != steps else []

    def play(self, lines: str) -> list[Event]:
        """Script lines, such as "move e 5" and "expect hero.gold == 0"."""
        with self._lock:
            if self._script is None:
                scenario = self._scenario._native if self._scenario else None
                self._script = _native.Script.make(self._native, scenario, False)
            self._script.append(self._native, checked_text("lines", lines))
            return self._run(self._script)

    def play_script(self) -> list[Event]:
        """The script of the scenario from which the game started."""
        if self._scenario is None:
            raise RejectedError("this game did not start from a scenario")
        with self._lock:
            self._script = _native.Script.make(self._native, self._scenario._native, True)
            return self._run(self._script)

    def _run(self, script: _native.Script) -> list[Event]:
        events = []
        try:
            while (status := script.step(self._native)) != _FINISHED:
                if status == _NEEDS_BONES:
                    self._supply_bones()
                events += self.events()
                self._keep_bones()
        except CheckFailedError:
            raise
        except BaseException:
            # Only a failed check drops the queued lines; after Ctrl-C the next call would play on.
            self._script = None
            raise
        return events

    def _settle(self) -> list[Event]:
        events = self.events()
        while self._summary().needs_bones:
            self._supply_bones()
            events += self.events()
        self._keep_bones()
        return events

    def legal_actions(self) -> list[Action]:
        """Everything that may be tried now, from what the hero knows."""
        return [Action._from_numbers(*numbers) for numbers in self._native.legal_actions()]

    def reseed(self, seed: SupportsIndex) -> None:
        """Redraws the dice and the levels not yet visited, but no secret that is already drawn."""
        self._native.reseed(checked_seed(seed))

    def force(self, roll: str, *results: Literal["pass", "fail"] | int) -> None:
        """Dictates a roll. The results are used in turn and the last repeats; none frees it."""
        self._native.force(checked_text("a roll", roll), [_forced(result) for result in results])

    def audit(self) -> None:
        """Checks the invariants of the present state."""
        self._native.audit()

    def audit_steps(self, on: bool = True) -> None:
        self._native.audit_steps(bool(on))

    # Looking

    def events(self, view: View = "hero") -> list[Event]:
        """Of the latest step."""
        return _observations.read_events(self._native, view)

    def observe(self, view: View = "hero") -> Observation:
        return _observations.read_observation(self._native, view)

    def surroundings(self, view: View = "hero") -> Surroundings:
        return _observations.read_surroundings(self._native, view)

    def arrays(self, keys: Iterable[str] = DEFAULT_KEYS) -> Arrays:
        """The observation that a Gymnasium environment would give."""
        return self._native.arrays(_observations.array_maker(keys))

    @property
    def prompt(self) -> Prompt | None:
        form, topic, question, suggestions = self._native.prompt()
        if not form:
            return None
        return Prompt(
            form=Table.ANSWER_FORMS._name_of(form),
            topic=Table.TOPICS._name_of(topic),
            question=question,
            suggestions=tuple(suggestions),
        )

    def _summary(self) -> _Summary:
        return _Summary._make(self._native.summary())

    @property
    def status(self) -> str:
        """Such as "playing", "died", "ascended", "escaped" or "quit"."""
        return Table.GAME_STATUSES._name_of(self._summary().status)

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def seed(self) -> int:
        return self._summary().seed

    @property
    def steps(self) -> int:
        return self._summary().steps

    @property
    def turn(self) -> int:
        return self._summary().turn

    @property
    def score(self) -> int:
        return self._summary().score

    @property
    def role(self) -> str:
        return self._summary().role

    @property
    def name(self) -> str:
        return self._native.fact(_HERO_NAME)

    @property
    def cause_of_death(self) -> str:
        return self._native.fact(_CAUSE_OF_DEATH)

    @property
    def hash(self) -> int:
        """The same for games with the same meaning, in every language and on every platform."""
        return self._native.hash()

    def __repr__(self) -> str:
        try:
            return f"<Game of seed {self.seed}: {self.role}, {self.status} on turn {self.turn}>"
        except Error as error:
            return f"<Game: {error}>"

    def __str__(self) -> str:
        return repr(self.observe())

    def _repr_html_(self) -> str:
        return self.observe()._repr_html_()

    # Copies, saves and recordings

    def copy(self) -> Self:
        """An independent game with the same dice, and so the same future."""
        return self._of(self._native.clone(), self._scenario)

    __copy__ = copy

    def __deepcopy__(self, _memo: dict[int, object]) -> Self:
        return self.copy()

    def copy_from(self, source: "Game") -> None:
        """Becomes a copy of another game, reusing this one's memory."""
        with self._lock:
            self._native.copy_from(of_type("the source", source, Game)._native)
            self._start_afresh(source._scenario)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            held = [button for button in self.arrays(["held"])["held"].tolist() if button]
            return {"save": self.to_bytes(), "scenario": self._scenario, "held": held}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._adopt(_native.Game.open(state["save"]), state["scenario"])
        for button in state["held"]:
            self._native.press(button)

    def to_bytes(self) -> bytes:
        return self._native.save()

    @classmethod
    def from_bytes(cls, save: bytes) -> Self:
        return cls._of(_native.Game.open(checked_bytes("a save", save)))

    def save(self, path: _files.PathName) -> None:
        """The file is written whole or not at all."""
        _files.write_whole(path, self.to_bytes())

    @classmethod
    def load(cls, path: _files.PathName) -> Self:
        return _files.read_with(cls.from_bytes, path)

    def record(self, on: bool = True) -> None:
        """Starts recording from this step, for `Recording.of`; or stops, and forgets it."""
        self._native.record(bool(on))

    # Bones

    def use_bones(self, directory: _files.PathName) -> None:
        """As `bones` does for a new game. It also answers a save that is waiting for bones."""
        with self._lock:
            self._want_bones(directory)
            self._settle()

    def _want_bones(self, directory: _files.PathName) -> None:
        self._bones = BonesDirectory(directory)
        self._native.want_bones(True)

    def _supply_bones(self) -> None:
        key = self._native.fact(_WANTED_BONES_KEY)
        if self._bones is None or not self._bones.claim(key, self._native.supply_bones):
            self._native.supply_bones(b"")

    def _keep_bones(self) -> None:
        if self._bones is not None and self._summary().left_bones:
            # Once only: another game may since have claimed the record.
            directory, self._bones = self._bones, None
            directory.keep(self._native.fact(_LEFT_BONES_KEY), self._native.take_bones())

    def close(self) -> None:
        """Frees its memory now, and not when it is collected."""
        self._native.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


def _forced(result: Literal["pass", "fail"] | int) -> tuple[int, int]:
    words = ("pass", "fail")
    if not isinstance(result, str):
        return len(words), in_range("a forced number", result, -(2**31), 2**31 - 1)
    if result not in words:
        raise BadInputError(f'a forced result is "pass", "fail" or a number, not {result!r}')
    return words.index(result), 0
