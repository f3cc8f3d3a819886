"""Writing a site into a folder. A list of its files tells the next build which are ours."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pencilworks.formats import files
from pencilworks.values.errors import InputError

LIST = "pencilworks-site.json"


def check(out: Path, force: bool, names: Iterable[str] = ()) -> None:
    """Refuse a folder that is not ours, and in ours, to write `names` over files that are not."""
    with files.naming_failures(out):
        if out.exists() and not out.is_dir():
            raise InputError(f"{out} is a file, and a site needs a folder")
        if force or not out.exists():
            return
        ours = _listed(out)
        if not ours and any(out.iterdir()):
            raise InputError(
                f"{out} has files in it, and is not a Pencilworks site; choose another folder, "
                "or write among them with --force"
            )
        for name in names:
            if name not in ours and (out / name).exists():
                raise InputError(f"{out / name} is not ours; move it, or overwrite it with --force")


def write(out: Path, site: Mapping[str, bytes], force: bool) -> None:
    """Files of an earlier build go, and all others stay."""
    check(out, force, site)
    stale = _listed(out) - set(site)
    with files.naming_failures(out):
        out.mkdir(parents=True, exist_ok=True)
        _list(out, {*site, *stale})  # A build that is cut off leaves the folder ours.
        for name, content in site.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            files.write(out / name, content)
        for name in stale:
            if (out / name).resolve().is_relative_to(out.resolve()):
                (out / name).unlink(missing_ok=True)
        _list(out, site)


def _listed(out: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return set(map(str, json.loads((out / LIST).read_bytes())["files"]))
    return set()


def _list(out: Path, names: Iterable[str]) -> None:
    files.write(out / LIST, json.dumps({"version": 1, "files": sorted(names)}, indent=1))
