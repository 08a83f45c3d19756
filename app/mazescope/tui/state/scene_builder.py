"""From the state to the scene that is drawn, and to the inks that its legend explains."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.maze.tiles import LETTER, WATER
from mazescope.playback.cell_labels import cell_labels
from mazescope.playback.timeline import Timeline
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import SHADES, Ink
from mazescope.render.scene import Line, Scene, compared, with_change_lit
from mazescope.solvers.events import Kind
from mazescope.tui.state.code_inspection import INK_OF_ROLE
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Checking, Walking
from mazescope.tui.state.solutions.wording import branch_count
from mazescope.tui.state.walk import Walk

# What the legend gains once a run is known to take steps of some kind.
_INKS_OF_STEPS = {
    Kind.ADD: (Ink.PATH, Ink.FRONTIER, Ink.VISITED),
    Kind.ADD_BACK: (Ink.VISITED_BACK,),
    Kind.ENTER: (Ink.PATH, Ink.BACKTRACKED),
    Kind.FILL: (Ink.FILLED,),
    Kind.FIRST_READ: (Ink.READ, Ink.PATH),
    Kind.WRITE: (Ink.WRITTEN,),
    Kind.PROBE: (Ink.PROBED,),
}
_SHADED_INKS = (Ink.VISITED, Ink.VISITED_BACK, Ink.BACKTRACKED)
_FAINT = {
    Ink.BACKTRACKED: Ink.FAINT_BACKTRACKED,
    Ink.VISITED: Ink.FAINT_VISITED,
    Ink.FRONTIER: Ink.FAINT_FRONTIER,
}
_HINT_MOVES = 6
_LABEL_WIDTH = 6


class SceneBuilder:
    def __init__(self, state: ExplorerState, lane: int) -> None:
        self._state, self._lane = state, lane
        self._lines: list[Line] = []
        self._lines_are_of: tuple[object, ...] = ()

    def scene(self) -> Scene:
        state, mode = self._state, self._state.mode
        scene = Scene(state.shown_maze, shaded=state.view.shades_by_distance, cursor=state.view.cursor)
        if state.editor:
            scene.cursor = state.maze.cell(state.editor.pen.position)
            scene.lines = self._lines_of(state.editor.advisor.route_to_draw)
        elif isinstance(mode, Checking):
            self._add_verdict(scene, mode)
        elif isinstance(mode, Walking):
            self._add_walk(scene, mode.walk)
        else:
            self._add_run(scene, mode.timelines[self._lane])
        return scene

    def _add_verdict(self, scene: Scene, mode: Checking) -> None:
        verdict = mode.verdict
        scene.reachable, scene.cursor = verdict.reachable or None, NOWHERE
        scene.lines = self._lines_of(*verdict.routes)
        if scene.maze.walls is None:
            scene.spots = {Ink.FIX: verdict.changes}
        else:
            scene.changed_walls = [wall for wall in verdict.walls if len(wall) == 2]

    def _add_walk(self, scene: Scene, walk: Walk) -> None:
        state, here = self._state, len(walk.path) - 1
        scene.walker, scene.seen = walk.path[-1], walk.seen if walk.has_fog else None
        scene.lines = [Line.along(walk.path, scene.maze, Ink.SOLUTION if walk.route else Ink.PATH)]
        if walk.shows_hint and (shortest := state.solutions.client.shortest):
            scene.lines.append(Line.along(shortest.path[here : here + _HINT_MOVES + 1], scene.maze, Ink.HINT))
        elif walk.shows_counts:
            scene.labels = {
                way.cells[0]: branch_count(way, _LABEL_WIDTH) for way in state.ways_from_walker or ()
            }

    def _add_run(self, scene: Scene, timeline: Timeline) -> None:
        state, selection = self._state, self._state.selection
        solution, branch = solution_drawn(state), state.branch_drawn
        scene.spots = {ink: cells for ink, cells in _spots(state, timeline).items() if cells}
        scene.walker, scene.heat = state.marker.cell if state.marker else NOWHERE, heat_drawn(state)
        scene.dimmed = _is_search_dimmed(state)
        if state.can_draw_solutions:
            scene.lines = self._lines_of(solution, selection.pinned, None if branch else selection.previous)
        if solution:
            scene.states, scene.two_sided = timeline.states, timeline.has_steps_of(Kind.ADD_BACK)
        else:
            scene.with_search(timeline)
        if branch:
            path, used = branch.path, state.solutions.client.used_cells
            scene.tinted = used.cells if used and used.path == path else None
            if not solution:
                scene.lines.append(Line.along(path, scene.maze, Ink.PATH))
            scene.lines.append(Line.along(path[branch.fork_length - 1 :], scene.maze, Ink.BRANCH))
        if (code := state.playback.code) and code.timeline is timeline and not solution:
            code.draw_on(scene)
        if scene.heat is None and not (scene.dimmed or branch) and state.view.shows_figures:
            camera = state.view.viewpoint.camera
            scene.labels = cell_labels(timeline, camera.window, camera.label_room)

    def _lines_of(self, *routes: Route | None) -> list[Line]:
        """Long routes are slow to turn into lines, so that is done only when they change."""
        if list(map(id, routes)) != list(map(id, self._lines_are_of)):
            self._lines_are_of, self._lines = routes, _route_lines(*routes)
        return list(self._lines)


def _route_lines(
    route: Route | None = None, pinned: Route | None = None, previous: Route | None = None
) -> list[Line]:
    if route and pinned and route != pinned:
        return compared(route.path, pinned.path, route.maze)
    if route:
        return with_change_lit(route, previous)
    return [Line.along(pinned.path, pinned.maze, Ink.PINNED)] if pinned else []


def solution_drawn(state: ExplorerState) -> Route | None:
    """The chosen solution, when it is drawn in place of the search's own path."""
    branch = state.branch_drawn
    if not state.can_draw_solutions or (branch and branch.is_dead_end):
        return None
    return state.selection.route if state.is_at_solution or state.marker else None


