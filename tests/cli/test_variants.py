"""Every job follows the variants of a record, or says that it cannot."""

import json
from types import SimpleNamespace
from urllib.parse import unquote

import pytest

import pencilworks as pw
from pencilworks.crosscheck import brute
from pencilworks.service import direct
from pencilworks.service.puzzles import read
from tests.cli.running import example, lines, run

# The standard rules allow it no answer, since its two pieces are twins.
PUZZLE = pw.Puzzle.from_grid("heteromino", [". . . . . ."])
ANSWER = ["------"]
RECORD = {"link": PUZZLE.link, "variants": ["twins"]}

# A sound standard puzzle, as `count --variant --json` has always printed it, and as a flagged link.
STANDARD = example("tasquare")
COUNTED = {"link": STANDARD.link, "variants": ["split-white"], "count": "2"}
FLAGGED = STANDARD.link.replace("tasquare/", "tasquare/v:split-white/")
SET_ASIDE = "under the variant split-white, but only its board is taken"


def on(*arguments, **fields):
    command, *flags = arguments
    return run(command, "-", *flags, stdin=lines(RECORD | fields))


def test_the_variant_decides_the_example():
    assert brute.answers(PUZZLE, frozenset({"twins"})) == [tuple(ANSWER)]
    assert not brute.answers(PUZZLE, frozenset())


@pytest.mark.parametrize(
    ("command", "field", "value"),
    [
        ("solve", "answers", [ANSWER]),
        ("check", "valid", True),
        ("explain", "state", ANSWER),
        ("hint", "note", None),
        ("ladder", "solved", True),
        ("count", "count", "1"),
        ("sample", "answer", ANSWER),
        ("grade", "difficulty", "easy"),
        ("verify", "verified", True),
    ],
)
def test_a_record_s_variant_is_as_good_as_the_flag(command, field, value):
    flagged = on(command, "--json", "--variant", "twins", answer=ANSWER, variants=None)
    for ran in on(command, "--json", answer=ANSWER), flagged:
        assert (ran.status, ran.err) == (0, "")
        assert (ran.record.get(field), ran.record["variants"]) == (value, ["twins"])
    standard = on(command, "--json", answer=ANSWER, variants=None)
    assert standard.status == 2 or standard.record.get(field) != value


