"""A static site as its visitors meet it: loading, offline, updating, and the bookmarklet."""

import gzip
import shutil
from dataclasses import replace
from urllib.parse import unquote

import pytest

import pencilworks
from pencilworks.formats.writing import write
from tests.web import browser
from tests.web.player import Player, answer_of, example, shaded_in

PUZZLE = example("tasquare")
CELL = min(shaded_in(answer_of(PUZZLE)))


@pytest.fixture
def context(built, chromium):
    with chromium.new_context(reduced_motion="reduce") as fresh:
        yield fresh


def test_the_download_is_at_most_8_mb_and_has_its_licences(built):
    files = [each.read_bytes() for each in built.rglob("*") if each.is_file()]
    assert sum(len(gzip.compress(each, 6)) for each in files) <= 8_000_000
    licences = (built / "engine" / "licences.txt").read_text()
    for holder in ("Mozilla Public", "Python Software Foundation", "Wenzel Jakob", "Rich Felker"):
        assert holder in licences


def test_the_bank_is_playable_without_the_engine_which_may_come_later(context, site):
    context.route("**/engine/*.bin", lambda route: route.abort())
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    player = Player(context.new_page(), site)
    player.visit(site)
    puzzle = pencilworks.load(player.link())
    player.visit(player.page.url)
    player.click(cell := min(shaded_in(answer_of(puzzle))))
    assert player.cells("shaded") == {cell}
    player.keys("h")
    player.sees("The solver could not be loaded")
    context.unroute("**/engine/*.bin")
    player.keys("h")
    player.button("Show why").wait_for()
    assert [url for url in asked if not url.startswith((site, "blob:"))] == []


def test_a_collection_works_offline_and_an_update_keeps_the_game(built, context, tmp_path):
    def publish(*puzzles):
        pencilworks.site(puzzles, tmp_path, engine=built / "engine")

    publish(PUZZLE)
    with browser.hosting(tmp_path) as address:
        player = Player(page := context.new_page(), address)
        player.visit(address)
        player.sees_address(PUZZLE, "play")
        player.click(CELL)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []

        publish(PUZZLE, replace(example("norinori"), title="<b>New</b>"))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        with page.expect_navigation():
            player.press("Update")
        page.wait_for_selector(".board")
        assert len(page.evaluate("caches.keys()")) == 1
    shutil.rmtree(tmp_path)
    player.visit(address)
    assert player.cells("shaded") == {CELL}
    player.follow_hints()
    bank = "import('./static/js/page/server.js').then((x) => x.get('bank', {genre: 'norinori'}))"
    assert [each["title"] for each in page.evaluate(bank)["puzzles"]] == ["<b>New</b>"]
    player.press("New")
    player.press("All puzzles here")
    page.get_by_role("link", name="<b>New</b>").click()
    player.sees("<b>New</b>", ".nameplate")
    assert player.complaints == []


def test_the_bookmarklet_brings_a_board_or_an_address(built, player):
    player.open(PUZZLE)
    player.press("Help")
    player.press("About this site")
    script = unquote(player.page.get_by_label("The bookmarklet").input_value())
    player.keys("Escape")
    # The other site's page is stood in for by the three names that the bookmarklet uses.
    run = f"""([board, href]) => {{
      let opened;
      const window = board ? {{ ui: {{ puzzle: {{ getFileData: () => board }} }} }} : {{}};
      const [location, open] = [{{ href }}, (address) => (opened = address)];
      {script.removeprefix("javascript:")};
      return opened;
    }}"""
    board = write(PUZZLE, "pzprv3", state=["#???", "????", "????", "????"])
    player.page.goto(player.page.evaluate(run, [board, "unused"]))
    player.page.wait_for_function("() => document.querySelector('path.shaded').getAttribute('d')")
    assert player.cells("shaded") == {(0, 0)}
    other = example("norinori")
    player.page.goto(player.page.evaluate(run, [None, write(other, "penpa")]))
    player.sees_address(other, "play")
