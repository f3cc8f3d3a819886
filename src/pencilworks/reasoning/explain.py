"""A whole solve step by step, or just the next step."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pencilworks.engine.ladder import active_rungs
from pencilworks.engine.solver import Solver
from pencilworks.reasoning.solves import reasoner_for
from pencilworks.reasoning.steps import ASSUMPTION, Scene, Staged, Step
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.solving.solve import find_conflict, forced_marks
from pencilworks.values import budget
from pencilworks.values.facts import NOTHING, Facts
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.phrases import as_sentence, counted, edge_names, names, piece_name
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import OPEN, BareRows, State, as_state, state_of, with_marks

_AMBIGUOUS = "The puzzle has more than one answer, and nothing more is forced."


@dataclass(frozen=True)
class Explanation(Staged):
    """The steps, and the state where they end. Unless that is `solved`, `note` says why not."""

    steps: tuple[Step, ...]
    state: State
    solved: bool
    note: str = ""


@dataclass(frozen=True)
class Hint(Staged):
    """The next step, or the marks that are wrong, or else a `note` on why there is neither."""

    step: Step | None = None
    mistakes: tuple[Cell, ...] = ()
    wrong_edges: tuple[Edge, ...] = ()
    note: str = ""


def explain(
    puzzle: Puzzle,
    *,
    state: State | Sequence[str] | None = None,
    direct: bool = False,
    up_to: str | None = None,
    without: Iterable[str] = (),
    variants: Iterable[str] = (),
    timeout: float | None = None,
) -> Explanation:
    """Solve from `state`, or from the untouched board, until nothing more is forced.

    With `direct` it stops where only an assumption would go on, and with `up_to` or `without`
    where those rungs do.
    """
    kind, start = puzzle.kind, state_of(puzzle, state)
    rules = kind.checked_variants(variants)
    active = active_rungs(kind, up_to, without)
    whole = up_to is None and active == active_rungs(kind)
    with budget.limit(timeout):
        found = _explanation(puzzle, rules, start, direct, None if whole else active)
    # A scene holds steps that have none themselves, or a pickle would recurse once for each step.
    steps = tuple(
        replace(step)._staged(Scene(puzzle, start, found.steps, taken))
        for taken, step in enumerate(found.steps)
    )
    return replace(found, steps=steps)._staged(Scene(puzzle, start))


def _explanation(
    puzzle: Puzzle, variants: frozenset[str], start: State, direct: bool, active: int | None
) -> Explanation:
    if wrong := _objection(puzzle, variants, start):
        return Explanation((), start, False, _wrong_marks(wrong))
    steps = tuple(reasoner_for(puzzle, variants, start, active).steps(direct=direct))
    made = NOTHING.plus(*(Facts(walls=each.walls, joins=each.joins) for each in steps))
    end = with_marks(start, [x for each in steps for x in each.sets], made.walls, made.joins)
    if end.finished:
        return Explanation(steps, end, True)
    left = f"with {counted(len(end.cells(OPEN)), 'cell')} undecided"
    if active is not None:
        note = f"These rungs can do no more{' directly' if direct else ''}, {left}."
    elif direct and _is_more_forced(puzzle, variants, end):
        note = f"Only an assumption would go on, {left}."
    else:
        note = _AMBIGUOUS
    return Explanation(steps, end, False, note)


def hint(
    puzzle: Puzzle,
    state: State | Sequence[str] | None = None,
    *,
    variants: Iterable[str] = (),
    timeout: float | None = None,
) -> Hint:
    """The marks that contradict the answer, if there are any; otherwise the easiest next step.

    Plain rows cannot hold walls, so from those a hint about pieces runs on to a whole piece.
    """
    plain_rows = state is not None and isinstance(as_state(state), BareRows)
    rules = puzzle.kind.checked_variants(variants)
    start = state_of(puzzle, state, close=not plain_rows)
    with budget.limit(timeout):
        found = _objection(puzzle, rules, start) or _next_step(puzzle, rules, start, plain_rows)
    if found.step:
        found.step._staged(Scene(puzzle, start))
    return found._staged(Scene(puzzle, start))


def _next_step(puzzle: Puzzle, variants: frozenset[str], start: State, plain_rows: bool) -> Hint:
    if start.finished:
        return Hint(note="The puzzle is solved.")
    steps = []
    for step in reasoner_for(puzzle, variants, start).steps():
        steps.append(step)
        if step.sets or not plain_rows:
            break
    return Hint(_as_one(puzzle, steps)) if steps else Hint(note=_AMBIGUOUS)


def _objection(puzzle: Puzzle, variants: frozenset[str], state: State) -> Hint | None:
    """Why no answer has the marks of this state, if none has."""
    white = {cell for cell in puzzle.size.cells if puzzle[cell] != BLACK}
    if strays := sorted(join for join in state.joins if not white.issuperset(join)):
        return Hint(None, tuple(sorted(white & set().union(*strays))), tuple(strays))
    solver = Solver(puzzle, variants, state=state)
    return None if solver.count(1) else _mistakes(puzzle, variants, state, solver)


def _wrong_marks(wrong: Hint) -> str:
    if not (wrong.mistakes or wrong.wrong_edges):
        return wrong.note
    where = edge_names(wrong.wrong_edges) if wrong.wrong_edges else f"at {names(wrong.mistakes)}"
    return f"No answer has the marks {where}."


def _is_more_forced(puzzle: Puzzle, variants: frozenset[str], state: State) -> bool:
    forced = Solver(puzzle, variants, state=state).forced()
    return with_marks(state, forced.marks, forced.walls, forced.joins) != state


def _no_answer(puzzle: Puzzle, variants: frozenset[str]) -> str:
    conflict = find_conflict(puzzle, variants)
    assert conflict is not None
    return f"The puzzle has no answer. {conflict.text}"


def _mistakes(puzzle: Puzzle, variants: frozenset[str], state: State, solver: Solver) -> Hint:
    if not Solver(puzzle, variants).count(1):
        return Hint(note=_no_answer(puzzle, variants))
    truths = forced_marks(puzzle, variants)
    cells = {cell for cell in puzzle.size.cells if OPEN != state[cell] != truths[cell] != OPEN}
    edges = (state.walls & truths.joins) | (state.joins & truths.walls)
    note = ""
    if not cells and not edges:
        # Each mark suits some answer of an ambiguous puzzle, but no answer has them all.
        clash = solver.contradiction()
        assert clash is not None
        cells, edges = {(r, c) for r, c, _ in clash.marks}, frozenset(clash.walls + clash.joins)
        note = "No answer has all of these marks."
    # A wrong edge of a lettered piece is told by its letters; any other, by the cells beside it.
    cells.update(*(edge for edge in edges if cells.isdisjoint(edge)))
    return Hint(None, tuple(sorted(cells)), tuple(sorted(edges)), note)


def _as_one(puzzle: Puzzle, steps: list[Step]) -> Step:
    """Consecutive steps as one, named for the costliest, with each among its substeps."""
    if len(steps) == 1:
        return steps[0]
    walls = tuple(wall for step in steps for wall in step.walls)
    joins = tuple(join for step in steps for join in step.joins)
    cited, made = NOTHING.plus(*(step.grounds for step in steps)), {*walls, *joins}
    grounds = Facts._make(tuple(sorted(set(part) - made)) for part in cited)
    last = steps[-1]
    text = f"{counted(len(steps), 'step')} in a row settle some edges"
    if last.sets:
        piece = piece_name(last.sets[0][2], [(r, c) for r, c, _ in last.sets])
        text = f"{counted(len(steps), 'step')} in a row lead to {piece}"
    substeps = [
        each
        for step in steps
        for each in (
            *(replace(inner, depth=inner.depth + 1) for inner in step.substeps),
            replace(step, substeps=()),
        )
    ]
    rung = max((step.rung for step in steps), key=puzzle.kind.rung_order)
    because = tuple(sorted({cell for step in steps for cell in step.because}))
    costs = {each.name: each.cost for each in techniques_of(puzzle.kind)} | {ASSUMPTION: math.inf}
    name = max((step.technique for step in steps), key=lambda name: costs.get(name, 0))
    whole = Step(rung, as_sentence(text), because, last.sets, walls, joins, tuple(substeps))
    return replace(whole, grounds=grounds, technique=name)
