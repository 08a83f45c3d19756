"""The one object that holds what the explorer shows. Commands write it, and widgets read it."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from mazescope.maze import NOWHERE, Maze, MazeError, Position, Route
from mazescope.maze.tiles import WALL
from mazescope.playback.player import Player, speed_for
from mazescope.playback.timeline import Timeline
from mazescope.render.scale import Indexes
from mazescope.routes import Query
from mazescope.routes.index.heat import Traffic
from mazescope.routes.service.questions import ForksQuestion, HeatQuestion, UsedCellsQuestion
from mazescope.routes.tree.forks import Branch
from mazescope.solvers.events import Kind
from mazescope.tui.state.document import Document
from mazescope.tui.state.editor.editor_state import EditorState
from mazescope.tui.state.jobs import Jobs
from mazescope.tui.state.kept_edits import KeptEdits
from mazescope.tui.state.layers import Layer, layers_entered
from mazescope.tui.state.layout import Layout, job_bar_box, layout_of, ruler_room_in
from mazescope.tui.state.modes import Playback, Walking
from mazescope.tui.state.modes.backdrop import route_lines
from mazescope.tui.state.modes.mode import Mode
from mazescope.tui.state.modes.playback import Covering
from mazescope.tui.state.settings import Settings
from mazescope.tui.state.solutions.route_marker import RouteMarker
from mazescope.tui.state.solutions.selection import Selection
from mazescope.tui.state.solutions.solution_list import SolutionList, SolutionsTab
from mazescope.tui.state.solutions.tree_browser import TreeBrowser, TreeRow
from mazescope.tui.state.view import View
from mazescope.tui.state.walk import Walk

Answer = TypeVar("Answer")
SomeMode = TypeVar("SomeMode", bound=Mode)


class HeldEnd(NamedTuple):
    position: Position
    has_moved: bool


class ExplorerState:
    def __init__(
        self, document: Document, playback: Playback, view: View, time_limit: float, settings: Settings
    ) -> None:
        self.document, self.view, self.settings = document, view, settings
        self.mode: Playback | Covering = playback
        self.time_limit = time_limit
        """The seconds that a user's solver may run for."""
        self.editor: EditorState | None = None
        """Set while the editor is open."""
        self.marker: RouteMarker | None = None
        self.held_end: HeldEnd | None = None
        """The start or the goal that the mouse last took hold of."""
        self.kept_edits: KeptEdits | None = None
        """Set only for a run in a terminal, so that no test or screenshot meets the user's own."""
        self.jobs = Jobs(self.announce_news)
        self.layout: Layout = {}
        self.entered: list[Layer] = []
        self._before_race = playback
        self.on_news: Callable[[], None] = lambda: None
        """Called when work in the background has something new to show."""
        self._news = asyncio.Event()
        self._list_solutions()
        self._set_speed()

    @property
    def maze(self) -> Maze:
        return self.document.maze

    @property
    def playback(self) -> Playback:
        """The mode, or the one that is paused behind it."""
        return self.mode.playback

    @property
    def shown_mode(self) -> Mode:
        """The editor lies over any mode."""
        return self.editor or self.mode

    def shown_as(self, kind: type[SomeMode]) -> SomeMode | None:
        """The mode that is shown, if it is of that kind: for the commands and panes that belong to it."""
        return self.shown_mode if isinstance(self.shown_mode, kind) else None

    @property
    def player(self) -> Player:
        return self.playback.player

    @property
    def timeline(self) -> Timeline:
        return self.playback.timeline

    @property
    def shown_maze(self) -> Maze:
        """The run's own maze differs while one is generated, or a solver gets thin walls as blocks."""
        return self.player.run.maze if self.shown_mode is self.playback else self.maze

    @property
    def can_draw_solutions(self) -> bool:
        return self.shown_maze.shape == self.maze.shape

    @property
    def can_be_touched(self) -> bool:
        return self.shown_mode is self.playback and self.playback.CAN_BE_TOUCHED and self.can_draw_solutions

    @property
    def walk(self) -> Walk | None:
        return walking.walk if (walking := self.shown_as(Walking)) else None

    @property
    def ways_from_walker(self) -> tuple[Branch, ...] | None:
        """None until they have been counted."""
        forks, walk = self.solutions.client.answer(ForksQuestion), self.walk
        return forks.ways if forks and walk and forks.path == walk.path else None

    @property
    def shown_tab(self) -> SolutionsTab | None:
        return self.solutions.tab if "solutions" in self.layout else None

    @property
    def branch_drawn(self) -> TreeRow | None:
        """The tree's highlighted branch, unless the search is on its way through it."""
        if self.shown_tab is not SolutionsTab.TREE or self.player.direction or not self.can_draw_solutions:
            return None
        return self.tree.highlighted if self.tree.is_led_by_user or self.is_at_solution else None

    @property
    def is_at_solution(self) -> bool:
        """Has the search just found the chosen solution, or is that drawn over it?"""
        has_found = self.timeline.step.kind in (Kind.ARRIVE, Kind.FOUND, Kind.END)
        return self.selection.route is not None and (has_found or self.selection.is_over_search)

    @property
    def solution_drawn(self) -> Route | None:
        """The chosen solution, when it is drawn in place of the search's own path."""
        branch = self.branch_drawn
        if not self.can_draw_solutions or (branch and branch.is_dead_end):
            return None
        return self.selection.route if self.is_at_solution or self.marker else None

    @property
    def heat_drawn(self) -> Traffic | None:
        is_shown = self.solutions.shows_heat and self.shown_mode is self.playback and self.can_draw_solutions
        return self.solutions.client.answer(HeatQuestion) if is_shown else None

    @property
    def is_playing(self) -> bool:
        return bool(self.player.direction)

    @property
    def needs_ticks(self) -> bool:
        return self.player.needs_ticks or self.marker is not None

    @property
    def focus(self) -> int:
        """The cell that the camera follows, or NOWHERE."""
        if self.shown_mode is self.playback:
            if self.marker:
                return self.marker.cell
            if branch := self.branch_drawn:
                return branch.fork_cell
        return self.shown_mode.focus

    @property
    def pointed_cell(self) -> int:
        """The cell whose row and column are lit in the rulers."""
        return self.focus if self.view.cursor == NOWHERE else self.view.cursor

    def open(self, document: Document) -> None:
        """Start afresh on the document's maze as it now stands."""
        if document.title != self.document.title:
            self._clear_marked_cells()
        self.document = document
        is_resized = self.maze.shape != self.solutions.client.maze.shape
        self._list_solutions()
        self.play(self.playback.for_maze(self.maze))
        if self.editor:
            self.editor = EditorState(document, self.announce_news)
        if is_resized:
            self._set_speed()
        self.announce_news()

    def follow_edit(self) -> None:
        """Show the same moment, and the same kind of list, on the maze as it now stands."""
        earlier, earlier_list, place = self.playback, self.solutions, self.selection.place
        if self.editor or earlier_list.client.maze is self.maze:
            return
        self._list_solutions()
        self.play(earlier.for_maze(self.maze))
        self.solutions.go_on_from(earlier_list)
        if earlier.has_true_steps:
            self.playback.go_on_from(earlier)
        elif place is not None:
            self.solutions.ask_for_list()
            self.selection.note_position(self.playback)
            self.selection.choose(place)
        self.announce_news()

    def play(self, playback: Playback) -> None:
        """Switch to another run, with the same speed and breakpoints."""
        self.replace_playback(playback)
        self.mode = playback

    def replace_playback(self, playback: Playback) -> None:
        """The same, but beneath any walk or verdict that covers the present run."""
        if playback.player.run.maze.shape != self.player.run.maze.shape:
            self._clear_marked_cells()
        playback.player.speed, playback.player.breakpoints = self.player.speed, self.player.breakpoints
        self.mode, self.solutions.shows_heat = self.mode.with_playback(playback), False
        self._before_race = playback.without_race or self._before_race

    def leave_race(self) -> None:
        earlier = self._before_race
        self.play(earlier if earlier.timeline.maze is self.maze else earlier.for_maze(self.maze))

    def resume(self) -> Player:
        """Leave whatever covers the run. Returns its player."""
        self.mode = self.playback
        self.solutions.ask_for_list()
        return self.player

    def change_query(self, query: Query) -> None:
        """List other solutions, and choose the first if one was chosen."""
        self.solutions.query = query
        if not self.walk and self.selection.has_choice:
            self.solutions.ask_for_list()
            self.selection.choose(0)

    def tick(self, seconds: float) -> bool:
        """Let time pass. False if that has changed nothing that is shown."""
        player, run, was_playing = self.player, self.player.run, self.player.direction
        position = run.position
        player.tick(seconds)
        if was_playing and not player.direction:
            self.announce_news()
        elif not was_playing and player.run is not run:  # catching up with a jump is no move
            self.selection.note_position(self.playback)
        if self.marker:
            self.marker.seconds += seconds
        return self.marker is not None or player.run is not run or run.position != position

    def settle(self) -> None:
        """Bring everything that depends on something else up to date. Raises if a jump has failed."""
        self.entered = layers_entered(self.entered, self.mode, self.view, self.solutions)
        self._arrange()
        try:
            if self.editor:
                self.editor.advisor.consider(self.maze)
            else:
                self._update_solutions()
        finally:
            if self.marker and (self.marker.has_finished or self.marker.route is not self.selection.route):
                self.marker = None
            self.solutions.ask_for_page(self.selection.place)
            # In a walk the list changes at every move, and summing it up would hold up the counts.
            self.solutions.ask_for_summary(is_shown="solutions" in self.layout and not self.walk)
            if code := self.playback.code:
                code.update_drawn(self.is_playing)
            if "maze 0" in self.layout:
                self._move_camera()

    def announce_news(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
        self.on_news()

    async def awaited(self, look: Callable[[], Answer | None]) -> Answer:
        """What `look` returns once the route client has it. Raises with the reason if it never will."""
        client = self.solutions.client
        self.settle()
        while (answer := look()) is None:
            if client is not self.solutions.client:
                raise MazeError("Another maze was opened before that was ready.")
            if client.problem or client.count.is_zero:
                raise MazeError(client.problem or "There is no solution.")
            await self._news.wait()
            self.settle()  # the next frame would do this too, but it brings no news to wake us
        return answer

    async def until_paused(self) -> None:
        while self.player.direction:
            await self._news.wait()

    async def chosen_route(self) -> Route:
        """The chosen solution once it has arrived. If none is chosen, the first is."""
        if self.selection.place is None and not self.selection.route:
            self.resume()
            self.selection.note_position(self.playback)  # or following the search would undo the choice
            self.selection.choose(0)

        def arrived() -> Route | None:
            return None if self.selection.is_awaited else self.selection.route

        with self.jobs.replaceable("Finding the solution"):
            return await self.awaited(arrived)

    def _set_speed(self) -> None:
        self.player.speed = speed_for(len(self.maze.tiles) - self.maze.tiles.count(WALL))
        self.player.change_speed(self.settings.speed_notches)

    def _clear_marked_cells(self) -> None:
        self.player.breakpoints = self.player.breakpoints._replace(cells=frozenset())
        self.view.cursor = NOWHERE

    def _list_solutions(self) -> None:
        self.solutions = SolutionList(self.maze, self.announce_news)
        self.selection = Selection(self.solutions)
        self.selection.note_position(self.playback)
        self.tree = TreeBrowser(self.solutions)

    def _update_solutions(self) -> None:
        walk, client = self.walk, self.solutions.client
        self.solutions.ask_for_list(walk.path if walk and not walk.route else None)
        self.selection.update(None if walk else self.playback)
        if walk:
            client.pose(ForksQuestion(walk.path))
        elif self.shown_tab is SolutionsTab.TREE:
            self.tree.follow(self.selection.moves_made, self._path_shown)
            self.tree.update()
        else:
            client.withdraw(ForksQuestion)
        if branch := self.branch_drawn:
            client.pose(UsedCellsQuestion(branch.path))
        else:
            client.withdraw(UsedCellsQuestion)

    def _path_shown(self) -> Sequence[int]:
        if self.selection.route and self.is_at_solution:
            return self.selection.route.path
        path = self.timeline.path.tolist() if self.timeline.source.algorithm else []
        return path if path[:1] == [self.maze.grid.start] else []

    def _arrange(self) -> None:
        view = self.view
        self.layout = layout_of(
            self.shown_mode.panes, view, self.shown_maze, self.solutions, self.playback.code
        )
        if box := self.layout.get("solutions"):
            self.solutions.arrange(box.inside.width, box.inside.height)
        if self.jobs.running:
            self.layout.pop("cell bar", None)
            self.layout["jobs"] = job_bar_box(view)

    def _move_camera(self) -> None:
        view, box = self.view, self.layout["maze 0"]
        has_rulers = self.shown_mode.panes.has_rulers
        view.ruler_room = left, top = (
            ruler_room_in(self.layout, view, self.shown_maze) if has_rulers else (0, 0)
        )
        even_cells = self.shown_mode.HAS_EVEN_CELLS
        view.viewpoint.fit(self.shown_maze, box.width - left, 2 * (box.height - top), even_cells)
        if self.editor or self.walk or self.branch_drawn:
            view.viewpoint.follow(self.focus)
        elif self.player.is_at_bookmark:  # scrolling would pull the maze from under the mouse
            view.viewpoint.stay(self.focus)
        elif self.player.direction or self.marker:
            view.viewpoint.follow_in_play(self.focus)
        elif (changed := self._cells_changed()) is not None:
            view.viewpoint.show_change(changed, self.focus)
        else:
            view.viewpoint.follow_paused(self.focus, (id(self.timeline), self.timeline.position))

    def _cells_changed(self) -> Indexes | None:
        """Where the solution just chosen differs from the one before, or from the pinned one."""
        selection, route = self.selection, self.solution_drawn
        if not (route and selection.is_browsing and selection.previous and self.shown_mode is self.playback):
            return None
        return route_lines(route, selection.pinned, selection.previous)[-1].targets
