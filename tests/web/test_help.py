"""Hints, live errors and the ladder view."""

import pytest
from playwright.sync_api import expect

from pencilworks.compose.bank import bank
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.ladder import climb
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import state_of
from tests.web.player import answer_of, corners, example, shaded_in

CHOCO = example("choco-banana")


@pytest.mark.parametrize("genre", ["heteromino", "tasquare"])
def test_hints_alone_lead_to_the_answer(player, genre):
    puzzle = example(genre)
    player.open(puzzle)
    player.follow_hints()
    if puzzle.kind.marks == "shading":
        assert player.cells("shaded") == shaded_in(answer_of(puzzle))


def test_a_hint_says_where_then_why_then_marks_the_board(player):
    step = explain(CHOCO).steps[0]
    player.open(CHOCO)
    player.press("Hint")
    player.sees("Look at", ".help")
    assert player.cells("because") == set(step.because)
    expect(player.page.locator(".help")).not_to_contain_text(step.text)
    player.press("Show why")
    player.sees(step.text, ".help")
    assert player.cells("shaded") | player.cells("white") == set()
    player.press("Apply it")
    assert player.cells("shaded") | player.cells("white") == {(r, c) for r, c, _ in step.sets}


def test_mistakes_are_shown_and_gone_back_from(player):
    player.open(CHOCO)
    player.click((2, 0))
    player.press("Have I gone wrong?")
    player.sees("No mistakes so far", ".help")
    player.click((2, 1), (0, 0), (3, 0), (0, 3))
    player.press("Have I gone wrong?")
    player.sees("2 marks are wrong: r1c1, r1c4", ".help")
    assert player.cells("wrong") == {(0, 0), (0, 3)}
    player.press("Back to my last correct position")
    player.sees("Went back 3 moves", ".help")
    assert player.cells("shaded") == {(2, 0), (2, 1)}


def test_a_wrong_wall_is_shown_and_gone_back_from(player):
    puzzle = example("heteromino")
    answer = state_of(puzzle, answer_of(puzzle))
    player.open(puzzle)
    player.drag(*corners(min(answer.walls)))
    player.drag(*corners(((0, 0), (0, 1))))
    player.keys("g")
    player.sees("1 mark is wrong: r1c1–r1c2", ".help")
    player.keys("b")
    player.sees("Went back 1 move.", ".help")
    assert player.walls() == {min(answer.walls)}


def test_a_puzzle_with_no_answer_is_never_called_correct(player):
    player.open(Puzzle.from_grid("tasquare", ["3 .", ". ."]))
    player.keys("g")
    player.sees("no answer", ".help .bad")


def test_the_obvious_is_filled_in_as_one_move(player):
    # Without the 9 the filled board would be solved, and a solved board offers no help.
    player.open(Puzzle.blank("choco-banana", 5, 5).with_cells({(4, 4): 9}))
    player.drag((0, 0), (0, 2), (1, 2))
    player.press("Fill in the obvious")
    player.sees("Filled in 2 marks", ".help")
    assert player.cells("shaded") == {(r, c) for r in range(2) for c in range(3)}
    player.keys("z")
    player.click((1, 0), button="right")
    player.keys("f")
    player.sees("cannot all be right", ".help")


def test_live_errors_can_be_turned_off_and_satisfied_clues_fade(player):
    player.open(example("tasquare"))
    player.click((3, 1))
    expect(player.page.locator(".board .satisfied")).to_have_text("1")
    expect(player.page.locator(".errors")).to_be_empty()
    player.click((2, 0))
    player.sees("The 1 at r4c1 touches groups of 2 shaded cells", ".errors")
    assert player.cells("broken") >= {(3, 0), (3, 1), (2, 0)}
    player.page.get_by_role("switch", name="Show rule errors").click()
    expect(player.page.locator(".errors")).to_be_empty()
    assert player.cells("broken") == set()


def test_the_ladder_colours_each_cell_by_its_rung(player):
    player.open(CHOCO, "ladder")
    for rung in ("size", "probe"):
        reached = climb(CHOCO, up_to=rung)
        player.page.locator(f".rungs [value={rung}]").check()
        player.sees(f"{reached.share:.0%} of the board is settled. {rung}")
        for n, name in enumerate(CHOCO.kind.ladder):
            written = {cell for cell, by in reached.written.items() if by == name}
            assert player.cells(f"rung-{n}") == written
        expect(player.page.locator(".board .badges text")).to_have_count(len(reached.written))


def test_the_slider_replays_the_explanation_and_a_refutation_is_walked(player):
    steps = explain(CHOCO).steps
    number, step = next((n, step) for n, step in enumerate(steps, 1) if step.substeps)
    player.open(CHOCO, "ladder")
    player.page.get_by_role("slider").fill(str(number))
    player.sees(step.text, ".step")
    for line in step.substeps:
        player.press("Next line")
        player.sees(line.text, ".proof-line")
    assert player.cells("broken") == set(step.substeps[-1].because)
    player.page.get_by_role("slider").press("End")
    player.sees("That is the whole answer")
    assert player.cells("shaded") == shaded_in(answer_of(CHOCO))


def test_a_rung_leaves_the_replay_where_it_was_and_an_impossible_board_has_none(player):
    player.open(example("tasquare"), "ladder")
    player.sees("Move the slider")
    player.keys(". .")
    player.page.locator(".rungs input").last.check()
    player.sees("waits at step 2")
    player.keys(".")
    player.sees("Step 3 of")
    player.open(Puzzle.from_grid("tasquare", ["9 .", ". ."]), "ladder")
    player.sees("no answer", "[aria-label=Explanation]")
    expect(player.page.get_by_role("slider")).to_be_disabled()


def test_a_zoomed_board_shows_the_hint_and_the_mistake_and_keeps_its_numbers(player):
    puzzle = bank("norinori", size=10)[0].puzzle
    wrong = max(state_of(puzzle, answer_of(puzzle)).cells("."))
    player.open(puzzle)
    player.click(wrong)
    player.keys("+ + +")
    assert not player.is_in_sight(wrong)
    player.keys("g")
    player.sees("1 mark is wrong")
    assert player.is_in_sight(wrong)
    for ruler, n in ((0, wrong[1]), (1, wrong[0])):
        expect(
            player.page.locator(".labels g").nth(ruler).locator("text").nth(n)
        ).to_be_in_viewport()
    player.keys("z h")
    player.press("Show why")
    assert all(map(player.is_in_sight, player.cells("because") | player.cells("proposed-dots")))
