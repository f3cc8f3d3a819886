"""Solutions and checked answers as JSON fields, the same for the command and the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilworks.formats.results import Fields, cells, edge_fields

if TYPE_CHECKING:
    from pencilworks.solving.check import Verdict
    from pencilworks.solving.solve import Solution
    from pencilworks.values.violation import Violation


def solution_fields(solution: Solution) -> Fields:
    fields: Fields = {
        "status": solution.status,
        "answers": [list(answer) for answer in solution.answers],
        "ms": round(solution.ms, 3),
    }
    if forced := solution.forced:
        fields["forced"] = list(forced.rows)
        fields |= edge_fields(forced.walls, forced.joins, "forced_")
    if conflict := solution.conflict:
        fields["conflict"] = {"cells": cells(conflict.cells), "text": conflict.text}
    return fields


def violation_fields(violation: Violation) -> Fields:
    return {"code": violation.code, "cells": cells(violation.cells), "message": violation.message}


def verdict_fields(verdict: Verdict) -> Fields:
    return {"valid": verdict.valid, "violations": list(map(violation_fields, verdict.violations))}
