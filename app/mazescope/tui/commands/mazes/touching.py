"""Commands that move an end or toggle a wall while a search is shown. The search and the list follow."""

from itertools import product

from mazescope.maze import NOWHERE, Maze, MazeError, Position, edits
from mazescope.maze.formatting import place
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.search.debugging import cursor_cell
from mazescope.tui.state.editor.editor_state import nearest_side
from mazescope.tui.state.explorer_state import ExplorerState, HeldEnd

_SIDES = DIRECTION_NAMES[:4]


class Touching(CommandGroup):
    HEADING = "Change the maze"

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.can_be_touched

    @command("S", words="drag begin source")
    def move_start(self) -> None:
        """Start at the cursor, or drag S."""
        self._move_to_cursor(self.state.maze.start)

    @command("E", words="move drag end exit target")
    def move_goal(self) -> None:
        """Goal at the cursor, or drag E."""
        self._move_to_cursor(edits.nearest_goal(self.state.maze, self._cursor))

    @command("#", words="toggle add remove block draw")
    async def toggle_wall(self) -> None:
        """Toggle a wall (right-click)."""
        position = self._cursor
        if self.state.maze.walls is None:
            self._toggle_block(position)
        elif side := await self.ui.choose("The wall on which side?", dict.fromkeys(_SIDES, "")):
            self._toggle_side((position, _SIDES.index(side)))

    @gesture
    def toggle_wall_at(self, row: int, column: int) -> None:
        """At a character of the view."""
        maze, camera = self.state.maze, self.state.view.viewpoint.camera
        if maze.walls is None and (cell := camera.cell_under(row, column)) != NOWHERE:
            self._toggle_block(maze.position(cell))
        elif maze.walls is not None and camera.cell_at(2 * row, column) != NOWHERE:
            self._toggle_side(nearest_side(camera, 2 * row, column)[0])

    @property
    def _cursor(self) -> Position:
        return self.state.maze.position(cursor_cell(self.state))

    def _move_to_cursor(self, end: Position) -> None:
        maze, to = self.state.maze, self._cursor
        if to != end and edits.with_end_moved(maze, end, to) is maze:
            raise MazeError(f"{place(to)} is {'a wall' if edits.is_wall(maze, to) else 'another end'}.")
        self._change(edits.with_end_moved(maze, end, to))

    def _toggle_block(self, position: Position) -> None:
        maze = self.state.maze
        if position in (maze.start, *maze.goals):
            raise MazeError("An end cannot be a wall. Move it first.")
        if not edits.is_wall(maze, position):
            self._change(edits.painted(maze, [position], "#"))
        elif earlier := self.state.document.history.latest_where(lambda it: not edits.is_wall(it, position)):
            self._change(edits.with_cell_as_in(maze, earlier, position))  # with what the wall covered
        else:
            self._change(edits.painted(maze, [position], "."))

    def _toggle_side(self, side: edits.Side) -> None:
        maze = self.state.maze
        self._change(edits.with_thin_walls(maze, [side], not edits.has_thin_wall(maze, side)))

    def _change(self, maze: Maze) -> None:
        self.state.document.history.change(maze)
        self.state.follow_edit()


class Undoing(CommandGroup):
    """These work in the editor too."""

    HEADING = Touching.HEADING

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.can_be_touched or state.editor is not None

    @command("u", when=lambda state: state.document.history.can_undo)
    def undo(self) -> None:
        """Undo."""
        self.state.document.history.undo()
        self.state.follow_edit()

    @command("U ctrl+y", when=lambda state: state.document.history.can_redo)
    def redo(self) -> None:
        """Redo."""
        self.state.document.history.redo()
        self.state.follow_edit()


class DraggingAnEnd(CommandGroup):
    HEADING = Touching.HEADING

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return Undoing.applies(state)

    @gesture
    def take_end(self, end: Position) -> None:
        self.state.held_end = HeldEnd(end, has_moved=False)
        if editor := self.state.editor:
            editor.is_using_mouse = True

    @gesture
    def drag_end(self, cell: int) -> None:
        state, maze = self.state, self.state.maze
        if not (held := state.held_end) or held.position not in (maze.start, *maze.goals):
            return  # a key has changed the maze meanwhile
        to = self._open_cell_at(maze.position(cell))
        if (moved := edits.with_end_moved(maze, held.position, to)) is not maze:
            state.document.history.change(moved, carry_on=held.has_moved)
            state.held_end = HeldEnd(to, has_moved=True)
            state.follow_edit()

    def _open_cell_at(self, pointed: Position) -> Position:
        """In an overview the mouse cannot tell a wall from the passage beside it."""
        maze, reach = self.state.maze, int(self.state.view.viewpoint.camera.is_overview)
        shifts = sorted(product(range(-reach, reach + 1), repeat=2), key=any)
        near = ((pointed[0] + down, pointed[1] + across) for down, across in shifts)
        return next((each for each in near if maze.holds(each) and not edits.is_wall(maze, each)), pointed)
