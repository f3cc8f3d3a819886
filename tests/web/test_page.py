"""Choosing, opening, exporting and printing puzzles."""

import io
import json
import re
from dataclasses import replace

from playwright.sync_api import expect
from pypdf import PdfReader

from pencilworks.compose.bank import bank
from pencilworks.formats.reading import load
from pencilworks.formats.writing import write
from tests.web import browser
from tests.web.player import example

TASQUARE, NORINORI = example("tasquare"), example("norinori")
TITLE = '<img src=x onerror="throw 1"> a & b #1 +%'


def test_puzzles_come_from_the_bank_or_the_generator_and_back_returns(player):
    player.visit(player.site)
    first = player.page.url
    banked = {x.puzzle for x in bank("norinori", size=8, difficulty="medium")}
    for source, in_bank in (("Play from the bank", True), ("Generate a fresh one", False)):
        before = player.page.url
        player.press("New")
        player.page.get_by_label("Norinori", exact=True).check()
        player.page.get_by_label("Medium").check()
        player.press(source)
        expect(player.page).not_to_have_url(before)
        player.sees("Norinori8×8medium", ".nameplate")
        assert (load(player.link()) in banked) == in_bank
    player.page.go_back()
    player.page.go_back()
    expect(player.page).to_have_url(first)
    player.sees("Choco Banana", "h1")


def test_a_theme_is_described_and_given(player):
    player.open(TASQUARE)
    player.keys("n")
    player.page.get_by_role("radio", name="Tasquare").check()
    player.page.get_by_label("Theme").select_option("fold")
    player.sees("mirrored in a diagonal", "dialog")
    player.press("Generate a fresh one")
    player.sees("8×8", ".nameplate")
    clues = set(load(player.link()).clues)
    assert clues in ({(c, r) for r, c in clues}, {(7 - c, 7 - r) for r, c in clues})


def test_a_typed_size_is_checked_forgotten_when_emptied_and_taken_at_once(player):
    player.open(TASQUARE)
    player.keys("n")
    other = player.page.get_by_label("Other")
    other.fill("30")
    player.sees("1 to 20 rows and columns", "dialog")
    other.fill("")
    player.keys("Enter")
    player.sees("8×8", ".nameplate")
    player.keys("n")
    other.fill("4x5")
    player.press("Generate a fresh one")
    player.sees("4×5", ".nameplate")


def test_a_dropped_file_keeps_its_title_as_text_and_its_progress(player):
    player.open(NORINORI, "set")
    saved = write(replace(TASQUARE, title=TITLE), "pzprv3", state=["#???", *["????"] * 3])
    player.drop(saved)
    expect(player.page.locator("h1")).to_have_text(TITLE)
    assert player.cells("shaded") == {(0, 0)}
    player.visit(player.page.url)
    expect(player.page.locator("h1")).to_have_text(TITLE)


def test_pasted_text_opens_or_says_why_not(player):
    player.refusals_expected = True
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open(NORINORI)
    player.page.evaluate("text => navigator.clipboard.writeText(text)", str(TASQUARE))
    player.keys("Control+v")
    player.sees("genre", "dialog .bad")
    player.page.get_by_label("Genre").select_option("Tasquare")
    player.sees_address(TASQUARE, "play")
    player.press("Open")
    player.page.locator("textarea").fill(f"Try {TASQUARE.link} and {write(NORINORI, 'penpa')}")
    player.page.locator("dialog").get_by_role("button", name="Open").click()
    player.press("2. Norinori 4×4")
    player.sees_address(NORINORI, "play")


def test_every_puzzle_of_several_large_files_can_be_reached(player):
    player.open(TASQUARE)
    padded = json.dumps({"link": TASQUARE.link, "note": "x" * 12_000})
    player.drop(TASQUARE.link, "\n".join([padded] * 200 + [json.dumps({"link": NORINORI.link})]))
    expect(player.page.locator(".gallery .drawing")).to_have_count(201)
    player.page.get_by_text("Later").click()
    player.press("201. Norinori 4×4")
    player.sees_address(NORINORI, "play")


