"""The chosen solution. It keeps the search and the list at one position."""

from collections.abc import Sequence
from typing import NamedTuple

from mazescope.maze import MazeError, Route
from mazescope.maze.formatting import counted, shortened
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.inspection import last_route_found
from mazescope.routes.service.questions import LocationQuestion, NumberedRouteQuestion, RouteViaQuestion
from mazescope.solvers.events import Kind
from mazescope.tui.state.modes import Playback
from mazescope.tui.state.solutions.solution_list import SolutionList


class WantedPlace(NamedTuple):
    must_exist: bool
    """If not, a place past the end means the last solution."""
    earlier_place: int | None


class WantedNumber(NamedTuple):
    number: int


class WantedBranch(NamedTuple):
    path: tuple[int, ...]
    later: int = 0
    """How many solutions after the one that `path` is."""


class Selection:
    """Choosing a solution takes the search to it. Moving the search chooses the last solution found.

    A route, its place in the list and its number may each arrive from a child process after the others.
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
        self.is_browsing = False
        """Was it chosen by hand, and has the search not moved since?"""
        self.is_unlisted = False
        """Is it known that the filter leaves it out?"""
        self.moves_made = 0
        """Rises when the position changes, unless a branch of the tree changed it."""
        self._wanted: WantedPlace | WantedNumber | WantedBranch | None = None
        self._placed_in = solutions.client.query
        self._last_listed: int | None = None
        self._seen_step: object = None
        self._seen_find: object = None

    @property
    def is_awaited(self) -> bool:
        """Has the user chosen a solution whose route is yet to arrive?"""
        return self._wanted is not None

    @property
    def shown_number(self) -> int | None:
        """That of the solution last chosen, even if its route is yet to arrive."""
        if isinstance(self._wanted, WantedNumber):
            return self._wanted.number
        if self.place is not None and (self.is_awaited or not self.number):
            return self._solutions.numbers.of(self.place)
        return self.number

    @property
    def has_choice(self) -> bool:
        return self.is_awaited or self.route is not None or self.place is not None

    @property
    def length(self) -> int:
        """Of the list, as far as is known."""
        count = self._client.count
        return count.value if count.exact or self.place is None else max(count.value, self.place + 1)

    def place_after(self, places: int) -> int:
        """With none chosen, the list is entered where it was left, or else at its top."""
        origin = self._last_listed if self.place is None else self.place
        return max((-1 if origin is None else origin) + places, 0)

    def choose_later(self, places: int) -> None:
        """In a maze too wide to count, a route may have no known place, and then it leads to the next."""
        if not (self.route and self.place is None and self._solutions.is_in_search_order):
            self.choose(self.place_after(places))
            return
        path = tuple(self.route.path)
        if isinstance(self._wanted, WantedBranch) and self._wanted.path == path:
            places += self._wanted.later
        self._wanted = WantedBranch(path, places)

    def choose(self, place: int, must_exist: bool = False) -> None:
        earlier = self._wanted.earlier_place if isinstance(self._wanted, WantedPlace) else self.place
        self.place, self._wanted = place, WantedPlace(must_exist, earlier)
        self._placed_in = self._client.query

    def choose_number(self, number: int) -> None:
        """By its DFS number, whether the list has it or not."""
        if self._solutions.is_in_search_order:
            self.choose(number - 1, must_exist=True)
        else:
            self._wanted = WantedNumber(number)

    def choose_branch(self, path: tuple[int, ...]) -> None:
        """The first solution that begins so."""
        self._wanted = WantedBranch(path)

    def choose_route(self, playback: Playback, route: Route, number: int | None = None) -> None:
        self._take(route, number)
        self._move_search(playback, route)
        self.moves_made += 1

    def clear(self) -> None:
        """Choose nothing, until the search is next followed."""
        self._take(None, None)
        self.follow_search()

    def choose_none(self, playback: Playback) -> None:
        """Until the search finds another. If choosing took the search away, it goes back to its start."""
        if self.is_browsing and isinstance(playback.player, BacktrackPlayer):
            playback.player.go_to_step(0)
        self._take(None, None)
        self.previous = None
        self.note_position(playback)
        self.moves_made += 1

    def follow_search(self) -> None:
        """Choose what the search has found, even though it may not have moved."""
        self._seen_step = self._seen_find = None

    def jump_search(self, playback: Playback, path: Sequence[int]) -> None:
        """Put `backtrack` at the end of a path that is no solution."""
        if isinstance(playback.player, BacktrackPlayer):
            playback.player.jump_to(path)
        self._choose_last_found(playback)
        self.note_position(playback)

    def note_position(self, playback: Playback) -> None:
        """Record where the search is, so that this does not count as a move to follow."""
        self._seen_step, self._seen_find = _step_of(playback), _find_of(playback)

    def update(self, playback: Playback | None) -> None:
        """Bring the list and the search together. With no `playback`, the search is not followed."""
        if self._placed_in != self._client.query:
            self._placed_in, self.place, self._last_listed = self._client.query, None, None
            self._wanted = None if isinstance(self._wanted, WantedPlace) else self._wanted
        if playback and _step_of(playback) != self._seen_step:
            self._follow(playback)
        if isinstance(self._wanted, WantedBranch):
            self._client.pose(RouteViaQuestion(*self._wanted))
        else:
            self._client.withdraw(RouteViaQuestion)
        if playback and isinstance(self._wanted, WantedPlace):
            self._take_wanted_place(playback, self._wanted)
        elif playback and isinstance(self._wanted, WantedBranch):
            self._take_wanted_branch(playback, self._wanted)
        elif playback and isinstance(self._wanted, WantedNumber):
            self._take_wanted_number(playback, self._wanted.number)
        if not isinstance(self._wanted, WantedNumber):
            self._client.withdraw(NumberedRouteQuestion)
        if not self._wanted:
            self._fill_in_details(playback)

    def _follow(self, playback: Playback) -> None:
        if _find_of(playback) != self._seen_find or self.is_over_search or self._wanted:
            self._choose_last_found(playback)
        self.note_position(playback)
        self.is_browsing = False
        self.moves_made += 1

    def _choose_last_found(self, playback: Playback) -> None:
        player = playback.player
        number = player.found if isinstance(player, BacktrackPlayer) else None
        is_on_own_maze = player.run.maze.shape == self._client.maze.shape
        if number == 0 or not (playback.CHOOSES_WHAT_IT_FINDS and is_on_own_maze):
            self._take(None, None)
        else:
            self._take(last_route_found(playback.timeline), number)
        if not (self.route or self.number):
            self._solutions.top, self._last_listed = 0, None

    def _take_wanted_place(self, playback: Playback, wanted: WantedPlace) -> None:
        assert self.place is not None
        count, problem = self._client.count, self._client.problem
        is_past_end = count.exact and self.place >= count.value
        if wanted.must_exist and is_past_end:
            listed = counted(count.value, "solution")
            problem = f"There is no solution {shortened(self.place + 1, 27)}: the list has {listed}."
        if wanted.must_exist and problem:
            self.place, self._wanted = wanted.earlier_place, None
            raise MazeError(problem)
        if is_past_end and not count.value:
            self.place = self._wanted = None
            return
        place = self.place = count.value - 1 if is_past_end else self.place
        if row := self._client.row(place):
            self.choose_route(playback, row.route, self._solutions.numbers.of(place) or None)
            self.place = place

    def _take_wanted_number(self, playback: Playback, number: int) -> None:
        self._client.pose(NumberedRouteQuestion(number))
        if route := self._client.answer(NumberedRouteQuestion):
            self.choose_route(playback, route, number)
        elif why := self._client.refusal(NumberedRouteQuestion):
            self._wanted = None
            self._client.withdraw(NumberedRouteQuestion)
            raise MazeError(why)

    def _take_wanted_branch(self, playback: Playback, wanted: WantedBranch) -> None:
        answer = self._client.answer(RouteViaQuestion)
        if answer and (answer.path, answer.later) == wanted:
            self._wanted = None
            if wanted.later:
                self.moves_made += 1
            if answer.route:
                self._take(answer.route, answer.number)
                self._move_search(playback, answer.route)

    def _move_search(self, playback: Playback, route: Route) -> None:
        self.is_browsing = True
        if isinstance(playback.player, BacktrackPlayer):
            playback.player.jump_to(route.path, self.number)
        else:
            self.is_over_search = not (
                playback.CHOOSES_WHAT_IT_FINDS and route == last_route_found(playback.timeline)
            )
        self.note_position(playback)

    def _take(self, route: Route | None, number: int | None) -> None:
        if not (route and route == self.route):
            self.previous = self.route
        self.route, self.number, self._wanted, self.is_over_search = route, number, None, False
        self.place, self.is_browsing = self._place_by_number(), False

    def _place_by_number(self) -> int | None:
        return self.number - 1 if self.number and self._solutions.is_in_search_order else None

    def _fill_in_details(self, playback: Playback | None) -> None:
        """Whichever of the route, its number and its place are still missing."""
        self.is_unlisted = False
        player = playback.player if playback else None
        if self.route and not self.number and isinstance(player, BacktrackPlayer) and not player.has_jumped:
            self.number = player.found
            if (place := self._place_by_number()) is not None:
                self.place = place
        if self.place is not None and not self.route and (row := self._client.row(self.place)):
            self.route = row.route
        if self.route and (self.number is None or self.place is None):
            self._locate(self.route)
        else:
            self._client.withdraw(LocationQuestion)
        self._last_listed = self._last_listed if self.place is None else self.place
        if isinstance(player, BacktrackPlayer) and player.found is None and self.number:
            player.found_at_jump = self.number - player.run.counters.solutions

    def _locate(self, route: Route) -> None:
        if self.place is None:
            self.place = self._client.place_among_rows(route)
        self._client.pose(LocationQuestion(route.path))
        if located := self._client.answer(LocationQuestion):
            self.number, self.is_unlisted = self.number or located.number, not located.is_listed
            if self.place is None and located.is_listed:
                self.place = located.place


def _step_of(playback: Playback) -> object:
    return playback.player.run, playback.player.run.position


def _find_of(playback: Playback) -> object:
    """A value that changes when the last solution found does."""
    timeline = playback.timeline
    return timeline, timeline.counters.solutions, timeline.step.kind is Kind.END
