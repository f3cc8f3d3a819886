"""Writing a site into a folder. A list of its files tells the next build which are ours."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pencilworks.formats import files
from pencilworks.formats.outputs import Hashes, Outputs
from pencilworks.values.errors import InputError

LIST = "pencilworks-site.json"
LIST_VERSION = 1


def check(out: Path, force: bool) -> None:
    """Before the long work: refuse a folder that is not ours, or a site that has been edited."""
    with files.naming_failures(out):
        outputs = _opened(out, force)
        outputs.check(outputs.hashes)


def write(out: Path, site: Mapping[str, bytes], force: bool) -> None:
    """Files of an earlier build go, unless they have been changed, and all others stay."""
    with files.naming_failures(out):
        outputs = _opened(out, force)
        out.mkdir(parents=True, exist_ok=True)
        outputs.write(site)
        outputs.withdraw(outputs.hashes.keys() - site.keys())


def _opened(out: Path, force: bool) -> Outputs:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and a site needs a folder")
    hashes, is_newer = _listed(out)
    if not (force or hashes) and out.exists() and any(out.iterdir()):
        what = "a site from a newer Pencilworks" if is_newer else "not a Pencilworks site"
        raise InputError(
            f"{out} has files in it, and is {what}; choose another folder, "
            "or write among them with --force"
        )

    def save() -> None:
        listed = {"version": LIST_VERSION, "files": hashes}
        files.write(out / LIST, json.dumps(listed, indent=1, sort_keys=True))

    return Outputs(out, hashes, save, force)


def _listed(out: Path) -> tuple[Hashes, bool]:
    """The files of the last build, and whether its list is of a version that we cannot read."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        listed, root = json.loads((out / LIST).read_bytes()), out.resolve()
        if listed["version"] > LIST_VERSION:
            return {}, True
        inside = (x for x in listed["files"] if (out / x).resolve().is_relative_to(root))
        return {name: list(listed["files"][name]) for name in inside}, False
    return {}, False
