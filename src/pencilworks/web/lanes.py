"""Running jobs off the event loop, within a time limit, for as long as their client waits.

Each kind of work has a lane with a few threads of its own, so a queue of slow requests never holds
up a quick one.
"""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request

from pencilworks.service.limits import SECONDS, Lane
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError

T = TypeVar("T")

MOST_WAITING = 256
_THREADS = {Lane.QUICK: 2, Lane.ASKED: 4, Lane.SLOW: 2, Lane.GENERATING: 1}


class Queue:
    def __init__(self, threads: int, seconds: float) -> None:
        self.seconds = seconds
        self.waiting = 0
        self._threads = ThreadPoolExecutor(threads)

    async def run(self, request: Request, job: Callable[[], T]) -> T:
        """The job's result. Its time starts when a thread takes it up."""
        if self.waiting >= MOST_WAITING:
            raise HTTPException(429, "the server has too much work waiting; try again shortly")
        unwanted, stopping = threading.Event(), request.app.state.stopping

        def limited() -> T:
            with budget.limit(self.seconds, lambda: unwanted.is_set() or stopping.is_set()):
                return job()

        self.waiting += 1
        work = asyncio.wrap_future(self._threads.submit(limited))
        gone = asyncio.ensure_future(_disconnection(request))
        try:
            await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise BudgetError("cancelled")
            return work.result()
        finally:
            self.waiting -= 1
            unwanted.set()
            work.cancel()
            gone.cancel()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


QUEUES = {lane: Queue(threads, SECONDS[lane]) for lane, threads in _THREADS.items()}
