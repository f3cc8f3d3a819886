"""Figures that others measured on their own puzzles, beside the nearest of ours."""

from typing import NamedTuple

from pencilworks.studies.figures import Value, text
from tools.findings.claims import between


class Earlier(NamedTuple):
    measure: str
    figure: float
    ours: Value
    boards: str
    """Those that ours was measured on."""

    def texts(self) -> list[str]:
        """Theirs is in bold where our interval leaves it out."""
        unit = self.ours.get("unit", "") if isinstance(self.ours, dict) else ""
        theirs = f"{self.figure:,}{unit}"
        differs = between(self.figure, self.figure)(self.ours) is False
        return [self.measure, f"**{theirs}**" if differs else theirs, text(self.ours), self.boards]


class Comparison(NamedTuple):
    figures: list[Earlier]
    words: str
    """What agrees and what does not, and why if that is known."""
