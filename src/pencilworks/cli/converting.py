"""`pencilworks convert`."""

from functools import partial
from typing import Annotated, Literal

import typer

from pencilworks.cli import inputs, options, reports
from pencilworks.cli.reports import Report
from pencilworks.errors import InputError
from pencilworks.formats.entry import Entry
from pencilworks.formats.writing import write_entry


def convert(
    sources: options.Inputs,
    to: Annotated[
        Literal["link", "pzprv3", "penpa", "text", "json"],
        typer.Option(help="The format to print.", show_default=False),
    ],
    genre: options.Genre = None,
) -> None:
    """Print puzzles in another format. Title, author and marks go where it has room for them.

    Examples:
      pencilworks convert 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g' --to text
      pencilworks convert typed.txt --genre norinori --to link
    """
    converted = map(partial(_converted, to), inputs.entries(sources, genre))
    raise typer.Exit(reports.print_all(converted, True, partial(inputs.estimate, sources)))


def _converted(to: str, entry: Entry | InputError) -> Report:
    if isinstance(entry, InputError):
        return reports.failure(to == "json", None, entry)
    try:
        return Report(write_entry(entry, to), warnings=inputs.warnings_of(entry))
    except InputError as error:
        return reports.failure(to == "json", entry, error)
