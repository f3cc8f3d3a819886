"""A genre as the page sees it. The page goes by these traits, never by a genre's name."""

from __future__ import annotations

from functools import cache

from pencilworks.compose.themes.choosing import themes
from pencilworks.formats.results import Fields, record
from pencilworks.solving.review import obvious_rung
from pencilworks.solving.solve import solve
from pencilworks.values.genre import PROBE, PROBE_TEXT, Genre
from pencilworks.values.puzzle import Puzzle


@cache
def traits(kind: Genre) -> Fields:
    example = Puzzle.from_grid(kind.name, kind.example)
    answers = solve(example, limit=1, conflict=False).answers
    rungs = {**kind.rungs, PROBE: PROBE_TEXT}
    return {
        "name": kind.name,
        "title": kind.title,
        "rules": list(kind.rules),
        "clues": kind.clues,
        "marks": kind.marks,
        "clues_unshaded": kind.clues_unshaded,
        "drag_limit": kind.drag_limit,
        "rungs": [{"name": name, "text": text} for name, text in rungs.items()],
        "themes": [{"name": name, "text": text} for name, text in themes(kind.name).items()],
        "obvious": obvious_rung(kind),
        "example": record(example, {"answer": list(answers[0]) if answers else None}),
    }
