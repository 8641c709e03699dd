"""The few calls of the C API that the command line has no way to make."""

import ctypes
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import NamedTuple

NEEDS_BONES = 1
VERB_DOWN = 22


class Text(ctypes.Structure):
    _fields_ = (("data", c_char_p), ("length", c_size_t))


class Buffer(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("capacity", c_size_t), ("length", c_size_t))


class Entry(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        *((name, c_int32) for name in ("number", "value")),
        *((name, c_char_p) for name in ("name", "parent", "text", "detail")),
    )


class Row(NamedTuple):
    number: int
    name: str
    parent: str


class Library:
    def __init__(self, path: Path) -> None:
        self.calls = ctypes.CDLL(str(path.resolve()))
        self.calls.yd_table_size.restype = c_size_t
        self.calls.yd_version.restype = c_char_p

    def call(self, name: str, *arguments: object, expected: int = 0) -> None:
        if (status := self.calls[name](*arguments, None)) != expected:
            raise RuntimeError(f"{name} gave {status}")

    def version(self) -> str:
        return str(self.calls.yd_version().decode())

    def rows(self, table: int) -> Iterator[Row]:
        entry = Entry(ctypes.sizeof(Entry))
        for index in range(self.calls.yd_table_size(None, table)):
            self.call("yd_table_entry", None, table, c_size_t(index), byref(entry))
            yield Row(entry.number, entry.name.decode(), entry.parent.decode())

    def save_at_bones_prompt(self, save_on_stairs: bytes) -> bytes:
        """The command line answers this prompt before it could save."""
        game = c_void_p()
        self.call("yd_game_open", None, Text(save_on_stairs, len(save_on_stairs)), byref(game))
        self.call("yd_game_want_bones", game, 1)
        self.call("yd_game_step", game, (c_uint32 * 4)(VERB_DOWN), expected=NEEDS_BONES)
        room = ctypes.create_string_buffer(1 << 20)
        buffer = Buffer(ctypes.addressof(room), len(room))
        self.call("yd_game_save", game, byref(buffer))
        self.calls.yd_game_free(game)
        return room.raw[: buffer.length]
