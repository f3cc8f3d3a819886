"""For mypy alone. Written by `test_hooks.py`."""

import pencilworks.compose.finishing.search
import pencilworks.compose.generator
import pencilworks.compose.themes.choosing
import pencilworks.compose.variants
import pencilworks.crosscheck.sat
import pencilworks.engine.parts
import pencilworks.genres.choco_banana.generator
import pencilworks.genres.choco_banana.model
import pencilworks.genres.choco_banana.rules
import pencilworks.genres.choco_banana.sat
import pencilworks.genres.choco_banana.sweep
import pencilworks.genres.choco_banana.techniques
import pencilworks.genres.choco_banana.themes
import pencilworks.genres.choco_banana.variants
import pencilworks.genres.heteromino.finisher
import pencilworks.genres.heteromino.generator
import pencilworks.genres.heteromino.model
import pencilworks.genres.heteromino.rules
import pencilworks.genres.heteromino.sat
import pencilworks.genres.heteromino.sweep
import pencilworks.genres.heteromino.techniques
import pencilworks.genres.heteromino.themes
import pencilworks.genres.norinori.finisher
import pencilworks.genres.norinori.generator
import pencilworks.genres.norinori.model
import pencilworks.genres.norinori.rules
import pencilworks.genres.norinori.sat
import pencilworks.genres.norinori.sweep
import pencilworks.genres.norinori.techniques
import pencilworks.genres.norinori.themes
import pencilworks.genres.norinori.variants
import pencilworks.genres.tasquare.generator
import pencilworks.genres.tasquare.model
import pencilworks.genres.tasquare.rules
import pencilworks.genres.tasquare.sat
import pencilworks.genres.tasquare.sweep
import pencilworks.genres.tasquare.techniques
import pencilworks.genres.tasquare.themes
import pencilworks.genres.tasquare.variants
import pencilworks.reasoning.techniques.declaring
import pencilworks.values.rules


def choco_banana_rules(part: pencilworks.values.rules.Rules) -> None:
    part.check = pencilworks.genres.choco_banana.rules.check
    part.satisfied_clues = pencilworks.genres.choco_banana.rules.satisfied_clues
    part.check_shapes = pencilworks.genres.choco_banana.rules.check_shapes
    part.check_clues = pencilworks.genres.choco_banana.rules.check_clues
    part.CLUES_STAND_ALONE = pencilworks.genres.choco_banana.rules.CLUES_STAND_ALONE


def choco_banana_model(part: pencilworks.engine.parts.Modelling) -> None:
    part.build = pencilworks.genres.choco_banana.model.build


def choco_banana_techniques(part: pencilworks.reasoning.techniques.declaring.Taught) -> None:
    part.TECHNIQUES = pencilworks.genres.choco_banana.techniques.TECHNIQUES


def choco_banana_generator(part: pencilworks.compose.generator.NumberGenerator) -> None:
    part.CRAFTED = pencilworks.genres.choco_banana.generator.CRAFTED
    part.CRAFTED_SYMMETRY = pencilworks.genres.choco_banana.generator.CRAFTED_SYMMETRY
    part.CRAFTED_HEADWAY = pencilworks.genres.choco_banana.generator.CRAFTED_HEADWAY
    part.LOWEST_RUNG = pencilworks.genres.choco_banana.generator.LOWEST_RUNG
    part.SLOW_WHEN_LARGE = pencilworks.genres.choco_banana.generator.SLOW_WHEN_LARGE
    part.leaning = pencilworks.genres.choco_banana.generator.leaning
    part.whim = pencilworks.genres.choco_banana.generator.whim
    part.draw = pencilworks.genres.choco_banana.generator.draw
    part.clues = pencilworks.genres.choco_banana.generator.clues
    part.redraw = pencilworks.genres.choco_banana.generator.redraw
    part.TASTE = pencilworks.genres.choco_banana.generator.TASTE


def choco_banana_themes(part: pencilworks.compose.themes.choosing.Themed) -> None:
    part.THEMES = pencilworks.genres.choco_banana.themes.THEMES


