"""Exit statuses, and the one place where an exception becomes a line and a status."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress

from pencilworks.cli import terminal
from pencilworks.values.errors import BudgetError, InputError, InputWarning

DONE = 0
REJECTED = 1
BAD_INPUT = 2
OVER_BUDGET = 3
FAULT = 70
INTERRUPTED = 130
PIPE_CLOSED = 141  # What a shell reports for any filter whose reader has left.

_BY_GRAVITY = (DONE, REJECTED, OVER_BUDGET, BAD_INPUT, FAULT)


def gravest(*statuses: int) -> int:
    """The status of a batch, given those of its puzzles."""
    return max(statuses, key=_BY_GRAVITY.index)


def diagnose(error: Exception) -> tuple[int, str]:
    """The status and the message for an exception."""
    match error:
        case InputError():
            return BAD_INPUT, str(error)
        case BudgetError():
            return OVER_BUDGET, str(error)
        case MemoryError():
            return OVER_BUDGET, "the machine ran out of memory"
        case OSError(strerror=str(cause)):
            return BAD_INPUT, f"{error.filename}: {cause.lower()}" if error.filename else cause
    if sys.flags.dev_mode:
        raise error
    return FAULT, f"a fault in Pencilworks: {repr(error)[:300]} (PYTHONDEVMODE=1 shows where)"


def guarded(action: Callable[[], None]) -> int:
    """Run a command, with its warnings and errors as single lines on standard error."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", InputWarning)
            warnings.showwarning = lambda message, *_, **__: terminal.warn(str(message))
            action()
        status = DONE
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else FAULT
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        status = PIPE_CLOSED
    except Exception as error:
        status, message = diagnose(error)
        with suppress(OSError):
            terminal.complain(message)
    _drop_unwritable_output()
    return status


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would report a closed pipe there."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
