"""The editor's commands."""

from dataclasses import replace
from string import ascii_letters

from mazescope.maze import NOWHERE, Maze, MazeError
from mazescope.maze.edits import ANOTHER_GOAL, blank
from mazescope.maze.rules.placing import DOOR, KEY, PORTAL_END
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.mazes.saving import may_drop_edits
from mazescope.tui.commands.mazes.touching import Undoing
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.document import Document
from mazescope.tui.state.editor.editor_state import EditorState
from mazescope.tui.state.editor.pen import PIECE, Pen
from mazescope.tui.state.explorer_state import ExplorerState

_KINDS = {"blocks": "A wall takes a whole cell", "thin walls": "Walls stand between rooms"}
PIECE_OF_KEY = {"K": KEY, "D": DOOR, "P": PORTAL_END}
DIRECTION_OF_KEY = {
    "left": LEFT,
    "down": DOWN,
    "up": UP,
    "right": RIGHT,
    "h": LEFT,
    "j": DOWN,
    "k": UP,
    "l": RIGHT,
}


def _one_letter(text: str) -> str:
    if len(text) != 1 or text not in ascii_letters:
        raise MazeError("Type one letter, from a to z or from A to Z.")
    return text


class OpeningEditor(CommandGroup):
    HEADING = "Mazes"
    WORKS_IN_EDITOR = True

    @command("e", words="draw paint change walls")
    def edit(self) -> None:
        """Edit the maze, or finish."""
        state = self.state
        if not state.editor:
            state.resume().pause()
            state.view.cursor, state.marker = NOWHERE, None
            state.editor = EditorState(state.document, state.announce_news)
            return
        state.editor = None
        if state.solutions.client.maze is not state.maze:
            state.open(state.document)

    @command(words="draw empty create design own")
    async def new_maze(self) -> None:
        """A new blank maze, in the editor."""
        from mazescope.generators import size_from

        if not (kind := await self.ui.choose("New maze", _KINDS)):
            return

        def made(size: str) -> Maze:
            return blank(*size_from(size), thin=kind != "blocks")

        field = FormField("Rows x columns", "11x21" if kind == "blocks" else "8x12", "ROWSxCOLS")
        maze = await self.ui.fill_in("New maze", made, field)
        if maze and await may_drop_edits(self.state, self.ui):
            self.state.open(Document.without_file(maze, "untitled"))
            if not self.state.editor:
                self.edit()


class Editing(CommandGroup):
    HEADING = "In the editor"
    IS_CONTEXTUAL = True

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.editor is not None

    @command(" ".join(DIRECTION_OF_KEY), label="arrows")
    def move_pen(self, key: str = "right") -> None:
        """Move the cursor."""
        is_drawing = self.state.editor and self.state.editor.draws_with_arrows
        (self._pen.draw_towards if is_drawing else self._pen.move)(DIRECTION_OF_KEY[key])

    @command("t")
    def draw_with_arrows(self) -> None:
        """Draw without shift, or stop."""
        assert self.state.editor
        self.state.editor.draws_with_arrows ^= True

    @command("shift+left shift+down shift+up shift+right", label="shift+arrow")
    def draw(self, key: str = "shift+right") -> None:
        """Draw, or set a thin wall."""
        self._pen.draw_towards(DIRECTION_OF_KEY[key.removeprefix("shift+")])

    @command("enter")
    def paint(self) -> None:
        """Paint with the brush."""
        self._pen.paint(self._pen.position)

    @command("# . S E L", label="# . S E L")
    def type_symbol(self, key: str = "#") -> None:
        """Wall, floor, start, goal, L."""
        self.take_brush(key)
        self.paint()

    @command(ANOTHER_GOAL)
    def add_goal(self) -> None:
        """One more goal."""
        self.type_symbol(ANOTHER_GOAL)

    @command("1 2 3 4 5 6 7 8 9", label="1 to 9")
    def terrain(self, key: str = "5") -> None:
        """Terrain of that cost."""
        self.type_symbol(key)

    @command("^ v < >", label="^ v < >")
    def one_way(self, key: str = ">") -> None:
        """A one-way cell."""
        self.type_symbol(key)

    @command(" ".join(PIECE_OF_KEY), label="K D P")
    def place_piece(self, key: str = "K") -> None:
        """A key, door or portal."""
        self.type_symbol(PIECE + PIECE_OF_KEY[key])

    @command("A", words="height key door portal")
    async def place_letter(self) -> None:
        """One by letter, or a height."""
        explanation = "A key, a door, a portal or a height, as the rules have it. It becomes the brush."
        if letter := await self.ui.fill_in(
            "Letter", _one_letter, FormField("Letter"), explanation=explanation
        ):
            self.type_symbol(PIECE + letter)

    @command("delete")
    def erase(self) -> None:
        """Erase (or right-click)."""
        self.type_symbol(".")

    @command("ctrl+z")
    async def undo_in_editor(self) -> None:
        """Undo, as u does."""
        await self.ui.run(Undoing.undo)

    @command(words="eight 8 ways")
    def diagonals(self) -> None:
        """Allow or forbid diagonal moves."""
        maze = self.state.maze
        self.state.document.history.change(replace(maze, diagonal=not maze.diagonal))

    @gesture
    def take_brush(self, brush: str) -> None:
        self._pen.brush = brush

    @gesture
    def paint_pixel(self, y: int, x: int, is_erasing: bool, is_dragged: bool) -> None:
        assert self.state.editor
        self.state.editor.paint_pixel(self.state.view.viewpoint.camera, y, x, is_erasing, is_dragged)

    @property
    def _pen(self) -> Pen:
        assert self.state.editor
        self.state.editor.is_using_mouse = False
        return self.state.editor.pen
