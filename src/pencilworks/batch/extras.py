"""Libraries that only some users install."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from pencilworks.values.errors import InputError


def optional(package: str, purpose: str) -> Any:
    """The package, or else an error that says how to install it."""
    try:
        return import_module(package)
    except ImportError:
        install = f"pip install {package}"
        raise InputError(
            f"{purpose}: run `{install}`, or in a clone `./run uv {install}`"
        ) from None
