"""The commands, as whole processes, beside their peers. Where both give an answer, it must be the same."""

import json
import sys

from tests.benchmarks import peers
from tests.benchmarks.inputs import BRAID_41, BRAID_141, SLOPES_141
from tests.benchmarks.processes import cost_of
from tests.terminals import MAZESCOPE

PEER = [sys.executable, peers.__file__]
MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "eller": "Ellers",
    "division": "Division",
}


def _ours(*arguments, **settings):
    cost = cost_of(*MAZESCOPE, *arguments, **settings)
    assert not cost.trouble, cost.trouble
    return cost


def _peer(ours, answer, *arguments, **settings):
    theirs = cost_of(*PEER, *arguments, **settings)
    assert theirs.trouble or answer is None or theirs.output.strip() == str(answer), (theirs.output, answer)
    return f"  {arguments[0]}", theirs.beside(ours)


def counting(inputs):
    for side in 11, 12:
        ours = _ours("count", inputs.room(side), "--json", runs=9)
        yield f"count an open {side}x{side} room", ours
        yield _peer(ours, json.loads(ours.output)["count"], "graphillion", side, runs=9)
    ours = _ours("count", BRAID_141, "--json")
    yield "count braid-141", ours
    count = int(json.loads(ours.output)["count"])
    jumps = [_ours("list", BRAID_141, f"--from={count * n // 7}", "--limit=1", runs=3) for n in range(1, 8)]
    yield "count and jump in braid-141, slowest of 7 places", max(jumps)
    yield (
        "longest route of slopes-141 --two-way",
        _ours("list", SLOPES_141, "--two-way", "--order=longest", "--limit=1"),
    )


def solving(inputs):
    maze = inputs.generated(1000, loops=5000)
    ours = _ours("solve", maze, "--json")
    yield "one route, 2001x2001 with 5,000 loops", ours
    for peer in "networkx", "pathfinding", "tcod":
        yield _peer(ours, json.loads(ours.output)["moves"], peer, maze)


def listing(inputs):
    ours = _ours("list", BRAID_41, "--limit=1000", "--json")
    yield "first 1,000 routes of braid-41", ours
    yield _peer(ours, len(ours.output.splitlines()), "networkx_routes", BRAID_41, 1000)
    for routes in 10_000, 1_000_000:
        cost = _ours("list", inputs.room(7), f"--limit={routes}", "--json", keep_output=False)
        yield f"stream {routes:,} routes of an open 7x7 room", cost


def reading(inputs):
    script = "import sys, mazescope; mazescope.load(sys.argv[1])"
    for suffix in ".txt", ".csv", ".png":
        for rooms in 2, 316, 632, 1000:
            cost = cost_of(sys.executable, "-c", script, inputs.generated(rooms, suffix=suffix))
            yield f"read {(2 * rooms + 1) ** 2:,} cells of {suffix}", cost


def making(inputs):
    for name, theirs in MAZELIB.items():
        ours = _ours("generate", "500x500", "-g", name, "--seed=1")
        yield f"generate 500x500 by {name}", ours
        yield _peer(ours, None, "mazelib", theirs, 500, limit=30)
    yield "check the braided picture", _ours("check", inputs.braided_picture, statuses=(1,))
