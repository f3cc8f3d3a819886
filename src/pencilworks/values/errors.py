"""What Pencilworks raises. Each message is one line that names the cause and the place."""


class InputError(ValueError):
    """A puzzle, file or request that cannot be used as given."""


class BudgetError(RuntimeError):
    """A limit on time, work or memory ended a job before it had its result."""


class InputWarning(UserWarning):
    """Input that was read, but held something that was ignored."""
