"""Files that were once misread, each with its right reading."""

import json

import pytest

from pencilworks.formats.reading import entries
from pencilworks.formats.writing import write_entry
from pencilworks.solving.check import check
from pencilworks.values.errors import InputError
from tests.shared import SHARED, needs_shared

FOLDER = SHARED / "inputs"
INDEX = FOLDER / "cases.jsonl"
CASES = list(map(json.loads, INDEX.read_text("utf-8").splitlines())) if INDEX.exists() else []


@needs_shared
@pytest.mark.parametrize("case", CASES or [{"file": ""}], ids=lambda case: case["file"])
def test_the_right_reading_or_a_refusal_with_its_place(case):
    found = list(entries(FOLDER / case["file"], case.get("genre")))
    if case.get("links") == [] or (case.get("may_refuse") and isinstance(found[0], InputError)):
        (error,) = found
        assert isinstance(error, InputError)
        assert f"{case['file']}, line " in str(error)
        return
    links = [entry.puzzle.link.partition("?")[2].rstrip("/") for entry in found]
    assert links in (case.get("links", links), case.get("also"))
    assert json.loads(write_entry(found[0], "json")).items() >= case.get("fields", {}).items()
    if "valid" in case:
        assert check(found[0].puzzle, found[0].marks).valid == case["valid"]
