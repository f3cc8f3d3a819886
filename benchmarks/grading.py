"""How well grades agree with the levels that people gave to corpus puzzles.

The scale was chosen on these same puzzles, so each figure is also given cross-validated: every
puzzle in turn is left out, the scale and the bound of `easy` are fitted to the others, and it is
graded with those.
"""

from __future__ import annotations

import statistics
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

import pencilworks as pw
from benchmarks.report import Figure, print_figures
from pencilworks.reasoning.efforts import SCALE, Scale, score_of
from pencilworks.reasoning.grade import scored_efforts
from pencilworks.values.genre import find_genre
from tests.shared import corpus, levels

TARGETS = {"choco-banana": 0.7, "tasquare": 0.7, "norinori": 0.8}
SCALES = [Scale(*x) for x in product((1.5, 2, 3, 4), (0, 0.25, 0.5, 1), (10, 20, 30, 40, 60))]

Numbers = NDArray[np.float64]


def _labelled(genre: str) -> tuple[Numbers, Numbers]:
    """People's levels, and for each scale the scores."""
    given = levels()
    rows = [row for row in corpus(genre) if row["id"] in given and row["status"] == "unique"]
    solves = [scored_efforts(pw.load(row["link"])) for row in rows]
    scores = [[score_of(efforts, scale) for efforts in solves] for scale in SCALES]
    return np.array([given[row["id"]] for row in rows]), np.array(scores)


def _agreement(people: Numbers, scores: Numbers) -> Numbers:
    """Spearman's coefficient for each scale."""
    return np.asarray(spearmanr(people, scores, axis=1).statistic[0, 1:])


def _easy_below(people: Numbers, scores: Numbers) -> float:
    """The bound that parts level 1 from the others best."""
    ordered = np.unique(scores)
    bounds = (ordered[1:] + ordered[:-1]) / 2
    hits = [np.mean(scores[people == 1] < x) + np.mean(scores[people > 1] >= x) for x in bounds]
    return float(np.median(bounds[np.isclose(hits, max(hits))]))


def main() -> None:
    data = {genre: _labelled(genre) for genre in TARGETS}
    fits = {genre: _agreement(*each) for genre, each in data.items()}
    figures, easy, easy_unseen, others_easy = [], [], [], []
    for genre, (people, scores) in data.items():
        kind, ours, ranks = find_genre(genre), scores[SCALES.index(SCALE)], []
        elsewhere = sum(fit for other, fit in fits.items() if other != genre)
        for out in range(len(people)):
            kept = np.arange(len(people)) != out
            best = scores[np.argmax(elsewhere + _agreement(people[kept], scores[:, kept]))]
            ranks.append(np.mean(best[kept] < best[out]))
            if people[out] == 1:
                easy_unseen.append(best[out] < _easy_below(people[kept], best[kept]))
        easy += list(ours[people == 1] < kind.tiers[0])
        others_easy += list(ours[people > 1] < kind.tiers[0])
        name, least = f"Spearman, {len(people)} {kind.title}", TARGETS[genre]
        figures += [
            Figure(name, spearmanr(people, ours).statistic, "", at_least=least),
            Figure("  cross-validated", spearmanr(people, ranks).statistic, "", at_least=least),
        ]
    figures += [
        Figure("level 1 that grades easy", _percent(easy), "%", at_least=70),
        Figure("  cross-validated", _percent(easy_unseen), "%", at_least=70),
        Figure("higher levels that grade easy", _percent(others_easy), "%"),
    ]
    print_figures("Grades beside people's levels", figures)


def _percent(flags: list[bool]) -> float:
    return 100 * statistics.mean(map(int, flags))


if __name__ == "__main__":
    main()
