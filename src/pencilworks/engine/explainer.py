"""The easiest next deduction from a set of marks, again and again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from pencilworks.engine import _solver
from pencilworks.engine.model import Model
from pencilworks.engine.solver import Solver
from pencilworks.values import budget
from pencilworks.values.facts import Facts
from pencilworks.values.genre import PROBE, SEARCH
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, State, with_marks

if TYPE_CHECKING:
    from pencilworks.engine._solver import _Link, _Move

Kind = Literal["deduce", "assume", "contradiction"]
_KINDS: tuple[Kind, ...] = ("deduce", "assume", "contradiction")


class Link(NamedTuple):
    """One deduction, with the bookkeeping on hidden candidates folded into it."""

    kind: Kind
    depth: int
    rung: str
    rule: str | None
    """The name of the constraint that made it; None if it is assumed, or proved by refutation."""
    about: list[list[Cell]]
    """The cells that this constraint is about, once for each of its rows that took part."""
    sets: Facts
    cites: Facts
    via: list[tuple[str, list[Cell]]]
    """The name and cells of each constraint that did some of the bookkeeping."""


class Move(NamedTuple):
    """A step as the kernel found it."""

    rung: str
    open: int
    """How many marks this rung could have made instead."""
    length: int
    """The links in its refutations, apart from the assumptions."""
    sets: Facts
    raw: _Move | None
    """None for what only a full search could show; `grounds` is given then."""
    grounds: Facts | None = None


class Explainer:
    """Walks on from a state that leaves an answer. Each move that it returns has been made."""

    def __init__(self, puzzle: Puzzle, variants: frozenset[str], active: int, state: State) -> None:
        self._model = model = Model(puzzle, variants, switchable=True, for_ladder=True)
        self._start, self._made = state, Facts()
        self._rungs = (*puzzle.kind.ladder, SEARCH)
        self._probing = bool(active >> len(puzzle.kind.rungs))
        givens = [*model._guarded, *model._marks.literals(state)]
        self._known = set(givens)
        self._kernel = _solver.Explainer(
            model._problem, len(puzzle.kind.rungs), active, model._marks.spots(), budget.check
        )
        self._kernel.give(givens)

    @property
    def state(self) -> State:
        made = self._made
        return with_marks(self._start, made.marks, made.walls, made.joins)

    def moves(self, *, trim: bool, splits: bool) -> Iterator[Move]:
        """Every move to the fixpoint of the rungs or, with `splits`, until nothing more is forced.

        With `trim`, nothing that a move cites is spare.
        """
        yield from self._rung_moves(trim)
        if not self._probing or self.state.finished:
            return
        model = self._model
        forced = Solver(model.puzzle, model.variants, state=self.state).forced()
        truths = model._marks.literals(self._only(forced))
        self._kernel.aim(truths)
        while True:
            yield from self._rung_moves(trim)
            truths = [each for each in truths if each not in self._known]
            if not splits or not truths:
                return
            yield self._make(self._kernel.split()) or self._search(truths[0], trim)

    def _rung_moves(self, trim: bool) -> Iterator[Move]:
        while move := self._make(self._kernel.next(trim)):
            yield move
            budget.check()

    def _only(self, facts: Facts) -> State:
        puzzle = self._model.puzzle
        nothing = State((OPEN * puzzle.width,) * puzzle.height)
        return with_marks(nothing, facts.marks, facts.walls, facts.joins)

    def links(self, move: Move) -> tuple[Link, list[Link], Facts]:
        """A move's conclusion, the links of its refutations, and everything that it rests on."""
        if move.raw is None:
            assert move.grounds is not None
            link = Link("deduce", 0, SEARCH, None, [], move.sets, move.grounds, [])
            return link, [], move.grounds
        _, _, last, links, grounds = move.raw
        return (
            self._link(last),
            [self._link(each, whole=True) for each in links],
            self._model._describe(grounds),
        )

    def _make(self, raw: _Move | None) -> Move | None:
        if raw is None:
            return None
        height, open_marks, last, links, grounds = raw
        sets, needs = self._mark(last[4])
        grounds.extend(set(needs).difference(grounds))
        length = sum(_KINDS[link[0]] != "assume" for link in links)
        return Move(self._rungs[height], open_marks, length, sets, raw)

    def _mark(self, literals: list[int]) -> tuple[Facts, list[int]]:
        """Make these marks and any that complete them; also return the old marks that took."""
        self._known.update(literals)
        letters, more, needs = self._model._marks.complete(literals, self._known)
        self._known.update(more)
        self._kernel.give(literals + more)
        sets = self._model._describe(literals + more)
        sets.letters += letters
        self._made.extend(sets)
        return sets, needs

    def _search(self, truth: int, trim: bool) -> Move:
        model, state = self._model, self.state
        if trim:
            solver = Solver(model.puzzle, model.variants, switchable=True, state=state)
            grounds = solver.contradiction(against=self._only(model._describe([-truth])))
            assert grounds is not None, "a mark that every answer has was not forced"
        else:
            grounds = model._describe(list(self._known))
        sets, needs = self._mark([truth])
        grounds.extend(model._describe(needs))
        return Move(SEARCH, 1, 0, sets, None, grounds)

    def _link(self, raw: _Link, whole: bool = False) -> Link:
        kind, depth, rule, rows, sets, cites, via = raw
        rules, describe = self._model._rules, self._model._describe
        if rule < 0:
            return Link(_KINDS[kind], depth, PROBE, None, [], describe(sets), describe(cites), [])
        # A proof keeps only the marks that it needs, but a reader sees the whole square or bar.
        if (implied := rules[rule].implied) and sets and whole:
            sets = list({literal for row in rows for literal in implied[row]})
        rung = max((rules[each].rung for each, _ in [(rule, 0), *via]), key=self._rungs.index)
        return Link(
            _KINDS[kind],
            depth,
            rung,
            rules[rule].name,
            [self._about(rule, row) for row in rows],
            describe(sets),
            describe(cites),
            [(rules[each].name, self._about(each, row)) for each, row in dict.fromkeys(via)],
        )

    def _about(self, rule: int, row: int) -> list[Cell]:
        about, width = self._model._rules[rule].about, self._model.puzzle.width
        return [divmod(cell, width) for cell in ([row] if about is None else sorted(about[row]))]
