"""The editor's commands."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mazescope.generators import size_from
from mazescope.maze import Maze
from mazescope.maze.edits import blank
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP
from mazescope.tui.actions.group import Group
from mazescope.tui.actions.saving import may_drop_edits
from mazescope.tui.commands import command, gesture
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.form import Field, Form
from mazescope.tui.editor.pen import ERASER, WALL
from mazescope.tui.model.document import Document

if TYPE_CHECKING:
    from mazescope.tui.editor.screen import Editor

_KINDS = {"blocks": "A wall takes a whole cell", "thin walls": "Walls stand between rooms"}


class EditorGroup(Group):
    screen: "Editor"


class Drawing(EditorGroup):
    """Draw."""

    @command("space enter", footer="Paint")
    def paint(self) -> None:
        """Paint with the brush; on a wall, wall erases."""
        self.screen.pen.paint(self.screen.pen.position)

    @command("w #")
    def wall(self) -> None:
        """Wall."""
        self.put(WALL)

    @command("x . delete backspace")
    def erase(self) -> None:
        """Erase (or the right mouse button)."""
        self.put(ERASER)

    @command("s")
    def start(self) -> None:
        """Move the start here."""
        self.put("S")

    @command("g")
    def goal(self) -> None:
        """Add a goal."""
        self.put("E")

    @command("l")
    def letter(self) -> None:
        """A letter to collect."""
        self.put("L")

    @command("1 2 3 4 5 6 7 8 9", label="1 to 9")
    def terrain(self, key: str = "5") -> None:
        """Terrain of that cost."""
        self.put(key)

    @command("^ v < >", label="^ v < >")
    def one_way(self, key: str = ">") -> None:
        """A one-way cell."""
        self.put(key)

    @command("left down up right", label="← ↓ ↑ →")
    def move(self, key: str = "right") -> None:
        """Move the cursor."""
        self.screen.pen.move(_direction(key))

    @command("shift+left shift+down shift+up shift+right", label="shift+arrow", footer="Draw")
    def draw(self, key: str = "shift+right") -> None:
        """Move and paint; or the thin wall on that side."""
        self.screen.pen.draw_towards(_direction(key))

    @gesture
    def take_brush(self, brush: str) -> None:
        self.screen.pen.brush = brush

    def put(self, brush: str) -> None:
        self.take_brush(brush)
        self.paint()


def _direction(key: str) -> int:
    return {"left": LEFT, "down": DOWN, "up": UP, "right": RIGHT}[key.removeprefix("shift+")]


class Editing(EditorGroup):
    """Maze."""

    @command("u ctrl+z", footer="Undo")
    def undo(self) -> None:
        """Undo."""
        self.session.document.history.undo()

    @command("U r ctrl+y")
    def redo(self) -> None:
        """Redo."""
        self.session.document.history.redo()

    @command("n", footer="New")
    async def new(self) -> None:
        """A new blank maze."""
        if not (kind := await self.screen.ask(Choice("New maze", _KINDS))):
            return

        def made(size: str) -> Maze:
            return blank(*size_from(size), thin=kind != "blocks")

        field = Field("Size", "11x21" if kind == "blocks" else "8x12", "ROWSxCOLS")
        if (maze := await self.screen.ask(Form("New maze", made, field))) and await may_drop_edits(
            self.screen
        ):
            self.session.document = Document.unfiled(maze, "untitled")
            self.screen.pen.position = maze.start

    @command("D")
    def diagonals(self) -> None:
        """Allow or forbid diagonal moves."""
        history = self.session.document.history
        history.change(replace(history.maze, diagonal=not history.maze.diagonal))

    @command("c", wide_footer="Check")
    def check(self) -> None:
        """Back to the explorer, to check for one solution."""
        self.screen.leave(then="check")

    @command("e", footer="Done")
    def done(self) -> None:
        """Back to the explorer, with the edits."""
        self.screen.back()
