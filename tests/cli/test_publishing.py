import json

import pytest

import pencilworks
from pencilworks.cli import run
from pencilworks.values.puzzle import Puzzle
from tests.publish import readback
from tests.publish.shelf import SHELF

LINK = SHELF[-1].link
NO_ANSWER = Puzzle.blank("norinori", 1, 1).link


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.svg", b"<svg"), ("a.PNG", b"\x89png"), ("a.pdf", b"%pdf"), ("a.html", b"<!doctype")],
)
def test_the_name_of_the_output_chooses_the_format(name, start, tmp_path):
    assert run(["render", LINK, "--out", name]) == 0
    assert (tmp_path / name).read_bytes().lower().startswith(start)


def test_a_records_own_answer_is_drawn_only_when_asked_for(tmp_path):
    record = {"genre": "tasquare", "grid": [". . .", ". . ."], "answer": ["..#", "..."]}
    (tmp_path / "in.json").write_text(json.dumps(record))
    for flags, shaded in (([], set()), (["--answer"], {(0, 2)})):
        assert run(["render", "in.json", *flags, "--out", "a.pdf"]) == 0
        (page,) = readback.pages((tmp_path / "a.pdf").read_bytes())
        assert readback.boards(page)[0].shaded == shaded


def test_a_step_is_drawn(tmp_path):
    assert run(["render", LINK, "--step", "2", "--out", "a.svg"]) == 0
    assert "Step 2 of" in (tmp_path / "a.svg").read_text()


def test_a_book_takes_its_options(tmp_path):
    (tmp_path / "in.txt").write_text("\n".join(puzzle.link for puzzle in SHELF[-3:-1]))
    options = ["--paper", "A5", "--per-page", "1", "--walkthrough", "--title", "T", "--author", "Y"]
    assert run(["book", "in.txt", LINK, "--out", "b.pdf", *options]) == 0
    content = (tmp_path / "b.pdf").read_bytes()
    texts = readback.texts(content)
    assert round(readback.pages(content)[0].mediabox.width) == 420
    assert " T Y " in texts[0] and "Walkthroughs" in texts[0]
    assert sum(text.startswith("NORINORI") for text in texts) == 3


def test_a_paperback_takes_its_options(tmp_path, capsys):
    options = ["--paper", "6x9in", "--section", "1:A: b", "--section", "1:C", "--no-lessons"]
    options += ["--walkthrough-of", "2", "--cover", "c.pdf"]
    assert run(["book", SHELF[-2].link, LINK, "--out", "b.pdf", *options]) == 0
    texts = readback.texts((tmp_path / "b.pdf").read_bytes())
    assert "A: b" in texts[2] and "Walkthroughs" in texts[2] and "How to solve" not in texts[2]
    assert f"c.pdf, with a spine of {len(texts) * 0.002252:.3f} in" in capsys.readouterr().err


def test_many_puzzles_go_to_a_folder_by_their_place(tmp_path):
    links = [puzzle.link for puzzle in SHELF[-2:]]
    assert run(["render", *links, "--out", "all"]) == 0
    assert run(["render", *links, "--out", "all", "--answer", "--format", "pdf"]) == 0
    pencilworks.render(links, "all", format="html")
    names = {f"00{n}{end}" for n in (1, 2) for end in (".svg", "-answer.pdf", ".html")}
    assert {path.name for path in (tmp_path / "all").iterdir()} == names
    for ending in ("svg", "html"):
        pencilworks.render(LINK, one := tmp_path / f"one.{ending}")
        assert one.read_bytes() == (tmp_path / f"all/002.{ending}").read_bytes()
        assert one.read_bytes() != (tmp_path / f"all/001.{ending}").read_bytes()


def test_a_flawed_puzzle_needs_a_flag(tmp_path, capsys):
    arguments = ["book", Puzzle.blank("norinori", 2, 2).link, "--out", "b.pdf"]
    assert run(arguments) == 2
    assert not list(tmp_path.iterdir())
    assert run([*arguments, "--allow-flawed"]) == 0
    assert "warning: puzzle 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["render", LINK, "--out", "a.gif"], 2, ".svg, .png, .pdf or .html"),
        (["render", LINK, "--out", "a.html", "--answer"], 2, "not for a page"),
        (["render", LINK, "--out", "a.svg", "--answer", "--step", "1"], 2, "choose one"),
        (["render", LINK, "--out", "absent/a.svg"], 2, "cannot write"),
        (["render", "links.html", "--out", "links.html"], 2, "would be lost"),
        (["render", LINK, LINK, "--out", "a.svg"], 2, "to a folder"),
        (["render", LINK, "--out", "a.svg", "--format", "png"], 2, "does not suit"),
        (["render", LINK, NO_ANSWER, "--out", "all", "--answer"], 2, "puzzle 2 of the input"),
        (["book", LINK, "--out", "b.pdf", "--section", "Easy"], 2, "as in 20:Warm-up"),
        (["book", LINK, "absent.txt", "--out", "b.pdf"], 2, "absent.txt"),
        (["book", LINK, "--out", "b.pdf", "--font", "absent.ttf"], 2, "no font file"),
        (["book", LINK, "--out", "b.pdf", "--timeout", "1e-9"], 3, "time"),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(arguments, status, cause, tmp_path, capsys):
    (tmp_path / "links.html").write_text(LINK)
    assert run(arguments) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_text() for path in tmp_path.iterdir()] == [LINK]
