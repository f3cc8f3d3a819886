"""A sliding window of chunks: workers finish in any order, and results leave in input order."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from pencilworks.batch import chunks
from pencilworks.values import budget

Item = TypeVar("Item")
Result = TypeVar("Result")

ATTEMPTS = 3

_LONGEST_CHUNK = 256
_BUSY = 3  # Unfinished chunks a worker, so that none waits for its next.
_AHEAD = 32  # Chunks a worker that may queue behind a slow one. This bounds the memory.


class _Sent(NamedTuple, Generic[Item]):
    items: list[Item]
    future: Future[bytes]
    attempt: int


class Window(Generic[Item, Result]):
    def __init__(
        self,
        backend: chunks.Backend,
        function: Callable[[Item], Result],
        lost: Callable[[Item, str], Result],
    ) -> None:
        self._backend, self._function, self._lost = backend, function, lost
        self._sent: deque[_Sent[Item]] = deque()
        self._running: set[Future[bytes]] = set()
        self._length = 1

    def results(self, items: Iterable[Item]) -> Iterator[Result]:
        source = iter(items)
        try:
            while True:
                self._fill(source)
                if not self._sent:
                    return
                budget.check()
                if self._sent[0].future.done():
                    yield from self._settle(self._sent.popleft())
                else:
                    wait(self._running, timeout=0.2, return_when=FIRST_COMPLETED)
        finally:
            for sent in self._sent:
                sent.future.cancel()

    def _fill(self, source: Iterator[Item]) -> None:
        self._running = {future for future in self._running if not future.done()}
        size = self._backend.size
        # When results are waiting for the caller, running far ahead would only use memory.
        ahead = 2 * _BUSY if self._sent and self._sent[0].future.done() else _AHEAD
        for _ in range(min(_BUSY * size - len(self._running), ahead * size - len(self._sent))):
            if not (items := list(islice(source, self._length))):
                return
            self._sent.append(self._send(items, attempt=1))

    def _send(self, items: list[Item], attempt: int) -> _Sent[Item]:
        future = self._backend.submit(chunks.pack(self._function, items))
        self._running.add(future)
        return _Sent(items, future, attempt)

    def _settle(self, sent: _Sent[Item]) -> Iterator[Result]:
        try:
            reply: chunks.Reply = pickle.loads(sent.future.result())
        except chunks.WorkerDied as death:
            if sent.attempt == ATTEMPTS:
                yield self._lost(sent.items[0], f"its worker died {ATTEMPTS} times ({death})")
            else:
                # One at a time, so that an item that kills its worker takes no other with it.
                again = [self._send([item], sent.attempt + 1) for item in sent.items]
                self._sent.extendleft(reversed(again))
            return
        fitting = int(len(sent.items) * self._backend.chunk_seconds / max(reply.seconds, 1e-6))
        self._length = max(1, min(fitting, 2 * self._length, _LONGEST_CHUNK))
        yield from reply.results
        if reply.error:
            raise reply.error
