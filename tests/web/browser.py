"""A server on loopback and a Chromium to point at it, for the tests and the benchmark."""

import shutil
import threading
from contextlib import contextmanager

from pencilworks.web import server

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)

# The browser is to talk to our server and to nothing else.
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


# Without a graphics card, Chromium would emulate one.
_LIGHT = ["--disable-gpu", "--disable-software-rasterizer"]


@contextmanager
def serving(port=0):
    """The address of a server that runs in a thread."""
    with server.listen("127.0.0.1", port) as listening:
        running = server.server_for(listening, "127.0.0.1")
        address = server.page_address(listening)
        thread = threading.Thread(target=running.run, args=([listening],))
        thread.start()
        try:
            yield address
        finally:
            running.should_exit = True
            thread.join()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*_QUIET, *_LIGHT])
        try:
            yield browser
        finally:
            browser.close()
