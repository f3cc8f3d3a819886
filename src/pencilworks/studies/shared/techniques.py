"""Which techniques puzzles of each difficulty call for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pencilworks.compose.bank import bank
from pencilworks.compose.order import Work
from pencilworks.compose.target import is_needed
from pencilworks.reasoning.grade import DIFFICULTIES, rating_of, scored_efforts
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.studies.estimates import median, share
from pencilworks.studies.figures import Figure
from pencilworks.studies.lab import Lab
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.study import study
from pencilworks.values.puzzle import Puzzle


class _Solve(NamedTuple):
    difficulty: str
    used: set[str]
    needed: set[str]


@study(on_bank=True, with_crafted=True, boards=(40, 1))
def techniques(lab: Lab) -> Result:
    """Which techniques do puzzles of each difficulty need?

    Each puzzle is solved and graded as `grade` does, the cheapest technique first, until it is
    finished or off the scale. A technique is `used` if it leads a step. It is `needed` if the
    others, up to the cost of the dearest step, do not finish without it. An assumption can stand
    in for any technique, so puzzles that need one are left out of the other techniques' shares. The
    bank gives up to `boards` puzzles of each size, style and difficulty, and a size that it lacks
    gets fresh plain ones.
    """
    levels, used, needed = list[Row](), list[Row](), list[Row]()
    for name, puzzles in _sets(lab):
        solves = lab.map(_solved, puzzles)
        graded = {each: [x for x in solves if x.difficulty == each] for each in DIFFICULTIES}
        levels += [{"set": name, **_level(each)} for each in graded.values() if each]
        for technique in techniques_of(lab.kind):
            key: Row = {"set": name, "technique": technique.name, "cost": technique.cost}
            used.append(key | {x: _using(technique.name, some) for x, some in graded.items()})
            needed.append(key | {x: _needing(technique.name, some) for x, some in graded.items()})
    last = [row for row in levels if row["set"] == levels[-1]["set"]]
    uses = Plot("technique", DIFFICULTIES, "puzzles that use it", "set", "grid")
    needs = Plot("technique", DIFFICULTIES, "puzzles that need it", "set", "grid")
    return Result(
        f"Among {last[0]['set']} puzzles, the median number of techniques used is "
        f"{recite(last, 'techniques used', 'if {difficulty}')}. An assumption is needed by "
        f"{recite(last, 'with an assumption', 'if {difficulty}')}.",
        [
            Table("levels", "Puzzles by difficulty", "sampled", levels),
            Table("needed", "Puzzles that need each technique", "sampled", needed, needs),
            Table("used", "Puzzles that use each technique", "sampled", used, uses),
        ],
    )


def _sets(lab: Lab) -> Iterator[tuple[str, list[Puzzle]]]:
    sets: dict[str, list[Puzzle]] = {"crafted": [], "plain": []}
    for size in lab.sizes:
        banked = sorted(bank(lab.kind.name, size=size), key=lambda x: (x.style, x.difficulty))
        for (style, _), alike in groupby(banked, lambda x: (x.style, x.difficulty)):
            sets[style] += [each.puzzle for each in alike][: lab["boards"]]
        if not banked:
            sets["plain"] += [board.puzzle for board in lab.fair_sample(size).boards]
    sets["own"] = [board.puzzle for board in lab.own]
    return ((name, puzzles) for name, puzzles in sets.items() if puzzles)


def _solved(puzzle: Puzzle) -> _Solve:
    efforts = scored_efforts(puzzle)
    names = [each.name for each in techniques_of(puzzle.kind)]
    return _Solve(
        rating_of(puzzle, efforts).difficulty,
        {each.technique for each in efforts},
        {name for name in names if is_needed(name, puzzle, efforts, Work())},
    )


def _using(name: str, solves: Sequence[_Solve]) -> Figure | None:
    return share(name in each.used for each in solves)


def _needing(name: str, solves: Sequence[_Solve]) -> Figure | None:
    asked = (each for each in solves if name == ASSUMPTION or ASSUMPTION not in each.used)
    return share(name in each.needed for each in asked)


def _level(solves: Sequence[_Solve]) -> Row:
    direct = [each for each in solves if ASSUMPTION not in each.used]
    return {
        "difficulty": solves[0].difficulty,
        "boards": len(solves),
        "techniques used": median(len(each.used) for each in solves),
        "with an assumption": share(ASSUMPTION in each.used for each in solves),
        "techniques needed": median(len(each.needed) for each in direct),
    }
