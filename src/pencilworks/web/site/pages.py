"""The page as a static site has it: its index, its manifest and its service worker."""

from __future__ import annotations

import base64
import hashlib
import html
import json
import re

import resvg_py

from pencilworks.service.standalone import STATIC
from pencilworks.web.site.engine import Files, digest, files_under
from pencilworks.web.site.feed import FEED
from pencilworks.web.site.masthead import Masthead

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'"
)
_DESK = "#f2eee5"
_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />
    <meta name="theme-color" content="{_DESK}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />"""
_STARTING = "Pencilworks is starting. It needs JavaScript, and a web server rather than a file."
_SERVICE_WORKER = "js/site/service-worker.js"
_ICON_SIDES = (192, 512)


def page_files(masthead: Masthead, has_feed: bool) -> Files:
    static = files_under(STATIC)
    index = static.pop("index.html").decode()
    del static[_SERVICE_WORKER]
    modules = [x for x in static if x.endswith(".js")]
    return {
        "index.html": _titled(_index(index, modules), masthead, has_feed).encode(),
        "introduction.json": json.dumps(masthead.paragraphs).encode(),
        "manifest.json": json.dumps(_manifest(masthead), indent=1).encode(),
        **{f"icon-{side}.png": _icon(static["icon.svg"].decode(), side) for side in _ICON_SIDES},
        **{f"static/{name}": x for name, x in static.items() if not name.endswith(".ts")},
    }


def service_worker(files: Files) -> bytes:
    """It names every file with its hash, so it changes with any of them, and browsers update."""
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in files.items()
    }
    release = json.dumps({"id": digest(files), "files": hashes}, indent=1)
    return f"const RELEASE = {release};\n\n".encode() + (STATIC / _SERVICE_WORKER).read_bytes()


def _index(served: str, modules: list[str]) -> str:
    # Named here, the modules load at once rather than one level of imports after another.
    ours = [name for name in modules if not name.endswith(("worker.js", "standalone.js"))]
    loading = [
        '<link rel="stylesheet" href="static/css/site.css" />',
        '<link rel="stylesheet" href="static/css/front.css" />',
        *(f'<link rel="modulepreload" href="static/{name}" />' for name in ours),
        '<script type="module" src="static/js/site/main.js"></script>',
    ]
    changes = {
        r"(?=<title>)": f"{_HEAD}\n    ",
        r'<script type="module" src="static/js/main.js"></script>': "\n    ".join(loading),
        r"<noscript>.*</noscript>": f'<p class="opening">{_STARTING}</p>',
    }
    for old, new in changes.items():
        served, count = re.subn(old, new, served)
        assert count == 1, old
    return served


def _titled(page: str, masthead: Masthead, has_feed: bool) -> str:
    name = html.escape(masthead.title)
    head = [
        f'<meta name="description" content="{html.escape(x)}" />' for x in masthead.paragraphs[:1]
    ]
    head += [f'<link rel="alternate" type="application/atom+xml" href="{FEED}" />'] * has_feed
    page = page.replace("<span>Pencilworks</span>", f"<span>{name}</span>")
    return page.replace(
        "<title>Pencilworks</title>", "\n    ".join([f"<title>{name}</title>", *head])
    )


def _manifest(masthead: Masthead) -> dict[str, object]:
    return {
        "name": masthead.title,
        "description": "Play and set pencil puzzles",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": _DESK,
        "theme_color": _DESK,
        "icons": [
            {"src": f"icon-{x}.png", "sizes": f"{x}x{x}", "purpose": "any maskable"}
            for x in _ICON_SIDES
        ],
    }


def _icon(svg: str, side: int) -> bytes:
    """With a margin, since a phone cuts an icon to a shape of its own."""
    framed = svg.replace('viewBox="0 0 24 24"', 'viewBox="-7 -7 38 38"')
    return bytes(
        resvg_py.svg_to_bytes(
            framed, width=side, height=side, background=_DESK, skip_system_fonts=True
        )
    )
