"""Either of Choco Banana's variants makes puzzles, but not both."""


def objection(variants: frozenset[str]) -> str | None:
    if variants >= {"any-banana", "any-chocolate"}:
        return "nothing then tells the colours apart, so swapping them always gives a second answer"
    return None
