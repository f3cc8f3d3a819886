"""Keeping a user's files from being written over: their inputs, and those among our outputs."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pencilworks.formats import files
from pencilworks.values.errors import InputError

Hashes = dict[str, list[str]]
"""The SHA-256 of each file that we wrote. After a run that was cut off, either of two is ours."""


def spare_inputs(inputs: Iterable[files.PathName], output: Path) -> None:
    for each in inputs:
        try:
            same = output.samefile(each)
        except (OSError, ValueError):  # A link, or an output that is not there yet.
            continue
        if same:
            raise InputError(
                f"{output} is an input and an output, and would be lost; give one another name"
            )


@dataclass(frozen=True)
class Outputs:
    """The files that we write in a folder, told from the user's by their hashes."""

    folder: Path
    hashes: Hashes
    save: Callable[[], object]
    """Stores `hashes` for the next run."""
    force: bool

    def check(self, names: Iterable[str]) -> None:
        """Refuse to write over a file that is not ours, or that has been edited."""
        for name in () if self.force else names:
            if (path := self.folder / name).exists() and not self._is_ours(name):
                why = "has been changed" if name in self.hashes else "is not ours"
                raise InputError(f"{path} {why}; move it, or overwrite it with --force")

    def write(self, contents: Mapping[str, bytes]) -> None:
        """A file that would not change is left as it is, so an upload can skip it."""
        self.check(contents)
        digests = {name: _digest(content) for name, content in contents.items()}
        for name, digest in digests.items():
            self.hashes.setdefault(name, []).append(digest)
        self.save()
        for name, content in contents.items():
            if self._stored_digest(name) != digests[name]:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                files.write(self.folder / name, content)
            self.hashes[name] = [digests[name]]
        self.save()

    def withdraw(self, names: Iterable[str]) -> None:
        """Remove files that are no longer wanted. One that has been edited stays, as the user's."""
        for name in names:
            if self._is_ours(name):
                (self.folder / name).unlink()
            self.hashes.pop(name, None)
        self.save()

    def _is_ours(self, name: str) -> bool:
        return name in self.hashes and self._stored_digest(name) in self.hashes[name]

    def _stored_digest(self, name: str) -> str:
        path = self.folder / name
        return _digest(path.read_bytes()) if path.is_file() else ""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
