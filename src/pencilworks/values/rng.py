"""The one source of randomness, the same on every machine and Python version."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """A stream named by a seed and any labels: `Rng(seed, index)` is item `index` of `seed`.

    Only the Mersenne Twister's raw bits come from the standard library, whose `shuffle` and
    `choice` may change between versions.
    """

    def __init__(self, seed: int, *labels: int | str) -> None:
        digest = hashlib.blake2b(repr((seed, *labels)).encode(), digest_size=16).digest()
        self.bits = random.Random(int.from_bytes(digest)).getrandbits

    def below(self, bound: int) -> int:
        """An exactly uniform integer in `range(bound)`, of any size."""
        if bound < 1:
            raise ValueError("nothing to draw from")
        width = (bound - 1).bit_length()
        while (value := self.bits(width)) >= bound:
            pass
        return value

    def fraction(self) -> float:
        """A uniform number in [0, 1)."""
        return self.bits(53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
