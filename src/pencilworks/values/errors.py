"""What Pencilworks raises. Each message is one line that names the cause and the place."""

import sys
import warnings


class InputError(ValueError):
    """A puzzle, file or request that cannot be used as given."""


class BudgetError(RuntimeError):
    """A limit on time, work or memory ended a job before it had its result."""


class InputWarning(UserWarning):
    """Input that was read, but held something that was ignored."""


def warn(message: str, category: type[Warning] = InputWarning) -> None:
    """A warning, from the line of the caller's program that called into Pencilworks."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "pencilworks":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)