@pytest.mark.parametrize(
    "arguments",
    [("book", "--out", "x.pdf"), ("render", "--out", "x.html"), ("suggest",), ("minimise",)],
    ids=lambda arguments: arguments[0],
)
@pytest.mark.parametrize("given", [COUNTED, FLAGGED], ids=["record", "link"])
def test_a_command_for_the_standard_rules_warns_and_goes_on(
    arguments, given, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    command, *flags = arguments
    ran = run(command, "-", *flags, stdin=lines(given))
    assert (ran.status, ran.err.count(SET_ASIDE)) == (0, 1)


@pytest.mark.parametrize("arguments", [("book", "--out", "x.pdf"), ("site", "--out", "x")])
def test_nothing_is_published_that_the_standard_rules_cannot_solve(
    arguments, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    ran = on(*arguments)
    assert ran.status == 2 and "under the variant twins" in ran.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["suggest", "minimise"])
def test_a_result_under_the_standard_rules_claims_no_variant(command):
    record = run(command, "-", "--json", stdin=lines(COUNTED)).record
    assert "variants" not in record and "v:" not in record["link"]


def test_a_draft_under_a_variant_is_refused():
    assert run("generate", "--from-draft", FLAGGED).refused("under the variant split-white")


@pytest.mark.parametrize("given", [COUNTED, {"link": FLAGGED}], ids=["record", "link"])
def test_the_page_and_the_api_warn(given):
    body = json.dumps(given).encode()
    [opened] = read(body)["puzzles"]
    assert opened["link"] == STANDARD.link and SET_ASIDE in opened["warnings"][0]
    for route in "solve", "grade", "hint", "review", "minimise":
        assert (
            json.loads(direct.answer("POST", route, body).content)["warnings"] == opened["warnings"]
        )
    assert SET_ASIDE in unquote(direct.answer("POST", "export/text", body).headers["Warnings"])


@pytest.mark.parametrize("command", [("solve", "--json"), ("convert", "--to", "json")])
def test_a_result_s_link_is_the_same_under_any_rules(command):
    """Scripts join the results of two runs on it."""
    assert on(*command, variants=["twins", "lits"]).record["link"] == PUZZLE.link


def test_a_flagged_link_keeps_its_variants_wherever_it_is_copied():
    link = pw.write(PUZZLE, "link", variants=["twins", "lits"]).strip()
    for text in link, f"id,link\n7,{link}\n", link.replace("%2C", ","):
        record = run("solve", "-", "--json", stdin=text).record
        assert (record["answers"], record["variants"]) == ([ANSWER], ["lits", "twins"])


@pytest.mark.parametrize("flags", [("--answer",), ("--step", 1)])
def test_a_picture_follows_it(flags, tmp_path):
    assert on("render", "--out", tmp_path / "x.svg", *flags).status == 0
    assert on("render", "--out", tmp_path / "x.svg", *flags, variants=None).status == 2


def test_an_export_follows_it_and_keeps_it(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    assert on("export", "--out", tmp_path / "x.parquet", "--explain").err == ""
    [row] = parquet.read_table(tmp_path / "x.parquet").to_pylist()
    assert (row["answer"], json.loads(row["extra"])) == (ANSWER, {"variants": ["twins"]})
    assert json.loads(row["steps"])
    assert list(pw.solve(row["link"]).answers[0]) == ANSWER


def test_converting_keeps_it_or_warns():
    link = on("convert", "--to", "link").out.strip()
    assert run("convert", link, "--to", "json").record["variants"] == ["twins"]
    assert run("solve", link, "--json").record["answers"] == [ANSWER]
    assert "no room for the variant twins" in on("convert", "--to", "text").err


@pytest.mark.parametrize(
    ("listed", "kept"), [([], ["twins"]), (None, ["twins"]), (["lits"], ["lits", "twins"])]
)
def test_a_link_s_flag_adds_to_the_record_s_list(listed, kept):
    link = pw.write(PUZZLE, "link", variants=["twins"])
    for command in ("convert", "--to", "json"), ("solve", "--json"):
        assert on(*command, link=link, variants=listed).record["variants"] == kept


def test_a_flagged_file_s_marks_are_its_answer_if_they_obey_the_variant():
    def converted(puzzle, marks, variant):
        text = f"v:{variant}\n{pw.write(puzzle, 'pzprv3', state=marks)}"
        return run("convert", "-", "--to", "json", stdin=text).record

    assert converted(PUZZLE, ANSWER, "twins")["answer"] == ANSWER
    blank, square = pw.Puzzle.blank("tasquare", 2, 3), ["##.", "##."]
    assert pw.check(blank, square).valid
    assert "answer" not in converted(blank, square, "singles")


@pytest.mark.parametrize("listed", [["triplets"], 7, {"a": 1}, [["twins"]]])
def test_a_field_that_names_no_variant_is_kept_and_warned_of(listed):
    ran = on("solve", "--json", variants=listed)
    assert (ran.record["status"], ran.record["variants"]) == ("none", listed)
    assert "Heteromino does not have" in ran.err


def test_python_follows_or_warns(tmp_path):
    (path := tmp_path / "x.jsonl").write_text(lines(RECORD))
    for given in RECORD, path:
        assert list(pw.solve(given).answers[0]) == ANSWER
        assert pw.check(given, ANSWER).valid and pw.grade(given).direct
        assert json.loads(pw.write(given, "json"))["variants"] == ["twins"]
        pw.render(given, tmp_path / "x.svg", answer=True)
    with pytest.warns(pw.InputWarning, match="variant twins"):
        assert pw.load(path) == PUZZLE


@pytest.mark.parametrize(
    "given", [COUNTED, FLAGGED, SimpleNamespace(puzzle=STANDARD, variants=["split-white"])]
)
def test_a_function_for_the_standard_rules_warns_and_goes_on(given, tmp_path):
    with pytest.warns(pw.InputWarning, match=SET_ASIDE):
        assert pw.minimise(given) == pw.minimise(STANDARD)
    for job, name in (pw.book, "x.pdf"), (pw.render, "x.html"):
        with pytest.warns(pw.InputWarning, match=SET_ASIDE):
            job(given, tmp_path / name)
        assert (tmp_path / name).exists()
