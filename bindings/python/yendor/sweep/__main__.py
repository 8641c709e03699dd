"""Runs fuzzing, surveys, bot games or verification over many seeds or files, into one table.

Flags after -- go to the yendor command. A sweep that was stopped goes on where it left off when it
is run again. The exit status is 1 if any row has not passed, and 2 for bad usage or input.
"""

import argparse
import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import yendor
from yendor import _files
from yendor.sweep._jobs import PIECE_SIZES, Row, Sweep, pool_survey, run_piece
from yendor.sweep._journal import Journal

_MOST_SEEDS = 10**8


def _seeds(text: str) -> range:
    found = re.fullmatch(r"\s*(?:(\d+)\s*:\s*)?(\d+)\s*", text)
    seeds = range(int(found[1] or 0), int(found[2])) if found else range(0)
    if not 0 < seeds.stop - seeds.start <= _MOST_SEEDS or seeds.stop > 2**64:
        raise argparse.ArgumentTypeError(f"write N or FIRST:END, for 1 to {_MOST_SEEDS:,} seeds")
    return seeds


def _parse(arguments: list[str]) -> tuple[Sweep, argparse.Namespace]:
    parser = argparse.ArgumentParser(prog="python -m yendor.sweep", description=__doc__)
    add = parser.add_argument
    add("kind", choices=PIECE_SIZES)
    add("files", nargs="*", help="the recordings to verify, or one scenario to fuzz")
    add("--seeds", type=_seeds, metavar="[FIRST:]END", help="up to but not including END")
    add("--out", type=Path, required=True, metavar="FILE", help="the table, as CSV")
    add("--piece", type=int, metavar="N", help="bot games or survey seeds in one task")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=int, metavar="N", help="local ones; 0 uses this process alone")
    where("--scheduler", metavar="ADDRESS", help="a Dask cluster with yendor throughout")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    flags = parser.parse_intermixed_args(arguments[:split])

    verifies = flags.kind == "verify"
    if verifies != (flags.seeds is None) or (verifies and not flags.files):
        parser.error("verify takes files, and the others take --seeds")
    if not verifies and len(flags.files) > (1 if flags.kind == "fuzz" else 0):
        parser.error(f"too many files for {flags.kind}")
    if flags.piece is not None and (flags.piece < 1 or PIECE_SIZES[flags.kind] == 1):
        parser.error("--piece must be 1 or more, and is only for bot and survey")
    if flags.workers is not None and flags.workers < 0:
        parser.error("--workers must not be negative")
    if flags.out.is_dir() or not flags.out.parent.is_dir():
        parser.error(f"{flags.out}: no file can be written there")
    size = flags.piece or PIECE_SIZES[flags.kind]
    passed_on = tuple(arguments[split + 1 :])
    return Sweep(flags.kind, passed_on, flags.seeds or range(0), size, tuple(flags.files)), flags


def _results(
    sweep: Sweep, numbers: list[int], flags: argparse.Namespace
) -> Iterator[tuple[int, list[Row]]]:
    if flags.workers == 0 or not numbers:
        yield from ((number, run_piece(sweep.piece(number))) for number in numbers)
        return
    try:
        from yendor.sweep import _cluster
    except ImportError:
        raise yendor.Error(
            "Dask is missing: install the extra `sweep`, or use --workers 0"
        ) from None
    workers = min(flags.workers or os.cpu_count() or 1, len(numbers))
    remote = flags.scheduler is not None
    with _cluster.connect(flags.scheduler) if remote else _cluster.start_local(workers) as client:
        yield from _cluster.run(client, sweep, numbers)


def _cell(value: object) -> object:
    if isinstance(value, list | dict | bool):
        return json.dumps(value)
    # A spreadsheet would take a hero named "=..." for a formula.
    return f"'{value}" if isinstance(value, str) and re.match(r"[=+@\t\r]|-\D", value) else value


def _write_table(path: Path, rows: list[Row]) -> None:
    text = io.StringIO()
    table = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    table.writeheader()
    table.writerows({key: _cell(value) for key, value in row.items()} for row in rows)
    _files.write_whole(path, text.getvalue().encode(errors="replace"))


def _show_progress(done: int, total: int) -> None:
    in_place = sys.stderr.isatty()
    if in_place or done * 100 // total != (done - 1) * 100 // total:
        end = "\r" if in_place and done < total else "\n"
        print(f"{done * 100 // total}%: {done} of {total} pieces", end=end, file=sys.stderr)


def _run(sweep: Sweep, flags: argparse.Namespace) -> int:
    journal = Journal(Path(f"{flags.out}.journal"), sweep.identity())
    total = sweep.count_pieces()
    _show_progress(len(journal.done), total)
    left = [number for number in range(total) if number not in journal.done]
    for number, rows in _results(sweep, left, flags):
        journal.add(number, rows)
        _show_progress(len(journal.done), total)

    rows = [row for number in range(total) for row in journal.done[number]]
    if sweep.kind == "survey":
        rows = pool_survey(rows)
    _write_table(flags.out, rows)
    journal.delete()
    failed = sum(not row["passed"] for row in rows)
    print(f"{flags.out}: {len(rows)} rows, {failed} failed")
    return 1 if failed else 0


def _main() -> int:
    try:
        return _run(*_parse(sys.argv[1:]))
    except (yendor.Error, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(_main())
