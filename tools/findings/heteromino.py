"""What the findings say about Heteromino."""

from collections.abc import Iterator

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
    "The `bank` boards are the shipped plain puzzles, which have few black cells and one white "
    "area. A search with the rung `hetero` strikes out a placed piece's twins at once. Without it, "
    "the search can refuse a twin *as placed*, or notice it only *on a full board*."
)
_LATE, _EARLY = "on a full board", "as placed"


def _scatter(output: Output) -> Headline:
    first, *_, last = rows = output.rows("scatter/sizes")
    expect(under(0.1)(last["one answer"]), "a large random board is almost never a puzzle")
    plot = Plot("size", ["one answer"], "random boards with one answer", style="bars")
    return Headline(
        "Random black cells almost never make a large puzzle",
        f"Scatter black cells on {first['size']}, and {say(first['one answer'])} of the boards "
        f"have exactly one answer. On {last['size']} it was {say(last['puzzles'])} of "
        f"{say(last['draws'])}: {say(last['no answer'])} had none, and "
        f"{say(last['many answers'])} several.",
        "scatter",
        chart("Random boards that are puzzles", rows, plot),
    )


def _census(output: Output) -> Headline:
    small, large = (output.row("census/fewest", size=x) for x in ("5x5", "6x6"))
    blacks = large["fewest black cells"]
    expect(number(blacks) < number(small["fewest black cells"]), "6x6 needs fewer than 5x5")
    sets = output.row("census/sets", size="6x6", black_cells=blacks)["sets"]
    return Headline(
        f"Just {blacks} black cells can fix a whole 6x6 tiling",
        f"Of the {say(sets)} ways to place them, {large['puzzles with so few']} leave exactly one "
        f"answer. The smaller 5x5 board needs {small['fewest black cells']}, since black cells go "
        "up in threes and one is too few. Every placement was solved, so no sparser puzzle exists.",
        "census",
        output.boards("census")[-4:],
    )


def _settled(output: Output) -> Headline:
    below, top = (
        split_sets(output.rows("ladder/settled", up_to_rung=x)) for x in ("hetero", "probe")
    )
    expect(all(under(10)(row["settled"]) for row in below), "the direct rungs settle little")
    expect(all(over(85)(row["settled"]) for row in top), "`probe` settles nearly all")
    return Headline(
        "The rules alone settle almost nothing, and trying one piece nearly everything",
        "The three direct rungs place pieces on a mean of "
        f"{each_of(below, 'settled', 'of the white cells on {size}')}. Add `probe`, which tries "
        "one piece and takes it back if a rule breaks, and they reach "
        f"{each_of(top, 'settled', 'on {size}')}.",
        "ladder",
        output.table("ladder/settled"),
    )


def _twins(output: Output) -> Headline:
    searches = {
        "noticed last": ("branching", "region"),
        f"refused {_EARLY}": ("refusing", "region"),
        "struck out ahead": ("refusing", "hetero"),
    }
    rows = [
        row | {"twins are": name}
        for name, (table, rung) in searches.items()
        for row in output.rows(f"ladder/{table}", up_to_rung=rung)
    ]
    late, early, ahead = (row["median"] for row in rows if row["set"] == rows[0]["set"])
    expect(number(late) / number(early) > number(early) / number(ahead) > 1, "refusing does most")
    plot = Plot("twins are", ["median"], "median assumptions", "set", "dots", log=True)
    return Headline(
        "The twin rule does most of its work just by refusing",
        f"A search that notices touching twins only on a full board makes a median of {say(late)} "
        f"assumptions on {rows[0]['set']}. Refusing a twin as it is placed cuts that to "
        f"{say(early)}. Striking twins out ahead, as the rung `hetero` does, leaves {say(ahead)}.",
        "ladder",
        chart("Assumptions by when twins are noticed", rows, plot),
    )


