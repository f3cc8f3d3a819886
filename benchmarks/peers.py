"""Other solvers, timed in the same run as ours.

A peer is any program that reads one puzz.link address a line, and answers each with a line such as
`unique 12.5`: `none`, `unique` or `multiple`, and the milliseconds of CPU time that it took.
"""

from __future__ import annotations

import argparse
import atexit
import re
import select
import shlex
import subprocess
import time
from collections.abc import Sequence

from pencilworks.values.puzzle import Puzzle

_REPLY = re.compile(r"(none|unique|multiple) (\d+(?:\.\d*)?)")


class Peer:
    """One running program. It is started again after a puzzle that it did not finish."""

    def __init__(self, command: str) -> None:
        self._command = shlex.split(command)
        self.name = command
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.close)

    def ms(self, puzzle: Puzzle, verdict: str, timeout: float) -> float | None:
        """Its time, or None if it gives no answer in `timeout` seconds.

        It must agree with our `verdict`, unless that is `timeout`.
        """
        line = self._ask(puzzle.link, timeout)
        if line is None:
            self.close()
            return None
        if not (reply := _REPLY.fullmatch(line)):
            raise SystemExit(f"{self.name} answered {line!r} to {puzzle.link}")
        theirs, ms = reply[1], float(reply[2])
        if verdict not in (theirs, "timeout"):
            raise SystemExit(f"{self.name} says {theirs} and we say {verdict}: {puzzle.link}")
        return ms

    def close(self) -> None:
        if self._process:
            with self._process as process:
                process.kill()
            self._process = None

    def _ask(self, link: str, timeout: float) -> str | None:
        pipe = subprocess.PIPE
        try:
            if self._process is None:
                self._process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, bufsize=0)
            self._process.stdin.write(f"{link}\n".encode())
        except OSError as error:
            raise SystemExit(f"cannot run {self._command[0]}: {error.strerror}") from None
        output, line, end = self._process.stdout, b"", time.monotonic() + timeout
        while not line.endswith(b"\n"):
            if not select.select([output], [], [], max(0, end - time.monotonic()))[0]:
                return None
            if not (more := output.read(4096)):
                raise SystemExit(f"{self.name} ended without answering {link}")
            line += more
        return line.decode(errors="replace").strip()


def add_options(parser: argparse.ArgumentParser, timeout: float) -> None:
    parser.add_argument(
        "--peer",
        dest="peers",
        type=Peer,
        action="append",
        default=[],
        metavar="COMMAND",
        help="another solver to time, as docs/performance.md describes; may be repeated",
    )
    parser.add_argument("--timeout", type=float, default=timeout, help="seconds for a puzzle")


def fastest(peers: Sequence[Peer], puzzle: Puzzle, verdict: str, timeout: float) -> float | None:
    """The least time of the peers that finish."""
    times = [peer.ms(puzzle, verdict, timeout) for peer in peers]
    return min((ms for ms in times if ms is not None), default=None)
