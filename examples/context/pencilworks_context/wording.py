"""A sentence for each constraint. An empty one falls back on a plain description."""

from pencilworks.kit import Deduction, clue_name, names, verdict


def sentence(step: Deduction) -> str:
    so = "" if step.fails else f", so {verdict(step.sets)}"
    if step.rule == "touch":
        shaded = names(step.cites.shaded)
        return f"the shaded {shaded} touch" if step.fails else f"{shaded} is shaded{so}"
    if step.rule == "cut":
        parted = f"the white {names(step.cites.white)}"
        return f"{parted} are cut apart" if step.fails else f"{parted} have one way to meet{so}"
    if step.rule in ("sides", "corners"):
        colour = "white" if step.rule == "sides" else "shaded"
        clue, counted = clue_name(step.puzzle, step.cell), f"the shading at its {step.rule}"
        if step.fails:
            return f"{clue} is {colour}, and cannot match {counted}"
        if step.cell in step.sets.shaded + step.sets.white:
            return f"as a {colour} cell, {clue} could not match {counted}{so}"
        return f"{clue} is {colour} and counts {counted}{so}"
    return ""
