"""Every sentence of Choco Banana's techniques is read back, and checked against the board."""

import re

from pencilworks.genres.choco_banana.techniques import TECHNIQUES
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.solve import Advance
from pencilworks.reasoning.techniques.telling import Teller
from pencilworks.values.bitboard import any_bit
from tests.genres.choco_banana_claims import (
    MARKS,
    OTHER,
    Board,
    box,
    cells_in,
    claim,
    how_many,
    same,
)
from tests.genres.test_choco_banana_techniques import positions

SO = r"(?:, so [^,]+(?:, [^,]+)*? (?:is|are) (?:shaded|white))?"


@claim("a group of N is always a rectangle" + SO)
def _small(board, n):
    return int(n) <= 2 and all(board.numbers[x] == int(n) for x, _ in board.made)


@claim("no rectangle on this board has N cells" + SO)
def _none_on_the_board(board, n):
    return all(len(box([(0, 0), x])) != int(n) for x in board.marks)


@claim("the NAME of CLUE (?:has|has its|is shut in with only|would have) N cells?" + SO)
def _size(board, name, clue, n):
    group = board.group(board.clue(clue), name)
    if said := re.search(r"whole border is (\w+)", board.step.text):
        assert board.made == {(x, MARKS[said[1]]) for x in board.rim(group) & board.having("?")}
    return len(group) == int(n)


@claim("CLUE and CLUE (?:are|would be) in one NAME")
def _together(board, a, b, name):
    a, b = board.clue(a), board.clue(b)
    return b in board.group(a, name) & board.rivals(a)


@claim("CLUE cannot be in the NAME of CLUE" + SO)
def _beside(board, a, name, b):
    return _together(board.painted(cells_in(a), MARKS[name]), a, b, name)


@claim("CELLS would join CLUE and CLUE in one NAME" + SO)
def _between(board, cells, a, b, name):
    return all(_together(board.painted([x], MARKS[name]), a, b, name) for x in cells_in(cells))


@claim("if COLOUR, CELLS would put CLUE in a group of N" + SO)
def _too_large(board, colour, cell, clue, n):
    board = board.painted(cells_in(cell), MARKS[colour])
    return _size(board, colour, clue, n) and int(n) > board.numbers[board.clue(clue)]


@claim("if COLOUR, CLUE would be in a group of N" + SO)
def _too_large_itself(board, colour, clue, n):
    return _too_large(board, colour, clue, clue, n)


@claim("the NAME of CLUE needs more cells and can grow only through CELLS" + SO)
def _only_way(board, name, clue, way):
    group = board.group(cell := board.clue(clue), name)
    return len(group) < board.numbers[cell] and board.rim(group) & board.having("?") == cells_in(
        way
    )


@claim("the NAME of CLUE (?:has|would have) room for (only|just) ROOM" + SO)
def _room(board, name, clue, how, n):
    cell = board.clue(clue)
    is_just = int(n) == board.numbers[cell]
    return board.room(cell, name) == int(n) <= board.numbers[cell] and is_just == (how == "just")


@claim("CLUE, as NAME, has room for only ROOM" + SO)
def _room_as(board, clue, name, n):
    return _room(board, name, clue, "only", n)


@claim("the banana of CLUE needs CELLS, or else it has room for only ROOM" + SO)
def _bottleneck(board, clue, neck, n):
    return _room(board.painted(cells_in(neck), "#"), "banana", clue, "only", n)


@claim("the chocolate at CELLS (?:bends round the white|would bend round) CELLS")
def _bends(board, cells, gap):
    group = board.group(min(cells_in(cells)), "chocolate")
    return cells_in(cells) <= group and cells_in(gap) <= box(group) & board.having(".")


@claim(
    "shading CELLS would bend the chocolate at CELLS round the white CELLS" + SO,
    "shading CELLS would join CELLS in a chocolate that bends round the white CELLS" + SO,
)
def _would_bend(board, side, cells, gap):
    return all(_bends(board.painted([x], "#"), cells, gap) for x in cells_in(side))


