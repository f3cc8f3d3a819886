"""`render` and `book`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.progress import Progress
from pencilworks.formats.outputs import spare_inputs
from pencilworks.formats.variants import honouring
from pencilworks.publish.design import Design
from pencilworks.publish.measures import INCH, MM
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import counted


def render(
    sources: options.Inputs,
    out: Annotated[
        Path, Option("Ends in .svg, .png, .pdf or .html, or is a folder for many.", "FILE")
    ],
    format: Annotated[
        Literal["svg", "png", "pdf", "html"] | None, Option("For a folder. Default: svg.")
    ] = None,
    answer: Annotated[
        bool, Option("Draw the answer: the input's own, or else the solver's.")
    ] = False,
    step: Annotated[int | None, Option("Draw step N of the explanation.", "N", min=1)] = None,
    cell: Annotated[
        float | None, Option("The side of a cell, in pixels or, in a PDF, points.", "SIZE")
    ] = None,
    font: Annotated[
        Path | None, Option("A TrueType or OpenType font for titles and authors.", "FILE")
    ] = None,
    genre: options.Genre = None,
    timeout: options.RunTimeout = None,
) -> None:
    """Draw a puzzle, its answer or a step of its explanation, or make a playable page of it.

    The name of the output chooses the format. An .html page needs no server, and has the answer
    check and hints built in. Many puzzles go to a folder, as 001.svg and so on.

    Examples:
      pencilworks render puzzle.txt --out puzzle.svg
      pencilworks render puzzle.txt --answer --out answer.png
      pencilworks render puzzle.txt --step 3 --out step3.pdf
      pencilworks render puzzle.txt --out play.html
      pencilworks render puzzles.jsonl --format png --out pictures
    """
    from pencilworks.service.rendering import write_rendered

    if answer and step is not None:
        raise InputError("--answer and --step are different pictures; choose one")
    spare_inputs(sources, out)
    entries = inputs.sound_entries(sources, genre, honouring)
    shown = ((x, answer and (x.answer or True)) for x in entries)
    spare = partial(spare_inputs, sources)
    with Progress(lambda: inputs.estimate(sources)) as bar:
        paths = write_rendered(
            shown, out, format, None, step, cell, font, timeout, spare, bar.advance
        )
    count = "" if paths == [out] else f"{counted(len(paths), 'file')} to "
    terminal.note(f"Wrote {count}{terminal.one_line(str(out))}")


def book(
    sources: options.Inputs,
    out: Annotated[Path, Option("The book.", "FILE.pdf")],
    design: Design,
    genre: options.Genre = None,
    timeout: options.RunTimeout = None,
) -> None:
    """Make a PDF booklet or paperback: rules, puzzles in rising difficulty, and answers.

    Every puzzle is proved unique and graded first. A board too large for its share of the page
    is given more of it.

    Examples:
      pencilworks book puzzles.jsonl --title "Winter Puzzles" --out winter.pdf
      pencilworks bank norinori --json | pencilworks book - --paper a5 --per-page 2 --out n.pdf
      pencilworks book puzzles.jsonl --paper 6x9in --hints --cover cover.pdf --out book.pdf
    """
    from pencilworks.publish.book import write_book

    for output in filter(None, (out, design.cover)):
        spare_inputs(sources, output)
    puzzles = (entry.puzzle for entry in inputs.sound_entries(sources, genre))
    with Progress(lambda: inputs.estimate(sources)) as bar:
        pages = write_book(puzzles, out, design, timeout, bar.advance)
    extent = f", of {pages:,} pages" if design.is_paperback else ""
    terminal.note(f"Wrote {terminal.one_line(str(out))}{extent}")
    if design.cover:
        spine = pages * design.page_thickness
        width = f"{spine / INCH:.3f} in ({spine / MM:.1f} mm)"
        terminal.note(f"Wrote {terminal.one_line(str(design.cover))}, with a spine of {width}")
