import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pencilworks.formats import links
from pencilworks.formats.record import puzzle_record
from tests.formats.boards import BOARDS, PIECES_ANSWER, SQUARES_ANSWER
from tests.formats.mangling import (
    GENRES,
    PENPA_TEXTS,
    SAMPLES,
    as_penpa_link,
    exercise,
    exercise_marks,
)

SPLINTERS = st.one_of(
    st.text(max_size=3),
    st.text('\n\r\t /.,;"#?-+%&=[]{}:0123456789xz', max_size=4),
    st.sampled_from(["null", "1e999", "9" * 5000, "\\ud800", "\ud800", "\u00b2", "\u0663"]),
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.floats() | SPLINTERS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SPLINTERS, inner, max_size=2),
    max_leaves=6,
)
FIELDS = "genre grid link url height title answer state walls joins version problem metadata"


@st.composite
def mangled(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        cut = draw(st.sampled_from([0, 1, 2, 10, 10_000]))
        text = text[:start] + draw(SPLINTERS) + text[start + cut :]
    return text


@settings(max_examples=250)
@given(mangled(SAMPLES), st.sampled_from(GENRES))
def test_mangled_text(text, genre):
    exercise(text, genre)


@given(mangled(PENPA_TEXTS), st.sampled_from(GENRES))
def test_mangled_contents_of_a_penpa_link(text, genre):
    exercise(as_penpa_link(text), genre)


@given(st.binary(max_size=60))
def test_any_bytes(data):
    exercise(data)


@given(st.sampled_from(BOARDS), st.dictionaries(st.sampled_from(FIELDS.split()), JSON, max_size=2))
def test_any_value_in_a_record(puzzle, fields):
    exercise(json.dumps(puzzle_record(puzzle) | fields))


@given(
    mangled(["\n".join(SQUARES_ANSWER), "\n".join(PIECES_ANSWER), *SAMPLES[:7]]),
    st.sampled_from(BOARDS),
)
def test_mangled_marks(text, puzzle):
    exercise_marks(text, puzzle)


@pytest.mark.parametrize(
    "text",
    ["tasquare/" + "a/" * 100_000, "cbanana/200/200/g\n" + "g\n" * 300],
    ids=["flags", "wraps"],
)
def test_repetition_does_not_multiply_the_work(monkeypatch, text):
    reads = []
    read_link = links.read_link
    monkeypatch.setattr(links, "read_link", lambda *given: reads.append(1) or read_link(*given))
    exercise(text)
    assert len(reads) < 10


FOUND_BY_FUZZING = [
    b'{"link": "tasquare/1/1/", "title": "a\\u0000b"}',
]


@pytest.mark.parametrize("data", FOUND_BY_FUZZING)
def test_what_the_fuzzer_found(data):
    for genre in GENRES:
        exercise(data, genre)
    for puzzle in BOARDS:
        exercise_marks(data, puzzle)
