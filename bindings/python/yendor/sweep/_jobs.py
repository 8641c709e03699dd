"""The kinds of sweep: how each is cut into pieces, run, and made into rows."""

import json
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from yendor import RULES_REVISION, __version__, _command, _files
from yendor._errors import BadInputError, Error

Row = dict[str, Any]

PIECE_SIZES = {"bot": 10, "fuzz": 1, "survey": 200, "verify": 1}
_BAD_USAGE = 2
_ENGINE = f"Yendor {__version__} with rules revision {RULES_REVISION}"


class Piece(NamedTuple):
    """Some seeds, or one recording. It carries its files, since a worker may not have them."""

    kind: str
    flags: tuple[str, ...]
    seeds: range = range(0)
    file_name: str = ""
    content: bytes | None = None
    engine: str = _ENGINE
    """That of the process which made the piece."""


def run_piece(piece: Piece) -> list[Row]:
    if piece.engine != _ENGINE:
        raise BadInputError(f"this is {piece.engine}, but a worker has {_ENGINE}")
    with tempfile.TemporaryDirectory() as folder:
        arguments = _arguments(piece)
        if piece.content is not None:
            arguments.append(str(Path(folder, "input")))
            Path(arguments[-1]).write_bytes(piece.content)
        result = subprocess.run(
            [_command.PATH, *arguments, "--json", *piece.flags],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        complaint = result.stderr.replace(f"{folder}/input", piece.file_name).strip()
    if result.returncode in (0, 1):
        return _rows(piece, _parsed(result.stdout))
    if piece.kind == "verify" and complaint.startswith(piece.file_name):
        return [
            {"file": piece.file_name, "passed": False, "verdict": "refused", "cause": complaint}
        ]
    if result.returncode == _BAD_USAGE:
        raise BadInputError(complaint)
    which = piece.file_name if piece.kind == "verify" else f"the piece from seed {piece.seeds[0]}"
    raise Error(f"{which}: the command ended with status {result.returncode}\n{complaint}".strip())


def _parsed(output: str) -> list[Row]:
    try:
        return [json.loads(line) for line in output.split("\n") if line]
    except ValueError:
        raise BadInputError(f"with these flags the command gives no JSON:\n{output}") from None


def _arguments(piece: Piece) -> list[str]:
    if piece.kind == "verify":
        return ["replay", "--verify"]
    count = {"bot": "--games", "survey": "--seeds"}.get(piece.kind)
    how_many = [count, str(len(piece.seeds))] if count else []
    return [piece.kind, "--seed", str(piece.seeds.start), *how_many]


def _rows(piece: Piece, lines: list[Row]) -> list[Row]:
    def of_kind(kind: str) -> list[Row]:
        # The time taken would make two runs differ, and the options are the same in every row.
        dropped = ("kind", "seconds", "options")
        chosen = (line for line in lines if line["kind"] == kind)
        return [{key: line[key] for key in line if key not in dropped} for line in chosen]

    if piece.kind == "survey":
        return of_kind("comparison")
    if piece.kind == "bot":
        return [game | {"passed": game["fault"] is None} for game in of_kind("summary")]
    [summary] = of_kind("summary")
    if piece.kind == "verify":
        return [summary | {"file": piece.file_name, "passed": summary["verdict"] == "verified"}]
    return [{"seed": piece.seeds.start} | summary | next(iter(of_kind("counterexample")), {})]


def pool_survey(rows: Iterable[Row]) -> list[Row]:
    """One row for each comparison, which has passed if it matched in every piece."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        name = [row["rule"], row["what"], row.get("range"), row["outcome"]]
        groups.setdefault(json.dumps(name), []).append(row)
    return [_pooled(group) for _name, group in sorted(groups.items())]


def _pooled(group: list[Row]) -> Row:
    trials, hits = (sum(row[key] for row in group) for key in ("trials", "hits"))
    expected = sum(row["rulebook"] * row["trials"] for row in group)
    return {key: group[0].get(key) for key in ("rule", "what", "range", "outcome")} | {
        "trials": trials,
        "hits": hits,
        "rulebook": round(expected / trials, 6) if trials else None,
        "measured": round(hits / trials, 6) if trials else None,
        "breaches": sum(row["breaches"] for row in group),
        "passed": all(row["matches"] for row in group),
    }


class Sweep(NamedTuple):
    kind: str
    flags: tuple[str, ...]
    seeds: range
    piece_size: int
    paths: tuple[str, ...]
    """The recordings, or the one scenario that is fuzzed."""

    def count_pieces(self) -> int:
        return len(self.paths) if self.kind == "verify" else len(self.seeds[:: self.piece_size])

    def piece(self, number: int) -> Piece:
        seeds = self.seeds[number * self.piece_size :][: self.piece_size]
        if not self.paths:
            return Piece(self.kind, self.flags, seeds)
        path = self.paths[number if self.kind == "verify" else 0]
        return Piece(self.kind, self.flags, seeds, path, _files.read(path))

    def identity(self) -> list[object]:
        """It changes if any piece's result might."""
        states = [(Path(path).stat().st_size, Path(path).stat().st_mtime_ns) for path in self.paths]
        return [
            _ENGINE,
            self.kind,
            self.flags,
            repr(self.seeds),
            self.piece_size,
            self.paths,
            states,
        ]
