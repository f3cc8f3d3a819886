"""Writing a site into a folder. A list of its files tells the next build which are ours."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pencilworks.formats import files
from pencilworks.values.errors import InputError

LIST = "pencilworks-site.json"

Listed = dict[str, list[str]]
"""The SHA-256 of each file. After a build that was cut off, either of two is ours."""


def check(out: Path, force: bool, names: Iterable[str] | None = None) -> None:
    """Refuse a folder that is not ours, and in ours, to write `names` over files that are not.

    Without `names`, they are those of the last build.
    """
    with files.naming_failures(out):
        if out.exists() and not out.is_dir():
            raise InputError(f"{out} is a file, and a site needs a folder")
        if force or not out.exists():
            return
        listed = _listed(out)
        if not listed and any(out.iterdir()):
            raise InputError(
                f"{out} has files in it, and is not a Pencilworks site; choose another folder, "
                "or write among them with --force"
            )
        for name in listed if names is None else names:
            if (out / name).exists() and not _is_ours(out, name, listed):
                why = "has been changed" if name in listed else "is not ours"
                raise InputError(f"{out / name} {why}; move it, or overwrite it with --force")


def write(out: Path, site: Mapping[str, bytes], force: bool) -> None:
    """Files of an earlier build go, unless they have been changed, and all others stay."""
    check(out, force, site)
    old, new = _listed(out), {name: [_digest(content)] for name, content in site.items()}
    with files.naming_failures(out):
        out.mkdir(parents=True, exist_ok=True)
        _list(out, {name: old.get(name, []) + new.get(name, []) for name in old | new})
        for name, content in site.items():
            if not _is_ours(out, name, new):  # An upload can then skip what has not changed.
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                files.write(out / name, content)
        for name in old.keys() - new.keys():
            if _is_ours(out, name, old):
                (out / name).unlink()
        _list(out, new)


def _is_ours(out: Path, name: str, listed: Listed) -> bool:
    path = out / name
    return path.is_file() and _digest(path.read_bytes()) in listed.get(name, ())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _listed(out: Path) -> Listed:
    with suppress(OSError, ValueError, LookupError, TypeError):
        found, root = json.loads((out / LIST).read_bytes())["files"], out.resolve()
        return {x: list(found[x]) for x in found if (out / x).resolve().is_relative_to(root)}
    return {}


def _list(out: Path, listed: Listed) -> None:
    files.write(out / LIST, json.dumps({"version": 1, "files": listed}, indent=1, sort_keys=True))
