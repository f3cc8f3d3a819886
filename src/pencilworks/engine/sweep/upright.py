"""A puzzle as the sweep sees it: turned, if need be, so that its rows are the short side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from pencilworks.engine.parts import SWEEP
from pencilworks.engine.sweep.forecast import Forecast, forecast
from pencilworks.engine.sweep.packing import Packed, check_width, packed
from pencilworks.engine.sweep.plan import Plan, TooWideError
from pencilworks.engine.sweep.resources import limit_text, memory_text
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Size, Symmetry, parse_size
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle

_TRANSPOSE = Symmetry(transpose=True)
_WIDEST_CLUED = 32

_SMALL_AREA, _AMPLE_MEMORY = 100, 128 << 20
"""A board this small with this much memory is not worth a forecast."""

Need = Callable[[Forecast, Plan], float]
"""The bytes that some job needs for a plan."""


class Upright:
    def __init__(self, puzzle: Puzzle, variants: Iterable[str] = ()) -> None:
        self.puzzle, self.kind = puzzle, puzzle.kind
        self.variants = self.kind.checked_variants(variants)
        self.width = min(puzzle.size)
        self._turned = puzzle.width > puzzle.height
        self._letters = mark_kind(self.kind).transposed if self._turned else {}

    @classmethod
    def blank(cls, genre: str, size: Size, variants: Iterable[str] = ()) -> Upright:
        kind = find_genre(genre)
        chosen = kind.checked_variants(variants).union(SWEEP.of(kind).BLANK_VARIANTS)
        return cls(Puzzle.blank(kind.name, *parse_size(size)), chosen)

    @property
    def is_blank(self) -> bool:
        return self.puzzle == Puzzle.blank(self.kind.name, *self.puzzle.size)

    @cached_property
    def plan(self) -> Plan:
        upright = self.puzzle.moved(_TRANSPOSE) if self._turned else self.puzzle
        return SWEEP.of(self.kind).plan(upright, self.variants)

    @cached_property
    def packed(self) -> Packed:
        return packed(self.plan)

    def rows(self, swept: tuple[str, ...]) -> tuple[str, ...]:
        """One of the plan's answers, as the puzzle lies."""
        if not self._turned:
            return swept
        letters = str.maketrans(dict(self._letters))
        return tuple(["".join(row).translate(letters) for row in zip(*swept, strict=True)])

    def totals(self, swept: dict[str, int]) -> dict[str, int]:
        """The plan's tallies, as the puzzle lies: a piece's letter changes when it is turned."""
        return {name: swept.get(self._letters.get(name, name), swept[name]) for name in swept}

    def bytes_if_blank(self, need: Need) -> float:
        """An estimate for the board without its clues."""
        plan = Upright.blank(self.kind.name, self.puzzle.size, self.variants).plan
        return need(_forecast(self.kind, self.variants, self.width), plan)

    def check_sweepable(self) -> None:
        if not SWEEP.find(self.kind):
            raise TooWideError(f"{self.kind.title} has no `sweep` part")
        if self.width > _WIDEST_CLUED and not (self.is_blank and self.plan.stateless):
            raise TooWideError(f"it is more than {_WIDEST_CLUED} cells wide")

    def check_worth_more(self, need: Need, memory: int) -> None:
        """Clues that failed to make the sweep small will seldom make it smaller than with none."""
        if (needed := self.bytes_if_blank(need)) > memory:
            raise TooWideError(f"it needs about {memory_text(needed)}, past {limit_text(memory)}")

    def refuse_unless_it_fits(self, job: str, need: Need, memory: int) -> None:
        """For a blank board. `job` begins the sentence, as in "counting"."""
        easy = self.puzzle.size.area <= _SMALL_AREA and memory >= _AMPLE_MEMORY
        needed = 0 if easy or self.plan.stateless else self.bytes_if_blank(need)
        subject = f"{job} {self.kind.title} {self.puzzle.size}"
        if needed > memory:
            side = self._largest_square(need, memory)
            raise InputError(
                f"{subject} needs about {memory_text(needed)}, past {limit_text(memory)}; "
                f"the largest square that fits is about {side}x{side}"
            )
        try:
            check_width(self.plan)
        except TooWideError as error:
            raise InputError(f"{subject} is past a limit: {error}") from None

    def _largest_square(self, need: Need, memory: int) -> int:
        trend, largest = _forecast(self.kind, self.variants, self.width), 1
        for side in range(2, max(self.puzzle.size)):
            plan = Upright.blank(self.kind.name, side, self.variants).plan
            if need(trend, plan) > memory:
                break
            if not plan.stateless:  # Else it fits only by having no answers.
                largest = side
        return largest


@lru_cache(maxsize=64)
def _forecast(kind: Genre, variants: frozenset[str], width: int) -> Forecast:
    return forecast(lambda size: Upright.blank(kind.name, size, variants).plan, width)
