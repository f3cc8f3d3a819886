import json
import re
import shutil
from datetime import date
from pathlib import Path

import pytest

import pencilworks as pw
from pencilworks.batch.journal import Journal
from pencilworks.compose import runs
from pencilworks.editions.plan import read_plan
from tests.batch.test_twins import twin_of
from tests.cli.running import AMBIGUOUS, example, lines, run
from tests.publish.readback import pages, texts

ROOT = Path(__file__).parents[2]
PLANS = ROOT / "examples" / "plans"
SMALL = 'genre = "tasquare"\nsize = 5\nstyle = "plain"\n'


def section(title, count, more=""):
    return f'[[section]]\ntitle = "{title}"\ncount = {count}\n{SMALL}{more}\n'


@pytest.fixture
def plan(tmp_path):
    return tmp_path / "plan.toml"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def make(plan, out):
    def links_by(text, key="section"):
        plan.write_text(text)
        found = {}
        for each in pw.edition(plan, out).records:
            found.setdefault(each.get(key), []).append(each["link"])
        return found

    return links_by


@pytest.fixture
def draws(monkeypatch):
    made, real = [], runs.make
    monkeypatch.setattr(runs, "make", lambda *order: made.append(order) or real(*order))
    return made


def scaled_down(name, folder, **values):
    text = (PLANS / name).read_text()
    for key, value in {"size": 5, "difficulty": '"easy"', **values}.items():
        text = re.sub(f"(?m)^{key} = .*", f"{key} = {value}", text)
    shutil.copy(PLANS / "introduction.txt", folder)
    (folder / name).write_text(text)
    return folder / name


def test_the_shipped_book(tmp_path, out):
    assert sum(map(len, read_plan(PLANS / "book.toml").sections)) == 200
    outcome = run("edition", scaled_down("book.toml", tmp_path, count=1), "--out", out)
    assert outcome.status == 0, outcome.err
    assert (
        "Verified 5 puzzles: unique, right and distinct" in run("verify", out / "puzzles.jsonl").out
    )
    printed = " ".join(texts((out / "book.pdf").read_bytes()))
    assert all(x in printed for x in ("Winter Puzzles", "The deep end", "reasoning", "leads"))
    assert len(pages((out / "cover.pdf").read_bytes())) == 1


def test_the_shipped_daily_site(tmp_path, out, stand_in):
    days = [x.day for each in read_plan(PLANS / "daily.toml").sections for x in each.slots]
    assert len(set(days)) == len(days) == 365
    plan = scaled_down("daily.toml", tmp_path, last=date(2027, 1, 5))
    outcome = run("edition", plan, "--out", out, "--engine", stand_in, "--until", "2027-01-03")
    assert (outcome.status, outcome.err) == (0, "")
    made = [json.loads(x) for x in (out / "puzzles.jsonl").read_text().splitlines()]
    assert [x["date"] for x in made] == [f"2027-01-0{n}" for n in range(1, 6)]
    offered = json.loads((out / "site" / "collection.json").read_text())
    assert {x["link"] for x in offered} == {x["link"] for x in made[:3]}
    assert "<title>The Daily Square</title>" in (out / "site" / "index.html").read_text()


def test_settings_go_to_the_generator_and_lists_share_the_count(plan, out):
    rows = ["..#.", "...#", "....", "#.#."]
    plan.with_name("shape.txt").write_text(lines(*rows))
    plan.write_text(
        'seed = 3\n[defaults]\ngenre = "tasquare"\ndirect = true\n'
        '[[section]]\nsizes = [4, "4x5"]\nmax-number = 5\ncount = 3\n'
        '[[section]]\npattern = "shape.txt"\ncount = 1\n'
    )
    asked = {"seed": 3, "style": "crafted", "direct": True}
    wanted = pw.generate("tasquare", 4, count=2, max_number=5, **asked)
    wanted += pw.generate("tasquare", "4x5", max_number=5, **asked)
    wanted += pw.generate("tasquare", pattern=rows, **asked)
    assert pw.edition(plan, out).records == [x.record() for x in wanted]


