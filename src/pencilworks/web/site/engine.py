"""The site's `engine` folder: Pyodide, this package and the kernel. It holds no collection."""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import chardet

from pencilworks.publish import fontfile
from pencilworks.values.errors import InputError
from pencilworks.web.site import kernel, licences
from pencilworks.web.site.tools import Say, Tools, fetched

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parents[2]
_NOT_IN_A_BROWSER = ("cli/", "editions/", "studies/", "web/site/", "web/static/js/site/")
_NOT_SOURCE = (".pyc", ".pyi", ".so", ".pyd")
UNUSED_LIBRARY = (
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "configparser", "ctypes", "doctest"),
    *("ftplib", "http", "imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "plistlib", "pstats", "pydoc", "smtplib", "tarfile", "trace", "unittest"),
    *("wsgiref", "xml", "xmlrpc", "zoneinfo"),
)
"""The parts of Python's library that are left out, to keep the download small."""
_STAMP = "engine.json"


def built(say: Say) -> Files:
    if not kernel.SOURCES.is_dir():
        raise InputError(
            "an installed Pencilworks lacks the site's engine; run `./run site --out DIR` in a "
            "clone of the same version, and from then on pass `--engine DIR/engine` here"
        )
    tools = fetched(say)
    extensions = {f"pencilworks/engine/{name}": x for name, x in kernel.modules(tools, say).items()}
    widths = {f"pencilworks/publish/{fontfile.WIDTHS.name}": fontfile.width_tables().encode()}
    about = json.loads((tools.pyodide / "pyodide-lock.json").read_bytes())["info"]
    files = {
        # Not every host knows `.mjs` and `.wasm`, or compresses anything. A `.bin` is gzipped.
        "pyodide.js": (tools.pyodide / "pyodide.mjs").read_bytes(),
        "python.bin": _packed((tools.pyodide / "pyodide.asm.wasm").read_bytes()),
        "pyodide.asm.js": (tools.pyodide / "pyodide.asm.js").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": about, "packages": {}}).encode(),
        "library.bin": _packed(_standard_library(tools)),
        "pencilworks.bin": _packed(_compiled(tools, _sources() | _chardet() | extensions | widths)),
        "licences.txt": licences.text(tools).encode(),
    }
    return files | {_STAMP: stamp(list(files))}


def stamp(names: list[str]) -> bytes:
    return json.dumps({"version": 1, "source": digest(_sources()), "files": names}).encode()


def copied(folder: Path) -> Files:
    """The engine of a site that was built from the same source as this package."""
    try:
        found = json.loads((folder / _STAMP).read_bytes())
        if found["source"] == digest(_sources()):
            names = [Path(name).name for name in (*found["files"], _STAMP)]
            return {name: (folder / name).read_bytes() for name in names}
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(f"{folder} is not the whole `engine` folder of a site") from None
    raise InputError(f"the engine in {folder} is from another version of Pencilworks")


def digest(files: Mapping[str, bytes]) -> str:
    sums = [(name, hashlib.sha256(content).hexdigest()) for name, content in sorted(files.items())]
    return hashlib.sha256(json.dumps(sums).encode()).hexdigest()[:16]


def files_under(folder: Path) -> Files:
    """The sources and data of a package, by their paths within it."""
    found = (x for x in sorted(folder.rglob("*")) if x.is_file() and x.suffix not in _NOT_SOURCE)
    return {x.relative_to(folder).as_posix(): x.read_bytes() for x in found if x.name[0] != "."}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files.items():
            archive.writestr(zipfile.ZipInfo(name), each)
    return content.getvalue()


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _sources() -> Files:
    found = files_under(_PACKAGE).items()
    return {f"pencilworks/{x}": text for x, text in found if not x.startswith(_NOT_IN_A_BROWSER)}


def _chardet() -> Files:
    """It reads uploads that are not ASCII, and runs without its compiled modules."""
    return {f"chardet/{x}": text for x, text in files_under(Path(chardet.__file__).parent).items()}


def _standard_library(tools: Tools) -> bytes:
    with zipfile.ZipFile(tools.pyodide / "python_stdlib.zip") as archive:
        names = (x for x in archive.namelist() if re.split("[./]", x)[0] not in UNUSED_LIBRARY)
        return _compiled(tools, {name: archive.read(name) for name in names})


def _compiled(tools: Tools, files: Files) -> bytes:
    with TemporaryDirectory() as work:
        source, target = Path(work, "source.zip"), Path(work, "compiled.zip")
        source.write_bytes(zipped(files))
        tools.run("python", "-I", Path(__file__).with_name("bytecode.py"), source, target)
        return target.read_bytes()
