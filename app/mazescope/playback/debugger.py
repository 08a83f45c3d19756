"""What the inspector shows of a user's code at a position of its timeline, and where a step by line leads.

Position 0 is before the first step. The last position comes after the last step, and shows what that did.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

import numpy as np

from mazescope.maze import NOWHERE
from mazescope.maze.formatting import place
from mazescope.maze.tiles import WALL
from mazescope.user_solvers import Trace
from mazescope.user_solvers.connection import clean_output
from mazescope.user_solvers.recording import Call, Recording
from mazescope.user_solvers.runner.step_log import LINE, NEGATIVE_COLUMN, NEGATIVE_ROW, READ, RETURN, WRITE
from mazescope.user_solvers.runner.tracer import RETURN_VALUE
from mazescope.user_solvers.runner.values import Instance
from mazescope.user_solvers.user_values import short_text

Stride = Literal["line", "over", "out"]
_MODULE = "<module>"


class CallRow(NamedTuple):
    text: str
    """Such as `walk(r=3, c=4)`."""
    line: int
    depth: int


class Variable(NamedTuple):
    name: str
    value: Any
    is_new: bool
    """The step before this one set it or changed it."""


def _is_brief(text: str) -> bool:
    return len(text) <= 10 and not text.endswith("grid")


def _is_code(value: object) -> bool:
    return isinstance(value, type) or (isinstance(value, Instance) and value.class_name == "function")


class Debugger:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.maze = trace, trace.maze
        self.recording = Recording(trace.recording) if trace.recording else None
        kinds = np.frombuffer(trace.steps.kinds, np.uint8)
        self._logged = np.flatnonzero(kinds)
        """The step of the log behind each position from 1."""
        self._kinds = kinds[self._logged]
        self.last = len(self._logged) + 1
        self._accesses = np.flatnonzero((self._kinds == READ) | (self._kinds == WRITE)) + 1
        details = np.frombuffer(trace.steps.details, np.uint16)[self._logged[self._accesses - 1]]
        self.wraps_round = bool((details & (NEGATIVE_ROW | NEGATIVE_COLUMN)).any())
        """It used a negative index, so a cell such as (0, -1) in its variables stands for one in the maze."""
        self._stops = np.flatnonzero((self._kinds == LINE) | (self._kinds == RETURN)) + 1
        self._stop_depths = np.zeros(len(self._stops), np.intp)
        if self.recording and len(self._stops):
            calls = np.frombuffer(self.recording.call_of_step, np.int32).take(
                self._logged[self._stops - 1], mode="clip"
            )
            self._stop_depths = np.array([*self.recording.depths(), 0])[calls]

    def step_at(self, position: int) -> int:
        """The step of the log whose state is shown at the position, or -1."""
        index = min(position, len(self._logged)) - 1
        return int(self._logged[index]) if index >= 0 else -1

    def _stack(self, position: int) -> Iterator[Call]:
        return self.recording.stack(self.step_at(position)) if self.recording else iter(())

    def calls(self, position: int, most: int, width: int = 40) -> list[CallRow]:
        """The innermost first."""
        rows: list[CallRow] = []
        line = self.trace.steps.lines[self.step_at(position)] if self.step_at(position) >= 0 else 0
        for call in islice(self._stack(position), most):
            rows.append(CallRow(self._call_text(call, position, width), line, call.depth))
            line = call.caller_line
        return rows

    def _call_text(self, call: Call, position: int, width: int) -> str:
        if call.name == _MODULE:
            return "the script"
        scope = self.contents(call.scope, position)
        values = {name: self.text_of(scope[name], position, 20) for name in call.parameters if name in scope}
        # Only small values tell one call from another.
        shown = [
            f"{name}={text}" if _is_brief(text) else name for name, text in values.items() if name != "self"
        ]
        text = f"{call.name}({', '.join(shown)})"
        return (
            text if len(text) <= width else f"{call.name}({', '.join(each for each in shown if '=' in each)})"
        )

    def variables(self, position: int, outward: int = 0) -> list[Variable]:
        """Of the innermost call, or of one further `outward`: its own, its object's and its globals."""
        call = next(islice(self._stack(position), outward, None), None)
        if call is None or self.recording is None:
            return []
        variables = list(self._variables_in(call.scope, position))
        for each in list(variables):
            if each.name == "self" and isinstance(each.value, Instance):
                variables.remove(each)
                attributes = self._variables_in(each.value.attributes, position)
                variables += [attribute._replace(name=f"self.{attribute.name}") for attribute in attributes]
        if call.scope is not self.recording.globals:
            used = set(call.global_names).difference(each.name for each in variables)
            variables += [
                each for each in self._variables_in(self.recording.globals, position) if each.name in used
            ]
        return sorted(variables, key=lambda each: each.name != RETURN_VALUE)

    def _variables_in(self, scope: dict[str, Any], position: int) -> Iterator[Variable]:
        assert self.recording
        step = self.step_at(position)
        since = self.step_at(self.stop_after(position, "line", -1))
        assigned = self.recording.keys_set(scope, since, step)
        for name, value in list(self.contents(scope, position).items()):
            if not _is_code(value):
                yield Variable(
                    str(name), value, name in assigned or self.recording.has_changed(value, since, step)
                )

    def contents(self, value: Any, position: int) -> Any:
        return self.recording.contents(value, self.step_at(position)) if self.recording else value

    def text_of(self, value: Any, position: int, width: int, newest: bool = False) -> str:
        items = self.contents(value, position)
        if isinstance(items, list) and len(items) == self.maze.rows > 2:
            rows = [self.contents(row, position) for row in (items[0], items[-1])]
            if all(isinstance(row, list | str) and len(row) == self.maze.columns for row in rows):
                return f"{self.maze.rows}×{self.maze.columns} grid"
        return short_text(value, width, lambda container: self.contents(container, position), newest)

    def printed(self, position: int) -> str:
        """At the end, or without a recording, this is all of its output."""
        if self.recording is None or position >= self.last:
            return self.trace.output
        return clean_output(self.recording.printed(self.step_at(position)))

    def last_cell(self, position: int) -> int:
        """The cell that was last read or written, or NOWHERE."""
        count = int(np.searchsorted(self._accesses, position, "right"))
        if not count or position >= self.last:
            return NOWHERE
        return self.trace.steps.cells[self.step_at(int(self._accesses[count - 1]))]

    def stop_after(self, position: int, stride: Stride, direction: int = 1) -> int:
        """The position of the next line or return: any, one not in a deeper call, or one in a caller."""
        before = int(np.searchsorted(self._stops, position, "left"))
        after = int(np.searchsorted(self._stops, position, "right"))
        stops, depths = self._stops[after:], self._stop_depths[after:]
        if direction < 0:
            stops, depths = self._stops[:before][::-1], self._stop_depths[:before][::-1]
        call = next(self._stack(position), None) if stride != "line" else None
        if call:
            stops = stops[depths < call.depth] if stride == "out" else stops[depths <= call.depth]
        if len(stops):
            return int(stops[0])
        return self.last if direction > 0 else 0

    def describe(self, position: int) -> str:
        """One sentence on the step at the position."""
        step, steps = self.step_at(position), self.trace.steps
        kind, line = steps.kinds[step], steps.lines[step]
        if kind in (READ, WRITE):
            return f"Line {line} {'read' if kind == READ else 'wrote to'} {self._cell_text(step)}"
        call = next(self._stack(position), None)
        if call is None or call.name == _MODULE:
            return f"Next is line {line}" if kind == LINE else "The script has ended"
        if kind == RETURN:
            value = self.contents(call.scope, position).get(RETURN_VALUE)
            return f"{self._call_text(call, position, 30)} returned {self.text_of(value, position, 40)}"
        earlier = next(self._stack(position - 1), None)
        if earlier is None or earlier.depth < call.depth:
            return f"Entered {self._call_text(call, position, 50)}; next is line {line}"
        return f"Next is line {line}, in {call.name}"

    def _cell_text(self, step: int) -> str:
        maze, cell, detail = self.maze, self.trace.steps.cells[step], self.trace.steps.details[step]
        row, column = maze.position(cell)
        text = place((row, column))
        if detail & (NEGATIVE_ROW | NEGATIVE_COLUMN):
            written_row = row - maze.rows if detail & NEGATIVE_ROW else row
            written_column = column - maze.columns if detail & NEGATIVE_COLUMN else column
            text = f"[{written_row}][{written_column}], which wraps round to {text}"
        return f"{text}: a wall" if maze.tiles[cell] == WALL else text
