"""Whether a classifier can tell crafted puzzles from published ones by their clues alone.

    ./run uv run --group bench python -m benchmarks.likeness [GENRE ...] [--sheets FOLDER]

Ours are made afresh at the sizes of the published puzzles that have one answer, or are read from
a file with `--ours` and matched by size. An AUC of 0.5 is guessing.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageOps
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

import pencilworks as pw
from benchmarks.features import features
from benchmarks.report import Figure, print_figures, print_table
from pencilworks.values.genre import built_in_genres
from pencilworks.values.rng import Rng

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
TARGET = 0.7
MODELS = {
    "linear": make_pipeline(
        StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced", max_iter=1000)
    ),
    "forest": RandomForestClassifier(
        100, min_samples_leaf=2, class_weight="balanced", random_state=0
    ),
}
_FOLDS, _REPEATS = 5, 3
_FEWEST = 15
"""With fewer published puzzles than this, an AUC is mostly chance."""
_OURS = 100
_TELLING = 12
_COLUMNS, _ROWS, _TILE = 4, 6, 220

Matched = list[tuple[pw.Puzzle, list[pw.Puzzle]]]
"""Each published puzzle, with ours of its size."""


def published(genre: str, corpus: Path) -> list[pw.Puzzle]:
    """Those with one answer, each once."""
    files = sorted(corpus.glob("*.jsonl")) if corpus.is_dir() else [corpus]
    rows = [json.loads(x) for file in files for x in file.read_text("utf-8").splitlines()]
    links = [x["link"] for x in rows if x.get("genre") == genre and x.get("status") == "unique"]
    return list({puzzle.canonical(): puzzle for puzzle in map(pw.load, links)}.values())


def crafted(theirs: Sequence[pw.Puzzle], each: int, seed: int) -> list[pw.Puzzle]:
    genre, sizes = theirs[0].genre, [puzzle.size for puzzle in theirs]
    return [
        made.puzzle
        for size in dict.fromkeys(sizes)
        for made in pw.generate(
            genre, size, count=each * sizes.count(size), seed=seed, style="crafted"
        )
    ]


def matched(theirs: Sequence[pw.Puzzle], ours: Sequence[pw.Puzzle], each: int) -> Matched:
    """Every size has the same share of ours, or the size alone would tell."""
    left = defaultdict(list)
    for puzzle in ours:
        left[puzzle.genre, puzzle.size].append(puzzle)
    return [
        (puzzle, [same.pop() for _ in range(each)])
        for puzzle in theirs
        if len(same := left[puzzle.genre, puzzle.size]) >= each
    ]


def compare(genre: str, pairs: Matched) -> bool:
    """Print the AUCs and the features that differ most, and say whether the target is met."""
    boards = [(n, x, x is real) for n, (real, ours) in enumerate(pairs) for x in (real, *ours)]
    groups, puzzles, labels = zip(*boards, strict=True)
    measured, is_real = list(map(features, puzzles)), np.array(labels)
    table = np.array([list(each.values()) for each in measured])
    telling = [
        (name, roc_auc_score(is_real, x), _summary(x[is_real]), _summary(x[~is_real]))
        for name, x in zip(measured[0], table.T, strict=True)
    ]
    telling.sort(key=lambda row: -abs(row[1] - 0.5))
    title = f"{genre}: the most telling of {len(telling)} features, as mean ± deviation"
    print_table(title, ("feature", "AUC alone", "published", "ours"), telling[:_TELLING])
    if len(pairs) < _FEWEST:
        print(f"\n{len(pairs)} published puzzles are too few to train on, so there is no verdict.")
        print("Among so many features, some differ that much by chance.")
        return True
    figures = []
    for name, model in MODELS.items():
        aucs = []
        for repeat in range(_REPEATS):
            folds = GroupKFold(_FOLDS, shuffle=True, random_state=repeat)
            odds = cross_val_predict(
                model, table, is_real, groups=groups, cv=folds, method="predict_proba"
            )
            aucs.append(roc_auc_score(is_real, odds[:, 1]))
        figures.append(Figure(f"{name} AUC", float(np.mean(aucs)), at_most=TARGET))
    # The standard error of an AUC near 0.5, from the Mann-Whitney statistic.
    error = math.sqrt((len(boards) + 1) / (12 * len(pairs) * (len(boards) - len(pairs))))
    title = f"{genre}: {_REPEATS} repeats of {_FOLDS} folds; the standard error is {error:.2f}"
    return print_figures(title, figures)


def write_sheets(genre: str, pairs: Matched, folder: Path, sheets: int = 3) -> None:
    """Published puzzles on the left half of each, and ours on the right."""
    folder.mkdir(parents=True, exist_ok=True)
    shown, a_sheet = Rng(0).shuffled(pairs), _COLUMNS * _ROWS
    for number in range(min(sheets, math.ceil(len(shown) / a_sheet))):
        sheet = Image.new("RGB", ((2 * _COLUMNS + 1) * _TILE, _ROWS * _TILE), "white")
        for place, (real, ours) in enumerate(shown[number * a_sheet :][:a_sheet]):
            row, column = divmod(place, _COLUMNS)
            sheet.paste(_picture(real), (column * _TILE, row * _TILE))
            sheet.paste(_picture(ours[0]), ((_COLUMNS + 1 + column) * _TILE, row * _TILE))
        sheet.save(folder / f"{genre}-{number + 1}.png")


def _picture(puzzle: pw.Puzzle) -> Image.Image:
    with TemporaryDirectory() as folder:
        pw.render(puzzle, path := Path(folder, "board.png"))
        with Image.open(path) as image:
            return ImageOps.contain(image, (_TILE - 10, _TILE - 10), Image.Resampling.LANCZOS)


def _summary(values: np.ndarray) -> str:
    return f"{values.mean():.3g} ± {values.std():.2g}"


def _pairs(genre: str, asked: argparse.Namespace) -> Matched:
    every = published(genre, asked.corpus)
    theirs = [x for x in every if x.size.area <= asked.area]
    theirs, started = Rng(asked.seed).shuffled(theirs)[: asked.most], time.process_time()
    if not theirs:
        return []
    each = asked.each or (1 if asked.ours else math.ceil(_OURS / max(len(theirs), _FEWEST)))
    ours = pw.load_all(asked.ours) if asked.ours else crafted(theirs, each, asked.seed)
    pairs = matched(theirs, list(ours), each)
    print(
        f"\n{genre}: {len(pairs)} of the {len(every)} published puzzles, none over {asked.area} "
        f"cells, each beside {each} of ours ({time.process_time() - started:.0f} s of CPU time)"
    )
    return pairs


def main() -> None:
    known = [kind.name for kind in built_in_genres()]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("genres", nargs="*", metavar="GENRE", help=", ".join(known))
    parser.add_argument("--corpus", type=Path, default=CORPUS, help="a file or folder of records")
    parser.add_argument("--ours", type=Path, help="a file of puzzles to use instead of fresh ones")
    parser.add_argument("--area", type=int, default=1000, help="leave out boards of more cells")
    parser.add_argument("--most", type=int, help="use no more published puzzles than this")
    parser.add_argument("--each", type=int, help="how many of ours for each published puzzle")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheets", type=Path, help="a folder for pictures of theirs beside ours")
    asked, met = parser.parse_args(), []
    for genre in set(asked.genres).difference(known):
        parser.error(f"unknown genre {genre!r}; choose from: {', '.join(known)}")
    for path in (asked.corpus, asked.ours):
        if path and not path.exists():
            parser.error(f"there is nothing at {path}")
    for genre in asked.genres or known:
        if not (pairs := _pairs(genre, asked)):
            print(f"{genre}: there is nothing to compare")
            continue
        if asked.sheets:
            write_sheets(genre, pairs, asked.sheets)
        with threadpool_limits(1):
            met.append(compare(genre, pairs))
    sys.exit(0 if met and all(met) else 1)


if __name__ == "__main__":
    main()
