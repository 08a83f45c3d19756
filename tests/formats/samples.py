"""One small maze, and ways to write it down that share nothing with the product's writers."""

import io
import random
import re

import pytest
from PIL import Image, ImageDraw

from mazescope.formats import ReadOptions, parse_maze
from mazescope.maze import Maze, MazeError
from tests.support import maze_of, shell_words

ROWS = ["#########", "#S..#...#", "###.#.#.#", "#...#.#.#", "#.###.#.#", "#.....#E#", "#########"]
TEXT = "\n".join(ROWS) + "\n"
MAZE = maze_of(*ROWS)


def read(content, **options):
    return parse_maze(content, ReadOptions(**options), "maze.txt")


def refusal(content, **options):
    with pytest.raises(MazeError) as caught:
        read(content, **options)
    return str(caught.value)


def advised(content, **options):
    """The maze that the refusal's advice opens, when it is pasted into a shell as it stands."""
    advice = shell_words(refusal(content, **options).rpartition("use: ")[2])
    for flag, value in zip(advice[::2], advice[1::2], strict=True):
        if flag == "--goal":
            options["goals"] = (*options.get("goals", ()), tuple(map(int, value.split(","))))
        elif flag in ("--start", "--lines"):
            options[flag[2:]] = tuple(map(int, re.split("[,-]", value)))
        else:
            options[flag[2:]] = value
    return read(content, **options).maze


def notes(content, **options):
    return "\n".join(read(content, **options).notes)


def ends(content, **options):
    maze = read(content, **options).maze
    return maze.start, *maze.goals


def spelt(wall, floor, start=None, goal=None, between="", rows=ROWS):
    cells = {"#": wall, ".": floor, "S": start or floor, "E": goal or floor}
    return "".join(between.join(cells[cell] for cell in row) + "\n" for row in rows)


def carved(rows, columns, seed=0):
    """The lattice of a random perfect maze, as rows of `#` and `.`."""
    lattice = [["#"] * (2 * columns + 1) for _ in range(2 * rows + 1)]
    choose, stack, lattice[1][1] = random.Random(seed).choice, [(1, 1)], "."
    while stack:
        r, c = stack[-1]
        near = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        fresh = [(y, x) for y, x in near if 0 < y < 2 * rows and 0 < x < 2 * columns and lattice[y][x] == "#"]
        if fresh:
            y, x = choose(fresh)
            lattice[y][x] = lattice[(y + r) // 2][(x + c) // 2] = "."
            stack.append((y, x))
        else:
            stack.pop()
    return ["".join(row) for row in lattice]


def with_gaps(lattice, *gaps):
    rows = [list(row) for row in lattice]
    for row, column in gaps:
        rows[row][column] = "."
    return ["".join(row) for row in rows]


def rooms(lattice, start=(0, 0), goal=None):
    """The thin-wall maze that a lattice shows, by default from corner to corner."""
    rows, columns = len(lattice) // 2, len(lattice[0]) // 2
    walls = [
        (lattice[r][c + 1] == "#") + 2 * (lattice[r + 1][c] == "#")
        for r in range(1, 2 * rows, 2)
        for c in range(1, 2 * columns, 2)
    ]
    return Maze(
        rows, columns, b"." * len(walls), start, (goal or (rows - 1, columns - 1),), walls=bytes(walls)
    )


def painted(lattice, wall, room, ink="black", paper="white", margin=0, mode="RGB"):
    """A picture whose odd rows and columns are `room` pixels thick, and whose even ones `wall`."""

    def offset(index):
        return margin + index // 2 * (wall + room) + index % 2 * wall

    image = Image.new(mode, (offset(len(lattice[0])) + margin, offset(len(lattice)) + margin), paper)
    for r, row in enumerate(lattice):
        for c in (c for c, cell in enumerate(row) if cell == "#"):
            ImageDraw.Draw(image).rectangle((offset(c), offset(r), offset(c + 1) - 1, offset(r + 1) - 1), ink)
    return image


def file_of(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()
