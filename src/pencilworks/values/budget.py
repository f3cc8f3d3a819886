"""Time limits and cancellation.

A limit is ambient: every job started inside `with limit(...)` honours it, however deep, and an
inner limit never outlasts an outer one. Long loops call `check`; the kernel calls it too.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pencilworks.values.errors import BudgetError, InputError

_checks: ContextVar[tuple[Callable[[], None], ...]] = ContextVar("checks", default=())


def check() -> None:
    """Raise `BudgetError` if a limit in force has run out."""
    for each in _checks.get():
        each()


def is_limited() -> bool:
    """Whether `check` could ever raise."""
    return bool(_checks.get())


def is_spent() -> bool:
    """Whether `check` would raise."""
    try:
        check()
    except BudgetError:
        return True
    return False


@contextmanager
def limit(seconds: float | None, cancelled: Callable[[], bool] | None = None) -> Iterator[None]:
    """Allow the enclosed work `seconds` (None for no limit), and stop it once `cancelled()`."""
    if seconds is not None and not seconds > 0:
        raise InputError(f"a timeout is a positive number of seconds, not {seconds}")
    started = time.monotonic()

    def check_this() -> None:
        if seconds is not None and time.monotonic() - started > seconds:
            raise BudgetError(f"the time limit of {seconds:g} s ran out")
        if cancelled is not None and cancelled():
            raise BudgetError("cancelled")

    is_idle = seconds is None and cancelled is None
    token = _checks.set(_checks.get() if is_idle else (*_checks.get(), check_this))
    try:
        yield
    finally:
        _checks.reset(token)
