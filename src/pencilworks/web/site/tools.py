"""The tools that build the engine. They are fetched once, into the user's cache."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tarfile
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pencilworks.values.errors import InputError

# A release of Pyodide loads only what its own versions of Emscripten and Python have built.
PYODIDE, EMSCRIPTEN, PYTHON = "0.29.5", "4.0.9", "3.13"

CHECKOUT = Path(__file__).parents[4]
_INSTALLERS = ("micromamba", "mamba", "conda")
# Python needs these, both from conda-forge and inside Pyodide, so their licences are at hand.
_LIBRARIES = ("python", "bzip2", "libexpat", "libffi", "libmpdec", "libzlib")

Say = Callable[[str], object]


@dataclass(frozen=True)
class Tools:
    folder: Path

    @property
    def prefix(self) -> Path:
        return self.folder / "conda"

    @property
    def pyodide(self) -> Path:
        return self.folder / "pyodide"

    @property
    def nanobind(self) -> Path:
        return self.folder / "nanobind" / "nanobind"

    def run(self, program: str, *arguments: object) -> None:
        programs = self.prefix / "bin"
        own = {name: x for name, x in os.environ.items() if not name.startswith(("PYTHON", "EM_"))}
        own["PATH"] = f"{programs}{os.pathsep}{own.get('PATH', '')}"
        _run([programs / program, *arguments], own)


def cache_folder() -> Path:
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pencilworks"
    return Path(os.environ.get("PENCILWORKS_CACHE") or usual).absolute()


def fetched(say: Say) -> Tools:
    """The tools, complete. A fetch that was cut off starts again."""
    nanobind = _pinned("nanobind")
    tools = Tools(cache_folder() / f"pyodide-{PYODIDE}-{nanobind.replace('==', '-')}")
    complete = tools.folder / "complete"
    if complete.exists():
        return tools
    installer = next(filter(None, map(shutil.which, _INSTALLERS)), None)
    if installer is None:
        raise InputError(
            "building the site needs micromamba, mamba or conda on the PATH, to get Emscripten "
            "from conda-forge; install one of them"
        )
    say(f"Getting Emscripten and Pyodide, once: 2 GB in {tools.folder} ...")
    shutil.rmtree(tools.folder, ignore_errors=True)
    tools.folder.mkdir(parents=True)
    create = ["create", "--yes", "--quiet", "--prefix", tools.prefix]
    channel = ["--override-channels", "--channel", "conda-forge"]
    _run([installer, *create, *channel, f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "pip"])
    _keep_licences(tools)
    tools.run("python", "-m", "pip", "install", "--target", tools.nanobind.parent, nanobind)
    tools.run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", tools.folder)
    tools.pyodide.mkdir()
    with tarfile.open(tools.folder / f"pyodide-{PYODIDE}.tgz") as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (tools.pyodide / Path(member.name).name).write_bytes(content.read())
    complete.touch()
    return tools


def _pinned(name: str) -> str:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    pins: list[str] = project["tool"]["uv"]["build-constraint-dependencies"]
    return next(pin for pin in pins if pin.startswith(f"{name}=="))


def _keep_licences(tools: Tools) -> None:
    """They are only in the installer's cache of packages, which its owner may clear."""
    for name in _LIBRARIES:
        record = next((tools.prefix / "conda-meta").glob(f"{name}-[0-9]*.json"))
        package = Path(json.loads(record.read_bytes())["extracted_package_dir"])
        shutil.copytree(package / "info" / "licenses", tools.folder / "licences" / name)


def _run(command: list[object], environment: dict[str, str] | None = None) -> None:
    done = subprocess.run(
        list(map(str, command)),
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        log = cache_folder() / "failure.log"
        log.write_bytes(done.stdout)
        name = Path(str(command[0])).name
        raise InputError(f"{name} failed while building the site; {log} has its output")
