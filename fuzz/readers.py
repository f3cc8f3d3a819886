"""Fuzz every reader with atheris.

    python -m fuzz.readers CORPUS_DIRECTORY -max_total_time=600

The directory is seeded on first use, and keeps what the fuzzer learns. An input's first byte picks
the reader and the genre. Further arguments go to libFuzzer.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pencilworks"]):
    import pencilworks.formats.penpa_reading
    import pencilworks.formats.pzprv3  # noqa: F401 (both load lazily otherwise)
    from tests.formats import mangling
    from tests.formats.boards import BOARDS, PIECES_ANSWER, SQUARES_ANSWER

TEXT, PENPA, MARKS = READERS = range(3)
DEFAULTS = ("-max_len=1500", "-timeout=20", "-rss_limit_mb=1024")
WILD_SAMPLES = (
    f'See [this]({BOARDS[0].link}), or\n<a href="{BOARDS[1].link}">that</a>.\nThanks',
    f'{{"puzzles": [\n {{"link": "{BOARDS[2].link}", "walls": [[[1, 0], [1, 1]]]}}\n]}}',
    '{"data": {"1": {"problem": "1 2\\n- -\\n0 0", "solution": "1 2\\nx x"}}}',
    "Title\nby Me\n\nTasquare 2x3\n|1| |?|\n|--|--|--|\n| | | |\nstate:\n.+#\n???",
    "heteromino\nsize: 1x3\n. . .\nwalls: r1c1-r1c2\njoins: r1c2-r1c3",
    'norinori;;\n"A";"A";B\nC;C;B\n\nAAB\nCCB',
    "https://puzz.link/p?pzprv3/tasquare/1/2/1%20./",
    "https://puzz.link/p?cbanana/v:x/3/2/-10+1\n00=001g%001.",
    "v:\npzprv3\nnorinori\n1\n2\n1\n0 0\n# +\nhistory:{\n}",
)


def test_one_input(data):
    if not data:
        return
    choice, reader = divmod(data[0], len(READERS))
    genre, body = mangling.GENRES[choice % len(mangling.GENRES)], data[1:]
    formats = [mangling.FORMATS[len(body) % len(mangling.FORMATS)]]  # One keeps it quick.
    if reader == MARKS:
        mangling.exercise_marks(body, BOARDS[choice % len(BOARDS)])
    elif reader == PENPA:
        mangling.exercise(mangling.as_penpa_link(body.decode(errors="replace")), genre, formats)
    else:
        mangling.exercise(body, genre, formats)


def seed(directory):
    answer = '\f[["20"],[],["74,75,1"],[],[],[]]'
    seeds = [(TEXT, text) for text in (*mangling.SAMPLES, *WILD_SAMPLES)]
    seeds += [(PENPA, text + answer) for text in mangling.PENPA_TEXTS]
    seeds += [
        (MARKS, "\n".join(SQUARES_ANSWER)),
        (MARKS + 2 * len(READERS), "\n".join(PIECES_ANSWER)),
    ]
    directory.mkdir(parents=True, exist_ok=True)
    for number, (first_byte, text) in enumerate(seeds):
        (directory / f"seed-{number}").write_bytes(bytes([first_byte]) + text.encode())


def main():
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    if not Path(sys.argv[1]).exists():
        seed(Path(sys.argv[1]))
    findings = f"-artifact_prefix={sys.argv[1].rstrip('/')}-"
    atheris.Setup([sys.argv[0], *DEFAULTS, findings, *sys.argv[1:]], test_one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
