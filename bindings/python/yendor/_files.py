"""Reading and writing the files that users keep."""

import contextlib
import os
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from yendor._errors import BadInputError

PathName = str | os.PathLike[str]
_Opened = TypeVar("_Opened")
_LARGEST_FILE = 1 << 30


def read_with(opener: Callable[[bytes], _Opened], path: PathName) -> _Opened:
    """A refusal names the file."""
    try:
        return opener(read(path))
    except BadInputError as error:
        raise BadInputError(f"{os.fspath(path)}: {error}") from None


def read(path: PathName) -> bytes:
    with Path(path).open("rb") as file:
        # In pieces, since one large read would claim all its memory at once.
        pieces: list[bytes] = []
        size = 0
        while piece := file.read(1 << 20):
            size += len(piece)
            if size > _LARGEST_FILE:
                raise BadInputError("the file is larger than 1 GiB")
            pieces.append(piece)
    return b"".join(pieces)


def hidden_name(path: Path) -> Path:
    return path.with_name(f".yendor-{secrets.token_hex(8)}")


@contextlib.contextmanager
def drafted(path: Path, content: bytes) -> Iterator[Path]:
    """Gives a hidden file beside the path that has all the content, and removes it afterward."""
    draft = hidden_name(path)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: PathName, content: bytes) -> None:
    given = Path(path)
    try:
        # A device or a pipe must be written to, not replaced.
        if given.exists() and not given.is_file():
            given.write_bytes(content)
            return
        with drafted(given.resolve(), content) as draft:
            draft.replace(given.resolve())
    except OSError as error:
        # The draft's name would mean nothing to the caller.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
