"""How `solve` and `compare` report an attempt."""

from mazescope.attempts import Attempt


def record_of(attempt: Attempt, with_path: bool) -> dict[str, object]:
    route = attempt.route
    record: dict[str, object] = {"algorithm": attempt.algorithm, "found": route is not None}
    if with_path:
        record["path"] = route and route.cells
    record |= {
        "moves": route and route.moves,
        "cost": route and route.cost,
        "expanded": attempt.expanded,
        "peak_frontier": attempt.peak_frontier,
    }
    flags = {"gave_up": attempt.gave_up, "expanded_at_least": attempt.cut_short}
    return record | {name: True for name, holds in flags.items() if holds}
