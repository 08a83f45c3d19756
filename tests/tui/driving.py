"""The explorer under Pilot, seen and worked only as a user could."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from mazescope import Maze
from mazescope.formats import ReadOptions, open_maze
from mazescope.solvers import ALGORITHMS
from mazescope.tui.app import Mazescope
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import RunningOwnSolver, Searching
from mazescope.tui.state.scene_builder import SceneBuilder
from mazescope.user_solvers import SolverFile

PATIENCE = 30  # seconds
MOST_ROUNDS = 20


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.state = pilot, pilot.app, pilot.app.state

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def picture(self):
        """Every character on the screen, with its colours."""
        return [
            [(c, s.color, s.bgcolor, s.bold) for text, s, _ in strip for c in text] for strip in self.strips
        ]

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def maze_view(self):
        return self.app.explorer.panes["maze 0"]

    @property
    def camera(self):
        return self.state.view.viewpoint.camera

    @property
    def scene(self):
        return SceneBuilder(self.state, 0).scene()

    @property
    def messages(self):
        return "\n".join(note.message for note in self.app._notifications)

    async def pause(self):
        """Until every message has been handled and the screen is drawn. Pilot's own pause mostly sleeps."""
        quiet_rounds = 0
        for _ in range(MOST_ROUNDS):
            await self.pilot.pause(0)
            nodes = self.app, *self.app.screen.walk_children(with_self=True)
            quiet_rounds = 0 if any(node.message_queue_size for node in nodes) else quiet_rounds + 1
            if quiet_rounds == 2:
                return

    def post_key(self, key):
        character = {"space": " "}.get(key, key if len(key) == 1 else None)
        self.app.post_message(events.Key(_character_to_key(key) if len(key) == 1 else key, character))

    async def press(self, *keys):
        for key in keys:
            self.post_key(key)
            await self.pause()

    async def run(self, command, *arguments):
        """As from the menu, or by a gesture."""
        await self.app.commands.start(command, *arguments)
        await self.pause()

    async def answer(self, text):
        """Replace what a field offers, and press enter."""
        self.app.focused.value = text
        await self.pause()
        await self.press("enter")

    async def resize(self, columns, rows):
        if self.app.size != (columns, rows):
            self.app._driver._size = size = Size(columns, rows)
            self.app.post_message(events.Resize(size, size))
            await self.until(lambda: self.app.screen.size == size)
            await self.pause()

    async def until(self, holds):
        for _ in range(PATIENCE * 50):
            if holds():
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"it never happened:\n{self.text}\n{self.messages}")

    async def sees(self, *patterns):
        await self.until(lambda: all(re.search(pattern, self.text) for pattern in patterns))

    async def sees_again(self, picture):
        await self.until(lambda: self.picture == picture)

    async def is_told(self, pattern):
        await self.until(lambda: re.search(pattern, self.messages))

    def place_of(self, text):
        return next((row.index(text), y) for y, row in enumerate(self.text.split("\n")) if text in row)

    async def click(self, place, **how):
        await self.until(lambda: not isinstance(place, str) or place in self.text)
        await self.pilot.click(offset=self.place_of(place) if isinstance(place, str) else place, **how)
        await self.pause()

    def middle_of(self, row, column):
        view, camera = self.maze_view, self.camera
        y, x = camera.character_of(camera.maze.cell((row, column)))
        left, top = self.state.view.ruler_room
        return view.region.x + left + x, view.region.y + top + y

    def mouse(self, kind, place, button=1, **keys):
        keys = {"shift": False, "meta": False, "ctrl": False} | keys
        self.app.post_message(kind(None, *place, 0, 0, button, **keys))

    async def drag(self, *places, button=1):
        moves = [(events.MouseMove, place) for place in places[1:]]
        for kind, place in (events.MouseDown, places[0]), *moves, (events.MouseUp, places[-1]):
            self.mouse(kind, place, button)
            await self.pause()


@asynccontextmanager
async def exploring(maze="six-ways", algorithm="backtrack", size=(80, 24), solver=None, **settings):
    """Once the first solution has arrived, or it is known that there is none."""
    if isinstance(maze, Maze):
        document = Document.without_file(maze, "test")
    else:
        document = Document(open_maze(str(maze), allow_doubts=True), ReadOptions())
    if solver:
        playback = RunningOwnSolver.before_run(SolverFile.named(str(solver)), document.maze)
    else:
        playback = Searching(ALGORITHMS[algorithm], document.maze)
    async with Mazescope(document, playback, **settings).run_test(size=size) as pilot:
        user = User(pilot)
        client = user.state.solutions.client
        await user.until(lambda: client.row(user.state.solutions.top) or client.count == (0, True))
        await user.until(lambda: all(row.children for row in user.app.explorer.query("LateRow")))
        yield user
        if fault := user.app.commands.last_fault:
            raise fault


async def settled(user):
    """Wait until the count is exact, the visible rows are in, and the screen shows them."""

    def has_everything():
        state = user.state
        solutions, client = state.solutions, state.solutions.client
        shown = range(solutions.top, min(solutions.top + solutions.page_size, client.count.value))
        is_counted = client.count.exact and client.progress is None
        is_still = not (state.needs_ticks or state.selection.is_awaited)
        has_extremes = client.fewest_moves is not None or not client.count.value
        return is_counted and is_still and has_extremes and all(map(client.row, shown))

    for _ in range(2):  # showing the answers may change the size of the page
        await user.until(has_everything)
        user.app.redraw()
        await user.pause()
    await user.sees("Help|Cancel|Close")  # the footer comes a moment after the rest
