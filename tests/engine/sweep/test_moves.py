import pytest

from pencilworks.engine.sweep.moves import ABSENT, Field, Move, columns, move, tabulate


def test_a_move_packs_its_fields():
    low, high = Field(0, 2), Field(5, 3)
    assert move(4, {low: 1, high: 6}, {high: 1}) == Move(4, 0b11100011, 0b11000001, 0xE0, 0x20)


def test_columns_off_the_board_read_zero_and_lose_writes():
    column = columns(3, 2, offset=1)
    assert [column(c) for c in (-1, 0, 2, 3)] == [ABSENT, Field(1, 2), Field(5, 2), ABSENT]
    assert column(3).bit(1) == ABSENT
    assert move(0, {column(-1): 0}, {column(3): 3}) == Move(0)


def test_a_value_must_fit_its_field():
    with pytest.raises(ValueError, match="4 does not fit in 2 bits"):
        move(0, {Field(0, 2): 4})


def test_tabulated_moves_fit_just_where_the_rule_allows():
    a, b, c = Field(0, 2), Field(2), Field(3, 2)

    def rule(x, y, z):
        if x != 3 or z == 1:
            yield 0, {b: 0}
        if x + y + z == 3:
            yield 1, {b: 1, a: z}

    moves = tabulate([a, b, c], rule)
    assert sum(each.mark == 0 for each in moves) < 26
    for state in range(32):
        fitting = [m for m in moves if state & m.mask == m.value]
        wanted = [
            move(mark, then=then) for mark, then in rule(state & 3, state >> 2 & 1, state >> 3)
        ]
        assert sorted(m._replace(mask=0, value=0) for m in fitting) == wanted
