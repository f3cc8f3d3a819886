"""Norinori as constraints."""

from pencilworks.kit import Model, Rows

SHORTCUT: str | None = "dominoes"


def build(model: Model) -> None:
    regions, dominoes = "no-regions" not in model.variants, "no-dominoes" not in model.variants

    local = model.rung("local")
    if regions:
        guards, cells = Rows.column(model.region_guards()), model.shading.shaded(model.regions)
        local.count("count", cells, [2] * len(cells), when=guards, about=model.regions)
    if dominoes:
        local.forbid("crowd", "###", "##/#?")
        local.forbid("partner", "?.?/.#./?.?")

    if regions and dominoes:
        model.rung("pairs").region_pairs("pairs")
