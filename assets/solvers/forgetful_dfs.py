"""Recursive depth-first search with a forgotten line, in a script that has its own maze.

Watch `path` as it backs out of a dead end:

    mazescope watch forgetful_dfs
"""

MAZE = [
    "#########",
    "#S..#...#",
    "#.###.#.#",
    "#.....#.#",
    "#.###.#.#",
    "#...#.#E#",
    "#########",
]


def walk(maze, row, column, path, visited):
    if maze[row][column] == "#":
        return False
    if (row, column) in visited:
        return False
    visited.add((row, column))
    path.append((row, column))
    if maze[row][column] == "E":
        return True
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        if walk(maze, row + down, column + across, path, visited):
            print("through", row, column)
            return True
    return False


def find_path(maze, start):
    path = []
    found = walk(maze, *start, path, set())
    return path if found else None


print(find_path(MAZE, (1, 1)))
