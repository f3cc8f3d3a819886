"""Worker processes on this machine.

Each worker has its own pipes and a thread that tends it, so a death costs only the chunk it held.
The standard library's pools, loky and Pebble share one result pipe among their workers, and cannot
go on after one dies in the middle of a reply. They also leave workers running after `kill -9`.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from pencilworks.batch.chunks import WorkerDied


class Pool:
    """A `Backend` whose workers start when first needed."""

    chunk_seconds = 0.1

    def __init__(self, size: int) -> None:
        self.size = size
        self._threads = ThreadPoolExecutor(size)
        self._workers: dict[int, subprocess.Popen[bytes]] = {}  # By the thread that tends it.
        self._roster = threading.Lock()
        self._closed = False

    def submit(self, chunk: bytes) -> Future[bytes]:
        return self._threads.submit(self._exchange, chunk)

    def close(self) -> None:
        with self._roster:
            self._closed = True
            for worker in self._workers.values():
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers.values():
            _bury(worker)

    def _exchange(self, chunk: bytes) -> bytes:
        worker = self._own_worker()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump(chunk, worker.stdin)
            worker.stdin.flush()
            reply: bytes = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with self._roster:
                del self._workers[threading.get_ident()]
            status = _bury(worker)
            raise WorkerDied(f"signal {-status}" if status < 0 else f"status {status}") from None
        return reply

    def _own_worker(self) -> subprocess.Popen[bytes]:
        with self._roster:
            if self._closed:
                raise WorkerDied("the pool has closed")
            if threading.get_ident() not in self._workers:
                self._workers[threading.get_ident()] = _start()
            return self._workers[threading.get_ident()]


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl-C is for the parent alone, which then ends its workers.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _bury(worker: subprocess.Popen[bytes]) -> int:
    assert worker.stdin and worker.stdout
    with suppress(OSError):
        worker.stdin.close()
    worker.stdout.close()
    return worker.wait()
