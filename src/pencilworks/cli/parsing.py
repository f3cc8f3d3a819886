"""A command's parser and help, read from its function's signature and docstring.

This is `argparse` underneath because Typer, with the validators that it loads, takes longer to
start than the whole of a `solve` may.
"""

from __future__ import annotations

import argparse
import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from functools import partial
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, NoReturn, Union, get_args, get_origin

from pencilworks.cli.terminal import COLUMNS
from pencilworks.values.errors import InputError
from pencilworks.values.option import Option as Option


class Argument(NamedTuple):
    """In `Annotated`, makes a parameter positional. A list takes several values."""

    help: str
    metavar: str


class Parser(argparse.ArgumentParser):
    def __init__(self, function: Callable[..., None]) -> None:
        super().__init__(
            prog=f"pencilworks {function.__name__}",
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=COLUMNS),
            allow_abbrev=False,
        )
        self.function = function
        self.flags: list[str] = []
        self._synopsis = ["%(prog)s"]
        parameters = _parameters(function)
        # A dataclass stands for its fields, which the help lists after the command's own.
        self._groups: dict[str, Any] = {
            each.name: each.annotation for each in parameters if is_dataclass(each.annotation)
        }
        own = [each for each in parameters if each.name not in self._groups]
        for parameter in chain(own, *map(_parameters, self._groups.values())):
            self._add(parameter)
        if any(_reads(action) for action in self._actions):
            self._add(_parameters(_reading)[0])
        self.usage = " ".join([*self._synopsis, "[OPTIONS]"])

    def format_help(self) -> str:
        import textwrap

        paragraphs = inspect.cleandoc(self.function.__doc__ or "").split("\n\n")
        examples = [text for text in paragraphs if text.startswith("Example")]
        prose = [textwrap.fill(text, COLUMNS) for text in paragraphs if text not in examples]
        self.description, self.epilog = "\n\n".join(prose), "\n\n".join(examples)
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message.removeprefix('argument ')[:300]} (see `{self.prog} --help`)")

    def run(self, arguments: Sequence[str]) -> None:
        # Options may come between inputs; but `argparse` then mishandles `--`.
        parse = self.parse_args if "--" in arguments else self.parse_intermixed_args
        values = vars(parse(arguments))
        for name, group in self._groups.items():
            values[name] = group(*(values.pop(each.name) for each in _parameters(group)))
        if (encoding := values.pop("encoding", None)) is None:
            self.function(**values)
            return
        from pencilworks.formats.sources import encoded_as

        with encoded_as(encoding):
            self.function(**values)

    def _add(self, parameter: inspect.Parameter) -> None:
        annotation, spec = get_args(parameter.annotation)
        kind, many = _value_type(annotation)
        required = parameter.default is parameter.empty
        default = None if required else parameter.default
        shown = default is not None and default != "" and kind is not bool
        text = f"{spec.help} Default: {default}." if shown else spec.help
        settings: dict[str, Any] = {"default": default, "help": text.replace("%", "%%")}
        if get_origin(kind) is Literal:
            choices = get_args(kind)
            settings |= {"type": str.lower, "choices": choices, "metavar": "|".join(choices)}
        elif kind is not bool:
            number = kind in (int, float) and isinstance(spec, Option)
            settings["type"] = partial(_number, kind, spec) if number else kind
        if parse := getattr(spec, "parse", None):
            settings["type"] = partial(_parsed, parse)
        if spec.metavar:
            settings["metavar"] = spec.metavar
        if isinstance(spec, Argument):
            settings["nargs"] = ("+" if many else None) if required else ("*" if many else "?")
            self.add_argument(parameter.name, **settings)
            self._synopsis.append(spec.metavar)
            return
        switch = "store_false" if default else "store_true"
        several = "extend" if spec.parse else "append"
        action = switch if kind is bool else several if many else "store"
        flag = spec.flag or f"--{parameter.name.replace('_', '-')}"
        names = filter(None, (spec.short, flag))
        self.add_argument(*names, dest=parameter.name, action=action, required=required, **settings)
        self.flags.append(flag)
        if required:
            self._synopsis.append(f"{flag} {settings['metavar']}")


def _reads(action: argparse.Action) -> bool:
    is_input = any(word in str(action.metavar) for word in ("INPUT", "PLAN"))
    return is_input or (action.metavar == "FILE" and action.dest != "out")


def _reading(
    encoding: Annotated[
        str | None, Option("The input's encoding, such as cp932. Default: detected.", "NAME")
    ] = None,
) -> None:
    """The option of every command that reads a file."""


def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    return list(inspect.signature(function, eval_str=True).parameters.values())


def _value_type(annotation: Any) -> tuple[Any, bool]:
    """The type of one value, and whether there may be several."""
    if get_origin(annotation) in (Union, UnionType):
        [annotation] = (each for each in get_args(annotation) if each is not NoneType)
    many = get_origin(annotation) is list
    return get_args(annotation)[0] if many else annotation, many


def _parsed(parse: Callable[[str], object], text: str) -> object:
    try:
        return parse(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _number(kind: type[int | float], option: Option, text: str) -> float:
    try:
        value = kind(text)
    except ValueError:
        value = math.nan
    if not -math.inf < value < math.inf:
        wanted = "a whole number" if kind is int else "a number"
    elif option.positive and value <= 0:
        wanted = "a positive number"
    elif option.min is not None and value < option.min:
        wanted = f"at least {option.min}"
    elif option.max is not None and value > option.max:
        wanted = f"at most {option.max}"
    else:
        return value
    raise argparse.ArgumentTypeError(f"must be {wanted}, not {text[:40]!r}")
