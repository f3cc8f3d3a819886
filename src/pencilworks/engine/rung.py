"""The constraints that a model can state.

Each takes a name first. The name comes back with every deduction that the constraint makes, and
chooses its sentence. `about` gives the cells that each row is about, where row `i` is not cell `i`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from pencilworks.engine._solver import Rows
from pencilworks.engine.constraints import FALSE, TRUE, Constraints
from pencilworks.engine.marks import Candidates

if TYPE_CHECKING:
    from pencilworks.engine.model import Model

Literals = Sequence[int]

STUCK_AFTER = 100
"""A search takes up `shared_room` after so many fruitless conflicts for every 100 cells."""


class Rung:
    """Adds constraints to one rung of a model's ladder."""

    def __init__(self, model: Model, made: Constraints, name: str, height: int) -> None:
        self.name, self.height = name, height
        self._model, self._made, self._kernel, self._board = model, made, made.kernel, made.board

    def _rule(self, name: str, about: Rows | None = None, implied: Rows | None = None) -> int:
        return self._made.add_rule(self.height, name, about, implied)

    def implies(self, name: str, heads: Literals, rows: Rows, *, about: Rows | None = None) -> None:
        """Each head implies every literal of its row."""
        self._kernel.add_implications(self._rule(name, about, rows), heads, rows)

    def some(
        self, name: str, rows: Rows, *, when: Rows | None = None, about: Rows | None = None
    ) -> None:
        """Some literal of each row holds, if all those in its row of `when` do."""
        self._kernel.add_clauses(self._rule(name, about), rows if when is None else rows + ~when)

    def cover(self, name: str, needed: Literals, candidates: Candidates) -> None:
        """A chosen candidate lies on each cell whose literal in `needed` holds."""
        self.some(name, candidates.on(len(needed)), when=Rows.column(needed))

    def branch_on(self, rows: Rows) -> None:
        """Let the plain search branch on rows of which this rung makes exactly one literal hold."""
        self._kernel.set_branching(self._rule("branch"), rows)

    def forbid(self, name: str, *patterns: str, outside_shaded: bool = False) -> None:
        """No pattern appears in the shading, however it is turned or mirrored.

        A pattern is rows of `#`, `.` and `?` (anything), joined by `/`. The cell nearest its middle
        lies on the board; the others may lie outside it, where cells count as white.
        """
        rule, cells = self._rule(name), self._model.shading.cells
        outside = TRUE if outside_shaded else FALSE
        self._kernel.forbid(rule, self._board, _orientations(patterns), cells, outside)

    def count(
        self,
        name: str,
        rows: Rows,
        least: Sequence[int],
        most: Sequence[int] | None = None,
        *,
        when: Rows,
        about: Rows | None = None,
    ) -> None:
        """Exactly `least` literals of each row hold, or up to `most`, if its row of `when` does."""
        rule = self._rule(name, about)
        self._kernel.count_between(rule, when, rows, least, least if most is None else most)

    def one_of(
        self, name: str, when: Rows, options: Rows, chosen: Literals, implied: Rows, *, about: Rows
    ) -> None:
        """One of each row's options is chosen, so whatever all the live ones imply holds.

        `options` indexes `chosen` and `implied`; that each implies its row is stated separately.
        """
        if self._model.for_ladder:
            rule = self._rule(name, about)
            self._kernel.common_ground(rule, when, options, chosen, implied)
        self.some(name, options.look_up(chosen), when=when, about=about)

    def side_sums(
        self,
        name: str,
        sums: dict[int, int],
        candidates: Candidates,
        weights: Sequence[int],
        *,
        strike: bool,
    ) -> None:
        """The candidates on the shaded neighbours of each clue weigh its sum, one for each side.

        It decides those neighbours and, with `strike`, rules out candidates too.
        """
        model, places = self._model, list(sums)
        self._kernel.side_sums(
            self._rule(name, Rows.column(places)),
            model.guards(places),
            list(sums.values()),
            model.neighbours.pick(places),
            model.shading.cells,
            candidates.cells.inverted(model.area),
            candidates.chosen,
            weights,
            strike,
        )

    def group_sizes(self, name: str, cells: Literals, sizes: dict[int, int]) -> None:
        """Where a clue's literal in `cells` holds, its connected group of such has that size."""
        places, eager = list(sizes), not self._model.for_ladder
        rule, guards = self._rule(name, Rows.column(places)), self._model.guards(places)
        self._kernel.group_sizes(
            rule, self._board, cells, guards, places, list(sizes.values()), eager
        )

    def shared_room(self, name: str, sizes: dict[int, int], bars: Candidates) -> None:
        """The groups of these sizes, of either colour, fit beside each other.

        This only helps a search that is stuck: the sizes must be stated too. If any of the `bars`
        of its size lies on a shaded clue, one of those must be chosen, and be its group.
        """
        model, places = self._model, list(sizes)
        if not model.for_ladder:
            self._kernel.claims(
                self._rule(name),
                self._board,
                model.shading.cells,
                model.guards(places),
                places,
                list(sizes.values()),
                bars.cells,
                bars.chosen,
                STUCK_AFTER * max(100, model.area) // 100,
            )

    def no_rectangles(self, name: str, cells: Literals, *, but_squares: bool = False) -> None:
        """No connected group of the cells whose literals hold is a rectangle."""
        self._kernel.no_rectangles(self._rule(name), self._board, cells, but_squares)

    def connected(self, name: str, cells: Literals) -> None:
        """The cells whose literals hold are connected."""
        self._kernel.connected(self._rule(name), self._board, cells, not self._model.for_ladder)

    def area_multiples(self, name: str, size: int) -> None:
        """Each area that walls enclose has a multiple of `size` cells."""
        tiling = self._model.tiling
        self._kernel.area_multiples(
            self._rule(name), self._board, tiling.joins, tiling.needed, size
        )

    def region_pairs(self, name: str) -> None:
        """Each region's two shaded cells suit some two in each region beside it, as dominoes.

        This only looks ahead: the counts and the dominoes must be stated too.
        """
        model = self._model
        if model.for_ladder:
            rule, guards = self._rule(name, model.regions), model.region_guards()
            self._kernel.pair_support(rule, self._board, model.shading.cells, guards, model.regions)


@cache
def _orientations(patterns: tuple[str, ...]) -> list[tuple[tuple[int, int, bool], ...]]:
    """Each distinct orientation of the patterns, as the colours that would break it."""
    found = {}
    for pattern in patterns:
        rows = pattern.split("/")
        top, left = (len(rows) - 1) // 2, (len(rows[0]) - 1) // 2
        cells = [
            (r - top, c - left, mark != "#")
            for r, row in enumerate(rows)
            for c, mark in enumerate(row)
            if mark != "?"
        ]
        for turn in range(8):
            cells = [(c, -r, x) if turn != 4 else (c, r, x) for r, c, x in cells]
            top, left, _ = min(cells)
            found[frozenset((r - top, c - left, x) for r, c, x in cells)] = tuple(sorted(cells))
    return list(found.values())
