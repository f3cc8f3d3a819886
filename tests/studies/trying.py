"""Running one study in this process, with no files."""

from pencilworks.studies.catalogue import select
from pencilworks.studies.lab import Lab


def lab_of(name, sizes=(), own=(), seed=0, makers=(), **settings):
    [listed] = select([name])
    parameters = listed.parameters(True, sizes, settings)
    return Lab(listed.kind, listed.name, parameters, seed, own, makers=makers)


def tables(name, sizes=(), own=(), **settings):
    """Each table's rows, by the table's name."""
    [listed] = select([name])
    result = listed.study.run(lab_of(name, sizes, own, **settings))
    return {table.name: table.rows for table in result.tables}


def plain(value):
    """A figure's number. A bound has none."""
    if not isinstance(value, dict):
        return value
    return int(value["count"]) if "count" in value else value["value"]


def column(rows, name, key="size"):
    return {row[key]: plain(row[name]) for row in rows}
