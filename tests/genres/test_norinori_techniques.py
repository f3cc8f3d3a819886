"""Norinori's techniques reach what its rungs do, and their sentences are true of the board."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pencilworks as pw
from pencilworks.genres.norinori.techniques import TECHNIQUES
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.genre import find_genre
from pencilworks.values.state import state_of
from tests.conformance import random_boards

KIND = find_genre("norinori")


def positions(count):
    """Random boards, and those of the bank, each with a few marks that may be wrong."""
    shelf = [each.puzzle for each in pw.bank("norinori") if each.puzzle.size.area <= 36]
    for puzzle, variants, rng in random_boards(KIND, "reach", count, 25):
        puzzle = rng.choice(shelf) if rng.below(2) else puzzle
        marks = "#.." + "?" * rng.choice([10, 30, 90])
        rows = ["".join(rng.choice(marks) for _ in row.split()) for row in puzzle.grid]
        yield puzzle, variants, state_of(puzzle, rows)


def followed(puzzle, variants, state, techniques):
    """Where some techniques lead, or None if they meet a contradiction."""
    view = View(puzzle, variants)
    player = Player(techniques, view.position(state))
    while lines := player.easiest(1):
        if lines[0].fails:
            return None
        player.mark(lines[0].on, lines[0].off)
    return view.state(player.now)


def test_the_outright_techniques_are_the_local_rung():
    outright, ends = [each for each in TECHNIQUES if each.cost < 2], Counter()
    for puzzle, variants, state in positions(200):
        rung = pw.climb(puzzle, up_to="local", state=state, variants=variants)
        end = followed(puzzle, variants, state, outright)
        assert end == (None if rung.contradiction else rung.state), (puzzle.link, variants, state)
        ends[rung.contradiction] += 1
    assert min(ends.values()) > 40


def test_on_small_boards_they_leave_nothing_to_the_pairs_rung():
    """On larger ones it can chain struck pairs through three regions, which takes an assumption."""
    compared = 0
    for puzzle, variants, state in positions(250):
        if end := followed(puzzle, variants, state, TECHNIQUES):
            rung = pw.climb(puzzle, up_to="pairs", state=end, variants=variants)
            assert not rung.written and not rung.contradiction, (puzzle.link, variants, end)
            compared += 1
    assert compared > 60


def cells(text):
    found = set()
    for top, left, bottom, right in re.findall(r"r(\d+)c(\d+)(?:–r(\d+)c(\d+))?", text):
        rows, columns = (
            range(int(top), int(bottom or top) + 1),
            range(int(left), int(right or left) + 1),
        )
        found |= {(r - 1, c - 1) for r in rows for c in columns}
    return found


def pairs(text):
    return {frozenset(cells(each)) for each in re.findall(r"r\d+c\d+\+r\d+c\d+", text)}


class Board:
    """The marks as plain sets of rows and columns."""

    def __init__(self, puzzle, shaded, white):
        self.puzzle, self.shaded, self.white = puzzle, set(shaded), set(white)
        self.all = {(r, c) for r in range(puzzle.height) for c in range(puzzle.width)}

    def after(self, marks):
        shaded, white = ({(r, c) for r, c, mark in marks if mark == x} for x in "#.")
        return Board(self.puzzle, self.shaded | shaded, self.white | white)

    def region(self, name):
        first = min(cells(name))
        return {cell for cell in self.all if self.puzzle[cell] == self.puzzle[first]}

    def left(self, name):
        return self.region(name) - self.white

    def beside(self, *some):
        steps = (0, 1), (1, 0), (0, -1), (-1, 0)
        return {(r + down, c + across) for r, c in some for down, across in steps} & self.all

    def partners(self, *some):
        found = self.beside(*some) - self.white
        return found & self.shaded or found

    def is_group(self, some):
        return len(some) > 2 and any(some - {cell} <= self.beside(cell) for cell in some)

    def ways(self, name):
        """The pairs of a region in which each cell can have exactly one shaded neighbour."""
        region, found = self.region(name), set()
        for pair in map(frozenset, combinations(region - self.white, 2)):
            shaded = self.shaded | pair
            free = {
                x
                for x in self.beside(*pair) - region - self.white
                if len(self.beside(x) & shaded) < 2
            }
            touched = [len(self.beside(x) & shaded) or bool(self.beside(x) & free) for x in pair]
            if region & self.shaded <= pair and touched == [1, 1]:
                found.add(pair)
        return found

    def is_stuck(self, name, trouble):
        """Whether each pair of a region has a cell that is said to have no partner, or two."""
        lonely, crowded = (
            cells("".join(re.findall(f"{X} would have {what}", trouble))) for what in ("no", "two")
        )
        region = self.region(name)
        for pair in map(set, combinations(region - self.white, 2)):
            shaded = self.shaded | pair
            outside = self.all - region - self.white
            mates = shaded | {x for x in outside if len(self.beside(x) & shaded) < 2}
            is_said = any(not self.beside(x) & mates for x in pair & lonely) or any(
                len(self.beside(x) & shaded) > 1 for x in pair & crowded
            )
            if region & self.shaded <= pair and not is_said:
                return False
        return True


X = r"((?:r\d+c\d+|, r\d+c\d+| and r\d+c\d+| or r\d+c\d+|[+–]r\d+c\d+)+)"
REGION = r"the region at (r\d+c\d+)"

# What a step says of the board before it.
SEEN = {
    f"{X} are a whole domino": lambda b, x: cells(x) <= b.shaded & b.beside(*cells(x)),
    f"{REGION} has its two shaded": lambda b, r: len(b.region(r) & b.shaded) == 2,
    f"{REGION} has only two cells,": lambda b, r: len(b.region(r)) == 2,
    f"{X} lie in regions of only two cells": lambda b, x: all(
        len(b.region(r)) == 2 for r in re.findall(r"r\d+c\d+", x)
    ),
    f"{REGION} has only two cells that are not white": lambda b, r: len(b.left(r)) == 2,
    f"the shaded {X} (?:has|each have) only one possible": lambda b, x: all(
        cell in b.shaded and len(b.partners(cell)) == 1 for cell in cells(x)
    ),
    f"{X} ha(?:s|ve) no neighbour left": lambda b, x: not b.partners(*cells(x)),
    f"shading {X} would join {X} in": lambda b, x, two: (
        cells(two) <= b.shaded and all(b.is_group({cell, *cells(two)}) for cell in cells(x))
    ),
    f"the shaded {X} pairs with {X}, and {X} is beside both": lambda b, x, two, k: (
        b.beside(*cells(x)) - b.white == cells(two) <= b.beside(*cells(k))
    ),
    f"the shaded {X} can pair only inside its": lambda b, x: b.partners(*cells(x)) <= b.region(x),
    f"the shaded {X} can (?:each )?pair only into {REGION}": lambda b, x, r: (
        b.partners(*cells(x)) <= b.region(r) and len(cells(x) | b.region(r) & b.shaded) == 2
    ),
    f"{REGION} already has {X}, and a domino on {X}(?: or \\d+ more)? would": lambda b, r, one, x: (
        b.region(r) & b.shaded == cells(one) and b.partners(*cells(x)) <= b.region(r) - b.shaded
    ),
    f"any two cells of {REGION} would make a group of three with {X},": lambda b, r, k: all(
        b.is_group({*two, *cells(k)}) for two in combinations(b.region(r), 2)
    ),
    f"{REGION} has only {X} left, and any two .* with {X},": lambda b, r, x, k: (
        b.left(r) == cells(x)
        and all(b.is_group({*two, *cells(k)}) for two in combinations(cells(x), 2))
    ),
    f"{X} can pair only with {X}, and": lambda b, x, y: b.partners(*cells(x)) == cells(y),
    f"if {X} were white, {X} would have no partner, which leaves {REGION}": lambda b, y, x, r: (
        b.partners(*cells(x)) == cells(y) and len(b.left(r) - cells(x) - cells(y)) < 2
    ),
    f"(?:if|whether) {X} paired with (?:the shaded )?{X},": lambda b, x, y: (
        b.partners(*cells(x)) == cells(y)
    ),
    f"{X} is the only pair in {REGION}": lambda b, x, r: b.ways(r) == pairs(x),
    f"{REGION} needs {X} as its second": lambda b, r, x: (
        set().union(*b.ways(r)) - b.shaded == cells(x)
    ),
    f"{REGION} must shade {X}, and": lambda b, r, x: b.ways(r) == pairs(x),
    f"^{REGION} must shade {X}, and": lambda b, r, x: (
        pairs(x) == set(map(frozenset, combinations(b.left(r), 2)))
    ),
    rf"of the (\d) ways to shade {REGION}": lambda b, count, r: len(b.ways(r)) == int(count),
    f"the regions at {X} and {X} can be shaded together": lambda b, r, other: bool(
        b.beside(*b.region(r)) & b.region(other)
    ),
}

# What a case says of the board as it draws it.
DRAWN = {
    f"^with {X} shaded": lambda b, x: cells(x) <= b.shaded,
    f"shading {X} needs {X} as": lambda b, x, y: (
        cells(x + y) <= b.shaded and cells(y) <= b.beside(*cells(x))
    ),
    f"one way is to shade {X}": lambda b, x: cells(x) <= b.shaded,
    f"{X} (?:is|are) beside a domino": lambda b, x: (
        cells(x) <= b.beside(*b.shaded & b.beside(*b.shaded))
    ),
    f"{X} (?:is|are) beside two shaded": lambda b, x: all(
        len(b.beside(cell) & b.shaded) > 1 for cell in cells(x)
    ),
    f"{X} (?:is|are) in a full region": lambda b, x: all(
        len(b.region(name) & b.shaded) > 1 for name in re.findall(r"r\d+c\d+", x)
    ),
    f"a group of more than two at {X}": lambda b, x: cells(x) <= b.shaded and b.is_group(cells(x)),
    f"{REGION} would have more than two": lambda b, r: len(b.region(r) & b.shaded) > 2,
    f"{REGION} would have no room": lambda b, r: len(b.left(r)) < 2,
    f"the shaded {X} would have no partner": lambda b, x: not b.partners(*cells(x)),
    f"{REGION} would have (?:only|to shade) {X}, and (?:however it were shaded, )?(.*)": (
        lambda b, r, x, trouble: b.left(r) == cells(x) and b.is_stuck(r, trouble)
    ),
}


def checked(claims, board, text):
    """The claims that a sentence makes, all of which must hold."""
    made = []
    for claim, holds in claims.items():
        if found := re.search(claim, text, re.IGNORECASE):
            assert holds(board, *found.groups()), (board.puzzle.link, text, claim)
            made.append(claim)
    assert made, text
    return made


def test_every_sentence_is_true_of_the_board():
    shelf = [each.puzzle for each in pw.bank("norinori") if each.puzzle.size.area <= 64]
    solves = [(x, None, pw.explain(x, direct=True).steps) for x in shelf]
    for example in [each.example for each in TECHNIQUES[:-1]]:
        puzzle, state = example.puzzle("norinori"), example.state("norinori")
        solves.append((puzzle, state, [pw.hint(puzzle, state).step]))
    made = set()
    for puzzle, state, steps in solves:
        state = state_of(puzzle, state)
        board = Board(puzzle, state.cells("#"), state.cells("."))
        for step in steps:
            first, _, afterwords = step.text.partition(". ")
            made.update(checked(SEEN, board, first))
            for case in step.cases:
                made.update(checked(DRAWN, board.after(case.sets), case.text))
            if count := re.search(r"(\d) would break a rule", step.text):
                assert sum(not case.possible for case in step.cases) == int(count[1])
            if count := re.search(r"only (\d) ways? that break", step.text):
                assert sum(case.possible for case in step.cases) == int(count[1])
            board = board.after(step.sets)
            for names in re.findall(f"leaves {X} no partner", afterwords):
                assert not board.partners(*cells(names))
            for name in re.findall(f"rest of {REGION}", afterwords):
                assert board.left(name) == board.region(name) & board.shaded
                assert len(board.left(name)) == 2
    assert made == {*SEEN, *DRAWN}


def test_the_manual_quotes_the_declarations_as_they_are():
    root = Path(__file__).parents[2]
    package = root / "src/pencilworks/genres/norinori/techniques"
    source = "".join(path.read_text("utf-8") for path in package.glob("*.py"))
    page = (root / "docs/techniques.md").read_text("utf-8")
    samples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert samples and all(sample in source for sample in samples)
