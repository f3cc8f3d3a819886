"""The short cuts that large boards take, each held against the long way."""

import copy
import pickle

import pytest

import pencilworks as pw
from pencilworks.engine import scout
from pencilworks.genres.choco_banana.techniques.groups import reach_of, room_for, spread
from pencilworks.genres.heteromino.techniques.faults import MOST_COUNTED, Flaw, fault_of
from pencilworks.genres.heteromino.techniques.room import room_of
from pencilworks.genres.tasquare.techniques.objections import cuts_together
from pencilworks.genres.tasquare.techniques.white import cut_by
from pencilworks.reasoning.techniques import player, position
from pencilworks.reasoning.techniques.declaring import Option, techniques_of
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.position import Layout, Position
from pencilworks.reasoning.techniques.words import say
from pencilworks.values.bitboard import any_bit, bits
from pencilworks.values.grid import Grid, areas
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng


def blank(size):
    return Layout(Puzzle("tasquare", *size, (EMPTY,) * size.area))


def scattered(board, rng, percent):
    return board.mask(cell for cell in board.size.cells if rng.below(100) < percent)


def four_copies(puzzle):
    gap, margin = (1, BLACK) if puzzle.kind.clues == "blocks" else (2, EMPTY)
    high, wide = puzzle.height + gap, puzzle.width + gap
    cells = [(r % high, c % wide) for r in range(2 * high) for c in range(2 * wide)]
    values = tuple(puzzle[cell] if puzzle.size.holds(cell) else margin for cell in cells)
    return Puzzle(puzzle.genre, 2 * high, 2 * wide, values)


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare"])
def test_steps_are_the_same_with_probes_spared(genre, monkeypatch):
    boards = (four_copies(each.puzzle) for each in pw.bank(genre, size=10, style="crafted"))
    board = next(each for each in boards if pw.solve(each, conflict=False).answers)
    whole = list(pw.explain(board, direct=True).steps)
    monkeypatch.setattr(scout, "_MOST_CELLS_IN_SIGHT", 0)
    assert len(whole) > 30
    assert list(pw.explain(board, direct=True).steps) == whole


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "norinori", "tasquare"])
def test_fewer_assumptions_side_by_side_still_reach_the_answer(genre, monkeypatch):
    (lesson,) = (each for each in pw.techniques(genre) if each.technique == "assumption")
    monkeypatch.setattr(position, "_MOST_CELLS_WHEN_SMALL", 0)
    found = pw.explain(lesson.puzzle, state=lesson.state)
    assert not found.steps[0].is_direct
    assert found.solved and pw.check(lesson.puzzle, found.state).valid


@pytest.mark.parametrize("genre", ["choco-banana", "norinori"])
def test_direct_steps_are_the_same_with_fewer_cells_watched(genre, monkeypatch):
    puzzles = [each.puzzle for each in pw.bank(genre, size=10, difficulty="hard")][:6]
    whole = [pw.explain(each, direct=True).steps for each in puzzles]
    monkeypatch.setattr(position, "_MOST_CELLS_WHEN_SMALL", 0)
    assert len(puzzles) == 6
    assert [pw.explain(each, direct=True).steps for each in puzzles] == whole


@pytest.mark.parametrize("genre", ["choco-banana", "norinori"])
def test_a_technique_that_watches_fewer_cells_misses_nothing(genre, monkeypatch):
    monkeypatch.setattr(position, "_MOST_CELLS_WHEN_SMALL", 0)
    monkeypatch.setattr(player, "_CELLS_A_BAND", 8)
    rng, found = Rng(0), 0
    for made in pw.bank(genre, size=10, difficulty="hard")[:1]:
        board = Layout(made.puzzle)
        answer, now = board.shading(made.answer.rows), Position(board, 0, 0, board.all)
        players = {each: Player([each], now) for each in techniques_of(made.puzzle.kind)}
        for cell in rng.shuffled(bits(board.all))[:24]:
            now = now.marked(cell & answer, cell & ~answer)
            for technique, remembering in players.items():
                remembering.now = now
                lines = Player([technique], now).easiest(cell)
                assert remembering.easiest(cell) == lines, technique.name
                found += len(lines)
    assert found > 100


