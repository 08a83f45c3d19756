"""Short words for counts, lengths and orders, which the maze's labels and the panes share."""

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
    Order.VARIED: OrderWords("most different first", "Each shares the fewest cells with those before"),
    Order.RANDOM: OrderWords("random order", "Shuffled, each as likely as any other"),
}


def solution_name(number: int) -> str:
    """A DFS number as it is written everywhere. A long one keeps the digits that tell it from the next."""
    whole, short = grouped(number), shortened(number)
    return whole if short == whole else f"{short}…{number % 10_000:04}"


def row_name(number: int | None, place: int) -> str:
    """`#84`. Where the maze is too wide to find the number, the row's place stands in: `3rd`."""
    if number is None:
        return "#…"
    return f"#{solution_name(number)}" if number else ordinal(place + 1)


def ordinal(number: int) -> str:
    if shortened(number) != grouped(number):
        return shortened(number)
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{grouped(number)}{suffix}"


def extreme_word(route: Route, client: RouteClient) -> str:
    """`shortest`, `longest` or nothing. If all are of one length, neither is worth saying."""
    if client.fewest_moves == client.most_moves:
        return ""
    return {client.fewest_moves: "shortest", client.most_moves: "longest"}.get(route.moves, "")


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
