"""On a small screen, the board and the words about it are seen together."""

import pytest
from playwright.sync_api import expect

from pencilworks.compose.bank import bank
from pencilworks.values.puzzle import EMPTY
from tests.web.conftest import PHONE
from tests.web.player import corners, example

SCREENS = {"upright": (360, 640), "sideways": (740, 340), "the documented iframe": (560, 720)}


@pytest.mark.parametrize("screen", SCREENS)
def test_the_board_is_whole_beside_a_hint_and_a_suggestion(phone, screen):
    def sees_whole(*selectors):
        for selector in (".board", ".toolbar", ".page-actions", *selectors):
            expect(phone.page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    width, height = SCREENS[screen]
    phone.page.set_viewport_size({"width": width, "height": height})
    try:
        phone.open(bank("tasquare", size=10, difficulty="easy")[0].puzzle)
        phone.press("Hint")
        phone.press("Show why")
        sees_whole(".help .step > p", ".help .primary")
        assert phone.page.locator(".board").bounding_box()["width"] > 260
        phone.open(example("choco-banana").with_cells({(3, 2): EMPTY}), "set")
        phone.press("Suggest a clue")
        sees_whole(".offers button")
    finally:
        phone.page.set_viewport_size(PHONE["viewport"])


@pytest.mark.parametrize("genre", ["tasquare", "heteromino"])
def test_a_newcomer_learns_each_mark_and_solves_the_example(phone, genre):
    phone.open(example(genre))
    phone.press("Learn it")
    pupil = phone.within("dialog")
    if genre == "heteromino":
        pupil.drag(*corners(*pupil.walls("proposed-walls")))
        ((r, c),) = pupil.cells("proposed-joins")
        down = "v" in pupil.layer("proposed-joins").get_attribute("d")
        for _ in "made", "erased":
            pupil.drag((r, c), (r + down, c + (not down)))
    else:
        pupil.tap(*pupil.cells("proposed-shaded"))
        pupil.tap(*[*pupil.cells("proposed-dots")] * 3)
    pupil.press("Show me")
    for wall in pupil.walls("proposed-walls"):
        pupil.drag(*corners(wall))
    pupil.tap(*pupil.cells("proposed-shaded"))
    pupil.sees("Solved", "dialog")
    phone.press("Back to my puzzle")
    phone.press("Help")
    phone.sees("By touch", "dialog[open]")
    phone.press("Close")
