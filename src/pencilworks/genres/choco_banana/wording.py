"""Choco Banana's deductions in words."""

from pencilworks.kit import Deduction, cell_name, clue_name, counted, names, verdict


def sentence(step: Deduction) -> str:
    return _SENTENCES[step.rule](step) if step.rule in _SENTENCES else ""


def _small(step: Deduction) -> str:
    number = step.puzzle[step.cell]
    return (
        f"a group of {number} is always a rectangle, "
        f"so {clue_name(step.puzzle, step.cell)} {'cannot be white' if step.fails else 'is shaded'}"
    )


def _no_bar(step: Deduction) -> str:
    return (
        f"no rectangle on this board has {step.puzzle[step.cell]} cells, "
        f"so {clue_name(step.puzzle, step.cell)} {'cannot be shaded' if step.fails else 'is white'}"
    )


def _box(step: Deduction) -> str:
    shaded, white = names(step.cites.shaded), names(step.cites.white)
    if step.fails:
        return f"the chocolate at {shaded} bends round the white {white}"
    if step.sets.shaded:
        return f"the chocolate at {shaded} must fill its rectangle, so {verdict(step.sets)}"
    return (
        f"shading {names(step.sets.white)} would bend the chocolate at {shaded} "
        f"round the white {white}, so {verdict(step.sets)}"
    )


def _bars(step: Deduction) -> str:
    clue, area = clue_name(step.puzzle, step.cell), step.puzzle[step.cell]
    if step.fails:
        return f"no rectangle of {counted(area, 'cell')} fits over {clue}"
    if step.cell in step.sets.white:
        return f"no rectangle of {counted(area, 'cell')} fits over {clue}, so it is white"
    if area == 1:
        return f"{clue} is a whole bar, so {verdict(step.sets)}"
    does = ["covers"] * bool(step.sets.shaded) + ["borders"] * bool(step.sets.white)
    if len(does) == 2:
        return f"the bars of {area} that still fit over {clue} all agree that {verdict(step.sets)}"
    cells = names(step.sets.shaded or step.sets.white)
    every = f"every bar of {area} that still fits over {clue}"
    return f"{every} {does[0]} {cells}, so {verdict(step.sets, cells)}"


def _bar(step: Deduction) -> str:
    bar = step.about[0]
    clue = clue_name(step.puzzle, step.through("bars")[0][0])
    if len(bar) == 1:
        only = f"{clue} is a whole bar"
    else:
        only = f"the only bar that fits over {clue} is {names(bar)}"
    if not step.fails:
        return f"{only}, so {verdict(step.sets)}"
    return f"{only}, and that clashes with the marks round it"


def _group(step: Deduction) -> str:
    """The bounds on a numbered group of either colour."""
    sets, cites, number = step.sets, step.cites, step.puzzle[step.cell]
    clue, colour = clue_name(step.puzzle, step.cell), step.rule
    cells = counted(number, "cell")
    alike, made = (
        (cites.shaded, sets.shaded) if colour == "chocolate" else (cites.white, sets.white)
    )
    if made:
        return f"the {colour} of {clue} can reach just {cells}, so {verdict(sets)}"
    if not step.fails and step.cell not in sets.shaded + sets.white:
        return f"the {colour} of {clue} has its {cells}, so {verdict(sets)}"

    rivals = [cell for cell in cites.clues if cell != step.cell and cell in alike]
    if len({*alike, step.cell}) > number:
        fault = f"has more than {cells}"
    elif rivals:
        fault = f"joins {clue_name(step.puzzle, rivals[0])}"
    else:
        fault = f"cannot reach {cells}"
    if step.fails:
        return f"the {colour} of {clue} {fault}"
    return f"as {colour}, {clue} {fault}, so {verdict(sets, cell_name(step.cell))}"


def _way_out(step: Deduction) -> str:
    banana = f"the banana at {names(step.cites.white)}"
    if step.fails:
        return f"{banana} is sealed in as a rectangle"
    way = names(step.sets.white)
    return f"{banana} is a rectangle, and {way} is its only way out, so {verdict(step.sets, way)}"


def _other_number(step: Deduction) -> str:
    return f"the only bar left would also cover {clue_name(step.puzzle, step.cell)}"


_SENTENCES = {
    "small": _small,
    "no-bar": _no_bar,
    "box": _box,
    "bars": _bars,
    "bar": _bar,
    "other-number": _other_number,
    "chocolate": _group,
    "banana": _group,
    "way-out": _way_out,
}
