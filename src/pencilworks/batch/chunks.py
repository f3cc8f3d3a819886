"""The unit of work that travels to a worker, and what every kind of worker offers.

Chunks travel as bytes, so that no transport looks inside them or rebuilds their values.
"""

from __future__ import annotations

import pickle
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

from pencilworks.values.errors import InputError
from pencilworks.values.version import VERSION

# A Dask worker may have several threads. Jobs collect their warnings with `catch_warnings`, which
# swaps state of the whole process, so two at once would take each other's.
_turn = threading.Lock()


class WorkerDied(Exception):
    """The process that held a chunk ended before it answered."""


class Backend(Protocol):
    """Somewhere to run chunks."""

    chunk_seconds: float
    """How much work to put in a chunk: enough to hide the cost of sending it."""

    @property
    def size(self) -> int:
        """How many chunks it runs at once."""

    def submit(self, chunk: bytes) -> Future[bytes]:
        """Have a worker `run` the chunk. If it dies, the future raises `WorkerDied`."""

    def close(self) -> None:
        """Drop all unfinished work."""


class Reply(NamedTuple):
    results: list[Any]
    error: Exception | None
    """What the item after the last result raised."""
    seconds: float


def pack(function: Callable[[Any], Any], items: Sequence[Any]) -> bytes:
    return pickle.dumps((VERSION, pickle.dumps((function, items))))


def run(chunk: bytes) -> bytes:
    """Work through a chunk, and return its pickled `Reply`."""
    results, error = [], None
    with _turn:
        started = time.perf_counter()
        try:
            version, work = pickle.loads(chunk)
            if version != VERSION:
                raise InputError(f"a worker has Pencilworks {VERSION}, but this is {version}")
            function, items = pickle.loads(work)
            for item in items:
                results.append(function(item))
        except Exception as raised:
            error = raised
        return pickle.dumps(Reply(results, error, time.perf_counter() - started))
