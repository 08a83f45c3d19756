"""Name the likely cause of a solver's failures. Each hint needs evidence from the runs."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazescope.maze import Grid, Maze
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.solvers.flood import flood
from mazescope.user_solvers.judging import fewest_moves, first_flaw
from mazescope.user_solvers.result import Judgement, Outcome
from mazescope.user_solvers.runner.messages import Reply
from mazescope.user_solvers.tasks import Promise, gaps_in_border

_USUAL_READS_A_CELL = 8
_FAR_BEYOND = 10
_READS_A_SHOWN_CELL = 5


@dataclass(frozen=True)
class Trial:
    maze: Maze
    judgement: Judgement
    reply: Reply
    failed: bool
    twice: bool = False


def hints_for(smallest: Trial, trials: Sequence[Trial], source: str) -> list[str]:
    """`smallest` is the shrunken failure."""
    if smallest.twice:
        return [_state_kept(source)]
    once = [trial for trial in trials if not trial.twice]
    specific = [*in_one_run(smallest), *_moves_never_made(once)]
    if specific or smallest.maze.rules:  # under a rule, what the failures share is most likely the rule
        return specific
    return list(_common_feature(once))


def work_hint(room: Trial) -> list[str]:
    """A warning about a run in an open room."""
    cells, reads = len(room.maze.tiles), room.reply.reads
    stopped = room.judgement.outcome is Outcome.TIMEOUT
    if 0 < reads <= room.reply.shown * _READS_A_SHOWN_CELL:
        return []  # it shows the maze at every step
    if not stopped and reads <= _FAR_BEYOND * _USUAL_READS_A_CELL * cells:
        return []
    if not reads:  # they are not seen in a program of another language
        return [f"It ran out of time in an open room of {cells} cells."]
    work = f"was stopped after {reads:,} reads" if stopped else f"makes {reads:,} reads"
    return [
        f"It {work} in an open room of {cells} cells, where a few hundred are usual. Mark a cell as visited "
        "when it is added, not when it is taken out, and leave it marked."
    ]


def _state_kept(source: str) -> str:
    words = "It is right on its first call and wrong on its second, so it keeps something between calls"
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arguments):
            for parameter, default in zip(reversed(node.args), reversed(node.defaults), strict=False):
                if isinstance(default, ast.List | ast.Set | ast.Dict | ast.Call):
                    return (
                        f"{words}: the default of {parameter.arg} (line {default.lineno}) is made only once."
                    )
    return f"{words}, such as a global that is never cleared."


def in_one_run(trial: Trial) -> Iterator[str]:
    maze, judgement, failure = trial.maze, trial.judgement, trial.reply.failure
    runs_on = judgement.outcome is Outcome.TIMEOUT or (
        failure and failure.error in ("RecursionError", "MemoryError")
    )
    if trial.reply.negative_index:
        line, row, column = trial.reply.negative_index
        yield f"Line {line} reads [{row}][{column}]. A negative index wraps round to the far side."
    elif runs_on and trial.reply.reads > _FAR_BEYOND * _USUAL_READS_A_CELL * len(maze.tiles):
        yield "It reads the same cells again and again: it may not mark the cells that it has visited."
    elif judgement.outcome is Outcome.INVALID and _is_a_route_with_dead_ends(maze, judgement.path):
        yield "Its path still holds dead ends that it backed out of: take a cell off the path when it fails."
    elif judgement.outcome is Outcome.LONGER and not (maze.costs or maze.rules.turn):
        yield "For the shortest route, take the oldest waiting cell first: a queue, not a stack."


def _is_a_route_with_dead_ends(maze: Maze, path: Sequence[int]) -> bool:
    kept: list[int] = []
    for cell in path:
        while kept and cell not in maze.grid.neighbours(kept[-1]):
            kept.pop()
        if cell in kept:
            del kept[kept.index(cell) :]
        kept.append(cell)
    return 0 < len(kept) < len(path) and not first_flaw(maze, [maze.position(cell) for cell in kept])


class _Slip(NamedTuple):
    """Moves that a faulty solver never makes: in a direction, or into the first (0) or last (-1) line."""

    direction: int | None = None
    row: int | None = None
    column: int | None = None

    def forbids(self, maze: Maze, direction: int, cell: int) -> bool:
        row, column = maze.position(cell)
        in_row = self.row in (row, row - maze.rows)
        return direction == self.direction or in_row or self.column in (column, column - maze.columns)


_SLIPS = {
    **{f"It never moves {name}.": _Slip(number) for number, name in enumerate(DIRECTION_NAMES[:4])},
    "It never enters the last row or the last column: check its bounds.": _Slip(row=-1, column=-1),
    "It never enters row 0 or column 0: check its bounds.": _Slip(row=0, column=0),
    "It never enters the last row: check its bounds.": _Slip(row=-1),
    "It never enters the last column: check its bounds.": _Slip(column=-1),
    "It never enters row 0: check its bounds.": _Slip(row=0),
    "It never enters column 0: check its bounds.": _Slip(column=0),
}


def _moves_never_made(trials: Sequence[Trial]) -> Iterator[str]:
    """A slip is named if it predicts which routes were missed."""
    solvable = [trial for trial in trials if len(trial.maze.tiles) < 1000 and fewest_moves(trial.maze)]
    missed = [trial.judgement.outcome in (Outcome.MISSED, Outcome.MISTAKEN) for trial in solvable]
    if sum(missed) < 3 or all(missed) or trials[0].maze.rules.changing_the_routes:
        return

    def errors(hint: str) -> int:
        predicted = [not _is_solvable_despite(_SLIPS[hint], trial.maze) for trial in solvable]
        return sum(guess != truth for guess, truth in zip(predicted, missed, strict=True))

    best = min(_SLIPS, key=errors)
    if errors(best) <= sum(missed) // 3:
        yield best


def _is_solvable_despite(slip: _Slip, maze: Maze) -> bool:
    grid, exits = Grid(maze), bytearray(len(maze.tiles))
    for cell in range(grid.size):
        for near in grid.neighbours(cell):
            way = grid.direction(cell, near)
            if not slip.forbids(maze, way, near):
                exits[cell] |= 1 << way
    grid.exits = bytes(exits)
    return flood(grid).path() is not None


_FEATURES: dict[str, Callable[[Maze], object]] = {
    "there is no route": lambda maze: not fewest_moves(maze),
    "the maze is not square: rows and columns may be mixed up": lambda maze: maze.rows != maze.columns,
    "the start is not at the top left": lambda maze: maze.start != (0, 0),
    "the goal is not at the bottom right": lambda maze: maze.goals[0] != (maze.rows - 1, maze.columns - 1),
    "the maze has a loop": lambda maze: not Promise.PERFECT.holds_for(maze),
    "the border is open: check the bounds before reading a cell": gaps_in_border,
}


def _common_feature(trials: Sequence[Trial]) -> Iterator[str]:
    """The rarest feature that every failing maze has."""
    if sum(trial.failed for trial in trials) < 4:
        return
    passes_without = {}
    for words, has in _FEATURES.items():
        lacking = [trial for trial in trials if not has(trial.maze)]
        if len(lacking) >= 4 and not any(trial.failed for trial in lacking):
            passes_without[words] = len(lacking)
    if passes_without:
        yield f"It fails only when {max(passes_without, key=passes_without.__getitem__)}."
