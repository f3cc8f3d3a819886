"""Every game and draft has a save of its own, which can be listed, copied and backed up."""

import json
from pathlib import Path

from playwright.sync_api import expect

from pencilworks.formats.writing import write
from pencilworks.values.puzzle import Puzzle
from tests.web.player import example

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVES = json.loads((FIXTURES / "saves-v1.json").read_text(encoding="utf-8"))
BACKUP = (FIXTURES / "backup-v1.json").read_text(encoding="utf-8")
TASQUARE = example("tasquare")

_FILL_STORAGE = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2)
    try { localStorage[size] = "x".repeat(size); } catch {}
}"""


def store(player, texts):
    player.page.evaluate("texts => { Object.assign(localStorage, texts); }", texts)


def saves(player):
    texts = player.page.evaluate("({ ...localStorage })")
    return [json.loads(text) for key, text in texts.items() if ":save:" in key]


def row(player, text):
    return player.page.locator(".save", has_text=text)


def act(player, text, action):
    row(player, text).first.get_by_role("button", name=action).click()


def test_what_the_first_release_stored_is_migrated_whole(player):
    player.open(TASQUARE)
    store(player, json.loads((FIXTURES / "first-release-storage.json").read_text("utf-8")))
    player.keys("p")
    expect(row(player, "Heteromino")).to_contain_text("solved in")
    act(player, "Café 🍌", "Continue")
    assert player.walls("regions") == {*(((r, 0), (r, 1)) for r in range(3)), ((1, 2), (1, 3))}
    player.keys("p")
    act(player, "4 of 16 cells marked · 0:02", "Continue")
    player.keys("y")
    assert player.cells("shaded") == {(0, 0), (0, 1)}
    assert (player.cells("white"), player.cells("trial-shaded")) == ({(1, 3)}, {(3, 2), (3, 3)})
    assert len(saves(player)) == 3


def test_saves_of_version_1_open_and_keep_their_locks(player):
    player.open(TASQUARE)
    store(player, {key: json.dumps(saved) for key, saved in SAVES.items()})
    player.keys("p")
    expect(row(player, "")).to_have_count(3)
    act(player, "Corners", "Continue")
    player.keys("m")
    (mirrored,) = (x["edits"][-1] for x in saves(player) if x["puzzle"].get("title"))
    assert (set(mirrored["locked"]), set(mirrored["usable"])) == ({2, 12, 1, 15}, {0, 1, 2, 3})
    player.keys("z z z z z")
    player.sees_address(TASQUARE, "set")


def test_a_draft_keeps_its_history_and_loose_walls_wherever_one_goes(player):
    player.open(Puzzle.blank("norinori", 3, 4), "set")
    player.click((0, 0.5), (1, 2.5))
    player.press("Play")
    player.sees("Hint", "main")
    player.press("Set")
    player.page.get_by_label("Title").press_sequentially("Half")
    player.reload()
    expect(player.page.get_by_label("Title")).to_have_value("Half")
    player.open(TASQUARE, "set")
    player.keys("1 p")
    act(player, "Half", "Continue")
    player.keys("z z")
    assert player.walls("regions") == {((0, 0), (0, 1))}


def test_a_reload_that_met_an_edit_comes_back_to_the_draft(player):
    player.open(TASQUARE, "set")
    before = player.page.url
    player.keys("1")
    player.sees_address(TASQUARE.with_cells({(0, 0): 1}), "set")
    # This is what such a reload leaves of the history's entry.
    player.page.evaluate("address => history.replaceState(null, '', address)", before)
    player.reload()
    expect(player.button("Undo")).to_be_enabled()


def test_rows_stepped_down_and_up_keep_their_clues(player):
    player.open(TASQUARE, "set")
    player.page.get_by_label("Rows").focus()
    player.keys("ArrowDown ArrowDown")
    player.sees("2×4", ".nameplate")
    player.keys("ArrowUp ArrowUp")
    player.sees("4×4", ".nameplate")
    expect(player.page.locator(".board .numbers")).to_have_text("512")


def test_a_game_is_renamed_duplicated_deleted_and_brought_back(player):
    player.open(TASQUARE)
    player.click((0, 0))
    player.keys("p")
    player.press("Rename")
    player.page.keyboard.type("<b>Mine\n")
    player.press("Duplicate")
    act(player, "<b>Mine (copy)", "Continue")
    player.click((1, 1))
    player.keys("p")
    act(player, "1 of 12 cells", "Delete")
    assert [x["label"] for x in saves(player)] == ["<b>Mine (copy)"]
    act(player, "Deleted", "Undo")
    act(player, "1 of 12 cells", "Continue")
    assert player.cells("shaded") == {(0, 0)}


def test_a_backup_restores_once_and_is_written_again_whole(player):
    player.open(TASQUARE)
    file = json.loads(BACKUP)
    damaged = {**file, "saves": [{**file["saves"][0], "position": 99}, *file["saves"]]}
    for text, words in (
        (BACKUP[:-40], "not a whole backup"),
        (json.dumps({**file, "version": 2}), "newer Pencilworks made that backup"),
        (BACKUP, "Restored 3 puzzles"),
        (json.dumps(damaged), "3 were here already. 1 could not be read"),
    ):
        player.drop(text)
        player.sees(words, "dialog[open]")
    with player.page.expect_download() as saving:
        player.press("Back up")
    assert json.loads(saving.value.path().read_bytes())["saves"] == file["saves"]
    player.keys("Escape")


def test_full_storage_is_said_and_work_is_saved_once_there_is_room(player):
    player.open(TASQUARE)
    store(player, {key: json.dumps(saved) for key, saved in SAVES.items()})
    player.page.evaluate(_FILL_STORAGE)
    player.click((0, 0))
    player.sees("storage is full", ".notices")
    player.keys("p")
    expect(player.page.locator(".is-unsaved")).to_contain_text("1 of 12 cells")
    act(player, "Corners", "Delete")
    expect(player.page.locator(".notice")).to_have_count(0)
    assert [[[0, 0, 1]]] in [x.get("moves") for x in saves(player)]
    player.keys("Escape")


def test_a_restored_backup_hides_no_newer_game_and_its_practice_hides_none(player):
    player.open(TASQUARE)
    player.click((0, 0))
    (older,) = saves(player)
    practice = {**older, "label": "Practice: Overlap", "changed": "2999-01-01T00:00:00Z"}
    player.click((1, 1))
    player.drop(json.dumps({**json.loads(BACKUP), "saves": [older, practice]}))
    player.sees("Restored 2 puzzles", "dialog[open]")
    player.keys("Escape")
    player.open(example("norinori"))
    player.open(TASQUARE)
    assert player.cells("shaded") == {(0, 0), (1, 1)}


def test_progress_opened_over_a_game_says_so_and_is_undone(player):
    player.open(TASQUARE)
    player.click((1, 1))
    player.drop(write(TASQUARE, "pzprv3", state=["#???", *["????"] * 3]))
    player.sees("Undo brings yours back", ".notices")
    notice, tools = (player.page.locator(x).bounding_box() for x in (".notice", ".toolbar"))
    assert notice["x"] > tools["x"] + tools["width"]
    player.keys("z")
    assert player.cells("shaded") == {(1, 1)}


def test_back_returns_from_a_new_blank_board_to_a_draft_of_the_same_address(player):
    player.open(Puzzle.blank("norinori", 8, 8), "set")
    player.click((0, 0.5))
    player.keys("n")
    player.press("Start setting")
    expect(player.button("Undo")).to_be_disabled()
    player.page.go_back()
    expect(player.button("Undo")).to_be_enabled()


def test_a_rename_does_not_turn_the_timer_back(player):
    player.open(TASQUARE)
    player.click((0, 0))
    timer = player.page.locator(".timer")
    expect(timer).not_to_have_text(f"0:{saves(player)[0]['seconds']:02}")
    player.keys("p")
    player.press("Rename")
    before = timer.text_content()
    player.page.keyboard.type("M")
    assert timer.text_content() >= before
    player.keys("Enter Escape")
