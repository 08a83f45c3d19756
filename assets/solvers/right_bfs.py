"""Breadth-first search, as most tutorials write it.

Try: mazescope dungeon --solver right_bfs
"""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solve(maze, start, end):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == end:
            return path_to(cell, parent)
        for down, across in STEPS:
            near = cell[0] + down, cell[1] + across
            if near in parent:
                continue
            if is_open(maze, *near):
                parent[near] = cell
                queue.append(near)
    return None


def is_open(maze, row, column):
    rows, columns = len(maze), len(maze[0])
    if 0 <= row < rows and 0 <= column < columns:
        return maze[row][column] == 0
    return False


def path_to(cell, parent):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]
