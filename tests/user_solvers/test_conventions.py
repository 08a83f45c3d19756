"""Solvers as people write them are called rightly, and none is blamed for a mismatch."""

import pytest

from mazescope.user_solvers import SolverFile, trace
from tests.support import maze_of
from tests.user_solvers.scripts import CORNERS, EVERY_ROUTE, RECURSIVE, script

ODD_ENDS = maze_of("..#...E", ".##.##.", "S......", "##.#.#.")
IN_CORNERS = maze_of("S.#...", ".##.#.", "....#.", ".#.##E")
SQUARE = maze_of("S.#.", ".#..", "....", "#.#E")
BLOCKED = maze_of("S.#.", ".##.", "..#E")
TERRAIN = maze_of("S99E", "....")

MARKED = """start, end = [next((r, c) for r, row in enumerate(maze) for c, at in enumerate(row) if at == mark)
    for mark in "AB"]"""
LETTERS = "return ''.join({(0, 1): 'E', (1, 0): 'S', (0, -1): 'W', (-1, 0): 'N'}[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:]))"  # noqa: E501
NODES = """
class Node:
    def __init__(self, position, parent):
        self.position, self.parent = position, parent
"""
CLASS = """
class Labyrinth:
    def __init__(self, cells, entrance, exit):
        self.given, self.solution = (cells, entrance, exit), None

    def run(self):
"""
CHEAPEST = """
import heapq
def cheapest(grid, start, end):
    heap, done = [(0, start)], set()
    while heap:
        cost, (r, c) = heapq.heappop(heap)
        if (r, c) == end:
            return cost
        if (r, c) not in done:
            done.add((r, c))
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x]:
                    heapq.heappush(heap, (cost + grid[y][x], (y, x)))
    return -1
"""


@pytest.fixture
def run(tmp_path):
    async def traced(source, maze=ODD_ENDS, **options):
        (tmp_path / "mine.py").write_text(source, "utf-8")
        return await trace(SolverFile(tmp_path / "mine.py", **options), maze, record_lines=False)

    return traced


