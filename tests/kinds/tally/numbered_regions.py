"""Regions with digits in them. A cell holds its region, plus 1,000 times its digit."""

from dataclasses import replace

from pencilworks.kinds.regions import Regions


class NumberedRegions(Regions):
    def normal(self, size, cells):
        regions = super().normal(size, [x % 1000 for x in cells])
        return tuple(x - x % 1000 + region for x, region in zip(cells, regions, strict=True))

    def region_numbers(self, puzzle):
        return [x % 1000 for x in puzzle.cells]

    def labels(self, puzzle):
        return {cell: str(x // 1000) for cell, x in puzzle.clues.items() if x >= 1000}

    def read_token(self, token, seen):
        if not token.isdecimal():
            return None
        digit, region = divmod(int(token), 1000)
        return 1000 * digit + super().read_token(str(region), seen)

    def read_link(self, size, body):
        entry, short = super().read_link(size, body[size.area :])
        return _with_digits(entry, dict(zip(size.cells, body, strict=False))), short

    def write_link(self, entry):
        return "".join(str(x // 1000) for x in entry.puzzle.cells) + super().write_link(entry)

    def read_pzprv3(self, size, blocks):
        entry = super().read_pzprv3(size, blocks)
        return _with_digits(entry, blocks.block(*size, "[0-9]", "the digits"))

    def write_pzprv3(self, entry):
        digits = (*entry.puzzle.size, lambda cell: str(entry.puzzle[cell] // 1000))
        return [*super().write_pzprv3(entry), digits]

    def read_penpa(self, canvas, problem):
        keys = canvas.cells_of(problem["number"])
        digits = {cell: problem["number"].pop(key)[0] for cell, key in keys.items()}
        return _with_digits(super().read_penpa(canvas, problem), digits)

    def write_penpa(self, entry, points):
        digits = {points.key(cell): [x, 1, "1"] for cell, x in self.labels(entry.puzzle).items()}
        return super().write_penpa(entry, points) | {"number": digits}


def _with_digits(entry, digits):
    changes = {cell: entry.puzzle[cell] + 1000 * int(x) for cell, x in digits.items()}
    return replace(entry, puzzle=entry.puzzle.with_cells(changes))


KIND = NumberedRegions