def test_each_theme_goes_with_the_genres_that_have_it(plan, out):
    text = '[[section]]\ngenre = ["tasquare", "norinori"]\nsize = 7\ncount = 3\n'
    plan.write_text(f'{text}themes = ["ring", "none"]')
    made = [x.stream.recipe for x in read_plan(plan).sections[0].slots]
    pairs = [("tasquare", "ring"), ("tasquare", "none"), ("norinori", "none")]
    assert [(x.genre, x.theme) for x in made] == pairs
    for themes, words in (('"ring"', "Norinori theme 'ring'"), ('["none", "rign"]', "'rign'")):
        plan.write_text(f"{text}theme = {themes}")
        assert run("edition", plan, "--out", out).refused(words)
    plan.write_text('[[section]]\ngenre = "tasquare"\nsize = 7\ncount = 1\ntheme = "ring"')
    (wanted,) = pw.generate("tasquare", 7, seed=0, style="crafted", theme="ring")
    assert pw.edition(plan, out).records == [wanted.record()] and wanted.theme == "ring"


def test_a_count_too_small_for_the_lists_is_warned_of(plan):
    plan.write_text(section("A", 2).replace("size = 5", "size = [4, 5, 6]"))
    with pytest.warns(pw.InputWarning, match="`count`: the lists make 3 combinations"):
        read_plan(plan)


def test_an_introduction_to_a_section_is_a_text_or_a_file_in_any_encoding(plan, out):
    plan.with_name("a.txt").write_text("Très", encoding="mac-roman")
    sections = section("A", 1, 'introduction = "a.txt"') + section("B", 1, 'introduction = "Soon."')
    plan.write_text("[book]\nlessons = false\n" + sections)
    assert run("edition", plan, "--out", out, "--encoding", "mac-roman").status == 0
    printed = " ".join(texts((out / "book.pdf").read_bytes()))
    assert "A Très" in printed and "B Soon." in printed


def test_a_change_keeps_what_it_did_not_touch(make, draws):
    first = make(section("A", 2) + section("B", 2))
    assert len({*first["A"], *first["B"]}) == 4
    grown = make(section("A", 3) + section("B", 2))
    assert (grown["A"][:2], grown["B"]) == (first["A"], first["B"])
    changed = make(section("A", 3, "seed = 9") + section("B", 2))
    assert changed["B"] == first["B"]
    assert not {*changed["A"]} & {*grown["A"]}
    draws.clear()
    assert make(section("B", 2) + section("A", 3)) == grown
    assert make(section("C", 2) + section("A", 3)) == {"A": grown["A"], "C": grown["B"]}
    assert draws == []
    rejected = make(f'exclude = "{grown["A"][0]}"\n' + section("C", 2) + section("A", 3))
    assert (rejected["A"][:2], rejected["C"]) == (grown["A"][1:], grown["B"])
    assert rejected["A"][2] not in grown["A"]


def test_a_puzzle_never_moves_to_another_date(make):
    def dated(first, last, days=()):
        dates = f"first = 2027-01-{first:02}\nlast = 2027-01-{last:02}\ndays = {list(days)}\n"
        return make(f'[[section]]\n{SMALL}symmetry = ["none", "rotate"]\n{dates}', "date")

    early, late = dated(1, 4), dated(2, 6)
    assert all(late[day] == early[day] for day in early.keys() & late.keys())
    assert early["2027-01-01"] not in late.values()
    assert dated(1, 6) == early | late
    assert dated(1, 6, ["sat", "Monday"]) == {x: late[x] for x in ("2027-01-02", "2027-01-04")}


