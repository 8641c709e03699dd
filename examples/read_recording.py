"""Prints a recording's messages with no Yendor code: only `zstd`, `flatc` and the schema.

    python3 examples/read_recording.py game.recording

docs/recording-format.md describes the format. This checks no checksum.
"""

import json
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SCHEMA = Path(__file__).resolve().parents[1] / "schemas/recording.fbs"
HEADER = struct.Struct("<4s6I")
CHECKSUM_SIZE = 8
MESSAGE = 1 << 13

Table = dict[str, Any]


def table_of(payload: bytes) -> Table:
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder, "chunk.bin")
        binary.write_bytes(payload)
        flags = ["--json", "--strict-json", "--raw-binary", "-o", folder]
        subprocess.run(["flatc", *flags, str(SCHEMA), "--", str(binary)], check=True)
        table: Table = json.loads(binary.with_suffix(".json").read_text())
        return table


def chunks_of(file: bytes) -> Iterator[tuple[int, Table]]:
    """Each whole chunk, with its number of entries."""
    while len(file) >= HEADER.size:
        _, _, _, stored_size, plain_size, entries, _ = HEADER.unpack_from(file)
        end = HEADER.size + stored_size
        if len(file) < end + CHECKSUM_SIZE:
            return
        payload = file[HEADER.size : end]
        if plain_size != stored_size:
            payload = subprocess.check_output(["zstd", "-d"], input=payload)
        yield entries, table_of(payload)
        file = file[end + CHECKSUM_SIZE :]


def numbers_of(column: list[int]) -> Iterator[int]:
    folded = shift = 0
    for byte in column:
        folded |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield ~(folded // 2) if folded % 2 else folded // 2
            folded = shift = 0


class Track:
    """Reads one view's messages from one chunk."""

    def __init__(self, chunk: Table, view: str) -> None:
        self.forms: list[Table] = chunk.get("forms", [])
        self.texts = bytes(chunk.get("texts", [])).decode().split("\0")
        self.columns = {name: numbers_of(column) for name, column in chunk.get(view, {}).items()}
        self.latest: dict[int, int] = {}  # The message that each form last had.

    def next_messages(self) -> Iterator[str]:
        while number := next(self.columns["forms"]):
            form = self.forms[number - 1]
            if form.get("parts", 0) & MESSAGE:
                self.latest[number] = next(self.columns["messages"]) or self.latest[number]
                yield f"{self.texts[self.latest[number] - 1]}  [{form['rule']}]"


def main() -> None:
    for entries, chunk in chunks_of(Path(sys.argv[1]).read_bytes()):
        track = Track(chunk, "hero")
        for _ in range(entries):
            for message in track.next_messages():
                print(json.dumps(message))


if __name__ == "__main__":
    main()
