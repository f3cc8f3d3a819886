"""The studies that are written once, and offered to every genre in which they have meaning."""

from __future__ import annotations

from pencilworks.compose.generator import LAYOUT, NUMBERS
from pencilworks.engine.parts import SWEEP
from pencilworks.studies.shared.blanks import count, sampler
from pencilworks.studies.shared.clues import dial, minimal, probe_gap, yield_
from pencilworks.studies.shared.rungs import ablation, ladder
from pencilworks.studies.shared.techniques import techniques
from pencilworks.studies.shared.variants import rules
from pencilworks.studies.study import Study
from pencilworks.values.genre import Genre
from pencilworks.values.kinds import clue_kind, mark_kind

__all__ = [
    "ablation", "count", "dial", "ladder", "minimal", "offered", "probe_gap", "rules", "sampler",
    "techniques", "yield_",
]  # fmt: skip


def offered(kind: Genre) -> list[Study]:
    numbers, swept = clue_kind(kind).numbered, SWEEP.find(kind) is not None
    numbered = numbers and NUMBERS.find(kind) is not None
    layout = None if numbers else LAYOUT.find(kind)
    meaningful = (
        (ladder, True),
        (ablation, True),
        (rules, bool(kind.variants)),
        (probe_gap, numbered),
        (dial, numbered),
        (minimal, numbers or bool(layout and layout.sparings)),
        (yield_, numbered and swept),
        (count, swept),
        (sampler, swept and mark_kind(kind).shades),
        (techniques, kind.has("techniques")),
    )
    return [each for each, applies in meaningful if applies]
