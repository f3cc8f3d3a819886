"""`pencilworks study`."""

import json
import re
import shlex
import shutil
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from pencilworks.studies import plots, running
from pencilworks.studies.shelves import shipped
from tests.cli.running import IMPOSSIBLE, example, lines, run
from tests.shared import SHARED, needs_shared

WALLS = "heteromino/walls"
RELEASED = Path(__file__).parents[1] / "fixtures" / "studies-v1"


def statuses(*arguments):
    return [record["status"] for record in run("study", *arguments, "--json").records]


def contents(directory):
    return {str(x.relative_to(directory)): x.read_bytes() for x in directory.rglob("*.*")}


def check_layout(figure):
    """Both axes are labelled, and no lettering leaves the figure or meets other lettering."""
    axes, renderer = figure.axes[0], FigureCanvasAgg(figure).get_renderer()
    figure.draw_without_rendering()
    assert axes.get_xlabel() and axes.get_ylabel()
    low, high = axes.get_xlim()
    ticks = [x for x in axes.get_xticklabels() if low <= x.get_position()[0] <= high]
    lettering = [axes.xaxis.label, axes.yaxis.label, *figure.legends]
    lettering += [tick for tick in ticks if not tick.get_rotation()]
    boxes = [each.get_window_extent(renderer) for each in lettering]
    assert not any(a.overlaps(b) for a, b in combinations([axes.bbox, *boxes], 2))
    assert all(figure.bbox.padded(2).count_contains(box.corners()) == 4 for box in boxes)


def test_every_study_runs_quickly_and_only_once(tmp_path, monkeypatch):
    figures, draw = [], plots.plot_figure
    monkeypatch.setattr(plots, "plot_figure", lambda x: figures.append(draw(x)) or figures[-1])
    done = run("study", "all", "--quick", "--out", tmp_path, "--json")
    assert done.status == 0
    assert [x["study"] for x in done.records] == [
        x["study"] for x in run("study", "--json").records
    ]

    page, stored = (tmp_path / "index.html").read_text("utf-8"), running.stored_studies(tmp_path)
    assert all(x.startswith(("#", "data:")) for x in re.findall(r'(?:src|href)="([^"]*)', page))
    assert len(stored) == len(done.records)
    for record, printed in zip(stored, done.records, strict=True):
        assert record.json() | {"status": "done"} == printed
        assert f'<section id="{record.setup.study}">' in page
        assert record.plots()
        for name in (*record.plots(), *record.boards()):
            assert ElementTree.parse(tmp_path / name).getroot().tag.endswith("svg")
        for table in record.results.tables:
            values = [value for row in table.rows for value in row.values()]
            estimates = [each for each in values if isinstance(each, dict) and "n" in each]
            assert values
            assert all({"low", "high"} <= each.keys() for each in estimates)
            assert table.basis == "sampled" or not estimates
    for figure in figures:
        check_layout(figure)

    before = contents(tmp_path)
    assert set(statuses("--quick", "--out", tmp_path)) == {"skipped"}
    assert contents(tmp_path) == before


@needs_shared
def test_every_study_of_the_genres_tables_is_listed():
    asked = re.findall(r"^\| `([a-z-]+/[a-z-]+)`", (SHARED / "genres.md").read_text("utf-8"), re.M)
    listing = run("study").out
    assert len(asked) == 32
    assert all(re.search(rf"^{name}\*? ", listing, re.M) for name in asked)


def test_workers_change_nothing_and_a_seed_does(tmp_path):
    names = ("norinori/partitions", "tasquare/dial", "--quick", "--size", 5)
    for directory, flags in (("one", ()), ("two", ("--jobs", 2)), ("other", ("--seed", 1))):
        assert run("study", *names, *flags, "--out", tmp_path / directory).status == 0
    one, other = contents(tmp_path / "one"), contents(tmp_path / "other")
    assert one == contents(tmp_path / "two")
    assert all(one[name] != other[name] for name in one if name.endswith(".csv"))


def test_a_study_runs_again_when_anything_differs_or_is_missing(tmp_path):
    same, folder = (WALLS, "--quick", "--out", tmp_path), tmp_path / "heteromino"
    assert statuses(*same) + statuses(*same) == ["done", "skipped"]
    (folder / "walls-cases.csv").unlink()
    assert statuses(*same) == ["done"]
    (folder / "walls.json").write_text('{"version": 1, "study"')
    assert statuses(*same) + statuses(*same, "--force") == ["done", "done"]
    assert statuses(*same, "--set", "boards=3") == ["done"]


def test_a_records_command_makes_it_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ("--size", "4x5", "--seed", 3, "--set", "samples=7", "--set", "boards=2")
    _, record = run("study", WALLS, "heteromino/scatter", *flags, "--out", ".", "--json").records
    assert record["parameters"] == {"sizes": ["4x5"], "samples": 7}
    assert run(*shlex.split(record["command"])[1:], "--json").record == record


