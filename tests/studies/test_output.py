"""Stored records, CSV and plots."""

import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from pencilworks.studies import records, report
from pencilworks.studies.catalogue import studies_of
from pencilworks.studies.estimates import Tally, median, share
from pencilworks.studies.figures import whole
from pencilworks.studies.plots import plot_figure, plot_svg
from pencilworks.studies.results import Plot, Table
from pencilworks.studies.sheets import csv_text
from pencilworks.values.genre import Genre, find_genre

SAMPLE = Path(__file__).parents[1] / "fixtures" / "study-v1.json"


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "norinori").mkdir()
    shutil.copy(SAMPLE, tmp_path / "norinori" / "cycles.json")
    record = records.read(tmp_path, "norinori/cycles")
    records.write(tmp_path, record)
    return record


def test_the_first_version_of_the_format_is_read_whole(stored, tmp_path):
    assert stored.json() == json.loads(SAMPLE.read_text()) | {"version": records.FORMAT}
    assert stored.is_whole(tmp_path)
    assert stored.results.summary in report.page(tmp_path, [stored])


def test_text_stays_text_in_the_report(stored, tmp_path):
    page = report.page(tmp_path, [replace(stored, command="--bank '<b>&.txt'")])
    assert "&lt;b&gt;&amp;.txt" in page


def test_csv_keeps_bounds_and_intervals_apart_and_formulas_inert():
    rows = [
        {"shape": "-", "answers": whole(10**30 + 1), "median": median([Tally(9, True)])},
        {"shape": "=1+1", "median": median([4]), "unique": share([True]), "change": -2.5},
    ]
    first, second = csv.DictReader(io.StringIO(csv_text(Table("t", "T", "sampled", rows))))
    assert (first["shape"], second["shape"], second["change"]) == ("'-", "'=1+1", "-2.5")
    assert int(first["answers"]) == 10**30 + 1
    assert [(x["median"], x["median at least"]) for x in (first, second)] == [("", "9"), ("4", "")]
    assert (second["unique (%)"], second["unique n"], second["basis"]) == ("100.0", "1", "sampled")


@pytest.mark.parametrize("values", [[None, None], [0, 0], [whole(0), whole(10**400)]])
def test_a_null_or_huge_result_is_still_plotted(values):
    rows = [{"cells": x, "answers": y} for x, y in enumerate(values)]
    table = Table("t", "T", "exhaustive", rows, Plot("cells", ["answers"], "answers", log=True))
    assert ">answers (log scale)<" in plot_svg(table)


def test_a_genre_with_only_rules_and_a_model_gets_the_shared_studies():
    declared = {name: getattr(find_genre("tasquare"), name) for name in Genre.__dataclass_fields__}
    bare = Genre(**declared | {"package": "pencilworks.batch", "variants": {}})
    assert [each.study.name for each in studies_of(bare)] == ["ladder", "ablation", "minimal"]


def test_an_upper_bound_is_not_plotted_as_a_value():
    table = Table("t", "T", "sampled", [{"x": 1, "y": {"at_most": 2}}], Plot("x", ["y"], "y"))
    assert ">upper bound<" in plot_svg(table)


def test_a_grid_gives_a_share_of_a_handful_as_a_count():
    rows = [{"x": "a", "few": share([True, False]), "many": share([True, False] * 5), "none": None}]
    plot = Plot("x", ["few", "many", "none"], "y", style="grid")
    [axes] = plot_figure(Table("t", "T", "sampled", rows, plot)).axes
    assert [each.get_text() for each in axes.texts] == ["1/2", "50", "–"]
