from collections.abc import Callable, Sequence
from typing import Literal

_Ints = Sequence[int]
_Check = Callable[[], None]

CHECKED: bool

class Rows:
    def __init__(self, rows: Sequence[_Ints], /) -> None: ...
    @staticmethod
    def column(items: _Ints, /) -> Rows: ...
    def __len__(self) -> int: ...
    def __getitem__(self, row: int, /) -> list[int]: ...
    def __add__(self, other: Rows, /) -> Rows: ...
    def __invert__(self) -> Rows: ...
    @property
    def entries(self) -> int: ...
    def look_up(self, values: _Ints, /) -> Rows: ...
    def join(self, other: Rows, times: int = 0) -> Rows: ...
    def inverted(self, bound: int, /) -> Rows: ...
    def without(self, other: Rows, /) -> Rows: ...
    def later_alike(self, labels: _Ints, /) -> Rows: ...
    def pick(self, rows: _Ints, /) -> Rows: ...
    def above(self, other: Rows, /) -> Rows: ...

class Board:
    neighbours: Rows
    edges: Rows
    def __init__(self, height: int, width: int, /) -> None: ...
    def place(
        self, shapes: Sequence[Sequence[tuple[int, int]]], avoid: _Ints, over: _Ints | None
    ) -> tuple[Rows, list[int]]: ...
    def touching(self, groups: Rows, labels: _Ints, /) -> Rows: ...

class Problem:
    def add_variables(self, count: int, /) -> int: ...
    def add_rule(self, rung: int, /) -> int: ...
    def add_clauses(self, rule: int, rows: Rows, /) -> None: ...
    def add_implications(self, rule: int, heads: _Ints, rows: Rows, /) -> None: ...
    def forbid(
        self,
        rule: int,
        board: Board,
        patterns: Sequence[Sequence[tuple[int, int, bool]]],
        cells: _Ints,
        outside: int,
        /,
    ) -> None: ...
    def set_branching(self, rule: int, rows: Rows, /) -> None: ...
    def set_marks(self, literals: _Ints, /) -> None: ...
    def set_outputs(self, literals: _Ints, /) -> None: ...
    def set_candidates(self, literals: _Ints, /) -> None: ...
    def set_preferred(self, literals: _Ints, /) -> None: ...
    def count_between(
        self, rule: int, when: Rows, rows: Rows, least: _Ints, most: _Ints, /
    ) -> None: ...
    def common_ground(
        self, rule: int, conditions: Rows, options: Rows, chosen: _Ints, implied: Rows, /
    ) -> None: ...
    def side_sums(
        self,
        rule: int,
        guards: _Ints,
        targets: _Ints,
        sides: Rows,
        cells: _Ints,
        covering: Rows,
        chosen: _Ints,
        weights: _Ints,
        strike: bool,
        /,
    ) -> None: ...
    def claims(
        self,
        rule: int,
        board: Board,
        cells: _Ints,
        guards: _Ints,
        places: _Ints,
        sizes: _Ints,
        bars: Rows,
        chosen: _Ints,
        after: int,
        /,
    ) -> None: ...
    def group_sizes(
        self,
        rule: int,
        board: Board,
        cells: _Ints,
        guards: _Ints,
        places: _Ints,
        sizes: _Ints,
        eager: bool,
        /,
    ) -> None: ...
    def no_rectangles(self, rule: int, board: Board, cells: _Ints, squares: bool, /) -> None: ...
    def connected(self, rule: int, board: Board, cells: _Ints, eager: bool, /) -> None: ...
    def area_multiples(
        self, rule: int, board: Board, edges: _Ints, needed: _Ints, size: int, /
    ) -> None: ...
    def pair_support(
        self, rule: int, board: Board, cells: _Ints, guards: _Ints, groups: Rows, /
    ) -> None: ...

class Found:
    answers: list[bytes]
    count: int
    gave_up: bool

class Searched:
    found: Found
    branch_points: int

class Line:
    kind: Literal["deduce", "assume", "contradiction"]
    depth: int
    rule: int | None
    rows: list[int]
    sets: list[int]
    cites: list[int]
    via: list[tuple[int, int]]

class Inference:
    rung: int
    open: int
    length: int
    conclusion: Line
    lines: list[Line]
    cites: list[int]

class Learner:
    def __init__(self, problem: Problem, without: int, check: _Check, /) -> None: ...
    @property
    def conflicts(self) -> int: ...
    def answers(
        self, assumptions: _Ints, some: _Ints | None, limit: int, conflicts: int, keep: bool
    ) -> Found: ...
    def core(self) -> list[int]: ...
    def suggest(self, literals: _Ints, /) -> None: ...
    def forced(self, assumptions: _Ints, /) -> list[int]: ...

class Explainer:
    def __init__(
        self,
        problem: Problem,
        rungs: int,
        active: int,
        spots: Sequence[tuple[int, int]],
        check: _Check,
        /,
    ) -> None: ...
    def give(self, literals: _Ints, /) -> None: ...
    def next(self, trim: bool, /) -> Inference | None: ...
    def aim(self, truths: _Ints, /) -> None: ...
    def split(self) -> Inference | None: ...

class Lead:
    assumed: int
    length: int
    inside: list[Lead]

class Scout:
    def __init__(
        self,
        problem: Problem,
        rungs: int,
        active: int,
        spots: Sequence[tuple[int, int]],
        sight: int,
        check: _Check,
        /,
    ) -> None: ...
    def give(self, literals: _Ints, /) -> None: ...
    def lowest_rung(self, literals: _Ints, /) -> int: ...
    def refutable(self, suspects: _Ints, most: int, /) -> list[Lead]: ...
    def nested(self, suspects: _Ints, probes: int, /) -> Lead | None: ...

def climb(
    problem: Problem, rungs: int, active: int, givens: _Ints, check: _Check, /
) -> list[list[int]] | None: ...
def plain_search(
    problem: Problem, rungs: int, active: int, refusing: int, limit: int, cap: int, check: _Check, /
) -> Searched: ...
def domino_answers(
    board: Board, regions: _Ints, limit: int, conflicts: int, check: _Check, /
) -> list[tuple[str, ...]] | None: ...
def piece_answers(
    board: Board,
    blacks: _Ints,
    shapes: Sequence[Sequence[tuple[int, int]]],
    letters: str,
    limit: int,
    conflicts: int,
    check: _Check,
    /,
) -> list[tuple[str, ...]] | None: ...
