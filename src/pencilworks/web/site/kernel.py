"""The kernel as WebAssembly modules that Pyodide can import, cached by their source."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from pencilworks.engine.sweep.resources import cores
from pencilworks.web.site.tools import CHECKOUT, PYTHON, Say, Tools

SOURCES = CHECKOUT / "kernel"

_COMPILE = ("-std=c++20", "-O2", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-fwasm-exceptions")
# Above -O1 the link runs Binaryen, and conda-forge's is too old for this Emscripten.
_LINK = ("-O1", "-fwasm-exceptions", "-sSIDE_MODULE=2")
_BATCH = 12
"""Files to a translation unit, as in CMakeLists.txt: private names may repeat between units."""


def modules(tools: Tools, say: Say) -> dict[str, bytes]:
    """The file name and content of an extension module for each folder of `kernel/`."""
    folders = sorted(each for each in SOURCES.iterdir() if each.is_dir())
    cached = {each: tools.folder / f"{each.name}-{_digest(each)}.so" for each in folders}
    if missing := {folder: file for folder, file in cached.items() if not file.exists()}:
        say("Compiling the kernel for the browser ...")
        with TemporaryDirectory(dir=tools.folder) as work:
            _build(tools, missing, Path(work))
    return {f"_{folder.name}.so": file.read_bytes() for folder, file in cached.items()}


def _digest(folder: Path) -> str:
    files = [Path(__file__), *sorted(folder.rglob("*.[ch]pp"))]
    return hashlib.sha256(b"\0".join(each.read_bytes() for each in files)).hexdigest()[:16]


def _build(tools: Tools, wanted: dict[Path, Path], work: Path) -> None:
    nanobind = tools.nanobind
    headers = (
        _python_headers(tools, work),
        nanobind / "include",
        nanobind / "ext/robin_map/include",
    )
    flags = [*_COMPILE, *(f"-I{each}" for each in headers)]
    library = work / "nanobind.o"
    commands = [["-fno-strict-aliasing", nanobind / "src" / "nb_combined.cpp", "-o", library]]
    units = {folder: _units(folder, work) for folder in wanted}
    for folder in wanted:
        commands += [[f"-I{folder}", x, "-o", x.with_suffix(".o")] for x in units[folder]]
    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or cores())) as pool:
        list(pool.map(lambda command: tools.run("em++", "-c", *flags, *command), commands))
    for folder, file in wanted.items():
        objects = [library, *(each.with_suffix(".o") for each in units[folder])]
        entry = f"-sEXPORTED_FUNCTIONS=_PyInit__{folder.name}"
        tools.run("em++", *_LINK, entry, *objects, "-o", work / file.name)
        (work / file.name).replace(file)


def _units(folder: Path, work: Path) -> list[Path]:
    lines = sorted(f'#include "{each.as_posix()}"\n' for each in folder.rglob("*.cpp"))
    units = []
    for start in range(0, len(lines), _BATCH):
        units.append(work / f"{folder.name}{start}.cpp")
        units[-1].write_text("".join(lines[start : start + _BATCH]), encoding="utf-8")
    return units


def _python_headers(tools: Tools, work: Path) -> Path:
    """This machine's, corrected for a 32-bit target. Pyodide's npm package has none."""
    folder = shutil.copytree(tools.prefix / "include" / f"python{PYTHON}", work / "python")
    config = Path(folder, "pyconfig.h")
    words = r"(?:SIZEOF|ALIGNOF)_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)"
    text = re.sub(rf"(#define {words}) 8", r"\1 4", config.read_text())
    config.write_text(re.sub(r"#define HAVE_(GCC_ASM_FOR_\w+|\w*UINT128_T) .*", "", text))
    return config.parent
