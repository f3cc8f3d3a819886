"""Keeps `hooks.py` complete, in which mypy holds each built-in genre's hooks to their protocols.

After adding a hook to a genre, `./run python -m tests.genres.test_hooks` writes it again.
"""

from pathlib import Path

from pencilworks.compose.finishing.search import FINISHER
from pencilworks.compose.generator import LAYOUT, NUMBERS
from pencilworks.compose.themes.choosing import THEMED
from pencilworks.compose.variants import VARIED
from pencilworks.crosscheck.sat import SAT
from pencilworks.engine.parts import MODEL, SWEEP
from pencilworks.reasoning.techniques.declaring import TECHNIQUES
from pencilworks.values.genre import built_in_genres
from pencilworks.values.parts import declared
from pencilworks.values.rules import RULES

HOOKS = Path(__file__).with_name("hooks.py")


def source():
    imports, functions = set(), []
    for kind in built_in_genres():
        generator = NUMBERS if kind.clues == "numbers" else LAYOUT
        optional = [each for each in (FINISHER, THEMED, VARIED) if kind.has(each.name)]
        for part in RULES, MODEL, TECHNIQUES, generator, *optional, SWEEP, SAT:
            part.of(kind)
            module, protocol = kind.part(part.name), part.protocol
            imports |= {f"import {module.__name__}\n", f"import {protocol.__module__}\n"}
            name = "_".join(module.__name__.split(".")[2:])
            lines = [f"def {name}(part: {protocol.__module__}.{protocol.__name__}) -> None:"]
            hooks = [hook for hook in declared(protocol) if hasattr(module, hook)]
            lines += [f"    part.{hook} = {module.__name__}.{hook}" for hook in hooks]
            functions.append("\n\n" + "\n".join(lines) + "\n")
    heading = '"""For mypy alone. Written by `test_hooks.py`."""\n\n'
    return heading + "".join(sorted(imports) + functions)


def test_mypy_is_shown_every_hook():
    assert HOOKS.read_text() == source()


if __name__ == "__main__":
    HOOKS.write_text(source())
