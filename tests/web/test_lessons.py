"""Techniques on the page: their names, cases and lessons, and practice."""

import pytest
from playwright.sync_api import expect

from pencilworks.compose.practice import practice
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.grade import grade
from pencilworks.reasoning.lessons import techniques
from pencilworks.reasoning.steps import technique_title
from pencilworks.service.standalone import standalone_page
from pencilworks.values.puzzle import Puzzle
from tests.web.player import example, shaded_in


def lesson_of(genre, technique):
    return next(each for each in techniques(genre) if each.technique == technique)


def shading(case):
    return {(r, c) for r, c, x in case.sets if x == "#"}


def open_lesson(player, technique):
    player.press("Techniques")
    title = player.page.get_by_text(technique_title(technique), exact=True)
    player.page.locator("dialog .entry").filter(has=title).click()


def test_a_hint_names_its_technique_and_opens_the_lesson(player):
    puzzle = example("tasquare")
    lesson = lesson_of("tasquare", explain(puzzle).steps[0].technique)
    player.open(puzzle)
    player.press("Hint")
    player.press(technique_title(lesson.technique))
    player.sees(lesson.lesson, "dialog")
    player.sees(lesson.step.text, "dialog")
    before, after = (player.within(f"dialog figure:nth-child({n})") for n in (1, 2))
    assert before.cells("shaded") == after.cells("shaded") == shaded_in(lesson.state.rows)
    assert (before.cells("proposed-shaded"), after.cells("proposed-shaded")) == (
        set(),
        shading(lesson.step),
    )
    player.press("All techniques")
    titles = [technique_title(each.technique) for each in techniques("tasquare")]
    expect(player.page.locator("dialog .entry strong")).to_have_text(titles)
    player.press("Close")
    player.sees("Look at", ".help")


@pytest.mark.parametrize("device", ["player", "phone"])
def test_a_case_is_shown_on_the_board_by_pointing_or_tapping(device, request):
    player = request.getfixturevalue(device)
    lesson = lesson_of("tasquare", "keep-white-joined")
    player.open(example("tasquare"))
    open_lesson(player, lesson.technique)
    board, cases = player.within("dialog figure:last-child"), player.page.locator(".case")
    assert {case.possible for case in lesson.step.cases} == {True, False}
    for n, case in enumerate(lesson.step.cases):
        expect(cases.nth(n)).to_contain_text(case.text)
        assert ("ruled out" in cases.nth(n).inner_text()) != case.possible
        cases.nth(n).tap() if device == "phone" else cases.nth(n).hover()
        assert board.cells("proposed-shaded") == shading(case) - shaded_in(lesson.state.rows)
        assert board.cells("broken") == {(r, c) for r, c, _ in case.sets if not case.possible}
    cases.last.tap() if device == "phone" else player.page.mouse.move(0, 0)
    assert board.cells("proposed-shaded") == shading(lesson.step)
    player.press("Close")


def test_a_line_of_an_assumption_shows_its_cases_under_that_assumption(player):
    def marked(row, column, **fields):
        sets = [[row, column, "#"]]
        return {"technique": "few-ways", "text": "So.", "because": [], "sets": sets, **fields}

    lines = [marked(0, 0, kind="assume"), marked(0, 1, cases=[marked(6, 7, possible=True)])]
    hint = {"step": marked(5, 5, technique="assumption", substeps=lines)}
    player.open(Puzzle.blank("choco-banana", 9, 9))
    player.page.route("**/api/hint", lambda route: route.fulfill(json=hint), times=1)
    player.press("Hint")
    player.press("Show why")
    player.keys("] ]")
    player.sees("Few ways", ".proof-line")
    player.page.locator(".proof-line .case").hover()
    assert player.cells("proposed-shaded") == {(0, 0), (6, 7)}
    box = player.page.locator(".case .drawing").get_attribute("viewBox")
    assert list(map(float, box.split())) == pytest.approx([272, 232, 56, 56])


@pytest.mark.parametrize(
    ("genre", "technique"), [("norinori", "few-ways"), ("heteromino", "no-stray-cells")]
)
def test_practice_is_a_game_of_its_own_at_that_technique(player, genre, technique):
    def marks():
        return player.cells("shaded"), player.cells("white"), player.walls(), player.cells("joins")

    puzzle = practice(genre, technique).puzzle
    player.open(puzzle)
    for name in ("Hint", "Show why", "Apply it"):
        player.press(name)
    own = marks()
    open_lesson(player, technique)
    player.press("Practise this")
    player.sees(f"Practice: {technique_title(technique)}", ".nameplate")
    player.sees_address(puzzle, "play")
    player.press("Hint")
    player.sees(technique_title(technique), ".help .technique")
    player.page.go_back()
    expect(player.page.locator(".nameplate")).not_to_contain_text("Practice")
    assert marks() == own and any(own)
    player.open(example(genre))
    player.open(puzzle)
    assert marks() == own


def test_a_step_that_the_page_makes_unasked_has_no_practice(player):
    player.open(example("heteromino"))
    open_lesson(player, "whole-piece")
    player.sees(lesson_of("heteromino", "whole-piece").lesson, "dialog")
    expect(player.button("Practise this")).to_have_count(0)
    player.press("Close")


@pytest.mark.parametrize("technique", ["overlap", "assumption"])
def test_the_verdict_says_whether_it_is_direct_and_what_it_needs(player, technique):
    puzzle = lesson_of("tasquare", technique).puzzle
    found = grade(puzzle)
    player.open(puzzle, "set")
    player.sees("Not direct" if technique == "assumption" else "Direct: it needs no", ".verdict")
    tags = [f"{technique_title(name)}×{count}" for name, count in found.techniques.items()]
    expect(player.page.locator(".verdict .technique")).to_have_text(tags)


def test_a_standalone_page_has_the_cases_and_lessons_of_its_steps(player, tmp_path):
    puzzle = lesson_of("tasquare", "overlap").puzzle
    used = {step.technique for step in explain(puzzle).steps}
    path = tmp_path / "puzzle.html"
    path.write_text(standalone_page(puzzle), encoding="utf-8")
    player.visit(path.as_uri())
    player.press("Techniques")
    titles = player.page.locator("dialog .entry strong")
    expect(titles).to_have_count(len(used))
    assert set(titles.all_inner_texts()) == set(map(technique_title, used))
    titles.get_by_text("Overlap").click()
    expect(player.page.locator(".case .drawing")).to_have_count(2)
    expect(player.button("Practise this")).to_have_count(0)
    player.press("Close")
