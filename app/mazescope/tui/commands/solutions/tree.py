"""Commands of the tree of choices."""

from mazescope.maze import MazeError
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from mazescope.tui.state.solutions.tree_browser import TreeBrowser, TreeRow


class BrowsingTree(CommandGroup):
    HEADING = "In the tree"
    IS_CONTEXTUAL = True

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.shown_tab is SolutionsTab.TREE

    @command("down")
    async def next_branch(self) -> None:
        """Next branch."""
        await self.move_in_tree(1)

    @command("up")
    async def previous_branch(self) -> None:
        """Previous branch."""
        await self.move_in_tree(-1)

    @command("enter")
    async def open_branch(self) -> None:
        """Open or close the branch."""
        tree = await self._current_tree()
        if row := tree.highlighted:
            self.toggle_branch(row)
        elif tree.rows:
            self.pick_branch(tree.rows[0])

    @command("backspace")
    async def branch_above(self) -> None:
        """Back to the fork before."""
        tree = await self._current_tree()
        row = tree.highlighted
        path = row.trunk[: row.fork_length] if row else tree.root
        tree.open(path)
        self.state.selection.choose_branch(path)

    @command("/")
    async def narrow_to_branch(self) -> None:
        """List only this branch, or all."""
        tree, solutions = await self._current_tree(), self.state.solutions
        if solutions.filter.via:
            solutions.query = solutions.query_with(via=())
        elif (row := tree.highlighted) and not row.is_dead_end:
            solutions.query = solutions.query_with(via=row.path)
        else:
            raise MazeError("First highlight a branch that has solutions.")

    @command("v")
    def show_dead_ends(self) -> None:
        """Show or hide dead ends."""
        tree = self.state.tree
        tree.shows_dead_ends = not tree.shows_dead_ends
        if tree.is_led_by_user and (row := tree.highlighted):  # the branches are about to be renumbered
            tree.open(row.trunk[: row.fork_length] if row.is_dead_end else row.path)

    @gesture
    async def move_in_tree(self, rows: int) -> None:
        tree = await self._current_tree()
        if tree.rows:
            origin = tree.rows.index(tree.highlighted) if tree.highlighted else -1
            self.pick_branch(tree.rows[min(max(origin + rows, 0), len(tree.rows) - 1)])

    @gesture
    def pick_branch(self, row: TreeRow) -> None:
        """Highlight it, and go to its first solution or, if it has none, to where the search walks it."""
        state = self.state
        state.resume().pause()
        state.tree.open(
            state.tree.open_path if state.tree.is_current else row.trunk, (row.fork_length, row.way)
        )
        if row.is_dead_end:
            state.selection.jump_search(state.playback, row.path)
        else:
            state.selection.choose_branch(row.path)

    @gesture
    def toggle_branch(self, row: TreeRow) -> None:
        """Opening moves the highlight on to the next fork, so that enter leads all the way to a goal."""
        self.pick_branch(row)
        if row.ends_on_goal(self.state.maze):
            return
        if row.is_open:
            self.state.tree.open(row.trunk[: row.fork_length], (row.fork_length, row.way))
        else:
            self.state.tree.open(row.path, (len(row.path), 0))

    async def _current_tree(self) -> TreeBrowser:
        """Keys typed ahead wait, in order, for the rows that they are meant for."""
        state = self.state
        state.resume().pause()
        return await state.awaited(lambda: state.tree if state.tree.is_current else None)
