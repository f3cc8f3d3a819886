"""`pencilworks convert`."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pencilworks.cli import inputs, options, reports
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Report
from pencilworks.formats.entry import Entry
from pencilworks.formats.writing import losses, write_entry
from pencilworks.solving.solve import solve
from pencilworks.values.errors import InputError
from pencilworks.values.state import as_state

_WHY_UNCHECKED = {
    "none": "has no answer",
    "multiple": "has more than one answer",
    "timeout": "was not solved in time",
}


def convert(
    sources: options.Inputs,
    to: Annotated[
        Literal["link", "pzprv3", "penpa", "penpa-edit", "text", "janko", "json"],
        Option("link, pzprv3, penpa, penpa-edit, text, janko or json.", "FORMAT"),
    ],
    genre: options.Genre = None,
    timeout: Annotated[
        float, Option("For finding a Penpa+ link's answer.", "S", positive=True)
    ] = 30,
) -> None:
    """Print puzzles in another format. Title, author and marks go where it has room for them.

    A Penpa+ link opens in solve mode and checks the answer, which is found first if need be.

    Examples:
      pencilworks convert 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g' --to text
      pencilworks convert typed.txt --genre norinori --to link
    """
    converted = map(partial(_converted, to, timeout), inputs.entries(sources, genre))
    raise SystemExit(reports.print_all(converted, True, partial(inputs.estimate, sources)))


def _converted(to: str, timeout: float, entry: Entry | InputError) -> Report:
    if isinstance(entry, InputError):
        return reports.failure(to == "json", None, entry)
    try:
        if to == "penpa" and entry.answer is None:
            entry = _with_answer(entry, timeout)
        return Report(write_entry(entry, to), warnings=inputs.warnings_of(entry, losses(entry, to)))
    except InputError as error:
        return reports.failure(to == "json", entry, error)


def _with_answer(entry: Entry, timeout: float) -> Entry:
    solution = solve(entry.puzzle, variants=entry.variants, timeout=timeout, conflict=False)
    if solution.status == "unique":
        return replace(entry, answer=as_state(solution.answers[0].rows))
    warning = f"the link has no answer check, as the puzzle {_WHY_UNCHECKED[solution.status]}"
    return replace(entry, warnings=(*entry.warnings, warning))
