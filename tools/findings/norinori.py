"""What the findings say about Norinori."""

from collections.abc import Iterator

from pencilworks.studies.genres.norinori.regions import REGION_SIZES
from pencilworks.studies.results import Plot
from tools.findings.claims import Claim, cases, over, under
from tools.findings.earlier import Comparison, Earlier
from tools.findings.output import (
    Headline,
    Output,
    chart,
    each_of,
    expect,
    number,
    say,
    span,
    split_sets,
)

TERMS = (
    "The `bank` boards are the shipped plain puzzles: a region is grown round each domino, a few "
    "are recut so that dominoes cross walls, and walls are moved until one answer is left. The "
    "`any-two` boards are made alike, but grown round any two shaded cells that lie near each "
    "other."
)


def _density(output: Output) -> Headline:
    loose, packed = output.rows("density/shadings", size="10x10")
    expect(
        over(10_000 * number(packed["median answers"]))(loose["median answers"]), "packing tells"
    )
    return Headline(
        "Packing the dominoes takes away almost every rival answer",
        f"Lay dominoes at random on 10x10 until none fits, and {say(loose['shaded'])} of it is "
        f"shaded. Regions grown round them leave a median of {say(loose['median answers'])} "
        f"answers. Pack the dominoes to {say(packed['shaded'])} first, which makes more and "
        f"smaller regions, and the median is {say(packed['median answers'])}.",
        "density",
        output.table("density/shadings"),
    )


def _partitions(output: Output) -> Headline:
    small, *_, large = rows = output.rows("partitions/verdicts", size="10x10")
    expect(over(90)(small["no answer"]) and over(90)(large["many answers"]), "size turns it over")
    expect(all(under(1)(row["one answer"]) for row in rows), "no size of region gives puzzles")
    verdicts = ["no answer", "one answer", "many answers"]
    plot = Plot("mean region size", verdicts, "random partitions of 10x10")
    return Headline(
        "Random regions on a large board give no answer or many, but almost never one",
        f"Cut 10x10 into {small['regions']} random regions, and {say(small['no answer'])} of the "
        f"boards have no answer; {say(small['one-cell region'])} have a region of one cell, which "
        f"alone rules one out. With {large['regions']} regions, {say(large['many answers'])} "
        f"have several. Over {len(rows)} sizes of region, with {small['draws']:,} boards each, "
        f"{span(row['one answer'] for row in rows)} had exactly one.",
        "partitions",
        chart("Answers of random partitions", rows, plot),
    )


def _crossing(output: Output) -> Headline:
    bank, other = (output.row("cycles/graph", set=f"{x} 10x10") for x in ("bank", "any-two"))
    expect(over(bank["dominoes crossing"]["high"])(other["dominoes crossing"]), "growth shows")
    rows = split_sets(output.rows("cycles/graph"))
    plot = Plot("size", ["dominoes crossing"], "dominoes that cross a wall", "puzzles", "bars")
    return Headline(
        "How often a domino crosses a wall is the generator's doing",
        f"In the bank's 10x10 puzzles, {say(bank['dominoes crossing'])} of dominoes lie in two "
        "regions. Those regions were grown round a domino each. Grow them round any two shaded "
        f"cells instead, and in the finished puzzles {say(other['dominoes crossing'])} do.",
        "cycles",
        chart("Dominoes that cross a wall", rows, plot),
    )


def _pairs(output: Output) -> Headline:
    local, pairs = (output.rows("ladder/branching", up_to_rung=x) for x in ("local", "pairs"))
    expect(all(under(-90)(row["change"]) for row in pairs), "`pairs` saves nearly all the search")
    plot = Plot("up to rung", ["median"], "median assumptions", "set", "bars")
    return Headline(
        "Thinking of a region's two cells together removes nearly all guessing",
        "A search that counts each region and looks at each cell's neighbours makes "
        f"a median of {say(local[-1]['median'])} assumptions on the puzzles of {local[-1]['set']}. "
        "One that asks which pair a region can shade, given the regions beside it, makes "
        f"{say(pairs[-1]['median'])}.",
        "ladder",
        chart("Assumptions with `local` and with `pairs`", local + pairs, plot),
    )


