"""Heteromino's sentences, read as English and checked on a board of plain sets."""

import re
from collections import Counter
from itertools import product

import pencilworks as pw
from pencilworks.genres.heteromino.techniques import TECHNIQUES
from pencilworks.values.state import untouched

CELL = r"r\d+c\d+"
SHAPE = rf"{CELL}(?:[+–]{CELL})*"
PIECE = rf"the (?:L|straight piece) {SHAPE}"
PARTS = {
    "C": CELL,
    "S": SHAPE,
    "P": PIECE,
    "N": r"\d+",
    "LIST": rf"{SHAPE}(?:(?:,| and| or) {SHAPE})*",
    "WHY": ".+",
}


def cells(text):
    found = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]
    if "–" in text:
        (top, left), (bottom, right) = found
        return frozenset(product(range(top, bottom + 1), range(left, right + 1)))
    return frozenset(found)


def shapes(text):
    return {cells(each) for each in re.findall(SHAPE, text)}


def beside(group):
    return {x for r, c in group for x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]} - group


def form(piece):
    top, left = min(piece)
    return {(r - top, c - left) for r, c in piece}


class Board:
    def __init__(self, white, walls=frozenset(), joins=frozenset()):
        self.white, self.walls, self.joins = white, walls, joins

    def marked(self, walls, joins):
        walls, joins = (set(map(frozenset, each)) for each in (walls, joins))
        return Board(self.white, self.walls | walls, self.joins | joins)

    def placing(self, piece):
        edges = [{x, y} for x in piece for y in beside({x})]
        return self.marked([x for x in edges if x - piece], [x for x in edges if x <= piece])

    def exits(self, group):
        ends = ((x, y) for x in group for y in beside({x}) & self.white - group)
        return [y for x, y in ends if {x, y} not in self.walls]

    def area(self, group):
        return self.area(group | set(more)) if (more := self.exits(group)) else group

    def joined(self, group):
        more = {x for join in self.joins if join & group for x in join}
        return group if more <= group else self.joined(group | more)

    def fits(self, group):
        found = {frozenset([min(group)])}
        for _ in range(2):
            found = {each | {x} for each in found for x in self.exits(each)}
        return {each for each in found if group <= each == self.joined(each)}

    def copies(self, piece):
        near = {self.joined(frozenset([x])) for x in beside(piece)}
        return {each for each in near if form(each) == form(piece)}

    def cuts(self, area):
        return [(x, area - x) for x in self.fits({min(area)}) if area - x in self.fits(area - x)]


def read(text, claims, *context):
    """The one claim whose pattern is the whole text must hold. Returns that pattern."""
    for pattern, holds in claims.items():
        regex = re.sub(r"\b(C|S|P|N|LIST|WHY)\b", lambda x: f"({PARTS[x[1]]})", pattern)
        if found := re.fullmatch(regex, text):
            assert holds(*context, *found.groups()), text
            return pattern
    raise AssertionError(f"unread: {text}")


def cut_off(after, piece, at, size):
    area = after.area(cells(at))
    return len(area) == int(size) and area & beside(piece)


def forced(after, ways, cell):
    return after.fits(cells(cell)) == shapes(ways) and all(map(after.copies, shapes(ways)))


# Each is given the board with the piece on it, and the piece.
FAULTS = {
    "touch the identical piece S": lambda b, x, other: cells(other) in b.copies(x),
    "cut off LIST": lambda b, x, area: len(cells(area)) < 3 and b.area(cells(area)) == cells(area),
    r"cut off an area of N cells at C \(not a multiple of three\)": lambda b, x, n, at: (
        cut_off(b, x, at, n) and int(n) % 3
    ),
    "cut off S as an identical piece": lambda b, x, area: (
        cut_off(b, x, area, 3) and x in b.copies(cells(area))
    ),
    "cut off P, touching the identical S": lambda b, x, area, other: (
        cut_off(b, x, area, 3) and cells(other) in b.copies(cells(area))
    ),
    "cut off an area of 6 cells at C that no two pieces fill": lambda b, x, at: (
        cut_off(b, x, at, 6) and not b.cuts(b.area(cells(at)))
    ),
    "cut off an area of 6 cells at C that can be filled only if identical pieces touch": (
        lambda b, x, at: (
            cut_off(b, x, at, 6)
            and all(b.copies(y) or b.placing(y).copies(z) for y, z in b.cuts(b.area(cells(at))))
        )
    ),
    "leave no piece that fits on C": lambda b, x, cell: not b.fits(cells(cell)),
    "leave C only the identical piece S": lambda b, x, cell, way: (
        forced(b, way, cell) and x in b.copies(cells(way))
    ),
    "leave C only P, touching the identical S": lambda b, x, cell, way, other: (
        forced(b, way, cell) and cells(other) in b.copies(cells(way))
    ),
    "leave C only LIST, each touching an identical piece": lambda b, x, at, y: forced(b, y, at),
}
GISTS = {
    "touch an identical piece": "would touch",
    "make identical pieces touch": "identical",
    "cut off one or two cells": rf"would cut off {CELL}",
    "cut off cells that do not divide into threes": rf"would cut off {CELL}|multiple",
    "leave cells that no pieces fill": "no two pieces|no piece that",
}


