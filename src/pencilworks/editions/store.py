"""An edition's folder, and what it remembers between runs.

`draws.jsonl` has every puzzle that was drawn, so none is made twice. `edition.json` says where each
was placed, and has a hash of each file that was written, which tells ours from the publisher's.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pencilworks.batch.journal import Journal
from pencilworks.formats import files
from pencilworks.formats.outputs import Outputs
from pencilworks.formats.record import read_record
from pencilworks.formats.results import Fields, line
from pencilworks.values.errors import InputError

STORE_VERSION = 1
DRAWS, LEDGER = "draws.jsonl", "edition.json"


class Store:
    def __init__(self, out: Path, journal: Journal, force: bool) -> None:
        self._out, self._journal = out, journal
        self.outputs = Outputs(out, {}, self._save, force)
        self.places: dict[str, str] = {}
        """The date or section of each draw that was ever used. Those now in use come first."""
        self.draws: dict[str, Fields] = {}
        """Records, each under its stream's name and its index."""
        if (out / LEDGER).exists():
            with _reading(out / LEDGER):
                ledger = _versioned((out / LEDGER).read_bytes())
                self.outputs.hashes.update({x: list(sums) for x, sums in ledger["files"].items()})
                self.places = {draw: str(place) for draw, place in ledger["places"].items()}
        with _reading(out / DRAWS):
            for text in journal.earlier():
                fields = _versioned(text)
                read_record(fields["record"])
                self.draws[str(fields["draw"])] = fields["record"]
            if not self.draws and _is_foreign(out):
                raise ValueError

    def add(self, draw: str, record: Fields) -> None:
        if not (self._out / LEDGER).exists():
            self._save()
        self._journal.append(line({"version": STORE_VERSION, "draw": draw, "record": record}))
        self.draws[draw] = record

    def place(self, places: Mapping[str, str]) -> None:
        self._journal.finish()
        self.places = {**places, **{k: x for k, x in self.places.items() if k not in places}}
        self._save()

    def _save(self) -> None:
        ledger = {"version": STORE_VERSION, "files": self.outputs.hashes, "places": self.places}
        files.write(self._out / LEDGER, json.dumps(ledger, indent=1) + "\n")


@contextmanager
def opened(out: Path, force: bool) -> Iterator[Store]:
    """Locked against any other run."""
    with files.naming_failures(out):
        if out.exists() and not out.is_dir():
            raise InputError(f"{out} is a file, and an edition needs a folder")
        out.mkdir(parents=True, exist_ok=True)
    with Journal(out / DRAWS, "resume") as journal:
        yield Store(out, journal, force)


def _is_foreign(out: Path) -> bool:
    """The ledger is written before the first draw, so half a line without one is not ours."""
    return not (out / LEDGER).exists() and (out / DRAWS).stat().st_size > 0


def _versioned(text: bytes) -> Any:
    fields = json.loads(text)
    if fields["version"] > STORE_VERSION:
        raise InputError(f"it has version {fields['version']}, from a newer Pencilworks")
    return fields


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = error if isinstance(error, InputError) else "it is damaged, or not an edition's"
        raise InputError(f"cannot go on from {path}: {cause}; choose another folder") from None
