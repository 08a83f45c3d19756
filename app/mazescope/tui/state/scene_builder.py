"""From the state to the scene that is drawn, and to the inks that its legend explains."""

from collections.abc import Iterable

from mazescope.maze import NOWHERE, Route
from mazescope.maze.tiles import LETTER, WATER
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import HEAT, SHADES, Ink
from mazescope.render.scene import Line, Scene, compared
from mazescope.solvers.events import Kind
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Checking

# What the legend gains once a run is known to take steps of some kind.
_INKS_OF_STEPS = {
    Kind.ADD: (Ink.PATH, Ink.FRONTIER, Ink.VISITED),
    Kind.ADD_BACK: (Ink.VISITED_BACK,),
    Kind.ENTER: (Ink.PATH, Ink.BACKTRACKED),
    Kind.FILL: (Ink.FILLED,),
    Kind.READ: (Ink.READ, Ink.PATH),
    Kind.WRITE: (Ink.WRITTEN,),
    Kind.PROBE: (Ink.PROBED,),
}
_SHADED_INKS = (Ink.VISITED, Ink.VISITED_BACK, Ink.BACKTRACKED)


class SceneBuilder:
    def __init__(self, state: ExplorerState, lane: int) -> None:
        self._state, self._lane = state, lane
        self._routes: tuple[Route | None, ...] = ()
        self._lines: list[Line] = []

    def scene(self) -> Scene:
        state, mode = self._state, self._state.mode
        scene = Scene(state.shown_maze, shaded=state.view.shades_by_distance, cursor=state.view.cursor)
        if state.editor:
            scene.cursor = state.maze.cell(state.editor.pen.position)
            scene.lines = self._lines_of(state.editor.advisor.route_to_draw)
        elif isinstance(mode, Checking):
            self._add_verdict(scene, mode)
        else:
            self._add_run(scene, mode.timelines[self._lane])
        return scene

    def _add_verdict(self, scene: Scene, mode: Checking) -> None:
        verdict = mode.verdict
        scene.reachable, scene.cursor = verdict.reachable or None, NOWHERE
        scene.lines = self._lines_of(*verdict.routes)
        if scene.maze.walls is None:
            scene.spots = {Ink.CHANGE: verdict.changes}
        else:
            scene.changed_walls = [wall for wall in verdict.walls if len(wall) == 2]

    def _add_run(self, scene: Scene, timeline: Timeline) -> None:
        state, solution = self._state, solution_drawn(self._state)
        scene.spots = {ink: cells for ink, cells in _spots(state, timeline).items() if cells}
        if state.can_draw_solutions:
            scene.heat = state.solutions.client.heat if state.solutions.shows_heat else None
            scene.lines = self._lines_of(solution, state.selection.pinned)
        if solution:
            scene.states, scene.two_sided = timeline.states, timeline.has_steps_of(Kind.ADD_BACK)
        else:
            scene.with_search(timeline)

    def _lines_of(self, route: Route | None = None, other: Route | None = None) -> list[Line]:
        """A long route is slow to turn into a line, so that is done only when it changes."""
        if list(map(id, self._routes)) != [id(route), id(other)]:
            self._routes, maze = (route, other), self._state.maze
            if route and other and route != other:
                self._lines = compared(route.path, other.path, maze)
            elif route:
                self._lines = [Line.along(route.path, maze, Ink.SOLUTION)]
            else:
                self._lines = [Line.along(other.path, maze, Ink.PINNED)] if other else []
        return list(self._lines)


def solution_drawn(state: ExplorerState) -> Route | None:
    """The chosen solution, when it is drawn in place of the search's own path."""
    is_at_solution = state.timeline.step.kind in (Kind.ARRIVE, Kind.FOUND, Kind.END)
    if state.can_draw_solutions and (is_at_solution or state.selection.is_over_search or state.marker):
        return state.selection.route
    return None


def legend_inks(state: ExplorerState) -> list[Ink]:
    """The most needed first, since a narrow pane leaves out the last."""
    inks = [ink for tile, ink in ((LETTER, Ink.LETTER), (WATER, Ink.WATER)) if tile in state.maze.tiles]
    if isinstance(state.mode, Checking):
        inks = _verdict_inks(state.mode) + inks
    elif state.solutions.shows_heat:
        inks = [HEAT[0], Ink.NEEDED, Ink.UNUSED, *inks]
    elif not state.editor:
        spots = [
            ink for ink, cells in _spots(state, state.timeline).items() if cells and ink is not Ink.WALKER
        ]
        inks += _route_inks(state) + spots + _search_inks(state)
    return [*dict.fromkeys(inks), Ink.START, Ink.GOAL, Ink.WALL]


def _verdict_inks(mode: Checking) -> list[Ink]:
    verdict = mode.verdict
    is_shown = {
        Ink.CHANGE: verdict.changes,
        Ink.REACHABLE: verdict.reachable,
        Ink.SOLUTION: verdict.routes,
        Ink.PINNED: verdict.routes[1:],
        Ink.SHARED: verdict.routes[1:],
    }
    return [ink for ink in is_shown if is_shown[ink]]


def _route_inks(state: ExplorerState) -> list[Ink]:
    if not solution_drawn(state):
        return [Ink.PINNED] if state.selection.pinned else []
    return [Ink.SOLUTION, Ink.PINNED, Ink.SHARED] if state.selection.pinned else [Ink.SOLUTION]


def _search_inks(state: ExplorerState) -> list[Ink]:
    kinds = [
        kind for kind in _INKS_OF_STEPS if any(run.has_steps_of(kind) for run in state.playback.timelines)
    ]
    inks = [*(ink for kind in kinds for ink in _INKS_OF_STEPS[kind]), Ink.CURRENT]
    if solution_drawn(state):
        inks = [ink for ink in inks if ink not in (Ink.PATH, Ink.CURRENT)]
    if state.view.shades_by_distance:
        inks = [SHADES[0], *(ink for ink in inks if ink not in _SHADED_INKS)]
    return inks


def _spots(state: ExplorerState, timeline: Timeline) -> dict[Ink, Iterable[int]]:
    spots: dict[Ink, Iterable[int]] = {Ink.BREAKPOINT: state.player.breakpoints.cells}
    if timeline.source.fault is not None and timeline.step.kind is Kind.END:
        spots[Ink.FAULT] = [timeline.source.fault]
    if state.can_draw_solutions:
        spots[Ink.THROUGH] = [state.maze.cell(position) for position in state.solutions.filter.through]
        spots[Ink.AVOID] = [state.maze.cell(position) for position in state.solutions.filter.avoid]
        spots[Ink.WALKER] = [state.marker.cell] if state.marker else []
    return spots
