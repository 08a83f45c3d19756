"""The ways in which solvers give their answers, and how to read and judge each."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from itertools import accumulate
from math import isclose
from typing import Any

from mazescope.maze import Maze, Position
from mazescope.maze.formatting import amount
from mazescope.user_solvers import judging
from mazescope.user_solvers.calling.printed import SAYS_NO, SAYS_YES, Printed, last_grid
from mazescope.user_solvers.result import Judgement, Outcome, unfit
from mazescope.user_solvers.runner.messages import GIVEN_MAZE, PRINTED, RETURNED, Reply
from mazescope.user_solvers.runner.values import Instance, unpack
from mazescope.user_solvers.user_values import cell_in, short_text

_STEPS = {
    **dict.fromkeys(("u", "up", "n", "north", "^", "↑"), (-1, 0)),
    **dict.fromkeys(("d", "down", "s", "south", "v", "↓"), (1, 0)),
    **dict.fromkeys(("r", "right", "e", "east", ">", "→"), (0, 1)),
    **dict.fromkeys(("l", "left", "w", "west", "<", "←"), (0, -1)),
}
_PARENT_NAMES = ("parent", "prev", "previous", "came_from")
_STANDS_FOR_INFINITY = 10**9 - 1


class NotUnderstoodError(Exception):
    pass


class AnswerKind(Enum):
    """Where several fit equally well, the first is taken. The values are for telling the user."""

    CELLS = "a list of cells"
    DIRECTIONS = "directions"
    EVERY_ROUTE = "every route"
    EVERY_SHORTEST = "every shortest route"
    NODES = "a chain of nodes"
    PARENTS = "each cell's parent"
    MOVE_COUNT = "the number of moves"
    CELL_COUNT = "the number of cells"
    YES_OR_NO = "yes or no"
    ROUTE_COUNT = "the number of routes"
    LONGEST = "the length of the longest route"
    MOVES_TO_EACH = "each cell's distance in moves"
    CELLS_TO_EACH = "each cell's distance in cells"
    MARKS = "marks on the route"


ONE_ROUTE = {AnswerKind.CELLS, AnswerKind.DIRECTIONS, AnswerKind.NODES, AnswerKind.PARENTS}
_ROUTES = {AnswerKind.EVERY_ROUTE, AnswerKind.EVERY_SHORTEST}
WITH_CELLS = ONE_ROUTE | _ROUTES
OF_EVERY_ROUTE = _ROUTES | {AnswerKind.ROUTE_COUNT, AnswerKind.LONGEST}
LENGTHS = {AnswerKind.MOVE_COUNT, AnswerKind.CELL_COUNT}
_DISTANCES = {AnswerKind.MOVES_TO_EACH, AnswerKind.CELLS_TO_EACH}
WITH_A_LENGTH = ONE_ROUTE | LENGTHS | _DISTANCES


@dataclass(frozen=True)
class AnswerFormat:
    kind: AnswerKind = AnswerKind.CELLS
    place: str = RETURNED
    part: int | str | Printed | None = None
    """An index, a key or an attribute of the value, or a part of what is printed."""
    swapped: bool = False
    backwards: bool = False
    without_start: bool = False
    without_goal: bool = False
    mark: Any = None
    """The symbol on the route, in a marked grid."""
    no_route: Any = None
    """A further value that means no route, such as 0."""
    raises: bool = False
    """It raises an exception when there is no route."""

    def describe(self) -> str:
        sources = {RETURNED: "It returns", PRINTED: "It prints", GIVEN_MAZE: "It leaves in the maze"}
        source = sources.get(self.place, f"It leaves in {self.place}")
        item = f", as item {self.part!r}" if self.part is not None and self.place != PRINTED else ""
        return f"{source} {self.words(item)}."

    def words(self, item: str = "") -> str:
        habits = {
            "as (column, row)": self.swapped,
            "from the goal back to the start": self.backwards,
            "without the start": self.without_start,
            "without the goal": self.without_goal,
            "or raises an exception if there is no route": self.raises,
        }
        return ", ".join([self.kind.value + item, *(habit for habit, holds in habits.items() if holds)])


class Results:
    """The values in a reply, unpacked when they are first needed."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self._values: dict[str, Any] = {}

    def at(self, place: str) -> Any:
        if place not in self._values:
            try:
                self._values[place] = unpack((self.reply.places or {})[place])
            except Exception:
                raise NotUnderstoodError from None
        return self._values[place]

    def value(self, answer_format: AnswerFormat) -> Any:
        """None if it plainly says that there is no route."""
        value, part = self.at(answer_format.place), answer_format.part
        with suppress(NotUnderstoodError):
            if self.at(RETURNED) is False:
                return None
        if isinstance(part, Printed):
            value = part.within(value)
        elif part is not None and not _means_no_route(value):
            value = _parts(value).get(part, value)
        is_own_sign = type(value) is type(answer_format.no_route) and value == answer_format.no_route
        return None if is_own_sign or _means_no_route(value) else value