def choco_banana_variants(part: pencilworks.compose.variants.Varied) -> None:
    part.objection = pencilworks.genres.choco_banana.variants.objection


def choco_banana_sweep(part: pencilworks.engine.parts.Sweep) -> None:
    part.plan = pencilworks.genres.choco_banana.sweep.plan


def choco_banana_sat(part: pencilworks.crosscheck.sat.Sat) -> None:
    part.Encoder = pencilworks.genres.choco_banana.sat.Encoder


def heteromino_rules(part: pencilworks.values.rules.Rules) -> None:
    part.check = pencilworks.genres.heteromino.rules.check


def heteromino_model(part: pencilworks.engine.parts.Modelling) -> None:
    part.build = pencilworks.genres.heteromino.model.build
    part.SHORTCUT = pencilworks.genres.heteromino.model.SHORTCUT


def heteromino_techniques(part: pencilworks.reasoning.techniques.declaring.Taught) -> None:
    part.TECHNIQUES = pencilworks.genres.heteromino.techniques.TECHNIQUES


def heteromino_generator(part: pencilworks.compose.generator.LayoutGenerator) -> None:
    part.KNOBS = pencilworks.genres.heteromino.generator.KNOBS
    part.CRAFTED = pencilworks.genres.heteromino.generator.CRAFTED
    part.CRAFTED_SYMMETRY = pencilworks.genres.heteromino.generator.CRAFTED_SYMMETRY
    part.THEMED_CONFLICTS = pencilworks.genres.heteromino.generator.THEMED_CONFLICTS
    part.SLOW_WHEN_LARGE = pencilworks.genres.heteromino.generator.SLOW_WHEN_LARGE
    part.STAMINA = pencilworks.genres.heteromino.generator.STAMINA
    part.leaning = pencilworks.genres.heteromino.generator.leaning
    part.objection = pencilworks.genres.heteromino.generator.objection
    part.sketch = pencilworks.genres.heteromino.generator.sketch
    part.settle = pencilworks.genres.heteromino.generator.settle
    part.vary = pencilworks.genres.heteromino.generator.vary
    part.edits = pencilworks.genres.heteromino.generator.edits
    part.sparings = pencilworks.genres.heteromino.generator.sparings


def heteromino_finisher(part: pencilworks.compose.finishing.search.Finisher) -> None:
    part.moves = pencilworks.genres.heteromino.finisher.moves


def heteromino_themes(part: pencilworks.compose.themes.choosing.Themed) -> None:
    part.THEMES = pencilworks.genres.heteromino.themes.THEMES


def heteromino_sweep(part: pencilworks.engine.parts.Sweep) -> None:
    part.plan = pencilworks.genres.heteromino.sweep.plan


def heteromino_sat(part: pencilworks.crosscheck.sat.Sat) -> None:
    part.Encoder = pencilworks.genres.heteromino.sat.Encoder


def tasquare_rules(part: pencilworks.values.rules.Rules) -> None:
    part.check = pencilworks.genres.tasquare.rules.check
    part.satisfied_clues = pencilworks.genres.tasquare.rules.satisfied_clues
    part.check_shapes = pencilworks.genres.tasquare.rules.check_shapes
    part.check_clues = pencilworks.genres.tasquare.rules.check_clues
    part.CLUES_STAND_ALONE = pencilworks.genres.tasquare.rules.CLUES_STAND_ALONE


def tasquare_model(part: pencilworks.engine.parts.Modelling) -> None:
    part.build = pencilworks.genres.tasquare.model.build


def tasquare_techniques(part: pencilworks.reasoning.techniques.declaring.Taught) -> None:
    part.TECHNIQUES = pencilworks.genres.tasquare.techniques.TECHNIQUES


