"""Running jobs off the event loop, within a time limit, for as long as their client waits.

Each kind of work has a lane with a few threads of its own, so a queue of slow requests never holds
up a quick one.
"""

from __future__ import annotations

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request

from pencilworks.values import budget
from pencilworks.values.errors import BudgetError
from pencilworks.web import limits

T = TypeVar("T")

MOST_WAITING = 256


class Lane:
    def __init__(self, threads: int, seconds: float) -> None:
        self.seconds = seconds
        self.waiting = 0
        self._threads = ThreadPoolExecutor(threads)

    def serves(self, job: Callable[..., T]) -> Callable[..., Awaitable[T]]:
        """Makes a route of a plain function, which then runs in this lane."""

        @wraps(job)
        async def route(request: Request, **arguments: object) -> T:
            return await self.run(request, partial(job, **arguments))

        # FastAPI passes what a signature asks for: here the request, and all that the job takes.
        own = inspect.signature(job, eval_str=True)
        first = inspect.Parameter(
            "request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request
        )
        vars(route)["__signature__"] = own.replace(parameters=[first, *own.parameters.values()])
        return route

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


QUICK = Lane(2, limits.QUICK_SECONDS)
"""Work that never searches."""
ASKED = Lane(4, limits.SOLVING_SECONDS)
"""What a person is waiting for, and usually gets in a moment: a hint, a verdict."""
SLOW = Lane(2, limits.SOLVING_SECONDS)
"""Whole explanations, grades and pictures."""
GENERATING = Lane(1, limits.GENERATING_SECONDS)
