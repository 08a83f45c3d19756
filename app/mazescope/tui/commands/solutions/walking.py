"""Commands for walking the maze by hand."""

from mazescope.maze import NOWHERE
from mazescope.maze.tiles import DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, PORTAL, RIGHT, UP, UP_LEFT, UP_RIGHT
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.solvers import ALGORITHMS
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Searching, Walking
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from mazescope.tui.state.walk import Walk

_ARROWS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
# macOS takes shift+up and shift+down.
_RUNS = {f"shift+{key}": way for key, way in _ARROWS.items()} | {"H": LEFT, "J": DOWN, "K": UP, "L": RIGHT}
_KEYPAD = {"7": UP_LEFT, "9": UP_RIGHT, "1": DOWN_LEFT, "3": DOWN_RIGHT}


class StartingWalk(CommandGroup):
    HEADING = "Search"

    @command("w", words="play game myself solve manually")
    def walk(self) -> None:
        """Walk the maze by hand."""
        state = self.state
        if state.walk:
            state.resume()
            return
        state.resume().pause()
        state.mode = Walking(state.playback, Walk(state.maze))
        state.view.cursor, state.solutions.shows_heat = NOWHERE, False
        state.solutions.show_tab(SolutionsTab.LIST)
        state.view.shows_inspector = False
        state.solutions.query = state.solutions.query_with(via=())
        state.selection.clear()


class WalkingByHand(CommandGroup):
    HEADING = "While walking"
    IS_CONTEXTUAL = True

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.walk is not None

    @command(" ".join(_ARROWS), label="arrows")
    def walk_one(self, key: str = "right") -> None:
        """Move; going back undoes."""
        self._move(_ARROWS[key])

    @command(" ".join(_RUNS), label="shift+arrow")
    def walk_to_fork(self, key: str = "shift+right") -> None:
        """Run to a fork; or H J K L."""
        self._move(_RUNS[key], to_next_fork=True)

    @command(" ".join(_KEYPAD), label="7 9 1 3")
    def walk_diagonally(self, key: str = "3") -> None:
        """Diagonals, as on a keypad."""
        self._move(_KEYPAD[key])

    @command("backspace")
    def walk_back(self) -> None:
        """Back to the fork before."""
        self._walk.undo(to_last_fork=True)
        self._choose_if_arrived()

    @command("v")
    def hide_counts(self) -> None:
        """Show or hide the counts."""
        self._walk.shows_counts = not self._walk.shows_counts

    @command("V")
    def fog(self) -> None:
        """Hide the unseen maze too."""
        walk = self._walk
        walk.has_fog = not walk.has_fog
        walk.shows_counts = not walk.has_fog

    @command("enter")
    def hint(self) -> None:
        """A hint."""
        self._walk.shows_hint = not self._walk.shows_hint

    @command("space")
    def search_from_here(self) -> None:
        """Let backtrack carry on."""
        state, path = self.state, self._walk.path
        state.resume()
        if not isinstance(state.player, BacktrackPlayer):
            state.play(Searching(ALGORITHMS["backtrack"], state.maze))
        state.selection.jump_search(state.playback, path)
        state.player.play(1)

    @gesture
    def walk_to(self, cell: int) -> None:
        """A click on a cell beside the walker moves there."""
        grid, here = self.state.maze.grid, self._walk.path[-1]
        if cell in (*grid.neighbours(here), grid.portals.get(here)) or (cell,) == self._walk.path[-2:-1]:
            self._move(grid.direction(here, cell))

    @gesture
    def walk_towards(self, direction: int) -> None:
        self._move(direction)

    @property
    def _walk(self) -> Walk:
        assert self.state.walk
        return self.state.walk

    def _move(self, direction: int, to_next_fork: bool = False) -> None:
        self._walk.move(direction, to_next_fork)
        self._choose_if_arrived()

    def _choose_if_arrived(self) -> None:
        if route := self._walk.route:
            self.state.selection.choose_route(self.state.playback, route)
        else:
            self.state.selection.clear()


class TakingPortals(CommandGroup):
    HEADING = WalkingByHand.HEADING
    IS_CONTEXTUAL = True

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return WalkingByHand.applies(state) and state.maze.rules.portals

    @command("p")
    async def take_portal(self) -> None:
        """Go through the portal."""
        await self.ui.run(WalkingByHand.walk_towards, PORTAL)
