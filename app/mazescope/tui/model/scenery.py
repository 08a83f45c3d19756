"""From a session to the scene that shows it, and the inks that its legend explains."""

from collections.abc import Iterable

from mazescope.maze import NOWHERE, Route
from mazescope.maze.tiles import LETTER, WATER
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import HEAT, SHADES, Ink
from mazescope.render.scene import Line, Scene, compared
from mazescope.solvers.events import Kind
from mazescope.tui.model.session import Session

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


class Scenery:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._routes: tuple[Route, ...] = ()
        self._lines: list[Line] = []

    def scene(self, timeline: Timeline) -> Scene:
        session = self._session
        scene = Scene(timeline.maze, shaded=session.shaded, cursor=session.cursor)
        if verdict := session.verdict:
            scene.maze, scene.reachable, scene.cursor = session.maze, verdict.reachable or None, NOWHERE
            scene.lines = self._lines_of(verdict.routes)
            if session.maze.walls is None:
                scene.spots = {Ink.CHANGE: verdict.changes}
            else:
                scene.changed_walls = [wall for wall in verdict.walls if len(wall) == 2]
            return scene
        if session.shows_own_maze:
            scene.heat = session.browser.catalogue.heat if session.browser.shows_heat else None
            scene.lines = self._lines_of(self._routes_drawn())
        scene.spots = {ink: cells for ink, cells in self._spots(timeline).items() if cells}
        return scene.with_search(timeline)

    def legend(self) -> list[Ink]:
        session, browser = self._session, self._session.browser
        inks = [Ink.WALL, Ink.START, Ink.GOAL]
        inks += [
            ink for tile, ink in ((LETTER, Ink.LETTER), (WATER, Ink.WATER)) if tile in session.maze.tiles
        ]
        if verdict := session.verdict:
            inks += [Ink.SOLUTION] * bool(verdict.routes) + [Ink.PINNED, Ink.SHARED] * (
                len(verdict.routes) > 1
            )
            return inks + [Ink.REACHABLE] * bool(verdict.reachable) + [Ink.CHANGE] * bool(verdict.changes)
        inks += (
            [Ink.CURRENT, Ink.UNUSED, *HEAT, Ink.NEEDED]
            if browser.shows_heat
            else [Ink.CURRENT, *self._search_inks()]
        )
        inks += [Ink.SOLUTION, *[Ink.PINNED, Ink.SHARED] * bool(browser.pinned)]
        spots = self._spots(session.timeline)
        return inks + [ink for ink in spots if spots[ink] and ink is not Ink.WALKER]

    def _search_inks(self) -> Iterable[Ink]:
        timelines = self._session.timelines
        kinds = [kind for kind in _INKS_OF_STEPS if any(run.has_steps_of(kind) for run in timelines)]
        inks = dict.fromkeys(ink for kind in kinds for ink in _INKS_OF_STEPS[kind])
        if self._session.shaded:
            return *(
                ink for ink in inks if ink not in (Ink.VISITED, Ink.VISITED_BACK, Ink.BACKTRACKED)
            ), *SHADES
        return inks

    def _routes_drawn(self) -> tuple[Route, ...]:
        session, browser = self._session, self._session.browser
        return tuple(row.route for row in (browser.chosen, browser.pinned) if row and session.shows_solution)

    def _lines_of(self, routes: tuple[Route, ...]) -> list[Line]:
        """A long route is slow to turn into a line, so that is done only when it changes."""
        if list(map(id, routes)) != list(map(id, self._routes)):
            maze, paths = self._session.maze, [route.path for route in routes]
            alone = [Line.along(path, maze, Ink.SOLUTION) for path in paths[:1]]
            self._routes, self._lines = routes, compared(paths[0], paths[1], maze) if paths[1:] else alone
        return list(self._lines)

    def _spots(self, timeline: Timeline) -> dict[Ink, Iterable[int]]:
        session, browser = self._session, self._session.browser
        spots: dict[Ink, Iterable[int]] = {Ink.BREAKPOINT: session.player.breakpoints.cells}
        if timeline.source.fault is not None and timeline.step.kind is Kind.END:
            spots[Ink.FAULT] = [timeline.source.fault]
        if session.shows_own_maze:
            spots[Ink.THROUGH] = [*map(session.maze.cell, browser.filter.through)]
            spots[Ink.AVOID] = [*map(session.maze.cell, browser.filter.avoid)]
            spots[Ink.WALKER] = {browser.walker} - {NOWHERE}
        return spots
