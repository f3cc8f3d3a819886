"""The day on which a puzzle appears."""

import re
from contextlib import suppress
from datetime import date

from pencilworks.formats.entry import Entry
from pencilworks.values.errors import InputError


def read_date(value: object) -> date:
    """Only year, month and day: a puzzle appears by the reader's calendar, not at an instant."""
    if type(value) is date:
        return value
    if isinstance(value, str) and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", value.strip()):
        with suppress(ValueError):
            return date.fromisoformat(value.strip())
    raise InputError(f"{str(value)[:40]!r} is no date; write year, month and day, as in 2027-01-31")


def date_of(entry: Entry) -> date | None:
    """That in its record's `date` field."""
    return None if (given := entry.fields.get("date")) in (None, "") else read_date(given)
