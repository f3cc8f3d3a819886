"""Compare the kernel with the second engines on seeded random boards."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from pencilworks.compose.bank import bank
from pencilworks.crosscheck import brute, sat
from pencilworks.crosscheck.boards import edited, random_puzzle, random_puzzle_of, random_variants
from pencilworks.crosscheck.shrinking import Case, shrink
from pencilworks.engine.shortcuts import quick_answers
from pencilworks.engine.solver import NO_LIMIT, AnswerRows, Solver
from pencilworks.solving.check import check
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Grid
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import state_of, untouched

OUTCOMES = ("none", "unique", "multiple", "timeout", "disagreed")

MOST_ANSWERS = 4
"""Where the SAT engine stops, and the kernel too on a larger board."""

LARGE_SIDES = range(7, 13)
"""Those of published puzzles, on which a search learns, restarts and forgets."""
_MIDDLING_CELLS = 42

# Five boards of a round are small, and are spared the SAT engine, which is slow.
_ROUND = 8
_MIDDLING_TURN, _SMALL_SAT_TURN, _LARGE_TURN = range(3)


@dataclass(frozen=True)
class Series:
    """Board `i` of a series is the same on any machine. The genres take turns."""

    genres: tuple[str, ...]
    seed: int = 0
    most_cells: int | None = None
    timeout: float = 30.0


@dataclass(frozen=True)
class Disagreement:
    """A board on which the engines differ, and the smallest one found that shows it too."""

    index: int
    found: Case
    shrunk: Case
    text: str


@dataclass
class Tally:
    """Boards by genre and outcome. `boards` counts all, and `brute` and `sat` those each saw.

    `large` counts those with `LARGE_SIDES` on which the SAT engine reached a verdict.
    """

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    disagreements: list[Disagreement] = field(default_factory=list)


def soak(series: Series, indices: range) -> Tally:
    tally = Tally()
    for index in indices:
        budget.check()
        case = draw(series, index)
        puzzle, turn = case[0], _turn(series, index)
        small, large = _is_small(puzzle), all(side in LARGE_SIDES for side in puzzle.size)
        with_sat = bool(sat.SAT.find(puzzle.kind)) and (not small or turn <= _SMALL_SAT_TURN)
        outcome, text = compare(case, series.timeout, with_sat)
        tally.counts.update([(puzzle.genre, "boards"), (puzzle.genre, outcome)])
        tally.counts[puzzle.genre, "brute"] += small
        tally.counts[puzzle.genre, "sat"] += with_sat
        tally.counts[puzzle.genre, "large"] += large and with_sat and outcome != "timeout"
        if outcome == "disagreed":
            shrunk = shrink(case, lambda each: compare(each, series.timeout)[0] == "disagreed")
            text = compare(shrunk, series.timeout)[1] or text
            tally.disagreements.append(Disagreement(index, case, shrunk, text))
    return tally


def draw(series: Series, index: int) -> Case:
    """Most boards are small. Some are larger, to give the kernel something to learn."""
    kind = find_genre(series.genres[index % len(series.genres)])
    rng = Rng(series.seed, "soak", index)
    variants = random_variants(kind, rng)
    small = mark_kind(kind).small_board
    if variants:
        small = small * 3 // 4  # Looser rules leave many more answers to list.
    turn, cells = _turn(series, index), series.most_cells or _MIDDLING_CELLS
    if turn == _LARGE_TURN and (sizes := _large_sizes(series)):
        puzzle = _large_puzzle(kind, sizes, rng)
    else:
        puzzle = random_puzzle(kind, rng, cells if turn == _MIDDLING_TURN else min(cells, small))
    if _refused((puzzle, variants)):
        return Puzzle.blank(kind.name, *puzzle.size), variants
    return puzzle, variants


def compare(case: Case, timeout: float, with_sat: bool = True) -> tuple[str, str]:
    """The outcome, and for a disagreement a sentence. An engine that raises disagrees."""
    try:
        with budget.limit(timeout):
            found = _answers(case, with_sat)
            text = _difference(case, found)
    except BudgetError:
        return "timeout", ""
    except Exception as error:
        return "disagreed", f"an engine raised {error!r}"
    if text:
        return "disagreed", text
    return OUTCOMES[min(len(found["kernel"]), 2)], ""


def kernel_answers(puzzle: Puzzle, variants: frozenset[str], limit: int | None) -> list[AnswerRows]:
    return Solver(puzzle, variants).answers(limit)


def kernel_accepts(puzzle: Puzzle, variants: frozenset[str], rows: AnswerRows) -> bool:
    return Solver(puzzle, variants, state=state_of(puzzle, rows)).count(1) > 0


@lru_cache(maxsize=100_000)
def _brute_answers(case: Case) -> list[AnswerRows]:
    """Small boards come up again and again."""
    return brute.answers(*case)


def _turn(series: Series, index: int) -> int:
    return index // len(series.genres) % _ROUND


def _large_sizes(series: Series) -> list[Grid]:
    sizes = (Grid(height, width) for height in LARGE_SIDES for width in LARGE_SIDES)
    return [size for size in sizes if size.area <= (series.most_cells or size.area)]


def _large_puzzle(kind: Genre, sizes: list[Grid], rng: Rng) -> Puzzle:
    """From the bank, if the genre has one. Most keep their size, since few survive being cut."""
    stock = [each.puzzle for each in bank(kind.name) if min(each.puzzle.size) >= LARGE_SIDES[0]]
    if not stock:
        return random_puzzle_of(kind, rng.choice(sizes), rng)
    puzzle = rng.choice(stock)
    is_kept = puzzle.size in sizes and rng.below(4)
    return edited(puzzle, puzzle.size if is_kept else rng.choice(sizes), rng)


def _is_small(puzzle: Puzzle) -> bool:
    return puzzle.size.area <= mark_kind(puzzle.kind).small_board


def _refused(case: Case) -> bool:
    """Some variants are for boards without clues."""
    puzzle, variants = case
    if variants:
        try:
            check(puzzle, untouched(puzzle), variants=variants)
        except InputError:
            return True
    return False


def _answers(case: Case, with_sat: bool) -> dict[str, list[AnswerRows]]:
    small = _is_small(case[0])
    found = {"kernel": kernel_answers(*case, None if small else MOST_ANSWERS)}
    if (quick := quick_answers(*case, NO_LIMIT if small else MOST_ANSWERS)) is not None:
        found["the shortcut"] = quick
    if small:
        found["brute force"] = _brute_answers(case)
    if with_sat and sat.SAT.find(case[0].kind):
        found["SAT"] = sat.answers(*case, MOST_ANSWERS)
    return found


def _difference(case: Case, found: dict[str, list[AnswerRows]]) -> str:
    """Lists that are whole must hold every answer that any engine found."""
    puzzle, variants = case
    small = _is_small(puzzle)
    for name, answers in found.items():
        known = set(answers)
        if len(known) < len(answers):
            return f"{name} lists an answer twice"
        if len(answers) >= MOST_ANSWERS and (name == "SAT" or not small):
            continue
        for other, theirs in found.items():
            if missed := [rows for rows in theirs if rows not in known]:
                return f"{other} finds {'/'.join(missed[0])}, but {name} does not"
    if not small and (len(found["kernel"]) >= MOST_ANSWERS or "SAT" not in found):
        # Two lists that were cut off need not overlap, so each answer is judged on its own.
        for name in "kernel", "the shortcut":
            for rows in found.get(name, ()):
                for broken in check(puzzle, rows, variants=variants).violations:
                    return f"{name} finds {'/'.join(rows)}, which breaks a rule: {broken.message}"
        for rows in found.get("SAT", ()):
            if not kernel_accepts(puzzle, variants, rows):
                return f"SAT finds {'/'.join(rows)}, which the kernel refuses"
    return ""
