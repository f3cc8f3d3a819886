"""The method for any genre of numbers and shading.

Draw an answer that its full numbering pins down, add clues against rivals, then erase the spare
ones. Under symmetry a clue comes and goes with its image.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pencilworks.compose.answers import Answers, Clues
from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.order import Draft, Order, differences
from pencilworks.compose.taste import Liking
from pencilworks.engine.solver import AnswerRows
from pencilworks.solving.check import check
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import names
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng

Orbit = tuple[Cell, ...]
Suits = Callable[[Draft], bool]
"""Whether a draft will do. It must not say so of one that has a rival."""

_DISCARDS = 300
_PATIENCE = 25
_CELLS_A_THINNING = 8
_CELLS_A_SCATTERED_CLUE = 10
_REFUSALS = 5
_NEAR = 4
_NEAREST = 5


def fully_numbered(genre: str, answer: Sequence[str]) -> Puzzle:
    """An answer's board, with a number in every cell that can carry one."""
    clues = NUMBERS.of(find_genre(genre)).clues(answer)
    return Puzzle.blank(genre, len(answer), len(answer[0])).with_cells(clues)


def erased(puzzle: Puzzle, answer: Sequence[str], rng: Rng) -> Puzzle:
    """Erase the clues of a unique puzzle in random order, as long as it stays unique."""
    method, draft = Numbering(puzzle.kind, Order(puzzle.size)), Draft(puzzle, tuple(answer))
    return method.erased(draft, rng.shuffled(method.orbits(puzzle.clues))).puzzle


