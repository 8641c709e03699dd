"""A user's own monsters, items, gods, pieces and levels."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from yendor import _files
from yendor._errors import BadInputError, checked_bytes, checked_text

Content = _files.PathName | Mapping[str, str | bytes]
"""A directory of TOML files, or each file's text by its name."""


def read_content(content: Content | None) -> dict[str, bytes]:
    if isinstance(content, str | os.PathLike):
        if found := dict(_files_under(Path(content), "")):
            return found
        raise BadInputError(f"{os.fspath(content)}: it holds no .toml file")
    if not isinstance(content, Mapping | None):
        raise TypeError("content must be a directory, or a mapping from file names to texts")
    return {
        checked_text("a file's name", name): (
            text.encode() if isinstance(text, str) else checked_bytes("a file's text", text)
        )
        for name, text in (content or {}).items()
    }


def _files_under(directory: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(directory.iterdir()):
        name = prefix + os.fsencode(path.name).decode(errors="replace")
        if path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files_under(path, name + "/")
        elif path.suffix.lower() == ".toml":
            yield name, _files.read(path)
