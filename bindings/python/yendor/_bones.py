"""A directory of bones, which any number of processes may share with the `yendor` command."""

import contextlib
import itertools
import warnings
from collections.abc import Callable
from pathlib import Path

from yendor import _files
from yendor._errors import BadInputError


class BonesDirectory:
    def __init__(self, path: _files.PathName) -> None:
        self.path = Path(path).absolute()
        self.path.mkdir(parents=True, exist_ok=True)

    def keep(self, key: str, record: bytes) -> None:
        """Does nothing if the key already has a record."""
        path = self.path / f"{key}.bones"
        with _files.drafted(path, record) as draft, contextlib.suppress(FileExistsError):
            path.hardlink_to(draft)

    def claim(self, key: str, load: Callable[[bytes], None]) -> bool:
        """Hands the key's record to `load` and deletes it. False if there is no sound one."""
        path = self.path / f"{key}.bones"
        claimed = _files.hidden_name(path)
        try:
            path.rename(claimed)
        except FileNotFoundError:
            return False
        try:
            record = _files.read(claimed)
            if not record:
                raise BadInputError("the file is empty")
            load(record)
        except BadInputError as error:
            aside = _set_aside(claimed, path)
            warnings.warn(f"{path}: {error}; set aside as {aside}", stacklevel=2)
            return False
        claimed.unlink()
        return True


def _set_aside(claimed: Path, path: Path) -> Path:
    for number in itertools.count(1):
        aside = path.with_name(f"{path.name}.damaged{number if number > 1 else ''}")
        with contextlib.suppress(FileExistsError):
            aside.hardlink_to(claimed)
            break
    claimed.unlink()
    return aside
