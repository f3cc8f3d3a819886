"""Starting and watching real processes."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return result


def ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def python(*arguments, **options):
    """A Python process that does not outlive the block."""
    with subprocess.Popen([sys.executable, *map(str, arguments)], cwd=ROOT, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def pencilworks(*arguments, **options):
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return python("-m", "pencilworks", *arguments, **piped | options)
