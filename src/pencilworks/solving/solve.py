"""Whether a puzzle has one answer, none or several."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Literal

from pencilworks.engine.parts import MODEL
from pencilworks.engine.shortcuts import quick_answers
from pencilworks.engine.solver import NO_LIMIT, Solver
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import mark_kind
from pencilworks.values.phrases import as_sentence, clue_name, listed, names
from pencilworks.values.puzzle import Answer, Puzzle
from pencilworks.values.state import State, state_of, untouched, with_marks

ENGINES = ("kernel", "sat", "brute")

Status = Literal["unique", "multiple", "none", "timeout"]
_STATUSES: tuple[Status, ...] = ("none", "unique", "multiple")


@dataclass(frozen=True)
class Conflict:
    """A small set of clues that cannot all hold: their cells, and a sentence."""

    cells: tuple[Cell, ...]
    text: str


@dataclass(frozen=True)
class Solution:
    """The verdict on a puzzle. `ms` is the time from the parsed puzzle to that verdict."""

    status: Status
    answers: tuple[Answer, ...]
    ms: float
    forced: State | None = None
    conflict: Conflict | None = None


def solve(
    puzzle: Puzzle,
    *,
    limit: int | None = 2,
    timeout: float | None = None,
    engine: str = "kernel",
    variants: Iterable[str] = (),
    forced: bool = False,
    conflict: bool = True,
) -> Solution:
    """Find up to `limit` answers (all if None), and prove whether there is just one.

    With `forced`, also find what all answers share. With `conflict`, a puzzle with no answer comes
    with clues that conflict, if time allows. When `timeout` seconds pass first, the status says so.
    """
    if engine not in ENGINES:
        raise InputError(f"unknown engine {engine!r}; the engines are: {', '.join(ENGINES)}")
    if limit is not None and limit < 0:
        raise InputError(f"the limit on answers cannot be negative, but is {limit}")
    rules = puzzle.kind.checked_variants(variants)
    # Loading code is no part of the time to a verdict.
    MODEL.of(puzzle.kind)
    second = None if engine == "kernel" else import_module(f"pencilworks.crosscheck.{engine}")
    wanted = NO_LIMIT if limit is None else min(max(limit, 2), NO_LIMIT)
    started, solver, shared = time.perf_counter(), None, None
    with budget.limit(timeout):
        try:
            if second is not None:
                found = second.answers(puzzle, rules, wanted)
            elif (found := quick_answers(puzzle, rules, wanted)) is None:
                solver = Solver(puzzle, rules)
                found = solver.answers(wanted)
            ms = (time.perf_counter() - started) * 1000
            if forced and found[1:]:
                shared = _shared(solver or Solver(puzzle, rules))
            elif forced and found:
                shared = state_of(puzzle, found[0])
        except BudgetError:
            return Solution("timeout", (), (time.perf_counter() - started) * 1000)
        answers = tuple([Answer(puzzle, rows) for rows in found[:limit]])
        solution = Solution(_STATUSES[min(len(found), 2)], answers, ms, shared)
        if conflict and not found:
            with suppress(BudgetError):
                return replace(solution, conflict=find_conflict(puzzle, rules))
        return solution


def forced_marks(puzzle: Puzzle, variants: frozenset[str]) -> State:
    """What all the answers share."""
    return _shared(Solver(puzzle, variants))


def _shared(solver: Solver) -> State:
    puzzle, facts = solver.problem.puzzle, solver.forced()
    return state_of(puzzle, with_marks(untouched(puzzle), facts.marks, facts.walls, facts.joins))


def find_conflict(puzzle: Puzzle, variants: frozenset[str]) -> Conflict | None:
    """Clues that leave no answer even without the others; None if the puzzle has an answer."""
    if obstacle := mark_kind(puzzle.kind).obstacle(puzzle):
        return Conflict(*obstacle)
    solver = Solver(puzzle, variants, switchable=True)
    if (facts := solver.contradiction()) is None:
        return None
    return Conflict(tuple(solver.problem.clue_cells(facts)), _conflict_text(puzzle, facts))


def _conflict_text(puzzle: Puzzle, facts: Facts) -> str:
    if facts.covers:
        beside = f", with {names(facts.clues)} black" if facts.clues else ""
        return f"No pieces can cover {names(facts.covers)}{beside}."
    if not facts.clues:
        return "The rules allow no answer on a board of this size, whatever its clues."
    clues = listed([clue_name(puzzle, cell) for cell in facts.clues], most=12)
    verb = {1: "cannot be satisfied", 2: "cannot both be satisfied"}
    return as_sentence(f"{clues} {verb.get(len(facts.clues), 'cannot all be satisfied')}")
