"""One round of the benchmark. Whatever a ratio compares is measured in turns, moments apart."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import environments
import peer
from programs import batch_steps_per_second, run_suite, seconds_to_run

MICRO = 1e6
KIB = 1024


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    at_least: float | None = None
    at_most: float | None = None


Figures = Iterator[Figure]


@functools.cache
def _peer_bytes() -> float:
    return peer.bytes_per_game()


def memory(seconds: float) -> Figures:
    theirs = _peer_bytes()
    jobs, sizes = run_suite("multitude", seconds)
    yield Figure("A game on level 1, KiB", sizes["game"] / KIB)
    yield Figure("A game of NLE, KiB", theirs / KIB)
    yield Figure("Memory, NLE / Yendor", theirs / sizes["game"], at_least=60)
    one, many = (jobs[name].turns / jobs[name].seconds for name in ("one_game", "many_games"))
    yield Figure("Speed of 4,096 games in turn / one", many / one, at_least=0.5)


def walks(seconds: float) -> Figures:
    jobs, _ = run_suite("walks", seconds)
    steps, turns = peer.walk(seconds)
    reset = peer.seconds_to_reset(seconds)
    walk, melee = jobs["walk"], jobs["melee"]
    yield Figure("C API, steps a second", 1 / walk.each)
    yield Figure("NLE, steps a second", steps)
    yield Figure("C API, turns a second", walk.turns / walk.seconds)
    yield Figure("NLE, turns a second", turns)
    yield Figure("Turns a second, C API / NLE", walk.turns / walk.seconds / turns, at_least=40)
    yield Figure("The same among ten awake monsters", melee.turns / melee.seconds / turns)
    yield Figure("A new game, µs", jobs["new_game"].each * MICRO)
    yield Figure("NLE's reset, µs", reset * MICRO)
    yield Figure("NLE's reset / a new game", reset / jobs["new_game"].each, at_least=40)


def gymnasium(seconds: float) -> Figures:
    single = environments.walk_one("Yendor-v0", seconds)
    theirs = environments.walk_one("NetHackScore-v0", seconds)
    vector = environments.walk_many(seconds)
    yield Figure("NetHackScore-v0, turns a second", theirs)
    yield Figure("Yendor-v0, turns a second", single)
    yield Figure(f"{environments.GAMES} of Yendor-v0, turns a second", vector)
    yield Figure("One environment / NetHackScore-v0", single / theirs, at_least=8)
    yield Figure("Vector environment / NetHackScore-v0", vector / theirs, at_least=60)


def threads(seconds: float) -> Figures:
    one = batch_steps_per_second("one_thread", 1, seconds)
    two = batch_steps_per_second("two_threads", 1, 2 * seconds)
    apart = batch_steps_per_second("one_thread", 2, seconds)
    yield Figure("Speed of two threads / one", two / one, at_least=1.7)
    yield Figure("Speed of two processes / one", apart / one)


def places(seconds: float) -> Figures:
    jobs, _ = run_suite("places", seconds / 4)
    for name, job in jobs.items():
        yield Figure(f"A step, {name}, µs", job.each * MICRO)
    for name in ("castle", "astral"):
        yield Figure(
            f"A step, {name} / level_1", jobs[name].each / jobs["level_1"].each, at_most=10
        )


def depths(seconds: float) -> Figures:
    jobs, sizes = run_suite("depths", seconds / 4)
    deep = jobs["deep_clone"].each
    yield Figure("Clone and step after 60 levels, µs", deep * MICRO)
    yield Figure("Clone and step / a step there", deep / jobs["deep_step"].each, at_most=4)
    yield Figure("Clone and step, 60 levels / one", deep / jobs["shallow_clone"].each, at_most=1.5)
    yield Figure("A save of 60 levels, unpacked, KiB", sizes["save"] / KIB)
    yield Figure("Saving and loading it, µs", jobs["save_and_load"].each * MICRO)
    ratio = jobs["save_and_load"].each / jobs["zstd"].each
    yield Figure("Saving and loading / zstd alone", ratio, at_most=10)


def ages(seconds: float) -> Figures:
    jobs, sizes = run_suite("ages", seconds / 4)
    yield Figure("Monsters on level 1 at turn 10³", sizes["young_monsters"])
    yield Figure("Monsters on level 1 at turn 10⁶", sizes["old_monsters"])
    for suffix, place in (("", "level 1"), ("_still", "level 1 without spawns")):
        young, old = f"young{suffix}", f"old{suffix}"
        ratio = jobs[old].each / jobs[young].each
        yield Figure(f"A step on {place}, turn 10⁶ / 10³", ratio, at_most=1.2)
        yield Figure(f"Memory on {place}, turn 10⁶ / 10³", sizes[old] / sizes[young], at_most=1)


def overheads(seconds: float) -> Figures:
    jobs, sizes = run_suite("overheads", seconds / 4)
    yield Figure("A game's live bytes", sizes["live"])
    yield Figure("Copying it into another, µs", jobs["copy"].each * MICRO)
    yield Figure("Copying / memcpy", jobs["copy"].each / jobs["memcpy"].each)
    yield Figure("An audited step / a step", jobs["audited"].each / jobs["unaudited"].each)


def start_up(_seconds: float) -> Figures:
    bare, whole = seconds_to_run(["--version"], ["run", "examples/vault.toml"])
    yield Figure("yendor run examples/vault.toml, ms", whole * 1000)
    yield Figure("yendor run / yendor --version", whole / bare, at_most=3)


PARTS: dict[str, Callable[[float], Figures]] = {
    part.__name__: part
    for part in (memory, walks, gymnasium, threads, places, depths, ages, overheads, start_up)
}
