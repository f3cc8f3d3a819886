from pencilworks import Violation


def check(puzzle, state, variants):
    for region in puzzle.regions:
        shaded = sum(state[cell] == "#" for cell in region)
        if any(puzzle[cell] // 1000 not in (0, shaded) for cell in region):
            yield Violation("bkShadeNe", tuple(region), f"A region has {shaded} shaded cells.")
