"""The native module: arithmetic, threads, limits, and what it refuses."""

import signal
import threading

import pytest

from pencilworks.engine import _sweep
from pencilworks.engine.sweep.packing import packed
from pencilworks.engine.sweep.plan import Plan
from pencilworks.engine.sweep.running import MemoryCapError, Ranking, summed
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError
from pencilworks.values.grid import Grid
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

MEMORY = 1 << 30
WORD = bytes(8)
FREE = [(0, False, WORD * 4), (1, False, WORD * 4)]
SOUND = {
    "height": 2,
    "width": 2,
    "key_words": 1,
    "marks": 2,
    "move_sets": [FREE],
    "set_of_cell": [0] * 4,
    "end_mask": WORD,
    "end_value": WORD,
    "automata": [],
    "connection": None,
    "group_sizes": None,
}


def native_count(plan, **changes):
    arguments = {"tallied": [], "modulus": 0, "span": 3, "memory": MEMORY, "threads": 1} | changes
    return int.from_bytes(_sweep.count(plan, **arguments, poll=lambda _: None).sums[0], "little")


def test_long_counts_and_tallies_carry_exactly():
    size = Grid(100, 7)
    free = packed(Plan(size=size, letters="abc", tallies={"b": {1: 1}, "both": {1: 1, 2: 5}}))
    found = summed(free, MEMORY, stats=True)
    assert found.count == 3**700
    assert found.totals == {"b": 700 * 3**699, "both": 6 * 700 * 3**699}
    assert summed(free, MEMORY, modulus=(1 << 63) - 25).count == pow(3, 700, (1 << 63) - 25)


def test_a_long_rank_is_read_exactly():
    ranking = Ranking(packed(Plan(size=Grid(60, 5), letters="012")), MEMORY)
    for rank in (0, 3**300 - 1, 1 << 64, (1 << 128) - 1, Rng(1).below(3**300)):
        assert int("".join(ranking.answer(rank)), 3) == rank


@pytest.mark.parametrize(
    ("genre", "size"), [("tasquare", 10), ("heteromino", 9), ("choco-banana", 11), ("norinori", 13)]
)
def test_threads_and_spans_change_nothing(genre, size):
    board = Upright.blank(genre, size).packed
    first = summed(board, MEMORY, threads=1, span=16)
    for threads, span in ((2, 1), (5, 4)):
        found = summed(board, MEMORY, threads=threads, span=span)
        assert (found.count, found.row_states) == (first.count, first.row_states)
    assert summed(board, MEMORY, modulus=1_000_003).count == first.count % 1_000_003


def test_ranks_do_not_depend_on_threads_or_spans():
    board = Upright.blank("tasquare", 10).packed
    one, other = Ranking(board, MEMORY, threads=1), Ranking(board, MEMORY, threads=3, span=4)
    assert one.total == other.total == summed(board, MEMORY).count
    ranks = [Rng(3, index).below(one.total) for index in range(50)]
    assert [*map(one.answer, ranks)] == [*map(other.answer, ranks)]


@pytest.mark.parametrize(
    ("genre", "height", "width"),
    [
        ("tasquare", 3, 14),
        ("tasquare", 2, 17),
        ("tasquare", 1, 21),
        ("heteromino", 3, 15),
        ("choco-banana", 2, 15),
    ],
)
def test_wide_states_agree_with_the_narrow_way(genre, height, width):
    board = Upright.blank(genre, (height, width))
    across = board.kind.part("sweep").plan(Puzzle.blank(genre, height, width), board.variants)
    assert summed(packed(across), MEMORY).count == summed(board.packed, MEMORY).count > 0


@pytest.mark.parametrize("job", [summed, Ranking])
def test_the_memory_cap_stops_it(job):
    with pytest.raises(MemoryCapError, match="memory limit of 2 MB"):
        job(Upright.blank("tasquare", 14).packed, 2 << 20, threads=3)


