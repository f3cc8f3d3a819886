"""The corpus, vectors and figures in `../shared`. Tests that need them skip where it is absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def _lines(name):
    path = SHARED / name
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def corpus(genre=None):
    return [row for row in _lines("corpus/puzzles.jsonl") if genre in (None, row["genre"])]


def vectors(kind):
    return [row for row in _lines("formats/vectors.jsonl") if row["kind"] == kind]


def figures():
    return json.loads((SHARED / "figures.json").read_text())


def levels():
    """The level that people gave to some corpus puzzles, by `id`."""
    return {row["id"]: row["level"] for row in _lines("corpus/levels.jsonl")}


def more_puzzles():
    return _lines("corpus/more.jsonl")
