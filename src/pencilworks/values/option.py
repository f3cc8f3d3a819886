"""How a setting appears on the command line. It is here so that any job can declare its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Option(NamedTuple):
    """In `Annotated`, makes a parameter a flag. A `bool` takes no value; a list may be repeated."""

    help: str
    metavar: str | None = None
    flag: str | None = None  # By default the parameter's name: `up_to` is `--up-to`.
    short: str | None = None
    min: float | None = None
    max: float | None = None
    positive: bool = False
    parse: Callable[[str], Sequence[object]] | None = None  # For a list: the items of one flag.
