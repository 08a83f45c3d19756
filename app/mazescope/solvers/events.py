"""The events that solvers and generators yield. One event is one step on the timeline."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import TypeVar

from mazescope.maze import NOWHERE


class Kind(IntEnum):
    BEGIN = 0  # nothing has happened yet; never yielded
    END = 1  # the run is over; never yielded

    ADD = 2  # the cell joins the frontier
    IMPROVE = 3  # a cheaper way is found to a cell on the frontier
    EXPAND = 4  # the cell is taken off the frontier
    ADD_BACK = 5  # the same three, in a search that runs back from the goals
    IMPROVE_BACK = 6
    EXPAND_BACK = 7
    MEET = 8  # the two searches touch here, more cheaply than before
    FOUND = 9  # the search has settled on a route through this cell

    ENTER = 10  # a walker steps into the cell
    ARRIVE = 11  # ... which is a goal
    DEAD_END = 12  # a walker steps back from a cell with no way on
    LEAVE = 13  # a walker steps back from any other cell
    GIVE_UP = 14  # the method failed, though a route may exist

    FILL = 15  # a dead end is filled in
    READ = 16  # a user's solver looks at the cell
    WRITE = 17  # ... or changes it
    CARVE = 18  # a generator opens the cell
    BUILD = 19  # ... or walls it up
    PROBE = 20  # ... or tries it, for now
    RETRACT = 21  # ... and takes the try back

    FIRST_READ = 22  # a user's solver reads an open cell for the first time
    LINE = 23  # a line of a user's code is about to run
    RETURN = 24  # one of its calls returns


# Bare names keep the solvers' listings short.
ADD, IMPROVE, EXPAND, FOUND = Kind.ADD, Kind.IMPROVE, Kind.EXPAND, Kind.FOUND
ENTER, ARRIVE, DEAD_END, LEAVE = Kind.ENTER, Kind.ARRIVE, Kind.DEAD_END, Kind.LEAVE
MEET, GIVE_UP, FILL = Kind.MEET, Kind.GIVE_UP, Kind.FILL
CARVE, BUILD, PROBE, RETRACT = Kind.CARVE, Kind.BUILD, Kind.PROBE, Kind.RETRACT

# The events that count as work, and each event's change to the frontier's size.
EXPANSIONS = frozenset({EXPAND, Kind.EXPAND_BACK, ENTER, ARRIVE, FILL, Kind.FIRST_READ})
GROWTH = {
    **dict.fromkeys((ADD, Kind.ADD_BACK, ENTER, ARRIVE), 1),
    **dict.fromkeys((EXPAND, Kind.EXPAND_BACK, DEAD_END, LEAVE), -1),
}

Event = tuple[Kind, int, int]
"""What happened, to which state, and that state's parent (a neighbour, or NOWHERE)."""

Search = Generator[Event, None, list[int] | None]
"""A run of a solver. It returns its route's states, or None."""


Calls = Iterator["Event | Calls"]
"""A recursive generator. It yields a call of itself where `yield from` would be usual."""


def run_calls(calls: list[Calls]) -> Search:
    """Run a recursive generator with `calls` as its stack, not Python's, so that its depth is unlimited.

    `yield from` would also pass each event up through every call under way.
    """
    while calls:
        for item in calls[-1]:
            if type(item) is not tuple:
                calls.append(item)  # type: ignore[arg-type]
                break
            yield item
        else:
            calls.pop()
    return None


def path_to(cell: int, parent: Mapping[int, int] | Sequence[int]) -> list[int]:
    """The cells from the root of a search to `cell`."""
    path = []
    while cell != NOWHERE:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]


def outcome_of(search: Search) -> list[int] | None:
    """Run a search to its end and return its route."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        path: list[int] | None = end.value
        return path


_Event = TypeVar("_Event", Event, tuple[Kind, int, int, int])


def until_arrival(walk: Generator[_Event, None, object]) -> Generator[_Event, None, list[int] | None]:
    """Yield a walker's events up to the first goal, and return the path to it."""
    parent = {}
    for event in walk:
        yield event
        parent[event[1]] = event[2]
        if event[0] is ARRIVE:
            return path_to(event[1], parent)
    return None
