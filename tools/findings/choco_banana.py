"""What the findings say about Choco Banana."""

import math
from collections.abc import Iterator

from pencilworks.studies.results import Plot, Row
from tools.findings.claims import Claim, between, cases, over, under
from tools.findings.output import Headline, Output, chart, each_of, expect, number, say, span

TERMS = (
    "The `bank` boards are the shipped plain puzzles, whose answers are built from small bananas. "
    "The `uniform` boards have answers drawn uniformly, and as few numbers as keep them unique. "
    "The `probed` boards have the same answers, and as few numbers as let `probe` finish them. A "
    "`probing` search runs `probe` between its assumptions, and a `plain` one does not."
)


def _split(rows: list[Row]) -> list[Row]:
    """With a set's name as two columns."""
    return [row | dict(zip(("kind", "size"), row["set"].split(), strict=True)) for row in rows]


def _rivals(output: Output) -> Headline:
    bank, probed = (
        output.row("ablation/rivals", set=f"{x} 8x8", search="plain") for x in ("bank", "probed")
    )
    share = "anti dearer, if they differ"
    expect(under(50)(bank[share]) and over(50)(probed[share]), "the boards decide")
    rows = output.rows("ablation/rivals", search="plain")
    plot = Plot("size", [share], "puzzles that miss anti more", "kind", "bars")
    return Headline(
        "Which rule a solver misses more depends on the boards",
        "The rule `rect` fills chocolate out to a rectangle. The rule `anti` can only reject a "
        "banana that would be one. On 8x8 puzzles with random answers that `probe` finishes, a "
        f"search makes a median of {say(probed['median without anti'])} assumptions without `anti` "
        f"and {say(probed['median without rect'])} without `rect`. On the bank's 8x8 puzzles the "
        f"medians are {say(bank['median without anti'])} and {say(bank['median without rect'])}. "
        "The picture shows how often losing `anti` costs more, where the two differ.",
        "ablation",
        chart("Puzzles on which losing `anti` costs more than losing `rect`", _split(rows), plot),
    )


def _finished(output: Output) -> Headline:
    rows = _split(output.rows("ladder/settled", up_to_rung="probe"))
    bank, uniform = ([row for row in rows if row["kind"] == x] for x in ("bank", "uniform"))
    pairs = zip(bank, uniform, strict=True)
    expect(all(over(a["finished"]["high"])(b["finished"]) for a, b in pairs), "uniform is easier")
    plot = Plot("size", ["finished"], "puzzles that probe finishes", "kind", "bars")
    return Headline(
        "A random answer makes a far easier puzzle than a built one",
        "`probe` tries one value at a time, and takes it back if a rule breaks. Among puzzles with "
        f"no spare number, it finishes {each_of(uniform, 'finished', 'on {size}')} if the answer "
        "is drawn at random from all there are. Of the bank's, whose answers are built from small "
        f"bananas, it finishes {each_of(bank, 'finished', 'on {size}')}.",
        "ladder",
        chart("Puzzles that `probe` finishes", bank + uniform, plot),
    )


def _stuck(output: Output) -> Headline:
    rows = output.rows("stuck/answers")
    first = next(row for row in rows if row["stuck"])
    expect(first["families"] == 1, "the first stuck answers are one family")
    return Headline(
        "Some answers stay ambiguous with a number in every cell",
        f"These {first['stuck']} answers of {first['size']} have the same numbers everywhere, so "
        f"no puzzle can tell them apart. On {rows[-1]['size']} there are {rows[-1]['stuck']} such "
        f"answers among {say(rows[-1]['answers'])}.",
        "stuck",
        output.boards("stuck"),
    )


def _banana(output: Output) -> Headline:
    rows = _split(output.rows("rules/answers", variant="any-banana"))
    bank, probed = (
        [row["many answers"] for row in rows if row["kind"] == x] for x in ("bank", "probed")
    )
    expect(all(map(over(50), bank)) and all(map(under(50), probed)), "the boards decide")
    plot = Plot("size", ["many answers"], "puzzles with several answers", "kind", "bars")
    return Headline(
        "Most puzzles with a random answer do not need the banana rule",
        f"Let bananas be rectangles, and only {span(probed)} of the puzzles with random answers "
        f"that `probe` finishes gain a second answer, by size. Of the bank's, {span(bank)} do.",
        "rules",
        chart("Puzzles with several answers if bananas may be rectangles", rows, plot),
    )


def _dial(output: Output) -> Headline:
    row = output.rows("dial/thresholds")[-1]
    expect(row["half"] > 2 * number(row["own clues"]), "random numbers need over twice as many")
    return Headline(
        "It takes over twice as many numbers if they are placed at random",
        f"A puzzle of {row['set']} has a median of {say(row['own clues'])} numbers. Show numbers "
        f"of the same answer at random, and it takes {row['half']} before half of the boards have "
        "one answer.",
        "dial",
        output.table("dial/subsets"),
    )


HEADLINES = (_rivals, _finished, _stuck, _banana, _dial)


def claims(output: Output) -> Iterator[Claim]:
    rivals = output.rows("ablation/rivals")
    ratio = "Assumptions without `anti` over those without `rect`"
    if capped := [row for row in rivals if row["capped"]]:
        where = each_of(capped, "capped", "boards of {set} in the {search} search")
        ratio += f", which a cap hides for {where}"
    yield Claim(
        "On most puzzles, losing `anti` costs more than losing `rect`.",
        "The share of those on which they differ",
        "ablation",
        cases(rivals, "anti dearer, if they differ", over(50), definition="{search}"),
    )
    yield Claim(
        "Over all puzzles together, losing `anti` costs more than losing `rect`.",
        ratio,
        "ablation",
        cases(rivals, "ratio", over(1), definition="{search}"),
    )
    yield Claim(
        "Losing `anti` costs six times as much as losing `rect`, or more.",
        ratio,
        "ablation",
        cases(rivals, "ratio", between(6, math.inf), definition="{search}"),
    )
    yield Claim(
        "`size` writes more cells than the other rungs together.",
        "Its share of the cells written",
        "ladder",
        cases(output.rows("ladder/settled", up_to_rung="size"), "written", over(50)),
    )
    yield Claim(
        "`rect` and `anti` each write under 15% of the cells.",
        "Their shares",
        "ladder",
        [
            case
            for rung in ("rect", "anti")
            for case in cases(
                output.rows("ladder/settled", up_to_rung=rung), "written", under(15), "{set}", rung
            )
        ],
    )
    yield Claim(
        "The rungs below `probe` settle most of a board.",
        "The share settled",
        "ladder",
        cases(output.rows("ladder/settled", up_to_rung="anti"), "settled", over(50)),
    )
    yield Claim(
        "Most puzzles have several answers if bananas may be rectangles.",
        "The share of puzzles",
        "rules",
        cases(output.rows("rules/answers", variant="any-banana"), "many answers", over(50)),
    )
    prefixes = output.rows("probe-gap/prefixes")
    yield Claim(
        "`probe` never finishes a board that has several answers.",
        "The boards that it did",
        "probe-gap",
        cases(prefixes, "ambiguous, finished", under(1), definition="{list}"),
    )
    yield Claim(
        "As numbers are added, `probe` finishes most of the boards that are unique.",
        "The share that it leaves unfinished, adding the puzzle's own clues or all the numbers",
        "probe-gap",
        cases(prefixes, "gap", under(50), definition="{list}"),
    )
