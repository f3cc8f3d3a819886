"""What the findings say about Choco Banana."""

import math
from collections.abc import Iterator

from pencilworks.studies.figures import percent
from pencilworks.studies.results import Plot
from tools.findings.claims import Claim, between, cases, over, under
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
    "The `bank` boards are the shipped plain puzzles, whose answers are built from small bananas. "
    "The `uniform` boards have answers drawn at random, uniformly among those that `probe` "
    "finishes with every number shown, and no number that uniqueness can spare. The `probed` "
    "boards have the same answers, and no number that `probe` can spare: that rung tries one "
    "value at a time, and takes it back if a rule breaks. A `probing` search runs `probe` between "
    "its assumptions, and a `plain` one does not."
)


def _rivals(output: Output) -> Headline:
    bank, probed = (
        output.row("ablation/rivals", set=f"{x} 8x8", search="plain") for x in ("bank", "probed")
    )
    share = "anti dearer, if they differ"
    expect(under(50)(bank[share]) and over(50)(probed[share]), "the boards decide")
    rows = output.rows("ablation/rivals", search="plain")
    plot = Plot("size", [share], "puzzles where losing anti costs more", "puzzles", "bars")
    return Headline(
        "Which rule a solver misses more depends on the boards",
        "That chocolate is a rectangle lets a solver fill cells in (`rect`). That a banana is not "
        "one only lets it reject guesses (`anti`). Take either away, and the solver must guess "
        "more, but which loss hurts more? Among 8x8 puzzles where it makes a difference, losing "
        f"`anti` is worse on {say(probed[share])} of those made from random answers (`probed`), "
        f"and on only {say(bank[share])} of the bank's, whose bananas are small.",
        "ablation",
        chart(
            "Puzzles on which losing `anti` costs more than losing `rect`", split_sets(rows), plot
        ),
    )


def _finished(output: Output) -> Headline:
    rows = split_sets(output.rows("ladder/settled", up_to_rung="probe"))
    bank, uniform = ([row for row in rows if row["puzzles"] == x] for x in ("bank", "uniform"))
    pairs = zip(bank, uniform, strict=True)
    expect(all(over(a["finished"]["high"])(b["finished"]) for a, b in pairs), "uniform is easier")
    own = (
        output.row("probe-gap/prefixes", set=x[-1]["set"], list="own clues")
        for x in (uniform, bank)
    )
    more, fewer = (row["prefixes"] / row["boards"] for row in own)
    expect(more > fewer, "uniform boards keep more numbers")
    plot = Plot("size", ["finished"], "puzzles that probe finishes", "puzzles", "bars")
    return Headline(
        "A random answer makes a far easier puzzle than a built one",
        "Among puzzles with no spare number, `probe` finishes "
        f"{each_of(uniform, 'finished', 'on {size}')} if the answer is drawn at random. Of the "
        f"bank's, it finishes {each_of(bank, 'finished', 'on {size}')}. A random answer also "
        f"takes more numbers to pin down: a mean of {more:.1f} against {fewer:.1f} on "
        f"{bank[-1]['size']}.",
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
    rows = split_sets(output.rows("rules/answers", variant="any-banana"))
    bank, probed = (
        [row["many answers"] for row in rows if row["puzzles"] == x] for x in ("bank", "probed")
    )
    expect(all(map(over(50), bank)) and all(map(under(50), probed)), "the boards decide")
    plot = Plot("size", ["many answers"], "puzzles with several answers", "puzzles", "bars")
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
        f"A puzzle of the {row['set']} set has a median of {say(row['own clues'])} numbers. Show "
        f"numbers of the same answer at random, and it takes {row['half']} before half of the "
        "boards have one answer.",
        "dial",
        output.table("dial/subsets"),
    )


HEADLINES = (_rivals, _finished, _stuck, _banana, _dial)


def claims(output: Output) -> Iterator[Claim]:
    rivals = output.rows("ablation/rivals")
    expect(not any(row["capped"] for row in rivals), "no cap stops a search without a rival")
    ratio = "Assumptions without `anti` over those without `rect`"
    steep = output.row("ablation/rivals", set="probed 8x8", search="probing")
    expect(number(steep["median without anti"]) == 0, "a few boards make the steepest ratio")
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
        note=f"No cap stopped any of these searches. The {say(steep['ratio'])} is "
        f"{say(steep['total without anti'])} assumptions over just "
        f"{say(steep['total without rect'])}: most of those boards need none either way, so a few "
        "decide it.",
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
        "The boards on which it did",
        "probe-gap",
        cases(prefixes, "ambiguous, finished", under(1), definition="{list}"),
    )
    yield Claim(
        "As numbers are added, `probe` finishes most of the boards that are unique.",
        "The share that it leaves unfinished, adding the puzzle's own clues or all the numbers",
        "probe-gap",
        cases(prefixes, "gap", under(50), definition="{list}"),
    )


def earlier(output: Output) -> Comparison:
    figures = []
    for rung, theirs in (("value", 19.8), ("rect", 34.4), ("size", 69.7), ("anti", 79.8)):
        row = output.row("ladder/settled", set="probed 6x6", up_to_rung=rung)
        figures.append(Earlier(f"settled up to `{rung}`", theirs, row["settled"], row["set"]))
    for name, theirs in (("probed 6x6", 68.4), ("probed 8x8", 60)):
        ratio = output.row("ablation/rivals", set=name, search="plain")["ratio"]
        lost = output.row("rules/answers", set=name, variant="any-banana")["many answers"]
        expect(between(1, 5.96)(ratio) and under(theirs)(lost), "both are below the earlier ones")
        figures.append(Earlier("losing `anti` over losing `rect`, plain search", 5.96, ratio, name))
        figures.append(Earlier("several answers if bananas may be rectangles", theirs, lost, name))
    gaps = output.rows("probe-gap/prefixes", list="own clues")
    shares = [percent(row["unique, unfinished"], row["prefixes"]) for row in gaps]
    return Comparison(
        figures,
        "`probe` finished the earlier boards, so `probed` is the nearest set. On it the ladder "
        "agrees except at `rect`, which here settles almost nothing until `size` joins it. Losing "
        "`anti` does cost more than losing `rect`, but **not six times more** in a plain search. "
        "Far fewer of our puzzles need the banana rule, and we do not know why. Earlier, 9.6% of "
        "the prefixes of a puzzle's clues were unique yet unfinished by `probe`; here it is "
        f"{span(shares)}, by set.",
    )