STYLES = {
    "characters": (script(is_open="maze[r][c] != '#'"), "shortest", "'#' for a wall"),
    "1 for the way": (script(is_open="maze[r][c] == 1"), "shortest", "0 for a wall"),
    "numpy": (
        script(inside="0 <= r < maze.shape[0] and 0 <= c < maze.shape[1]", is_open="not maze[r, c]"),
        "shortest",
        "NumPy",
    ),
    "neighbours": (
        script("def find(graph, start, end):", inside="True", is_open="near in graph[here]"),
        "shortest",
        "neighbours",
    ),
    "four numbers, x first": (
        script(
            "def find(maze, x1, y1, x2, y2):",
            "start, end = (y1, x1), (y2, x2)",
            "return [at[::-1] for at in path]",
        ),
        "shortest",
        "as (column, row)",
    ),
    "marked ends in a file": (
        script(
            "def find(filename):",
            f"maze = open(filename).read().splitlines()\n{MARKED}",
            is_open="maze[r][c] != '#'",
        ),
        "shortest",
        "'A' for the start and 'B' for the goal",
    ),
    "globals": (
        script(
            "def find():",
            inside="0 <= r < ROWS and 0 <= c < COLS",
            after="maze = [[0, 1, 0], [0, 0, 0]]\nROWS, COLS = 2, 3\nstart, end = (0, 0), (0, 2)\nfind()",
        ),
        "shortest",
        "maze = {maze}; ROWS = {rows}; COLS = {columns}",
    ),
    "a class that raises": (
        script(
            CLASS,
            "maze, start, end = self.given",
            "if not path:\n    raise ValueError('none')\nself.solution = path",
        ),
        "shortest",
        "leaves in solver.solution a list of cells, or raises",
    ),
    "an extra list": (
        script("def find(maze, start, end, route):", last="route += path\nreturn bool(path)"),
        "shortest",
        "leaves in route",
    ),
    "backwards, no start": (
        script(last="return path[:0:-1]"),
        "shortest",
        "back to the start, without the start",
    ),
    "letters": (script(last=LETTERS), "shortest", "directions"),
    "path and cost": (script(last="return len(path) - 1, queue, path"), "shortest", "as item 2"),
    "nodes": (
        NODES + script(last="node = None\nfor at in path:\n    node = Node(at, node)\nreturn node"),
        "shortest",
        "chain of nodes",
    ),
    "parents": (script(last="return parent"), "shortest", "parent"),
    "marks": (script(last="for r, c in path:\n    maze[r][c] = 7"), "shortest", "marks"),
    "printed": (script(last="print(*path or ['No way'])"), "shortest", "prints a list of cells"),
    "cells, 0 for none": (script(last="return len(path)"), "right", "number of cells"),
    "cells, 1 for none": (script(last="return len(path) or 1"), "right", "number of cells"),
    "yes or no": (script(last="return bool(path)"), "right", "yes or no"),
    "every route": (EVERY_ROUTE, "right", "every route"),
    "no bounds, own wall": (
        script(inside="True", after="find([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]], (1, 1), (1, 2))"),
        "shortest",
        "walls added to make 6x9",
    ),
    "names in another language": (
        script(
            "def buscar(laberinto, a, b, camino):",
            "maze, start, end = laberinto, a, b",
            "for at in path:\n    camino.append(at)",
        ),
        "shortest",
        "leaves in camino",
    ),
    "prints and exits": (
        script(last="if path:\n    print(path)\n    raise SystemExit"),
        "shortest",
        "prints a list of cells",
    ),
    "prints, and assumes a route": (
        script(last="parent[end]\nprint(path)"),
        "shortest",
        "prints a list of cells",
    ),
    "sizes of any name": (
        script(
            inside="0 <= r < TALL and 0 <= c < WIDE",
            after="TALL, WIDE = 2, 3\nfind([[0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))",
        ),
        "shortest",
        "WIDE = {columns}",
    ),
    "everything imported": ("from sys import *\n" + script(), "shortest", "1 for a wall"),
    "globals read from the input": (
        "n, m = map(int, input().split())\nvisited = [[0] * m for _ in range(n)]\n"
        + script(first="visited[0][0] = 1", inside="0 <= r < n and 0 <= c < m"),
        "shortest",
        "n = {rows}; m = {columns}",
    ),
    "a class called Maze": (
        script("class Maze:\n    def find(self, maze, start, end):", "Maze.find"),
        "shortest",
        "as solver = Maze(); solver.find({maze}",
    ),
    "no bounds, in text": (
        script(inside="True", is_open="maze[r][c] != '#'", after="def make(r, rows):\n    return r < rows"),
        "shortest",
        "walls added",
    ),
    "a screen": (script("def find(maze, start, end, stdscr):", "stdscr.clear()"), "shortest", "{window}"),
    "a length, 1 for the way": (
        script(is_open="(maze[r][c] or near == end)", last="return len(path) - 1"),
        "right",
        "0 for a wall",
    ),
    "n by n": (script(first="n = len(maze)", inside="0 <= r < n and 0 <= c < n"), "shortest", "is square"),
    "the width first": (
        script(
            inside="0 <= r < M and 0 <= c < N",
            after="M, N = 2, 3\nfind([[0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))",
        ),
        "shortest",
        "M = {rows}",
    ),
    "named symbols": (
        "WALL, OPEN = '¤', '·'\n" + script(is_open="maze[r][c] == OPEN != WALL"),
        "shortest",
        "'¤' for a wall",
    ),
    "printed, beside a large result": (
        script(last="print(*path or ['No way'])\nreturn list(range(20_000))"),
        "shortest",
        "prints a list of cells",
    ),
    "a maze of any name, read from the input": (
        "mp = [list(map(int, input()))]\n"
        + script("def find(start, end):", "maze = mp", is_open="mp[r][c] == 0"),
        "shortest",
        "mp = {maze}",
    ),
    "a contest's imports": (
        script("class Solution:\n    def find(self, maze: List[List[int]], start, end):", "deque()"),
        "shortest",
        "Solution()",
    ),
    "every route, in one string": (
        EVERY_ROUTE
        + "def find(maze, start, end):\n"
        + "    def letters(path):\n        "
        + LETTERS
        + "\n    return ' '.join(map(letters, all_paths(maze, start, end)))\n",
        "right",
        "every route",
    ),
    "a missing library": ("import nowhere\n" + script(), "shortest", "Line 1 was skipped"),
    "a missing file": (
        "def load():\n    return open('gone')\nload()\n" + script(),
        "shortest",
        "Line 3 was skipped",
    ),
    "a private helper": (
        script("class Finder:\n    def _search(self, maze, start, end):", after="")
        + "    def way(self, maze, start, end):\n        print(self._search(maze, start, end) or 'none')\n",
        "shortest",
        "solver.way(",
    ),
}


