"""What keeps a new genre or kind from having to edit a job."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import pencilworks

SOURCE = Path(pencilworks.__file__).parent
# These two find a kind by its name, and pass the names on to the page.
MAY_NAME_KINDS = ("kinds/", "values/kinds.py", "service/traits.py")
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


def test_rules_and_encodings_load_no_engine_through_the_kit():
    code = """
import sys
from pencilworks.values.genre import built_in_genres
for genre in built_in_genres():
    genre.part("rules"), genre.part("sat")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pencilworks.genres.tasquare.sat" in loaded
    assert [x for x in loaded if re.match(r"pencilworks\.(engine|genres\.\w+\.model)", x)] == []
