"""Where each pane goes, for the terminal's size and what is being shown."""

from math import ceil
from typing import NamedTuple

from mazescope.maze import NOWHERE, Maze
from mazescope.render.rulers import ruler_room
from mazescope.render.viewpoint import columns_wanted, opens_whole
from mazescope.tui.state.code_inspection import CodeInspection
from mazescope.tui.state.modes.mode import Panes
from mazescope.tui.state.solutions.solution_list import SolutionList, SolutionsTab
from mazescope.tui.state.view import View

_SMALLEST_FRAMED = 44, 13  # columns and rows
_COLUMNS_FOR_SIDE, _ROWS_FOR_STANDINGS = 60, 30
_MOST_NARRATION_ROWS = 3
_LEAST_LIST_COLUMNS = 36
_JOB_BAR_COLUMNS, _CELL_BAR_COLUMNS = 78, 92
_ROWS_FOR_EVERY_CODE_PANE, _ROWS_FOR_RULERS = 28, 12


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def inside(self) -> "Box":
        """Without its frame."""
        return Box(self.x + 1, self.y + 1, max(self.width - 2, 1), max(self.height - 2, 1))

    def split_right(self, width: int) -> tuple["Box", "Box"]:
        left = self.width - width
        return self._replace(width=left), self._replace(x=self.x + left, width=width)

    def split_bottom(self, height: int) -> tuple["Box", "Box"]:
        upper = self.height - height
        return self._replace(height=upper), self._replace(y=self.y + upper, height=height)


Layout = dict[str, Box]
"""The box of each pane that is shown, by the pane's name."""


def layout_of(
    panes: Panes, view: View, maze: Maze, solutions: SolutionList, code: CodeInspection | None
) -> Layout:
    room = Box(0, 0, *view.terminal_size)
    if _is_tiny(room) and (view.shows_only_maze or not panes.has_search):
        return _lanes(room, panes.lanes, maze, is_framed=False)
    if view.shows_only_maze and panes.has_search:
        return _for_a_projector(room, panes, maze)
    if _is_tiny(room):
        room, status = room.split_bottom(min(2, room.height - 1))
        return {"status": status, **_lanes(room, panes.lanes, maze, is_framed=False)}

    room, layout = _lower_panes(room, panes, view)
    has_list = panes.has_list and view.shows_solutions
    if has_list and panes.has_gallery and not view.hides_unfound and solutions.tab is SolutionsTab.GALLERY:
        layout.pop("cell bar", None)
        return layout | {"solutions": room}
    has_inspector = panes.has_search and view.shows_inspector
    if room.width >= _COLUMNS_FOR_SIDE and (has_list or has_inspector or panes.side):
        room, side = room.split_right(_side_width(room, maze, panes.lanes, view))
        if panes.side:
            layout[panes.side] = side
        else:
            layout |= _side_panes(side, view, code, has_list, solutions.shows_lengths)
    return layout | _lanes(room, panes.lanes, maze, is_framed=True)


def _for_a_projector(room: Box, panes: Panes, maze: Maze) -> Layout:
    """Only the mazes with their names and legend, and one sentence."""
    room, caption = room.split_bottom(1 if panes.lanes == 1 else 2)
    return {"caption": caption} | _lanes(room, panes.lanes, maze, is_framed=True)


def ruler_room_in(layout: Layout, view: View, maze: Maze) -> tuple[int, int]:
    """A race has no rulers, since its sentences name no cell."""
    has_one_frame = "frame 0" in layout and "frame 1" not in layout
    return _ruler_room(layout["maze 0"], view, maze) if has_one_frame else (0, 0)


def _ruler_room(box: Box, view: View, maze: Maze) -> tuple[int, int]:
    """No room where the rulers would push a part of the maze out of view."""
    if not view.wants_rulers or box.height < _ROWS_FOR_RULERS:
        return 0, 0
    (left, top), display = ruler_room(maze), view.viewpoint.camera.display
    fits_with_them = opens_whole(maze, box.width - left, box.height - top, display)
    return (left, top) if fits_with_them or not opens_whole(maze, box.width, box.height, display) else (0, 0)


