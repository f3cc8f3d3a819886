"""The routes, against the plain rules and the SAT engine."""

import io

import pytest
from pypdf import PdfReader

from pencilworks.crosscheck import sat
from pencilworks.formats.reading import entries_in_text, load
from pencilworks.formats.writing import write
from pencilworks.values.puzzle import EMPTY, Puzzle
from tests.web.player import GENRES, answer_of, example

TASQUARE = example("tasquare")
TEXT_FORMATS = ["link", "pzprv3", "penpa", "text", "json"]


def ask(api, route, puzzle, **fields):
    response = api.post(route, json={"link": puzzle.link, **fields})
    assert response.status_code == 200, response.text
    return response if route.startswith("export") else response.json()


def is_unique(puzzle):
    return len(sat.answers(puzzle, frozenset(), 2)) == 1


def test_the_routes_are_these_and_no_page_of_documentation_is_served(api, site):
    paths = api.get("openapi.json").json()["paths"]
    assert {f"{method} {path}" for path in paths for method in paths[path]} == {
        *(f"get /api/{name}" for name in ("genres", "bank", "techniques/{genre}")),
        "get /api/practice/{genre}/{technique}",
        *(f"post /api/{name}" for name in ("read", "generate", "export/{format}")),
        *(f"post /api/{name}" for name in ("review", "hint", "climb", "explain")),
        *(f"post /api/{name}" for name in ("solve", "grade", "spare", "minimise", "suggest")),
        "post /api/finish",
    }
    assert [api.get(f"{site}{name}").status_code for name in ("docs", "redoc")] == [404, 404]


def test_a_variant_is_never_passed_over_in_silence(api):
    plain, varied = (ask(api, "solve", TASQUARE, variants=x) for x in ([], ["split-white"]))
    assert plain["answers"] == varied["answers"] and "warnings" not in plain
    assert "the standard rules are used" in varied["warnings"][0]
    assert "singles" in ask(api, "export/link", TASQUARE, variants="singles").headers["Warnings"]


def test_each_genre_comes_with_an_answered_example(api):
    genres = api.get("genres").json()["genres"]
    assert [genre["name"] for genre in genres[:4]] == GENRES
    for genre in genres:
        assert tuple(genre["example"]["answer"]) == answer_of(load(genre["example"]["link"]))
        assert genre["rungs"][-1]["name"] == "probe"


@pytest.mark.parametrize("genre", GENRES)
def test_the_jobs_agree_with_the_second_engine(api, genre):
    puzzle = example(genre)
    answer = list(answer_of(puzzle))
    assert ask(api, "solve", puzzle)["answers"] == [answer]
    assert ask(api, "explain", puzzle)["state"] == answer
    written = ask(api, "climb", puzzle, up_to="probe")
    assert written["written"]
    assert all(written["state"][r][c] == answer[r][c] for r, c, _ in written["written"])
    assert all(answer[r][c] == x for r, c, x in ask(api, "hint", puzzle)["step"]["sets"])
    assert ask(api, "review", puzzle, state=answer)["solved"]
    assert not ask(api, "review", puzzle)["solved"]
    assert ask(api, "grade", puzzle)["difficulty"] in api.get("genres").json()["difficulties"]


def test_the_bank_and_the_generator_give_what_is_asked(api):
    asked = {"genre": "tasquare", "size": "8", "difficulty": "easy"}
    made = api.post("generate", json={**asked, "seed": 5}).json()
    for record in (api.get("bank", params=asked).json()["puzzles"][0], made):
        assert (record["genre"], record["height"], record["difficulty"]) == ("tasquare", 8, "easy")
        assert answer_of(load(record["link"])) == tuple(record["answer"])


def test_the_generator_takes_a_theme_that_the_genre_lists(api):
    kind = next(x for x in api.get("genres").json()["genres"] if x["name"] == "tasquare")
    asked = {"genre": "tasquare", "size": 6, "theme": kind["themes"][0]["name"]}
    assert api.post("generate", json=asked).json()["theme"] == asked["theme"]


def test_spare_clues_are_found_and_removed(api):
    crowded = TASQUARE.with_cells({(2, 0): 4, (2, 1): 5})
    spare = [list(x) for x in crowded.clues if is_unique(crowded.with_cells({x: EMPTY}))]
    assert spare
    assert ask(api, "spare", crowded)["spare"] == spare
    lean = load(ask(api, "minimise", crowded)["link"])
    assert answer_of(lean) == answer_of(crowded)
    assert ask(api, "spare", lean)["spare"] == []


