"""A finished study as it is stored: `<genre>/<study>.json`, with its tables and pictures beside."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pencilworks.formats import files
from pencilworks.formats.reading import load
from pencilworks.publish.svg import board_svg
from pencilworks.studies.ownership import is_foreign, refuse_foreign
from pencilworks.studies.results import Drawn, Result, Table
from pencilworks.studies.sheets import csv_text
from pencilworks.values.errors import InputError

FORMAT = 1

_PICKED = "#ffe08a"


@dataclass(frozen=True)
class Setup:
    """All that decides a study's results. A stored study with the same setup is not run again."""

    study: str
    pencilworks: str
    seed: int
    parameters: dict[str, Any]
    bank: dict[str, Any] | None
    """The digests of the `shipped` and the user's `own` puzzles, if the study is on the bank."""


@dataclass(frozen=True)
class Record:
    setup: Setup
    question: str
    method: str
    command: str
    results: Result

    def table_file(self, table: Table) -> str:
        return f"{self.setup.study}-{table.name}.csv"

    def plots(self) -> dict[str, Table]:
        """Each plot's file, from the output directory, and its table."""
        tables = self.results.tables
        return {f"{self.setup.study}-{each.name}.svg": each for each in tables if each.plot}

    def boards(self) -> dict[str, Drawn]:
        numbered = enumerate(self.results.boards, 1)
        return {f"{self.setup.study}-board-{number}.svg": each for number, each in numbered}

    def files(self) -> list[str]:
        return [*map(self.table_file, self.results.tables), *self.plots(), *self.boards()]

    def is_whole(self, directory: Path) -> bool:
        return all((directory / name).is_file() for name in self.files())

    def json(self) -> dict[str, Any]:
        fields = asdict(self)
        return {"version": FORMAT, **fields.pop("setup"), **fields}


def read(directory: Path, name: str) -> Record | None:
    """The stored study of this name. None if there is none, or it is damaged."""
    path = directory / f"{name}.json"
    try:
        fields = json.loads(path.read_bytes())
        version = int(fields["version"])
        if version <= FORMAT:
            setup = Setup(*(fields[each] for each in Setup.__dataclass_fields__))
            prose = {each: str(fields[each]) for each in ("question", "method", "command")}
            record = Record(setup, results=Result.from_record(fields["results"]), **prose)
            return record if setup.study == name and _is_sound(record) else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        return None
    raise InputError(
        f"{path} is in version {version} of the study format, but this Pencilworks reads up to "
        f"version {FORMAT}; upgrade it, or write to another directory"
    )


def check_place(directory: Path, name: str) -> None:
    """Refuse if another file stands where this study's record goes."""
    if not read(directory, name):
        refuse_foreign([directory / f"{name}.json"])


def write(directory: Path, record: Record, *, force: bool = False) -> None:
    """The JSON goes first and comes back last, so it never vouches for another run's files."""
    contents = dict(_contents(record))
    if not force:
        check_place(directory, record.setup.study)
        refuse_foreign(directory / name for name in contents)
    path, before = directory / f"{record.setup.study}.json", read(directory, record.setup.study)
    with files.naming_failures(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        for name in before.files() if before else ():
            if not is_foreign(directory / name):
                (directory / name).unlink(missing_ok=True)
    for name, content in contents.items():
        files.write(directory / name, content)
    files.write(path, json.dumps(record.json(), indent=1, allow_nan=False) + "\n")


def _contents(record: Record) -> Iterator[tuple[str, str]]:
    from pencilworks.studies.plots import plot_svg

    for table in record.results.tables:
        yield record.table_file(table), csv_text(table)
    for name, table in record.plots().items():
        yield name, plot_svg(table)
    for name, board in record.boards().items():
        yield name, drawn_svg(board)


def drawn_svg(board: Drawn) -> str:
    tints = dict.fromkeys([(r, c) for r, c in board.picked], _PICKED)
    return board_svg(load(board.link), board.marks, tints=tints, cell=26)


def _is_sound(record: Record) -> bool:
    """Whether its files lie beside it, and the report can show it."""
    tables, prose = record.results.tables, [record.results.summary, record.setup.pencilworks]
    prose += [board.caption for board in record.results.boards]
    prose += [text for table in tables for text in (table.title, table.basis)]
    prose += [text for table in tables for row in table.texts() for text in row]
    named = all(table.name.isidentifier() for table in tables)
    return named and isinstance(record.setup.parameters, dict) and {*map(type, prose)} == {str}
