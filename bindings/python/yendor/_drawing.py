"""An observation as a screen: the message, the map and a line of status."""

import functools
import html
import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

if TYPE_CHECKING:
    from yendor._observations import Observation

_PAPER = "#14161c"
_INKS = (
    *("#8d88b8", "#f2665e", "#5fbf6a", "#cf9a58", "#6f94f5", "#cf74d6", "#55c4cf", "#c3c7d1"),
    *("#9298a8", "#ff9a4d", "#8df08a", "#ffd75e", "#93c0ff", "#ff94f0", "#98f0f5", "#ffffff"),
)
_GRAY = 7
_COLUMNS = 80
_CELL_WIDTH, _CELL_HEIGHT = 7, 11  # Of Pillow's own bitmap font, some of which leans left.
_STATUS = "Depth {depth}  HP {hp}/{max_hp}  AC {armor_class}  Level {level}  ${gold}  Turn {turn}"

_Line = list[tuple[str, int]]


def _lines(seen: "Observation") -> list[_Line]:
    rows = [
        list(zip(symbols.tobytes().decode("latin-1"), colors.tolist(), strict=True))
        for symbols, colors in zip(seen.symbols, seen.colors, strict=True)
    ]
    message, status = (
        [(letter, _GRAY) for letter in text]
        for text in (seen.message, _STATUS.format(**seen.stats))
    )
    return [message, *rows, status]


def _painted(seen: "Observation", paint: Callable[[str, int], str]) -> str:
    def painted(line: _Line) -> str:
        while line and line[-1][0] == " ":
            line.pop()
        runs = itertools.groupby(line, key=lambda cell: cell[1] % len(_INKS))
        return "".join(paint("".join(cell[0] for cell in run), color) for color, run in runs)

    return "\n".join(map(painted, _lines(seen)))


def as_text(seen: "Observation") -> str:
    return _painted(seen, lambda text, _color: text)


def as_ansi(seen: "Observation") -> str:
    def paint(text: str, color: int) -> str:
        # True black would not show on most terminals.
        code = 30 + color if 0 < color < 8 else 90 + color % 8
        return f"\x1b[{code}m{text}\x1b[0m"

    return _painted(seen, paint)


def as_html(seen: "Observation") -> str:
    body = _painted(
        seen, lambda text, color: f'<span style="color:{_INKS[color]}">{html.escape(text)}</span>'
    )
    style = f"background:{_PAPER};padding:1em;line-height:1.15;width:80ch;white-space:pre-wrap"
    return f'<pre style="{style}">\n{body}</pre>'


@functools.cache
def _tiles() -> NDArray[np.uint8]:
    """By colour and then by ASCII code."""
    font = ImageFont.load_default_imagefont()
    shapes = np.zeros((128, _CELL_HEIGHT, _CELL_WIDTH, 1), np.bool_)
    for code in range(ord("!"), ord("~") + 1):
        cell = Image.new("1", (_CELL_WIDTH, _CELL_HEIGHT))
        ImageDraw.Draw(cell).text((1, 0), chr(code), font=font, fill=1)
        shapes[code, :, :, 0] = np.asarray(cell)
    paper = ImageColor.getrgb(_PAPER)
    return np.array([np.where(shapes, ImageColor.getrgb(ink), paper) for ink in _INKS], np.uint8)


def as_pixels(seen: "Observation") -> NDArray[np.uint8]:
    """253 rows of 560 pixels. The message is cut to one line."""
    lines = _lines(seen)
    cells = np.zeros((len(lines), _COLUMNS, 2), np.intp)
    for y, line in enumerate(lines):
        for x, (letter, color) in enumerate(line[:_COLUMNS]):
            cells[y, x] = color % len(_INKS), ord(letter if letter.isascii() else "?")
    pixels: NDArray[np.uint8] = _tiles()[cells[..., 0], cells[..., 1]].swapaxes(1, 2)
    return pixels.reshape(len(lines) * _CELL_HEIGHT, _COLUMNS * _CELL_WIDTH, 3)
