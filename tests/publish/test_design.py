import dataclasses
import inspect
from pathlib import Path

import pytest

import pencilworks
from pencilworks import cli
from pencilworks.publish.design import Design, Section, SettingError
from pencilworks.publish.measures import least_inside_margin


def test_every_setting_is_a_keyword_and_a_flag():
    names = {field.name for field in dataclasses.fields(Design)}
    assert names <= inspect.signature(pencilworks.book).parameters.keys()
    assert names <= vars(cli.parser("book").parse_args(["-", "--out", "b.pdf"])).keys()


def test_plain_values_become_paths_and_sections():
    design = Design(introduction="in.txt", sections=[["A", 2]])
    assert (design.introduction, design.sections) == (Path("in.txt"), [Section("A", 2)])


def test_only_what_a_booklet_lacks_makes_a_paperback():
    assert not Design(paper="A5", per_page=2, keep_order=True, walkthrough_of=[1]).is_paperback
    assert Design(paper="148x210mm").is_paperback and Design(cover="c.pdf").is_paperback


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("paper", "6x9"),
        ("paper", "6x90in"),
        ("title", 1984),
        ("hints", "no"),
        ("per_page", 3),
        ("isbn", "978-0-306-40615-8"),
        ("isbn", "0-306-40615-2"),
        ("inside_margin", "0.5"),
        ("inside_margin", "5in"),
        ("stock", "vellum"),
        ("cover_colour", "red"),
        ("sections", [["A", 0]]),
        ("walkthrough_of", "1,2"),
    ],
)
def test_a_bad_value_names_its_key(key, value):
    with pytest.raises(SettingError) as caught:
        Design(**{key: value})
    assert caught.value.key == key


def test_the_least_inside_margin_steps_where_the_guides_say():
    pages = 150, 151, 300, 301, 500, 501, 700, 701, 900
    inches = [0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875, 0.875]
    assert [least_inside_margin(count) / 72 for count in pages] == inches
