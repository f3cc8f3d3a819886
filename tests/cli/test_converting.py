import pytest

from pencilworks.formats.writing import FORMATS
from tests.cli.running import AMBIGUOUS, GENRES, answer_of, example, lines, run


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "janko"])
def test_many_puzzles_go_there_and_back(format):
    links = [example(genre).link for genre in GENRES]
    there = run("convert", *links, "--to", format)
    back = run("convert", "-", "--to", "link", stdin=there.out)
    assert (there.status, back.status, back.err) == (0, 0, "")
    assert back.out.split() == links


def test_a_bad_line_is_named_and_the_rest_goes_on():
    link = example("norinori").link
    text = lines({"link": link, "id": 1}, "{broken", {"link": link})
    as_links = run("convert", "-", "--to", "link", stdin=text)
    assert as_links.refused("line 2")
    assert as_links.out.split() == [link, link]
    first, bad, last = run("convert", "-", "--to", "json", stdin=text).records
    assert (first["id"], bad["status"], last["link"]) == (1, "error", link)


@pytest.mark.parametrize("genre", GENRES)
def test_a_penpa_link_carries_the_answer_check(genre):
    link = run("convert", example(genre).link, "--to", "penpa").out
    assert run("convert", "-", "--to", "json", stdin=link).record["answer"] == answer_of(genre)


def test_a_penpa_link_without_a_check_gets_a_warning():
    outcome = run("convert", AMBIGUOUS, "--to", "penpa")
    assert outcome.status == 0
    assert "no answer check" in outcome.err


@pytest.mark.parametrize("genre", GENRES)
def test_a_format_without_a_genre_is_read_with_the_flag(genre):
    janko = run("convert", example(genre).link, "--to", "janko").out
    back = run("convert", "-", "--to", "link", "--genre", genre, stdin=janko)
    assert back.out == f"{example(genre).link}\n"
