"""What keeps a new genre or kind from having to edit a job."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import pencilworks

SOURCE = Path(pencilworks.__file__).parent
# These two find a kind by its name, and pass the names on to the page.
MAY_NAME_KINDS = ("kinds/", "values/kinds.py", "web/traits.py")
KIND_NAMES = {"numbers", "blocks", "regions", "shading", "pieces"}


@pytest.fixture(scope="module")
def nodes():
    trees = {x.relative_to(SOURCE).as_posix(): x.read_bytes() for x in SOURCE.rglob("*.py*")}
    sources = {name: text for name, text in trees.items() if name.endswith((".py", ".pyi"))}
    return [(name, node) for name, text in sources.items() for node in ast.walk(ast.parse(text))]


def reads_a_trait(node):
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        named = any(isinstance(x, ast.Constant) and x.value in KIND_NAMES for x in sides)
        return named and any(ast.unparse(x).endswith(("clues", "marks")) for x in sides)
    if isinstance(node, ast.Attribute) and node.attr in ("clues", "marks"):
        return bool(re.search(r"(kind|genre|GENRE|find_genre\([^()]*\))$", ast.unparse(node.value)))
    return isinstance(node, ast.Attribute) and node.attr == "clues_unshaded"


@pytest.mark.parametrize(
    "code", ["puzzle.kind.marks", "find_genre(x).clues", "x.clues_unshaded", "x.marks != 'pieces'"]
)
def test_a_read_of_a_trait_is_noticed(code):
    assert reads_a_trait(ast.parse(code, mode="eval").body)


def test_only_the_kinds_go_by_a_genre_s_clues_and_marks(nodes):
    outside = ((name, node) for name, node in nodes if not name.startswith(MAY_NAME_KINDS))
    assert [f"{name}:{node.lineno}" for name, node in outside if reads_a_trait(node)] == []


def test_jobs_reach_a_genre_s_modules_through_typed_parts(nodes):
    calls = ((name, node.func) for name, node in nodes if isinstance(node, ast.Call))
    callers = {name for name, x in calls if ast.unparse(x).endswith(("kind.part", "GENRE.part"))}
    assert callers == {"values/parts.py"}


def test_a_common_word_names_one_class(nodes):
    classes = Counter(node.name for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [x for x in ("Move", "Plan", "Board", "Order", "Draft", "Table") if classes[x] > 1] == []
