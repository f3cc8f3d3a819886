"""A file of lines that grows as a run goes on, and can be taken up again after any stop.

The file is its own checkpoint: whatever ends in a newline is kept, and a torn end is cut off. Its
lock belongs to the open file, so the system lets go of it however the process ends.
"""

from __future__ import annotations

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from pencilworks.formats.files import naming_failures
from pencilworks.values.errors import InputError

Mode = Literal["new", "force", "resume"]

_LONGEST_LINE = 1 << 20
_SYNC_SECONDS = 5
_RECORD_START = b'{"'


class Journal:
    """Nothing in an existing file changes before the first `append`, or `finish`."""

    def __init__(self, path: Path, mode: Mode) -> None:
        self.path, self._mode = path, mode
        self._end = 0  # The length of the whole lines that are kept.
        self._cut = False
        self._synced = time.monotonic()
        with naming_failures(path):
            self._created = not path.exists()
            self._file = path.open("a+b", buffering=0)
        try:
            self._claim()
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError), self._file:
            if self._created and not self._length():
                self.path.unlink()

    def earlier(self) -> Iterator[bytes]:
        """The whole lines of the run being resumed. Read them all before appending."""
        if self._mode != "resume":
            return
        with open(self._file.fileno(), "rb", closefd=False) as reader:
            reader.seek(0)
            while (line := reader.readline(_LONGEST_LINE)).endswith(b"\n"):
                self._end += len(line)
                yield line
        # A power cut can leave zeros where the last lines should be.
        torn = line.split(b"\0")[0][: len(_RECORD_START)]
        if not _RECORD_START.startswith(torn) or (len(line) == _LONGEST_LINE and line[-1]):
            raise InputError("it does not end like a file of records")

    def append(self, line: str) -> None:
        data = memoryview(f"{line}\n".encode())
        with naming_failures(self.path):
            self._cut_to_whole_lines()
            written = 0
            try:
                while written < len(data):
                    written += self._file.write(data[written:])
            except OSError:
                with suppress(OSError):
                    self._file.truncate(self._end)
                raise
            self._end += written
            if time.monotonic() - self._synced > _SYNC_SECONDS:
                self._sync()

    def finish(self) -> None:
        with naming_failures(self.path):
            self._cut_to_whole_lines()
            self._sync()

    def _claim(self) -> None:
        opened = os.fstat(self._file.fileno())
        if not stat.S_ISREG(opened.st_mode):
            raise InputError(f"{self.path} is not a regular file; use --json to write to a pipe")
        with naming_failures(self.path):
            # A run that made nothing removes its file, perhaps just after this one opened it.
            locked = _lock(self._file.fileno())
            if not (locked and self.path.exists() and os.path.samestat(opened, self.path.stat())):
                raise InputError(f"another run is writing {self.path}")
        if self._mode == "new" and (self._length() or not self._created):
            raise InputError(
                f"{self.path} exists; pass --resume to carry on with it, or --force to overwrite it"
            )

    def _length(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def _cut_to_whole_lines(self) -> None:
        if not self._cut:
            self._file.truncate(self._end)
            self._cut = True

    def _sync(self) -> None:
        os.fsync(self._file.fileno())
        self._synced = time.monotonic()


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows bars readers from locked bytes, so lock one that no file of ours reaches.
            os.lseek(descriptor, 1 << 40, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