class Numbering:
    """`doubts` gives cells that a puzzle leaves open; by default, those where a rival differs."""

    def __init__(
        self, kind: Genre, order: Order, doubts: Callable[[Draft], list[Cell]] | None = None
    ) -> None:
        self._kind, self._part, self.order = kind, NUMBERS.of(kind), order
        self._doubts = doubts or self._rival_cells
        self._answers = Answers(kind, self._part, order)
        self._liking: Liking | None = None

    @property
    def uniform_draw(self) -> AnswerRows | None:
        return self._answers.uniform_draw

    def objection(self) -> str | None:
        order, blank = self.order, self._draft((), {}).puzzle
        if order.answer is None:
            return None if order.work.count(blank, 1) else "the rules allow no answer on it"
        for broken in check(blank, order.answer, variants=order.variants).violations:
            return f"the answer is illegal: {broken.message}"
        every = self._part.clues(order.answer)
        if rival := order.work.rival(*self._draft(order.answer, every)):
            where = names(differences(order.answer, rival))
            if len(every) == order.size.area:
                return (
                    "the answer is stuck: another legal grid has the same number in every cell, "
                    f"and differs at {where}"
                )
            return f"the answer is ambiguous even when fully numbered: another differs at {where}"
        if cells := self._rival_cells(self._full(order.answer)):
            return f"every clue that the symmetry and knobs allow still leaves {names(cells)} open"
        return None

    def sketch(self, rng: Rng, rows: AnswerRows | None = None) -> Draft | None:
        """An answer with every clue that it may have, which is enough. It starts from `rows`."""
        if self.order.crafted and self._part.TASTE:
            self._liking = Liking(self._part.TASTE, self.order, rng)
        if self.order.answer:
            full = self._full(self.order.answer)
            return None if self._doubts(full) else full
        if self._part.redraw and not self._answers.is_uniform:
            rows = self._answers.fitted(rows or self._answers.drawn(rng), rng)
            # Easing draws again where it sticks, at far less cost than the solver would.
            if rows and self.order.is_large and self.order.crafted and self.order.theme:
                return self._full(rows)
            return self._mended(self._full(rows), rng) if rows else None
        answers = [rows] if rows else (self._answers.drawn(rng) for _ in range(_DISCARDS))
        drafts = (self._full(each) for each in answers if not self._answers.misfits(each))
        return next((each for each in drafts if not self._doubts(each)), None)

    def settle(self, draft: Draft, rng: Rng) -> Draft | None:
        """Down to the clues that it needs, or that the knobs ask for."""
        if not self._part.NUMBERS_ALL_FIRST and not self._floor():
            draft = self._against_rivals(draft, {}, rng)
        draft = self.erased(draft, self._erasing_order(draft.puzzle.clues, rng))
        if self._liking:
            return self._polished(self._veiled(draft, rng), self._liking, rng)
        floor, size = self._floor(), self.order.size
        for _ in range(size.area // _CELLS_A_THINNING if floor else 0):
            if len(draft.puzzle.clues) > floor + 1:
                swapped = self._swapped(draft, rng.choice(size.cells), rng)
                draft = min(swapped, draft, key=lambda each: len(each.puzzle.clues))
        return self._veiled(draft, rng)

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        """With a scattering of its clues, which will be too few."""
        clues = sketch.puzzle.clues
        orbits = (
            self._erasing_order(clues, rng)[::-1]
            if self._liking
            else rng.shuffled(self.orbits(clues))
        )
        wanted = max(self._floor() * 2 // 3, self.order.size.area // _CELLS_A_SCATTERED_CLUE)
        cells = [
            cell for orbit in orbits[: wanted * len(orbits) // max(len(clues), 1)] for cell in orbit
        ]
        cells += self.order.motif.places
        return self._draft(sketch.answer, {cell: clues[cell] for cell in cells})

    def harder(self, draft: Draft, rng: Rng) -> Draft | None:
        """Changed round one cell, with no spare clue there."""
        return self._varied(draft, rng.choice(self.order.size.cells), rng)

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """With one more number near a cell, or another answer there if it has them all."""
        full, puzzle = self._answers.numbers(draft.answer), draft.puzzle
        missing = [x for x in _round(cell) if x in full and puzzle[x] != full[x]]
        # Another answer costs more tries than another clue, but leaves fewer clues.
        odds = 3 if self._liking and not self.order.is_large else 8
        if self._part.redraw and not self.order.answer and not (missing and rng.below(odds)):
            rows = self._answers.redrawn(draft.answer, cell, rng)
            return self._renumbered(rows, puzzle.clues) if rows else None
        if not missing:
            return None
        orbit = self.order.orbit(self._chosen(missing[:_NEAREST], full, rng))
        return _changed(draft, {each: full[each] for each in orbit})

    def tidied(self, draft: Draft, suits: Suits, rng: Rng) -> Draft:
        """Without the clues that neither its answer nor its difficulty needs."""
        if self._liking and not self.order.is_large:
            suits = self._impatient(suits)
        draft = self.erased(draft, self._erasing_order(draft.puzzle.clues, rng), suits)
        return self._veiled(draft, rng, suits)

    def orbits(self, cells: Iterable[Cell]) -> list[Orbit]:
        return sorted(set(map(self.order.orbit, cells)))

    def erased(self, draft: Draft, orbits: Iterable[Orbit], suits: Suits | None = None) -> Draft:
        """Erasing only adds answers, so a clue that is needed once is needed to the end."""
        suits = suits or self._is_unique
        left, floor = len(draft.puzzle.clues), self._floor()
        for orbit in orbits:
            if left <= floor:
                break
            if orbit[0] in self.order.motif.places:
                continue
            fewer = _changed(draft, dict.fromkeys(orbit, EMPTY))
            if suits(fewer):
                draft, left = fewer, left - len(orbit)
        return draft

    def _impatient(self, suits: Suits) -> Suits:
        """Solving by techniques is slow, and a setter's puzzle may keep a spare clue or two."""
        refusals = 0

        def suits_soon(draft: Draft) -> bool:
            nonlocal refusals
            if refusals == _REFUSALS or not self._is_unique(draft):
                return False
            is_suited = suits(draft)
            refusals += not is_suited
            return is_suited

        return suits_soon

    def _floor(self) -> int:
        """How many clues to keep even if they are spare."""
        return round(self.order.knobs.get("density", 0) * self.order.size.area / 100)

    def _polished(self, draft: Draft, liking: Liking, rng: Rng) -> Draft:
        """Changed here and there, while it has more clues or fewer `?` than the style wants."""
        order = self.order
        for _ in range(liking.polishes if self._floor() or order.motif.clear else 0):
            clues = draft.puzzle.clues
            loose = [cell for cell in clues if cell not in order.motif.places]
            if not loose or (len(clues) <= self._floor() and not liking.unveiled(clues)):
                break
            other = self._varied(draft, rng.choice(loose), rng)
            if other and liking.clutter(other.puzzle.clues) <= liking.clutter(clues):
                draft = other
        return draft

    def _varied(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        if self._part.redraw and not self.order.answer and rng.below(2):
            changed = self._redrawn(draft, cell, rng)
        else:
            changed = self._swapped(draft, cell, rng)
        return self._veiled(changed, rng, near=cell) if changed and changed != draft else None

    def _chosen(self, cells: Sequence[Cell], numbers: Clues, rng: Rng) -> Cell:
        if (liking := self._liking) is None:
            return rng.choice(cells)
        return max(cells, key=lambda cell: liking.worth({cell: numbers[cell]}, rng))

    def _mended(self, draft: Draft, rng: Rng) -> Draft | None:
        """Draw again just where there is doubt: a large board always has some somewhere."""
        cells, stalled = self._doubts(draft), 0
        fewest = len(cells)
        while cells and stalled < _PATIENCE + self.order.size.area // 4:
            stalled += 1
            if rows := self._answers.redrawn(draft.answer, rng.choice(cells), rng):
                draft = self._full(tuple(rows))
                cells = self._doubts(draft)
                if len(cells) < fewest:
                    fewest, stalled = len(cells), 0
        return None if cells else draft

    def _redrawn(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """With part of its answer drawn again, and as far as may be the same cells clued."""
        rows = self._answers.redrawn(draft.answer, cell, rng)
        if not rows or rows == draft.answer or not self._is_unique(full := self._full(rows)):
            return None
        old = draft.puzzle.clues
        draft = self._against_rivals(full, old, rng)
        new = self.orbits(draft.puzzle.clues.keys() - old.keys())
        kept = {x: number for x, number in draft.puzzle.clues.items() if x in old}
        return self.erased(draft, [*self._near(kept, cell, rng), *new])

    def _swapped(self, draft: Draft, cell: Cell, rng: Rng) -> Draft:
        """With two new clues near a cell, and without any there that they make spare."""
        full, old = self._answers.numbers(draft.answer), draft.puzzle.clues
        unused = self._near({x: number for x, number in full.items() if x not in old}, cell, rng)
        new = unused[-2:] if self._liking else unused[:2]
        more = _changed(draft, {each: full[each] for orbit in new for each in orbit})
        return self.erased(more, [*self._near(old, cell, rng), *new])

    def _near(self, clues: Clues, cell: Cell, rng: Rng) -> list[Orbit]:
        orbits = self._erasing_order(clues, rng)
        return [x for x in orbits if any(_distance(each, cell) <= _NEAR for each in x)]

    def _against_rivals(self, full: Draft, start: Clues, rng: Rng) -> Draft:
        numbers = full.puzzle.clues
        draft = self._renumbered(full.answer, dict.fromkeys(self.order.motif.places, 0) | start)
        while rival := self.order.work.rival(*draft):
            others = self._part.clues(rival)
            telling = [
                x for x, n in numbers.items() if x not in others or n not in (QUESTION, others[x])
            ]
            orbit = self.order.orbit(self._chosen(telling, numbers, rng))
            draft = _changed(draft, {cell: numbers[cell] for cell in orbit})
        return draft

    def _erasing_order(self, clues: Clues, rng: Rng) -> list[Orbit]:
        orbits = rng.shuffled(self.orbits(clues))
        if liking := self._liking:
            orbits.sort(key=lambda orbit: liking.worth({x: clues[x] for x in orbit}, rng))
        elif self.order.crafted and (keeps := self._part.CRAFTED_KEEPS):
            sign = {"large": 1, "small": -1}[keeps]
            orbits.sort(key=lambda orbit: sign * max(map(clues.__getitem__, orbit)) + rng.below(6))
        return orbits

    def _veiled(
        self, draft: Draft, rng: Rng, suits: Suits | None = None, near: Cell | None = None
    ) -> Draft:
        """With numbers that it can do without shown as `?`, up to the share asked for."""
        clues = draft.puzzle.clues
        wanted = self.order.knobs.get("questions", 0) * len(clues) / 100
        numbered = [cell for cell, number in clues.items() if number != QUESTION]
        veiled = len(clues) - len(numbered)
        numbered = [x for x in numbered if near is None or _distance(x, near) <= _NEAR]
        numbered = rng.shuffled(numbered) if wanted else []
        if liking := self._liking:
            numbered.sort(key=lambda cell: liking.worth({cell: clues[cell]}, rng))
        for cell in (x for x in numbered if x not in self.order.motif.pinned):
            if veiled + 0.5 > wanted:
                break
            if (suits or self._is_unique)(weaker := _changed(draft, {cell: QUESTION})):
                draft, veiled = weaker, veiled + 1
        return draft

    def _renumbered(self, answer: AnswerRows, old: Clues) -> Draft:
        """With clues on those of the same cells that can have one."""
        numbers = self._answers.numbers(answer)
        kept = (cell for cell in old if cell in numbers)
        return self._draft(
            answer, {x: QUESTION if old[x] == QUESTION else numbers[x] for x in kept}
        )

    def _full(self, answer: AnswerRows) -> Draft:
        return self._draft(answer, self._answers.numbers(answer))

    def _draft(self, answer: AnswerRows, clues: Clues) -> Draft:
        size = self.order.size
        cells = tuple([clues.get(cell, EMPTY) for cell in size.cells])
        return Draft(Puzzle(self._kind.name, *size, cells), answer)

    def _is_unique(self, draft: Draft) -> bool:
        return self.order.work.rival(*draft) is None

    def _rival_cells(self, draft: Draft) -> list[Cell]:
        rival = self.order.work.rival(*draft)
        return differences(draft.answer, rival) if rival else []


def _changed(draft: Draft, clues: Clues) -> Draft:
    return Draft(draft.puzzle.with_cells(clues), draft.answer)


def _round(cell: Cell) -> list[Cell]:
    """The places near a cell, on the board or off it, the nearest first."""
    span = range(-_NEAR, _NEAR + 1)
    places = [(cell[0] + r, cell[1] + c) for r in span for c in span if abs(r) + abs(c) <= _NEAR]
    return sorted(places, key=lambda each: _distance(each, cell))


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
