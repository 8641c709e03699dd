"""Running pieces on Dask."""

import contextlib
import itertools
import logging
import pkgutil
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError

import dask
from distributed import Client, Future, KilledWorker, LocalCluster, as_completed

from yendor._errors import BadInputError, Error
from yendor.sweep._jobs import Row, Sweep, run_piece

_LOOPBACK = "127.0.0.1"
# Enough to keep a large cluster busy, without holding every file in memory.
_PIECES_IN_FLIGHT = 1000


@contextlib.contextmanager
def start_local(workers: int) -> Iterator[Client]:
    with (
        # Losing a worker is no fault of the pieces that it had.
        dask.config.set({"distributed.scheduler.allowed-failures": 20}),
        LocalCluster(
            host=_LOOPBACK,
            n_workers=workers,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@contextlib.contextmanager
def connect(scheduler: str) -> Iterator[Client]:
    try:
        client = Client(scheduler)
    except ValueError as error:
        raise BadInputError(f"--scheduler {scheduler}: write tcp://HOST:PORT; {error}") from None
    with client:
        # A piece would end a worker that lacks the package, and the sweep would wait for another.
        try:
            client.wait_for_workers(1)
            client.run(pkgutil.resolve_name, "yendor:__version__")
        except ImportError as error:
            raise Error(f"a worker of {scheduler} cannot import yendor: {error}") from None
        yield client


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
        yield number_of.pop(future.key), _result_of(future)
        submit(1)


def _result_of(future: "Future[list[Row]]") -> list[Row]:
    try:
        return future.result()
    except (CancelledError, KilledWorker, RuntimeError) as error:
        advice = (
            "The scheduler and its workers all need yendor. The same command goes on from here."
        )
        raise Error(f"The cluster failed: {str(error).strip()}\n{advice}") from None
