"""What a puzzle becomes when its rules change."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pencilworks.compose.order import Draft
from pencilworks.solving.check import check
from pencilworks.studies.estimates import Tally, median, share
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import answers, heading, verdict_shares
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.study import study
from pencilworks.values.errors import InputError


@study(on_bank=True, cap=(1000, 50))
def rules(lab: Lab) -> Result:
    """What becomes of a unique puzzle under each variant of the rules?

    `legal` is the share of boards whose intended answer still obeys the rules, and `intact` those
    where it is also the only one. Answers are listed up to `cap`, and past that counted exactly on
    boards at most 6 cells wide, or 12 if the clues are not numbers. A variant that is not defined
    for these clues is left out.
    """
    return under_variants(lab, list(lab.kind.variants))


def under_variants(lab: Lab, variants: Sequence[str]) -> Result:
    fates, counts = list[Row](), list[Row]()
    for shelf in lab.shelves():
        for variant in variants:
            outcomes = lab.map(partial(_under, variant, lab["cap"]), shelf.boards)
            if not (found := [each for each in outcomes if each]):
                continue
            first = {**heading(shelf), "boards": len(found), "variant": variant}
            intact = [legal and tally.number == 1 for legal, tally in found]
            tallies = [tally for _, tally in found]
            fates.append(
                {
                    **first,
                    "legal": share(legal for legal, _ in found),
                    "intact": share(intact),
                    "boards lost": intact.count(False),
                }
            )
            counts.append(
                {
                    **first,
                    **verdict_shares([min(each.number, 2) for each in tallies]),
                    "median answers": median(tallies),
                    "median if many": median(each for each in tallies if each.number > 1),
                }
            )
    if not fates:
        return Result("No variant is defined for these clues.", [])
    intact_plot = None
    if any(row["boards lost"] != row["boards"] for row in fates):
        intact_plot = Plot("variant", ["intact"], "boards intact", by="set", style="bars")
    count_plot = Plot("variant", ["median answers"], "median answers", "set", "dots", log=True)
    last = [row for row in fates if row["set"] == fates[-1]["set"]]
    return Result(
        f"On {last[0]['set']}, the intended answer stays the only one in "
        f"{recite(last, 'intact', 'under `{variant}`')}. The median number of answers is "
        f"{recite(counts[-len(last) :], 'median answers', 'under `{variant}`')}.",
        [
            Table("intended", "The intended answer", "sampled", fates, intact_plot),
            Table("answers", "Answers under each variant", "sampled", counts, count_plot),
        ],
    )


def _under(variant: str, cap: int, board: Draft) -> tuple[bool, Tally] | None:
    try:
        legal = check(board.puzzle, board.answer, variants=[variant]).valid
    except InputError:
        return None
    return legal, answers(board.puzzle, cap, [variant])
