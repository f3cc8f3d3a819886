"""A progress bar on standard error, with rate and time left. Off a terminal it is silent."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import rich.progress

_PATIENCE = 0.5  # Seconds before a bar of unknown length appears: quick jobs never load Rich.


class Progress:
    """`with Progress(total, "puzzles") as bar: ... bar.advance()`.

    A `total` that takes work to find may be a function: it is called only if the bar appears.
    """

    def __init__(
        self, total: int | Callable[[], int | None] | None, unit: str = "puzzles", done: int = 0
    ) -> None:
        self._total, self._unit, self._done = total, unit, done
        self._done_at_start, self._started = done, time.monotonic()
        self._wanted = sys.stderr.isatty()
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        if self._wanted and isinstance(self._total, int):
            self._appear()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if not self._wanted:
            return
        elapsed = time.monotonic() - self._started
        if not self._bar and elapsed > _PATIENCE and self._done > 1:
            self._appear()
        if self._bar:
            rate = (self._done - self._done_at_start) / max(elapsed, 1e-6)
            self._bar.update(self._task, completed=self._done, pace=self._pace(rate))

    def _pace(self, rate: float) -> str:
        pace = f"{rate:,.1f}/s" if rate >= 0.5 else f"{rate * 60:.1f}/min"
        if not isinstance(self._total, int) or not rate:
            return pace
        minutes, seconds = divmod(round(max(self._total - self._done, 0) / rate), 60)
        return f"{pace}, {minutes // 60}:{minutes % 60:02}:{seconds:02} left"

    def _appear(self) -> None:
        from rich import console, progress

        total = self._total = self._total() if callable(self._total) else self._total
        out_of = "" if total is None else f"/{total:,}"
        self._bar = progress.Progress(
            progress.SpinnerColumn("line"),
            progress.BarColumn(),
            f"{{task.completed:,}}{out_of} {self._unit}",
            "{task.fields[pace]}",
            console=console.Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        )
        self._task = self._bar.add_task("", total=total, completed=self._done, pace="")
        self._bar.start()
