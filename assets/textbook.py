"""The nine algorithms as a textbook has them. The inspector shows each with the parts that it uses.
A test holds each to the same cells, in the same order, as the solver that plays. Lines fit in 60 columns.
"""
# fmt: off

from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf


def backtrack(maze, start, end):
    """Depth-first search that finds every route."""
    path = []

    def visit(row, column):
        if (row, column) == end:
            yield [*path, end]
            return
        path.append((row, column))
        for near in neighbours(maze, (row, column), ORDER):
            if near not in path:
                yield from visit(*near)
        path.pop()

    return visit(*start)


def bfs(maze, start, end):
    """Breadth-first search: the fewest moves."""
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return None


def dfs(maze, start, end):
    """Depth-first search that stops at its first route."""
    stack = [start]
    parent = {start: None}
    while stack:
        cell = stack.pop()
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            if near not in parent:
                parent[near] = cell
                stack.append(near)
    return None


def dijkstra(maze, start, end):
    """Takes the cheapest cell next: the least cost."""
    age = count()  # ties go to the oldest
    heap = [(0, next(age), start)]
    distance, parent = {start: 0}, {start: None}
    while heap:
        so_far, _, cell = heappop(heap)
        if so_far > distance[cell]:
            continue  # an outdated entry
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            new = distance[cell] + cost(near)
            if new < distance.get(near, inf):
                distance[near], parent[near] = new, cell
                heappush(heap, (new, next(age), near))
    return None


def astar(maze, start, end):
    """Takes the least f = g + h next: the least cost."""
    age = count()  # ties: the least h, then the oldest
    h = estimate(start, end)
    heap = [(h, h, next(age), start)]
    g, parent, done = {start: 0}, {start: None}, set()
    while heap:
        f, h, _, cell = heappop(heap)
        if cell in done:
            continue  # an outdated entry
        done.add(cell)
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            new = g[cell] + cost(near)
            if near not in done and new < g.get(near, inf):
                g[near], parent[near] = new, cell
                h = estimate(near, end)
                f = g[near] + h
                heappush(heap, (f, h, next(age), near))
    return None


def greedy(maze, start, end):
    """Takes the least estimate h next: any route."""
    age = count()  # ties go to the oldest
    heap = [(estimate(start, end), next(age), start)]
    parent = {start: None}
    while heap:
        h, _, cell = heappop(heap)
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            if near not in parent:
                parent[near] = cell
                h = estimate(near, end)
                heappush(heap, (h, next(age), near))
    return None


def bidirectional(maze, start, end):
    """Dijkstra from both ends at once: the least cost."""
    age = count()
    heap = [(0, next(age), start)], [(0, next(age), end)]
    distance = {start: 0}, {end: 0}
    parent = {start: None}, {end: None}
    best, meeting = inf, None
    if start == end:
        best, meeting = 0, end
    while True:
        out, back = map(least, heap, distance)
        if out + back >= best:
            break  # nothing left can beat the meeting
        side = 0 if out <= back else 1
        so_far, _, cell = heappop(heap[side])
        for near in neighbours(maze, cell):
            new = so_far + cost(cell if side else near)
            if new < distance[side].get(near, inf):
                distance[side][near] = new
                parent[side][near] = cell
                heappush(heap[side], (new, next(age), near))
            via = sum(to.get(near, inf) for to in distance)
            if via < best:
                best, meeting = via, near
    if meeting is None:
        return None
    first, second = (path_to(meeting, to) for to in parent)
    return first + second[-2::-1]


def least(heap, distance):
    """The least distance in a heap, outdated ones aside."""
    while heap and heap[0][0] > distance[heap[0][2]]:
        heappop(heap)
    return heap[0][0] if heap else inf


def wall(maze, start, end):
    """Keeps a hand on the wall, and may give up."""
    path, seen = [], set()
    for cell, heading in right_hand_walk(maze, start):
        if cell == end:
            return [*path, cell]
        if (cell, heading) in seen:
            break  # going round in circles
        seen.add((cell, heading))
        if cell not in path:
            path.append(cell)
        while path[-1] != cell:
            path.pop()  # drop the detour
    return None  # it gives up


def right_hand_walk(maze, cell):
    """Each cell and heading, with a wall on the right."""
    right, up = (0, 1), (-1, 0)
    while len(neighbours(maze, cell, [right, up])) == 2:
        yield cell, None  # no wall to follow yet
        cell = cell[0] - 1, cell[1]
    down, across = up
    if neighbours(maze, cell, [right]):
        down, across = 0, -1
    while True:
        yield cell, (down, across)
        turns = [(across, -down), (down, across),
                 (-across, down), (-down, -across)]
        ways = neighbours(maze, cell, turns)
        if not ways:
            return
        down = ways[0][0] - cell[0]
        across = ways[0][1] - cell[1]
        cell = ways[0]


def deadend(maze, start, end):
    """Fills in dead ends, then searches what is left."""
    maze = [list(line) for line in maze]
    for tip in dead_ends(maze):
        corridor = [tip]
        while corridor:
            cell = row, column = corridor.pop()
            if cell in (start, end) or maze[row][column]:
                continue
            ways = neighbours(maze, cell)
            if len(ways) <= 1:
                maze[row][column] = 1
                corridor += ways
    queue = deque([start])  # loops survive, so search
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == end:
            return path_to(cell, parent)
        for near in neighbours(maze, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return None


def dead_ends(maze):
    return [
        (row, column)
        for row in range(len(maze))
        for column in range(len(maze[0]))
        if len(neighbours(maze, (row, column))) == 1
    ]


ORDER = [(-1, 0), (1, 0), (0, 1), (0, -1)]


CLOCKWISE = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def neighbours(maze, cell, moves=CLOCKWISE):
    """The open cells one move away. 1 is a wall."""
    rows, columns = len(maze), len(maze[0])
    found = []
    for down, across in moves:
        row, column = cell[0] + down, cell[1] + across
        inside = 0 <= row < rows and 0 <= column < columns
        if inside and maze[row][column] != 1:
            found.append((row, column))
    return found


TERRAIN = {}  # such as {(2, 3): 5}


def cost(cell):
    """What it costs to enter the cell."""
    return TERRAIN.get(cell, 1)


def estimate(cell, end):
    """Rows plus columns, which is never too high."""
    return abs(cell[0] - end[0]) + abs(cell[1] - end[1])


def path_to(cell, parent):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]


if __name__ == "__main__":
    example = [[0, 0, 0, 1],
               [1, 0, 0, 0],
               [0, 0, 1, 0]]
    start, end = (0, 0), (2, 3)
    answer = bfs(example, start, end)
    for each in answer or ["no route"]:
        print(each)
