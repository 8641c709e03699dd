"""Recorded games: viewing, verifying, branching, and learning from them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self

from yendor import _native, files, observations
from yendor.actions import Action
from yendor.errors import in_range
from yendor.game import Game
from yendor.observations import NLE_KEYS, Arrays, Event, Observation, View

_VERDICTS = ("verified", "differs", "other_revision", "cut_short", "not_standard")
_SCORE = 9  # In `blstats`.


class Verification(NamedTuple):
    """True only if the verdict is "verified"."""

    verdict: str
    step: int
    """The first that differs, or else the last."""
    hash: int
    message: str

    def __bool__(self) -> bool:
        return self.verdict == "verified"


class Transition(NamedTuple):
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
        self._native = _native.Recording.open(file)
        self._file = file
        self._playback = self._native.playback()
        facts = self._native.facts()
        self.first_step, self.last_step, self.cut_short, self.seed = facts[:4]
        self.name, self.role, self.ruleset, self.cause_of_death = facts[4:]

    @classmethod
    def of(cls, game: Game) -> Self:
        """What a game has recorded so far."""
        return cls(game._native.recording())

    @classmethod
    def load(cls, path: files.PathName) -> Self:
        return files.read_with(cls, path)

    def to_bytes(self) -> bytes:
        return self._file

    def save(self, path: files.PathName) -> None:
        files.write_whole(path, self._file)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._file,)

    def verify(self, *, standard: bool = False, bones: Iterable[bytes] = ()) -> Verification:
        """Plays it again. `standard` adds a tournament's checks, and allows only these bones."""
        verdict, step, state_hash, message = self._native.verify(standard, list(bones))
        return Verification(_VERDICTS[verdict], step, state_hash, message)

    def game(self, step: int | None = None) -> Game:
        """The game at a step, by default the last, to play on from."""
        number = self.last_step if step is None else self._checked(step)
        return Game._of(self._native.game(number))

    def observe(self, step: int, view: View = "hero") -> Observation:
        self._playback.seek(self._checked(step))
        return observations.read_observation(self._playback, view)

    def events(self, step: int, view: View = "hero") -> list[Event]:
        """Those that led to this step."""
        self._playback.seek(self._checked(step))
        return observations.read_events(self._playback, view)

    def transitions(self, keys: Iterable[str] = NLE_KEYS) -> Iterator[Transition]:
        """Each of the hero's actions, with observations as an environment gives them."""
        maker, scorer = observations.array_maker(keys), observations.array_maker(["blstats"])
        playback = self._native.playback()

        def look() -> tuple[Arrays, int]:
            return playback.arrays(maker), int(playback.arrays(scorer)["blstats"][_SCORE])

        before, old_score = look()
        for step in range(self.first_step + 1, self.last_step + 1):
            playback.seek(step)
            numbers, answer = playback.input()
            after, score = look()
            # The host's answers for bones are steps too, but have no verb.
            if numbers[0] != 0:
                action = Action.from_numbers(*numbers)
                yield Transition(before, action, answer, score - old_score, after)
            before, old_score = after, score

    def _checked(self, step: int) -> int:
        return in_range("a step of this recording", step, self.first_step, self.last_step)
