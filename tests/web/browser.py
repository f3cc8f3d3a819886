"""Servers on loopback and browsers to point at them, for the tests and the benchmarks."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from starlette.datastructures import MutableHeaders

from pencilworks.web import server

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
FIREFOX = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
STATIC_SITE = os.environ.get("PENCILWORKS_SITE")
"""A folder that `pencilworks site` wrote. The browser tests then use it in place of the server."""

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
_PATH = "/any/path/"

# Without a graphics card, Chromium would emulate one.
_LIGHT = ["--disable-gpu", "--disable-software-rasterizer"]


def _cacheable(app):
    """Asking after each of the page's many files again is most of the cost of a reload."""

    async def serve(scope, receive, send):
        async def stamped(message):
            if "headers" in message and scope["path"].startswith("/static/"):
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, stamped)

    return serve


@contextmanager
def serving(port=0, *, cached=False):
    """The address of a server that runs in a thread."""
    with server.listen("127.0.0.1", port) as listening:
        running = server.server_for(listening, "127.0.0.1")
        if cached:
            running.config.app.add_middleware(_cacheable)
        address = server.page_address(listening)
        thread = threading.Thread(target=running.run, args=([listening],))
        thread.start()
        try:
            yield address
        finally:
            running.should_exit = True
            thread.join()


@contextmanager
def hosting(folder):
    """The address of a plain static host: under a path, with no compression and few media types."""

    class Files(SimpleHTTPRequestHandler):
        def __init__(self, *request):
            super().__init__(*request, directory=folder)

        def do_GET(self):
            if self.path != "/favicon.ico":  # A browser asks for it unbidden.
                return super().do_GET()
            self.send_response(204)
            return self.end_headers()

        def translate_path(self, path):
            within = path.startswith(_PATH)
            return super().translate_path(path.removeprefix(_PATH) if within else "nowhere")

        def guess_type(self, path):
            known = path.endswith((".html", ".js", ".css", ".svg"))
            return super().guess_type(path) if known else "application/octet-stream"

        def log_message(self, *_):
            pass

    class Host(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """A browser may leave in the middle of a download."""

    with Host(("127.0.0.1", 0), Files) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}{_PATH}"
        finally:
            host.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*_QUIET, *_LIGHT])
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def firefox(scratch):
    """The system's own Firefox, under Marionette, since Playwright drives only its own build."""
    from marionette_driver.marionette import Marionette

    local = {"network.proxy.type": 0, "network.dns.disabled": True}
    log = str(scratch / "firefox.log")
    window = Marionette(
        bin=FIREFOX, port=0, headless=True, prefs=local, workspace=str(scratch), gecko_log=log
    )
    try:
        window.start_session({"timeouts": {"implicit": 60_000, "script": 60_000}})
        yield window
    finally:
        window.cleanup()