def _moves(output: Output) -> Headline:
    banked, kinds = output.rows("moves/verdicts", move="anywhere"), output.rows("moves/kinds")
    sparse, *_, dense = output.rows("moves/kinds", white="connected")
    split = kinds[-1]
    expect(all(under(10)(row["one answer"]) for row in banked), "a move seldom leaves a puzzle")
    expect(under(50)(sparse["no answer"]) and over(50)(dense["no answer"]), "the kind decides")
    return Headline(
        "Moving one black cell breaks a puzzle, and the share of black decides how",
        f"Only {span(row['one answer'] for row in banked)} of moves leave a bank puzzle with one "
        f"answer. With {sparse['percent black']:.0f}% of the cells black and the white ones "
        f"connected, {say(sparse['no answer'])} of moves leave no answer and "
        f"{say(sparse['many answers'])} several. With {dense['percent black']:.0f}% black, "
        f"{say(dense['no answer'])} leave none, or {say(split['no answer'])} if the white is "
        "split.",
        "moves",
        output.table("moves/kinds"),
    )


HEADLINES = (_scatter, _census, _settled, _twins, _moves)


def claims(output: Output) -> Iterator[Claim]:
    banked, kinds = output.rows("moves/verdicts", move="anywhere"), output.rows("moves/kinds")
    kind = "{percent black:.0f}% black", "{white}"
    yield Claim(
        "Moving a black cell usually breaks a puzzle.",
        "The share of moves that leave one answer",
        "moves",
        cases(banked, "one answer", under(50)) + cases(kinds, "one answer", under(50), *kind),
    )
    yield Claim(
        "Most moves leave no answer at all.",
        f"The share of moves on {kinds[0]['size']}, with the white cells connected or split",
        "moves",
        cases(kinds, "no answer", over(50), *kind),
        rows_are_boards=True,
    )
    for words, rung, test in (
        ("The rung `region` saves part of the search.", "region", under(0)),
        ("Added to `region`, the rung `hetero` saves under 1% of the search.", "hetero", over(-1)),
        ("The rung `hetero` saves over nine tenths of the search.", "hetero", under(-90)),
    ):
        late, early = (
            output.rows(f"ladder/{table}", up_to_rung=rung) for table in ("branching", "refusing")
        )
        yield Claim(
            words,
            "The change in assumptions, on the boards that no cap stopped",
            "ladder",
            cases(early, "change", test, definition=_EARLY)
            + cases([x for x in late if x["change"]], "change", test, definition=_LATE),
        )
    yield Claim(
        "If twins may touch, a puzzle has several answers.",
        "The share of puzzles",
        "rules",
        cases(output.rows("rules/answers", variant="twins"), "many answers", over(50)),
    )
    yield Claim(
        "If turned pieces count as twins, a puzzle has no answer.",
        "The share of puzzles",
        "rules",
        cases(output.rows("rules/answers", variant="lits"), "no answer", over(50)),
    )
    yield Claim(
        "Between a quarter and a third of the pieces are bars.",
        "The share of bars",
        "shapes",
        cases(output.rows("shapes/bars"), "bars", between(25, 100 / 3))
        + cases(output.rows("shapes/blank"), "bars", between(25, 100 / 3), "blank {size}"),
    )


def earlier(output: Output) -> Comparison:
    figures = []
    for name, candidates, below, probed, region in (
        ("bank 8x8", 170.7, 2.1, 100, -7.1),
        ("bank 12x12", 377.1, 4.2, 88.1, -24.2),
    ):
        settled = {x["up to rung"]: x["settled"] for x in output.rows("ladder/settled", set=name)}
        change = {x["up to rung"]: x["change"] for x in output.rows("ladder/refusing", set=name)}
        expect(under(region)(change["region"]) and under(-50)(change["hetero"]), "rungs save more")
        pieces = output.row("ladder/candidates", set=name)["a board"]
        figures += [
            Earlier("places for a piece", candidates, pieces, name),
            Earlier("settled below `probe`", below, settled["hetero"], name),
            Earlier("settled with `probe`", probed, settled["probe"], name),
            Earlier("change in assumptions with `region`", region, change["region"], name),
        ]
    return Comparison(
        figures,
        "The changes are of the search that refuses a twin as it is placed. Earlier, `hetero` "
        "saved under 1% of the assumptions. Here it saves **over half** even in that search, and "
        "`region` saves more too; we do not know why. Earlier, most moves of a black cell left no "
        "answer. That holds here only on boards with more black cells than the bank's.",
    )
