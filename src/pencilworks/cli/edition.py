"""`edition`."""

from pathlib import Path
from typing import Annotated

from pencilworks.batch.workers import Workers
from pencilworks.cli import options, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.progress import Progress
from pencilworks.cli.site import Engine, Until, until_date
from pencilworks.values import budget
from pencilworks.values.phrases import counted, listed


def edition(
    plan: Annotated[str, Argument("The sections, and a [book] or a [site].", "PLAN.toml")],
    out: Annotated[Path, Option("The edition's folder.", "DIR")],
    until: Until = None,
    engine: Engine = None,
    force: Annotated[bool, Option("Overwrite files that are not the edition's own.")] = False,
    resume: Annotated[bool, Option("Changes nothing: an edition always resumes.")] = False,
    timeout: options.RunTimeout = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Make a book or a daily site from one plan: generate, prove, and publish.

    No puzzle repeats another, or has nearly its answer. Run it again to go on after a stop, or
    after changing the plan: it keeps every puzzle that the change did not touch.

    Examples:
      pencilworks edition examples/plans/book.toml --out winter --jobs 0
      pencilworks edition examples/plans/daily.toml --out daily --until 2027-01-31
    """
    from pencilworks.editions.making import RunOptions, make_edition

    last = until_date(until)
    try:
        with budget.limit(timeout), Workers(jobs, scheduler) as workers:
            run = RunOptions(workers, force, engine, last, Progress, terminal.note)
            made = make_edition(Path(plan), out, run)
    except KeyboardInterrupt:
        terminal.note("Stopped. To carry on, run the same command again.")
        raise
    kept = f" ({made.kept:,} kept from before)" if made.kept else ""
    terminal.show(f"Proved {counted(len(made.records), 'puzzle')} with the second engine{kept}.")
    terminal.show(terminal.one_line(f"Wrote {listed(list(map(str, made.paths)))}."))
