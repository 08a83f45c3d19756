"""Depth-first search with one small bug.

It solves six-ways, yet finds no way through dungeon.
Watch which cells it never reads:

    mazescope dungeon --solver wrong_dfs
"""

WALL, VISITED = 1, 2
STEPS = [(-1, 0), (1, 0), (0, 1), (0, -1)]


def solve(maze, start, end):
    last_row = len(maze) - 1
    last_column = len(maze[0]) - 1
    stack = [[start]]
    while stack:
        path = stack.pop()
        row, column = path[-1]
        if row not in range(last_row):
            continue
        if column not in range(last_column):
            continue
        if maze[row][column] in (WALL, VISITED):
            continue
        if (row, column) == end:
            return path
        maze[row][column] = VISITED
        for down, across in STEPS:
            near = row + down, column + across
            stack.append([*path, near])
    return None


if __name__ == "__main__":
    room = [[0, 0, 0], [1, 0, 0], [0, 0, 0]]
    print(solve(room, (0, 0), (1, 1)))
