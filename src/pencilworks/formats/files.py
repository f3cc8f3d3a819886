"""Writing files whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pencilworks.values.errors import InputError

PathName = str | os.PathLike[str]


def write(path: PathName, content: str | bytes) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8."""
    with replacing(path) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


@contextmanager
def replacing(path: PathName) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only if the block ends without an error."""
    with naming_failures(path):
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device cannot be replaced, and a directory refuses to open.
            with Path(path).open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.part")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def naming_failures(path: PathName) -> Iterator[None]:
    """Turn a failure to write `path` into an `InputError` that names it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(f"cannot write {os.fspath(path)}: {cause.lower()}") from error