@pytest.mark.parametrize("job", [summed, Ranking])
def test_another_thread_runs_meanwhile_and_can_cancel_it(job):
    board, started, cancelled = (
        Upright.blank("norinori", 20).packed,
        *(threading.Event() for _ in "ab"),
    )
    threading.Thread(target=lambda: started.wait(60) and cancelled.set()).start()
    with pytest.raises(BudgetError, match="cancelled"), budget.limit(None, cancelled.is_set):
        job(board, MEMORY, progress=lambda _: started.set())


def test_ctrl_c_stops_it():
    def interrupt(_):
        threading.Thread(target=signal.raise_signal, args=[signal.SIGINT]).start()

    board, pending = Upright.blank("norinori", 20).packed, [interrupt]
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            summed(board, MEMORY, progress=lambda share: pending and pending.pop()(share))
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "change",
    [
        {"height": 0},
        {"width": 1 << 40},
        {"key_words": 0},
        {"key_words": 17},
        {"marks": 1},
        {"move_sets": [[(0, False, WORD * 3)]]},
        {"move_sets": [[(0, False, bytes(31))]]},
        {"move_sets": [[(0xFFFF, False, WORD * 4)]]},
        {"move_sets": [[(0, False, WORD + b"\1" * 8 + WORD * 2)]]},
        {"set_of_cell": [0, 0, 0]},
        {"set_of_cell": [0, 0, 0, 1]},
        {"end_mask": b""},
        {"automata": [(63, 2, {})]},
        {"automata": [(64, 1, {})]},
        {"automata": [(0, 1, {4: [0, 0]})]},
        {"automata": [(0, 1, {0: [2, 0]})]},
        {"connection": [True]},
        {"connection": [True, False], "width": 22},
        {"group_sizes": ([True, False], 1, [0] * 4)},
        {"group_sizes": ([True, False], 0, [0] * 3)},
        {"group_sizes": ([True, False], 0, [128] * 4)},
        {"group_sizes": ([True], 0, [0] * 4)},
    ],
)
def test_a_malformed_plan_is_refused(change):
    assert native_count(_sweep.PackedPlan(**SOUND)) == 16
    with pytest.raises(ValueError):
        _sweep.PackedPlan(**SOUND | change)


@pytest.mark.parametrize(
    "change",
    [
        {"tallied": [2]},
        {"tallied": [1, 1]},
        {"tallied": [1], "modulus": 7},
        {"modulus": 1},
        {"modulus": 1 << 63},
        {"span": 0},
        {"threads": 0},
        {"threads": 10**6},
    ],
)
def test_a_malformed_request_is_refused(change):
    with pytest.raises(ValueError):
        native_count(_sweep.PackedPlan(**SOUND), **change)


@pytest.mark.parametrize("rank", [b"", b"\20" + bytes(7), WORD * 2, b"\1"])
def test_a_rank_out_of_range_is_refused(rank):
    with pytest.raises(ValueError):
        _sweep.Ranking(_sweep.PackedPlan(**SOUND), 2, MEMORY, 1, lambda _: None).answer(rank)


def test_moves_that_scribble_on_a_trackers_bits_do_no_harm():
    """The count then means nothing, but counting and ranking must still agree on it."""
    for seed in range(150):
        rng = Rng(seed)

        def scribble(mark, rng=rng):
            return mark, False, bytes(32) + rng.bits(256).to_bytes(32, "little")

        trackers = rng.choice(
            [
                {"connection": [True, False]},
                {
                    "group_sizes": (
                        [True, False],
                        0,
                        [rng.below(4) * rng.below(2) for _ in range(10)],
                    )
                },
                {"automata": [(rng.below(60), 2, {rng.below(10): [1, -1, 3]})]},
            ]
        )
        shape = {"width": 5, "key_words": 2, "end_mask": WORD * 2, "end_value": WORD * 2}
        moves = {"move_sets": [[scribble(0), scribble(1)]], "set_of_cell": [0] * 10}
        plan = _sweep.PackedPlan(**SOUND | shape | moves | trackers)
        ranking = _sweep.Ranking(plan, 2, MEMORY, 1, lambda _: None)
        assert int.from_bytes(ranking.total, "little") == native_count(plan)