@claim("the chocolate at CELLS must fill the rectangle CELLS" + SO)
def _fills(board, cell, cells):
    return cells_in(cell) <= cells_in(cells) <= box(board.group(*cells_in(cell), "chocolate"))


@claim("the chocolate of CLUE would fill CELLS")
def _overfills(board, clue, cells):
    cell, cells = board.clue(clue), cells_in(cells)
    is_filled = cells == box(board.group(min(cells & board.having("#")), "chocolate"))
    return cell in cells and is_filled and len(cells) > board.numbers[cell]


@claim("the chocolate CELLS would hold CLUE and CLUE")
def _holds(board, cells, a, b):
    return board.clue(b) in cells_in(cells) & board.rivals(board.clue(a))


@claim(
    "the banana at CELLS (?:is|would be) shut in as a rectangle",
    "the banana at CELLS may not stay a rectangle, and its only way out is CELLS" + SO,
)
def _shut_in(board, cells, way=""):
    group = board.group(min(cells_in(cells)), "banana")
    ways = board.rim(group) & board.having("?")
    return group == cells_in(cells) == box(group) and ways == cells_in(way)


@claim(
    "if white, CELLS would be a banana of one cell, which is a rectangle" + SO,
    "if white, CELLS would complete CELLS as a rectangular banana with no way out" + SO,
)
def _boxed(board, cell, cells=None):
    return _shut_in(board.painted(cells_in(cell), "."), cells or cell)


@claim("CELLS would bend a chocolate if shaded, and be shut in a rectangular banana if white")
def _stranded(board, cell):
    (cell,) = cells_in(cell)
    dark, light = (board.painted([cell], MARKS[x]).group(cell, x) for x in ("shaded", "white"))
    is_shut = light == box(light) and board.rim(light) <= board.having("#")
    return is_shut and box(dark) & board.having(".")


@claim("the banana of CLUE would be the rectangle CELLS")
def _rectangular(board, clue, cells):
    group = board.group(cell := board.clue(clue), "banana")
    return group == cells_in(cells) == box(group) and len(group) == board.numbers[cell]


@claim("CELLS would finish the banana of CLUE as a rectangle" + SO)
def _last(board, ends, clue):
    group = board.group(cell := board.clue(clue), "banana")
    is_last = len(group) + 1 == board.numbers[cell]
    return is_last and all(box(group | {x}) == group | {x} for x in cells_in(ends))


@claim("no KIND of \\d+ cells? fits over CLUE" + SO)
def _none_fits(board, kind, clue):
    return not board.shapes(board.clue(clue), kind)


@claim("with CELLS white, ANY")
def _miss(board, cells, flaw):
    return board.painted(cells_in(cells), ".").check(flaw)


@claim("CLUE would be shaded with no rectangle that fits")
def _no_rectangle(board, clue):
    return board.clue(clue) in board.having("#") and _none_fits(board, "rectangle", clue)


@claim("the banana of CLUE would (?:have too little room|need CELLS, and then ANY)")
def _no_banana(board, clue, cells, flaw):
    return _none_fits(board, "banana", clue) and (not cells or _miss(board, cells, flaw))


@claim("no rectangle would fit over CLUE, and if it were white, ANY")
def _no_shape(board, clue, flaw):
    return _none_fits(board, "shape", clue) and _miss(board, clue, flaw)


@claim("the chocolate of CLUE fits only as the rectangle CELLS")
def _only_rectangle(board, clue, cells):
    return board.shapes(board.clue(clue), "rectangle") == [board.drawn(cells_in(cells), "#")]


@claim("only one banana fits over CLUE" + SO)
def _only_banana(board, clue):
    (shape,) = board.shapes(board.clue(clue), "banana")
    return board.made <= shape


@claim("WAYS KINDs that fit over CLUE agree that .+")
def _agree(board, ways, kind, clue):
    shapes = board.shapes(board.clue(clue), kind)
    is_drawn = same(shapes, board.cases(True))
    return is_drawn and len(shapes) == how_many(ways) and all(board.made <= x for x in shapes)


