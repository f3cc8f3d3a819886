"""`render` and `book`."""

from pathlib import Path
from typing import Annotated

from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.progress import Progress
from pencilworks.formats import files
from pencilworks.publish.design import Design
from pencilworks.values.errors import InputError

_PICTURES = (".svg", ".png", ".pdf")
_PAGES = (".html", ".htm")

_Font = Annotated[
    Path | None, Option("A TrueType or OpenType font for titles and authors.", "FILE")
]


def render(
    source: options.Input,
    out: Annotated[Path, Option("Ends in .svg, .png, .pdf or .html.", "FILE")],
    answer: Annotated[
        bool, Option("Draw the answer: the input's own, or else the solver's.")
    ] = False,
    step: Annotated[int | None, Option("Draw step N of the explanation.", "N", min=1)] = None,
    cell: Annotated[
        float | None, Option("The side of a cell, in pixels or, in a PDF, points.", "SIZE")
    ] = None,
    font: _Font = None,
    genre: options.Genre = None,
    timeout: options.RunTimeout = None,
) -> None:
    """Draw a puzzle, its answer or a step of its explanation, or make a playable page of it.

    The name of the output chooses the format. An .html page needs no server, and has the answer
    check and hints built in.

    Examples:
      pencilworks render puzzle.txt --out puzzle.svg
      pencilworks render puzzle.txt --answer --out answer.png
      pencilworks render puzzle.txt --step 3 --out step3.pdf
      pencilworks render puzzle.txt --out play.html
    """
    suffix = out.suffix.lower()
    if suffix not in _PICTURES + _PAGES:
        raise InputError(f"cannot tell what to write to {out}: end it in .svg, .png, .pdf or .html")
    if answer and step is not None:
        raise InputError("--answer and --step are different pictures; choose one")
    if suffix in _PAGES and (answer or (step, cell, font) != (None, None, None)):
        raise InputError("--answer, --step, --cell and --font are for pictures, not for a page")
    _spare_inputs([source], out)
    entry = inputs.one_entry(source, genre)
    if suffix in _PAGES:
        from pencilworks.service.standalone import standalone_page

        files.write(out, standalone_page(entry.puzzle, timeout=timeout))
    else:
        from pencilworks.publish.render import render

        shown = answer and (entry.answer or True)
        render(entry.puzzle, out, answer=shown, step=step, cell=cell, font=font, timeout=timeout)
    terminal.note(f"Wrote {terminal.one_line(str(out))}")


def book(
    sources: options.Inputs,
    out: Annotated[Path, Option("The book.", "FILE.pdf")],
    design: Design,
    genre: options.Genre = None,
    timeout: options.RunTimeout = None,
) -> None:
    """Make a PDF booklet: title page, rules, puzzles in rising difficulty, and answers.

    Every puzzle is proved unique and graded first. A board too large for its share of the page
    is given more of it.

    Examples:
      pencilworks book puzzles.jsonl --title "Winter Puzzles" --out winter.pdf
      pencilworks bank norinori --json | pencilworks book - --paper a5 --per-page 2 --out n.pdf
    """
    from pencilworks.publish.book import write_book

    _spare_inputs(sources, out)
    puzzles = (entry.puzzle for entry in inputs.sound_entries(sources, genre))
    with Progress(lambda: inputs.estimate(sources)) as bar:
        write_book(puzzles, out, design, timeout, bar.advance)
    terminal.note(f"Wrote {terminal.one_line(str(out))}")


def _spare_inputs(sources: list[str], out: Path) -> None:
    for source in sources:
        try:
            same = out.samefile(source)
        except (OSError, ValueError):  # A link, or an output that is not there yet.
            continue
        if same:
            raise InputError(f"{out} is an input too, and would be lost; choose another --out")
