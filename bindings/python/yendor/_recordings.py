"""Recorded games: viewing, verifying, branching, and learning from them."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from yendor import _files, _native, _observations
from yendor._actions import Action
from yendor._errors import BadInputError, checked_bytes, in_range, of_type
from yendor._game import Game
from yendor._observations import NLE_KEYS, Arrays, Event, Observation, View

_VERDICTS = ("verified", "differs", "other_revision", "cut_short", "not_standard")
_SCORE = 9  # In `blstats`.


@dataclass(frozen=True, kw_only=True, slots=True)
class Verification:
    """True only if the verdict is "verified"."""

    verdict: str
    step: int
    """The first that differs, or else the last."""
    hash: int
    message: str

    @property
    def verified(self) -> bool:
        return self.verdict == "verified"

    def __bool__(self) -> bool:
        return self.verified


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Transition:
    """What the hero saw, what was done about it, and what came of that."""

    observation: Arrays
    action: Action
    answer: str
    """The words, if the action is an answer in words."""
    reward: int
    """The change in score."""
    next_observation: Arrays


class Recording:
    """Viewing runs no rule, so a recording always shows the game as it was.

    Step N is the game once it has played N steps.
    """

    def __init__(self, file: bytes) -> None:
        self._file = checked_bytes("a recording", file)
        self._native = _native.Recording.open(self._file)
        self._playback = self._native.playback()
        self._lock = threading.RLock()  # Held from a seek until what it found is read.
        facts = self._native.facts()
        self.first_step, self.last_step, self.cut_short, self.seed = facts[:4]
        self.name, self.role, self.ruleset, self.cause_of_death = facts[4:]

    @classmethod
    def of(cls, game: Game) -> Self:
        """What a game has recorded so far."""
        return cls(of_type("the game", game, Game)._native.recording())

    @classmethod
    def load(cls, path: _files.PathName) -> Self:
        return _files.read_with(cls, path)

    def to_bytes(self) -> bytes:
        return self._file

    def save(self, path: _files.PathName) -> None:
        _files.write_whole(path, self._file)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._file,)

    def __repr__(self) -> str:
        steps = f"steps {self.first_step} to {self.last_step}"
        return f"<Recording of seed {self.seed}: {self.role}, {steps}>"

    def verify(self, *, standard: bool = False, bones: Iterable[bytes] = ()) -> Verification:
        """Plays it again. `standard` adds a tournament's checks, and allows only these bones."""
        records = [of_type("a record of bones", record, bytes) for record in bones]
        verdict, step, state_hash, message = self._native.verify(bool(standard), records)
        name = _VERDICTS[verdict] if verdict < len(_VERDICTS) else str(verdict)
        return Verification(verdict=name, step=step, hash=state_hash, message=message)

    def game(self, step: int | None = None) -> Game:
        """The game at a step, by default the last, to play on from."""
        number = self.last_step if step is None else self._checked(step)
        return Game._of(self._native.game(number))

    def observe(self, step: int, view: View = "hero") -> Observation:
        with self._lock:
            self._playback.seek(self._checked(step))
            return _observations.read_observation(self._playback, view)

    def events(self, step: int, view: View = "hero") -> list[Event]:
        """Those that led to this step."""
        with self._lock:
            self._playback.seek(self._checked(step))
            return _observations.read_events(self._playback, view)

    def transitions(self, keys: Iterable[str] = NLE_KEYS) -> Iterator[Transition]:
        """Each of the hero's actions, with observations as an environment gives them."""
        keys = _observations.checked_keys(keys)
        if "action_mask" in keys:
            raise BadInputError("a recording has no action_mask; `game(step).arrays` gives one")
        maker, scorer = _observations.array_maker(keys), _observations.array_maker(["blstats"])
        playback = self._native.playback()

        def look(step: int) -> tuple[Arrays, int]:
            playback.seek(step)
            return playback.arrays(maker), int(playback.arrays(scorer)["blstats"][_SCORE])

        before, old_score = look(self.first_step)
        for step, action, answer in self._moves():
            after, score = look(step)
            if action is not None:
                yield Transition(
                    observation=before,
                    action=action,
                    answer=answer,
                    reward=score - old_score,
                    next_observation=after,
                )
            before, old_score = after, score

    def _moves(self) -> Iterator[tuple[int, Action | None, str]]:
        """The step at which the start, and then each action, has been played out.

        The host's answers for bones are steps with no verb, and belong to what came before them.
        """
        playback = self._native.playback()
        action, answer = None, ""
        for step in range(self.first_step + 1, self.last_step + 1):
            playback.seek(step)
            numbers, text = playback.input()
            if numbers[0] != 0:
                yield step - 1, action, answer
                action, answer = Action._from_numbers(*numbers), text
        yield self.last_step, action, answer

    def _checked(self, step: int) -> int:
        return in_range("a step of this recording", step, self.first_step, self.last_step)
