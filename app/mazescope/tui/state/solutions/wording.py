"""Short words for counts, lengths and orders, which the maze's labels and the panes share."""

from itertools import takewhile
from typing import NamedTuple

from mazescope.maze import Route
from mazescope.maze.formatting import grouped, shortened
from mazescope.routes import Order
from mazescope.routes.service.client import RouteClient
from mazescope.routes.tree.forks import Branch


class OrderWords(NamedTuple):
    label: str
    summary: str


ORDER_WORDS = {
    Order.DFS: OrderWords("DFS order", "As backtracking finds them"),
    Order.SHORTEST: OrderWords("shortest first", "Least cost first"),
    Order.LONGEST: OrderWords("longest first", "Greatest cost first"),
    Order.RANDOM: OrderWords("random order", "Shuffled, each as likely as any other"),
}


def distinct_digits(numbers: list[int], width: int) -> list[str]:
    """Numbers too long for `width` keep the digits in which they differ."""
    wholes = [grouped(number) for number in numbers]
    if max(map(len, wholes)) <= width:
        return wholes
    shared = takewhile(lambda digits: len(set(digits)) == 1, zip(*wholes, strict=False))
    differing = max(map(len, wholes)) - len(list(shared))
    if max(numbers) - min(numbers) < 1000:  # passing a round number changes every digit
        differing = 3
    if differing >= width:
        return [shortened(number, width) for number in numbers]
    return [f"…{whole[-max(differing, 3) :].lstrip(',')}" for whole in wholes]


def branch_count(branch: Branch, width: int) -> str:
    """`~` marks an estimate, `✓` solutions that are not counted, and `?` that even this is not known."""
    if branch.count.exact:
        return shortened(branch.count.value, width)
    if branch.estimate:
        return f"~{shortened(branch.estimate.value, 0)}"
    return "✓" if branch.count.value else "?"


def against_shortest(route: Route, client: RouteClient) -> str:
    """`44 moves, 16 more than the shortest`."""
    fewest = client.fewest_moves
    if fewest is None or route.moves < fewest:
        return route.measure()
    shortest = "the shortest listed" if client.query.filter else "the shortest"
    if route.moves == fewest:
        return f"{route.measure()}, {shortest}"
    more = grouped(route.moves - fewest)
    if route.cost == route.moves:
        return f"{route.measure()}, {more} more than {shortest}"
    return f"{route.measure()}; {shortest} has {grouped(fewest)} moves"
