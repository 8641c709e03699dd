"""The exceptions. A call that raises one has changed nothing, unless it says otherwise."""

import difflib
import operator
from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

_Value = TypeVar("_Value")


class Error(Exception):
    """Anything that Yendor refuses."""


class RejectedError(Error):
    """The action or call is not legal in the game as it stands."""


class BadInputError(Error, ValueError):
    """A broken file, scenario, script line, name or number."""


class CheckFailedError(Error):
    """A script's `expect` or action, an invariant or an audit. The steps before it stand."""


class ClosedError(Error, ValueError):
    """The game or environment has been closed."""


class FaultError(Error):
    """A bug in Yendor. That one game refuses everything from then on."""


_BY_STATUS: dict[int, type[Error]] = {
    -1: BadInputError,
    -2: RejectedError,
    -4: BadInputError,
    -5: CheckFailedError,
    -100: ClosedError,
}


def error_for(status: int, message: bytes) -> Error:
    return _BY_STATUS.get(status, FaultError)(message.decode(errors="replace"))


def unknown_name(what: str, typed: object, names: Iterable[str]) -> BadInputError:
    known = list(names)
    close = difflib.get_close_matches(str(typed), known, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
    return BadInputError(f"unknown {what} {typed!r}; {hint}")


def of_type(what: str, value: object, wanted: type[_Value]) -> _Value:
    """The native module would refuse it too, but in terms of its own private functions."""
    if not isinstance(value, wanted):
        raise TypeError(f"{what} must be {wanted.__name__}, not {type(value).__name__}")
    return value


def checked_text(what: str, text: str) -> str:
    try:
        of_type(what, text, str).encode()
    except UnicodeEncodeError as error:
        raise BadInputError(f"{what}: {error}") from None
    return text


def checked_bytes(what: str, content: bytes) -> bytes:
    try:
        return bytes(memoryview(content))
    except TypeError:
        given = type(content).__name__
        raise TypeError(f"{what} must be bytes, not {given}; `load` takes a path") from None


def in_range(what: str, number: SupportsIndex, low: int, high: int) -> int:
    whole = operator.index(number)
    if not low <= whole <= high:
        raise BadInputError(f"{what} must be from {low} to {high}, not {whole}")
    return whole


def checked_seed(seed: SupportsIndex) -> int:
    return in_range("a seed", seed, 0, 2**64 - 1)
