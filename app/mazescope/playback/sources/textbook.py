"""An algorithm's listing from assets/textbook.py, and the line that is lit at each kind of step."""

import re
from functools import cache
from pprint import pformat

from mazescope.bundled import ASSETS
from mazescope.maze import Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL
from mazescope.playback.sources.source_code import SourceCode, SourceLine
from mazescope.solvers.events import Kind

_FOUND = {Kind.FOUND: "return path_to(cell, parent)"}
_QUEUE = {Kind.BEGIN: "queue = deque(", Kind.EXPAND: "popleft()", Kind.ADD: "queue.append(", **_FOUND}
_HEAP = {Kind.BEGIN: "heap = [", Kind.EXPAND: "heappop(", Kind.ADD: "heappush(", **_FOUND}
# A part of each line. BEGIN has the line that adds the first cell, which no other cell has led to.
_LIT_LINES: dict[str, dict[Kind, str]] = {
    "backtrack": {Kind.ENTER: "path.append(", Kind.ARRIVE: "yield [", Kind.LEAVE: "path.pop()"},
    "bfs": _QUEUE,
    "dfs": {Kind.BEGIN: "stack = [", Kind.EXPAND: "stack.pop()", Kind.ADD: "stack.append(", **_FOUND},
    "dijkstra": _HEAP,
    "astar": _HEAP,
    "greedy": _HEAP,
    "bidirectional": _HEAP | {Kind.MEET: "= via, near", Kind.FOUND: "return first"},
    "wall": {
        Kind.ENTER: "path.append(",
        Kind.ARRIVE: "return [",
        Kind.LEAVE: "path.pop()",
        Kind.GIVE_UP: "gives up",
    },
    "deadend": _QUEUE | {Kind.FILL: "[column] = 1"},
}
_ON_THE_LINE_OF = {
    **dict.fromkeys((Kind.IMPROVE, Kind.ADD_BACK, Kind.IMPROVE_BACK), Kind.ADD),
    Kind.EXPAND_BACK: Kind.EXPAND,
    Kind.DEAD_END: Kind.LEAVE,
}
_LONGEST_EXAMPLE_SIDE = 30
_DEFINED_NAME = re.compile(r"(?:def )?(\w+)")


@cache
def listing(algorithm: str) -> SourceCode:
    """A whole program: the imports, the algorithm, all that it uses, and an example."""
    _, imports, *definitions, example = re.split(r"\n\n+(?=\S)", (ASSETS / "textbook.py").read_text("utf-8"))
    blocks = {found[1]: block for block in definitions if (found := _DEFINED_NAME.match(block))}
    used = [algorithm]
    for name in used:
        words = _words_in(blocks[name])
        used += [other for other in blocks if other not in used and other in words]
    parts = [blocks[algorithm], *(block for name, block in blocks.items() if name in used[1:])]
    body = "\n\n\n".join([*parts, example.replace("bfs", algorithm)])
    words = _words_in(body)
    needed = [line for line in imports.split("\n") if line.rpartition(" ")[2] in words]
    return SourceCode(algorithm, "\n\n\n".join(filter(None, ["\n".join(needed), body])))


def program(algorithm: str, maze: Maze) -> str:
    """The listing with `maze` as its example, if that is small and has nothing that the listing lacks."""
    text, maze = listing(algorithm).text, as_blocks(maze)
    is_plain = len(maze.goals) == 1 and not (
        maze.diagonal or maze.rules or maze.tiles.translate(None, b"#.L")
    )
    if not is_plain or max(maze.shape) > _LONGEST_EXAMPLE_SIDE:
        return text
    rows = (maze.tiles[first : first + maze.columns] for first in range(0, len(maze.tiles), maze.columns))
    example = "".join(f"        {[int(tile == WALL) for tile in row]},\n" for row in rows)
    terrain = {maze.position(cell): cost for cell, cost in enumerate(maze.costs or ()) if cost > 1}
    text = re.sub(r"example = \[\[.*?\]\]", f"example = [\n{example}    ]", text, flags=re.DOTALL)
    text = re.sub(r"TERRAIN = .*", f"TERRAIN = {pformat(terrain, indent=4)}", text) if terrain else text
    return text.replace("(0, 0), (2, 3)", f"{maze.start}, {maze.goals[0]}")


def lit_line(algorithm: str, kind: Kind, is_root: bool, is_goal: bool) -> SourceLine:
    """`is_root` and `is_goal` tell of the step's cell."""
    kind = _ON_THE_LINE_OF.get(kind, kind)
    part = _LIT_LINES[algorithm].get(Kind.BEGIN if kind is Kind.ADD and is_root else kind)
    if kind is Kind.LEAVE and is_goal:
        part = "return"
    lines = enumerate(listing(algorithm).text.split("\n"), 1)
    return SourceLine(
        listing(algorithm), next(number for number, line in lines if part in line) if part else None
    )


def _words_in(code: str) -> set[str]:
    """But for those in its comments."""
    return set(re.findall(r"\w+", re.sub(r'""".*|#.*', "", code)))
