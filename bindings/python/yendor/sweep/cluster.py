"""Running pieces on Dask."""

import contextlib
import itertools
import logging
from collections.abc import Iterable, Iterator

import dask
from distributed import Client, LocalCluster, as_completed

from yendor.sweep.jobs import Row, Sweep, run_piece

_LOOPBACK = "127.0.0.1"
# Enough to keep a large cluster busy, without holding every file in memory.
_PIECES_IN_FLIGHT = 1000


@contextlib.contextmanager
def connect(scheduler: str | None, workers: int) -> Iterator[Client]:
    with contextlib.ExitStack() as stack:
        cluster: str | LocalCluster | None = scheduler
        if scheduler is None:
            # Losing a worker is no fault of the pieces that it had.
            stack.enter_context(dask.config.set({"distributed.scheduler.allowed-failures": 20}))
            cluster = stack.enter_context(
                LocalCluster(
                    host=_LOOPBACK,
                    n_workers=workers,
                    threads_per_worker=1,
                    dashboard_address=None,
                    scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
                    silence_logs=logging.CRITICAL,
                )
            )
        yield stack.enter_context(Client(cluster))


def run(client: Client, sweep: Sweep, numbers: Iterable[int]) -> Iterator[tuple[int, list[Row]]]:
    """Gives each piece as it finishes. Dask runs a lost worker's pieces again."""
    waiting = iter(numbers)
    running = as_completed()
    number_of = {}

    def submit(count: int) -> None:
        for number in itertools.islice(waiting, count):
            future = client.submit(run_piece, sweep.piece(number), pure=False)
            number_of[future.key] = number
            running.add(future)

    submit(_PIECES_IN_FLIGHT)
    for future in running:
        yield number_of.pop(future.key), future.result()
        submit(1)
