"""Tasquare's techniques see all that its rungs do, and their sentences are true of the board.

The sentences are read as English and checked by brute force on sets of cells.
"""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

import pencilworks as pw
from pencilworks.genres.tasquare import GENRE
from pencilworks.genres.tasquare.techniques import TECHNIQUES
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.bitboard import any_bit
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng
from pencilworks.values.state import untouched
from tests.conformance import random_boards

CELL = r"r\d+c\d+"
BLOCK = rf"{CELL}(?:–{CELL})?"
BLOCKS = rf"{BLOCK}(?:(?:, | and | or ){BLOCK})*"
NUMBER = rf"the (\d+) at ({CELL})"
SIDES = {"above": (-1, 0), "below": (1, 0), "to the left": (0, -1), "to the right": (0, 1)}


def small_bank(style=None):
    return [each.puzzle for each in pw.bank("tasquare", style=style) if each.puzzle.size.area <= 64]


def test_the_techniques_leave_the_rungs_nothing_to_add():
    boards = list(random_boards(GENRE, "rungs", 150, 42))
    for index, name in enumerate([None, *GENRE.variants] * 5):
        rng = Rng(0, "rungs", index)
        # Rectangles make a crafted board's large numbers in more ways than a technique will list.
        puzzle = rng.choice(small_bank("plain" if name == "rectangles" else None))
        boards.append((puzzle, frozenset([name]) - {None, "any-shape"}, rng))
    compared = 0
    for puzzle, variants, rng in boards:
        view = View(puzzle, variants)
        player = Player(TECHNIQUES, view.position(untouched(puzzle)))
        while not (lines := player.round()) or not lines[-1].fails:
            if not lines:
                state, compared = view.state(player.now), compared + 1
                reached = pw.climb(puzzle, up_to="white", state=state, variants=variants)
                assert not reached.contradiction and not reached.written, (puzzle.link, state)
                if not player.now.open:
                    break
                guess = any_bit(player.now.open, rng)
                player.mark(*rng.choice([(guess, 0), (0, guess)]))
    assert compared > 200


def blocks(text):
    found = []
    for block in re.findall(BLOCK, text):
        ends = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", block)]
        (top, left), (bottom, right) = ends[0], ends[-1]
        found.append(frozenset(product(range(top, bottom + 1), range(left, right + 1))))
    return found


def cells(text):
    return frozenset().union(*blocks(text))


@cache
def beside(group, height, width):
    near = {(r + down, c + across) for r, c in group for down, across in SIDES.values()}
    return frozenset(near & set(product(range(height), range(width)))) - group


class Board:
    """The marks before a step, with every square that fits on them."""

    def __init__(self, puzzle, state, text):
        self.puzzle, self.all = puzzle, frozenset(puzzle.size.cells)
        self.shaded, self.white = set(state.cells("#")), set(state.cells("."))
        every = (
            frozenset(product(range(r, r + side), range(c, c + side)))
            for (r, c), side in product(self.all, range(1, min(puzzle.size) + 1))
        )
        self.squares = [
            x for x in every if x <= self.all - self.white and not self.rim(x) & self.shaded
        ]
        heeded = re.search(rf"^without overfilling ((?:{NUMBER}(?:, | and ))+)", text)
        for number in cells(heeded[1]) if heeded else ():
            has = self.reached({number}, self.shaded)
            self.squares = [
                x
                for x in self.squares
                if number not in self.rim(x) or len(x | has) <= puzzle[number]
            ]

    def rim(self, group):
        return beside(frozenset(group), *self.puzzle.size)

    def reached(self, start, within):
        found = self.rim(start) & within
        while more := self.rim(found) & within:
            found |= more
        return found

    def over(self, group):
        return [each for each in self.squares if group <= each]

    def ways(self, name):
        """Every set of squares that makes a number and leaves it a white side."""
        clue, found = cells(name), []
        sides = self.rim(clue)
        options = [self.over({x}) + [frozenset()] * (x not in self.shaded) for x in sides]
        for way in product(*options):
            whole = frozenset().union(*way)
            adds_up = len(whole) == self.puzzle[min(clue)] and not sides <= whole
            if adds_up and not any(self.rim(each) & whole for each in way):
                found.append([each for each in way if each])
        return found

    def sums(self, name):
        return {tuple(sorted(map(len, way), reverse=True)) for way in self.ways(name)}

    def parts(self, shading, first, second):
        return not cells(second) <= self.reached(cells(first), self.all - self.shaded - shading)