def faulty(board, way, why):
    piece = cells(way)
    return piece in board.fits(piece) and read(why, FAULTS, board.placing(piece), piece)


CASES = {
    "P fits": lambda b, way: cells(way) in b.fits(cells(way)),
    "P would WHY": faulty,
    "after P, P on C would WHY": lambda b, one, way, cell, why: (
        faulty(b.placing(cells(one)), way, why) and cells(cell) <= cells(way)
    ),
}


def struck(board, step, ways, why):
    """The step's impossible cases are just these pieces, and `why` covers each."""
    texts = [case.text for case in step.cases if not case.possible]
    assert {cells(re.search(SHAPE, text)[0]) for text in texts} == ways
    for text in texts:
        if couple := re.match(rf"(After {PIECE}), .*? on ({CELL})", text):
            sequels = {cells(re.findall(SHAPE, x)[1]) for x in texts if x.startswith(couple[1])}
            assert sequels == board.placing(cells(couple[1])).fits(cells(couple[2]))
            assert re.search(rf"leave .*{couple[2]}\b.* no legal piece", why), why
        else:
            gists = [sign for gist, sign in GISTS.items() if gist in why]
            assert text.endswith(f"would {why}.") or any(re.search(x, text) for x in gists), why
    return True


def last(board, step, piece, group, why):
    return draws(board, step, piece) and struck(
        board, step, board.fits(cells(group)) - {cells(piece)}, why
    )


def partners(board, step, cell, other, why):
    without = {way for way in board.fits(cells(cell)) if not cells(other) <= way}
    return edges(step.joins) >= {cells(cell + other)} and struck(board, step, without, why)


def edges(marks):
    return set(map(frozenset, marks))


def draws(board, step, piece):
    some = frozenset([min(cells(piece))])
    return board.marked(step.walls, step.joins).joined(some) == cells(piece)


def barred(board, ways, others):
    found = [board.copies(way) & shapes(others) for way in ways]
    return all(found) and set().union(*found) == shapes(others)


def one_gap(board, step, inner, size, outer, crossed):
    gap = cells(inner + outer)
    area = board.marked([gap], []).area(cells(inner))
    is_counted = len(area) == int(size) and bool(len(area) % 3) == crossed
    return is_counted and not gap <= area and gap in edges(step.joins if crossed else step.walls)


