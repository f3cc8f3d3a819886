"""Playing by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import state_of
from tests.web.player import GENRES, answer_of, corners, example, shaded_in


@pytest.mark.parametrize("genre", GENRES)
def test_each_genre_is_played_to_the_end_by_mouse(player, genre):
    puzzle = example(genre)
    answer = state_of(puzzle, answer_of(puzzle))
    player.open(puzzle)
    player.sees(puzzle.kind.rules[0], ".rules")
    expect(player.page.locator(".solved")).to_be_empty()
    if puzzle.kind.marks == "pieces":
        for wall in sorted(answer.walls):
            player.drag(*corners(wall))
        assert player.walls() == answer.walls
        for n, letter in enumerate("-|F7LJ"):
            assert player.cells(f"piece-{n}") == set(answer.cells(letter))
    else:
        player.click(*answer.cells("#"))
    player.sees_solved()
    player.press("Undo")
    player.sees("The board has changed since", ".solved")


def test_a_tap_cycles_and_a_puzzle_is_played_to_the_end_by_touch(phone):
    puzzle = example("choco-banana")
    phone.open(puzzle)
    for shaded, white in ([{(1, 2)}, set()], [set(), {(1, 2)}], [set(), set()]):
        phone.tap((1, 2))
        assert (phone.cells("shaded"), phone.cells("white")) == (shaded, white)
    phone.tap(*shaded_in(answer_of(puzzle)))
    phone.sees_solved()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_puzzle_is_played_to_the_end_by_keyboard(player):
    puzzle = example("tasquare")
    player.open(puzzle)
    player.keys("?")
    player.sees("Have I gone wrong?", "dialog")
    player.keys("Escape")
    for row in answer_of(puzzle):
        player.keys(" ArrowRight ".join("x" if x == "#" else "c" for x in row))
        player.keys("ArrowDown" + " ArrowLeft" * puzzle.width)
    player.sees_solved()
    player.sees("r4c1, clue 1", ".board [aria-live]")


def test_walls_and_joins_by_keyboard(player):
    player.open(Puzzle.blank("heteromino", 3, 4))
    player.keys("Shift+ArrowRight Shift+ArrowRight")
    assert player.cells("piece-0") == {(0, 0), (0, 1), (0, 2)}
    player.keys("d s w")
    assert player.walls() == {((0, 2), (0, 3)), ((0, 2), (1, 2))}
    player.sees("r1c3, joined left, wall right, wall below", ".board [aria-live]")
    player.keys("Delete")
    assert player.walls() == player.cells("piece-0") == set()


def test_the_first_cell_of_a_drag_fixes_its_value(player):
    player.open(Puzzle.blank("choco-banana", 4, 4))
    player.click((0, 1))
    player.drag((0, 0), (0, 3))
    assert player.cells("shaded") == {(0, c) for c in range(4)}
    player.drag((0, 3), (2, 3))
    player.drag((2, 0), (0, 0), button="right")
    assert player.cells("shaded") == {(0, 1), (0, 2)}
    assert player.cells("white") == {(0, 0), (1, 0), (2, 0)}
    player.keys("z")
    assert player.cells("shaded") == {(0, 0), (0, 1), (0, 2)}


def test_a_norinori_drag_shades_two_cells_but_whitens_any_number(player):
    player.open(example("norinori"))
    player.drag((0, 0), (0, 3))
    player.drag((2, 0), (2, 3), button="right")
    assert player.cells("shaded") == {(0, 0), (0, 1)}
    assert len(player.cells("white")) == 4


def test_a_tasquare_clue_greys_and_is_never_shaded(player):
    player.open(example("tasquare"))
    player.click((0, 2))
    expect(player.page.locator(".board .greyed")).to_have_text("5")
    player.drag((3, 0), (3, 3))
    assert player.cells("shaded") == {(3, 1), (3, 3)}
    expect(player.page.locator(".board .greyed")).to_have_count(1)


def test_joins_alone_finish_a_heteromino(player):
    puzzle = example("heteromino")
    player.open(puzzle)
    for a, b in sorted(state_of(puzzle, answer_of(puzzle)).joins):
        player.drag(a, b)
    assert player.walls() == set()
    player.sees_solved()


def test_a_click_or_a_drag_from_the_middle_of_an_edge_draws_a_wall(player):
    player.open(Puzzle.blank("heteromino", 3, 4))
    player.click((0, 0.5))
    player.drag((1.5, 1), (1.5, 3.5))
    assert player.walls() == {((0, 0), (0, 1)), *(((1, c), (2, c)) for c in (1, 2, 3))}
    player.drag((1.5, 3.5), (1.5, 0.5))
    assert player.walls() == {((0, 0), (0, 1))}


def test_the_direction_of_a_drag_tells_a_join_from_a_wall(player):
    player.open(Puzzle.blank("heteromino", 3, 4))
    player.drag((0.28, -0.4), (0.28, 2))
    player.drag((0.45, 3.28), (2, 3.28))
    assert (player.walls(), player.cells("joins")) == (set(), {(0, 0), (0, 1), (0, 3), (1, 3)})
    player.drag((1.35, -0.45), (1.35, 1.5))
    assert player.walls() == {((1, 0), (2, 0)), ((1, 1), (2, 1))}


def test_two_fingers_zoom_and_pan_and_leave_no_mark(phone):
    phone.open(Puzzle.blank("tasquare", 30, 30))
    screen = phone.page.context.new_cdp_session(phone.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    (x, y), pitch = phone.spot((15, 15)), phone.spot((0, 1))[0] - phone.spot((0, 0))[0]
    touch("touchStart", (x - 30, y))
    touch("touchStart", (x - 30, y), (x + 30, y))
    touch("touchMove", (x - 90, y + 40), (x + 90, y + 40))
    touch("touchEnd")
    assert phone.spot((15, 15)) == pytest.approx([x, y + 40], abs=3)
    assert phone.spot((15, 16))[0] - phone.spot((15, 15))[0] == pytest.approx(3 * pitch, rel=0.05)
    assert phone.cells("shaded") == set()
    phone.tap((14, 16))
    assert phone.cells("shaded") == {(14, 16)}


def test_the_middle_button_pans_and_does_not_paste_the_selection(player):
    player.open(Puzzle.blank("tasquare", 30, 30))
    player.page.locator("h1").dblclick()
    player.keys("+ +")
    target = player.spot((17, 17))
    player.drag((15, 15), (17, 17), button="middle")
    assert player.spot((15, 15)) == pytest.approx(target, abs=2)
    assert player.page.locator("dialog").count() == 0
