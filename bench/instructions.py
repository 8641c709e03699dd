"""Counts the instructions of each job with callgrind, which a busy machine does not move."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from programs import command_for, read_report

SUITES = ("walks", "places", "depths", "overheads")
# In engine.cpp. With no time to fill, it runs once for each job, in order.
ROUND = "yendor::bench::PlayRound(yendor::bench::Account&)"


def count() -> Iterator[tuple[str, float]]:
    for suite in SUITES:
        with tempfile.TemporaryDirectory() as folder:
            counts = Path(folder, "counts")
            callgrind = ["valgrind", "--quiet", "--tool=callgrind", "--collect-atstart=no"]
            callgrind += [f"--toggle-collect={ROUND}", f"--dump-after={ROUND}"]
            callgrind += [f"--callgrind-out-file={counts}"]
            jobs, _ = read_report(subprocess.check_output(callgrind + command_for(suite, 0)))
            for number, (name, job) in enumerate(jobs.items(), start=1):
                dump = counts.with_suffix(f".{number}").read_text()
                yield name, int(re.findall(r"^totals: (\d+)", dump, re.MULTILINE)[0]) / job.units