@pytest.mark.parametrize("style", STYLES)
async def test_each_style_is_learned_and_described(run, style):
    source, outcome, words = STYLES[style]
    result = await run(source)
    assert (result.outcome, result.found) == (outcome, True), result.sentence
    assert words in " ".join(result.notes)


@pytest.mark.parametrize(
    ("style", "outcome"),
    [("a class that raises", "none"), ("cells, 0 for none", "right"), ("cells, 1 for none", "right")],
)
async def test_its_own_way_of_saying_no_route_is_understood(run, style, outcome):
    result = await run(STYLES[style][0], BLOCKED)
    assert (result.outcome, result.found, result.wrong) == (outcome, False, False)


async def test_a_demonstration_that_never_ends_is_left_out(tmp_path):
    (tmp_path / "mine.py").write_text(script(after="def make():\n    while True: pass\nmaze = make()"))
    assert (await trace(SolverFile(tmp_path / "mine.py"), ODD_ENDS, seconds=1)).outcome == "shortest"


async def test_the_evident_function_is_picked_and_another_can_be_named(run):
    source = (
        script("def bfs(maze, start, end):")
        + RECURSIVE.replace("def solve", "def dfs")
        + "def show(maze): pass\n"
    )
    picked = await run(source + "dfs([[0, 0], [1, 0]], (0, 0), (1, 1))")
    assert picked.call == "dfs({maze}, {start}, {end})" and "mine.py:bfs" in picked.notes[-1]
    assert (await run(source, function="bfs")).call == "bfs({maze}, {start}, {end})"


async def test_fixed_ends_are_judged_only_where_they_apply(run):
    source = script("class Solution:\n    def steps(self, maze):", CORNERS, "return len(path) - 1")
    assert (await run(source, IN_CORNERS)).sentence == "Right: the fewest moves are 12."
    elsewhere = await run(source)
    assert (elsewhere.outcome, elsewhere.wrong) == ("unfit", False)
    assert "always starts at 0,0, not 2,0. Give --start 0,0" in elsewhere.sentence


@pytest.mark.parametrize(
    ("moves", "maze", "sentence"),
    [
        (
            "(0, 1), (1, 0)",
            IN_CORNERS,
            "Wrong: it found no route, but there is one of 12 moves. "
            "It would be right under --rules ways=DR.",
        ),
        ("[(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]", SQUARE, "Valid and shortest: 4 moves."),
    ],
)
async def test_a_solver_may_have_more_moves_than_are_stated_but_not_fewer(run, moves, maze, sentence):
    assert (await run(script("def find(maze):", CORNERS, moves=moves), maze)).sentence == sentence


async def test_costs_are_given_only_to_a_solver_that_uses_them(run):
    assert (await run(CHEAPEST, TERRAIN)).sentence == "Right: the least cost is 5."
    blind = await run(script(is_open="maze[r][c] == 1"), TERRAIN)
    assert (
        blind.sentence == "Valid and shortest: 3 moves. Terrain is not counted, as the solver cannot see it."
    )


