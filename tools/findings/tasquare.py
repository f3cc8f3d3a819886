"""What the findings say about Tasquare."""

from collections.abc import Iterator

from pencilworks.studies.results import Plot
from tools.findings.claims import Claim, between, cases, over, under
from tools.findings.earlier import Comparison, Earlier
from tools.findings.output import Headline, Output, chart, each_of, expect, number, say, span

TERMS = (
    "The `bank` boards are the shipped plain puzzles: an answer is drawn uniformly, and its "
    "numbers are erased until none is spare."
)


def _ambiguous(output: Output) -> Headline:
    rows = output.rows("yield/numbered")
    expect(all(over(50)(row["ambiguous"]) for row in rows), "most answers stay ambiguous")
    plot = Plot("size", ["ambiguous"], "answers that stay ambiguous", style="bars")
    return Headline(
        "Most answers cannot be made into a puzzle",
        "A number can stand only beside a shaded square. Draw an answer at random, write in every "
        "number that it allows, and usually a second answer still fits: in "
        f"{each_of(rows, 'ambiguous', 'of draws on {size}')}.",
        "yield",
        chart("Fully numbered answers that have a rival", rows, plot),
    )


def _clauses(output: Output) -> Headline:
    names = {"any-shape": "any shape may be shaded", "split-white": "white may be split"}
    shape, white = (output.row("clauses/answers", size="8x8", variants=x)["factor"] for x in names)
    expect(shape > 1000 * white, "squares cut down far more answers than connection")
    rows = [
        {"side": round(row["cells"] ** 0.5), "if": names[name], "factor": row["factor"]}
        for name in names
        for row in output.rows("clauses/answers", variants=name)
    ]
    plot = Plot("side", ["factor"], "times as many answers", by="if", log=True)
    return Headline(
        "Connected white rules out far fewer answers than squares do",
        f"Let the white cells split, and a blank 8x8 board has {say(white)} times as many answers. "
        f"Drop the rule that shaded groups are squares, and it has {say(shape)} times as many.",
        "clauses",
        chart("Answers of a blank board with a rule dropped", rows, plot),
    )


def _misread(output: Output) -> Headline:
    rows = output.rows("misread/intended", variant="split-white")
    expect(all(under(50)(row["intact"]) for row in rows), "most puzzles need connected white")
    boards = output.boards("misread")
    place = next(n for n, board in enumerate(boards) if "split-white" in board.caption)
    return Headline(
        "Yet most puzzles fall apart without connected white",
        "If the white cells may be split, the intended answer is the only one on just "
        f"{each_of(rows, 'intact', 'of the {set} puzzles')}. Yellow marks where a false answer "
        "differs.",
        "misread",
        boards[place - 1 : place + 1],
    )


def _leak(output: Output) -> Headline:
    row = output.row("leak/clue", size="5x5")
    expect(40 < number(row["by position"]) < 60, "a clue's position leaves about half")
    columns = {"no clue": {"value": 100, "unit": "%"}}
    columns |= {"its position": row["by position"], "its number too": row["by value"]}
    rows = [{"what is known of one clue": name, "left": x} for name, x in columns.items()]
    plot = Plot("what is known of one clue", ["left"], "answers left on 5x5", style="bars")
    return Headline(
        "A clue rules out about half of the answers before it is read",
        f"A blank 5x5 board has {say(row['answers'])} answers. Knowing only that one cell holds a "
        f"clue leaves {say(row['by position'])} of them at the median, since a clue is white and "
        f"touches a square. Reading its number leaves {say(row['by value'])}, at the median over "
        "every cell and every number that it can hold.",
        "leak",
        chart("Answers left by one clue", rows, plot),
    )


def _probe(output: Output) -> Headline:
    below, top = (output.rows("ladder/settled", up_to_rung=x) for x in ("white", "probe"))
    expect(all(number(row["finished"]) == 100 for row in top), "`probe` finishes every board")
    expect(all(under(50)(row["finished"]) for row in below), "the other rungs finish few")
    plot = Plot("up to rung", ["finished"], "puzzles finished", by="set")
    return Headline(
        "One assumption at a time finishes every puzzle tried",
        "The solver's direct rules, its rungs up to `white`, finish only "
        f"{span(row['finished'] for row in below)} of the bank's plain puzzles, by size. Add "
        "`probe`, which tries one value and takes it back if a rule breaks, and all "
        f"{sum(row['boards'] for row in top)} are finished, though none was picked for that.",
        "ladder",
        chart("Puzzles finished up to each rung", output.rows("ladder/settled"), plot),
    )


HEADLINES = (_ambiguous, _clauses, _misread, _leak, _probe)


def claims(output: Output) -> Iterator[Claim]:
    yield Claim(
        "Puzzles are shaded more heavily than the average answer.",
        "The excess of shaded cells",
        "sampler",
        cases(output.rows("sampler/shaded"), "excess", over(0)),
    )
    yield Claim(
        "Between a fifth and a quarter of the average answer is shaded.",
        "The exact share, by size",
        "typical",
        cases(output.rows("typical/means"), "shaded", between(20, 25), "{size}"),
    )
    yield Claim(
        "The rung `white` saves most of the search that `prune` leaves.",
        "The change in assumptions",
        "ladder",
        cases(output.rows("ladder/branching", up_to_rung="white"), "change", under(-50)),
    )
    shape = output.rows("ladder/settled", up_to_rung="shape")
    yield Claim(
        "The rule of squares alone settles over a tenth of the board.",
        "The share settled",
        "ladder",
        cases(shape, "with clue cells", over(10), definition="counting the clue cells")
        + cases(shape, "settled", over(10), definition="of the other cells"),
    )
    yield Claim(
        "No random choice of fewer than nine numbers was a puzzle.",
        "The fewest that were",
        "dial",
        cases(output.rows("dial/thresholds"), "fewest", over(8)),
    )
    yield Claim(
        "Reading a number as a count of shaded neighbours makes most intended answers illegal.",
        "The share that stay legal",
        "misread",
        cases(output.rows("misread/intended", variant="count-cells"), "legal", under(50)),
    )


def earlier(output: Output) -> Comparison:
    drawn = output.row("yield/numbered", size="10x10")
    shape = output.row("ladder/settled", set="bank 10x10", up_to_rung="shape")
    excess = output.row("sampler/shaded", set="bank 10x10")["excess"]
    left = output.row("leak/positions", set="bank 6x6")["median answers left"]
    expect(under(90.8)(drawn["ambiguous"]), "fewer answers stay ambiguous than earlier")
    figures = [
        Earlier("ambiguous when fully numbered", 90.8, drawn["ambiguous"], "random 10x10"),
        Earlier("median numbers after erasing", 25, drawn["median left"], "random 10x10"),
        Earlier("excess of shaded cells in puzzles", 13.6, excess, "bank 10x10"),
        Earlier("median answers left by the clues' positions", 10_692, left, "bank 6x6"),
        Earlier(
            "settled by `shape`, with clue cells", 24.2, shape["with clue cells"], "bank 10x10"
        ),
    ]
    for rung, theirs in (("clue", 37), ("prune", 24), ("white", 7)):
        row = output.row("ladder/branching", set="bank 8x8", up_to_rung=rung)
        figures.append(
            Earlier(f"median assumptions up to `{rung}`", theirs, row["median"], row["set"])
        )
    return Comparison(
        figures,
        "The one large difference is the first, which depends on no bank: fewer random answers "
        "stay ambiguous here, and we do not know why. Earlier, no random choice of under nine "
        "numbers was a puzzle, which holds here from 8x8 up.",
    )
