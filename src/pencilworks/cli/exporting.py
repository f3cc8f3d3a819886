"""`pencilworks export`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pencilworks.batch import parquet
from pencilworks.batch.workers import Workers
from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.progress import Progress
from pencilworks.formats.variants import honouring
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import counted


def export(
    sources: options.Inputs,
    out: Annotated[Path, Option("Where to write.", "FILE.parquet")],
    explained: Annotated[
        bool, Option("Add each puzzle's worked solution.", flag="--explain")
    ] = False,
    split: Annotated[
        float | None,
        Option(
            "Write FILE-train.parquet, and FILE-test.parquet with this share, such as 0.1.", "SHARE"
        ),
    ] = None,
    force: options.Force = False,
    genre: options.Genre = None,
    timeout: options.Timeout = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Write puzzles as a Parquet table, for pandas and Hugging Face datasets.

    Train and test sets share no puzzle, and no equal or nearly equal answers, in any rotation or
    reflection. Nothing is written unless all of the input can be read.

    Examples:
      pencilworks export puzzles.jsonl --out puzzles.parquet
      pencilworks export puzzles.jsonl --out set.parquet --explain --split 0.1 --jobs 4
    """
    if out.suffix.lower() != ".parquet":
        raise InputError(f"--out names a .parquet file, not {out}; `convert` writes other formats")
    if split is not None and not 0 < split < 1:
        raise InputError(f"--split is the test set's share, between 0 and 1, not {split:g}")
    paths = parquet.targets(out, split is not None)
    for path in paths:
        if path.exists() and not force:
            raise InputError(f"{path} exists; pass --force to overwrite it")
    entries = inputs.sound_entries(sources, genre, honouring)
    with Workers(jobs, scheduler) as workers, Progress(partial(inputs.estimate, sources)) as bar:
        rows = parquet.export(
            entries,
            out,
            workers,
            explained=explained,
            test_share=split,
            timeout=timeout,
            progress=bar.advance,
        )
    for path in paths:
        terminal.show(f"Wrote {counted(rows[path], 'puzzle')} to {path}.")
