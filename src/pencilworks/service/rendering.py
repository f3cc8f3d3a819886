"""Writing puzzles as pictures or playable pages: one to a file, or many to a folder."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from pencilworks.formats import files
from pencilworks.formats.entry import Entry
from pencilworks.formats.reading import standard_board
from pencilworks.formats.variants import honouring
from pencilworks.publish.render import Marks, picture
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, warn
from pencilworks.values.puzzle import Puzzle

MAX_PUZZLES = 10_000
FORMATS = ("svg", "png", "pdf", "html")

Shown = tuple[Entry, bool | Marks]
"""A puzzle with its variants, and the `answer` to draw on it."""


def render(
    puzzle: Puzzle | Iterable[Puzzle],
    out: files.PathName,
    *,
    answer: bool | Marks = False,
    state: Marks | None = None,
    step: int | None = None,
    cell: float | None = None,
    font: files.PathName | None = None,
    timeout: float | None = None,
    format: str | None = None,
    variants: Iterable[str] = (),
) -> None:
    """Write a picture or a playable page to a `.svg`, `.png`, `.pdf` or `.html` file.

    Any other `out` is a folder for many puzzles, as `001.svg` and so on, or in another `format`.
    `answer` is True to solve the puzzle, or the rows to draw. `state` is a half-done board, and
    `step` counts from 1. `cell` is the side of a cell, in pixels or, in a PDF, points. `font` is
    a font file for the title and author.
    """
    puzzles = [puzzle] if isinstance(puzzle, Puzzle) else list(islice(puzzle, MAX_PUZZLES + 1))
    if len(puzzles) > 1 and (state is not None or not isinstance(answer, bool)):
        raise InputError("an answer's rows or a state belong to one puzzle, and there are several")
    variants = (variants,) if isinstance(variants, str) else tuple(variants)
    shown = [(honouring(Entry(each), variants), answer) for each in puzzles]
    write_rendered(shown, Path(out), format, state, step, cell, font, timeout)


def write_rendered(
    puzzles: Iterable[Shown],
    out: Path,
    format: str | None,
    state: Marks | None,
    step: int | None,
    cell: float | None,
    font: files.PathName | None,
    timeout: float | None,
    check_name: Callable[[Path], object] = lambda _: None,
    progress: Callable[[], object] = lambda: None,
) -> list[Path]:
    """Returns the files. None is written until all are drawn."""
    format, is_folder = _target(out, format)
    shown = list(islice(puzzles, MAX_PUZZLES + 1 if is_folder else 2))
    paths = _names(shown, out, format, step) if is_folder else [out]
    if len(shown) > len(paths):
        raise InputError(f"there are several puzzles, and {out} holds one; write them to a folder")
    if not 0 < len(shown) <= MAX_PUZZLES:
        raise InputError(f"`render` takes from 1 to {MAX_PUZZLES:,} puzzles at a time")
    for path in paths:
        check_name(path)

    def drawn(entry: Entry, answer: bool | Marks) -> str | bytes:
        budget.check()
        if format != "html":
            return picture(entry.puzzle, format, answer, state, step, cell, font, entry.variants)
        if answer is not False or (state, step, cell, font) != (None,) * 4:
            raise InputError("an answer, state, step, cell or font is for pictures, not for a page")
        from pencilworks.service.standalone import standalone_page

        return standalone_page(standard_board(entry))

    contents = []
    with budget.limit(timeout):
        for place, each in enumerate(shown, 1):
            contents.append(_placed(place, drawn, each) if len(shown) > 1 else drawn(*each))
            progress()
    if is_folder:
        with files.naming_failures(out):
            out.mkdir(parents=True, exist_ok=True)
    for path, content in zip(paths, contents, strict=True):
        files.write(path, content)
    return paths


def _target(out: Path, format: str | None) -> tuple[str, bool]:
    """The format, and whether `out` is a folder."""
    if format is not None and (format := format.lower()) not in FORMATS:
        raise InputError(f"the format is svg, png, pdf or html, not {format[:20]!r}")
    ending = {".htm": "html"}.get(out.suffix.lower(), out.suffix.lower()[1:])
    if ending in FORMATS:
        if format not in (None, ending):
            raise InputError(f"the name {out} does not suit the format {format}")
        return ending, False
    if out.is_dir() or not (out.exists() or (ending and not format)):
        return format or "svg", True
    raise InputError(
        f"cannot tell what to write to {out}: end it in .svg, .png, .pdf or .html, or name a folder"
    )


def _names(shown: Sequence[Shown], folder: Path, format: str, step: int | None) -> list[Path]:
    """By place, never by title. Answers and steps can share a folder with their puzzles."""
    digits, stage = max(3, len(str(len(shown)))), "" if step is None else f"-step{step}"
    return [
        folder / f"{place:0{digits}}{stage if answer is False else '-answer'}.{format}"
        for place, (_, answer) in enumerate(shown, 1)
    ]


def _placed(
    place: int, drawn: Callable[[Entry, bool | Marks], str | bytes], shown: Shown
) -> str | bytes:
    """What goes wrong says which puzzle it is about."""
    try:
        with warnings.catch_warnings(record=True, action="always") as doubts:
            content = drawn(*shown)
    except (InputError, BudgetError) as error:
        raise type(error)(f"puzzle {place} of the input: {error}") from None
    for each in doubts:
        warn(f"puzzle {place} of the input: {each.message}", each.category)
    return content
