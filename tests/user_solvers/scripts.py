"""Solvers for the tests, built from one breadth-first search with its habits filled in."""

from textwrap import dedent, indent

SEARCH = """
parent, queue = {{start: None}}, [start]
for here in queue:
    for down, across in {moves}:
        r, c = near = here[0] + down, here[1] + across
        if {inside} and near not in parent and {is_open}:
            parent[near] = here
            queue.append(near)
path = [end] if end in parent else []
while path and parent[path[0]]:
    path.insert(0, parent[path[0]])
"""
HABITS = {
    "moves": "(0, 1), (1, 0), (0, -1), (-1, 0)",
    "inside": "0 <= r < len(maze) and 0 <= c < len(maze[0])",
    "is_open": "maze[r][c] == 0",
}
CORNERS = "start, end = (0, 0), (len(maze) - 1, len(maze[0]) - 1)"


def script(head="def find(maze, start, end):", first="", last="return path", after="", **habits):
    """The function `head`, with `first` and `last` round the search, and then the code `after`."""
    head = dedent(head).strip()
    last_line = head.split("\n")[-1]
    margin = " " * (len(last_line) - len(last_line.lstrip()) + 4)
    body = "\n".join([first, SEARCH.format(**HABITS | habits), last])
    return f"{head}\n{indent(body, margin)}\n{dedent(after)}\n"


RECURSIVE = """\
def solve(maze, start, end):
    path, visited = [], set()

    def walk(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            return False
        if maze[r][c] or (r, c) in visited:
            return False
        visited.add((r, c))
        path.append((r, c))
        if (r, c) == end:
            return True
        for down, across in (-1, 0), (0, -1), (1, 0), (0, 1):
            if walk(r + down, c + across):
                return True
        path.pop()
        return False

    return path if walk(*start) else None
"""
NO_POP = RECURSIVE.replace("path.pop()", "pass")
NEGATIVE_INDEX = RECURSIVE.replace("0 <= ", "")
EVERY_ROUTE = """\
def all_paths(maze, here, goal, behind=()):
    r, c = here
    if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and not maze[r][c] and here not in behind:
        if here == goal:
            yield [*behind, here]
            return
        for near in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            yield from all_paths(maze, near, goal, (*behind, here))
"""
ROLLING = """
def has_path(maze, start, end):
    stops = [start]
    for stop in stops:
        for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = stop
            while 0 <= r + down < len(maze) and 0 <= c + across < len(maze[0]):
                if maze[r + down][c + across]:
                    break
                r, c = r + down, c + across
            if (r, c) not in stops:
                stops.append((r, c))
    return end in stops
"""