def _lower_panes(room: Box, panes: Panes, view: View) -> tuple[Box, Layout]:
    """The room that is left above them, and the panes that span the screen."""
    layout: Layout = {}
    sentence_rows = min(max(ceil(panes.longest_sentence / room.width), 1), _MOST_NARRATION_ROWS)
    room, layout["footer"] = room.split_bottom(1)
    room, layout[panes.controls] = room.split_bottom(panes.control_rows + sentence_rows - 1)
    if "controls" in layout and view.cursor != NOWHERE:
        bottom_edge = layout["controls"].inside._replace(y=layout["footer"].y - 1, height=1)
        layout["cell bar"] = bottom_edge.split_right(min(bottom_edge.width, _CELL_BAR_COLUMNS))[1]
    if panes.below_lanes and view.terminal_size[1] >= _ROWS_FOR_STANDINGS:
        room, layout[panes.below_lanes] = room.split_bottom(panes.lanes + 3)
    return room, layout


def job_bar_box(view: View) -> Box:
    """Over the bottom edge of the controls."""
    columns, rows = view.terminal_size
    return Box(1, max(rows - 2, 0), max(min(columns - 2, _JOB_BAR_COLUMNS), 1), 1)


def _is_tiny(room: Box) -> bool:
    return room.width < _SMALLEST_FRAMED[0] or room.height < _SMALLEST_FRAMED[1]


def _inspector_width(terminal_width: int) -> int:
    return 64 if terminal_width >= 110 else 48


def _side_width(room: Box, maze: Maze, lanes: int, view: View) -> int:
    """Whatever the maze cannot use, within limits."""
    if view.shows_inspector:
        least = min(_inspector_width(room.width), room.width - 24)
    else:
        least = min(max(room.width * 3 // 10, 29), 48)
    if lanes > 1:
        return least
    most = room.split_right(least)[0].inside
    left, top = _ruler_room(most, view, maze)
    wanted = left + columns_wanted(
        maze, most.width - left, most.height - top, not view.palette.colour, not view.ascii_only
    )
    room_for_legend = min(room.width * 11 // 20, 66)
    return max(room.width - max(wanted + 4, room_for_legend), least)


def _side_panes(
    side: Box, view: View, code: CodeInspection | None, has_list: bool, has_lengths: bool
) -> Layout:
    """The inspector takes the list's place, unless there is room for both."""
    layout: Layout = {}
    if view.shows_inspector:
        inspector, spare = side, side.width - _inspector_width(view.terminal_size[0])
        has_list = has_list and spare >= _LEAST_LIST_COLUMNS
        if has_list:
            inspector, side = side.split_right(spare)
        layout |= _inspector_panes(inspector, view, code)
    if has_list and view.hides_unfound:
        layout["found"] = side
    elif has_list and has_lengths:
        layout["solutions"], layout["lengths"] = side.split_bottom(side.height // 2)
    elif has_list:
        layout["solutions"] = side
    return layout


def _inspector_panes(box: Box, view: View, code: CodeInspection | None) -> Layout:
    """Below the source is an algorithm's frontier, or as many of the panes of a user's code as fit."""
    lower_rows = box.height * 11 // 20 if code else max(box.height - 32, box.height * 3 // 10)
    if code and box.height < _ROWS_FOR_EVERY_CODE_PANE:
        lower_rows = box.height * 9 // 20
    if view.folds_source or view.folds_frontier:
        lower_rows = 2 if view.folds_frontier else box.height - 2
    source, lower = box.split_bottom(lower_rows)
    if not code or box.height < _ROWS_FOR_EVERY_CODE_PANE or view.folds_frontier:
        return {"source": source, code.pane if code else "frontier": lower}
    variables, calls = lower.split_bottom(lower.height // 2)
    if not code.debugger.trace.output:
        return {"source": source, "variables": variables, "calls": calls}
    calls, output = calls.split_right(calls.width * 2 // 5)
    return {"source": source, "variables": variables, "calls": calls, "output": output}


def _lanes(room: Box, count: int, maze: Maze, is_framed: bool) -> Layout:
    """Boxes of one size, so that one camera serves them all, in the grid that shows the maze largest."""

    def lane_box(across: int) -> Box:
        return room._replace(width=room.width // across, height=max(room.height // ceil(count / across), 1))

    def scale(across: int) -> float:
        inside = lane_box(across).inside
        return min(inside.width / maze.columns, 2 * inside.height / maze.rows)

    across = max(range(min(count, room.width), 0, -1), key=scale)
    layout: Layout = {}
    for lane in range(count):
        box, (row, column) = lane_box(across), divmod(lane, across)
        box = box._replace(x=box.x + column * box.width, y=box.y + row * box.height)
        if is_framed:
            layout[f"frame {lane}"] = box
        layout[f"maze {lane}"] = box.inside if is_framed else box
    return layout