def test_neither_a_stop_nor_workers_change_the_result(plan, out, tmp_path, draws, monkeypatch):
    plan.write_text(section("A", 3) + section("B", 2, "seed = 1"))
    pw.edition(plan, tmp_path / "whole", jobs=2)
    with monkeypatch.context() as patch:
        counting = runs.make

        def interrupted(*order):
            if len(draws) == 2:
                raise KeyboardInterrupt
            return counting(*order)

        patch.setattr(runs, "make", interrupted)
        assert run("edition", plan, "--out", out).status == 130
    with (out / "draws.jsonl").open("a") as journal:
        journal.write('{"version": 1, "dr')
    assert run("edition", plan, "--out", out).status == 0
    assert len(draws) == len((out / "draws.jsonl").read_text().splitlines())
    for name in ("puzzles.jsonl", "draws.jsonl", "edition.json"):
        assert (out / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_twins_of_excluded_and_own_puzzles_are_passed_over(make, plan):
    a, b, c = (x.puzzle for x in pw.generate("tasquare", 6, count=3))
    plan.with_name("old.txt").write_text(twin_of(a).link)
    plan.with_name("own.jsonl").write_text(lines({"link": twin_of(b).link, "title": "Mine"}))
    text = 'exclude = ["old.txt"]\n' + section("A", 1).replace("size = 5", "size = 6")
    text += '[[section]]\ntitle = "Own"\nfiles = "own.jsonl"\n'
    assert make(text) == {"A": [c.link], "Own": [twin_of(b).link]}
    with pytest.warns(pw.InputWarning, match=r"own\.jsonl, line 1: it has the same answer"):
        make(text.replace("old.txt", b.link))
    with pytest.raises(pw.InputError, match=r"own\.jsonl, line 1: it repeats"):
        make(text.replace("old.txt", "own.jsonl"))


def test_the_second_engine_catches_a_wrong_puzzle(make, plan, out):
    make(section("A", 1))
    draw = json.loads((out / "draws.jsonl").read_text())
    draw["record"]["answer"] = ["....."] * 5
    (out / "draws.jsonl").write_text(lines(draw))
    assert run("edition", plan, "--out", out).refused("its answer is wrong")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sed = 1\n" + section("A", 1), "`sed`: there is no such key; did you mean `seed`?"),
        ("version = 2\nnovelty = 1", "`version`: it is 2"),
        ("seed = true\n" + section("A", 1), "`seed`: it must be a whole number"),
        ("seed = 1", "`section`: a plan needs"),
        ("[[section]]\ngenre = tasquare", "line 2, column 9): genre = tasquare"),
        (section("A", 0), "section 1 ('A'), `count`: it is from 1"),
        (section("A", 1, 'dificulty = "easy"'), "`dificulty`: there is no such key; did you mean"),
        (section("A", 1, 'difficulties = ["easy", "soft"]'), "`difficulties`: unknown difficulty"),
        (section("A", 1, "direct = true\nregion_size = 4"), "`region_size`: Tasquare has no knob"),
        (section("A", 1, 'pattern = "absent.txt"'), "`pattern`: "),
        (section("A", 1, 'themes = ["none", "swirl"]'), "`themes`: unknown Tasquare theme"),
        (section("A", 1, "answer = 5"), "`answer`: "),
        (section("A", 1, "sizes = 6"), "`size`: `sizes` sets it again"),
        (section("A", 1).replace("size = 5", 'size = "big"'), "`size`: cannot read"),
        (section("A", 1).replace("size = 5", ""), "`size`: give a size"),
        (section("A", 1).replace("tasquare", "sudoku"), "`genre`: "),
        ('[defaults]\nneeds = "luck"\n' + section("A", 1), "[defaults], `needs` (for section 1"),
        (section("A", 1, 'first = "1/2/2027"'), "`first`: '1/2/2027' is no date"),
        (
            section("A", 3, "first = 2027-01-01\nlast = 2027-01-02"),
            "`last`: the section has only 2",
        ),
        (section("A", 1, 'first = 2027-01-01\ndays = "funday"'), "`days`: 'funday' is no day"),
        (section("A", 1, 'files = "own.txt"'), "`count`: a section with `files`"),
        (f'[[section]]\nfiles = "{AMBIGUOUS}"', "`files`: puzzle 1: it has more than one answer"),
        ('exclude = "absent.txt"\n' + section("A", 1), "`exclude`: "),
        ('[book]\npaper = "huge"\n' + section("A", 1), "[book], `paper`: "),
        ('[book]\ncover = "c.pdf"\n' + section("A", 1), "[book], `cover`: it must be true or"),
        ('[book]\nintroduction = "absent.txt"\n' + section("A", 1), "[book], `introduction`: "),
        (f'[book]\nintroduction = "{"Welcome. " * 40}"\n' + section("A", 1), "it names a file"),
        ('[book]\nfont = "plan.toml"\n' + section("A", 1), "[book], `font`: "),
        ('[book]\nsubtitle = "שלום"\n' + section("A", 1), "[book], `subtitle`: cannot print"),
        ("[book]\n" + section("שלום", 1), "a section's words: cannot print"),
        ("[book]\nallow_flawed = true\n" + section("A", 1), "`allow_flawed`: there is no such"),
        (section("A", 1, 'introduction = "absent.txt"'), "('A'), `introduction`: it names a"),
        ('title = "Mine"\n' + section("A", 1), "`title`: there is no such key; there are"),
        ("[site]\nuntil = 2027-01-01\n" + section("A", 1), "[site], `until`: puzzles are left"),
        ('[site]\nurl = "javascript:1"\n' + section("A", 1), "[site], `url`: "),
    ],
    ids=lambda text: text[-24:],
)
def test_a_mistake_names_its_key_and_nothing_is_written(plan, out, text, words):
    plan.write_text(text)
    outcome = run("edition", plan, "--out", out)
    assert outcome.refused(words), outcome.err
    assert not out.exists()


