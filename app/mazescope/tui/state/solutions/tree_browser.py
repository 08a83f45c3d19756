"""The tree of choices as it is browsed. One path is open at a time, so its size stays level at any depth."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.routes.service.questions import ForksQuestion
from mazescope.routes.tree.forks import Branch, ForksAlong
from mazescope.tui.state.solutions.solution_list import SolutionList

_FEWEST_LEVELS = 3
_COLUMNS_WITHOUT_INDENT = 27


class TreeRow(NamedTuple):
    """A branch at a fork."""

    trunk: tuple[int, ...]
    """The open path. Its first `fork_length` cells lead to this row's fork."""
    fork_length: int
    way: int
    """Its index among the branches of its fork."""
    branch: Branch
    siblings: tuple[Branch, ...]
    """All the branches of its fork."""
    depth: int

    @property
    def path(self) -> tuple[int, ...]:
        return self.trunk[: self.fork_length] + self.branch.cells

    @property
    def fork_cell(self) -> int:
        return self.trunk[self.fork_length - 1]

    @property
    def is_open(self) -> bool:
        return self.trunk[self.fork_length : self.fork_length + 1] == self.branch.cells[:1]

    def ends_on_goal(self, maze: Maze) -> bool:
        """Under some rules a route passes over a goal, or needs none."""
        return (
            self.branch.is_route
            if maze.rules.changing_the_routes
            else self.branch.cells[-1] in maze.grid.goals
        )

    @property
    def is_dead_end(self) -> bool:
        return self.branch.count.is_zero


class TreeBrowser:
    def __init__(self, solutions: SolutionList) -> None:
        self._solutions = solutions
        self.open_path: tuple[int, ...] = (solutions.client.maze.grid.start,)
        self.shows_dead_ends = False
        self.rows: list[TreeRow] = []
        self.hidden_forks = 0
        """How many forks lie above the first row."""
        self.is_led_by_user = False
        """If not, the highlight is where the search or the list has put it."""
        self._seen_moves = -1
        self._highlight: tuple[int, int] | None = None
        """A fork's length and a branch's index. None means the deepest open branch."""
        self._answer: ForksAlong | None = None
        self._rows_are_under: tuple[int, ...] = ()

    @property
    def root(self) -> tuple[int, ...]:
        """The start, or the branch to which the list is narrowed."""
        return self._solutions.filter.via or self.open_path[:1]

    @property
    def is_current(self) -> bool:
        """Are the rows those of the open path?"""
        answer = self._answer
        return bool(answer and (answer.path, answer.with_dead_ends) == (self.open_path, self.shows_dead_ends))

    @property
    def highlighted(self) -> TreeRow | None:
        picked = (row for row in self.rows if (row.fork_length, row.way) == self._highlight)
        open_rows = [row for row in self.rows if row.is_open]
        return next(picked, open_rows[-1] if open_rows else None)

    def follow(self, moves_made: int, path_shown: Callable[[], Sequence[int]]) -> None:
        """Open the path that is on the maze, if the position has changed since the last call."""
        if moves_made != self._seen_moves:
            self._seen_moves, self.is_led_by_user = moves_made, False
            self.open_path, self._highlight = tuple(path_shown()) or self.open_path[:1], None

    def open(self, path: Sequence[int], highlight: tuple[int, int] | None = None) -> None:
        self.open_path, self._highlight, self.is_led_by_user = tuple(path), highlight, True

    def update(self) -> None:
        """Ask for the forks along the open path, and turn the latest answer into rows."""
        client, (columns, rows), root = self._solutions.client, self._solutions.room, self.root
        if self.open_path[: len(root)] != root:
            self.open_path, self._highlight = root, None
        levels = max(min((rows - 3) // 2, columns - _COLUMNS_WITHOUT_INDENT), _FEWEST_LEVELS)
        client.pose(ForksQuestion(self.open_path, levels, self.shows_dead_ends))
        answer = client.answer(ForksQuestion)
        if answer is not self._answer or root != self._rows_are_under:
            self._answer, self._rows_are_under = answer, root
            self.rows = _rows_of(answer, len(root)) if answer else []
            is_whole = not answer or any(fork.length < len(root) for fork in answer.forks)
            self.hidden_forks = answer.hidden if answer and not is_whole else 0


def _rows_of(answer: ForksAlong, root_length: int) -> list[TreeRow]:
    """Each fork's branches, with those of the next fork under the one that is open."""
    trunk = answer.path + answer.ahead
    forks = [fork for fork in answer.forks if fork.length >= root_length]
    above: list[TreeRow] = []
    below: list[TreeRow] = []
    for depth, (length, branches) in enumerate(forks):
        rows = [
            TreeRow(trunk, length, index, branch, branches, depth) for index, branch in enumerate(branches)
        ]
        split = next((row.way + 1 for row in rows if row.is_open), None)
        if split is None:
            return above + rows + below
        above, below = above + rows[:split], rows[split:] + below
    return above + below