def test_a_dropped_folder_is_refused_in_words(player, tmp_path):
    player.open(TASQUARE)
    tools = player.page.context.new_cdp_session(player.page)
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": data})
    player.sees("if it is a folder, choose the files in it")


def test_closing_open_calls_it_off(player):
    player.open(TASQUARE)
    player.page.route("**/api/read", lambda route: None, times=1)  # Never answered.
    player.drop(NORINORI.link)
    player.sees("Reading…", "dialog")
    with player.page.expect_event("requestfailed", lambda request: "read" in request.url):
        player.keys("Escape")


def test_an_address_entered_just_after_an_edit_is_followed(player):
    player.open(TASQUARE, "set")
    player.sees("score", ".verdict")
    held = []
    player.page.route("**/api/read", lambda route: held.append(route))
    with player.page.expect_request("**/api/read"):
        player.keys("1")
    with player.page.expect_request("**/api/read"):
        player.page.goto(f"{player.site}#play/{NORINORI.link.partition('?')[2]}")
    while len(held) < 2:
        player.page.wait_for_timeout(10)
    for route in held[:2]:
        with player.page.expect_request_finished(lambda request, x=route: request == x.request):
            route.continue_()
    player.page.unroute("**/api/read")
    player.sees("Norinori", ".nameplate")


def test_a_bad_address_says_so_and_leaves_a_puzzle_to_play(player):
    player.refusals_expected = True
    player.visit(f"{player.site}#play/sudoku/9/9/")
    player.sees("That address cannot be opened")


def test_exports_are_shown_and_saved(player):
    player.open(TASQUARE)
    player.click((0, 0))
    player.press("Export")
    expect(player.page.locator("textarea")).to_have_value(f"{TASQUARE.link}\n")
    player.page.get_by_label("With my marks").check()
    player.page.get_by_label("JSON").check()
    expect(player.page.locator("textarea")).to_have_value(re.compile(r'"state": \["#\?'))
    starts = {"SVG": b"<", "PNG": b"\x89PNG", "PDF": b"%PDF", "Playable page": b"<!doctype html>"}
    for name, start in starts.items():
        with player.page.expect_download() as saving:
            player.press(name)
        assert saving.value.path().read_bytes().startswith(start)
    assert saving.value.suggested_filename == "Tasquare-4x4.html"


def test_it_prints_as_one_page_of_board_and_rules(player):
    player.open(bank("tasquare", size=10)[0].puzzle)
    (page,) = PdfReader(io.BytesIO(player.page.pdf(format="Letter"))).pages
    text = page.extract_text()
    assert "Tasquare" in text and "Rules" in text
    assert not re.search("Hint|Trial|Export", text)


def test_print_and_the_other_exports_go_by_the_contents_chosen(player):
    player.open(TASQUARE, "set")
    player.page.get_by_label("Title").fill("Ripe \U0010fffd")  # No font has this.
    player.sees("score", ".verdict")
    # The browser's own dialog would hold the page still.
    player.page.evaluate("() => { window.print = () => dispatchEvent(new Event('beforeprint')) }")
    shaded = player.page.locator(".printout > .drawing .shaded")
    for contents, count in (("Puzzle only", 0), ("With the answer", len(player.cells("shaded")))):
        player.press("Export")
        player.page.get_by_label(contents).check()
        if count:
            player.sees("link holds the puzzle only", "dialog")
            with player.page.expect_download():
                player.press("PDF")
            if not browser.STATIC_SITE:  # There the browser's own fonts set the title.
                player.sees("no font here can set it: \U0010fffd.", "dialog")
        player.press("Print")
        expect(player.page.locator("dialog")).to_have_count(0)
        assert (shaded.get_attribute("d") or "").count("M") == count
        player.page.evaluate("dispatchEvent(new Event('afterprint'))")


def test_the_theme_follows_the_system_until_chosen(player):
    def brightness():
        colour = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.findall(r"\d+", colour)[0])

    player.page.emulate_media(color_scheme="dark")
    player.open(TASQUARE)
    assert brightness() < 60
    player.press("Light or dark")
    player.reload()
    assert brightness() > 200
