import json

import pytest

from pencilworks.formats import penpa_coding
from pencilworks.formats.writing import FORMATS, write, write_entry
from pencilworks.solving.check import check
from pencilworks.values.puzzle import Puzzle
from tests.formats.boards import read
from tests.shared import corpus, needs_shared, vectors

pytestmark = needs_shared


def each(kind):
    return pytest.mark.parametrize("vector", vectors(kind), ids=lambda vector: vector["id"])


def board(vector):
    return Puzzle.from_grid(vector["board"]["genre"], vector["board"]["grid"])


def first_code(puzzle, marks):
    return next((violation.code for violation in check(puzzle, marks).violations), None)


@each("url")
def test_link(vector):
    for text in (vector["url"], vector["url"].encode(), f"Try this: {vector['url']}\n"):
        entry = read(text)
        assert entry.puzzle == board(vector)
        assert entry.rule_change == vector.get("variant")
        assert any("variant" in text for text in entry.warnings) == ("variant" in vector)
        assert write_entry(entry, "link") == vector["canonical"]
    if "canonical_from_board" in vector:
        assert entry.puzzle.link == vector["canonical_from_board"]


@each("pzprv3")
def test_pzprv3(vector):
    entry = read(vector["text"])
    assert entry.puzzle == board(vector)
    assert [row.replace("?", ".") for row in entry.state.rows] == vector["answer"]
    assert first_code(entry.puzzle, entry.marks) == vector["code"]
    assert write_entry(entry, "pzprv3") == vector["canonical"].removesuffix("\n")


@each("check")
def test_check(vector):
    marks = vector["answer"] if "answer" in vector else read(vector["text"]).marks
    assert first_code(board(vector), marks) == vector["code"]


@each("penpa")
def test_penpa(vector):
    entry = read(vector["url"], None if vector["tags"] else vector["board"]["genre"])
    assert entry.puzzle == board(vector)
    assert (entry.answer and entry.answer.rows) == (
        tuple(vector["answer"]) if "answer" in vector else None
    )
    assert entry.warnings == ()


@pytest.mark.parametrize("name", ["penpa-06", "penpa-07", "penpa-10"])
def test_our_penpa_links_match_those_that_passed_its_answer_check(name):
    (vector,) = (vector for vector in vectors("penpa") if vector["id"] == name)
    links = (vector["url"], write(board(vector), "penpa", answer=vector["answer"]))
    theirs, ours = map(penpa_coding.link_fields, links)
    assert penpa_coding.unpacked(ours["a"], "a") == penpa_coding.unpacked(theirs["a"], "a")

    def essentials(fields):
        lines = penpa_coding.lengthened(penpa_coding.unpacked(fields["p"], "p"))
        lines = lines.replace('["?",', '[" ",').split("\n")  # Both are an empty box.
        # We add white discs under numbers, and edges round black cells: see test_penpa.py.
        problem = json.loads(lines[3].replace('",5,"', '",1,"')) | {"lineE": {}}
        return lines[0].split(",")[:15], lines[1:3], problem, lines[4:]

    assert essentials(ours) == essentials(theirs)


@pytest.mark.parametrize("format", FORMATS)
def test_the_corpus_survives_a_round_trip(format):
    for row in corpus():
        puzzle, answer = read(row["link"]).puzzle, row.get("answer")
        entry = read(
            write(puzzle, format, answer=answer), row["genre"] if format == "janko" else None
        )
        assert (entry.puzzle, entry.warnings) == (puzzle, ()), row["id"]
        if answer and format != "link" and (format, row["genre"]) != ("janko", "heteromino"):
            assert list(entry.answer.rows) == answer, row["id"]
