"""History, trials, the timer and saved games."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pencilworks.values.puzzle import Puzzle
from tests.web.player import Player, answer_of, example, shaded_in

SAVED_GAME = Path(__file__).parents[1] / "fixtures" / "saved-game-v1.json"
PUZZLE = example("choco-banana")
NAME = PUZZLE.link.partition("?")[2]
FIRST_KEY, KEY = f"pencilworks:game:{NAME}", f"pencilworks:save:{NAME}"


def reopen_with(player, key, saved):
    player.open(example("norinori"))
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, saved])
    player.open(PUZZLE)


def stored(player, key):
    return player.page.evaluate("key => localStorage.getItem(key)", key)


def test_a_clear_is_undone_even_after_a_reload(player):
    player.open(PUZZLE)
    player.click((0, 0), (0, 1))
    player.press("Clear the board")
    player.reload()
    assert player.cells("shaded") == set()
    player.press("Undo")
    assert player.cells("shaded") == {(0, 0), (0, 1)}
    player.keys("Control+z Control+z Control+Shift+z")
    assert player.cells("shaded") == {(0, 0)}
    expect(player.button("Redo")).to_be_enabled()


def test_nested_trials_are_kept_or_dropped(player):
    player.open(PUZZLE)
    for cell in ((0, 0), (1, 1), (2, 2)):
        player.click(cell)
        player.keys("t")
    expect(player.button("Undo")).to_be_disabled()
    player.press("Keep")
    player.press("Drop")
    assert (player.cells("shaded"), player.cells("trial-shaded")) == ({(0, 0)}, {(1, 1)})
    player.press("Keep")
    assert (player.cells("shaded"), player.cells("trial-shaded")) == ({(0, 0), (1, 1)}, set())
    expect(player.button("Keep")).to_be_disabled()


def test_the_keys_stay_on_the_board_and_the_toolbar_stays_put(player):
    player.open(PUZZLE)
    place = player.button("Trial").bounding_box()
    player.press("Trial")
    player.keys("Space")
    assert player.cells("trial-shaded") == {(0, 0)}
    assert player.page.get_by_title("Trial (T)").bounding_box() == place
    player.press("Drop")
    player.keys("ArrowRight x")
    player.button("Undo").focus()
    player.keys("Enter ArrowDown x")
    assert player.cells("shaded") == {(1, 1)}


def test_a_saved_game_of_version_1_opens_and_its_timer_runs_and_hides(player):
    reopen_with(player, FIRST_KEY, SAVED_GAME.read_text())
    assert player.cells("shaded") == {(0, 0), (0, 1)}
    assert player.cells("trial-shaded") == {(3, 3)}
    assert player.cells("white") == {(1, 3)}
    timer = player.page.locator(".timer")
    expect(timer).to_contain_text("2:0")  # It was saved at 1:59.
    timer.click()
    player.reload()
    expect(timer).to_have_text("")


def test_a_newer_saved_game_is_refused_and_left_alone(player):
    newer = json.dumps({"version": 2, "anything": []})
    reopen_with(player, KEY, newer)
    player.sees("A newer Pencilworks saved this game")
    player.click((0, 0))
    assert stored(player, KEY) == newer


@pytest.mark.parametrize("key", [FIRST_KEY, KEY])
def test_a_damaged_saved_game_is_set_aside(player, key):
    damaged = json.dumps({**json.loads(SAVED_GAME.read_text()), "position": 99})
    reopen_with(player, key, damaged)
    player.sees("is damaged")
    assert stored(player, f"{key}:damaged") == damaged


def test_two_tabs_share_one_game_one_draft_and_the_settings(player):
    player.open(PUZZLE)
    other = Player(player.page.context.new_page(), player.site)
    other.open(PUZZLE)
    other.click((0, 0))
    expect(player.button("Undo")).to_be_enabled()
    player.click((3, 3))
    expect(other.layer("shaded")).to_have_attribute("d", player.layer("shaded").get_attribute("d"))
    assert other.cells("shaded") == {(0, 0), (3, 3)}

    other.page.locator(".timer").click()
    blank = Puzzle.blank("norinori", 3, 3)
    player.open(blank, "set")
    player.click((1, 0.5))
    assert not json.loads(stored(player, "pencilworks:settings"))["timer"]
    other.open(blank, "set")
    other.press("Undo")
    expect(player.button("Redo")).to_be_enabled()
    assert player.walls("regions") == set()
    other.page.close()


def test_a_finish_without_the_server_stops_the_timer_for_good(player):
    player.refusals_expected = True
    player.open(PUZZLE)
    expect(player.page.locator(".grade").first).not_to_be_empty()
    place = player.spot((0, 0))
    player.page.route("**/api/**", lambda route: route.abort())
    player.click(*shaded_in(answer_of(PUZZLE)))
    player.sees_solved()
    expect(player.page.locator(".lost")).to_be_visible()
    assert player.spot((0, 0)) == place
    expect(player.button("Hint")).to_be_hidden()
    player.page.unroute("**/api/**")
    time = player.page.locator(".timer").inner_text()
    player.click((0, 0))
    expect(player.page.locator(".lost")).to_be_hidden()
    player.sees(f"You finished this in {time}")
    player.press("Start afresh")
    assert player.cells("shaded") == set()
    expect(player.button("Undo")).to_be_disabled()
    assert json.loads(stored(player, KEY))["solved"]


def test_a_refused_review_is_said(player):
    player.refusals_expected = True
    refusal = {"status": 429, "json": {"error": "too much work is waiting"}}
    player.page.route("**/api/review", lambda route: route.fulfill(**refusal), times=1)
    player.open(PUZZLE)
    player.sees("could not be checked. Too much work is waiting.")
    player.click((0, 0))
    expect(player.page.locator(".refused")).to_be_empty()