def tasquare_generator(part: pencilworks.compose.generator.NumberGenerator) -> None:
    part.KNOBS = pencilworks.genres.tasquare.generator.KNOBS
    part.CRAFTED = pencilworks.genres.tasquare.generator.CRAFTED
    part.CRAFTED_SYMMETRY = pencilworks.genres.tasquare.generator.CRAFTED_SYMMETRY
    part.LOWEST_RUNG = pencilworks.genres.tasquare.generator.LOWEST_RUNG
    part.leaning = pencilworks.genres.tasquare.generator.leaning
    part.whim = pencilworks.genres.tasquare.generator.whim
    part.measures = pencilworks.genres.tasquare.generator.measures
    part.draw = pencilworks.genres.tasquare.generator.draw
    part.clues = pencilworks.genres.tasquare.generator.clues
    part.redraw = pencilworks.genres.tasquare.generator.redraw
    part.draws_uniformly = pencilworks.genres.tasquare.generator.draws_uniformly
    part.NUMBERS_ALL_FIRST = pencilworks.genres.tasquare.generator.NUMBERS_ALL_FIRST
    part.TASTE = pencilworks.genres.tasquare.generator.TASTE


def tasquare_themes(part: pencilworks.compose.themes.choosing.Themed) -> None:
    part.THEMES = pencilworks.genres.tasquare.themes.THEMES


def tasquare_variants(part: pencilworks.compose.variants.Varied) -> None:
    part.clues = pencilworks.genres.tasquare.variants.clues


def tasquare_sweep(part: pencilworks.engine.parts.Sweep) -> None:
    part.plan = pencilworks.genres.tasquare.sweep.plan


def tasquare_sat(part: pencilworks.crosscheck.sat.Sat) -> None:
    part.Encoder = pencilworks.genres.tasquare.sat.Encoder


def norinori_rules(part: pencilworks.values.rules.Rules) -> None:
    part.check = pencilworks.genres.norinori.rules.check
    part.satisfied_clues = pencilworks.genres.norinori.rules.satisfied_clues
    part.check_shapes = pencilworks.genres.norinori.rules.check_shapes
    part.check_clues = pencilworks.genres.norinori.rules.check_clues


def norinori_model(part: pencilworks.engine.parts.Modelling) -> None:
    part.build = pencilworks.genres.norinori.model.build
    part.SHORTCUT = pencilworks.genres.norinori.model.SHORTCUT


def norinori_techniques(part: pencilworks.reasoning.techniques.declaring.Taught) -> None:
    part.TECHNIQUES = pencilworks.genres.norinori.techniques.TECHNIQUES


def norinori_generator(part: pencilworks.compose.generator.LayoutGenerator) -> None:
    part.KNOBS = pencilworks.genres.norinori.generator.KNOBS
    part.CRAFTED_HEADWAY = pencilworks.genres.norinori.generator.CRAFTED_HEADWAY
    part.STAMINA = pencilworks.genres.norinori.generator.STAMINA
    part.leaning = pencilworks.genres.norinori.generator.leaning
    part.whim = pencilworks.genres.norinori.generator.whim
    part.measures = pencilworks.genres.norinori.generator.measures
    part.objection = pencilworks.genres.norinori.generator.objection
    part.sketch = pencilworks.genres.norinori.generator.sketch
    part.settle = pencilworks.genres.norinori.generator.settle
    part.vary = pencilworks.genres.norinori.generator.vary
    part.edits = pencilworks.genres.norinori.generator.edits


def norinori_finisher(part: pencilworks.compose.finishing.search.Finisher) -> None:
    part.moves = pencilworks.genres.norinori.finisher.moves


def norinori_themes(part: pencilworks.compose.themes.choosing.Themed) -> None:
    part.THEMES = pencilworks.genres.norinori.themes.THEMES


def norinori_variants(part: pencilworks.compose.variants.Varied) -> None:
    part.objection = pencilworks.genres.norinori.variants.objection


def norinori_sweep(part: pencilworks.engine.parts.Sweep) -> None:
    part.plan = pencilworks.genres.norinori.sweep.plan
    part.BLANK_VARIANTS = pencilworks.genres.norinori.sweep.BLANK_VARIANTS


def norinori_sat(part: pencilworks.crosscheck.sat.Sat) -> None:
    part.Encoder = pencilworks.genres.norinori.sat.Encoder
