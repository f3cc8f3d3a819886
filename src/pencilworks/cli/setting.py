"""`pencilworks suggest` and `pencilworks minimise`."""

from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

from pencilworks.cli import board, exits, options
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import ParallelBatch, Task, adding_marks, report_each
from pencilworks.compose import minimise as minimising
from pencilworks.compose import suggest as suggesting
from pencilworks.compose.suggest import Suggestion
from pencilworks.formats import results
from pencilworks.formats.entry import Entry
from pencilworks.formats.record import puzzle_record
from pencilworks.reasoning import records
from pencilworks.solving.solve import solve
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import counted, names
from pencilworks.values.puzzle import Puzzle

_DRAFTS = {"unique": "one answer", "multiple": "several answers", "none": "no answer"}
_RESULTS = {
    *records.GRADE_FIELDS,
    *("answers", "forced", "forced_walls", "forced_joins"),
    *("steps", "step", "solved", "note", "mistakes", "wrong_edges"),
    *("rungs", "written", "contradiction", "suggestions", "complete"),
    *("recipe", "generator", "seed", "index", "style", "symmetry", "draw", "theme"),
}
"""Fields of other commands that need not hold once clues are removed."""


class _Advice(NamedTuple):
    status: str
    suggestions: list[Suggestion]

    @property
    def complete(self) -> bool:
        return all(each.complete for each in self.suggestions)


def suggest(
    batch: ParallelBatch,
    answer: Annotated[
        str | None, Option("The intended answer, where INPUT lacks it.", "FILE")
    ] = None,
    limit: Annotated[int, Option("The most to list.", "N", min=1)] = 5,
) -> None:
    """Find single edits that give a draft exactly one answer, or else come closest.

    An edit writes, moves, changes or removes a number, moves or adds black cells, or gives a
    cell to another region. If the draft comes with an answer, every edit keeps it. When the
    --timeout passes, the best edits so far are listed, and the exit status is 3.

    Examples:
      pencilworks suggest 'https://puzz.link/p?tasquare/4/4/h5j.j1i'
      pencilworks suggest draft.txt --answer shading.txt --json
    """
    task = Task(
        partial(_advice, limit, batch.timeout),
        _advice_fields,
        _describe_advice,
        _advice_status,
        amend=adding_marks("answer", answer),
    )
    report_each(task, batch)


def _advice(limit: int, timeout: float | None, entry: Entry) -> _Advice:
    found = suggesting.suggest(entry.puzzle, entry.answer, limit=limit, timeout=timeout)
    return _Advice(solve(entry.puzzle, timeout=timeout, conflict=False).status, found)


def _advice_fields(advice: _Advice) -> results.Fields:
    found = [each.record() for each in advice.suggestions]
    return {"status": advice.status, "suggestions": found, "complete": advice.complete}


def _advice_status(advice: _Advice) -> int:
    return exits.DONE if advice.complete else exits.OVER_BUDGET


def _describe_advice(entry: Entry, advice: _Advice) -> str:
    has = f"the draft has {_DRAFTS.get(advice.status, 'not been solved')}"
    if not advice.suggestions:
        needless = advice.status == "unique"
        return f"{has}, {'so it needs no edit' if needless else 'and no single edit helped'}"
    best = advice.suggestions[0]
    lead = "each of these edits leaves one" if best.unique else "these edits come closest to one"
    if not best.answers:
        lead = "no one edit was found that gives it one, so take one of these and ask again"
    lines = [f"{has}; {lead}", board.draw(entry.puzzle)]
    for number, each in enumerate(advice.suggestions, 1):
        lines += [f"{number}. {each.text}{_what_is_left(each)}", f"   {each.puzzle.link}"]
    if not advice.complete:
        lines.append("Time ran out: these are the best so far, and there may be better.")
    return "\n".join(lines)


def _what_is_left(edit: Suggestion) -> str:
    if not edit.answers:
        return f" That leaves at least {counted(edit.conflicts, 'conflict')}."
    if edit.exact:
        return "" if edit.unique else f" That leaves {edit.answers} answers."
    doubt = f", and {counted(edit.undecided, 'cell')} undecided" if edit.undecided else ""
    return f" That leaves at least {edit.answers} answers{doubt}."


class _Trimming(NamedTuple):
    puzzle: Puzzle
    removed: list[Cell]


def minimise(
    batch: ParallelBatch,
    symmetry: Annotated[
        options.Symmetry, Option("Keep this symmetry, by removing clues in pairs.")
    ] = "none",
) -> None:
    """Remove the spare clues of a puzzle that has one answer, until each clue left is needed.

    With --json the record is that of the new puzzle, and `removed` lists the cells that changed.

    Examples:
      pencilworks minimise 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks minimise drafts.jsonl --symmetry rotate --json
    """
    task = Task(
        partial(_trimming, symmetry, batch.timeout),
        _trimming_fields,
        _describe_trimming,
        amend=_without_results,
    )
    report_each(task, batch)


def _without_results(entry: Entry) -> Entry:
    """A grade, a recipe or a game in progress belongs to the puzzle as it was."""
    fields = {name: value for name, value in entry.fields.items() if name not in _RESULTS}
    return replace(entry, fields=fields, state=None, answer=None)


def _trimming(symmetry: str, timeout: float | None, entry: Entry) -> _Trimming:
    puzzle = minimising.minimise(entry.puzzle, symmetry=symmetry, timeout=timeout)
    return _Trimming(puzzle, [cell for cell in entry.puzzle.clues if cell not in puzzle.clues])


def _trimming_fields(trimming: _Trimming) -> results.Fields:
    return puzzle_record(trimming.puzzle) | {
        "answer": list(solve(trimming.puzzle).answers[0]),
        "removed": results.cells(trimming.removed),
    }


def _describe_trimming(_: Entry, trimming: _Trimming) -> str:
    puzzle, removed = trimming
    if not removed:
        return "no clue is spare"
    said = f"removed {counted(len(removed), 'clue')}, at {names(removed)}"
    return f"{said}\n{board.draw(puzzle)}\n{puzzle.link}"
