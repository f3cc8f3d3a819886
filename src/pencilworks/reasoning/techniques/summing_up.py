"""A refutation that is too long to be told, as the few clues and marks that it comes down to."""

from __future__ import annotations

from pencilworks.engine.solver import Solver
from pencilworks.reasoning.techniques.declaring import Finding, techniques_of
from pencilworks.reasoning.techniques.player import Line
from pencilworks.reasoning.techniques.position import Position
from pencilworks.reasoning.techniques.trials import Refutation
from pencilworks.reasoning.techniques.view import View
from pencilworks.reasoning.techniques.words import say
from pencilworks.values.state import untouched, with_marks

_WITH_CLUES = "no way on suits {clues:clue}, by a proof that is too long to print"
_WITHOUT = "every way on breaks a rule, by a proof that is too long to print"


def summed_up(view: View, now: Position, untold: Refutation) -> Refutation:
    puzzle, wrong = view.puzzle, now.marked(untold.off, untold.on)
    marks, blank = view.marks(wrong.on, wrong.off), untouched(puzzle)
    state = with_marks(blank, marks, view.edges(wrong.off), view.edges(wrong.on))
    core = Solver(puzzle, view.board.variants, switchable=True, state=state).contradiction()
    assert core is not None, "a mark that every answer has was not forced"
    cited = view.position(with_marks(blank, core.marks, core.walls, core.joins))
    clues, covers = view.mask(core.clues), view.mask(core.covers)
    cites = (cited.on | cited.off) & ~view.board.all | view.mask(core.white + core.shaded)
    words = say(_WITH_CLUES if clues else _WITHOUT, clues=clues)
    finding = Finding(words, cites=cites, clues=clues, covers=covers, fails=True)
    line = Line(techniques_of(puzzle.kind)[-1], finding, 0, 0, cites, 0)
    return untold._replace(lines=[line], cites=cites, length=1).standing_alone()