def test_a_long_explanation_can_be_pickled_and_copied():
    puzzle = Puzzle.from_grid("heteromino", [". . . #", "# # # #"] * 100)
    found = pw.explain(puzzle)
    assert len(found.steps) >= 100
    for each in found, found.steps[0]:
        assert pickle.loads(pickle.dumps(each)) == copy.deepcopy(each) == each


def test_two_ways_judged_apart_cut_the_white_cells_as_they_do_together():
    cuts = 0
    for seed in range(400):
        rng = Rng(seed)
        board = blank(Grid(7, 7))
        shaded = scattered(board, rng, 20)
        now = Position(board, shaded, 0, board.all ^ shaded)
        one, other = any_bit(now.open, rng), any_bit(now.open, rng)
        white = scattered(board, rng, 50) & ~(shaded | one | other)
        whole = cut_by(now, one | other, white)
        found = cuts_together(now, one, white, Option(say("a way"), other))
        assert (bool(found.reason), found.grounds) == (bool(whole.inside), whole.grounds), seed
        cuts += bool(whole.inside)
    assert 20 < cuts < 380


def test_floods_and_surroundings_low_on_a_board_agree_with_plain_cells():
    board, rng = blank(Grid(70, 30)), Rng(0)
    column = board.block((0, 7), Grid(70, 1))
    for mask in column, scattered(board, rng, 45), scattered(board, rng, 62):
        for part in map(board.mask, areas(board.cells(mask))):
            for seed in 1 << part.bit_length() - 1, any_bit(part, rng):
                assert board.flood(seed, mask) == part
    for steps in range(5):
        r, c = board.cell(cell := any_bit(board.all, rng))
        near = [(y, x) for y, x in board.size.cells if abs(y - r) + abs(x - c) <= steps]
        assert board.cells(board.near(cell, steps)) == near


def test_a_fence_is_seen_from_the_rows_that_it_passes():
    cuts = 0
    for seed in range(300):
        rng = Rng(seed)
        board = blank(Grid(1 + rng.below(12), 1 + rng.below(6)))
        chain = any_bit(board.all, rng)
        for _ in range(rng.below(16)):
            chain |= any_bit(board.framed(chain), rng)
        white = board.all ^ chain
        is_cut = bool(cut_by(Position(board, chain, white, 0), chain, 0).inside)
        assert is_cut == (len(areas(board.cells(white))) > 1), seed
        cuts += is_cut
    assert 50 < cuts < 250


@pytest.mark.parametrize("length", [MOST_COUNTED - 1, MOST_COUNTED, MOST_COUNTED + 2])
def test_a_dead_end_far_down_a_board_is_counted_up_to_the_limit(length):
    board = Layout(Puzzle.from_grid("heteromino", ["# #"] * 20 + [". #"] * (length + 3)))
    now = Position(board, 0, 0, board.edges)
    (piece,) = room_of(now).fits(board.bit((length + 22, 0)))
    fault = fault_of(now, piece, Flaw.CUTS_OFF)
    assert (fault.cells.bit_count() if fault else 0) == (length if length <= MOST_COUNTED else 0)


def test_a_number_reaches_as_far_as_with_all_other_groups_marked_off():
    for seed in range(60):
        rng = Rng(seed)
        values = tuple(EMPTY if rng.below(6) else 3 + rng.below(9) for _ in range(64))
        board = Layout(Puzzle("choco-banana", 8, 8, values))
        own = scattered(board, rng, 30)
        other = scattered(board, rng, 15) & ~own
        for clue in bits(board.numbers & ~other):
            whole = spread(board, clue, room_for(board, clue, own, other).free, board.value(clue))
            assert reach_of(board, clue, clue, own, other, board.value(clue))[0] == whole, seed