def test_a_section_that_cannot_be_filled_is_named(plan, out):
    plan.write_text('[[section]]\ngenre = "tasquare"\nsize = 3\ndifficulty = "expert"\ncount = 1')
    assert run("edition", plan, "--out", out).refused("section 1: cannot make")
    plan.write_text('[[section]]\ngenre = "norinori"\nsize = "1x2"\nstyle = "plain"\ncount = 2')
    outcome = run("edition", plan, "--out", out)
    assert outcome.status == 3
    assert "section 1: ran out of distinct puzzles" in outcome.err


@pytest.mark.parametrize("name", ["puzzles.jsonl", "book.pdf", "draws.jsonl", "edition.json"])
@pytest.mark.parametrize("content", ['{"mine": 1}', '{"mine": 1}\n'])
def test_a_file_that_is_not_ours_is_left(plan, out, name, content):
    plan.write_text("[book]\n" + section("A", 1))
    out.mkdir()
    (out / name).write_text(content)
    forced = ["--force"] * (name in ("draws.jsonl", "edition.json"))
    assert run("edition", plan, "--out", out, *forced).refused(name)
    assert {x.name: x.read_text() for x in out.iterdir()} == {name: content}


def test_an_edited_output_needs_force_and_an_input_is_never_written(make, plan, out):
    own = f'[[section]]\nfiles = "{example("tasquare").link}"\n'
    make("[book]\n" + own)
    written = (out / "puzzles.jsonl").read_text()
    (out / "puzzles.jsonl").write_text(written * 2)
    plan.write_text(own)
    assert run("edition", plan, "--out", out).refused("puzzles.jsonl has been changed")
    assert run("edition", plan, "--out", out, "--force").status == 0
    assert (out / "puzzles.jsonl").read_text() == written
    assert not (out / "book.pdf").exists()
    with Journal(out / "draws.jsonl", "resume"):
        assert run("edition", plan, "--out", out).refused("another run")
    plan.write_text('[[section]]\nfiles = "out/puzzles.jsonl"')
    assert run("edition", plan, "--out", out, "--force").refused("an input and an output")


def test_a_folder_of_version_1_is_kept_whole(out, draws):
    sample = ROOT / "tests" / "fixtures" / "edition-v1"
    shutil.copytree(sample, out)
    assert (pw.edition(out / "plan.toml", out).kept, draws) == (3, [])
    assert (out / "puzzles.jsonl").read_bytes() == (sample / "puzzles.jsonl").read_bytes()
    (out / "edition.json").write_text('{"version": 2}')
    assert run("edition", out / "plan.toml", "--out", out).refused("from a newer Pencilworks")
