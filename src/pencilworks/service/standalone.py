"""One puzzle as a self-contained page, made of the same modules and styles as the served page."""

from __future__ import annotations

import base64
import html
import json
import posixpath
import re
from pathlib import Path

from pencilworks.formats.record import puzzle_record
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.lessons import techniques
from pencilworks.reasoning.records import step_fields, worked_lesson_fields
from pencilworks.service.traits import traits
from pencilworks.solving.solve import solve
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import Puzzle

STATIC = Path(__file__).parents[1] / "web" / "static"
MOST_ANSWERS = 100
"""The page checks a board against the answers that it carries."""

_PAGE = Path(__file__).with_suffix(".html")
_ENTRY = "standalone.js"
_IMPORT = re.compile(r'^(import [^;]*? from )"(\.[^"]+)";', re.MULTILINE)


def standalone_page(puzzle: Puzzle) -> str:
    """A playable page with the answer check and hints built in. It loads nothing else."""
    solution = solve(puzzle, limit=MOST_ANSWERS + 1, conflict=False)
    if solution.status == "timeout":
        raise BudgetError("the time limit ran out before the puzzle was solved")
    if not 0 < len(solution.answers) <= MOST_ANSWERS:
        found = f"over {MOST_ANSWERS} answers" if solution.answers else "no answer"
        raise InputError(f"the puzzle has {found}, so a page could not check it")
    explanation = explain(puzzle)
    used = {line.technique for step in explanation.steps for line in (step, *step.substeps)}
    lessons = [each for each in techniques(puzzle.genre) if each.technique in used]
    data = {
        "puzzle": puzzle_record(puzzle),
        "genre": traits(puzzle.kind),
        "answers": [list(answer) for answer in solution.answers],
        "steps": list(map(step_fields, explanation.steps)),
        "note": explanation.note,
        "lessons": list(map(worked_lesson_fields, lessons)),
    }
    sheets = re.findall(r'href="static/(css/[^"]+)"', _source("index.html"))
    return _PAGE.read_text(encoding="utf-8").format(
        title=html.escape(puzzle.title or f"{puzzle.kind.title} {puzzle.height}×{puzzle.width}"),
        icon=_data_url("image/svg+xml", _source("icon.svg")),
        styles="\n".join(map(_source, sheets)),
        # With no `<` in it, a title cannot close the element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        modules=json.dumps({"imports": _modules()}, indent=1),
        entry=_ENTRY,
    )


def _modules() -> dict[str, str]:
    """The entry and all that it imports, as data URLs under names that an import map can hold."""
    modules: dict[str, str] = {}
    wanted = [_ENTRY]

    def renamed(found: re.Match[str]) -> str:
        wanted.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2])))
        return f'{found[1]}"{wanted[-1]}";'

    while wanted:
        if (name := wanted.pop()) not in modules:
            source = _IMPORT.sub(renamed, _source(f"js/{name}"))
            modules[name] = _data_url("text/javascript", source)
    return modules


def _source(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};charset=utf-8;base64,{base64.b64encode(text.encode()).decode()}"