def areas(text):
    if size := re.fullmatch(r"one (\d+)×(\d+)", text):
        return {(int(size[1]) * int(size[2]),)}
    return {tuple(map(int, re.findall(r"\d+", each))) for each in re.split(", | or ", text)}


def places(board, name, area):
    return {each for way in board.ways(name) for each in way if len(each) == int(area)}


def how_many(text):
    return 2 if text == "both" else int(text.split()[-1])


def roomy(board, name):
    """The sides of a number on which a square of one of its sums has room."""
    sizes = set().union(*board.sums(name))
    sides = board.rim(cells(name))
    return {x for x in sides if any(len(each) in sizes for each in board.over({x}))}


SUMS = r"one \d+×\d+|(?:a single )?\d+(?:(?: \+ |, | or )(?:a single )?\d+)*"
ALONE = "^(?!.*be part of that).*"  # Not a sum that a second number narrows.
CLAIMS = {
    NUMBER: lambda b, n, at: b.puzzle[min(cells(at))] == int(n),
    rf"the empty box at ({CELL})": lambda b, at: b.puzzle[min(cells(at))] == QUESTION,
    rf"the (\d+)×(\d+) at ({BLOCK})": lambda b, h, w, at: h == w and len(cells(at)) == int(h) ** 2,
    rf"the shaded ({BLOCKS})(?: can| end| must|, so)": lambda b, at: cells(at) <= b.shaded,
    rf"(?:past|round|from) the white ({BLOCKS})": lambda b, at: cells(at) <= b.white,
    rf"({CELL}) has (?:its )?(\d+) shaded": lambda b, at, n: (
        len(b.reached(cells(at), b.shaded)) == int(n)
    ),
    rf"({CELL}) must touch a square and has only ({CELL})": lambda b, at, side: (
        b.rim(cells(at)) - b.white == cells(side)
    ),
    rf"{ALONE}({CELL}) can only be ({SUMS})": lambda b, at, x: b.sums(at) == areas(x),
    rf"{ALONE}({CELL}) can only be (?:{SUMS}), which fits only at ({BLOCKS})": (
        lambda b, at, x: list(map(set, b.ways(at))) == [set(blocks(x))]
    ),
    rf"({CELL}) can only be (?:{SUMS}), and the (\d+) fits only at ({BLOCK})": lambda b, at, n, x: (
        places(b, at, n) == {cells(x)}
    ),
    rf"({CELL}) can only be (?:{SUMS}), and in (both|each of the \d+) places for the (\d+)": (
        lambda b, at, count, n: len(places(b, at, n)) == how_many(count)
    ),
    rf"(\d+) at ({CELL}) can only be [^,]*, and in (both|each of the \d+) places for that": (
        lambda b, n, at, count: len(places(b, at, n)) == how_many(count)
    ),
    rf"{ALONE}({CELL}) can only be (?:{SUMS}), and no such square fits on ({BLOCKS})": (
        lambda b, at, x: not cells(x) & roomy(b, at)
    ),
    rf"{ALONE}({CELL}) can only be (?:{SUMS}), and only ({BLOCKS}) ha(?:s|ve) room": (
        lambda b, at, x: cells(x) == roomy(b, at) and len(cells(x)) == min(map(len, b.sums(at)))
    ),
    rf"({CELL}) can be made in (\d+) way": lambda b, at, n: len(b.ways(at)) == int(n),
    rf"shaded ({BLOCKS}) can become a square in (\d+)": lambda b, at, n: (
        len(b.over(cells(at))) == int(n)
    ),
    rf"({BLOCKS}) can only become the \S+ at ({BLOCK})": lambda b, at, x: (
        b.over(cells(at)) == [cells(x)]
    ),
    rf"no square fits over both ({CELL}) and the shaded ({BLOCKS}), so": lambda b, at, x: (
        not b.over(cells(at) | cells(x))
    ),
    rf"After shading ({BLOCKS}), shading ({BLOCKS}) for .* the white ({CELL}) off from ({CELL})": (
        lambda b, one, other, x, y: b.parts(cells(one) | cells(other), x, y)
    ),
    rf"^(?!After).*?({BLOCKS}) would cut the white ({CELL}) off from ({CELL})": (
        lambda b, at, x, y: b.parts(cells(at), x, y)
    ),
}  # fmt: skip