PARTED = ", so a wall parts them"
# Each is given the board before the step, and the step.
STEPS = {
    "only P fits on S": lambda b, s, x, at: b.fits(cells(at)) == {cells(x)} and draws(b, s, x),
    "P has its three cells, so walls go round it": lambda b, s, x: b.fits(cells(x)) == {cells(x)},
    "LIST are walled in, so they are a piece": lambda b, s, x: not b.exits(cells(x)),
    "that finishes P": draws,
    "that walls in P": lambda b, s, x: not b.marked(s.walls, []).exits(cells(x)),
    "only P can cover S: any other piece there would touch an identical one, LIST": (
        lambda b, s, x, at, others: barred(b, b.fits(cells(at)) - {cells(x)}, others)
    ),
    "only P can cover S: any other piece there would WHY": last,
    "P would WHY, so only P can cover S": lambda b, s, _, why, x, at: last(b, s, x, at, why),
    "C has one way out, so LIST are in one piece": lambda b, s, cell, both: (
        b.exits(cells(cell)) == [*cells(both) - cells(cell)]
    ),
    "the pairs S and S would make four cells together, so there .*": lambda b, s, x, y: all(
        len(cells(each)) == 2 and cells(each) in b.joins for each in (x, y)
    ),
    "no piece of three cells can hold both LIST" + PARTED: lambda b, s, x: not b.fits(cells(x)),
    "joining LIST would make P, which touches the identical piece S" + PARTED: (
        lambda b, s, ends, x, other: (
            b.fits(cells(ends)) == {cells(x)} and barred(b, [cells(x)], other)
        )
    ),
    "any piece that holds both LIST would touch an identical one, LIST" + PARTED: (
        lambda b, s, ends, others: barred(b, b.fits(cells(ends)), others)
    ),
    "any piece that holds both LIST would WHY" + PARTED: lambda b, s, ends, why: struck(
        b, s, b.fits(cells(ends)), why
    ),
    "only P can hold both LIST, and it would WHY" + PARTED: lambda b, s, x, ends, why: (
        b.fits(cells(ends)) == {cells(x)} and struck(b, s, {cells(x)}, why)
    ),
    "adding LIST to the pair S would WHY, so (?:a wall parts them|walls part them from it)": (
        lambda b, s, thirds, pair, why: struck(b, s, {cells(pair) | x for x in shapes(thirds)}, why)
    ),
    "every piece that fits on C also holds C, so the two are joined": lambda b, s, x, y: partners(
        b, s, x, y, ""
    ),
    "P would WHY; every other piece on C holds C, so the two are joined": (
        lambda b, s, _, why, x, y: partners(b, s, x, y, why)
    ),
    "any piece on C without C would WHY, so the two are joined": partners,
    "the area at C has N cells?, not a multiple of three, and one gap, to C, so a piece .*": (
        lambda *found: one_gap(*found, crossed=True)
    ),
    "the area at C has N cells, a multiple of three, and one gap, to C, so a wall .*": (
        lambda *found: one_gap(*found, crossed=False)
    ),
    "but no piece fits on S": lambda b, s, at: not b.fits(cells(at)),
    "but any piece on S would touch an identical one, LIST": lambda b, s, at, others: barred(
        b, b.fits(cells(at)), others
    ),
    "but any piece on S would WHY": lambda b, s, at, why: struck(b, s, b.fits(cells(at)), why),
    "but only P fits on S, and it would WHY": lambda b, s, x, at, why: struck(
        b, s, b.fits(cells(at)), why
    ),
    "but the identical pieces S and S touch": lambda b, s, x, y: cells(y) in b.copies(cells(x)),
    "but LIST are joined, and a piece has only three cells": lambda b, s, x: (
        len(b.joined(cells(x))) > 3
    ),
    "but the closed area at C has N cells?, not a multiple of three": lambda b, s, at, size: (
        len(b.area(cells(at))) == int(size) and int(size) % 3
    ),
}


def clauses(text):
    return [x[0].lower() + x[1:] for x in text.removesuffix(".").split(". ")]


def check(board, step, seen):
    for text in (step.text, *(case.text for case in step.cases)):
        for kind, shape in re.findall(rf"[Tt]he (L|straight piece) ({SHAPE})", text):
            is_straight = any(len(set(axis)) == 1 for axis in zip(*cells(shape), strict=True))
            assert len(cells(shape)) == 3 and is_straight == (kind != "L"), text
    for case in step.cases:
        read(*clauses(case.text), CASES, board)
    for clause in clauses(step.text):
        if "; but " not in clause:
            seen[read(clause, STEPS, board, step)] += 1


def test_every_claim_holds_on_the_board():
    starts = [
        (x.example.puzzle("heteromino"), x.example.state("heteromino"), False) for x in TECHNIQUES
    ]
    small = [x.puzzle for x in pw.bank("heteromino") if x.puzzle.size.area <= 64]
    starts += [(x, untouched(x), x.size.area > 36) for x in small[::4]]
    seen = Counter()
    for puzzle, state, direct in starts:
        board = Board(set(puzzle.size.cells) - set(puzzle.clues)).marked(state.walls, state.joins)
        for step in pw.explain(puzzle, state=state, direct=direct).steps:
            if not step.substeps:
                check(board, step, seen)
            elif not any(line.depth for line in step.substeps):
                supposed = board
                for line in step.substeps:
                    if line.kind != "assume":
                        check(supposed, line, seen)
                    supposed = supposed.marked(line.walls, line.joins)
            board = board.marked(step.walls, step.joins)
    print(len(seen), set(STEPS) - set(seen))
    assert len(seen) >= 15
