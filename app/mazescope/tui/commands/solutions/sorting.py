"""Commands that change the order of the list."""

from dataclasses import replace
from random import randrange

from mazescope.routes import Order, Query
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.state.solutions.wording import ORDER_WORDS


class Sorting(CommandGroup):
    HEADING = "Solutions"

    @command(words="order arrange")
    async def choose_order(self) -> None:
        """Sort them: shortest, longest, varied or random."""
        options = {order.value: words.summary for order, words in ORDER_WORDS.items()}
        if order := await self.ui.choose("Order", options, self.state.solutions.order):
            self.state.change_query(self._query_in(Order(order)))

    @command("s", words="best fewest cheapest route path solution")
    def shortest_first(self) -> None:
        """The shortest first."""
        self._toggle_order(Order.SHORTEST)

    @command("x", words="worst most route path solution")
    def longest_first(self) -> None:
        """The longest first."""
        self._toggle_order(Order.LONGEST)

    @command("d", words="varied variety alternatives routes")
    def most_different_first(self) -> None:
        """The most different first."""
        self._toggle_order(Order.VARIED)

    def _toggle_order(self, order: Order) -> None:
        """List them so and choose the first; or if they are listed so already, go back to DFS order."""
        state = self.state
        state.resume().pause()
        is_listed_so = state.solutions.order is order
        state.solutions.query = self._query_in(Order.DFS if is_listed_so else order)
        state.solutions.ask_for_list()
        if not is_listed_so:
            state.selection.choose(0)

    def _query_in(self, order: Order) -> Query:
        self.state.solutions.has_chosen_order = True
        return replace(
            self.state.solutions.query, order=order, seed=randrange(1 << 32) if order is Order.RANDOM else 0
        )
