import io
import os
import pickle
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope.formats import READ_FORMATS, ReadOptions, open_maze, parse_maze
from mazescope.maze import Maze, MazeError
from tests.formats.samples import MAZE, ROWS, TEXT, file_of, painted, read, refusal, spelt
from tests.formats.test_dialect import OTHER_FORMS
from tests.formats.text.test_page import KINDS


def failure(name):
    with pytest.raises(MazeError) as caught:
        open_maze(name)
    return str(caught.value)


def test_a_file_wins_over_an_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (open_maze("six-ways").maze.rows, open_maze("six-ways").path) == (8, None)
    (tmp_path / "six-ways").write_text(TEXT)
    assert (open_maze("six-ways").maze, open_maze("six-ways").path.name) == (MAZE, "six-ways")


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("utf-16"))))
    reading = open_maze("-")
    assert (reading.maze, reading.name, reading.path) == (MAZE, "standard input", None)


def test_the_content_decides_not_the_extension(tmp_path):
    (tmp_path / "maze.csv").write_bytes(file_of(painted(ROWS, 1, 1)))
    assert open_maze(tmp_path / "maze.csv").maze == MAZE


def test_a_reading_can_be_sent_between_processes():
    assert pickle.loads(pickle.dumps(open_maze("dungeon"))) == open_maze("dungeon")


def test_what_is_not_a_file_is_refused(tmp_path):
    assert failure(tmp_path) == f"{tmp_path}: this is a folder, not a maze file"
    assert failure(tmp_path / "no.txt") == f"{tmp_path / 'no.txt'}: cannot read it: no such file or directory"
    assert "six-ways" in failure("seven-ways")
    assert "cannot read it" in failure("x" * 5000 + ".txt")


@pytest.mark.skipif(
    sys.platform == "win32" or os.geteuid() == 0, reason="the mode does not stop root, or Windows"
)
def test_an_unreadable_file_is_refused(tmp_path):
    (tmp_path / "locked.txt").touch(0)
    assert "permission denied" in failure(tmp_path / "locked.txt")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n\n", "maze.txt: it is empty"),
        ("Dear reader,\n\nthis is a letter, not a maze.\n", "line 1, column 1: 'Dear reader,' is not a row"),
        ('""', "the rows are empty"),
        (b"\1\2\3\4\0\0\0\7\xff", "binary data"),
        (b"PK\3\4\0\0\0\7\xff", "save the sheet as CSV"),
        (b'<?xml version="1.0"?>\n<svg width="5"></svg>', "the picture is blank"),
        (b"%PDF-1.4\n", "damaged or truncated"),
        (spelt("█", " ").encode()[:-2], "this is not utf-8 text: unexpected end of data"),
        ("#####\n#S\x1b]0;x\x07E#\n#####", "line 2, column 3: the control character U+001B"),
    ],
)
def test_what_is_not_a_maze_is_refused(content, message):
    assert message in refusal(content)


def test_no_escape_sequence_reaches_a_message_or_a_title():
    assert "\x1b" not in failure("\x1b[2J.txt") + refusal("Some \x1b[2J prose")
    assert "\x1b" not in read("Title \x1b]0;x\x07\n" + TEXT).title


def test_bad_options_are_refused():
    assert "--format takes text" in refusal(TEXT, format="xml")
    assert "--moves takes 4 or 8" in refusal(TEXT, moves=6)


def test_a_file_past_128_mb_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(129 << 20)
    tracemalloc.start()
    text, peak = failure(tmp_path / "huge.txt"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "128 MB" in text and peak < 5 << 20


def test_padding_cannot_pass_the_limit():
    assert "30 million cells" in refusal(
        "".join("#" * (1 + row % 7) + "\n" for row in range(6000)) + "#" * 6000
    )


@pytest.mark.parametrize("row", ["..#.\n", "0,0,1,0\n"])
def test_a_long_read_reports_progress_and_can_be_cancelled(row):
    shares = []
    parse_maze(row * 500, progress=shares.append)
    assert len(set(shares)) > 5 and shares == sorted(shares) and shares[-1] == 1
    with pytest.raises(ZeroDivisionError):
        parse_maze(row * 500, progress=lambda share: 1 / (share < 0.5))


def test_text_is_read_without_numpy_or_pillow():
    script = (
        "import sys, mazescope.formats as f; f.open_maze('dungeon'); print({'numpy', 'PIL'} & {*sys.modules})"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


SEEDS = [
    *(text.encode() for text in KINDS.values()),
    *(file_of(painted(ROWS, 1, 3), kind) for kind in ("GIF", "BMP", "PPM")),
    b"int a[2][3] = {\n0, 1, 0,\n0, 0, 0\n};\n",
    b"2 2\n0 0 1 1\n1 1 0 1\n0 1 1 0\n1 1 0 1\n",
    b"#..\n.#.\n\\robot 0 0\n",
    *(content if isinstance(content, bytes) else content.encode() for content in OTHER_FORMS.values()),
]
OPTIONS = st.builds(
    ReadOptions,
    format=st.sampled_from([None] * 30 + list(READ_FORMATS)),
    wall=st.sampled_from([None, None, None, "#", "0", "]^"]),
    legend=st.sampled_from([None] * 6 + ["wall=#1 start=2", "floor=0 goal=x,3"]),
    lines=st.sampled_from([None] * 8 + [(2, 4)]),
    separator=st.sampled_from([None] * 12 + [",", "none", "]"]),
    cell_width=st.sampled_from([None] * 12 + [1, 2, 7]),
    dialect=st.sampled_from([None] * 12 + ["frame=2", "cell-height=3", "label-rows=2", "wall-bits=nsew"]),
)


@st.composite
def damaged_files(draw):
    content = bytearray(draw(st.sampled_from(SEEDS)))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        patch = st.binary(max_size=3) | st.text("\n ,#+-|_[]01S", max_size=4).map(str.encode)
        content[at : at + draw(st.integers(0, 12))] = draw(patch)
    return bytes(content)


@settings(max_examples=800)
@given(st.binary(max_size=60) | st.text('\n ,;#+-|_[]"012SE.', max_size=40) | damaged_files(), OPTIONS)
def test_any_content_gives_a_maze_or_a_maze_error(content, options):
    try:
        assert isinstance(parse_maze(content, options, "any").maze, Maze)
    except MazeError as error:
        assert str(error).startswith("any") and str(error).isprintable()
