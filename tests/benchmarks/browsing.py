"""The list, the tree, the walk and the gallery of the real explorer, once the index is built."""

import re

from mazescope import load, solutions
from mazescope.maze.formatting import place
from tests.benchmarks.explorer import DOWN, delay, exploring, frames_in, plain_text, summary
from tests.benchmarks.inputs import BRAID_141
from tests.benchmarks.processes import megabytes_with_children

PAGE_DOWN = "\x1b[6~"
SHIFTED_ARROWS = "\x1b[1;2A", "\x1b[1;2B", "\x1b[1;2C", "\x1b[1;2D"  # by direction
MAZES = {"galaxy": "galaxy", "braid-141": BRAID_141}


def next_solution(terminal, _=None):
    """Until the route is drawn and its sentence is there, not just the title."""
    return summary([delay(terminal, "n", f"Found solution {number}:", rest=0.1) for number in range(1, 51)])


def forks_along(route):
    """The length of the path at each cell with two ways on or more."""
    grid, visited = route.maze.grid, set()
    for length, cell in enumerate(route.path[:-1], 1):
        visited.add(cell)
        if sum(near not in visited for near in grid.neighbours(cell)) > 1:
            yield length


def opening_branches(terminal, route):
    """Enter goes down the first branch. It is timed until the next fork is shown with a count."""
    terminal.type("\t" + DOWN)
    frames_in(terminal, 1)
    cells = [place(route.cells[length - 1]) for length in forks_with_solutions(route)]
    delays = [delay(terminal, "\r", rf" {cell} +#?[\d…]", rest=0.15) for cell in cells[1:]]
    return f"{summary(delays)}, over {len(delays)} levels"


def forks_with_solutions(route):
    """Of the first route: the forks at which a later way also leads to a goal."""
    grid = route.maze.grid
    for length in forks_along(route):
        blocked, waiting = set(route.path[:length]), grid.neighbours(route.path[length - 1])
        waiting.remove(route.path[length])
        while waiting and grid.goals.isdisjoint(waiting[-1:]):
            if (cell := waiting.pop()) not in blocked:
                blocked.add(cell)
                waiting += grid.neighbours(cell)
        if waiting:
            yield length


def passing_forks(terminal, route):
    terminal.type("w")
    frames_in(terminal, 1)
    grid, lengths = route.maze.grid, sorted({1, *forks_along(route)})
    directions = [grid.direction(route.path[length - 1], route.path[length]) for length in lengths[:-1]]
    delays = [delay(terminal, SHIFTED_ARROWS[way], "Solutions down each way", rest=0.1) for way in directions]
    return f"{summary(delays)}, over {len(delays)} forks"


def gallery_pages(terminal, _):
    """Until every caption of the next page is there."""
    terminal.type("\t\td")  # in DFS order
    frames_in(terminal, 1)
    terminal.type("n")
    size = len(set(re.findall(r"#(\d+) · \d", plain_text(b"".join(frames_in(terminal, 2))))))
    pages = [range(page * size + 1, (page + 1) * size + 1) for page in range(1, 31)]
    captions = ["(?s)" + ".*".join(f"{number} · " for number in page) for page in pages]
    return f"{summary([delay(terminal, PAGE_DOWN, each, rest=0.3) for each in captions])}, {size} to a page"


def measure(inputs):
    for name, maze in MAZES.items():
        for what, measured in (
            ("n", next_solution),
            ("opening a branch", opening_branches),
            ("passing a fork", passing_forks),
            ("a page of the gallery", gallery_pages),
        ):
            with exploring(maze) as terminal:
                frames_in(terminal, 2)
                yield f"{what} on {name}", measured(terminal, solutions(load(maze))[0])
    with exploring(inputs.generated(1000, 5000)) as terminal:
        frames_in(terminal, 30)  # until the first page has arrived
        yield "n on the 2001x2001 maze with loops", next_solution(terminal)
    with exploring("galaxy") as terminal:
        sizes = []
        for lap in range(1, 61):
            terminal.type(f"g{lap}e31\r")
            for keys in "\t", *["\x7f"] * 8, DOWN, *["\r"] * 8, "\t", *[PAGE_DOWN] * 4, "\t", *"nnnn":
                frames_in(terminal, 0.04)
                terminal.type(keys)
            sizes.append(megabytes_with_children(terminal.process.pid))
        yield (
            "memory with children, every 270 keys of browsing",
            " ".join(f"{size:.0f}" for size in sizes[9::10]) + " MB",
        )
