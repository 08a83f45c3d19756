"""Which of a user's variables hold cells, and how each is to be drawn on the maze."""

import re
from collections import deque
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from mazescope.playback.debugger import Debugger, Variable
from mazescope.user_solvers.runner.tracer import RETURN_VALUE

Role = Literal["path", "frontier", "visited"]

_ROLES_BY_NAME: dict[Role, re.Pattern[str]] = {
    "path": re.compile(r"(path|route|trail|way|solution|sol)$", re.I),
    "frontier": re.compile(r"queue|frontier|fringe|open|heap|todo|stack|^p?q$", re.I),
    "visited": re.compile(r"visit|seen|explored|closed|came_from|parent|prev|dist|^vis$", re.I),
}
_NOT_OF_CELLS = re.compile(
    r"^(steps|dirs?|directions?|moves|deltas?|offsets?)$|maze|grid|board|walls?$", re.I
)
_CALLS_SEARCHED, _MOST_REMEMBERED = 3, 16


class DrawnVariable(NamedTuple):
    name: str
    cells: list[int]
    is_in_order: bool


class VariableCells:
    def __init__(self, debugger: Debugger) -> None:
        self._debugger = debugger
        self._known: dict[int, tuple[int | None, list[int]]] = {}

    def drawn(self, position: int, outward: int, wishes: Mapping[str, bool]) -> dict[Role, DrawnVariable]:
        """At most one variable a role. `wishes` says which names the user wants drawn, or not."""
        variables: dict[str, Variable] = {}
        for further in range(_CALLS_SEARCHED):  # a helper such as `is_open` has no cells of its own
            variables = {
                each.name: each for each in self._debugger.variables(position, outward + further)
            } | variables

        wanted = {name: order for order, name in enumerate(wishes, 1) if wishes[name]}

        def likelihood(variable: Variable) -> tuple[int, bool]:
            """Among those for one role, the latest wish wins."""
            return wanted.get(variable.name, 0), _role_by_name(variable.name) is not None

        drawn: dict[Role, DrawnVariable] = {}
        for name, value, _ in sorted(variables.values(), key=likelihood, reverse=True):
            is_usual = name != RETURN_VALUE and not _NOT_OF_CELLS.search(name)
            role = _role_by_name(name) or self._role_by_type(value, name in wishes)
            if (
                role
                and role not in drawn
                and wishes.get(name, is_usual)
                and (cells := self.cells(value, position))
            ):
                is_table = isinstance(value, list) and self._debugger.text_of(value, position, 1).endswith(
                    "grid"
                )
                drawn[role] = DrawnVariable(
                    name, cells, isinstance(value, list | tuple | deque) and not is_table
                )
        return drawn

    def _role_by_type(self, value: Any, is_wanted: bool) -> Role | None:
        if isinstance(value, set | dict):
            return "visited"
        return "frontier" if is_wanted or isinstance(value, deque) else None

    def cells(self, value: Any, position: int) -> list[int]:
        """Those that are in the maze."""
        debugger, maze = self._debugger, self._debugger.maze
        if debugger.recording is None:
            return []
        step = debugger.step_at(position)
        # A set's or a dictionary's cells change only when it does. A list's may be in lists of their own.
        version = debugger.recording.edits_by(value, step) if isinstance(value, set | dict) else None
        if version is not None and self._known.get(id(value), (None,))[0] == version:
            return self._known[id(value)][1]
        held = debugger.recording.cells_in(value, step, maze.shape, debugger.trace.swapped)
        rows, columns = maze.shape
        top, left = (-rows, -columns) if debugger.wraps_round else (0, 0)
        cells = [
            row % rows * columns + column % columns
            for row, column in held
            if top <= row < rows and left <= column < columns
        ]
        if version is not None:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            self._known[id(value)] = version, cells
        return cells


def _role_by_name(name: str) -> Role | None:
    return next(
        (role for role, pattern in _ROLES_BY_NAME.items() if pattern.search(name.rpartition(".")[2])), None
    )
