"""Commands of the solutions list."""

from dataclasses import replace
from random import randrange

from mazescope.maze import MazeError
from mazescope.maze.formatting import grouped, shortened, whole_number
from mazescope.playback.sources.resumed_search import ResumedSearch
from mazescope.playback.timeline import Timeline
from mazescope.routes import Order
from mazescope.solvers import ALGORITHMS
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.commands import command, gesture
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.form import Field, Form
from mazescope.tui.dialogs.notice import Notice

_ORDERS: dict[str, str] = {
    Order.DFS: "As backtracking finds them",
    Order.SHORTEST: "Least cost first",
    Order.LONGEST: "Greatest cost first",
    Order.RANDOM: "Shuffled, each as likely as any other",
}


def _solution_number(text: str) -> int:
    if (number := whole_number(text)) < 1:
        raise MazeError("Solutions are numbered from 1.")
    return number


class Browsing(ExplorerGroup):
    """Solutions."""

    @command("n down", footer="Next")
    def next_solution(self) -> None:
        """Next solution."""
        self.move_in_list(1)

    @command("p up")
    def previous_solution(self) -> None:
        """Previous solution."""
        self.move_in_list(-1)

    @command("pagedown")
    def next_page(self) -> None:
        """Next page of solutions."""
        self.move_in_list(self.session.browser.page)

    @command("pageup")
    def previous_page(self) -> None:
        """Previous page of solutions."""
        self.move_in_list(-self.session.browser.page)

    @command("P ctrl+home")
    def first_solution(self) -> None:
        """First solution."""
        self.choose_solution(0)

    @command("N ctrl+end")
    async def last_solution(self) -> None:
        """Last solution."""
        catalogue = self.session.browser.catalogue
        await self.awaited("Counting", lambda: catalogue.count.exact or catalogue.limit)
        if not catalogue.count.exact:
            raise MazeError(f"Which solution is the last is not known. {catalogue.limit}")
        self.choose_solution(catalogue.count.value - 1)

    @command("g", wide_footer="Go to")
    async def go_to_solution(self) -> None:
        """Go to a solution by number."""
        form = Form("Go to solution", _solution_number, Field("Number", hint="3, 1,000,000 or 10^15"))
        if number := await self.screen.ask(form):
            self.session.verdict = None
            self.session.browser.jump_to(number - 1)

    @command("enter")
    def walk(self) -> None:
        """Walk a marker along the chosen solution."""
        self.session.verdict = None
        self.session.browser.start_or_stop_walking()

    @command("v")
    def show_solution(self) -> None:
        """Show or hide the chosen solution."""
        self.session.browser.drawn = not self.session.shows_solution

    @command("s")
    async def choose_order(self) -> None:
        """Sort: DFS order, shortest, longest or random."""
        browser = self.session.browser
        if order := await self.screen.ask(Choice("Order", _ORDERS, browser.catalogue.query.order)):
            browser.ask(replace(browser.catalogue.query, order=Order(order), seed=randrange(1 << 32)))

    @command("F")
    async def find_by_backtracking(self) -> None:
        """Put backtrack where it finds this solution."""
        session, chosen = self.session, await self.chosen()
        session.algorithms, session.solver = [ALGORITHMS["backtrack"]], None
        session.watch(Timeline(ResumedSearch(chosen.route)), counting_from=shortened(chosen.number))

    @command("*")
    async def pin_solution(self) -> None:
        """Pin this solution, to see how others differ."""
        browser = self.session.browser
        browser.pinned, browser.drawn = None if browser.pinned else await self.chosen(), True

    @command("m")
    def heat_map(self) -> None:
        """Heat map: the share of routes through each cell."""
        browser = self.session.browser
        browser.shows_heat, browser.drawn, self.session.verdict = not browser.shows_heat, None, None
        browser.ask_for_summaries()

    @command("M")
    def lengths(self) -> None:
        """Histogram of the routes' lengths."""
        self.session.browser.shows_lengths ^= True
        self.session.browser.ask_for_summaries()

    @command("#")
    async def whole_numbers(self) -> None:
        """Show the solution's number and the count in full."""
        browser = self.session.browser
        number, (count, exact) = (await self.chosen()).number, browser.catalogue.count
        text = f"Solution\n{grouped(number)}\n\nof{'' if exact else ' at least'}\n{grouped(count)}"
        await self.screen.ask(Notice("In full", text))

    @gesture
    def choose_solution(self, place: int) -> None:
        self.session.verdict = None
        self.session.browser.move_to(place)

    @gesture
    def move_in_list(self, places: int) -> None:
        self.choose_solution(self.session.browser.cursor + places)
