"""The commands, as whole processes, beside their peers. Where both give an answer, it must be the same."""

import json
import sys

from tests.benchmarks import peers
from tests.benchmarks.inputs import BRAID_41, BRAID_141, SLOPES_141
from tests.benchmarks.processes import cost_of
from tests.terminals import MAZESCOPE

PEER = [sys.executable, peers.__file__]
ROOM_COUNTS = {16: 2.2667e54, 20: 1.5233e87}  # OEIS A007764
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
    for side in 11, 12, 13:
        ours = _ours("count", inputs.room(side), "--json", runs=9)
        yield f"count an open {side}x{side} room", ours
        yield _peer(ours, json.loads(ours.output)["count"], "graphillion", side, runs=9)
    yield "count an open 14x14 room", _ours("count", inputs.room(14), "--json")
    for option in "--heat", "--lengths":
        yield f"count an open 12x12 room with {option}", _ours("count", inputs.room(12), option, "--json")
    yield "index an open 13x13 room and jump", _ours("list", inputs.room(13), "--from=1e34", "--limit=1")
    for side, truth in ROOM_COUNTS.items():
        ours = _ours("count", inputs.room(side), "--json")
        found = json.loads(ours.output)
        shares = ", ".join(f"{float(found[name]) / truth:.3f}" for name in ("low", "estimate", "high"))
        yield (
            f"estimate an open {side}x{side} room",
            f"{ours}; low, estimate and high are {shares} of the truth",
        )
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


def under_rules(inputs):
    terrain = inputs.digits(1580)
    ours = _ours("solve", terrain, "--json")
    yield "a cheapest route, 1580x1580 random digits", ours
    yield _peer(ours, json.loads(ours.output)["cost"], "tcod_terrain", terrain)
    yield "141x141 digits under run=4-10", _ours("solve", inputs.digits(141), "--rules=run=4-10", "--json")
    turns = "--rules=turn=1000 facing=R"
    yield "braid-141 under turn=1000", _ours("solve", BRAID_141, turns, "--json")
    yield "  count its cheapest routes", _ours("count", BRAID_141, turns, "--cheapest", "--json")
    for loops in 0, 40:
        costs = [
            _ours("solve", inputs.keys(seed, loops), "--rules=keys", "--json", runs=1) for seed in range(5)
        ]
        yield f"81x81 with 26 keys and doors and {loops} loops, slowest of 5", max(costs)
    big = inputs.generated(500, loops=5000)
    for rules in "turn=1000", "break=3", "run=1-4":
        yield (
            f"1001x1001 with 5,000 loops under {rules}",
            _ours("solve", big, f"--rules={rules}", "--json", statuses=(0, 1)),
        )
    yield (
        "count an open 500x500 room under ways=DR",
        _ours("count", inputs.room(500), "--rules=ways=DR", "--json"),
    )


def listing(inputs):
    ours = _ours("list", BRAID_41, "--limit=1000", "--json")
    yield "first 1,000 routes of braid-41", ours
    yield _peer(ours, len(ours.output.splitlines()), "networkx_routes", BRAID_41, 1000)
    for routes in 10_000, 1_000_000:
        cost = _ours("list", inputs.room(7), f"--limit={routes}", "--json", keep_output=False)
        yield f"stream {routes:,} routes of an open 7x7 room", cost
    for form in ["--json"], []:
        small, large = (
            _ours("list", inputs.room(n), "--limit=100", *form, keep_output=False) for n in (201, 401)
        )
        yield f"100 routes of an open 201x201 room {''.join(form)}", small
        yield (
            "  of 401x401, four times the output",
            f"{large} ({large.seconds / small.seconds:.1f}x the time)",
        )
    cost = _ours("list", inputs.room(2001), "--limit=1", "--json", keep_output=False)
    yield "the first route of an open 2001x2001 room", cost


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