@pytest.mark.parametrize("format", TEXT_FORMATS)
def test_text_formats_go_out_and_come_in(api, format):
    (entry,) = entries_in_text(ask(api, f"export/{format}", TASQUARE).text)
    assert entry.puzzle == TASQUARE
    read = api.post("read", content=write(TASQUARE, format).encode("utf-16")).json()
    assert [record["link"] for record in read["puzzles"]] == [TASQUARE.link]


def test_an_export_holds_the_marks_or_the_answer(api):
    state = ["#?.?", "???.", "????", ".?.?"]
    saved = ask(api, "export/pzprv3", TASQUARE, state=state).text
    assert api.post("read", content=saved).json()["puzzles"][0]["state"] == state
    answered = ask(api, "export/json", TASQUARE, with_answer=True).json()
    assert tuple(answered["answer"]) == answer_of(TASQUARE)


def test_a_penpa_link_checks_the_answer(api):
    link = ask(api, "export/penpa", TASQUARE).text
    (entry,) = entries_in_text(link)
    assert "m=solve" in link and entry.answer.rows == answer_of(TASQUARE)
    assert "state" not in api.post("read", content=link).json()["puzzles"][0]


def test_pictures_keep_a_title_as_text(api):
    def made(format):
        return ask(api, f"export/{format}", TASQUARE, title="<script> & b").content

    assert b"&lt;script&gt; &amp; b" in made("svg")
    assert made("png").startswith(b"\x89PNG")
    assert "<script> & b" in PdfReader(io.BytesIO(made("pdf"))).pages[0].extract_text()


def test_reading_lists_good_puzzles_beside_bad_lines(api):
    lines = [
        TASQUARE.link,
        "https://puzz.link/p?tasquare/0/4/",
        Puzzle.blank("tasquare", 101, 2).link,
    ]
    read = api.post("read", content="\n".join(lines)).json()
    assert (len(read["puzzles"]), len(read["errors"]), read["more"]) == (1, 2, False)
    read = api.post("read", content=f"{TASQUARE.link}\n" * 300).json()
    assert (len(read["puzzles"]), read["more"]) == (200, True)
    read = api.post("read?skip=298", content=f"{TASQUARE.link}\n" * 300).json()
    assert ([x["number"] for x in read["puzzles"]], read["more"]) == ([299, 300], False)
    assert "ends at puzzle 1" in api.post("read?skip=1", content=TASQUARE.link).text


def test_a_path_is_never_read_as_a_file(api, tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(TASQUARE.link)
    assert api.post("read", content=str(path)).status_code == 400
    assert api.post("solve", json={"link": str(path)}).status_code == 400


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("solve", {}, "neither `link` nor `grid`"),
        ("solve", [], "must be a JSON object"),
        ("solve", {"genre": "sudoku", "grid": ["."]}, "unknown genre"),
        ("solve", {"genre": "tasquare", "grid": [". .", "."]}, "row 2 has 1 cells"),
        ("solve", {"link": TASQUARE.link, "limit": 10**6}, "`limit`"),
        ("solve", {"link": TASQUARE.link, "version": 99}, "version 99"),
        ("solve", {"link": "https://puzz.link/p?tasquare/101/3/"}, "limit of 100x100"),
        ("hint", {"link": TASQUARE.link, "state": ["#"]}, "`state`"),
        ("review", {"link": example("heteromino").link, "walls": [[[0, 0], [9, 9]]]}, "no edge"),
        ("climb", {"link": TASQUARE.link, "up_to": "luck"}, "no rung"),
        ("grade", {"link": Puzzle.blank("tasquare", 3, 3).link}, "answer"),
        ("generate", {"genre": "tasquare", "size": 21}, "20x20"),
        ("generate", {"genre": "tasquare", "size": "big"}, "cannot read the size"),
        ("export/gif", {"link": TASQUARE.link}, "`format`"),
        (
            "export/svg",
            {"link": Puzzle.blank("tasquare", 3, 3).link, "with_answer": True},
            "several",
        ),
    ],
)
def test_bad_input_gets_a_reason(api, route, body, words):
    response = api.post(route, json=body)
    assert response.status_code == 400
    assert words in response.json()["error"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"\xff\xfe\x00", b"[" * 100_000, b'{"genre": "\\ud800", "grid": ["\\ud800"]}'],
    ids=["empty", "cut short", "binary", "deep", "half a surrogate pair"],
)
@pytest.mark.parametrize("route", ["solve", "read"])
def test_a_mangled_body_gets_a_reason(api, route, body):
    response = api.post(route, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400
    assert response.json()["error"]
