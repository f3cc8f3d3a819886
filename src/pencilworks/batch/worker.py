"""A process of the local pool. It runs the chunks on its standard input until that closes."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from pencilworks.batch import chunks

_PR_SET_PDEATHSIG = 1


def serve() -> None:
    _die_with_parent()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray `print` must not corrupt a reply.
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            pickle.dump(chunks.run(inbox.get()), replies)
            replies.flush()
    os._exit(0)


def _listen(inbox: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and that stops this worker even mid-puzzle."""
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(0, "rb") as requests:
        while True:
            inbox.put(pickle.load(requests))
    os._exit(0)


def _die_with_parent() -> None:
    """Native code that holds the GIL would keep `_listen` waiting. Linux can do without it."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


if __name__ == "__main__":
    serve()
