from collections.abc import Callable, Mapping, Sequence

MAX_KEY_WORDS: int
MAX_CONNECTION_WIDTH: int
MAX_GROUP_SIZE: int
MAX_NUMBERS: int
MAX_GROUP_WIDTH: int

class PackedPlan:
    def __init__(
        self,
        height: int,
        width: int,
        key_words: int,
        marks: int,
        move_sets: Sequence[Sequence[tuple[int, bool, bytes]]],
        set_of_cell: Sequence[int],
        end_mask: bytes,
        end_value: bytes,
        automata: Sequence[tuple[int, int, Mapping[int, Sequence[int]]]],
        connection: Sequence[bool] | None,
        group_sizes: tuple[Sequence[bool], int, Sequence[int]] | None,
    ) -> None: ...

class Totals:
    @property
    def sums(self) -> list[bytes]: ...
    @property
    def row_states(self) -> int: ...
    @property
    def peak_states(self) -> int: ...
    @property
    def peak_bytes(self) -> int: ...

def count(
    plan: PackedPlan,
    tallied: Sequence[int],
    modulus: int,
    span: int,
    memory: int,
    threads: int,
    poll: Callable[[float], None],
) -> Totals: ...

class Ranking:
    def __init__(
        self, plan: PackedPlan, span: int, memory: int, threads: int, poll: Callable[[float], None]
    ) -> None: ...
    @property
    def total(self) -> bytes: ...
    @property
    def peak_bytes(self) -> int: ...
    def answer(self, rank: bytes) -> list[int]: ...
