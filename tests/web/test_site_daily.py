"""A site of dated puzzles. Its front page needs no engine, so a stand-in will do."""

import json
from datetime import UTC, datetime
from functools import partial
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import pencilworks
from pencilworks.values.grid import MIRROR
from pencilworks.web.site import engine
from tests.cli.running import lines, run
from tests.web import browser
from tests.web.conftest import PHONE
from tests.web.player import GENRES, example

MARKUP = '<b>\\1 & "co"</b></title>'
DATES = ["2090-01-31", "2090-02-01", "2090-02-02", "2090-02-05"]
LINKS = [example(x).moved(MIRROR).link for x in GENRES]  # Unlike the examples in the rules.
RECORDS = [{"link": link, "date": day} for link, day in zip(LINKS, DATES, strict=True)]
RECORDS[0]["title"] = MARKUP
ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture
def year(tmp_path):
    (tmp_path / "year.jsonl").write_text(lines(*RECORDS))
    return tmp_path / "year.jsonl"


def test_until_leaves_later_puzzles_out_of_every_file(year, stand_in, tmp_path):
    out, url = tmp_path / "site", "https://example.org/daily"
    outcome = run("site", year, "--out", out, "--engine", stand_in)
    assert "4 puzzles dated after today" in outcome.err
    assert "anyone can read" in outcome.err
    assert ElementTree.parse(out / "feed.xml").find(f"{ATOM}entry") is None
    pencilworks.site(year, out, engine=stand_in, until=DATES[1], name=MARKUP, url=url)
    whole = b"".join(x.read_bytes() for x in out.rglob("*") if x.is_file())
    names = [x["link"].partition("?")[2] for x in RECORDS]
    assert [x.encode() in whole for x in names] == [True, True, False, False]
    feed = ElementTree.parse(out / "feed.xml")
    assert feed.findtext(f"{ATOM}title") == MARKUP
    newer, older = feed.findall(f"{ATOM}entry")
    assert older.findtext(f"{ATOM}title") == f"{DATES[0]}: {MARKUP}"
    assert newer.find(f"{ATOM}link").get("href") == f"{url}/#play/{names[1]}&title={DATES[1]}"


@pytest.mark.parametrize(
    ("date", "until", "words"),
    [
        ("31/01/2090", "2090-01-01", "puzzle 1 of the input: '31/01/2090' is no date"),
        ("2090-01-31", "2090-02-30", "--until: '2090-02-30' is no date"),
        ("2090-01-31", "2090-01-01", "the first is dated 2090-01-31"),
        (None, "2090-01-01", "none of these has one"),
    ],
)
def test_a_bad_date_is_refused(tmp_path, date, until, words):
    text = lines({**RECORDS[0], "date": date})
    assert run("site", "-", "--out", tmp_path, "--until", until, stdin=text).refused(words)


def test_the_front_page_follows_the_reader_s_calendar(chromium, year, stand_in, tmp_path):
    out, words = tmp_path / "site", tmp_path / "words.txt"
    words.write_text(f"{MARKUP}\n\nSecond")
    pencilworks.site(year, out, engine=stand_in, name=MARKUP, introduction=words, until=DATES[-1])
    [first, *_] = json.loads((out / "collection.json").read_text())
    game = {"kind": "game", "label": "", "changed": None, "puzzle": first, "solved": True}
    game |= {"moves": [], "position": 0, "trials": [], "seconds": 9}
    reader = {"timezone_id": "Pacific/Auckland", "locale": "en-GB", "service_workers": "block"}
    with browser.hosting(out) as address, chromium.new_context(**PHONE, **reader) as context:
        page = context.new_page()
        page.route("**/engine/*", lambda _: None)  # As if it were still on its way.
        page.clock.install(time=datetime(2090, 1, 31, 12, tzinfo=UTC))
        page.goto(address)
        expect(page.locator(".today")).to_contain_text("1 February 2090")
        expect(page.locator(".today h3")).to_have_text(["Heteromino 3×4"])
        expect(page.locator(".front > h1, .front > p")).to_have_text(
            [MARKUP, MARKUP, "Second", "Follow the feed"]
        )
        assert (page.title(), page.locator("b").count()) == (MARKUP, 0)
        offered = "async (x) => (await (await import('./static/js/page/server.js')).get('bank', x))"
        choice = {"genre": "tasquare", "size": "4x4", "difficulty": "easy"}
        assert page.evaluate(offered, choice) == {"puzzles": []}

        shelve = "async (x) => (await import('./static/js/saves/shelf.js')).shelve(x)"
        page.evaluate(shelve, game)
        page.clock.fast_forward("48:00:00")
        expect(page.locator(".today")).to_contain_text("no new puzzle today. The next is on Sunday")
        expect(page.locator("summary .faint")).to_have_text(["0 of 2 solved", "1 of 1 solved"])
        expect(page.locator("li:has(.solved)")).to_contain_text(MARKUP)
        assert len(page.evaluate(offered, choice)["puzzles"]) == 1
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        page.locator(".today .card").tap()
        expect(page.locator(".nameplate h1")).to_have_text("2 February 2090")
        page.set_viewport_size({"width": 970, "height": 700})
        expect(page.get_by_role("button", name="Help")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Today").tap()
        expect(page.locator(".archive")).to_be_visible()


def test_a_returning_reader_gets_the_new_day_without_the_engine(chromium, year, stand_in, tmp_path):
    out = tmp_path / "site"
    (stand_in / "pyodide.js").write_text("export let loadPyodide; await new Promise(() => {});")
    (stand_in / "engine.json").write_bytes(engine.stamp(["python.bin", "pyodide.js"]))
    publish = partial(pencilworks.site, year, out, engine=stand_in)
    publish(until=DATES[0])
    with browser.hosting(out) as address, chromium.new_context(timezone_id="UTC") as context:
        page = context.new_page()
        page.clock.install(time=datetime(2090, 2, 1, 12, tzinfo=UTC))
        page.goto(address)
        expect(page.locator(".today")).to_contain_text("no new puzzle today")
        page.evaluate("navigator.serviceWorker.register('service-worker.js')")
        page.wait_for_function("() => navigator.serviceWorker.controller")

        publish(until=DATES[1], name="Renamed")
        (out / "service-worker.js").rename(out / "held.js")  # No release, but the day comes anyway.
        page.reload()
        expect(page.locator(".today h3")).to_have_text(["Heteromino 3×4"])

        (out / "held.js").rename(out / "service-worker.js")
        (out / "engine" / "python.bin").unlink()  # It has not changed, so it is not fetched again.
        page.reload()
        expect(page).to_have_title("Renamed")
