import pytest

from pencilworks import InputError, bank, hint, techniques
from pencilworks.compose import practice as practising
from pencilworks.compose.practice import practice
from pencilworks.crosscheck import sat
from pencilworks.values.genre import all_genres


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """Or a busy machine would get the lesson's example in place of a position from the bank."""
    monkeypatch.setattr(practising, "PATIENCE", 600)


@pytest.mark.parametrize("genre", [each.name for each in all_genres()])
def test_the_next_step_of_a_bank_position_is_the_technique(genre):
    easiest = next(each.puzzle for each in bank(genre, style="crafted", difficulty="easy"))
    technique = hint(easiest).step.technique
    first, second = practice(genre, technique), practice(genre, technique, 1)
    assert first.puzzle != second.puzzle
    for found in (first, second):
        assert found.puzzle in [each.puzzle for each in bank(genre, difficulty=found.difficulty)]
        assert hint(found.puzzle, found.state).step.technique == technique
        (answer,) = sat.answers(found.puzzle, frozenset(), 2)
        assert all(
            x in ("?", y) for x, y in zip("".join(found.state.rows), "".join(answer), strict=True)
        )


def test_an_assumption_is_practised_where_direct_steps_end():
    found = practice("norinori", "assumption")
    assert found.difficulty and not hint(found.puzzle, found.state).step.is_direct


def test_it_starts_again_after_the_last_position(monkeypatch):
    first = practice("norinori", "few-ways")
    only = [each for each in bank("norinori") if each.puzzle == first.puzzle]
    monkeypatch.setattr(practising, "bank", lambda genre: only)
    assert practice("norinori", "few-ways", 5) == first


@pytest.mark.parametrize(("name", "value"), [("bank", lambda genre: []), ("PATIENCE", -1)])
def test_the_example_stands_in_and_says_why(monkeypatch, name, value):
    monkeypatch.setattr(practising, name, value)
    lesson = techniques("tasquare")[-1]
    found = practice("tasquare", lesson.technique)
    assert (found.puzzle, found.state, found.difficulty) == (lesson.puzzle, lesson.state, None)
    assert found.cut_short == (name == "PATIENCE")


def test_an_unknown_technique_is_refused():
    with pytest.raises(InputError, match="has no technique 'luck'"):
        practice("tasquare", "luck")
