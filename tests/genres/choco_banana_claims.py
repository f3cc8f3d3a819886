"""Reads Choco Banana's sentences and checks them on a board with plain sets of cells."""

import re
from itertools import product

CELL = r"r\d+c\d+"
SLOTS = {
    "CELLS": rf"({CELL}(?:(?:, | and | or |\+|–){CELL})*(?: and \d+ more| or \d+ more)?)",
    "CLUE": rf"the (\d+ at {CELL})",
    "N": r"(\d+)",
    "ROOM": r"(\d+) cells?(?: without joining a different number)?",
    "NAME": "(chocolate|banana)",
    "KIND": "(rectangle|banana|shape)",
    "COLOUR": "(shaded|white)",
    "WAYS": r"(both|all \d+|each of the \d+)",
    "HARM": "((?:bend|join|make|leave|break) [a-z ]+)",
    "ANY": "(.+?)",
}
MARKS = {"chocolate": "#", "shaded": "#", "banana": ".", "white": "."}
OTHER = {"#": ".", ".": "#"}
HARMS = {
    "bend a chocolate": "would bend round",
    "join different numbers": "would hold|in one banana",
    "make a group too large": r"would fill|would have \d+ cells",
    "make a rectangular banana": "be the rectangle|shut in as a rectangle",
    "leave a number no room": "room|no rectangle|would need",
    "leave a cell with no colour": "if shaded, and",
    "break a rule": "would",
}
CLAIMS = {}


def claim(*templates):
    def register(check):
        for template in templates:
            pattern = re.sub("[A-Z]+", lambda word: SLOTS[word[0]], template)
            CLAIMS[re.compile(pattern)] = check
        return check

    return register


def cells_in(text):
    found = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]
    return box(found) if "–" in text else set(found)


def box(cells):
    rows, columns = zip(*cells, strict=True)
    return set(product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)))


class Board:
    def __init__(self, numbers, marks, step):
        self.numbers, self.marks, self.step = numbers, marks, step

    def check(self, text):
        """The clause must be one that is known here, and true."""
        text = (text[0].lower() + text[1:]).removesuffix(".")
        for pattern, check in CLAIMS.items():
            if found := pattern.fullmatch(text):
                assert check(self, *found.groups()), text
                return True
        raise AssertionError(f"nothing checks {text!r}")

    def painted(self, cells, mark):
        return Board(self.numbers, self.marks | dict.fromkeys(cells, mark), self.step)

    def clue(self, text):
        (cell,) = cells_in(text)
        assert self.numbers[cell] == int(text.split()[0])
        return cell

    def having(self, marks):
        return {cell for cell, mark in self.marks.items() if mark in marks}

    def rim(self, cells):
        near = {x for r, c in cells for x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        return near & self.marks.keys() - cells

    def spread(self, cells, within):
        while more := self.rim(cells) & within:
            cells = cells | more
        return cells

    def group(self, cell, name):
        assert self.marks[cell] == MARKS[name]
        return self.spread({cell}, self.having(MARKS[name]))

    def rivals(self, cell):
        return {x for x, number in self.numbers.items() if number != self.numbers[cell]}

    def room(self, cell, name):
        own, rivals = self.having(MARKS[name]), self.rivals(cell)
        taken = self.spread(rivals & own, own)
        free = self.having(MARKS[name] + "?") - rivals - taken - self.rim(taken)
        return len(self.spread({cell}, free))

    def shapes(self, cell, kind):
        """Each is its marks, with those of its border."""
        number, found = self.numbers[cell], []
        if kind != "banana":
            ends = [(a, b) for a in self.marks for b in self.marks if a[0] <= b[0] and a[1] <= b[1]]
            sized = [x for x in ends if (x[1][0] - x[0][0] + 1) * (x[1][1] - x[0][1] + 1) == number]
            found += [(box(x), "#") for x in sized if cell in box(x)]
        if kind != "rectangle":
            white, free = self.having("."), self.having(".?") - self.rivals(cell)
            waiting, seen = [frozenset(self.spread({cell}, white))], set()
            while waiting:
                if (cells := waiting.pop()) not in seen and len(cells) <= number and cells <= free:
                    seen.add(cells)
                    waiting += [self.spread(cells | {x}, white) for x in self.rim(cells) & free]
            found += [(x, ".") for x in seen if len(x) == number and box(x) != x]
        drawn = [self.drawn(*x) for x in found if not x[0] & self.rivals(cell)]
        return [x for x in drawn if all(self.marks[at] in "?" + mark for at, mark in x)]

    def drawn(self, cells, mark):
        return {(x, mark) for x in cells} | {(x, OTHER[mark]) for x in self.rim(cells)}

    def cases(self, possible):
        cases = [x for x in self.step.cases if x.possible == possible]
        return [{((r, c), mark) for r, c, mark in x.sets} for x in cases]

    def harms(self, harm):
        """Whether each case that is ruled out does one of these, and each of these is done."""
        texts = [x.text for x in self.step.cases if not x.possible]
        patterns = [HARMS[x] for x in harm.split(" or ")]
        is_done = all(any(re.search(x, text) for text in texts) for x in patterns)
        return is_done and all(re.search("|".join(patterns), text) for text in texts)

    @property
    def made(self):
        return {((r, c), mark) for r, c, mark in self.step.sets}


def same(shapes, others):
    return sorted(map(sorted, shapes)) == sorted(map(sorted, others))


def how_many(ways):
    return 2 if ways == "both" else int(ways.split()[-1])
