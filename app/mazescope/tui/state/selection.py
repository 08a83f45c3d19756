"""The chosen solution. It keeps the search and the list at one position."""

from mazescope.maze import MazeError, Route
from mazescope.maze.formatting import counted, shortened
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.inspection import last_route_found
from mazescope.routes import Query
from mazescope.solvers.events import Kind
from mazescope.tui.state.modes import Playback, Racing
from mazescope.tui.state.solution_list import SolutionList


class Selection:
    """Choosing a solution takes the search to it. Moving the search chooses the last solution found.

    A route, its place in the list and its number may each arrive from the child process after the others.
    """

    def __init__(self, solutions: SolutionList) -> None:
        self._solutions, self._client = solutions, solutions.client
        self.place: int | None = None
        self.route: Route | None = None
        self.number: int | None = None
        """In DFS order among all the maze's routes, from 1."""
        self.previous: Route | None = None
        """The route that was chosen before this one."""
        self.pinned: Route | None = None
        self.is_over_search = False
        """Was it chosen by hand, while a search that has not found it is shown?"""
        self.is_awaited = False
        """Has the user chosen a solution whose route is yet to arrive?"""
        self._place_before_jump: int | None = None
        self._is_checked_jump = False
        self._seen_step: object = None
        self._seen_find: object = None

    @property
    def length(self) -> int:
        """Of the list, as far as is known."""
        count = self._client.count
        return count.value if count.exact or self.place is None else max(count.value, self.place + 1)

    @property
    def number_listed(self) -> int:
        """The list has at least this many, even if the count has not caught up with the search."""
        return self.place + 1 if self.place is not None and not self.is_awaited else 0

    def choose(self, place: int, must_exist: bool = False) -> None:
        """A place past the end is the last solution, or with `must_exist` an error from `update`."""
        if not self.is_awaited:
            self._place_before_jump = self.place
        self.place, self.is_awaited, self._is_checked_jump = max(place, 0), True, must_exist

    def follow_search(self) -> None:
        """Choose what the search has found, even though it may not have moved."""
        self._seen_step = self._seen_find = None

    def change_query(self, query: Query) -> None:
        """List other solutions, and choose the first if one was chosen."""
        had_choice = self.place is not None
        self._client.ask(query)
        self._solutions.top, self.place, self.is_awaited = 0, None, False
        if had_choice:
            self.choose(0)

    def update(self, playback: Playback) -> None:
        """Bring the list and the search together, after either has moved or an answer has arrived."""
        if _step_of(playback) != self._seen_step:
            self._follow(playback)
        if self.is_awaited:
            self._take_chosen_route(playback)
        elif self.place is not None and not self.route and (row := self._client.row(self.place)):
            self.route = row.route

    def note_position(self, playback: Playback) -> None:
        """Record where the search is, so that this does not count as a move to follow."""
        self._seen_step, self._seen_find = _step_of(playback), _find_of(playback)

    def _follow(self, playback: Playback) -> None:
        if _find_of(playback) != self._seen_find or self.is_over_search or self.is_awaited:
            self._choose_last_found(playback)
        self.note_position(playback)

    def _choose_last_found(self, playback: Playback) -> None:
        player = playback.player
        number = player.found if isinstance(player, BacktrackPlayer) else None
        is_placed = bool(number) and self._solutions.is_in_search_order
        self.is_awaited = self.is_over_search = False
        if number == 0 or isinstance(playback, Racing):
            self._take(None, None)
        else:
            self._take(last_route_found(playback.timeline), number)
        self.place = number - 1 if number and is_placed else None
        if number == 0:
            self._solutions.top = 0

    def _take_chosen_route(self, playback: Playback) -> None:
        assert self.place is not None
        count = self._client.count
        is_past_end = count.exact and self.place >= count.value
        if self._is_checked_jump and (is_past_end or self._client.problem):
            wanted = shortened(self.place + 1, 27)
            self.place, self.is_awaited = self._place_before_jump, False
            if is_past_end:
                raise MazeError(
                    f"There is no solution {wanted}: the list has {counted(count.value, 'solution')}."
                )
            raise MazeError(self._client.problem or "")
        if is_past_end and not count.value:
            self.place, self.is_awaited = None, False
            return
        if is_past_end:
            self.place = count.value - 1
        if row := self._client.row(self.place):
            self._take(row.route, self.place + 1 if self._solutions.is_in_search_order else None)
            self._move_search(playback, row.route)

    def _move_search(self, playback: Playback, route: Route) -> None:
        if isinstance(playback.player, BacktrackPlayer):
            playback.player.jump_to(route.path, self.number)
        else:
            self.is_over_search = isinstance(playback, Racing) or route != last_route_found(playback.timeline)
        self.is_awaited = False
        self.note_position(playback)

    def _take(self, route: Route | None, number: int | None) -> None:
        if route is not self.route:
            self.previous = self.route
        self.route, self.number = route, number


def _step_of(playback: Playback) -> object:
    return playback.player.run, playback.player.run.position


def _find_of(playback: Playback) -> object:
    """A value that changes when the last solution found does."""
    timeline = playback.timeline
    return timeline, timeline.counters.solutions, timeline.step.kind is Kind.END
