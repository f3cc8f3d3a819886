"""What a brief means for each kind of clue."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pencilworks.compose.finishing.brief import Brief
from pencilworks.compose.finishing.idea import Idea
from pencilworks.compose.finishing.patterns import cells_of
from pencilworks.compose.order import Order
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, cell_name, edge
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.phrases import edge_names, names
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import OPEN, SHADED, State, state_of


def idea_of(brief: Brief, kind: Genre, order: Order) -> Idea:
    """`InputError` if its parts, the answer and the symmetry plainly cannot all be kept."""
    size, clues = order.size, clue_kind(kind)
    puzzle = replace(brief.draft or Puzzle.blank(kind.name, *size), title="", author="")
    marked = cells_of(brief.pattern or ())
    usable = cells_of(brief.usable) if brief.usable else frozenset(size.cells)
    # Round the shapes of a pattern, regions of the usual size look better than a few huge ones.
    thrifty = bool(brief.draft or (brief.pattern and not clues.has_regions))
    idea = Idea(puzzle, usable, numbers=brief.numbers, marks=brief.marks, thrifty=thrifty)
    if clues.has_regions:
        idea = _with_walls(replace(idea, walls=puzzle.walls | brief.inner_walls), marked, order)
    elif not clues.numbered:
        idea = _with_black_cells(idea, marked, order)
    elif brief.pattern and not brief.usable:
        if outside := sorted(puzzle.clues.keys() - marked):
            raise InputError(f"the draft has a clue outside the pattern, at {names(outside)}")
        idea = _with_places(replace(idea, usable=frozenset()), marked, order)
    else:
        idea = _with_places(idea, marked, order)
    if order.answer:
        idea = _with_answer(idea, order.answer)
    return replace(idea, usable=frozenset(x for x in idea.usable if order.image(x) in idea.usable))


def _with_places(idea: Idea, marked: frozenset[Cell], order: Order) -> Idea:
    kept = idea.puzzle.clues
    if "max_number" in order.knobs:
        most = order.knobs["max_number"]
        if over := [cell for cell, number in kept.items() if number > most]:
            raise InputError(f"the draft has a number over {most:g}, at {names(over)}")
        if idea.numbers and idea.numbers[0] > most:
            raise InputError(f"all of those numbers are over {most:g}")
    if idea.numbers and idea.numbers[0] > order.size.area:
        raise InputError("all of those numbers are too large for the board")
    places = _mirrored([*marked, *kept], idea.usable, order).difference(kept)
    return replace(idea, places=places, usable=idea.usable.difference(kept, places))


def _with_black_cells(idea: Idea, marked: frozenset[Cell], order: Order) -> Idea:
    black = _mirrored([*marked, *idea.puzzle.clues], idea.usable, order)
    pieces = set(idea.marks.cells(mark_kind(idea.puzzle.kind).letters) if idea.marks else ())
    pieces.update(*idea.marks.joins if idea.marks else ())
    if both := sorted(black & pieces):
        raise InputError(f"{cell_name(both[0])} must be black, but is marked as part of a piece")
    usable = idea.usable - black - pieces
    return replace(idea, puzzle=idea.puzzle.with_cells(dict.fromkeys(black, BLACK)), usable=usable)


def _with_walls(idea: Idea, marked: frozenset[Cell], order: Order) -> Idea:
    """Each shape of the pattern is walled round, and no wall may be drawn in it."""
    if cut := sorted(x for x in idea.walls if marked.issuperset(x)):
        raise InputError(f"the draft has a wall {edge_names(cut[:1])}, in a shape of the pattern")
    walls = idea.walls.union(x for x in order.size.edges if len(marked.intersection(x)) == 1)
    usable = idea.usable - marked
    for wall in sorted(walls):
        image = edge(*map(order.image, wall))
        if image not in walls and not usable.issuperset(image):
            raise InputError(f"that symmetry needs a wall {edge_names([image])}, where none may be")
    walls = walls.union(edge(*map(order.image, wall)) for wall in walls)
    return replace(idea, walls=walls, usable=usable)


def _mirrored(cells: Iterable[Cell], usable: frozenset[Cell], order: Order) -> frozenset[Cell]:
    given = frozenset(cells)
    images = frozenset(map(order.image, given))
    if barred := sorted(images - given - usable):
        raise InputError(f"that symmetry needs a clue at {names(barred)}, where none may be")
    return given | images


def _with_answer(idea: Idea, answer: tuple[str, ...]) -> Idea:
    puzzle, drawn = idea.puzzle, State(answer)
    if not mark_kind(puzzle.kind).shades:
        black = drawn.cells(SHADED)
        if barred := [x for x in black if x not in idea.usable and puzzle[x] != BLACK]:
            raise InputError(f"the answer is black at {names(barred)}, which may not be used")
        puzzle = puzzle.with_cells(dict.fromkeys(black, BLACK))
        idea = replace(idea, puzzle=puzzle, usable=frozenset())
    marks = state_of(puzzle, answer)
    if old := idea.marks:
        clashes = [x for x in puzzle.size.cells if old[x] not in (OPEN, marks[x])]
        clashes += [x for each in old.walls & marks.joins | old.joins & marks.walls for x in each]
        if clashes:
            raise InputError(f"the draft's marks differ from the answer at {names(clashes)}")
    return replace(idea, marks=marks)
