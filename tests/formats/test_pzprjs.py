"""What we write, opened by pzprjs, the engine of puzz.link.

Its npm package, which `npm install` brings, has only Tasquare, and Norinori's links. To check
all four genres, set `PZPRJS` to the path of a built checkout.
"""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from pencilworks.crosscheck.boards import random_puzzle
from pencilworks.formats.writing import write
from pencilworks.solving.solve import solve
from pencilworks.values.genre import built_in_genres
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from tests.formats.boards import read

PZPRJS = Path(os.environ.get("PZPRJS", Path(__file__).parents[2] / "node_modules" / "pzpr"))
AUTHOR = 'smile :-} a/b "Zoë" 花'
SCRIPT = """
const pzpr = require(process.argv[1]);
const opened = JSON.parse(require("fs").readFileSync(0)).map(([id, text]) => {
  if (!pzpr.variety(id).valid) return null;
  const puzzle = new pzpr.Puzzle().open(text);
  const author = puzzle.metadata.author;
  puzzle.metadata.reset();
  const [link, file] = [puzzle.getURL(), puzzle.getFileData()];
  return { link, file, author, solved: puzzle.check(true).complete };
});
console.log(JSON.stringify(opened));
"""


@pytest.mark.skipif(not (shutil.which("node") and PZPRJS.exists()), reason="needs `npm install`")
@pytest.mark.parametrize("kind", built_in_genres(), ids=repr)
def test_pzprjs_sees_the_same_board_and_accepts_our_answer(kind):
    example = Puzzle.from_grid(kind.name, kind.example, "}", AUTHOR)
    puzzles = [random_puzzle(kind, Rng(2, index), 60) for index in range(30)]
    texts = [write(example, "pzprv3", answer=solve(example).answers[0]), write(example, "pzprv3")]
    texts += [write(replace(x, author=AUTHOR), to) for x in puzzles for to in ("link", "pzprv3")]
    given = json.dumps([(kind.link_id, text) for text in texts])
    command = ["node", "-e", SCRIPT, str(PZPRJS)]
    output = subprocess.run(command, input=given.encode(), capture_output=True, check=True).stdout
    solved, unsolved, *others = json.loads(output)
    if solved is None:
        pytest.skip(f"this pzprjs has no {kind.title}; set PZPRJS to a newer one")
    assert [read(x["link"]).puzzle for x in others[::2]] == puzzles
    if solved["file"].split()[0] != texts[0].split()[0]:
        pytest.skip(f"this pzprjs read our links, but is older than {kind.title}'s files")
    assert (solved["solved"], unsolved["solved"], solved["author"]) == (True, False, AUTHOR)
    assert {x["author"] for x in others[1::2]} == {AUTHOR}
    assert read(solved["file"]).answer.rows == solve(example).answers[0].rows
    assert [read(x["file"]).puzzle for x in others] == [x for x in puzzles for _ in range(2)]