@claim("CLUE has N possible shapes, shaded or white, and they agree that .+")
def _either(board, clue, n):
    return _agree(board, n, "shape", clue)


@claim("the only KIND that fits over CLUE is CELLS, (?:but|and) then ANY" + SO)
def _only_one_fails(board, kind, clue, cells, flaw):
    (shape,) = board.shapes(cell := board.clue(clue), kind)
    name = "chocolate" if (cell, "#") in shape else "banana"
    return shape == board.drawn(cells_in(cells), MARKS[name]) and _case(board, name, cells, flaw)


@claim("WAYS KINDs that fit over CLUE would HARM" + SO)
def _all_fail(board, ways, kind, clue, harm):
    shapes = board.shapes(board.clue(clue), kind)
    return len(shapes) == how_many(ways) and same(shapes, board.cases(False)) and board.harms(harm)


@claim("of the N KINDs that fit over CLUE, N would HARM(?:; the rest .+|, so its NAME is CELLS)")
def _some_fail(board, ways, kind, clue, out, harm, name, cells):
    shapes, left, lost = board.shapes(board.clue(clue), kind), board.cases(True), board.cases(False)
    assert not name or left == [board.drawn(cells_in(cells), MARKS[name])]
    assert all(board.made <= x for x in left) and board.harms(harm)
    return (len(shapes), len(lost)) == (int(ways), int(out)) and same(shapes, left + lost)


@claim(
    r"only (one|\d) KINDs? over CLUE lets? CELLS be COLOUR, and (?:it|each) would HARM" + SO,
)
def _exceptions(board, out, kind, clue, cell, colour, harm):
    mark = *cells_in(cell), OTHER[MARKS[colour]]
    others = [x for x in board.shapes(board.clue(clue), kind) if mark not in x]
    is_drawn = len(others) == int(out.replace("one", "1")) and same(others, board.cases(False))
    return is_drawn and board.harms(harm) and board.made <= {mark}


@claim("with the NAME CELLS, ANY", "the NAME may be CELLS")
def _case(board, name, cells, flaw=None):
    drawn = board.drawn(cells_in(cells), MARKS[name])
    assert drawn in board.cases(not flaw)
    return not flaw or Board(board.numbers, board.marks | dict(drawn), board.step).check(flaw)


@claim("if the chocolate at CELLS grew over CELLS, ANY" + SO)
def _grows(board, cells, side, flaw):
    is_side = cells_in(cells) | cells_in(side) == box(cells_in(cells) | cells_in(side))
    return is_side and board.painted(cells_in(side), "#").check(flaw)


@claim("growing over CELLS, the chocolate at CELLS would fill CELLS, and ANY" + SO)
def _grows_and_fills(board, side, cells, filled, flaw):
    joined = board.painted(cells_in(side), "#").group(min(cells_in(cells)), "chocolate")
    return box(joined) == cells_in(filled) and board.painted(box(joined), "#").check(flaw)


@claim("CELLS lie along one side of a chocolate, so they match; if they were white, ANY" + SO)
def _side(board, side, flaw):
    return board.painted(cells_in(side), ".").check(flaw)


def test_every_sentence_is_true_of_its_board():
    read = set()
    for view, now, rng in positions():
        rows = view.state(now).rows
        marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        numbers = {cell: number for cell, number in view.puzzle.clues.items() if number > 0}
        for technique in TECHNIQUES:
            for line in Player([technique], now).easiest(any_bit(now.board.all, rng)):
                made = (0, 0) if line.fails else (line.on, line.off)
                step = Teller(view, now).step(Advance(line, [], 1, *made), "value")
                board = Board(numbers, marks, step)
                for text in step.text, *(case.text for case in step.cases):
                    board.check(re.sub("; but .*", "", text))
                read.add(technique.name)
    assert len(read) == len(TECHNIQUES) - 1
