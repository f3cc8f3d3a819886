"""Finishing an idea for a Heteromino: black cells are added, moved and taken back."""

from collections.abc import Collection, Iterator

from pencilworks.kit import BLACK, EMPTY, SHADED, Cell, Commission, Draft, Puzzle, Rng

_LUCKY_TRIES = 12
_TRIES = 4
_GROUPS_A_CELL = 3


def moves(commission: Commission) -> "BlackMoves":
    return BlackMoves(commission)


class BlackMoves:
    """The white cells stay a multiple of three, so black ones come and go in threes."""

    def __init__(self, commission: Commission) -> None:
        self._commission, self._order = commission, commission.order
        self._kept, self._usable = commission.idea.puzzle, commission.idea.usable

    def objection(self) -> str | None:
        return None if self._usable else self._commission.clash(self._kept)

    def start(self, rng: Rng) -> Draft | None:
        """With the fewest that the count allows if luck finds such a board, or else with more."""
        usable = sorted(self._usable)
        for _ in range(_LUCKY_TRIES if usable and self._kept.cells.count(EMPTY) % 3 else 1):
            if found := self._answered(self._evened(set(), rng.shuffled(usable))):
                return found
        for share in (8, 4, 2, 1):
            if found := self._holed(rng.shuffled(usable)[: -(-len(usable) // share)]):
                return found
        return None

    def varied(self, draft: Draft, cell: Cell, may_add: bool, rng: Rng) -> Draft | None:
        near, extra = self._commission.near, self._extra(draft.puzzle)
        adding = may_add and not (extra and rng.below(12))
        for _ in range(_TRIES if adding or extra else 0):
            spots = near(cell, self._usable - extra, 6, rng)
            if not spots:
                return None
            gone = [] if adding else near(cell, extra, 1 + (not rng.below(4)), rng)
            more = extra - self._orbits(gone) | self._orbits(spots[:1])
            if found := self._answered(self._evened(more, spots[1:]), draft):
                return found
        return None

    def thinned(self, draft: Draft, rng: Rng) -> Iterator[Draft]:
        extra, tried = self._extra(draft.puzzle), []
        for cell in rng.shuffled(sorted(extra) * _GROUPS_A_CELL):
            gone = self._orbits([cell])
            for other in self._commission.near(cell, extra - gone, 4, rng):
                gone |= self._orbits([other] if len(gone) % 3 else [])
            if gone not in tried and (found := self._answered(extra - gone, draft)):
                yield found
            tried.append(gone)

    def added(self, puzzle: Puzzle) -> int:
        return puzzle.cells.count(BLACK) - self._kept.cells.count(BLACK)

    def _holed(self, optional: list[Cell]) -> Draft | None:
        """The solver tiles what it can, and the optional cells that it leaves become black."""
        extra: set[Cell] = set()
        left = self._orbits(optional)
        while rows := self._commission.answer_without(self._with(extra | left), sorted(left)):
            holes = {(r, c) for r, c in left if rows[r][c] == SHADED}
            if self._orbits(holes) == holes:
                return self._answered(extra | holes)
            more = self._orbits([min(x for x in holes if self._order.image(x) not in holes)])
            extra, left = extra | more, left - more
        return None

    def _evened(self, extra: set[Cell], spare: list[Cell]) -> set[Cell]:
        """With as many of `spare`, from the first, as make the white cells a multiple of three."""
        for cell in spare:
            if (self._kept.cells.count(EMPTY) - len(extra)) % 3 == 0:
                break
            extra = extra | self._orbits([cell])
        return extra

    def _answered(self, extra: set[Cell], like: Draft | None = None) -> Draft | None:
        white = self._kept.cells.count(EMPTY) - len(extra)
        if white % 3 or not white:
            return None
        return self._commission.answered(self._with(extra), like and like.answer)

    def _with(self, extra: set[Cell]) -> Puzzle:
        return self._kept.with_cells(dict.fromkeys(extra, BLACK))

    def _extra(self, puzzle: Puzzle) -> set[Cell]:
        return puzzle.clues.keys() - self._kept.clues.keys()

    def _orbits(self, cells: Collection[Cell]) -> set[Cell]:
        return {each for cell in cells for each in self._order.orbit(cell)}
