"""Telling the files that studies wrote from any others, which are not theirs to replace."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from pencilworks.values.errors import InputError

_OPENING = 4096
_PLOT = rb'<svg xmlns:xlink=[^>]*>\s*<defs>\s*<style[^<]*</style>\s*</defs>\s*<g id="figure_1">'
_BOARD = rb'<svg [^>]* role="img" font-family="[^"]*">\s*<title>[^<]*</title>\s*<rect width='
# How each kind of file has begun in every release. Files are known by this and not from a list,
# since a run may be stopped, or a record deleted, with its tables and pictures left behind.
_OPENINGS = {
    ".html": rb'<!doctype html>\s<html lang="en">(\s<[^>]*>){3}\s<title>Pencilworks studies</',
    ".json": rb'\{\s*"version": \d+,\s*"study"',
    ".csv": rb"[^\r\n]*,basis\r?\n",
    ".svg": _PLOT + b"|" + _BOARD,
}


def is_foreign(path: Path) -> bool:
    """Whether something is there that no study wrote."""
    if not os.path.lexists(path):
        return False
    try:
        if not path.is_file():
            return True
        with path.open("rb") as file:
            return not re.match(_OPENINGS[path.suffix], file.read(_OPENING))
    except OSError:
        return True


def refuse_foreign(paths: Iterable[Path]) -> None:
    for path in filter(is_foreign, paths):
        raise InputError(
            f"{path} was not written by a study; move it, give another --out, or replace it "
            "with --force"
        )
