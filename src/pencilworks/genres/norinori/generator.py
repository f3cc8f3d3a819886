"""Norinori puzzles: pack dominoes, grow regions round them, then move walls against rivals."""

from collections.abc import Sequence
from dataclasses import replace

from pencilworks.genres.norinori import crafting, dominoes, figures, manners, rules
from pencilworks.genres.norinori.edits import edits as edits
from pencilworks.genres.norinori.manners import whim as whim
from pencilworks.genres.norinori.partition import Partition, hub, image
from pencilworks.kit import (
    Cell,
    Draft,
    Knob,
    Order,
    Puzzle,
    Rng,
    State,
    any_bit,
    bitboard,
    bits,
)

KNOBS = (Knob("region_size", least=2, most=40_000, slack=0.4),)
CRAFTED_HEADWAY = 30
STAMINA = 3  # Its boards cost the solver about a third of what others do.

# With regions of four, half the board is shaded, and only a few patterns are so dense.
_PLAIN_REGION, _PACKED_REGION = 4.5, 4
_ROOMY_AREA = 25  # A smaller board has few unique puzzles, and nearly all of them are dense.
_MOVES_A_CELL = 6
_TRIES = 8
_CRAFTED_FOR: dict[str | None, dict[str, float]] = {
    None: {"conflicts": 22},
    "easy": {"conflicts": 12},
    "medium": {"conflicts": 22},
    "hard": {"conflicts": 45},
    "expert": {"conflicts": 70, "toughness": 55, "region_size": 4.8},
}
"""For every 100 cells of a sketch, the solver should meet at most `conflicts`, and about
`toughness` when it is lucky."""


def leaning(order: Order, difficulty: str | None) -> dict[str, float]:
    if order.is_large:  # With roomy regions it always has a rival somewhere.
        if manners.has_manner(order) and difficulty not in ("easy", "expert"):
            return {}
        return {"region_size": 4.3 if difficulty == "easy" else 4.8}
    return _CRAFTED_FOR[difficulty] if order.crafted and not order.answer else {}


def objection(order: Order) -> str | None:
    """Why no puzzle can meet an order, if that is plain from the start."""
    size = order.size
    if size.area < 2:
        return "a region needs two cells to shade"
    if order.theme in figures.FAMILIES and size.area > figures.LARGEST_AREA:
        return (
            f"that theme is for boards of up to {figures.LARGEST_AREA} cells; "
            "`rectangles` and `straight` suit larger ones"
        )
    if order.answer is None:
        return None
    shaded = bitboard(size).shading(order.answer)
    blank, unwalled = Puzzle.blank("norinori", *size), frozenset(["no-regions"])
    for broken in rules.check(blank, State(order.answer), unwalled):
        return f"the answer is illegal: {broken.message}"
    if not shaded:
        return "the answer shades nothing, but every region holds two shaded cells"
    if image(order, shaded) != shaded:
        return "the answer lacks that symmetry, so its image would be a second answer"
    return None


def sketch(order: Order, rng: Rng) -> Draft | None:
    """A board with at least one answer."""
    if _is_crafted(order):
        return crafting.sketch(order, rng)
    board = bitboard(order.size)
    if order.answer:
        shaded = board.shading(order.answer)
    else:
        usual = _PLAIN_REGION if order.size.area >= _ROOMY_AREA else _PACKED_REGION
        regions = round(order.size.area / order.knobs.get("region_size", usual))
        if order.work.is_late and rng.below(2):
            regions += rng.below(regions // 4 + 4) - 1
        most = 2 * max(regions, 1)
        middle = dominoes.middle(order, rng)
        shaded = dominoes.packed(order, rng, middle, most, hub(order, middle)[1])
    partition = Partition.round_dominoes(order, shaded, rng)
    return partition.draft() if partition else None


def settle(order: Order, draft: Draft, rng: Rng) -> Draft | None:
    """A board like it with just one. Each move gives some region three of a rival's cells."""
    if _is_crafted(order):
        return crafting.settle(order, draft, rng)
    partition, board = Partition.of(order, draft), bitboard(order.size)
    # A symmetric walk that has not ended soon is held fast at the middle.
    for _ in range(order.size.area * (1 if order.symmetry else _MOVES_A_CELL)):
        draft = partition.draft()
        rival = order.work.rival(*draft)
        if rival is None:
            return draft
        other = board.shading(rival)
        differing = other ^ partition.shaded
        for part in board.parts(board.grown(differing)):
            # Any answer will do, and taking up the rival's frees a walk that is hemmed in.
            swapped = partition.shaded ^ (differing & part)
            if not order.answer and not rng.below(3) and partition.is_answer(swapped):
                partition = replace(partition, shaded=swapped)
            partition = _against(partition, differing & part, rng) or partition
    return None


def vary(order: Order, draft: Draft, cell: Cell, easier: bool, rng: Rng) -> Draft | None:
    """A board with the same answer, and other walls near a cell."""
    if _is_crafted(order):
        return crafting.vary(order, draft, cell, easier, rng)
    partition, board = Partition.of(order, draft), bitboard(order.size)
    near = board.grown(board.grown(board.bit(cell)))
    [own] = partition.holding(board.bit(cell))
    for _ in range(_TRIES):
        # A region with fewer white cells has fewer ways to be shaded.
        shrunk = own & near & ~partition.shaded if easier and rng.below(4) else 0
        spot = any_bit(shrunk or near, rng)
        change = partition.recut if spot & partition.shaded else partition.moved
        changed = change(spot, rng)
        if changed and changed != partition:
            return changed.draft()
    return None


def measures(puzzle: Puzzle, rows: Sequence[str]) -> dict[str, float]:
    return {"region_size": puzzle.size.area / len(puzzle.regions)}


def _is_crafted(order: Order) -> bool:
    return order.crafted or order.theme is not None


def _against(partition: Partition, differing: int, rng: Rng) -> Partition | None:
    partition.order.work.spend(10)
    if rng.below(8):
        for cell in rng.shuffled(bits(differing & ~partition.shaded)):
            if changed := partition.moved(cell, rng):
                return changed
    return partition.recut(any_bit(differing, rng), rng)
