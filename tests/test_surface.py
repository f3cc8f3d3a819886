"""The public surface, pinned in `fixtures/surface.txt`.

A line there may be added, but never removed or changed in a way that breaks a caller. After an
addition, `./run python -m tests.test_surface` writes the file again.
"""

import ast
import dataclasses
import inspect
from pathlib import Path

import pencilworks
from pencilworks import cli, kit
from pencilworks.engine.rung import Rung
from pencilworks.web.app import create_app

PINNED = Path(__file__).parent / "fixtures" / "surface.txt"


def parameters(function):
    bare = [each.replace(annotation=each.empty) for each in _parameters(function)]
    return str(inspect.Signature(bare))


def _parameters(function):
    return inspect.signature(function).parameters.values()


def described(name, value):
    if inspect.isfunction(value):
        yield name + parameters(value)
        return
    yield name
    for member in value.__all__ if inspect.ismodule(value) else ():
        yield from described(f"{name}.{member}", getattr(value, member))
    if dataclasses.is_dataclass(value):
        yield from (f"{name}.{each.name}" for each in dataclasses.fields(value))
    for member, held in vars(value).items() if inspect.isclass(value) else ():
        if not member.startswith("_"):
            yield f"{name}.{member}{parameters(held) if inspect.isfunction(held) else ''}"


def surface():
    for module in pencilworks, kit:
        for name in module.__all__:
            yield from described(f"{module.__name__}.{name}", getattr(module, name))
    yield from described("pencilworks.kit.Model.rung()", Rung)
    for command in cli.COMMANDS:
        yield from (f"pencilworks {command} {flag}" for flag in cli.parser(command).flags)
    for path, methods in create_app().openapi()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def test_the_surface_is_the_pinned_one():
    assert sorted(set(surface())) == PINNED.read_text().splitlines()


def test_type_checkers_see_the_same_names():
    stub = ast.parse(Path(pencilworks.__file__).with_suffix(".pyi").read_text())
    imports = [node for node in stub.body if isinstance(node, ast.ImportFrom)]
    seen = {alias.name: node.module for node in imports for alias in node.names}
    assert seen == {
        x: inspect.unwrap(getattr(pencilworks, x)).__module__ for x in pencilworks.__all__
    }


def test_type_checkers_see_the_same_kit():
    stub = ast.parse(Path(kit.__file__).with_suffix(".pyi").read_text())
    imports = [node for node in stub.body if isinstance(node, ast.ImportFrom)]
    seen = {(node.module, alias.name) for node in imports for alias in node.names}
    assert seen == {(f"pencilworks.{home}", x) for home, names in kit._HOMES.items() for x in names}


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(set(surface()))))
