"""Workers on a Dask distributed cluster."""

from __future__ import annotations

import logging
import re
import time
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from typing import Any

from pencilworks.batch import chunks
from pencilworks.batch.extras import optional
from pencilworks.values.errors import InputError, warn

CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5


class Cluster:
    """A `Backend` that follows the cluster as workers join and leave."""

    chunk_seconds = 1.0

    def __init__(self, address: str) -> None:
        parts = re.fullmatch(r"(tcp://|tls://)?(?:[\w.-]+|\[[\w:.%]+\]):([0-9]{1,5})", address)
        if not parts or not 0 < int(parts[2]) < 1 << 16:
            raise InputError(f"a scheduler's address is like tcp://HOST:8786, not {address[:80]!r}")
        self._dask = optional("distributed", "a cluster needs Dask")
        if parts[1] == "tls://" and not self._dask.Security().tls_ca_file:
            raise InputError("a tls:// scheduler needs certificates in Dask's own configuration")
        # Its failures reach the user as our one-line errors, not as logged tracebacks.
        for name in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address = address
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
        self._count_workers()
        if not self._size:
            message = f"the scheduler at {address} has no workers yet; waiting for one"
            warn(message)

    @property
    def size(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._count_workers()
        return max(self._size, 1)

    def submit(self, chunk: bytes) -> Future[bytes]:
        if self._client.status != "running":
            raise self._lost()
        # Dask's own executor leaves its future pending for ever if fetching the result fails.
        local: Future[bytes] = Future()
        remote = self._client.submit(chunks.run, chunk, pure=False)
        remote.add_done_callback(partial(self._fetch, local))
        local.add_done_callback(lambda _: remote.release())
        return local

    def _fetch(self, local: Future[bytes], remote: Any) -> None:
        if not local.set_running_or_notify_cancel():
            return
        try:
            local.set_result(remote.result())
        except Exception as error:
            local.set_exception(self._explained(error))

    def _explained(self, error: Exception) -> Exception:
        if isinstance(error, self._dask.KilledWorker):
            return chunks.WorkerDied("on the cluster")
        if isinstance(error, CancelledError | OSError) or self._client.status != "running":
            return self._lost()
        # `chunks.run` returns a job's errors, so this one arose before it was reached.
        return InputError(
            f"the cluster at {self._address} cannot run the job; its scheduler and workers "
            f"all need Pencilworks installed ({type(error).__name__})"
        )

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECT_SECONDS)

    def _count_workers(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        try:
            self._size: int = len(self._client.nthreads())
        except OSError:
            raise self._lost() from None
        self._counted = time.monotonic()

    def _lost(self) -> InputError:
        return InputError(f"lost the connection to the Dask scheduler at {self._address}")
