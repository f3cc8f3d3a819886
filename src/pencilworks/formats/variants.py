"""What a job does about the changes of rules that a puzzle came with.

Every job takes an entry through one of `honouring`, `setting_aside` and `refusing`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pencilworks.formats.entry import Entry, clean_text, warned
from pencilworks.values.errors import InputError, warn


def honouring(entry: Entry, more: Iterable[str] = ()) -> Entry:
    """For a job that follows the entry's `variants`, to which the caller may add."""
    variants = entry.variants | entry.puzzle.kind.checked_variants(more)
    if not variants:
        return entry
    is_listed = all(name in variant_list(entry.fields) for name in variants)
    fields = entry.fields if is_listed else {**entry.fields, "variants": sorted(variants)}
    return replace(entry, variants=variants, fields=fields)


def setting_aside(entry: Entry) -> Entry:
    """For a job that knows only the standard rules. It warns, and its result lists no variants."""
    if not entry.variants:
        return entry
    fields = {name: value for name, value in entry.fields.items() if name != "variants"}
    said = f"{_is_under(entry)}, but only its board is taken here, so the standard rules are used"
    return warned(replace(entry, variants=frozenset(), fields=fields), said)


def refusing(entry: Entry) -> Entry:
    """For a job that knows only the standard rules, and would build on the answer or the grade."""
    if entry.variants:
        raise InputError(f"{_is_under(entry)}, and this can be done only under the standard rules")
    return entry


def warn_of_unused(saved: Entry, what: str, in_force: Iterable[str]) -> None:
    """For a second input, which gives only marks or a pattern, and so does not set the rules."""
    if unused := saved.variants and saved.variants - saved.puzzle.kind.checked_variants(in_force):
        verb = "is" if len(unused) == 1 else "are"
        warn(f"the {what} was saved under {_named(unused)}, which {verb} not in force here")


def flagged(entry: Entry, rule_change: str | None) -> Entry:
    """With the flag that says its author changed the rules, if there is one."""
    if rule_change is None:
        return entry
    entry = replace(entry, rule_change=clean_text(rule_change))
    if set(names := rule_change.split(",")) <= entry.puzzle.kind.variants.keys():
        return honouring(entry, names)
    said = f" ({rule_change[:60]!r})" if rule_change else ""
    return warned(entry, f"the puzzle is flagged as a variant{said}; the standard rules are used")


def variant_list(record: Mapping[str, Any]) -> Sequence[object]:
    """What a record holds under `variants`, whether or not those are names of any."""
    listed = record.get("variants") or []
    return listed if isinstance(listed, list | tuple) else [listed]


def _is_under(entry: Entry) -> str:
    return f"the puzzle is under {_named(entry.variants)}"


def _named(variants: frozenset[str]) -> str:
    return f"the variant{'s' * (len(variants) > 1)} {' and '.join(sorted(variants))}"
