"""A run's step and the solutions' marks as one drawing."""

from collections.abc import Iterable

from mazescope.playback.breakpoints import Breakpoints
from mazescope.playback.figures import figures_in
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import SHADES, Ink
from mazescope.render.scene import Line, Scene
from mazescope.solvers.events import Kind
from mazescope.tui.state.code_inspection import INK_OF_ROLE, CodeInspection
from mazescope.tui.state.modes.backdrop import Backdrop, SolutionMarks, repeat_inks, route_lines, shown_inks
from mazescope.tui.state.modes.mode import Drawing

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
_SHADED_INKS = (Ink.VISITED, Ink.VISITED_BACK, Ink.REVISITED, Ink.BACKTRACKED)
_FAINT = {
    Ink.BACKTRACKED: Ink.FAINT_BACKTRACKED,
    Ink.VISITED: Ink.FAINT_VISITED,
    Ink.FRONTIER: Ink.FAINT_FRONTIER,
}


def run_drawing(
    backdrop: Backdrop,
    timeline: Timeline,
    lanes: list[Timeline],
    breakpoints: Breakpoints,
    code: CodeInspection | None,
) -> Drawing:
    """The scene of `timeline`, with a legend that serves all the `lanes`."""
    scene, marks = backdrop.bare_scene(), backdrop.marks
    scene.spots = _spots(marks, timeline, breakpoints)
    later_inks = [*scene.spots, *_search_inks(backdrop, lanes, code)]
    scene.walker, scene.heat, scene.dimmed = marks.marker, marks.heat, marks.dims_search
    scene.lines += route_lines(marks.chosen, marks.pinned, marks.previous)
    if marks.chosen:
        scene.states, scene.two_sided = timeline.states, timeline.has_steps_of(Kind.ADD_BACK)
    else:
        scene.with_search(timeline)
    _add_branch(scene, marks)
    if code and code.timeline is timeline and not marks.chosen:
        code.draw_on(scene)
    if backdrop.shows_figures and scene.heat is None and not scene.dimmed:
        scene.figures = figures_in(timeline, backdrop.view.viewpoint.camera.window)
    return Drawing(scene, backdrop.legend(_route_inks(marks), [*repeat_inks(scene.lines), *later_inks]))


def _spots(marks: SolutionMarks, timeline: Timeline, breakpoints: Breakpoints) -> dict[Ink, Iterable[int]]:
    spots: dict[Ink, Iterable[int]] = {Ink.BREAKPOINT: breakpoints.cells}
    if timeline.source.fault is not None and timeline.step.kind is Kind.END:
        spots[Ink.FAULT] = [timeline.source.fault]
    return {ink: cells for ink, cells in {**spots, **marks.filtered_cells}.items() if cells}


def _add_branch(scene: Scene, marks: SolutionMarks) -> None:
    if not (branch := marks.branch):
        return
    scene.tinted = marks.used_by_branch
    if not marks.chosen:
        scene.lines.append(Line.along(branch.path, scene.maze, Ink.PATH))
    scene.lines.append(Line.along(branch.path[branch.fork_length - 1 :], scene.maze, Ink.BRANCH))


def _route_inks(marks: SolutionMarks) -> list[Ink]:
    chosen, pinned, branch = marks.chosen, marks.pinned, marks.branch
    is_compared = chosen and pinned and pinned != chosen
    return shown_inks(
        {
            Ink.BRANCH: branch,
            Ink.TINTED: branch and not branch.is_dead_end,
            Ink.SOLUTION: chosen,
            Ink.PINNED: is_compared or (pinned and not chosen),
            Ink.SHARED: is_compared,
            Ink.CHANGED: chosen and marks.previous and not is_compared,
        }
    )


def _search_inks(backdrop: Backdrop, lanes: list[Timeline], code: CodeInspection | None) -> list[Ink]:
    if not (backdrop.marks.chosen or any(lane.position for lane in lanes)):
        return []  # nothing of the search is on the maze yet
    kinds = [kind for kind in _INKS_OF_STEPS if any(lane.has_steps_of(kind) for lane in lanes)]
    inks = [*(ink for kind in kinds for ink in _INKS_OF_STEPS[kind]), Ink.CURRENT]
    rules = backdrop.maze.rules
    if Ink.VISITED in inks and set(rules.beyond_the_grid) - {"portals"}:
        inks[-1:-1] = [Ink.REVISITED] + [Ink.WALL_READ] * bool(rules.breaks)
    if backdrop.marks.dims_search:
        return [_FAINT[ink] for ink in inks if ink in _FAINT]
    if code:
        inks = [*(INK_OF_ROLE[role] for role in code.drawn), *inks]
    if backdrop.marks.chosen:
        inks = [ink for ink in inks if ink not in (Ink.PATH, Ink.CURRENT)]
    if backdrop.view.shades_by_distance:
        inks = [SHADES[0], *(ink for ink in inks if ink not in _SHADED_INKS)]
    return inks
