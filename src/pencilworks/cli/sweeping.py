"""What `count` and `sample` share: a genre or puzzles as input, and a sweep's progress."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from pencilworks.cli import terminal
from pencilworks.cli.parsing import Argument
from pencilworks.cli.progress import Progress
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre

_SECONDS_A_LINE = 20

Boards = Annotated[
    list[str],
    Argument(
        "A genre's name, with --size; or links, files, or - for standard input.", "GENRE | INPUT..."
    ),
]


def check_boards(sources: Sequence[str], size: str | None) -> None:
    """A genre's name and --size go together."""
    first = sources[0]
    if size is not None:
        if len(sources) > 1 or any(sign in first for sign in "/.") or first == "-":
            raise InputError("--size goes with one genre's name; a puzzle has its own size")
        return
    kind = None
    with suppress(InputError, OSError):
        if first.replace("-", "").replace(" ", "").isalpha() and not Path(first).exists():
            kind = find_genre(first)
    if kind:
        raise InputError(f"a blank {kind.title} board needs a size, such as --size 8")


@contextmanager
def sweep_progress(with_bar: bool = True) -> Iterator[Callable[[float], None]]:
    """A bar if the sweep goes on for a while. Where there can be none, a line now and then."""
    done, last_line = 0, time.monotonic()
    with Progress(lambda: 100, "swept") as bar:

        def show(share: float) -> None:
            nonlocal done, last_line
            if with_bar and sys.stderr.isatty():
                steps = max(0, int(100 * share) - done)
                done += steps
                bar.advance(steps)
            elif time.monotonic() - last_line > _SECONDS_A_LINE:
                last_line = time.monotonic()
                terminal.note(f"swept {share:.0%}")

        yield show
