"""On a small screen, the board and the words about it are seen together."""

import pytest
from playwright.sync_api import expect

from pencilworks.compose.bank import bank
from pencilworks.values.puzzle import EMPTY
from tests.web.conftest import PHONE
from tests.web.player import example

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
