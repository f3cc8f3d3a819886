"""`map` over this process, a local pool or a cluster, with the same results from each."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, NoReturn, Self, TypeVar

from pencilworks.values.errors import BudgetError, InputError

if TYPE_CHECKING:
    from pencilworks.batch.chunks import Backend

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 1024


class Workers:
    """`jobs` processes (0 for one a core; 1 for just this one), or the cluster at `scheduler`."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        if not 0 <= jobs <= MAX_JOBS:
            raise InputError(f"the number of jobs is from 0 to {MAX_JOBS}, not {jobs}")
        if scheduler is not None and jobs != 1:
            raise InputError("give --jobs or --scheduler, not both: a cluster has its own workers")
        self._backend: Backend | None = None
        if scheduler is not None:
            from pencilworks.batch.cluster import Cluster

            self._backend = Cluster(scheduler)
        elif jobs != 1:
            from pencilworks.batch.pool import Pool
            from pencilworks.engine.sweep.resources import cores

            self._backend = Pool(jobs or cores())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._backend:
            self._backend.close()

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        lost: Callable[[Item, str], Result] | None = None,
    ) -> Generator[Result, None, None]:
        """`function(item)` for each item, in order, reading only a bounded way ahead.

        The function must be importable by name, or a `partial` of one; items and results must
        pickle. What it raises is raised here, in its turn. An item whose worker dies is tried
        again. If it dies every time, `lost(item, cause)` stands in, or `BudgetError` is raised.
        """
        if self._backend is None:
            yield from map(function, items)
        else:
            from pencilworks.batch.window import Window

            yield from Window(self._backend, function, lost or _give_up).results(items)


def _give_up(item: object, cause: str) -> NoReturn:
    raise BudgetError(f"gave up on {repr(item)[:200]}: {cause}")
