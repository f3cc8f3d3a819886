"""Which of an answer's numbers to show. Under symmetry a clue comes and goes with its image."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pencilworks.compose.answers import Answers, Clues
from pencilworks.compose.generator import NumberGenerator
from pencilworks.compose.order import Draft, Order, differences
from pencilworks.compose.taste import Liking
from pencilworks.engine.solver import AnswerRows
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng

Orbit = tuple[Cell, ...]
Suits = Callable[[Draft], bool]
"""Whether a draft will do. It must not say so of one that has a rival."""

_NEAR = 4


class Cluing:
    """Each change keeps the answer, and gives a new draft."""

    def __init__(self, kind: Genre, part: NumberGenerator, order: Order) -> None:
        self._kind, self._part, self._order = kind, part, order
        self.answers = Answers(kind, part, order)
        self.liking: Liking | None = None
        """Which clues to keep, where the style has a taste."""

    def orbits(self, cells: Iterable[Cell]) -> list[Orbit]:
        return sorted(set(map(self._order.orbit, cells)))

    def erased(self, draft: Draft, orbits: Iterable[Orbit], suits: Suits | None = None) -> Draft:
        """Erasing only adds answers, so a clue that is needed once is needed to the end."""
        suits = suits or self.is_unique
        left, floor = len(draft.puzzle.clues), self.floor()
        for orbit in orbits:
            if left <= floor:
                break
            if orbit[0] in self._order.motif.places:
                continue
            fewer = changed(draft, dict.fromkeys(orbit, EMPTY))
            if suits(fewer):
                draft, left = fewer, left - len(orbit)
        return draft

    def thinned(self, draft: Draft, rng: Rng, suits: Suits | None = None) -> Draft:
        """Without any spare clue, the least liked going first."""
        return self.erased(draft, self.erasing_order(draft.puzzle.clues, rng), suits)

    def floor(self) -> int:
        """How many clues to keep even if they are spare."""
        return round(self._order.knobs.get("density", 0) * self._order.size.area / 100)

    def chosen(self, cells: Sequence[Cell], numbers: Clues, draft: Draft, rng: Rng) -> Cell:
        """The cell whose number would look best on the draft."""
        if (liking := self.liking) is None:
            return rng.choice(cells)
        shown = draft.puzzle.clues
        return max(cells, key=lambda cell: liking.worth({cell: numbers[cell]}, rng, shown))

    def swapped(self, draft: Draft, cell: Cell, rng: Rng) -> Draft:
        """With two new clues near a cell, and without any there that they make spare."""
        full, old = self.answers.numbers(draft.answer), draft.puzzle.clues
        unused = self.near({x: number for x, number in full.items() if x not in old}, cell, rng)
        new = unused[-2:] if self.liking else unused[:2]
        more = changed(draft, {each: full[each] for orbit in new for each in orbit})
        return self.erased(more, [*self.near(old, cell, rng), *new])

    def near(self, clues: Clues, cell: Cell, rng: Rng) -> list[Orbit]:
        orbits = self.erasing_order(clues, rng)
        return [x for x in orbits if any(distance(each, cell) <= _NEAR for each in x)]

    def against_rivals(self, full: Draft, start: Clues, rng: Rng) -> Draft:
        numbers = full.puzzle.clues
        draft = self.renumbered(full.answer, dict.fromkeys(self._order.motif.places, 0) | start)
        while rival := self._order.work.rival(*draft):
            others = self._part.clues(rival)
            telling = [
                x for x, n in numbers.items() if x not in others or n not in (QUESTION, others[x])
            ]
            orbit = self._order.orbit(self.chosen(telling, numbers, draft, rng))
            draft = changed(draft, {cell: numbers[cell] for cell in orbit})
        return draft

    def erasing_order(self, clues: Clues, rng: Rng) -> list[Orbit]:
        orbits = rng.shuffled(self.orbits(clues))
        if liking := self.liking:
            orbits.sort(key=lambda orbit: liking.worth({x: clues[x] for x in orbit}, rng))
        elif self._order.crafted and (keeps := self._part.CRAFTED_KEEPS):
            sign = {"large": 1, "small": -1}[keeps]
            orbits.sort(key=lambda orbit: sign * max(map(clues.__getitem__, orbit)) + rng.below(6))
        return orbits

    def veiled(
        self, draft: Draft, rng: Rng, suits: Suits | None = None, near: Cell | None = None
    ) -> Draft:
        """With numbers that it can do without shown as `?`, up to the share asked for."""
        clues = draft.puzzle.clues
        wanted = self._order.knobs.get("questions", 0) * len(clues) / 100
        numbered = [cell for cell, number in clues.items() if number != QUESTION]
        veiled = len(clues) - len(numbered)
        numbered = [x for x in numbered if near is None or distance(x, near) <= _NEAR]
        numbered = rng.shuffled(numbered) if wanted else []
        if liking := self.liking:
            numbered.sort(key=lambda cell: liking.worth({cell: clues[cell]}, rng))
        for cell in (x for x in numbered if x not in self._order.motif.pinned):
            if veiled + 0.5 > wanted:
                break
            if (suits or self.is_unique)(weaker := changed(draft, {cell: QUESTION})):
                draft, veiled = weaker, veiled + 1
        return draft

    def renumbered(self, answer: AnswerRows, old: Clues) -> Draft:
        """With clues on those of the same cells that can have one."""
        numbers = self.answers.numbers(answer)
        kept = (cell for cell in old if cell in numbers)
        return self.draft(answer, {x: QUESTION if old[x] == QUESTION else numbers[x] for x in kept})

    def full(self, answer: AnswerRows) -> Draft:
        return self.draft(answer, self.answers.numbers(answer))

    def draft(self, answer: AnswerRows, clues: Clues) -> Draft:
        size = self._order.size
        cells = tuple([clues.get(cell, EMPTY) for cell in size.cells])
        return Draft(Puzzle(self._kind.name, *size, cells), answer)

    def is_unique(self, draft: Draft) -> bool:
        return self._order.work.rival(*draft) is None

    def rival_cells(self, draft: Draft) -> list[Cell]:
        rival = self._order.work.rival(*draft)
        return differences(draft.answer, rival) if rival else []


def changed(draft: Draft, clues: Clues) -> Draft:
    return Draft(draft.puzzle.with_cells(clues), draft.answer)


def places_round(cell: Cell) -> list[Cell]:
    """The places near a cell, on the board or off it, the nearest first."""
    span = range(-_NEAR, _NEAR + 1)
    places = [(cell[0] + r, cell[1] + c) for r in span for c in span if abs(r) + abs(c) <= _NEAR]
    return sorted(places, key=lambda each: distance(each, cell))


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