def test_own_puzzles_stand_beside_the_bank(tmp_path):
    own = tmp_path / "mine.txt"
    links = [board.puzzle.link for board in shipped("tasquare")[:6]]
    own.write_text(lines(*links, IMPOSSIBLE, example("norinori").link))
    flags = ("tasquare/minimal", "--quick", "--bank", own, "--out", tmp_path)
    done = run("study", *flags, "--json")
    bank, mine = done.record["results"]["tables"][0]["rows"]
    assert mine == bank | {"set": "own 6x6"}
    assert done.record["bank"]["own"]["puzzles"] == 6
    assert done.err.count("left out 1 of 8 puzzles") == 2
    assert statuses(*flags) == ["skipped"]
    own.write_text(lines(*links[1:]))
    assert statuses(*flags) == ["done"]
    assert run("study", WALLS, *flags[1:]).refused("holds no heteromino puzzle with one answer")
    assert run("study", "areas", *flags[1:]).refused("take no bank")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.html", "<!doctype html>\n<title>My site</title>"),
        (f"{WALLS}.json", '{"version": 1, "mine": true}'),
        (f"{WALLS}-cases.csv", "wall,height\n"),
        (f"{WALLS}-cases.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
        (f"{WALLS}-board-1.svg", ""),
    ],
)
def test_a_file_that_no_study_wrote_is_replaced_only_by_force(name, text, tmp_path):
    same, mine = (WALLS, "--quick", "--out", tmp_path), tmp_path / name
    (tmp_path / "heteromino").mkdir()
    mine.write_text(text)
    done = run("study", *same)
    assert (done.status, mine.read_text()) == (2, text)
    assert f"{mine} was not written by a study" in done.err and "--force" in done.err
    assert set(contents(tmp_path)) <= {name, "index.html"}
    assert statuses(*same, "--force") == ["done"]
    assert mine.read_text() != text
    (tmp_path / f"{WALLS}.json").unlink()
    assert statuses(*same) == ["done"]


def test_a_file_that_took_the_place_of_an_old_one_is_not_removed_with_it(tmp_path):
    same, mine = ("census", "--out", tmp_path, "--size", 3), "heteromino/census-board-2.svg"
    assert statuses(*same, "--size", "3x4") == ["done"]
    (tmp_path / mine).write_text("mine")
    assert statuses(*same) == ["done"]
    assert (tmp_path / mine).read_text() == "mine"


def test_the_first_release_s_directory_opens_and_is_run_into_again(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    assert statuses(WALLS, "--quick", "--out", tmp_path) == ["done"]
    assert '<section id="tasquare/count">' in (tmp_path / "index.html").read_text("utf-8")
    assert statuses("tasquare/count", "--size", 3, "--out", tmp_path) == ["done"]


def test_a_study_whose_method_has_changed_runs_again(tmp_path):
    same, path = (WALLS, "--quick", "--out", tmp_path), tmp_path / f"{WALLS}.json"
    assert statuses(*same) == ["done"]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"method": "Another."}))
    assert statuses(*same) == ["done"]


def test_a_newer_record_is_refused_and_kept(tmp_path):
    (tmp_path / "heteromino").mkdir()
    (tmp_path / f"{WALLS}.json").write_text(json.dumps({"version": 2}))
    assert run("study", WALLS, "--out", tmp_path).refused("version 2 of the study format")
    assert json.loads((tmp_path / f"{WALLS}.json").read_text()) == {"version": 2}


def test_a_study_that_cannot_run_stops_no_other(tmp_path):
    done = run("study", "stuck", "areas", "--size", 8, "--out", tmp_path, "--json")
    assert (done.status, [each["status"] for each in done.records]) == (2, ["error", "done"])
    assert "past the cap" in done.records[0]["error"]
    assert "choco-banana/areas" in (tmp_path / "index.html").read_text("utf-8")


def test_a_timeout_stores_no_partial_study(tmp_path):
    done = run("study", "stuck", "--size", "5x6", "--timeout", 0.1, "--out", tmp_path)
    assert (done.status, list(contents(tmp_path))) == (3, ["index.html"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["tasquare/leek"], "Tasquare has no study 'leek'; it has: count"),
        (["tasqare"], "did you mean `tasquare`"),
        (["sudoku/ladder"], "unknown genre"),
        ([WALLS, "--size", 0], "at least 1 row"),
        ([WALLS, "--set", "boards"], "a name and a whole number"),
        ([WALLS, "--set", "boards=0"], "boards is from 1"),
        ([WALLS, "--set", "work=5"], "they have: boards"),
        ([WALLS, "--bank", "missing.txt"], "missing.txt"),
    ],
)
def test_bad_requests_are_refused_before_anything_is_written(arguments, words, tmp_path):
    assert run("study", *arguments, "--out", tmp_path / "out").refused(words)
    assert not (tmp_path / "out").exists()


def test_studies_need_a_directory(tmp_path):
    (tmp_path / "file").touch()
    assert run("study", WALLS).refused("--out DIR")
    assert run("study", WALLS, "--out", tmp_path / "file").refused("cannot write")
