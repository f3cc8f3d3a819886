"""Telling new puzzles from rotations and reflections of earlier ones."""

from __future__ import annotations

from pencilworks.values.errors import BudgetError

_FEWEST_REPEATS = 300
_FEWEST_FROM_A_LAYOUT = 12


class Distinct:
    """The fingerprints of a run so far. It is the only thing that grows with the run."""

    def __init__(self, has_layout: bool = False, excluded: int = 0) -> None:
        """A setter's layout may well have only a few finishes, and each takes a search."""
        self._fewest = _FEWEST_FROM_A_LAYOUT if has_layout else _FEWEST_REPEATS
        self._advice = "ask for fewer" if has_layout else "try a larger size"
        self._excluded = excluded
        self._seen: set[bytes] = set()
        self.repeats = 0
        """How many draws in a row have given nothing new."""

    def __len__(self) -> int:
        return len(self._seen)

    @property
    def patience(self) -> int:
        """How many failed draws in a row end the run: few, until one has shown that it can work."""
        return 25 if self._seen else 3

    def admit(self, mark: bytes, is_excluded: bool = False) -> bool:
        """Whether this fingerprint is new. `BudgetError` once new ones have stopped coming."""
        if mark not in self._seen and not is_excluded:
            self._seen.add(mark)
            self.repeats = 0
            return True
        self.repeats += 1
        # The more puzzles a size has, the longer the wait for its last few.
        if self.repeats >= self._fewest + 2 * (len(self) + self._excluded):
            others = " or were excluded" if self._excluded else ""
            raise BudgetError(
                f"ran out of distinct puzzles after {len(self):,}: the last {self.repeats:,} draws "
                f"all repeated one of them{others}, up to rotation and reflection; {self._advice}"
            )
        return False
