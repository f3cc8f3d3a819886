"""Each of Norinori's variants drops one of its two rules, and the other alone makes no puzzle."""


def objection(variants: frozenset[str]) -> str | None:
    if "no-regions" in variants:
        return "without regions there are no clues, so every board of a size is the same"
    return (
        "any two cells of a region may then be shaded, so the answer is unique only where every "
        "region has two cells and the whole board is shaded"
    )
