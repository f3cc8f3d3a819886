import inspect
import re
from pathlib import Path

import httpx
import pytest

from tests.web import browser
from tests.web.player import Player

DESKTOP = {"viewport": {"width": 900, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def pytest_itemcollected(item):
    """Each load of a static site costs seconds, so CI leaves out the tests that load it again."""
    loads = re.search(r"\.(reload|visit|new_page)\(", inspect.getsource(item.function))
    if loads and "built" not in item.fixturenames:
        item.extra_keyword_matches.add("loads_again")


def pytest_runtest_setup(item):
    """Against a static site, run what uses a browser, unless it starts or intercepts a server."""
    if browser.STATIC_SITE is None:
        return
    of_server = re.search(r"\bapi\b|serving", inspect.getsource(item.function))
    if of_server or not {"player", "phone", "built"} & set(item.fixturenames):
        pytest.skip("not a test of the static site")


@pytest.fixture(scope="package")
def site():
    folder = browser.STATIC_SITE
    with browser.hosting(folder) if folder else browser.serving(cached=True) as address:
        yield address


@pytest.fixture(scope="package")
def built():
    """The folder of the static site."""
    if browser.STATIC_SITE is None:
        pytest.skip("set PENCILWORKS_SITE to a folder that `pencilworks site` wrote")
    return Path(browser.STATIC_SITE)


@pytest.fixture
def api(site):
    with httpx.Client(base_url=f"{site}api/", trust_env=False, timeout=60) as client:
        yield client


# Playwright runs an event loop in this thread, so it must not outlive the tests in this folder.
@pytest.fixture(scope="package")
def chromium():
    if browser.CHROMIUM is None:
        pytest.skip("the browser tests need `chromium` on the PATH")
    with browser.chromium() as launched:
        yield launched


# A window costs more than a test, so the tests share one and wipe it in between.
@pytest.fixture(scope="package")
def desktop_window(chromium):
    return chromium.new_context(reduced_motion="reduce", **DESKTOP).new_page()


@pytest.fixture(scope="package")
def phone_window(chromium):
    return chromium.new_context(reduced_motion="reduce", **PHONE).new_page()


def _player(window, site):
    player = Player(window, site)
    yield player
    player.leave()
    assert player.complaints == []


@pytest.fixture
def player(desktop_window, site):
    yield from _player(desktop_window, site)


@pytest.fixture
def phone(phone_window, site):
    yield from _player(phone_window, site)
