"""Reading a plan. Whatever can be checked before any puzzle is made is checked here."""

from __future__ import annotations

import re
import tomllib
import warnings
from dataclasses import dataclass, fields
from itertools import groupby
from pathlib import Path
from typing import Any

from pencilworks.compose.published import Published
from pencilworks.editions.keys import Keys
from pencilworks.editions.sections import MAX_PUZZLES, PlannedSection, read_section
from pencilworks.formats.reading import sound_entries
from pencilworks.formats.variants import honouring
from pencilworks.publish import book
from pencilworks.publish.design import Design, Section, SettingError
from pencilworks.publish.prose import read_prose
from pencilworks.values.errors import InputError
from pencilworks.web.site.masthead import Masthead, checked_url

PLAN_VERSION = 1

_MAX_BYTES = 1 << 20
_KEYS = ("version", "seed", "exclude", "book", "site", "defaults", "section")
_NOT_IN_A_PLAN = ("sections", "allow_flawed")


@dataclass(frozen=True)
class EditionPlan:
    path: Path
    sections: list[PlannedSection]
    excluded: Published
    inputs: list[Path]
    """The files of puzzles that it names."""
    book: Design | None
    has_cover: bool
    site: Masthead | None


def read_plan(path: Path) -> EditionPlan:
    keys = Keys(_table(path), path)
    if (version := keys.take("version", int) or PLAN_VERSION) > PLAN_VERSION:
        cause = f"it is {version}, but this Pencilworks reads up to {PLAN_VERSION}; upgrade it"
        raise keys.mistake("version", cause)
    keys.refuse_others(_KEYS)
    sections = _sections(keys)
    design, has_cover = None, False
    if (table := keys.take("book", dict)) is not None:
        settings = Keys(table, path, "[book]")
        has_cover = bool(settings.take("cover", bool))
        design = _design(settings, sections)
    table = keys.take("site", dict)
    site = None if table is None else _masthead(Keys(table, path, "[site]"))
    excluded = list(map(keys.source, keys.several("exclude", str)))
    with keys.blaming("exclude"):
        published = Published(x for file in excluded for x in sound_entries(file, rules=honouring))
    named = (*excluded, *(file for section in sections for file in section.files))
    inputs = [each for each in named if isinstance(each, Path)]
    return EditionPlan(path, sections, published, inputs, design, has_cover, site)


def _table(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
        if len(content) > _MAX_BYTES:
            raise InputError(f"{path} is past the limit for a plan, {_MAX_BYTES:,} bytes")
        return tomllib.loads(text := re.sub("\r\n?", "\n", content.decode("utf-8-sig")))
    except OSError as error:
        raise InputError(f"cannot read {path}: {str(error.strerror).lower()}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text, as a plan must be") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not TOML: {error}{_quoted_line(text, error)}") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError(f"{path} has a value that is too long or too deeply nested") from None


def _quoted_line(text: str, error: Exception) -> str:
    found = re.search(r"at line (\d+),", str(error))
    return f": {text.split(chr(10))[int(found[1]) - 1].strip()[:60]}" if found else ""


def _sections(keys: Keys) -> list[PlannedSection]:
    seed = keys.take("seed", int) or 0
    defaults = Keys(keys.take("defaults", dict) or {}, keys.plan, "[defaults]")
    sections: list[PlannedSection] = []
    for number, table in enumerate(keys.several("section", dict), 1):
        sections.append(read_section(table, number, defaults, seed))
        if sum(map(len, sections)) > MAX_PUZZLES:
            cause = f"{sections[-1].name} takes the plan past the limit of {MAX_PUZZLES:,} puzzles"
            raise keys.mistake("section", cause)
    if not sections:
        raise keys.mistake("section", "a plan needs at least one [[section]]")
    return sections


def _design(keys: Keys, sections: list[PlannedSection]) -> Design:
    keys.refuse_others([x.name for x in fields(Design) if x.name not in _NOT_IN_A_PLAN])
    if (count := sum(map(len, sections))) > book.MAX_PUZZLES:
        cause = f"a book holds up to {book.MAX_PUZZLES:,} puzzles, but the sections have {count:,}"
        raise InputError(f"{keys.place}: {cause}")
    introduction, font = keys.file("introduction"), keys.file("font")
    chapters = _chapters(sections, keys.plan)
    try:
        design = Design(**keys.left, introduction=introduction, font=font, sections=chapters)
        with warnings.catch_warnings(action="ignore"):  # They come again when the book is set.
            book.proofread(design)
    except SettingError as error:
        if error.key == "sections":
            raise InputError(f"{keys.plan}, a section's words: {error}") from None
        raise keys.mistake(error.key, error) from None
    for number in design.walkthrough_of or ():
        if not 1 <= number <= count:
            raise keys.mistake("walkthrough_of", f"the puzzles are 1 to {count}, not {number}")
    return design


def _chapters(sections: list[PlannedSection], plan: Path) -> list[Section] | None:
    if not any(each.title or each.introduction for each in sections):
        return None
    for each in sections:
        if not each.title:
            cause = "once a section of a book has a title or an introduction, each needs a title"
            raise InputError(f"{plan}, {each.name}, `title`: {cause}")
    return [_chapter(list(run)) for _, run in groupby(sections, lambda each: each.title)]


def _chapter(run: list[PlannedSection]) -> Section:
    paragraphs = dict.fromkeys(each.introduction for each in run if each.introduction)
    return Section(run[0].title, sum(map(len, run)), "\n\n".join(paragraphs))


def _masthead(keys: Keys) -> Masthead:
    keys.refuse_others([x.name for x in fields(Masthead)])
    name, url = (keys.take(key, str) or "" for key in ("name", "url"))
    file = keys.file("introduction")
    with keys.blaming("introduction"):
        introduction = read_prose(file) if file else ""
    with keys.blaming("url"):
        url = checked_url(url)
    return Masthead(name, introduction, url, keys.day("until"))
