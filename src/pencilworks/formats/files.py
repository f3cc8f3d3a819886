"""Writing files whole or not at all."""

from __future__ import annotations

import glob
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
        mode = target.stat().st_mode if target.exists() else None
        if mode is not None and not (mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError("it is read-only")
        _remove_stale_drafts(target)
        draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.{os.getpid():x}.part")
        # The work goes to a file with no name, so a process killed meanwhile leaves nothing.
        with tempfile.TemporaryFile(dir=target.parent) as work:
            yield work
            work.seek(0)
            try:
                with draft.open("xb") as file:
                    shutil.copyfileobj(work, file)
                    file.flush()
                    os.fsync(file.fileno())
                if mode is not None:
                    draft.chmod(mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)


def _remove_stale_drafts(target: Path) -> None:
    """Those of this file whose process has ended."""
    for draft in target.parent.glob(f".{glob.escape(target.name[:40])}.????????*.part"):
        import psutil

        with suppress(OSError, ValueError):
            if int(draft.suffixes[-2][1:], 16) not in psutil.pids():
                draft.unlink()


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
