"""All that is needed to call one solver on any maze and to judge its answer."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from mazescope.maze import Grid, Maze, Route
from mazescope.maze.tiles import ARROWS, DELTAS, DOWN, FLOOR, RIGHT, WALL, WATER
from mazescope.user_solvers.calling.answers import AnswerFormat, Results, judge_answer
from mazescope.user_solvers.calling.assumptions import Assumptions
from mazescope.user_solvers.calling.styles import describe
from mazescope.user_solvers.result import Judgement, Outcome, unfit
from mazescope.user_solvers.runner.messages import CallRequest, Puzzle, Style

PLAIN_ARGUMENTS = "({maze}, {start}, {end})"

_IS_WALL = bytes(tile == WALL for tile in range(256))
_WITHOUT_ONE_WAY_CELLS = bytes(FLOOR if tile in ARROWS or tile == WATER else tile for tile in range(256))


class _CornerCuttingMaze(Maze):
    @cached_property
    def grid(self) -> Grid:
        grid = Grid(self)
        grid.exits = bytes(map(self._exits, range(len(self.tiles))))
        return grid

    def _exits(self, cell: int) -> int:
        if self.tiles[cell] == WALL:
            return 0
        row, column = self.position(cell)
        around = [(row + down, column + across) for down, across in DELTAS]
        return sum(
            1 << way for way, at in enumerate(around) if self.holds(at) and self.tiles[self.cell(at)] != WALL
        )


class _RightAndDownMaze(Maze):
    @cached_property
    def grid(self) -> Grid:
        grid = Grid(self)
        grid.exits = grid.exits.translate(bytes(exits & (1 << RIGHT | 1 << DOWN) for exits in range(256)))
        return grid


# The moves that a solver may be written for: the kind of maze that has them, and whether it has diagonals.
MOVES: dict[str, tuple[type[Maze], bool]] = {
    "in four directions": (Maze, False),
    "diagonally too": (Maze, True),
    "diagonally too, even past corners": (_CornerCuttingMaze, True),
    "only right and down": (_RightAndDownMaze, False),
}
FOUR_WAYS, RIGHT_AND_DOWN = "in four directions", "only right and down"


@dataclass(frozen=True)
class Convention:
    function: str
    code: str
    style: Style = field(default_factory=Style)
    answer: AnswerFormat | None = field(default_factory=AnswerFormat)
    """None if `--call` gave the code and the trials showed nothing. Then any fitting reading will do."""
    moves: str = FOUR_WAYS
    uses_costs: bool = False
    assumptions: Assumptions = field(default_factory=Assumptions)

    @property
    def is_documented(self) -> bool:
        """Is it `solve(maze, start, end)` on 0s and 1s, as the manual describes?"""
        return self.code == "solve" + PLAIN_ARGUMENTS and repr(self.style) == repr(Style())

    def describe(self) -> list[str]:
        if self.is_documented and self.answer == AnswerFormat():
            return []
        maze = f", where {{maze}} is {describe(self.style)}" if "{maze}" in self.code else ""
        notes = [f"Called as {self.code}{maze}."]
        if self.answer:
            notes.append(self.answer.describe())
        if self.moves != FOUR_WAYS:
            notes.append(f"It moves {self.moves}, and is judged by that rule.")
        if self.uses_costs:
            notes.append("It is given the costs, and is judged by them.")
        return notes + self.assumptions.describe()

    def request(self, maze: Maze, **options: Any) -> CallRequest:
        text = str(maze) if "{text}" in self.code or "{file}" in self.code else ""
        costs = maze.costs if self.uses_costs else None
        walls = maze.tiles.translate(_IS_WALL)
        puzzle = Puzzle(maze.rows, maze.columns, walls, costs, maze.start, maze.goals[0], text)
        options.setdefault("places", (self.answer.place,) if self.answer else ())
        return CallRequest(self.code, self.function, self.style, puzzle, **options)

    def judge(self, maze: Maze, answer: Results, seconds: float) -> Judgement:
        """`maze` is of blocks, with one goal."""
        judgement = self._judge(maze, answer, seconds)
        if judgement.wrong and not answer.reply.failure:
            tiles = maze.tiles.translate(_WITHOUT_ONE_WAY_CELLS)
            if tiles != maze.tiles and self._judge(replace(maze, tiles=tiles), answer, seconds).right:
                reason = "its answer is right but for arrows or water, which it cannot see. Try --two-way."
                return replace(unfit(reason), path=judgement.path, fault=judgement.fault)
        if judgement.route is None:
            return judgement
        sentence = judgement.sentence
        if maze.costs and not self.uses_costs:
            sentence += " Terrain is not counted, as the solver cannot see it."
        return replace(judgement, sentence=sentence, route=Route(self.as_shown(maze), judgement.path))

    def as_shown(self, maze: Maze) -> Maze:
        return replace(maze, diagonal=True) if MOVES[self.moves][1] and not maze.diagonal else maze

    def as_seen(self, maze: Maze) -> Maze:
        """The maze with the moves and the costs that the solver goes by."""
        kind, diagonal = MOVES[self.moves]
        if self.moves == FOUR_WAYS and (not self.answer or self.answer.is_one_route):
            diagonal = maze.diagonal
        costs = maze.costs if self.uses_costs else None
        if kind is type(maze) and diagonal == maze.diagonal and costs is maze.costs:
            return maze
        values = {each.name: getattr(maze, each.name) for each in fields(maze)}
        values.update(diagonal=diagonal, costs=costs)
        return kind(**values)

    def _judge(self, maze: Maze, answer: Results, seconds: float) -> Judgement:
        seen = self.as_seen(maze)
        if self.answer:
            return judge_answer(seen, answer, self.answer, seconds)
        readings = "a list of cells", "directions", "every route", "yes or no", "the number of moves"
        judgements = [judge_answer(seen, answer, AnswerFormat(name), seconds) for name in readings]
        judgements.append(judge_answer(seen, answer, AnswerFormat("the number of cells"), seconds))
        return min(judgements, key=lambda each: (each.outcome is Outcome.UNFIT, each.wrong))
