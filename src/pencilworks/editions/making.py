"""From a plan to its folder: make the puzzles, prove them, and write what the plan asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from pencilworks.batch.verification import Finding, verify
from pencilworks.batch.workers import Workers
from pencilworks.editions import store as stores
from pencilworks.editions.placement import Placement
from pencilworks.editions.plan import EditionPlan, read_plan
from pencilworks.editions.sections import PlannedSection
from pencilworks.editions.store import Store
from pencilworks.formats.dates import read_date
from pencilworks.formats.entry import Entry
from pencilworks.formats.files import PathName
from pencilworks.formats.outputs import spare_inputs
from pencilworks.formats.record import RECORD_VERSION, read_record
from pencilworks.formats.results import Fields, line, record
from pencilworks.publish.book import write_book
from pencilworks.reasoning.grade import rate
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, warn
from pencilworks.web.site import engine as engines
from pencilworks.web.site import folder
from pencilworks.web.site.build import write_site
from pencilworks.web.site.masthead import check_until

PUZZLES, BOOK, COVER, SITE = "puzzles.jsonl", "book.pdf", "cover.pdf", "site"


@dataclass(frozen=True)
class Edition:
    """What a run of a plan left in its folder."""

    records: list[Fields]
    """The lines of `puzzles.jsonl`."""
    kept: int
    """How many of the generated puzzles an earlier run had already placed."""
    paths: list[Path]


@contextmanager
def _unmetered(total: int, unit: str) -> Iterator[Any]:
    yield SimpleNamespace(advance=lambda: None)


@dataclass(frozen=True)
class RunOptions:
    """How one run goes about a plan. Only `until` bears on what is written."""

    workers: Workers
    force: bool = False
    engine: Path | None = None
    until: date | None = None
    meter: Callable[[int, str], AbstractContextManager[Any]] = _unmetered
    """Given a total and its unit, something to `advance()`."""
    say: Callable[[str], None] = lambda _: None


def edition(
    plan: PathName,
    out: PathName,
    *,
    until: date | str | None = None,
    engine: PathName | None = None,
    force: bool = False,
    jobs: int = 1,
    timeout: float | None = None,
) -> Edition:
    """Make what the TOML file `plan` describes, in the folder `out`. See docs/editions.md.

    Called again, it goes on from a stop, and keeps each puzzle that a change of plan did not touch.
    `until` and `engine` are as for `site`. `force` overwrites files that are not the edition's.
    """
    last, copied = None if until is None else read_date(until), Path(engine) if engine else None
    with budget.limit(timeout), Workers(jobs) as workers:
        return make_edition(Path(plan), Path(out), RunOptions(workers, force, copied, last))


def make_edition(path: Path, out: Path, options: RunOptions) -> Edition:
    plan = read_plan(path)
    names = [PUZZLES, *[BOOK] * bool(plan.book), *[COVER] * plan.has_cover]
    _check_ahead(plan, out, options)
    own = {each.name: _own_records(plan, each, options) for each in plan.sections}
    with stores.opened(out, options.force) as store:
        store.outputs.check(names)
        placement = Placement(plan.sections, store, plan.excluded)
        with _within(plan), options.meter(len(placement.vacancies) - placement.kept, "made") as bar:
            placement.fill(options.workers, bar.advance)
        drawn = [store.draws[each.draw] for each in placement.vacancies]
        places = (f"{out / stores.DRAWS}, draw {each.draw}" for each in placement.vacancies)
        _proved([replace(read_record(x), place=next(places)) for x in drawn], options)
        for each, fields in zip(placement.vacancies, drawn, strict=True):
            own[each.section.name].append(fields | _placing(each.section, each.slot.day))
        records = [each for section in own.values() for each in section]
        store.place({each.draw: each.place for each in placement.vacancies})
        by_date = sorted(records, key=lambda each: each.get("date", ""))
        store.outputs.write({PUZZLES: "".join(f"{line(each)}\n" for each in by_date).encode()})
        store.outputs.withdraw({BOOK, COVER}.difference(names))
        _publish(plan, list(map(read_record, records)), out, store, options)
    return Edition(by_date, placement.kept, [out / x for x in (*names, *[SITE] * bool(plan.site))])


def _check_ahead(plan: EditionPlan, out: Path, options: RunOptions) -> None:
    for name in (PUZZLES, stores.DRAWS, stores.LEDGER):
        spare_inputs([plan.path, *plan.inputs], out / name)
    if plan.site:
        folder.check(out / SITE, options.force)
        if options.engine:
            engines.copied(options.engine)
        days = [day for each in plan.sections for _, day in (*each.slots, *each.own)]
        if until := options.until or plan.site.until:
            with _within(plan, "--until" if options.until else "[site], `until`"):
                check_until(until, days)
    elif options.until or options.engine:
        raise InputError(f"--until and --engine are for a site, but {plan.path} has no [site]")


def _own_records(plan: EditionPlan, section: PlannedSection, options: RunOptions) -> list[Fields]:
    """They are added to what is excluded, so that no generated puzzle is like them."""
    records = []
    with _within(plan, f"{section.name}, `files`"):
        findings = _proved([entry for entry, _ in section.own], options)
        for n, ((entry, day), finding) in enumerate(zip(section.own, findings, strict=True), 1):
            puzzle, place = entry.puzzle, entry.place or f"puzzle {n} of {section.name}"
            if objection := plan.excluded.objection(puzzle, finding.answer):
                if plan.excluded.repeated(puzzle):
                    raise InputError(f"{place}: it {objection}")
                warn(f"{place}: it {objection}")
            plan.excluded.add(puzzle, finding.answer, place)
            found = {"answer": list(finding.answer), **rate(puzzle)._asdict()}
            fields = record(puzzle, found | _placing(section, day), entry.fields)
            records.append({"version": RECORD_VERSION} | fields)
    return records


def _proved(entries: list[Entry], options: RunOptions) -> list[Finding]:
    findings = []
    with options.meter(len(entries), "proved") as bar:
        for number, finding in enumerate(verify(entries, options.workers), 1):
            budget.check()
            if finding.error:
                raise finding.error
            if finding.problems:
                place = entries[number - 1].place or f"puzzle {number}"
                raise InputError(f"{place}: {'; '.join(finding.problems)}")
            findings.append(finding)
            bar.advance()
    return findings


def _placing(section: PlannedSection, day: date | None) -> Fields:
    fields = {"section": section.title, "date": day and str(day)}
    return {name: value for name, value in fields.items() if value}


def _publish(
    plan: EditionPlan, entries: list[Entry], out: Path, store: Store, options: RunOptions
) -> None:
    if plan.book:
        with TemporaryDirectory() as name, options.meter(len(entries), "typeset") as bar:
            work, puzzles = Path(name), [each.puzzle for each in entries]
            with _within(plan, "[book]"):
                design = replace(plan.book, cover=work / COVER if plan.has_cover else None)
                write_book(puzzles, work / BOOK, design, progress=bar.advance)
            store.outputs.write({x.name: x.read_bytes() for x in sorted(work.iterdir())})
    if plan.site:
        masthead = replace(plan.site, until=options.until or plan.site.until)
        with _within(plan, "[site]"):
            write_site(entries, out / SITE, masthead, options.engine, options.force, options.say)


@contextmanager
def _within(plan: EditionPlan, part: str = "") -> Iterator[None]:
    try:
        yield
    except (InputError, BudgetError) as error:
        budget.check()  # The run's own time limit is no part's fault.
        kind = InputError if isinstance(error, InputError) else BudgetError
        raise kind(f"{plan.path}, {part}{': ' * bool(part)}{error}") from None
