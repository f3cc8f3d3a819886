"""`pencilworks bank`."""

import sys
from collections import Counter
from typing import Annotated

from pencilworks.cli import board, options, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.reports import heading
from pencilworks.compose import bank as shipped
from pencilworks.compose.generate import Generated
from pencilworks.formats import results
from pencilworks.formats.entry import Entry
from pencilworks.reasoning.grade import DIFFICULTIES


def bank(
    genre: Annotated[str | None, Argument("A genre's name.", "[GENRE]")] = None,
    size: options.OptionalSize = None,
    difficulty: Annotated[options.Difficulty | None, Option("Only puzzles of this grade.")] = None,
    style: Annotated[options.Style | None, Option("Only puzzles of this style.")] = None,
    count: Annotated[int | None, Option("Only the first N.", "N", min=1)] = None,
    as_json: options.Json = False,
) -> None:
    """List the puzzles that come with Pencilworks.

    The output is JSON Lines, as from `generate`. A terminal without --json gets the boards if they
    are few, and otherwise a table of what there is.

    Examples:
      pencilworks bank
      pencilworks bank tasquare --size 8 --difficulty hard --style crafted --count 3
    """
    found = shipped.bank(genre, size=size, difficulty=difficulty, style=style)[:count]
    if not found:
        terminal.note("The bank has no such puzzles; `pencilworks generate` makes any size.")
    elif as_json or not sys.stdout.isatty():
        for each in found:
            terminal.emit(results.line(each.record()))
    elif count or len(found) <= 12:
        terminal.show("\n\n".join(map(_describe_puzzle, found)))
    else:
        terminal.show(_contents(found))
        terminal.show("Add --count N to see boards, or --json for the records.")


def _describe_puzzle(made: Generated) -> str:
    title = f"{heading(Entry(made.puzzle))}: {made.difficulty}, {made.style}"
    return f"{title}\n{board.draw(made.puzzle)}\n{made.puzzle.link}"


def _contents(found: list[Generated]) -> str:
    shelves: dict[tuple[str, str, str], Counter[str]] = {}
    for each in found:
        shelf = each.puzzle.genre, str(each.puzzle.size), each.style
        shelves.setdefault(shelf, Counter())[each.difficulty] += 1
    rows = [(*shelf, *(held[x] for x in DIFFICULTIES)) for shelf, held in shelves.items()]
    return terminal.table([("genre", "size", "style", *DIFFICULTIES), *rows], left=3)