def _rules(output: Output) -> Headline:
    rows = output.rows("rules/answers")
    expect(all(over(1000)(row["median answers"]) for row in rows), "each rule leaves thousands")
    blank = output.rows("rules/answers", variant="no-regions")[0]["median answers"]
    alone = output.rows("rules/answers", variant="no-dominoes")
    return Headline(
        "Either rule alone leaves thousands of answers on 5x5",
        f"The rule of dominoes allows {say(blank)} shadings. The rule of two cells a region allows "
        f"a median of {each_of(alone, 'median answers', 'on {set}')}. Together they leave one.",
        "rules",
        chart(
            "Answers with one rule dropped",
            rows,
            Plot("variant", ["median answers"], "median answers", "set", "bars"),
        ),
    )


HEADLINES = (_density, _partitions, _crossing, _pairs, _rules)


def claims(output: Output) -> Iterator[Claim]:
    yield Claim(
        "A puzzle needs both rules.",
        "The share that keep one answer with a rule dropped",
        "rules",
        cases(output.rows("rules/intended"), "intact", under(10), definition="{variant}"),
    )
    yield Claim(
        "Regions grown round a shading seldom make a puzzle at once, however they are grown.",
        "The share with one answer, for shadings as dense as the bank's",
        "partitions",
        cases(output.rows("partitions/planted"), "one answer", under(50), "{size} {grown round}"),
    )
    yield Claim(
        "`local` decides nothing that `pairs` does not.",
        "The cells that it alone decides",
        "lifting",
        cases(output.rows("lifting/positions"), "only local", under(1)),
    )
    yield Claim(
        "Most cycles of regions and dominoes are one domino inside its region.",
        "The share of cycles",
        "cycles",
        cases(output.rows("cycles/lengths", cycle="loops"), "share", over(50)),
    )
    yield Claim(
        "At least a quarter of the dominoes cross a wall.",
        "The share that cross",
        "cycles",
        cases(output.rows("cycles/graph"), "dominoes crossing", over(25)),
    )
    rows = [
        row | {"rank": rank}
        for size in dict.fromkeys(row["size"] for row in output.rows("partitions/verdicts"))
        for rank, row in zip(
            REGION_SIZES, output.rows("partitions/verdicts", size=size), strict=True
        )
    ]
    yield Claim(
        "Most random partitions have no answer.",
        "The share, by the size of the board and of its regions",
        "partitions",
        cases(rows, "no answer", over(50), "about {rank} cells", "{size}"),
        rows_are_boards=True,
        note="Many of those have a region of one cell, which cannot hold two shaded ones.",
    )


def earlier(output: Output) -> Comparison:
    figures = []
    for name in ("bank 5x5", "any-two 5x5"):
        loops, pairs = (output.row("cycles/lengths", set=name, cycle=x) for x in ("loops", "pairs"))
        crossing = output.row("cycles/graph", set=name)["dominoes crossing"]
        answers = output.row("rules/answers", set=name, variant="no-dominoes")["median answers"]
        expect(under(27_001)(answers), "half as many answers are left without dominoes, or fewer")
        figures += [
            Earlier("cycles that are one domino in its region", 87, loops["share"], name),
            Earlier("cycles of two regions", 11, pairs["share"], name),
            Earlier("dominoes that cross a wall", 25, crossing, name),
            Earlier("median answers under `no-dominoes`", 54_000, answers, name),
        ]
    return Comparison(
        figures,
        "The earlier size is known only for `no-dominoes`; larger boards differ more between "
        "the two sets. Neither way of growing regions gives as many cycles of two, or over half as "
        "many answers without dominoes. That count is a product over the regions, so it depends "
        "only on their sizes. Earlier, most random partitions had no answer, which holds here only "
        "if the regions are small.",
    )
