from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pencilworks.publish.booklet.paper import flowed
from pencilworks.publish.booklet.slots import Ruling
from pencilworks.publish.drawing import Drawing, Text
from pencilworks.values.grid import Grid

sizes = st.builds(Grid, st.integers(1, 70), st.integers(1, 70))
slots = st.sampled_from([Grid(1, 1), Grid(2, 1), Grid(2, 2), Grid(3, 2), Grid(4, 3)])


@settings(max_examples=80)
@given(st.lists(sizes, max_size=20), slots)
def test_boards_are_dealt_in_order_inside_the_page_and_apart(boards, slots):
    ruling = Ruling(500, 700, slots, 20, 27, 10)
    pages = list(ruling.dealt(boards))
    assert [index for page in pages for index, _ in page] == list(range(len(boards)))
    for page in pages:
        corners = [(top, left) for _, (left, top, _, _) in page]
        assert corners and corners == sorted(corners)
        for index, box in page:
            assert box[0] + box[2] < 500.01 and box[1] + box[3] < 700.01
            best = ruling.cell(boards[index], (0, 0, 500, 700))
            assert ruling.cell(boards[index], box) >= min(10, best) - 1e-9
        for (_, a), (_, b) in combinations(page, 2):
            assert a[0] + a[2] < b[0] or a[1] + a[3] < b[1]


@pytest.mark.parametrize(
    ("size", "span"),
    [((10, 10), (1, 1)), ((10, 36), (1, 2)), ((36, 10), (2, 1)), ((60, 60), (3, 2))],
)
def test_a_board_takes_more_slots_only_the_way_it_needs_them(size, span):
    assert Ruling(500, 700, Grid(3, 2), 20, 27, 10).span(Grid(*size)) == span


@settings(max_examples=40)
@given(st.lists(st.integers(1, 100), max_size=30))
def test_blocks_flow_into_columns_without_loss_or_overflow(heights):
    blocks = [Drawing(1, height, [Text(0, 0, str(n), 1)]) for n, height in enumerate(heights)]
    columns = flowed(blocks, 100)
    assert [block for column in columns for block in column] == blocks
    assert all(0 < sum(block.height for block in column) <= 100 for column in columns)
