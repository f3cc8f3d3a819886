"""The licences of all that the site bundles, as one text."""

from __future__ import annotations

from importlib.metadata import distribution
from pathlib import Path

from pencilworks.web.site.tools import CHECKOUT, EMSCRIPTEN, PYODIDE, PYTHON, Tools

_PYODIDE = f"""\
Pyodide, with its library hiwire, is under the Mozilla Public License 2.0, which is at
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}.
Here its WebAssembly is compressed, and Python's library is compiled and lacks some modules.
Python lists the software that it incorporates at https://docs.python.org/{PYTHON}/license.html.
"""


def text(tools: Tools) -> str:
    emscripten = tools.prefix / "lib" / f"emscripten-{EMSCRIPTEN}"
    system = emscripten / "system" / "lib"
    robin_map = _read(tools.nanobind / "ext/robin_map/include/tsl/robin_map.h")
    parts = {
        "Pencilworks": _read(CHECKOUT / "LICENSE"),
        f"Pyodide {PYODIDE}": _PYODIDE,
        **{x.name: _read(*sorted(x.iterdir())) for x in sorted(tools.folder.glob("licences/*"))},
        "Emscripten": _read(emscripten / "LICENSE"),
        "musl": _read(system / "libc" / "musl" / "COPYRIGHT"),
        "LLVM's libc++, libc++abi and compiler-rt": _read(system / "libcxx" / "LICENSE.TXT"),
        "chardet": distribution("chardet").read_text("licenses/LICENSE") or "0BSD",
        "nanobind": _read(*tools.nanobind.parent.glob("*.dist-info/licenses/LICENSE")),
        "robin-map": robin_map[: robin_map.index("*/") + 2],
    }
    rule = "=" * 80
    return "\n\n".join(
        f"{rule}\n{name}\n{rule}\n\n{terms.strip()}" for name, terms in parts.items()
    )


def _read(*files: Path) -> str:
    return "\n".join(each.read_text(encoding="utf-8") for each in files)