def heat_drawn(state: ExplorerState) -> NDArray[np.float64] | None:
    is_shown = state.solutions.shows_heat and state.mode is state.playback and not state.editor
    return state.solutions.client.heat if is_shown and state.can_draw_solutions else None


def _is_search_dimmed(state: ExplorerState) -> bool:
    return bool(state.selection.is_over_search or state.branch_drawn or state.marker)


def legend_inks(state: ExplorerState) -> list[Ink]:
    """The most needed first, since a narrow pane leaves out the last."""
    tiles = _tile_inks(state.maze)
    if state.editor:
        inks = tiles
    elif isinstance(state.mode, Checking):
        inks = _verdict_inks(state.mode) + tiles
    elif walk := state.walk:
        line = Ink.SOLUTION if walk.route else Ink.PATH
        is_shown = {Ink.WALKER: True, Ink.HINT: walk.shows_hint, line: True, Ink.FOG: walk.has_fog}
        inks = [ink for ink in is_shown if is_shown[ink]] + tiles
    else:
        spots = [ink for ink, cells in _spots(state, state.timeline).items() if cells]
        inks = _route_inks(state) + tiles + spots + _search_inks(state)
    return [*dict.fromkeys(inks), Ink.START, Ink.GOAL, Ink.WALL]


@cached_by_identity
def _tile_inks(maze: Maze) -> list[Ink]:
    return [ink for tile, ink in ((LETTER, Ink.LETTER), (WATER, Ink.WATER)) if tile in maze.tiles]


def _verdict_inks(mode: Checking) -> list[Ink]:
    verdict = mode.verdict
    is_shown = {
        Ink.FIX: verdict.changes,
        Ink.REACHABLE: verdict.reachable,
        Ink.SOLUTION: verdict.routes,
        Ink.PINNED: verdict.routes[1:],
        Ink.SHARED: verdict.routes[1:],
    }
    return [ink for ink in is_shown if is_shown[ink]]


def _route_inks(state: ExplorerState) -> list[Ink]:
    selection, solution, branch = state.selection, solution_drawn(state), state.branch_drawn
    is_compared = solution and selection.pinned and selection.pinned != solution
    is_shown = {
        Ink.BRANCH: branch,
        Ink.TINTED: branch and not branch.is_dead_end,
        Ink.SOLUTION: solution,
        Ink.PINNED: is_compared or (selection.pinned and not solution),
        Ink.SHARED: is_compared,
        Ink.CHANGED: solution and selection.previous and not (is_compared or branch),
    }
    return [ink for ink in is_shown if is_shown[ink]]


def _search_inks(state: ExplorerState) -> list[Ink]:
    kinds = [
        kind for kind in _INKS_OF_STEPS if any(run.has_steps_of(kind) for run in state.playback.timelines)
    ]
    inks = [*(ink for kind in kinds for ink in _INKS_OF_STEPS[kind]), Ink.CURRENT]
    if _is_search_dimmed(state):
        return [_FAINT[ink] for ink in inks if ink in _FAINT]
    if code := state.playback.code:
        inks = [*(INK_OF_ROLE[role] for role in code.drawn), *inks]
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
    return spots