async def test_the_first_missed_or_repeated_route_is_named(run):
    maze = maze_of("#S#", "..#", "..E")
    never_left = await run(EVERY_ROUTE.replace(", (r, c - 1)", ""), maze)
    assert never_left.sentence == "Wrong: it found 1 route, and misses solution 2: 0,1 1,1 1,0 2,0 2,1 2,2."
    left_twice = await run(EVERY_ROUTE.replace("(r, c - 1)", "(r, c - 1), (r, c - 1)"), maze)
    assert left_twice.sentence == "Wrong: its route 3 repeats its route 2."


@pytest.mark.parametrize(
    ("source", "maze", "words"),
    [
        ("x = 1\n", ODD_ENDS, "no function that takes a maze. `mazescope watch mine.py`"),
        ("def solve(maze, start, end):\n    return {'a': object()}\n", ODD_ENDS, "is not a list of cells"),
        (
            "def find(maze, start, end):\n    return maze.walk(start)\n",
            ODD_ENDS,
            "Say how to call it with --call",
        ),
        ("from nowhere import walk\ndef find(maze):\n    return walk(maze)\n", ODD_ENDS, "Give --python"),
        (
            script(last="return len(path) and 1 + (len(path) < 8)"),
            ODD_ENDS,
            "no way of calling",
        ),
        (script("def find(self, maze):", CORNERS), ODD_ENDS, "always starts at 0,0"),
        (
            "seen = [[object()] * 8 for _ in range(8)]\n" + script(first="seen[end[0]][end[1]] = 1"),
            maze_of("S........E"),
            "its tables have room for 8x8",
        ),
        ("def find(maze):\n    print 'old'\n", ODD_ENDS, "Python 2"),
        (RECURSIVE, maze_of("S<E"), "arrows or water, which it cannot see"),
    ],
)
async def test_a_mismatch_is_unfit_and_says_what_would_settle_it(run, source, maze, words):
    result = await run(source, maze)
    assert (result.outcome, result.wrong) == ("unfit", False) and words in result.sentence
    assert "Right:" not in result.sentence and "Wrong:" not in result.sentence


@pytest.mark.parametrize("row", ["row", "*row", "''.join(map(str, row))", "*(' *'[at] for at in row)"])
async def test_a_printed_grid_is_judged_beside_what_is_returned(run, row):
    def printing(cells):
        marks = f"[[int((r, c) in {cells}) for c in range(len(maze[0]))] for r in range(len(maze))]"
        return script(last=f"for row in {marks}:\n    print({row})\nprint('All done')\nreturn bool(path)")

    assert (await run(printing("path"))).sentence == "Right: there is a route."
    cut_short = await run(printing("path[:11]"), IN_CORNERS)
    assert cut_short.sentence == "Wrong in what it prints: its marks do not join the start to the goal."


async def test_half_a_bounds_check_is_a_fault(run):
    source = script(inside="r < len(maze) and c < len(maze[0])", is_open="maze[r][c] != '#'")
    assert (await run(source, maze_of("S#E"))).wrong


async def test_the_documented_function_is_held_to_the_manual(run):
    result = await run(script("def solve(maze, start, end):", last="return path[::-1]"))
    assert result.outcome == "invalid" and "reverse it" in result.sentence


@pytest.mark.parametrize(
    ("call", "outcome"),
    [
        ("find({'walls': {grid}}, [{start}, {end}])", "shortest"),
        (
            "len(find({'walls': [[c == '#' for c in row] for row in {text}.split()]}, [{start}, {end}])) - 1",
            "right",
        ),
        (
            "find({'walls': [[c == '#' for c in row.strip()] for row in open({file})]}, [{start}, {end}])",
            "shortest",
        ),
        ("find({'walls': {grid}}, [{start}, {start}])", "invalid"),
    ],
)
async def test_call_says_how_to_call_it(run, call, outcome):
    source = script("def find(world, ends):", "maze, (start, end) = world['walls'], ends")
    assert (await run(source, call=call)).outcome == outcome
