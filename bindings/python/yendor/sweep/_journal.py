"""The pieces that are done, kept on disk so that a sweep can go on after it is stopped."""

import json
from pathlib import Path

from yendor._errors import BadInputError
from yendor.sweep._jobs import Row


class Journal:
    """A line that names the sweep, and then one for each piece."""

    def __init__(self, path: Path, identity: object) -> None:
        self._path = path
        self._heading = json.dumps(identity)
        self.done: dict[int, list[Row]] = {}
        text = path.read_bytes() if path.exists() else b""
        # Whatever follows the last newline was cut off in mid-write.
        self._length = text.rfind(b"\n") + 1
        lines = text[: self._length].splitlines()
        if lines and lines[0] != self._heading.encode():
            raise BadInputError(f"{path}:1: this is the journal of another sweep; delete it first")
        for number, line in enumerate(lines[1:], start=2):
            try:
                piece, rows = json.loads(line)
            except (ValueError, TypeError):
                raise BadInputError(f"{path}:{number}: the journal is damaged") from None
            self.done[piece] = rows

    def add(self, piece: int, rows: list[Row]) -> None:
        heading = [] if self._length else [self._heading]
        with self._path.open("ab") as file:
            file.truncate(self._length)
            for line in [*heading, json.dumps([piece, rows])]:
                self._length += file.write(line.encode() + b"\n")
        self.done[piece] = rows

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)
