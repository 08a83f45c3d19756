"""The one screen. It puts each pane where the layout says, and has it show the state."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from mazescope.playback.race import MOST_LANES
from mazescope.tui.commands.general import General
from mazescope.tui.commands.mazes.opening import Opening
from mazescope.tui.commands.registry import COMMANDS, GROUP_OF
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.layout import Box
from mazescope.tui.widgets.base import CommandRequested, StateWidget, imported_later, set_display
from mazescope.tui.widgets.footer import Footer
from mazescope.tui.widgets.maze_frame import MazeFrame
from mazescope.tui.widgets.maze_view import MazeView

PANES: dict[str, Callable[[ExplorerState], Widget]] = {
    **{f"frame {lane}": partial(MazeFrame, lane=lane) for lane in range(MOST_LANES)},
    **{f"maze {lane}": partial(MazeView, lane=lane) for lane in range(MOST_LANES)},
    "footer": Footer,
    "caption": imported_later("search.narration", "Caption"),
    "found": imported_later("solutions.found_pane", "FoundPane"),
    "controls": imported_later("search.controls", "Controls"),
    "cell bar": imported_later("search.cell_bar", "CellBar"),
    "standings": imported_later("search.standings", "Standings"),
    "source": imported_later("inspector.source_pane", "SourcePane"),
    "frontier": imported_later("inspector.frontier_pane", "FrontierPane"),
    "variables": imported_later("inspector.code_panes", "VariablesPane"),
    "calls": imported_later("inspector.code_panes", "CallsPane"),
    "output": imported_later("inspector.code_panes", "OutputPane"),
    "solutions": imported_later("solutions.solutions_pane", "SolutionsPane"),
    "lengths": imported_later("solutions.lengths_pane", "LengthsPane"),
    "verdict": imported_later("solutions.verdict_pane", "VerdictPane"),
    "mouse": imported_later("mouse_pane", "MousePane"),
    "walk": imported_later("walk_pane", "WalkPane"),
    "tools": imported_later("editor_tools", "EditorTools"),
    "jobs": imported_later("status_bars", "JobBar"),
    "status": imported_later("status_bars", "TinyStatus"),
}


class ExplorerScreen(Screen[None]):
    AUTO_FOCUS = ""
    BLANK = True  # its panes cover it
    # With priority a key is dealt with before the next is read, so typing ahead into a dialog works.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"key({command.name!r}, {key!r})", show=False, priority=True)
        for command in COMMANDS.values()
        for key in command.keys
    ]

    def __init__(self, state: ExplorerState, start_command: Callable[..., Awaitable[None]]) -> None:
        super().__init__()
        self._state, self._start_command = state, start_command
        self.panes: dict[str, Widget] = {}
        self._boxes: dict[str, Box] = {}

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        layout = self._state.layout
        if layout != self._boxes:
            self._place_panes()
        for name in layout:
            if isinstance(pane := self.panes[name], StateWidget):
                pane.show()

    def _place_panes(self) -> None:
        layout = self._state.layout
        new = {name: PANES[name](self._state) for name in layout if name not in self.panes}
        self.panes |= new
        for name, pane in self.panes.items():
            set_display(pane, name in layout)
            if name in layout and layout[name] != self._boxes.get(name):
                x, y, pane.styles.width, pane.styles.height = layout[name]
                pane.styles.offset = x, y
        self._boxes = layout
        self.mount(*new.values())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "key" or GROUP_OF[COMMANDS[str(parameters[0])]].applies(self._state)

    async def action_key(self, command: str, key: str) -> None:
        await self._start_command(command, *([key] if COMMANDS[command].keys_label else []))

    async def on_command_requested(self, request: CommandRequested) -> None:
        await self._start_command(request.name, *request.arguments)

    on_latest_requested = on_command_requested

    async def on_paste(self, event: events.Paste) -> None:
        await self._start_command(Opening.paste.name, event.text)

    async def on_resize(self, event: events.Resize) -> None:
        await self._start_command(General.resize_terminal.name, *event.size)
