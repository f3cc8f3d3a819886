"""The cores and memory that a sweep may use."""

from __future__ import annotations

import math
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from pencilworks.values.errors import InputError

Memory = int | str
"""A number of bytes, or text such as `"512M"` or `"1.5GB"`."""

_UNITS = ("B", "KB", "MB", "GB", "TB", "PB")
_MAX_BYTES = 1 << 62
_CONTROL_GROUPS = Path("/sys/fs/cgroup")


def cores() -> int:
    """How many processors this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def parse_memory(memory: Memory) -> int:
    found = re.fullmatch(r"\s*(\d{1,20}(?:\.\d{1,9})?)\s*([KMGT]?)(?:I?B)?\s*", str(memory).upper())
    size = int(float(found[1]) * 1024 ** " KMGT".index(found[2] or " ")) if found else 0
    if size < 1 << 20:
        raise InputError(
            f"memory is at least 1M, written like 512M or 8G, not {str(memory)[:40]!r}"
        )
    return min(size, _MAX_BYTES)


def memory_text(size: float) -> str:
    power = int(math.log(max(size, 1), 1024))
    if power >= len(_UNITS):
        return f"10^{math.log10(size):.0f} bytes"
    scaled = size / 1024**power
    return f"{scaled:.{1 if scaled < 10 else 0}f}".removesuffix(".0") + f" {_UNITS[power]}"


def memory_cap(memory: Memory | None) -> int:
    """The cap asked for, but never so much that the system would have to end the process."""
    import psutil  # Not at the top: generating uses this module, and must run without psutil.

    left = [psutil.virtual_memory().available, *_left_in_control_groups()]
    if space := _address_space():
        left.append(space - psutil.Process().memory_info().vms)
    free = max(1, min(left))
    return free * 3 // 4 if memory is None else min(parse_memory(memory), free * 9 // 10)


def limit_text(memory: int) -> str:
    """What a message calls the cap."""
    text = f"the memory limit of {memory_text(memory)}"
    if space := _address_space():
        text += f", in an address space capped at {memory_text(space)} (ulimit -v)"
    return text


def _address_space() -> int | None:
    if sys.platform == "linux":
        import resource

        if (cap := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            return cap
    return None


def _left_in_control_groups() -> list[int]:
    """What the limits of any container leave, which psutil does not see."""
    folders = [_CONTROL_GROUPS, _CONTROL_GROUPS / "memory"]
    with suppress(OSError):
        if line := re.search(r"^0::/(.+)", Path("/proc/self/cgroup").read_text(), re.MULTILINE):
            own = Path(line[1])
            folders += [_CONTROL_GROUPS / folder for folder in (own, *own.parents[:-1])]
    found = []
    for folder in folders:
        for name in ("memory.max", "memory.limit_in_bytes"):
            with suppress(OSError, ValueError):
                cap = int((folder / name).read_text())
                # Cached files count as used, but the system gives them up when asked.
                held = re.search(r"^(?:anon|rss) (\d+)", (folder / "memory.stat").read_text(), re.M)
                found.append(cap - (int(held[1]) if held else 0))
    return found