def _means_no_route(value: object) -> bool:
    if isinstance(value, str):
        return not value or bool(SAYS_NO.search(value))
    if isinstance(value, list | tuple):
        return all(item is None or (type(item) is int and item == -1) for item in value) and len(value) < 2
    if isinstance(value, int | float) and value is not False:
        return not 0 <= value < _STANDS_FOR_INFINITY
    return value is None or value is False


def _parts(value: object) -> Mapping[Any, Any]:
    if isinstance(value, Instance):
        return value.attributes
    if isinstance(value, dict):
        return value if all(isinstance(key, str) for key in value) else {}
    if isinstance(value, list | tuple) and value:
        return (
            dict(enumerate(value))
            if isinstance(value, tuple) and len(value) < 8
            else {0: value[0], -1: value[-1]}
        )
    return {}


def _cells(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[Position]:
    if not isinstance(value, list | tuple) and type(value).__name__ != "deque":
        raise NotUnderstoodError
    cells = []
    for item in value:
        cell = cell_in(item)
        if cell is None:
            raise NotUnderstoodError
        cells.append(cell[::-1] if answer_format.swapped else cell)
    if answer_format.backwards:
        cells.reverse()
    if answer_format.without_start and cells[:1] != [maze.start]:
        cells.insert(0, maze.start)
    if answer_format.without_goal and cells[-1:] != [maze.goals[0]]:
        cells.append(maze.goals[0])
    return cells


def _directions(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[Position]:
    if isinstance(value, str):
        words = re.findall(r"\w+", value.replace("->", " "))
        is_spelt_out = words and all(word.lower() in _STEPS for word in words)
        value = words if is_spelt_out else list(value.strip())
    if not isinstance(value, list | tuple):
        raise NotUnderstoodError
    steps = []
    for item in value:
        step = _STEPS.get(item.lower()) if isinstance(item, str) else cell_in(item)
        if step is None or max(map(abs, step)) != 1:
            raise NotUnderstoodError
        steps.append(step[::-1] if answer_format.swapped else step)
    return list(accumulate(steps, lambda at, step: (at[0] + step[0], at[1] + step[1]), initial=maze.start))


def _parents(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[Position] | None:
    if not isinstance(value, dict):
        raise NotUnderstoodError
    order = -1 if answer_format.swapped else 1
    chain = [maze.goals[0][::order]]
    if chain[0] not in value:
        return None
    while chain[-1] != maze.start[::order] and len(chain) <= len(value):
        parent = cell_in(value.get(chain[-1]))
        if parent is None:
            return None if len(chain) == 1 else _cells(chain[::-1], maze, answer_format)
        chain.append(parent)
    return _cells(chain[::-1], maze, answer_format)


def _node_chain(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[Position]:
    chain: list[Instance] = []
    while isinstance(value, Instance) and len(chain) <= len(maze.tiles):
        chain.append(value)
        value = next((value.attributes[name] for name in _PARENT_NAMES if name in value.attributes), None)
    if not chain:
        raise NotUnderstoodError
    return _cells(chain[::-1], maze, answer_format)


def _routes(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[list[Position]]:
    if isinstance(value, str):
        value = value.split()
    if not isinstance(value, list | set):
        raise NotUnderstoodError
    are_words = any(
        isinstance(route, str | list) and route[:1] and isinstance(route[0], str) for route in value
    )
    return [(_directions if are_words else _cells)(route, maze, answer_format) for route in value]


def _grid(value: Any, maze: Maze, answer_format: AnswerFormat) -> list[Any]:
    if answer_format.part is Printed.GRID:
        value = last_grid(value, *maze.shape)
    elif isinstance(value, str):
        value = value.strip("\n").split("\n")
    if not isinstance(value, list | tuple) or len(value) < maze.rows:
        raise NotUnderstoodError
    if not all(isinstance(row, list | tuple | str) and len(row) >= maze.columns for row in value):
        raise NotUnderstoodError
    return list(value)


def _marks(value: Any, maze: Maze, answer_format: AnswerFormat) -> set[Position]:
    grid, mark = _grid(value, maze, answer_format), answer_format.mark
    cells = map(maze.position, range(len(maze.tiles)))
    return {(row, column) for row, column in cells if grid[row][column] == mark}


def _number(value: Any, maze: Maze, answer_format: AnswerFormat) -> float:
    if not isinstance(value, int | float) or isinstance(value, bool):
        raise NotUnderstoodError
    return value


def _number_at_goal(value: Any, maze: Maze, answer_format: AnswerFormat) -> float | None:
    row, column = maze.goals[0]
    if isinstance(value, dict):
        number = value.get((column, row) if answer_format.swapped else (row, column))
    else:
        number = _grid(value, maze, answer_format)[row][column]
    is_unreached = _means_no_route(number) or (number == 0 and maze.start != maze.goals[0])
    return None if is_unreached else _number(number, maze, answer_format)


def _yes_or_no(value: Any, maze: Maze, answer_format: AnswerFormat) -> bool:
    if isinstance(value, str) and SAYS_YES.search(value):
        return True
    if not isinstance(value, int) or value not in (0, 1):
        raise NotUnderstoodError
    return bool(value)


def _judge_route(maze: Maze, cells: list[Position] | None) -> Judgement:
    return judging.judge(maze, cells or [])


_judge_cell_count = partial(judging.judge_length, with_start=True)

# How to parse each kind, and how to judge what was parsed, or None for no route.
_READERS: dict[AnswerKind, tuple[Callable[[Any, Maze, AnswerFormat], Any], Callable[..., Judgement]]] = {
    AnswerKind.CELLS: (_cells, _judge_route),
    AnswerKind.DIRECTIONS: (_directions, _judge_route),
    AnswerKind.EVERY_ROUTE: (_routes, judging.judge_routes),
    AnswerKind.EVERY_SHORTEST: (_routes, partial(judging.judge_routes, shortest_only=True)),
    AnswerKind.NODES: (_node_chain, _judge_route),
    AnswerKind.PARENTS: (_parents, _judge_route),
    AnswerKind.MOVE_COUNT: (_number, judging.judge_length),
    AnswerKind.CELL_COUNT: (_number, _judge_cell_count),
    AnswerKind.YES_OR_NO: (_yes_or_no, judging.judge_yes_or_no),
    AnswerKind.ROUTE_COUNT: (_number, judging.judge_count),
    AnswerKind.LONGEST: (_number, judging.judge_longest),
    AnswerKind.MOVES_TO_EACH: (_number_at_goal, judging.judge_length),
    AnswerKind.CELLS_TO_EACH: (_number_at_goal, _judge_cell_count),
    AnswerKind.MARKS: (_marks, judging.judge_marks),
}


def judge_answer(maze: Maze, answer: Results, answer_format: AnswerFormat, seconds: float = 0) -> Judgement:
    kind, failure = answer_format.kind, answer.reply.failure
    parse, judge = _READERS[kind]
    if failure:
        if answer_format.raises and failure.deliberate:
            return judge(maze, None)
        return judging.judge_failure(failure, seconds)
    value = None
    try:
        value = answer.value(answer_format)
        if value is not None:
            parsed = parse(value, maze, answer_format)
        elif answer_format.without_start and answer_format.without_goal and _ends_touch(maze):
            parsed = parse([], maze, answer_format)
        else:
            parsed = None
    except NotUnderstoodError:
        if kind is AnswerKind.CELLS and isinstance(value, list) and any(map(cell_in, value)):
            item = next(item for item in value if not cell_in(item))
            sentence = f"Its path holds {short_text(item)}, which is not a (row, column) cell."
            return Judgement(outcome=Outcome.INVALID, sentence=sentence)
        shown = "could not be read" if value is None else f"{short_text(value)} is not {kind.value}"
        return unfit(f"its answer {shown}. With --call, end on the value to be judged.")
    if kind in _ROUTES:
        return judge(maze, parsed, whole=not answer.reply.cut_short)
    return judge(maze, parsed)


def judge_other_part(maze: Maze, answer: Results, part: AnswerFormat, so_far: Judgement) -> Judgement:
    """The judgement of an answer that is right so far, with one more part. A part may be left out."""
    try:
        value = answer.value(part)
    except NotUnderstoodError:
        return so_far
    if value is None and (part.place == PRINTED or part.kind is not AnswerKind.YES_OR_NO):
        return so_far
    if part.kind in LENGTHS and so_far.route and isinstance(value, int | float):
        start = part.kind is AnswerKind.CELL_COUNT
        lengths = so_far.route.moves + start, so_far.route.cost + start
        if any(isclose(value, each, rel_tol=0.01 if maze.diagonal else 1e-9) for each in lengths):
            return so_far
        sentence = (
            f"Wrong: it gives the length as {amount(value)}, but its own route has {so_far.route.measure()}."
        )
        return replace(so_far, outcome=Outcome.MISTAKEN, sentence=sentence, found=False, route=None)
    judgement = judge_answer(maze, answer, part)
    if judgement.wrong and part.place == PRINTED:
        return replace(
            judgement, sentence=judgement.sentence.replace("Wrong:", "Wrong in what it prints:", 1)
        )
    says_more = part.kind in ONE_ROUTE and judgement.route and not so_far.route
    return judgement if judgement.wrong or says_more else so_far


def _ends_touch(maze: Maze) -> bool:
    return not maze.grid.goals.isdisjoint(maze.grid.neighbours(maze.grid.start))


def possible_formats(
    answer: Results, maze: Maze, on_route: Position, off_route: Position
) -> Iterator[AnswerFormat]:
    """Each format that can parse the answer for a maze whose only route has one cell but not the other."""
    for place in answer.reply.places or ():
        try:
            whole = answer.at(place)
        except NotUnderstoodError:
            continue
        for part in Printed if place == PRINTED else (None, *_parts(whole)):
            located = AnswerFormat(place=place, part=part)
            if (value := answer.value(located)) is not None:
                yield from _formats_of(value, located, maze, on_route, off_route)


def _formats_of(
    value: Any, located: AnswerFormat, maze: Maze, on_route: Position, off_route: Position
) -> Iterator[AnswerFormat]:
    for kind, (parse, _) in _READERS.items():
        for swapped in (False, True) if kind in WITH_CELLS | _DISTANCES else (False,):
            answer_format = replace(located, kind=kind, swapped=swapped)
            try:
                if kind is AnswerKind.MARKS:
                    grid = _grid(value, maze, located)
                    mark, other = (grid[row][column] for row, column in (on_route, off_route))
                    if not isinstance(mark, int | float | str) or mark == other:
                        break
                    answer_format = replace(answer_format, mark=mark)
                parsed = parse(value, maze, answer_format)
            except NotUnderstoodError:
                break
            if kind in _ROUTES and parsed:
                parsed = parsed[0]
            if kind in WITH_CELLS and parsed:
                answer_format = _with_habits(answer_format, parsed, maze)
            yield answer_format


def _with_habits(answer_format: AnswerFormat, cells: list[Position], maze: Maze) -> AnswerFormat:
    """Note whether these cells run backwards or leave out an end."""
    backwards = sum(cells[0]) > sum(cells[-1])  # a probe's route leads right and down
    first, last = (cells[-1], cells[0]) if backwards else (cells[0], cells[-1])
    return replace(
        answer_format,
        backwards=backwards,
        without_start=first != maze.start,
        without_goal=last != maze.goals[0],
    )
