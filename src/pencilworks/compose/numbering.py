"""The method for any genre of numbers and shading.

Draw an answer that its full numbering pins down, add clues against rivals, then erase the spare
ones. `Answers` draws, and `Cluing` adds and erases.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pencilworks.compose.cluing import Cluing, Suits, changed, places_round
from pencilworks.compose.generator import NUMBERS, NumberGenerator
from pencilworks.compose.neatening import neatened
from pencilworks.compose.order import Draft, Order, differences
from pencilworks.compose.taste import Liking
from pencilworks.engine.solver import AnswerRows
from pencilworks.solving.check import check
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import names
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

_DISCARDS = 300
_PATIENCE = 25
_CELLS_A_THINNING = 8
_CELLS_A_SCATTERED_CLUE = 10
_NEAREST = 5
_REDRAWN_TO_HARDEN = 3
"""The odds on another answer against other clues, which seldom change a grade much."""


def fully_numbered(genre: str, answer: Sequence[str]) -> Puzzle:
    """An answer's board, with a number in every cell that can carry one."""
    clues = NUMBERS.of(find_genre(genre)).clues(answer)
    return Puzzle.blank(genre, len(answer), len(answer[0])).with_cells(clues)


def erased(puzzle: Puzzle, answer: Sequence[str], rng: Rng) -> Puzzle:
    """Erase the clues of a unique puzzle in random order, as long as it stays unique."""
    cluing = Cluing(puzzle.kind, NUMBERS.of(puzzle.kind), Order(puzzle.size))
    orbits = rng.shuffled(cluing.orbits(puzzle.clues))
    return cluing.erased(Draft(puzzle, tuple(answer)), orbits).puzzle


