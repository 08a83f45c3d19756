"""The DFS number of each row of a list that is sorted or filtered. They are found one at a time."""

from collections.abc import Iterable

from mazescope.routes import Order
from mazescope.routes.service.client import RouteClient
from mazescope.routes.service.questions import NumberQuestion

_MOST_KEPT = 2000


class RowNumbers:
    def __init__(self, client: RouteClient) -> None:
        self._client, self._query = client, client.query
        self._numbers: dict[int, int] = {}

    def of(self, place: int) -> int | None:
        """From 1. None until it is known, and 0 if the maze is too wide for it ever to be."""
        query = self._client.query
        if query.order is Order.DFS and not query.filter:
            return place + 1
        if query.order is Order.RANDOM and not query.filter:
            return row.number if (row := self._client.row(place)) else None
        if query != self._query or not self._numbers:
            return None
        if query.order is Order.DFS and not query.filter.without_via:  # a branch's routes are consecutive
            known, number = next(iter(self._numbers.items()))
            return number and number + place - known
        return self._numbers.get(place)

    def ask_for(self, places: Iterable[int]) -> None:
        """Take any number that has arrived, and ask for the first of these that is still missing."""
        client = self._client
        if client.query != self._query or len(self._numbers) > _MOST_KEPT:
            self._query, self._numbers = client.query, {}
        for place in places:
            if self.of(place) is None and (row := client.row(place)):
                client.pose(NumberQuestion(row.route.path))
                if (number := client.answer(NumberQuestion)) is None:
                    return
                self._numbers[place] = number
        client.withdraw(NumberQuestion)
