"""Commands of the solutions list."""

from mazescope.maze import MazeError
from mazescope.maze.formatting import grouped, whole_number
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.solutions.route_marker import RouteMarker
from mazescope.tui.state.solutions.solution_list import SolutionsTab


def _solution_number(text: str) -> int:
    if (number := whole_number(text)) < 1:
        raise MazeError("Solutions are numbered from 1.")
    return number


class Browsing(CommandGroup):
    HEADING = "Solutions"

    @command("n down")
    def next_solution(self) -> None:
        """Next solution."""
        self.move_in_list(1)

    @command("p up")
    def previous_solution(self) -> None:
        """Previous solution."""
        self.move_in_list(-1)

    @command("tab", words="view pictures tab branches")
    def next_tab(self) -> None:
        """List, tree or gallery."""
        state, tabs = self.state, list(SolutionsTab)
        if state.view.hides_unfound:
            raise MazeError('The solutions are hidden. "Show all", or the menu, brings them back.')
        self.show_tab(tabs[(tabs.index(state.solutions.tab) + 1) % len(tabs)])
        if not state.shown_tab:  # something else had taken its place
            state.view.shows_inspector, state.view.shows_solutions = False, True

    @command("pagedown pageup", label="pgdn pgup")
    def turn_page(self, key: str = "pagedown") -> None:
        """A page of solutions."""
        size = self.state.solutions.page_size
        self.move_in_list(size if key == "pagedown" else -size)

    @command()
    def first_solution(self) -> None:
        """First solution."""
        self.choose_solution(0)

    @command()
    async def last_solution(self) -> None:
        """Last solution."""
        client = self.state.solutions.client
        with self.state.jobs.replaceable("Counting"):
            await self.state.awaited(lambda: client.count.exact or client.limit)
        if not client.count.exact:
            raise MazeError(f"Which solution is the last is not known. {client.limit}")
        self.choose_solution(client.count.value - 1)

    @command("g", words="jump route path")
    async def go_to_solution(self) -> None:
        """Go to a solution's number."""
        field = FormField("Number", hint="3, 1,000,000 or 1e15")
        if number := await self.ui.fill_in("Go to solution", _solution_number, field):
            self.choose_number(number)

    @command("*", words="keep difference")
    async def pin_solution(self) -> None:
        """Pin this one, to compare."""
        selection, route = self.state.selection, await self.state.chosen_route()
        selection.pinned = None if selection.pinned == route else route

    @command(words="exact total how many")
    async def whole_numbers(self) -> None:
        """Every digit of the count, and of the solution's number."""
        number, client = self.state.selection.shown_number, self.state.solutions.client
        count, exact = client.total if number else client.count
        text = f"{'Solutions' if exact else 'At least'}\n{grouped(count)}"
        if number:
            text = f"Solution\n{grouped(number)}\n\n{'of' if exact else 'of at least'}\n{grouped(count)}"
        await self.ui.show_text("In full", text)

    @command(words="chart distribution spread")
    def lengths(self) -> None:
        """Histogram of the routes' lengths."""
        self.state.solutions.shows_lengths = not self.state.solutions.shows_lengths

    @command(words="follow animate")
    async def trace_solution(self) -> None:
        """Run a marker along the chosen solution."""
        self.state.resume().pause()
        route = await self.state.chosen_route()
        self.state.marker = RouteMarker(route) if self.state.can_draw_solutions else None

    @gesture
    def choose_solution(self, place: int) -> None:
        state = self.state
        walked_row = state.solutions.client.row(place) if state.walk else None
        state.resume().pause()  # this ends a walk, and with it the narrowing of the list
        if walked_row:
            state.selection.choose_route(state.playback, walked_row.route)
        else:
            state.selection.choose(place)

    @gesture
    def choose_number(self, number: int) -> None:
        self.state.solutions.has_chosen_order = True  # so that a gallery in DFS order turns to its page
        self.state.resume().pause()
        self.state.selection.choose_number(number)

    @gesture
    def move_in_list(self, places: int) -> None:
        state = self.state
        if state.walk:
            self.choose_solution(state.selection.place_after(places))
        else:
            state.resume().pause()
            state.selection.choose_later(places)

    @gesture
    def resize_solutions(self, columns: int, rows: int) -> None:
        self.state.solutions.room = max(columns, 1), max(rows, 1)

    @gesture
    def show_tab(self, tab: SolutionsTab) -> None:
        self.state.solutions.show_tab(tab)
        self.state.resume()

    @gesture
    async def open_at(self, solution: int | None, step: int | None) -> None:
        """With both, `backtrack` counts the steps from that solution, and other algorithms from the start."""
        counts_from_solution = solution and self.state.playback.name == "backtrack"
        if step and not counts_from_solution:
            await self.ui.run(Playing.go_to_step, step)
        if solution:
            if not counts_from_solution:
                await self.state.until_paused()
            self.choose_number(solution)
            await self.state.chosen_route()
            if step and counts_from_solution:
                self.state.player.step(step)