class Numbering:
    """`doubts` gives cells that a puzzle leaves open; by default, those where a rival differs.

    `part` stands in for the genre's own way of drawing and numbering answers.
    """

    def __init__(
        self,
        kind: Genre,
        order: Order,
        doubts: Callable[[Draft], list[Cell]] | None = None,
        part: NumberGenerator | None = None,
    ) -> None:
        self._part, self.order = part or NUMBERS.of(kind), order
        self._cluing = Cluing(kind, self._part, order)
        self._answers = self._cluing.answers
        self._doubts = doubts or self._cluing.rival_cells

    @property
    def uniform_draw(self) -> AnswerRows | None:
        return self._answers.uniform_draw

    def objection(self) -> str | None:
        order, blank = self.order, self._cluing.draft((), {}).puzzle
        if order.answer is None:
            return None if order.work.count(blank, 1) else "the rules allow no answer on it"
        for broken in check(blank, order.answer, variants=order.variants).violations:
            return f"the answer is illegal: {broken.message}"
        every = self._part.clues(order.answer)
        if rival := order.work.rival(*self._cluing.draft(order.answer, every)):
            where = names(differences(order.answer, rival))
            if len(every) == order.size.area:
                return (
                    "the answer is stuck: another legal grid has the same number in every cell, "
                    f"and differs at {where}"
                )
            return f"the answer is ambiguous even when fully numbered: another differs at {where}"
        if cells := self._cluing.rival_cells(self._cluing.full(order.answer)):
            return f"every clue that the symmetry and knobs allow still leaves {names(cells)} open"
        return None

    def sketch(self, rng: Rng, rows: AnswerRows | None = None) -> Draft | None:
        """An answer with every clue that it may have, which is enough. It starts from `rows`."""
        if self.order.crafted and self._part.TASTE:
            self._cluing.liking = Liking(self._part.TASTE, self.order, rng)
        if self.order.answer:
            full = self._cluing.full(self.order.answer)
            return None if self._doubts(full) else full
        if self._part.redraw and not self._answers.is_uniform:
            rows = self._answers.fitted(rows or self._answers.drawn(rng), rng)
            # Easing draws again where it sticks, at far less cost than the solver would.
            if rows and self.order.is_large and self.order.crafted and self.order.theme:
                return self._cluing.full(rows)
            return self._mended(self._cluing.full(rows), rng) if rows else None
        answers = [rows] if rows else (self._answers.drawn(rng) for _ in range(_DISCARDS))
        drafts = (self._cluing.full(each) for each in answers if not self._answers.misfits(each))
        return next((each for each in drafts if not self._doubts(each)), None)

    def settle(self, draft: Draft, rng: Rng) -> Draft | None:
        """Down to the clues that it needs, or that the knobs ask for."""
        if not self._part.NUMBERS_ALL_FIRST and not self._cluing.floor():
            draft = self._cluing.against_rivals(draft, {}, rng)
        draft = self._cluing.thinned(draft, rng)
        if self._cluing.liking:
            return self._polished(self._cluing.veiled(draft, rng), self._cluing.liking, rng)
        floor, size = self._cluing.floor(), self.order.size
        for _ in range(size.area // _CELLS_A_THINNING if floor else 0):
            if len(draft.puzzle.clues) > floor + 1:
                swapped = self._cluing.swapped(draft, rng.choice(size.cells), rng)
                draft = min(swapped, draft, key=lambda each: len(each.puzzle.clues))
        return self._cluing.veiled(draft, rng)

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        """With a scattering of its clues, which will be too few."""
        clues = sketch.puzzle.clues
        orbits = (
            self._cluing.erasing_order(clues, rng)[::-1]
            if self._cluing.liking
            else rng.shuffled(self._cluing.orbits(clues))
        )
        wanted = max(self._cluing.floor() * 2 // 3, self.order.size.area // _CELLS_A_SCATTERED_CLUE)
        cells = [
            cell for orbit in orbits[: wanted * len(orbits) // max(len(clues), 1)] for cell in orbit
        ]
        cells += self.order.motif.places
        return self._cluing.draft(sketch.answer, {cell: clues[cell] for cell in cells})

    def harder(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """Changed round one cell, with no spare clue there."""
        return self._varied(draft, cell, rng, _REDRAWN_TO_HARDEN)

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """With one more number near a cell, or another answer there if it has them all."""
        full, puzzle = self._answers.numbers(draft.answer), draft.puzzle
        missing = [x for x in places_round(cell) if x in full and puzzle[x] != full[x]]
        # Another answer costs more tries than another clue, but leaves fewer clues.
        odds = 3 if self._cluing.liking and not self.order.is_large else 8
        if self._part.redraw and not self.order.answer and not (missing and rng.below(odds)):
            rows = self._answers.redrawn(draft.answer, cell, rng)
            return self._cluing.renumbered(rows, puzzle.clues) if rows else None
        if not missing:
            return None
        orbit = self.order.orbit(self._cluing.chosen(missing[:_NEAREST], full, draft, rng))
        return changed(draft, {each: full[each] for each in orbit})

    def tidied(self, draft: Draft, suits: Suits, rng: Rng) -> Draft:
        """Without the clues that neither its answer nor its difficulty needs."""
        return self._cluing.veiled(self._cluing.thinned(draft, rng, suits), rng, suits)

    def _polished(self, draft: Draft, liking: Liking, rng: Rng) -> Draft:
        """Changed here and there, while it has more clues or fewer `?` than the style wants."""
        order = self.order
        if not self._cluing.floor() and not order.motif.clear:
            return draft  # It is meant to be hard, and most such drafts are thrown away.
        for _ in range(liking.polishes):
            clues = draft.puzzle.clues
            loose = [cell for cell in clues if cell not in order.motif.places]
            if not loose or (len(clues) <= self._cluing.floor() and not liking.unveiled(clues)):
                break
            other = self._varied(draft, rng.choice(loose), rng)
            if other and liking.clutter(other.puzzle.clues) <= liking.clutter(clues):
                draft = other
        return neatened(draft, self._cluing, order, rng)

    def _varied(self, draft: Draft, cell: Cell, rng: Rng, odds: int = 1) -> Draft | None:
        if self._part.redraw and not self.order.answer and rng.below(odds + 1):
            other = self._redrawn(draft, cell, rng)
        else:
            other = self._cluing.swapped(draft, cell, rng)
        return self._cluing.veiled(other, rng, near=cell) if other and other != draft else None

    def _mended(self, draft: Draft, rng: Rng) -> Draft | None:
        """Draw again just where there is doubt: a large board always has some somewhere."""
        cells, stalled = self._doubts(draft), 0
        fewest = len(cells)
        while cells and stalled < _PATIENCE + self.order.size.area // 4:
            stalled += 1
            if rows := self._answers.redrawn(draft.answer, rng.choice(cells), rng):
                draft = self._cluing.full(tuple(rows))
                cells = self._doubts(draft)
                if len(cells) < fewest:
                    fewest, stalled = len(cells), 0
        return None if cells else draft

    def _redrawn(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """With part of its answer drawn again, and as far as may be the same cells clued."""
        rows = self._answers.redrawn(draft.answer, cell, rng)
        if not rows or rows == draft.answer:
            return None
        if not self._cluing.is_unique(full := self._cluing.full(rows)):
            return None
        old = draft.puzzle.clues
        draft = self._cluing.against_rivals(full, old, rng)
        new = self._cluing.orbits(draft.puzzle.clues.keys() - old.keys())
        kept = {x: number for x, number in draft.puzzle.clues.items() if x in old}
        return self._cluing.erased(draft, [*self._cluing.near(kept, cell, rng), *new])
