"""How near a search came, and where it fell short."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.logbook import Logbook
from pencilworks.compose.method import Method
from pencilworks.compose.order import OutOfWork
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.refusals import wanted
from pencilworks.reasoning.efforts import score_of
from pencilworks.reasoning.grade import difficulty_of
from pencilworks.values.errors import BudgetError
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import counted, names
from pencilworks.values.puzzle import Puzzle

_ADVICE = "there may be none, so ask for less or for another size"


class Unfinished(OutOfWork):
    """No puzzle was found that keeps the idea and meets the rest of the request."""

    def __init__(
        self, reason: str, nearest: Puzzle | None = None, cells: Sequence[Cell] = ()
    ) -> None:
        super().__init__(reason)
        self.reason, self.nearest = reason, nearest
        """The draft that came nearest, if any had an answer."""
        self.cells = tuple(cells)
        """Where it falls short."""

    def __str__(self) -> str:
        return self.reason + (f"; that draft is {self.nearest.link}" if self.nearest else "")


def unfinished(
    recipe: Recipe, method: Method, log: Logbook, limit: BudgetError | None = None
) -> OutOfWork:
    """What to raise when the work has run out, or else a `limit` on time."""
    asked = wanted(recipe)
    head = f"{limit} before the {asked} was found" if limit else f"found no {asked}"
    if not recipe.has_idea:
        return OutOfWork(f"{head}: {_how_near(log)}; {_ADVICE}")
    if isinstance(method, Finishing) and not (log.nearest or log.needless):
        how, nearest, cells = _short_of_one_answer(method)
    else:
        how, nearest, cells = _short_of_the_target(log)
    advice = "" if limit or recipe.has_layout else f"; {_ADVICE}"
    return Unfinished(f"{head}: {how}{advice}", nearest, cells)


def _short_of_the_target(log: Logbook) -> tuple[str, Puzzle | None, list[Cell]]:
    if log.nearest is None:
        return _how_near(log), log.needless and log.needless.puzzle, []
    (nearest, _), reading = log.nearest
    if len(cells := sorted(set(reading.cells))) == nearest.size.area:
        cells = []
    return _how_near(log) + (f", at {names(cells)}" if cells else ""), nearest, cells


def _short_of_one_answer(method: Finishing) -> tuple[str, Puzzle | None, list[Cell]]:
    if (best := method.nearest) is None:
        where = f"; the nearest broke the rules at {names(method.snag)}" if method.snag else ""
        return f"no board that was tried had an answer{where}", None, method.snag
    faults = [f"has {name.replace('_', '-')} {x:.3g}" for name, x in best.strays.items()]
    if best.doubts:
        faults.append(f"leaves {counted(len(best.doubts), 'cell')} open ({names(best.doubts)})")
    if best.unnumbered:
        faults.append(f"has no allowed number for {names(best.unnumbered)}")
    how = " and ".join(faults) or "has one answer, but is not graded and may have clues to spare"
    return f"the nearest {how}", best.draft.puzzle, sorted({*best.doubts, *best.unnumbered})


def _how_near(log: Logbook) -> str:
    nearest, target = log.nearest and log.nearest.reading, log.target
    if nearest and nearest.lacks_technique:
        return f"the nearest could be finished without `{target.needs}`"
    if nearest and nearest.is_passable and not target.order.variants:
        return "the nearest meets the request, but was still being tidied"
    if nearest and nearest.efforts is not None and nearest.miss:
        score = score_of(nearest.efforts)
        return f"the nearest was {difficulty_of(target.kind, score)} (score {score:g})"
    if nearest and nearest.miss:
        return "every draft was too hard"
    if log.needless:
        return f"the last draft has one answer, but was not brought to need `{target.needs}`"
    for name, value in log.strays.items():
        return f"the nearest had {name.replace('_', '-')} {value:.3g}"
    if target.up_to:
        return f"the rungs up to {target.up_to} finished no draft"
    if target.order.theme:  # Those that lose the theme or miss a knob are dropped unseen.
        return "no draft with that look had one answer"
    return "no draft had one answer"
