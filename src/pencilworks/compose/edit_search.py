"""The search behind `suggest`: rounds of ever less likely edits, until one round finds some."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pencilworks.compose.generator import LAYOUT
from pencilworks.compose.number_edits import NumberEdits
from pencilworks.compose.order import Draft, Edit, Order, OutOfWork, Work
from pencilworks.compose.standing import MOST_COUNTED, Judge, Standing, demands
from pencilworks.engine.solver import AnswerRows
from pencilworks.engine.survey import Clashes
from pencilworks.solving.check import check
from pencilworks.values import budget
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.phrases import names
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

# In the units of `Judge.spent`.
_FIRST_ROUND = 12_000
_LATER_ROUND = 6_000
_ENOUGH_FOR_OPEN = 7_000
_AN_EDIT = 5

_MORE_PATIENCE = 100
_SECOND_EDITS = 40
_REDRAWINGS = 8
_REDRAWING_WORK_A_CELL = 2_000


class Gain(NamedTuple):
    """An edit that brings a draft closer. The lowest `rank` is the best."""

    rank: tuple[float, ...]
    edit: Edit
    standing: Standing


class EditSearch:
    """`gains` holds the best so far, also when `run` is cut short."""

    def __init__(self, puzzle: Puzzle, intended: AnswerRows | None, limit: int) -> None:
        self.gains: list[Gain] = []
        self._puzzle, self._intended, self._limit = puzzle, intended, limit
        self._judge, self._seen = Judge(puzzle.size.area), list[AnswerRows]()
        self.broken = check(puzzle, intended).violations if intended else ()
        if self.broken:
            cells = [cell for each in self.broken for cell in each.cells]
            self._before = Standing(0, clashes=Clashes([cells], 1))
        else:
            self._before = self._judge.draft(puzzle, self._seen)
        self._desperate = False  # Whether any edit that asks less will do.
        self._numbers = None
        if clue_kind(puzzle.kind).numbered:
            self._numbers = NumberEdits(puzzle, intended, self._before, self._seen, self._judge)

    def run(self) -> None:
        if self._before.answers == 1:
            return
        self._round(self._likely(), _FIRST_ROUND)
        fallbacks = self._fallbacks()
        while not (self.gains or self.broken) and (edits := next(fallbacks, None)):
            self._round(edits, _LATER_ROUND)

    def _likely(self) -> Iterable[Edit]:
        if self._numbers:
            return self._numbers.likely()
        return self._layout_edits(self._puzzle, self._intended, self._before)

    def _fallbacks(self) -> Iterator[Iterable[Edit]]:
        if not self._before.answers:
            fewer = self._numbers.removals() if self._numbers else self._likely()
            most, self._desperate = demands(self._puzzle), True
            yield (edit for edit in fewer if demands(edit.puzzle) < most)
        elif self._numbers:
            yield self._numbers.large()
            self._judge.allowed *= _MORE_PATIENCE
            yield self._numbers.large()
            yield self._numbers.redrawings()
        else:
            yield self._pairs()
            yield self._redrawings()
            yield self._redrawings(afresh=True)

    def _round(self, edits: Iterable[Edit], work: int) -> None:
        judge, tried = self._judge, {self._puzzle}
        started = judge.spent
        for edit in edits:
            budget.check()
            judge.spent += _AN_EDIT
            if edit.puzzle not in tried and self._keeps_answer(edit) and (gain := self._gain(edit)):
                self.gains = sorted([*self.gains, gain], key=lambda x: x.rank)[: self._limit]
            tried.add(edit.puzzle)
            # Where every edit leaves too many answers to count, the best is little better.
            vague = len(self.gains) == self._limit and not self.gains[0].standing.exact
            if self._bar == 1 or judge.spent - started > (_ENOUGH_FOR_OPEN if vague else work):
                return

    @property
    def _bar(self) -> int:
        """An edit with this many answers is of no interest, unless it is `MOST_COUNTED`."""
        last = self.gains[-1].standing if len(self.gains) == self._limit else self._before
        return last.answers if last.exact and last.answers else MOST_COUNTED

    def _keeps_answer(self, edit: Edit) -> bool:
        return self._intended is None or bool(check(edit.puzzle, edit.answer or self._intended))

    def _gain(self, edit: Edit) -> Gain | None:
        before, numbers, area = self._before, self._numbers, self._puzzle.size.area
        sure = not before.answers or bool(numbers and numbers.narrows(edit))
        # Where numbers are still to be written, moving one is of interest only as a misprint.
        only_unique = numbers and not sure and not before.exact
        after = self._judge.edited(edit.puzzle, 2 if only_unique else self._bar)
        if after is None:
            return None
        if not after.answers:
            return None if before.answers else self._partly_mended(edit)
        if after.exact:
            fewer = sure or after.answers < before.answers
            return Gain((0, after.answers), edit, after) if fewer else None
        if after.answers < MOST_COUNTED:
            return None
        left = area if after.undecided is None else len(after.undecided)
        if sure or left < len(before.undecided or ()):
            return Gain((1, left + (numbers.dislike(edit) if numbers else 0)), edit, after)
        return None

    def _partly_mended(self, edit: Edit) -> Gain | None:
        """An edit that leaves no answer must ask less, or else ask no more and clash less."""
        before = self._before
        more = demands(edit.puzzle) - demands(self._puzzle)
        if more > 0 or (self.gains and self.gains[0].standing.answers):
            return None
        if not self._desperate and len(before.clashes.conflicts) == before.clashes.dropped == 1:
            return None
        after = self._judge.impossible(edit.puzzle)
        if after.trouble < before.trouble or (more < 0 and self._desperate):
            hopeless = mark_kind(edit.puzzle.kind).obstacle(edit.puzzle) is not None
            return Gain((2, after.trouble + 2 * hopeless), edit, after)
        return None

    def _layout_edits(
        self, puzzle: Puzzle, answer: AnswerRows | None, standing: Standing
    ) -> Iterable[Edit]:
        clashing = [cell for cells in standing.clashes.conflicts[:2] for cell in cells]
        doubts = list(dict.fromkeys(clashing)) or standing.undecided or []
        return LAYOUT.of(puzzle.kind).edits(puzzle, answer, doubts)

    def _pairs(self) -> Iterator[Edit]:
        """Walls and black cells can reach a state that no one edit improves."""
        for first in filter(self._keeps_answer, self._likely()):
            with self._judge.survey(first.puzzle) as survey:
                count, _ = survey.tally(2, self._judge.allowed)
                doubts = survey.undecided(self._judge.allowed) if count else None
            answer = first.answer or self._intended
            seconds = self._layout_edits(first.puzzle, answer, Standing(count, False, doubts))
            for second in islice(seconds, _SECOND_EDITS) if doubts else ():
                cells = tuple(dict.fromkeys(first.cells + second.cells))
                text = f"{first.text}, then {second.text}"
                yield Edit(second.puzzle, cells, text, second.answer or first.answer)
            yield first  # No gain, but it lets the round see the work that was spent.

    def _redrawings(self, afresh: bool = False) -> Iterator[Edit]:
        """The generator's own way to a unique puzzle. Those that change least come first."""
        puzzle, layout, found = self._puzzle, LAYOUT.of(self._puzzle.kind), []
        for seed in range(_REDRAWINGS):
            work, rng = Work(_REDRAWING_WORK_A_CELL * puzzle.size.area), Rng(seed)
            order = Order(puzzle.size, work=work, answer=self._intended)
            own = Draft(puzzle, self._intended or self._seen[seed % len(self._seen)])
            with suppress(OutOfWork):
                if layout.objection(order):
                    return
                draft = layout.sketch(order, rng) if afresh else own
                settled = draft and layout.settle(order, draft, rng)
                if settled and (cells := _changed(puzzle, settled.puzzle)):
                    found.append(Edit(settled.puzzle, cells, f"redraw the board at {names(cells)}"))
        yield from sorted(found, key=lambda edit: len(edit.cells))


def _changed(old: Puzzle, new: Puzzle) -> tuple[Cell, ...]:
    if clue_kind(old.kind).has_regions:
        return tuple(sorted({cell for wall in old.walls ^ new.walls for cell in wall}))
    return tuple(cell for cell in old.size.cells if old[cell] != new[cell])