def told_steps():
    """Each step of some solves, and each line of their assumptions, with the marks before it."""
    starts = [(x.example.puzzle("tasquare"), x.example.state("tasquare")) for x in TECHNIQUES]
    fenced = pw.Puzzle.from_grid("tasquare", [". . . .", ". . . 4", "5 . . .", ". . . ."])
    cramped = pw.load("https://puzz.link/p?tasquare/6/6/j2m5.g2l5j5h.h.h")
    starts += [(x, untouched(x)) for x in (fenced, cramped, *Rng(0).shuffled(small_bank())[:15])]
    for puzzle, state in starts:
        while step := pw.hint(puzzle, state).step:
            inner = state
            for line in step.substeps or [step]:
                yield puzzle, inner, line
                inner = line.applied(puzzle, inner)
            state = step.applied(puzzle, state)


def check_case(puzzle, text, case):
    shaded = {(r, c) for r, c, mark in case.sets if mark == "#"}
    if named := re.match(rf"(?:Shading|The single cell|The \S+ at) ({BLOCKS})", case.text):
        assert cells(named[1]) == shaded
    elif re.match(r"Taking|A single|\d", case.text):
        number = re.findall(rf"{NUMBER} can", text)[-1][0]
        terms = re.findall(r"\d+", case.text.split(" would")[0])
        assert sum(map(int, terms)) == int(number)
        ((r, c),) = cells(re.findall(rf"{NUMBER} can", text)[-1][1])
        for side, (down, across) in SIDES.items() if case.possible else ():
            assert (side in case.text) == ((r + down, c + across) in shaded)
    assert case.possible == (not re.search("would|does not fit", case.text))


def test_sentences_are_true_of_the_board():
    checked = Counter()
    for puzzle, state, step in told_steps():
        first = step.text.split(". ")[0].removeprefix("But ")
        first = first[0].lower() + first[1:]
        board = Board(puzzle, state, first)
        for text in first, *(case.text for case in step.cases):
            for pattern, holds in CLAIMS.items():
                for match in re.finditer(pattern, text):
                    assert holds(board, *match.groups()), (puzzle.link, text, match[0])
                    checked[pattern] += 1
        for case in step.cases:
            check_case(puzzle, first, case)
        if counts := re.search(r"in (\d+) ways, but (\d+) of them", first):
            kept = sum(case.possible for case in step.cases)
            ruled_out = {re.sub(", shading.*", "", x.text) for x in step.cases if not x.possible}
            assert (kept + len(ruled_out), len(ruled_out)) == tuple(map(int, counts.groups()))
        if re.search("whichever|however|wherever .* (?:is|are) shaded", first):
            assert sum(case.possible for case in step.cases) > 1, first
    assert set(checked) == set(CLAIMS)


def test_a_large_square_is_placed_in_one_step():
    blank = [". . . . ."]
    puzzle = pw.Puzzle.from_grid("tasquare", blank * 2 + ["20 . . . ."] + blank * 4)
    step = pw.explain(puzzle, direct=True).steps[0]
    assert "can only be 16 + 4" in step.text
    assert sum(mark == "#" for _, _, mark in step.sets) == 20


@pytest.mark.parametrize("number", ["?", "2500"])
def test_an_open_board_of_the_largest_size_is_looked_over(number):
    rows = [["."] * 100 for _ in range(100)]
    rows[50][50] = number
    puzzle = pw.Puzzle.from_grid("tasquare", map(" ".join, rows))
    player = Player(TECHNIQUES, View(puzzle).position(untouched(puzzle)))
    assert not player.round()
