"""A genre's page of findings, in words and pictures."""

from collections.abc import Iterator, Sequence
from html import escape
from types import ModuleType
from xml.etree import ElementTree

from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.studies.figures import Figure, magnitude
from pencilworks.studies.plots import plot_svg
from pencilworks.studies.records import drawn_svg
from pencilworks.studies.results import Drawn, Table
from pencilworks.values.genre import Genre
from pencilworks.values.phrases import listed
from tools.findings.claims import DEPENDS, OPEN, VERDICTS, Case, Claim
from tools.findings.earlier import Comparison
from tools.findings.markdown import filled, grid
from tools.findings.output import Headline, Output, each_of, say, span
from tools.findings.tables import TABLES

_ANSWERS = {True: "**yes**", False: "no", None: "unclear"}
_GAP, _CAPTION, _LETTER = 16, 22, 6.6


def picture_file(kind: Genre, place: int) -> str:
    return f"{kind.name}/finding-{place}.svg"


def picture(headline: Headline) -> str:
    shown = headline.picture
    return plot_svg(shown) if isinstance(shown, Table) else _side_by_side(shown)


def findings_page(
    kind: Genre, output: Output, words: ModuleType, headlines: Sequence[Headline]
) -> Iterator[str]:
    """`words` is the genre's module in this package."""
    yield f"# Findings: {kind.title}"
    yield filled(
        f"Five results from the studies of [{kind.title}](../genres/{kind.name}.md), then which "
        "conclusions survive a change of boards or of definition, and how they compare with "
        f"earlier figures. [The tables]({kind.name}/{TABLES}) give each method, sample and "
        "interval. An *assumption* is a guess made by a plain backtracking search, and a "
        f"[*rung*](../genres/{kind.name}.md#ladder) is one kind of deduction."
    )
    yield filled(words.TERMS)
    for place, headline in enumerate(headlines, 1):
        yield f"## {place}. {headline.title}"
        yield filled(f"{headline.text} {_link(kind, headline.study)}")
        shown = headline.picture
        label = shown.title if isinstance(shown, Table) else "; ".join(x.caption for x in shown)
        yield f"![{label}]({picture_file(kind, place)})"
    yield "## What holds, and where"
    yield filled(
        "Each conclusion below is tried on every set of boards that was measured, and "
        '"everywhere" means on all of those. A case is *unclear* if its 95% interval, or a cap, '
        "leaves both answers possible."
    )
    claims = list(words.claims(output))
    for verdict in VERDICTS:
        if alike := [claim for claim in claims if claim.verdict == verdict]:
            yield f"### {verdict}"
            yield from (block for claim in alike for block in _claim(kind, claim))
    yield from _comparison(words.earlier(output))
    yield from _techniques(kind, output)
    yield filled(
        "This page is written by `python -m tools.make_findings`, as the "
        "[researchers' guide](../researchers.md) describes."
    )


def _link(kind: Genre, study: str) -> str:
    return f"([{study}]({kind.name}/{TABLES}#{study}))"


def _claim(kind: Genre, claim: Claim) -> Iterator[str]:
    link = _link(kind, claim.study)
    if claim.verdict not in (DEPENDS, OPEN):
        figures = span(case.figure for case in claim.cases)
        yield filled(f"**{claim.words}** {claim.measure}: {figures}. {link}")
        return
    cause = f" This depends on {listed(claim.depends_on)}." if claim.depends_on else ""
    yield filled(f"**{claim.words}**{cause} {claim.measure} {link}:")
    found = {(case.definition, case.boards): case for case in claim.cases}
    definitions, boards = (list(dict.fromkeys(names)) for names in zip(*found, strict=True))
    named = definitions != [""]
    rows = [[x] * named + [_answer(found.get((x, y))) for y in boards] for x in definitions]
    yield grid([""] * named + boards, rows, "---")
    if claim.note:
        yield filled(claim.note)


def _answer(case: Case | None) -> str:
    if case is None:
        return "–"
    return _ANSWERS[case.holds] + ("" if case.figure is None else f", {say(case.figure)}")


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield "## Against earlier figures"
    yield filled(
        "Others measured these on their own puzzles and with their own solver, neither of which we "
        "have. Their figure is in bold if it lies outside our 95% interval, though it has a "
        "sampling error too."
    )
    rows = [each.texts() for each in comparison.figures]
    yield grid(["", "earlier", "here", "our boards"], rows, "---")
    yield filled(comparison.words)


def _out_of(share: Figure) -> str:
    return f"{round(share['value'] * share['n'] / 100)} of {share['n']}"


def _techniques(kind: Genre, output: Output) -> Iterator[str]:
    levels, rows = output.rows("techniques/levels", set="crafted"), []
    for level in levels:
        name = level["difficulty"]
        asked = [x for x in output.rows("techniques/needed", set="crafted") if magnitude(x[name])]
        asked.sort(key=lambda row: -magnitude(row[name]))
        direct = [row for row in asked if row["technique"] != ASSUMPTION]
        most = ", ".join(f"`{row['technique']}` {_out_of(row[name])}" for row in direct[:3])
        assuming = _out_of(level["with an assumption"])
        rows.append([name, say(level["techniques used"]), assuming, most or "–"])
    plain = output.rows("techniques/levels", set="plain")
    yield "## Which techniques puzzles need"
    yield filled(
        "A puzzle *needs* a technique if the others, up to the cost of its dearest step, do not "
        "finish it. These are the bank's [crafted](../glossary.md#making-puzzles) puzzles, some "
        "of them made to need some technique, so they show what the bank asks and not what the "
        "genre does. The last column is of those that need no assumption. The picture adds the "
        f"plain puzzles: {each_of(plain, 'boards', '{difficulty}')}. {_link(kind, 'techniques')}"
    )
    header = ["", "median techniques used", "need an assumption", "most often needed"]
    yield grid(header, sorted(rows, key=lambda row: DIFFICULTIES.index(row[0])), "---")
    yield f"![Puzzles that need each technique]({kind.name}/techniques-needed.svg)"


def _side_by_side(boards: Sequence[Drawn]) -> str:
    drawings = [drawn_svg(board) for board in boards]
    roots = list(map(ElementTree.fromstring, drawings))
    height = max(float(root.get("height")) for root in roots)
    parts, left = [], _GAP / 2
    for board, drawing, root in zip(boards, drawings, roots, strict=True):
        caption, own = board.caption.replace("`", ""), float(root.get("width"))
        width = max(own, _LETTER * len(caption))
        corner = f"{left + (width - own) / 2:g} {height - float(root.get('height')):g}"
        parts.append(f'<g transform="translate({corner})">{drawing}</g>')
        parts.append(
            f'<text x="{left + width / 2:g}" y="{height + _CAPTION - 8:g}" text-anchor="middle" '
            f'font-family="sans-serif" font-size="12">{escape(caption)}</text>'
        )
        left += width + _GAP
    size = f'width="{left - _GAP / 2:g}" height="{height + _CAPTION:g}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n<rect {size} fill="white"/>'
    return "\n".join([opening, *parts, "</svg>\n"])
