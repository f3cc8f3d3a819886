"""The pages of findings, whose words follow the output."""

import re
import shutil
from pathlib import Path

import pytest

from pencilworks.studies import records, report
from pencilworks.studies.catalogue import studies_of
from pencilworks.studies.estimates import share
from pencilworks.studies.records import Record
from pencilworks.studies.results import Result, Table
from pencilworks.values.genre import built_in_genres, find_genre
from tools import make_findings
from tools.findings import claims, tasquare
from tools.findings.claims import Case, Claim, between, over, under
from tools.findings.earlier import Earlier
from tools.findings.output import Output
from tools.findings.tables import TABLES, tables_page

SAMPLE = Path(__file__).parents[1] / "fixtures" / "study-v1.json"


@pytest.mark.parametrize("kind", built_in_genres(), ids=lambda kind: kind.name)
def test_the_findings_are_of_this_bank_and_these_studies(kind):
    """If this fails, run the studies and `python -m tools.make_findings` again."""
    tables = " ".join((make_findings.PAGES / kind.name / TABLES).read_text("utf-8").split())
    assert make_findings.source(kind) in tables
    for each in studies_of(kind):
        assert f"## {each.study.name} **{each.study.question}**" in tables
        assert each.study.method in tables
        assert report.parameters_text(each.parameters()) in tables
    opening = (make_findings.PAGES / f"{kind.name}.md").read_text("utf-8").split("\n## ")[1:6]
    assert [len(re.findall(r"^!\[", each, re.M)) for each in opening] == [1] * 5


def test_findings_come_only_from_a_full_run(tmp_path, monkeypatch):
    kind = find_genre("norinori")
    (tmp_path / "norinori").mkdir()
    shutil.copy(SAMPLE, tmp_path / "norinori" / "cycles.json")
    records.write(tmp_path, stored := records.read(tmp_path, "norinori/cycles"))
    with pytest.raises(SystemExit, match="does not hold norinori/ladder"):
        make_findings.full_run(tmp_path, kind)
    cycles = [each for each in studies_of(kind) if each.study.name == "cycles"]
    monkeypatch.setattr(make_findings, "studies_of", lambda _: cycles)
    with pytest.raises(SystemExit, match="another version, method, bank, seed or parameters"):
        make_findings.full_run(tmp_path, kind)
    page = "\n".join(tables_page(kind, Output([stored]), ""))
    assert f"| {' | '.join(stored.results.tables[0].texts()[0])} |" in page


def test_a_headline_that_the_output_contradicts_is_not_written():
    def headline(ambiguous):
        rows = [{"size": "6x6", "ambiguous": share(n < ambiguous for n in range(100))}]
        found = Result("", [Table("numbered", "", "sampled", rows)])
        setup = records.Setup("tasquare/yield", "", 0, {}, None)
        return tasquare.HEADLINES[0](Output([Record(setup, "", "", "", found)]))

    assert "70% of draws on 6x6" in headline(70).text
    for too_few in (30, 55):
        with pytest.raises(SystemExit, match="does not show that most answers stay ambiguous"):
            headline(too_few)


@pytest.mark.parametrize(
    ("figure", "answers"),
    [
        (5, (True, False, True)),
        (4, (False, False, True)),
        ({"value": 5, "low": 3, "high": 7, "n": 9}, (None, None, None)),
        ({"value": 5, "low": None, "high": None, "n": 1}, (None, None, None)),
        ({"at_least": 5}, (True, False, None)),
        ({"at_least": 3}, (None, None, None)),
        ({"at_most": 2}, (False, True, False)),
        (None, (None, None, None)),
    ],
)
def test_a_bound_or_a_wide_interval_settles_only_what_it_can(figure, answers):
    assert (over(4)(figure), under(4)(figure), between(4, 6)(figure)) == answers


@pytest.mark.parametrize(
    ("holds", "verdict", "causes"),
    [
        ("yyyy", claims.EVERYWHERE, []),
        ("nnnn", claims.NOWHERE, []),
        ("yyy?", claims.OPEN, []),
        ("ynyn", claims.DEPENDS, ["the boards"]),
        ("yyn?", claims.DEPENDS, ["the definition"]),
        ("yyyn", claims.DEPENDS, ["the boards", "the definition"]),
    ],
)
def test_a_verdict_follows_the_cases(holds, verdict, causes):
    conditions = [(boards, definition) for definition in "pq" for boards in "ab"]
    truths = map({"y": True, "n": False}.get, holds)
    claim = Claim("", "", "", [Case(*x, 0, y) for x, y in zip(conditions, truths, strict=True)])
    assert (claim.verdict, claim.depends_on) == (verdict, causes)


def test_an_earlier_figure_is_bold_only_outside_our_interval():
    ours = share(n < 50 for n in range(100))
    shown = [Earlier("", figure, ours, "").texts()[1] for figure in (30, 55, 70)]
    assert shown == ["**30%**", "55%", "**70%**"]
