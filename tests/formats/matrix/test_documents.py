"""JSON, Python and NumPy files."""

import io
import json
import tracemalloc

import numpy as np
import pytest

from tests.formats.samples import MAZE, ROWS, advised, ends, notes, read, refusal, rooms
from tests.support import maze_of

BITS = [[int(cell == "#") for cell in row] for row in ROWS]
SMALL = [[0, 0, 0, 1], [1, 1, 0, 1], [0, 0, 0, 0]]


def npy_of(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.parametrize(
    "stated",
    [
        '"start": [0.0, 2.0], "end": [2.0, 0.0]',
        '"start": "0,2", "end": "(2, 0)"',
        '"start": ["0", "2"], "exit": ["2", "0"]',
        '"startPos": {"x": 2, "y": 0}, "goals": [{"row": 2, "col": 0}]',
        '"start_row": 0, "start_col": 2, "endX": 0, "endY": 2',
        '"start": [0, 2], "end": [2, 0], "dead_ends": [[2, 3]], "weekend": [0, 0]',
    ],
)
def test_ways_to_write_the_ends(stated):
    assert ends(f'{{"maze": {SMALL}, {stated}}}') == ((0, 2), (2, 0))


def test_other_names_that_end_in_end_are_not_goals():
    assert ends(f"maze = {SMALL}\nend = (2, 2)\ndead_ends = [(0, 1)]\nbackend = (9, 2)") == ((0, 0), (2, 2))


def test_ends_that_fit_only_as_x_and_y_are_read_so_with_a_note():
    text = f"maze = {SMALL}\nstart = (0, 0)\nend = (3, 2)"
    assert ends(text) == ((0, 0), (2, 3))
    assert "x,y from 0" in notes(text)


@pytest.mark.parametrize("stated", ['"start": "top left"', '"start": [0.5, 1]', '"start": [9, 9]'])
def test_an_end_that_cannot_be_used_is_not_ignored(stated):
    assert "--start 0,0" in refusal(f'{{"maze": {SMALL}, {stated}}}')


def test_escapes_and_quoted_commas_are_decoded():
    rows = ["█████", "█S E█", "█████"]
    for text in json.dumps(rows), f"String[] maze = {{{json.dumps(rows)[1:-1]}}};", f"maze = {rows!a}":
        assert read(text).maze == maze_of("#####", "#S.E#", "#####")
    for text in 'S,",",#\n#,",",E', "[['S', ',', '#'], ['#', ',', 'E']]":
        assert read(text, legend="floor=,").maze == maze_of("S.#", "#.E")


def test_constants_stand_for_cells():
    assert read("W = 1\n_ = 0\nmaze = [[_, W, _], [_, _, _]]").maze == maze_of("S#.", "..E")


def test_a_file_may_name_its_own_symbols():
    text = "WALL = '~'\nSTART = 'm'\nEXIT = 'c'\nmaze = ['m~c', '.~.', '...']"
    assert read(text).maze == maze_of("S#E", ".#.", "...")


@pytest.mark.parametrize("around", ["{}", "```json\n{}\n```", "// level one\n{}"])
def test_cells_as_objects(around):
    flags = {"#": {"wall": True}, ".": {"wall": False}, "S": {"isStart": True}, "E": {"endPoint": True}}
    kinds = {"#": {"type": "wall"}, ".": {"type": "path"}, "S": {"type": "start"}, "E": {"type": "end"}}
    for cells in flags, kinds:
        text = json.dumps([[cells[cell] for cell in row] for row in ROWS])
        assert read(around.format(text)).maze == MAZE
    assert read(json.dumps([[flags[cell] for cell in row] for row in ROWS])[:-1] + ",]").maze == MAZE


@pytest.mark.parametrize(
    "cells",
    [
        '"start": [0, 0], "end": [1, 3], "walls": [[0, 1], [0, 3]]',
        '"start": [1, 1], "end": [2, 4], "walls": [[1, 2], [1, 4]]',
        '"start": [0, 0], "end": [3, 1], "obstacles": [[1, 0], [3, 0]]',
        '"start": {"x": 0, "y": 0}, "walls": [{"x": 1, "y": 0}, {"x": 3, "y": 0}]',
    ],
)
def test_a_size_and_a_list_of_walls(cells):
    assert read(f'{{"width": 4, "height": 2, {cells}}}').maze == maze_of("S#.#", "...E")


def test_a_list_of_walls_that_fits_both_ways_is_not_guessed():
    text = '{"width": 3, "height": 2, "walls": [[0, 1]]}'
    assert advised(text) == maze_of("S#.", "..E")
    assert read(text, format="walls-xy").maze == maze_of("S..", "#.E")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"walls": [[0, 1], [2, 2], [3, 1]]}', "needs the size of the maze"),
        ('{"size": 2, "walls": [[0, 1], [7, 7]]}', "do not fit the size"),
        ('{"size": 99999, "walls": [[0, 1]]}', "past the limit of 30 million"),
        ('{"size": 3, "walls": [[[0, 0], [0, 1]]]}', "only whole cells are read as walls"),
        ("3 4\n7 1\n12 5\n6 6\n9 2\n8 14", "look like a list"),
        ("\n".join(f"{n} {n + 2} {n * 3} 7" for n in range(3, 20)), "look like a list"),
    ],
)
def test_lists_of_cells_are_never_terrain(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize("kind", [bool, "u1", ">i4", float])
def test_npy_arrays(kind):
    array = np.array(BITS, kind)
    for saved in array, np.asfortranarray(array), array[None]:
        assert read(npy_of(saved)).maze == MAZE
    assert read(npy_of([list(row) for row in ROWS])).maze == MAZE


def test_bad_npy_files_are_refused():
    assert "objects or records" in refusal(npy_of(np.array([[{}, {}]])))
    assert "save one 2-D slice" in refusal(npy_of(np.zeros((2, 2, 3))))
    assert "cut short" in refusal(npy_of(np.array(BITS))[:-1])


def test_a_huge_npy_is_refused_from_its_header():
    content = npy_of(np.array(BITS)).replace(b"(7, 9), }        ", b"(70000, 90000), }")
    tracemalloc.start()
    text, peak = refusal(content), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "30 million" in text and peak < 5 << 20


def test_null_is_an_empty_cell():
    assert read("[[null, 1, null], [null, null, null]]").maze == maze_of("S#.", "..E")


def test_rows_wrapped_in_objects():
    assert read(json.dumps({"maze": [{"row": list(row)} for row in ROWS]})).maze == MAZE


def test_a_flat_list_of_the_stated_size_is_rows():
    flat = {"width": 4, "height": 3, "data": [0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0]}
    assert read(json.dumps(flat)).maze == read(".###\n...#\n##..\n").maze


def test_pairs_under_unknown_keys_could_be_the_ends():
    document = {"raton": [1, 1], "queso": [0, 2], "mapa": [[0, 1, 0], [0, 0, 0], [1, 1, 0]]}
    assert refusal(json.dumps(document)).endswith("use: --start 1,1 --goal 0,2")


def test_keys_in_spanish():
    document = {"filas": 2, "columnas": 3, "inicio": [1, 0], "fin": [0, 2], "paredes": [[0, 1]]}
    assert read(json.dumps(document)).maze == maze_of(".#E", "S..")


def test_rooms_that_list_their_neighbours():
    links = {(0, 0): [(0, 1)], (0, 1): [(0, 0), (1, 1)], (1, 0): [(1, 1)], (1, 1): [(0, 1), (1, 0)]}
    nodes = [
        {"x": x, "y": y, "neighbors": [{"x": b, "y": a} for a, b in near]} for (y, x), near in links.items()
    ]
    assert read(json.dumps({"mazeNodes": nodes})).maze == rooms(["#####", "#...#", "###.#", "#...#", "#####"])
