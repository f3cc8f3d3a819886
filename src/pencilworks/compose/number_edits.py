"""The changes that a setter might make to a draft with numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.order import Edit
from pencilworks.compose.standing import MOST_COUNTED, Judge, Standing
from pencilworks.engine.solver import AnswerRows
from pencilworks.values.grid import Cell, cell_name
from pencilworks.values.phrases import clue_name, names
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng

Clue = tuple[Cell, int]

_SMALL = 9
_USUAL = 16
_SCATTERED = 24
_SAMPLED_WITHOUT = 30
_MOST_MOVED = 40
_MOST_CHANGED = 12
_MOST_COUNTED_WRITES = 60
_STRAIGHT = ((0, -1), (0, 1), (-1, 0), (1, 0))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class NumberEdits:
    """The edits of one draft. `seen` are some of its answers, and `answer` is the one to keep."""

    def __init__(
        self,
        puzzle: Puzzle,
        answer: Sequence[str] | None,
        standing: Standing,
        seen: list[AnswerRows],
        judge: Judge,
    ) -> None:
        self._puzzle, self._standing, self._seen, self._judge = puzzle, standing, seen, judge
        self._clues_of = NUMBERS.of(puzzle.kind).clues
        self._intended = None if answer is None else self._clues_of(answer)
        self._doubts = standing.undecided or list(puzzle.size.cells)
        is_open = not standing.exact and 2 * len(self._doubts) > puzzle.size.area
        self._largest = _SMALL if is_open else max(_USUAL, *puzzle.cells)

    def likely(self) -> Iterator[Edit]:
        """What a setter would try, the likeliest first."""
        if not self._standing.answers:
            yield from self._mendings()
            return
        near = self._nearest_doubts[:_MOST_CHANGED]
        yield from self._moves(self._nearest_doubts, _STRAIGHT)
        # An intended answer leaves no choice of number, and its large ones may be the best.
        small = [x for x in self._writes if x[1] <= self._largest or self._intended is not None]
        yield from self._edits(small[:_MOST_COUNTED_WRITES] if self._standing.exact else small)
        yield from self._moves(near, _DIAGONAL)
        yield from self._changes([cell for cell in near if self._puzzle[cell] != QUESTION])

    def large(self) -> Iterator[Edit]:
        """The numbers to fall back on, smallest first."""
        return self._edits(sorted(self._writes, key=lambda clue: clue[1]))

    def removals(self) -> Iterator[Edit]:
        return self._edits((cell, EMPTY) for cell in self._suspects)

    def redrawings(self) -> Iterator[Edit]:
        """Two answers can have all the same numbers. Then ever more round them are drawn anew."""
        puzzle, zone = self._puzzle, set(self._doubts)
        for _ in range(puzzle.height + puzzle.width) if self._intended is None else ():
            zone = zone.union(*map(puzzle.size.neighbours, zone))
            with self._judge.survey(puzzle.with_cells(dict.fromkeys(zone, EMPTY))) as survey:
                answers = survey.scattered(_SCATTERED, Rng(0), self._judge.allowed)
            for numbers in map(self._clues_of, answers):
                new = {cell: numbers.get(cell, EMPTY) for cell in sorted(zone)}
                if cells := tuple(cell for cell in new if new[cell] != puzzle[cell]):
                    yield Edit(puzzle.with_cells(new), cells, f"redraw the board at {names(cells)}")

    def narrows(self, edit: Edit) -> bool:
        """Whether it only adds to what is asked, and is known to rule out some answer."""
        return len(edit.cells) == 1 and (edit.cells[0], edit.puzzle[edit.cells[0]]) in self._writes

    def dislike(self, edit: Edit) -> float:
        """How many more cells it must decide, to be as welcome as any other edit."""
        if len(edit.cells) > 1:
            return 0
        (cell,), area = edit.cells, self._puzzle.size.area
        astray = QUESTION in self._puzzle.cells and self._puzzle[cell] == EMPTY
        number = max(edit.puzzle[cell], 0)
        return number / 2 + area * (astray + 2 * (number > self._largest))

    @cached_property
    def _writes(self) -> dict[Clue, None]:
        """Numbers that some answer has and another lacks, the most promising first."""
        puzzle, exact = self._puzzle, self._standing.exact
        if not self._standing.answers:
            return {}
        with self._judge.survey(puzzle) as survey:
            if exact:
                answers = survey.examples(MOST_COUNTED, None)
            else:
                answers = self._seen + survey.scattered(_SCATTERED, Rng(0), self._judge.allowed)
        tally = Counter(clue for rows in answers for clue in self._clues_of(rows).items())
        offered: Iterable[Clue] = tally if self._intended is None else self._intended.items()
        useful = [x for x in offered if puzzle[x[0]] < 0 and tally[x] < len(answers)]
        if exact:  # Then a number's tally is how many answers it leaves.
            return dict.fromkeys(sorted(useful, key=lambda x: (tally[x], puzzle[x[0]], x[1], x[0])))
        doubts, on_cell, keys = set(self._doubts), Counter[Cell](), {}
        for cell, number in sorted(useful, key=lambda clue: clue[1]):
            on_cell[cell] += 1
            turn = (on_cell[cell] - 1) // 3
            large = number > self._largest
            keys[cell, number] = large, puzzle[cell], turn, -self._hemmed_in(cell, doubts), number
        return dict.fromkeys(sorted(keys, key=keys.__getitem__))

    def _hemmed_in(self, cell: Cell, doubts: set[Cell]) -> int:
        """A number decides most where the open cells round it are few, but are not none."""
        near = [(cell[0] + down, cell[1] + across) for down, across in _STRAIGHT + _DIAGONAL]
        if doubts.isdisjoint(near[:4]):
            return -1
        return min(sum(x not in doubts or self._puzzle[x] != EMPTY for x in near), 5)

    @cached_property
    def _nearest_doubts(self) -> list[Cell]:
        def distance(cell: Cell) -> int:
            return min(abs(cell[0] - r) + abs(cell[1] - c) for r, c in self._doubts)

        return sorted(self._puzzle.clues, key=distance)[:_MOST_MOVED]

    @cached_property
    def _suspects(self) -> list[Cell]:
        clues = self._puzzle.clues
        if self._intended is not None:
            return [cell for cell in clues if clues[cell] != self._intended.get(cell)]
        return [x for cells in self._standing.clashes.conflicts for x in cells if x in clues]

    def _mendings(self) -> Iterator[Edit]:
        conflicts = self._standing.clashes.conflicts
        for cells in conflicts if self._intended is None else [self._suspects]:
            suspects = [cell for cell in cells if self._puzzle[cell] != EMPTY]
            yield from self._moves(suspects, _STRAIGHT)
            yield from self._edits((cell, EMPTY) for cell in suspects)
            yield from self._moves(suspects, _DIAGONAL)
            yield from self._changes(suspects, set(self._suspects).difference(suspects))

    def _moves(self, cells: list[Cell], steps: Sequence[Cell]) -> Iterator[Edit]:
        """A number one cell out of place is the usual misprint, and it spoils any symmetry."""
        puzzle, intended = self._puzzle, self._intended
        moves = [(old, (old[0] + down, old[1] + across)) for old in cells for down, across in steps]
        moves = [
            (old, new) for old, new in moves if puzzle.size.holds(new) and puzzle[new] == EMPTY
        ]
        places = set(puzzle.clues)
        for old, new in sorted(moves, key=lambda move: not self._is_symmetric(places ^ set(move))):
            if intended is None or puzzle[old] in (QUESTION, intended.get(new)):
                text = f"move {clue_name(puzzle, old)} to {cell_name(new)}"
                yield Edit(puzzle.with_cells({old: EMPTY, new: puzzle[old]}), (old, new), text)

    def _is_symmetric(self, places: set[Cell]) -> bool:
        bottom, right = self._puzzle.height - 1, self._puzzle.width - 1
        turned = all((bottom - r, right - c) in places for r, c in places)
        return turned or all((r, right - c) in places for r, c in places)

    def _changes(self, cells: list[Cell], aside: Iterable[Cell] = ()) -> Iterator[Edit]:
        """To what the cell can be without its own number, and those `aside`. Slight ones first."""
        puzzle, gone = self._puzzle, dict.fromkeys(aside, EMPTY)
        for cell in cells:
            if self._intended is not None:
                numbers = {self._intended.get(cell, EMPTY)}
            else:
                with self._judge.survey(puzzle.with_cells({**gone, cell: EMPTY})) as survey:
                    answers = survey.examples(_SAMPLED_WITHOUT, self._judge.allowed)
                numbers = {self._clues_of(rows).get(cell, EMPTY) for rows in answers}
                if len(answers) == _SAMPLED_WITHOUT:
                    numbers.update(range(1, _SMALL + 1), (puzzle[cell] - 1, puzzle[cell] + 1))
                numbers = {number for number in numbers if number <= self._largest + 1}
            others = [number for number in numbers if 0 < number != puzzle[cell]]
            others.sort(key=lambda number: (abs(number - puzzle[cell]), number))
            yield from self._edits((cell, number) for number in others)

    def _edits(self, clues: Iterable[Clue]) -> Iterator[Edit]:
        puzzle = self._puzzle
        for cell, number in clues:
            if number == EMPTY:
                text = f"remove {clue_name(puzzle, cell)}"
            elif puzzle[cell] == EMPTY:
                text = f"write {number} at {cell_name(cell)}"
            else:
                text = f"change {clue_name(puzzle, cell)} to {number}"
            yield Edit(puzzle.with_cells({cell: number}), (cell,), text)
