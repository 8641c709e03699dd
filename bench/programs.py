"""Runs the programs of the release build."""

import functools
import json
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

YENDOR = "build/release/yendor"
ENGINE = "build/release/bench_engine"
ASCENSIONS = Path("build/ascensions")
# Few dungeons have the Bigroom, and two of these do.
SEEDS = range(12, 24)


@dataclass(frozen=True)
class Job:
    """As in suites.h."""

    units: int
    turns: int
    seconds: float
    wall: float

    @property
    def each(self) -> float:
        return self.seconds / self.units


@functools.cache
def _recordings() -> list[str]:
    bot = [YENDOR, "bot", "--assisted", "--record", str(ASCENSIONS)]
    bot += ["--seed", str(SEEDS.start), "--games", str(len(SEEDS))]
    subprocess.run(bot, check=True, stdout=subprocess.DEVNULL)
    return [str(ASCENSIONS / f"{seed}.recording") for seed in SEEDS]


def command_for(suite: str, seconds: float) -> list[str]:
    return [ENGINE, suite, str(seconds), *_recordings()]


def read_report(output: bytes) -> tuple[dict[str, Job], dict[str, int]]:
    report: dict[str, Any] = json.loads(output)
    return {name: Job(**job) for name, job in report["jobs"].items()}, report["sizes"]


def run_suite(suite: str, seconds: float) -> tuple[dict[str, Job], dict[str, int]]:
    return read_report(subprocess.check_output(command_for(suite, seconds)))


def batch_steps_per_second(suite: str, processes: int, seconds: float) -> float:
    """By the wall clock, and for all the processes together."""
    command = command_for(suite, seconds)
    running = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(processes)]
    jobs = [read_report(process.communicate()[0])[0]["batch"] for process in running]
    return sum(job.units / job.wall for job in jobs)


def _seconds_of(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([YENDOR, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def seconds_to_run(*commands: list[str]) -> list[float]:
    """Each whole process, in turns and by the wall clock."""
    rounds = [[_seconds_of(arguments) for arguments in commands] for _ in range(50)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]
