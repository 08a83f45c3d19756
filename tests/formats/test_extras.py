"""Whatever a source holds besides its maze is named, since no format writes it back."""

import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from PIL import ImageDraw

from mazescope import MazeError, parse
from mazescope.formats import WRITE_FORMATS, ReadOptions, encoded, parse_maze, writing
from mazescope.formats.lattice import as_rooms
from tests.formats.samples import carved, file_of, painted, read, with_gaps
from tests.support import maze_of, mazes

TEXT = "#####\n#S..#\n#.#.#\n#..E#\n#####\n"
GRID = [[int(symbol == "#") for symbol in row] for row in TEXT.split()]
LEVEL = {"grid": GRID, "start": [1, 1], "end": [3, 3]}
SAVED = json.loads(encoded(parse(TEXT), "json"))
CELLS = [[{"wall": bool(wall), "gold": 0} for wall in row] for row in GRID]
IN_C = str(GRID).replace("[", "{").replace("]", "}")
ROOMS = "+---+---+---+\n| 0   1   2 |\n+---+---+   +\n| 5   4   3 |\n+---+---+---+\n"
CODE, COMMENTS = "the text round the maze", "the comments"

SOURCES = {
    "plain": (TEXT, []),
    "blank lines": (f"\n\n{TEXT}\n \n", []),
    "a title": (f"# Level one\n{TEXT}", ["1 line above the maze"]),
    "a size": (f"5 5\n{TEXT}", ["1 line above the maze"]),
    "lines under": (f"{TEXT}\nDrawn by the class.\nDo not copy it.", ["2 lines under the maze"]),
    "a bare matrix": (json.dumps(GRID), []),
    "a level": (json.dumps(LEVEL), []),
    "other keys": (json.dumps({"name": "One", **LEVEL, "foes": [{}, {}]}), ['the keys "name" and "foes"']),
    "nested keys": (json.dumps({"level": {**LEVEL, "meta": {"music": "a.ogg"}}}), ['the key "music"']),
    "rows as strings": (json.dumps({"map": TEXT.split(), "time": 60}), ['the key "time"']),
    "a comma too many": (json.dumps({**LEVEL, "time": 60})[:-1] + ",}", ['the key "time"']),
    "a key in our own JSON": (json.dumps({**SAVED, "author": "me"}), ['the key "author"']),
    "keys of cells": (json.dumps(CELLS), ['the cells\' key "gold"']),
    "a list of walls": (json.dumps({"rows": 2, "cols": 3, "walls": [[0, 2]], "id": 7}), ['the key "id"']),
    "Python": (f"maze = {GRID}  # level one\nprint(maze)\n", [CODE, COMMENTS]),
    "C": (f"int maze[5][5] = {IN_C};\n", [CODE]),
    "JavaScript": (f"// level one\n{{speed: 2, maze: {GRID}}}\n", ['the key "speed"', COMMENTS]),
    "above our own text": (f"Level one\nmazescope 1\nblocks 5x5\n{TEXT}", ["1 line above the maze"]),
    "two kinds of wall": (
        "type octile\nheight 2\nwidth 3\nmap\n..@\n..T\n",
        ["the difference between '@' and 'T' (all wall)"],
    ),
    "labels in rooms": (ROOMS, ["the labels in the rooms"]),
    "labels of columns": (
        "a,b,c,d,e\n" + "\n".join(",".join(map(str, row)) for row in GRID),
        ["the labels of the columns"],
    ),
}


@pytest.mark.parametrize("name", SOURCES)
def test_what_is_not_the_maze_is_named(name):
    text, extras = SOURCES[name]
    assert list(parse_maze(text, allow_doubts=True).extras) == extras


def test_lines_that_an_option_leaves_out_are_named():
    reading = parse_maze(TEXT * 3, ReadOptions(lines=(6, 10)))
    assert reading.extras == ("5 lines above the maze", "5 lines under the maze")


@pytest.mark.parametrize("format", ["text", "thin", "json", "csv"])
@settings(max_examples=40)
@given(maze=mazes(terrain=False))
def test_our_own_files_have_no_extras(format, maze):
    assert parse_maze(encoded(maze, format), allow_doubts=True).extras == ()


@pytest.mark.parametrize("format", WRITE_FORMATS)
def test_no_file_is_written_past_the_size_that_opens(format, monkeypatch):
    maze = maze_of("S...", "..#E")
    size = len(encoded(maze, format))
    monkeypatch.setattr(writing, "MOST_BYTES", size)
    assert len(encoded(maze, format)) == size
    monkeypatch.setattr(writing, "MOST_BYTES", size - 1)
    with pytest.raises(MazeError, match="can be opened"):
        encoded(maze, format)


@pytest.mark.parametrize("format", ["text", "csv", "movingai", "png"])
def test_thin_walls_do_not_become_more_cells_than_open(format, monkeypatch):
    monkeypatch.setattr(writing, "MOST_CELLS", 24)
    with pytest.raises(MazeError, match=r"25 cells|\d pixels"):
        encoded(as_rooms(parse(TEXT)), format)


def test_the_lines_and_columns_that_pyamaze_does_not_write_are_named():
    rooms = 'cell,E,W,N,S{}\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n'
    assert read(rooms.format("")).extras == ()
    assert read(rooms.format(",gold") + "Level one\n").extras == (
        "1 line beside the maze",
        "the other columns",
    )


def test_what_a_picture_has_besides_walls_is_named():
    plain = painted(with_gaps(carved(9, 9), (0, 1), (18, 17)), 2, 14, margin=30)
    solved, framed = plain.copy(), plain.copy()
    ImageDraw.Draw(solved).line((39, 30, 39, 40), "blue", 2)
    ImageDraw.Draw(framed).rectangle((5, 5, 200, 200), outline="black", width=2)
    assert read(file_of(plain)).extras == read(encoded(parse(TEXT), "png")).extras == ()
    for picture in solved, framed:
        assert read(file_of(picture)).extras == ("the picture's colours, and anything drawn on it",)
    animation = file_of(plain, "GIF", save_all=True, append_images=[solved])
    assert read(animation).extras == ("the other frames or pages",)


def test_an_array_names_the_values_that_become_one():
    def extras(grid, **options):
        np.save(file := io.BytesIO(), grid)
        return read(file.getvalue(), **options).extras

    assert extras(GRID) == ()
    assert extras([[7] * 5, *GRID[1:]], wall="17") == ("the difference between '7' and '1' (all wall)",)
