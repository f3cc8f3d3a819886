"""Intervals against textbook values, and against how often they cover the truth."""

import pytest

from pencilworks.studies.estimates import Tally, change, mean, median, pooled, ratio, share, total
from pencilworks.studies.figures import percent, text, whole
from pencilworks.values.rng import Rng


def ends(figure):
    return figure["low"], figure["high"]


def test_a_share_has_wilsons_interval():
    assert ends(share([True] * 8 + [False] * 2)) == pytest.approx((49.02, 94.33), abs=0.01)
    assert ends(share([False] * 100)) == pytest.approx((0, 3.70), abs=0.01)


@pytest.mark.parametrize(
    ("n", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (41, 2.021)]
)
def test_a_mean_has_students_interval(n, t):
    found = mean(range(100, 100 + n))
    error = ((n + 1) / 12) ** 0.5
    assert found["value"] == 100 + (n - 1) / 2
    assert (found["high"] - found["value"]) / error == pytest.approx(t, abs=0.003)


@pytest.mark.parametrize(
    ("n", "ranks"), [(5, (None, None)), (6, (1, 6)), (10, (2, 9)), (40, (14, 27)), (100, (40, 61))]
)
def test_a_median_lies_between_the_tabled_ranks(n, ranks):
    found = median(range(1, n + 1))
    assert (found["value"], ends(found), found["n"]) == ((n + 1) / 2, ranks, n)


def test_capped_counts_give_bounds_and_never_values():
    few_capped = [*map(Tally, range(1, 8)), *[Tally(50, True)] * 3]
    assert median(few_capped) == {"value": 5.5, "low": 2, "high": None, "n": 10}
    assert median([Tally(1), Tally(50, True)])["at_least"] == 25.5
    assert "value" not in median([Tally(3, True), Tally(7), Tally(9)])
    assert total(few_capped) == {"at_least": 178}
    assert total(few_capped[:7]) == {"value": 28}


def test_a_pooled_share_covers_the_truth_although_trials_on_a_board_agree():
    rng, covered = Rng(1), 0
    for _ in range(300):
        rates = [rng.choice([1, 2, 9]) for _ in range(40)]
        found = pooled((sum(rng.below(10) < rate for _ in range(10)), 10) for rate in rates)
        covered += found["low"] <= 40 <= found["high"]
    assert 273 <= covered <= 295


def test_a_ratio_covers_the_truth_and_turns_over_whole():
    rng, covered = Rng(2), 0
    for _ in range(300):
        sizes = [1 + rng.below(50) for _ in range(40)]
        pairs = [(Tally(rng.below(6 * x + 1)), Tally(rng.below(2 * x + 1))) for x in sizes]
        covered += ratio(pairs)["low"] <= 3 <= ratio(pairs)["high"]
    assert 273 <= covered <= 295
    assert ratio([(b, a) for a, b in pairs])["high"] == pytest.approx(1 / ratio(pairs)["low"])


def test_a_ratio_of_capped_counts_is_a_bound_or_unknown():
    ended, capped = Tally(2), Tally(8, True)
    assert ratio([(capped, ended)]) == {"at_least": 4}
    assert ratio([(ended, capped)]) == {"at_most": 0.25}
    assert ratio([(ended, capped), (capped, ended)]) is ratio([(ended, Tally(0))]) is None


def test_a_sample_with_no_spread_claims_no_certainty():
    assert ends(pooled([(0, 50)] * 10)) == ends(share([False] * 10))
    assert ends(mean([4])) == ends(pooled([(1, 2)])) == ends(change([(3, 2)])) == (None, None)


def test_an_empty_sample_has_no_figure():
    assert {share([]), pooled([(0, 0)]), mean([]), median([]), change([(3, 0)])} == {None}


def test_figures_read_plainly():
    assert text(change([(1, 2), (2, 4)])) == "-50% (-50 to -50)"
    assert text(share([True] * 8 + [False] * 2), with_size=True) == "80% (49.0–94.3; n = 10)"
    assert text(median([Tally(9, True)] * 8)) == "≥ 9"
    assert text(whole(10**30 + 1)) == "1,000,000,000,000,000,000,000,000,000,001"
    assert text(percent(9999, 10000)) == "99.99%"
    assert (text(percent(1, 30000)), text({"at_most": 4}), text(None)) == ("0.0033%", "≤ 4", "–")
