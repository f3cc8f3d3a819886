"""Puzzles as Parquet tables, whole or split into train and test sets.

The columns are the same for every file, whatever its records hold, so that files combine.
"""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from pencilworks.batch.extras import optional
from pencilworks.batch.splitting import Member, split
from pencilworks.batch.workers import Workers
from pencilworks.formats import files, results
from pencilworks.formats.entry import Entry
from pencilworks.formats.record import puzzle_record, state_record
from pencilworks.reasoning import records
from pencilworks.reasoning.explain import Explanation, explain
from pencilworks.reasoning.steps import Step
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError
from pencilworks.values.puzzle import fingerprint

TABLE_VERSION = 1

_Row = Member[results.Fields]

_COLUMNS: Mapping[str, type] = {
    "id": str,
    "genre": str,
    "height": int,
    "width": int,
    "grid": list,
    "link": str,
    "title": str,
    "author": str,
    "answer": list,
    "difficulty": str,
    "score": float,
    "rung": str,
    "style": str,
    "seed": int,
    "index": int,
    "extra": str,
}
_EXPLAINED: Mapping[str, type] = {"explanation": str, "steps": str}
_GROUP_CHARACTERS = 1 << 22  # Rows wait in memory until they come to about this much text.


def targets(out: Path, split: bool) -> list[Path]:
    """The files of an export. Hugging Face `datasets` knows a split by this word in its name."""
    return [out.with_stem(f"{out.stem}-{side}") for side in ("train", "test")] if split else [out]


def export(
    entries: Iterable[Entry],
    out: Path,
    workers: Workers,
    *,
    explained: bool = False,
    test_share: float | None = None,
    timeout: float | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Counter[Path]:
    """Write the tables, which appear at the end. Returns how many puzzles each holds."""
    schema = _schema({**_COLUMNS, **(_EXPLAINED if explained else {})})
    paths, counts = targets(out, test_share is not None), Counter[Path]()
    with ExitStack() as stack:
        tables = [_Writer(stack.enter_context(files.replacing(path)), schema) for path in paths]
        for table in tables:
            stack.callback(table.writer.close)
        rows = stack.enter_context(closing(workers.map(partial(_row, explained, timeout), entries)))
        counted = _counted(rows, progress)
        sided = split(counted, test_share, out.parent) if test_share else _unsplit(counted)
        for row, is_test in sided:
            tables[is_test].add(row)
            counts[paths[is_test]] += 1
        for table in tables:
            table.flush()
    return counts


def _counted(rows: Iterable[_Row], progress: Callable[[], object]) -> Iterator[_Row]:
    for row in rows:
        yield row
        progress()


def _unsplit(rows: Iterable[_Row]) -> Iterator[tuple[results.Fields, bool]]:
    return ((row.item, False) for row in rows)


class _Writer:
    def __init__(self, file: BinaryIO, schema: Any) -> None:
        from pyarrow import parquet

        self.writer = parquet.ParquetWriter(file, schema, compression="zstd")
        self._schema = schema
        self._waiting: list[results.Fields] = []
        self._characters = 0

    def add(self, row: results.Fields) -> None:
        self._waiting.append(row)
        self._characters += len(str(row))
        if self._characters > _GROUP_CHARACTERS:
            self.flush()

    def flush(self) -> None:
        import pyarrow

        if self._waiting:
            self.writer.write_table(pyarrow.Table.from_pylist(self._waiting, self._schema))
        self._waiting, self._characters = [], 0


def _schema(columns: Mapping[str, type]) -> Any:
    pyarrow = optional("pyarrow", "Parquet needs PyArrow")
    types = {
        str: pyarrow.string(),
        int: pyarrow.int64(),
        float: pyarrow.float64(),
        list: pyarrow.list_(pyarrow.string()),
    }
    fields = [(name, types[kind]) for name, kind in columns.items()]
    return pyarrow.schema(fields, metadata={"pencilworks.version": str(TABLE_VERSION)})


def _row(explained: bool, timeout: float | None, entry: Entry) -> _Row:
    fields = {**entry.fields, **puzzle_record(entry.puzzle, entry.variants)}
    if entry.state is not None:
        fields |= state_record(entry.state)
    worked: results.Fields = {}
    try:
        with budget.limit(timeout):
            fields["answer"] = answer = _answer(entry)
            if explained:
                worked = _explanation_columns(explain(entry.puzzle, variants=entry.variants))
    except BudgetError as error:
        raise BudgetError(f"{entry.place or entry.puzzle.link[:80]}: {error}") from None
    values = {name: fields.pop(name) for name in _COLUMNS if _fits(name, fields.get(name))}
    values["id"] = values.get("id") or stable_id(entry)
    # Whatever has no column, or not that column's type, is kept as JSON.
    rest = {name: value for name, value in fields.items() if value is not None}
    values |= {"extra": json.dumps(rest) if rest else None, **worked}
    return Member(values, entry.puzzle, fingerprint(entry.puzzle), answer)


def stable_id(entry: Entry) -> str:
    """Users keep these, so what it is made from must never change: see docs/batch.md."""
    lines = [entry.puzzle.genre, *entry.puzzle.grid, *sorted(entry.variants)]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def _fits(name: str, value: object) -> bool:
    kind = _COLUMNS[name]
    match value:
        case bool() | None:
            return False
        case int():
            return abs(value) < {int: 1 << 63, float: 1 << 53}.get(kind, 0)
        case str():
            encodable = value.encode(errors="replace").decode() == value
            return kind is str and name != "extra" and encodable
    return isinstance(value, kind)


def _answer(entry: Entry) -> list[str] | None:
    if entry.answer is not None:
        return list(entry.rows_of(entry.answer))
    solution = solve(entry.puzzle, variants=entry.variants, conflict=False)
    if solution.status == "timeout":
        budget.check()
    return list(solution.answers[0]) if solution.status == "unique" else None


def _step_lines(lead: str, step: Step) -> Iterator[str]:
    yield f"{lead}[{step.technique}] {step.text}"
    for case in step.cases:
        yield f"{' ' * len(lead)}{'Case' if case.possible else 'Ruled out'}: {case.text}"


def _explanation_columns(explanation: Explanation) -> results.Fields:
    lines: list[str] = []
    for number, step in enumerate(explanation.steps, 1):
        lines += _step_lines(f"{number}. ", step)
        for link in step.substeps:
            lines += _step_lines(f"{'  ' * link.depth}   - ", link)
    if explanation.note:
        lines.append(explanation.note)
    steps = [records.step_fields(step) for step in explanation.steps]
    return {"explanation": "\n".join(lines), "steps": json.dumps(steps)}
