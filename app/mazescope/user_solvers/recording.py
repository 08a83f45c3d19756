"""The calls, variables and prints of a recorded run, at any of its steps."""

from array import array
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from copy import copy
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from mazescope.maze import Position
from mazescope.user_solvers.runner.history import REPLACE
from mazescope.user_solvers.runner.values import Instance, unpack
from mazescope.user_solvers.user_values import cell_in

_STEP = itemgetter(0)
_COLLECTIONS = (list, tuple, set, frozenset, deque, dict)


class Call(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    global_names: tuple[str, ...]
    """The names that its code may look up among the globals."""
    caller: int
    """The number of the call that made this one, or -1."""
    caller_line: int
    depth: int
    scope: dict[str, Any]
    """Its variables. Ask `contents` for their values at a step."""


class _History:
    """Keeps the last contents that were asked for, so that playing forwards replays little."""

    def __init__(self, first: Any, edits: list[tuple[int, str, tuple[Any, ...]]]) -> None:
        self._first, self._edits = first, edits
        self._contents, self._applied = None, 0

    def at(self, step: int) -> Any:
        wanted = bisect_right(self._edits, step, key=_STEP)
        if self._contents is None or wanted < self._applied:
            self._contents, self._applied = copy(self._first), 0
        contents = self._contents
        edits = self._edits[self._applied : wanted]
        for number in range(len(edits) - 1, -1, -1):
            if edits[number][1] == REPLACE:
                contents, edits = copy(edits[number][2][0]), edits[number + 1 :]
                break
        for _, operation, arguments in edits:
            try:
                getattr(contents, operation)(*arguments)
            except (LookupError, ValueError, TypeError, AttributeError):
                continue  # library code changed the container unseen
        self._contents, self._applied = contents, wanted
        return contents


class Recording:
    """Steps are numbered as in the step log, from 0."""

    def __init__(self, packed: bytes) -> None:
        self._histories, self.globals, self._calls, call_of_step, self._prints = unpack(packed)
        self._numbers = {id(container): number for number, (container, _, _) in enumerate(self._histories)}
        self._replays: dict[int, _History] = {}
        self.call_of_step = array("i", call_of_step)

    def call(self, number: int) -> Call:
        function, *rest = self._calls[number]
        return Call(*function, *rest)

    def depths(self) -> list[int]:
        """The depth of each call, by its number."""
        return [call[3] for call in self._calls]

    def stack(self, step: int) -> Iterator[Call]:
        """The calls under way, the innermost first. There are none past the end of the recording."""
        number = self.call_of_step[step] if 0 <= step < len(self.call_of_step) else -1
        while number >= 0:
            call = self.call(number)
            yield call
            number = call.caller

    def contents(self, value: Any, step: int) -> Any:
        """What a container holds at the step. The result is valid until the next question about it."""
        number = self._numbers.get(id(value))
        if number is None:
            return value
        if number not in self._replays:
            self._replays[number] = _History(*self._histories[number][1:])
        return self._replays[number].at(step)

    def _edits(self, value: Any, since: int, step: int) -> list[tuple[int, str, tuple[Any, ...]]]:
        number = self._numbers.get(id(value))
        edits = [] if number is None else self._histories[number][2]
        return edits[bisect_right(edits, since, key=_STEP) : bisect_right(edits, step, key=_STEP)]

    def edits_by(self, value: Any, step: int) -> int:
        """How often a container had changed by the step."""
        number = self._numbers.get(id(value))
        return 0 if number is None else bisect_right(self._histories[number][2], step, key=_STEP)

    def has_changed(self, value: Any, since: int, step: int) -> bool:
        return self.edits_by(value, since) != self.edits_by(value, step)

    def keys_set(self, scope: dict[str, Any], since: int, step: int) -> set[str]:
        edits = self._edits(scope, since, step)
        return {arguments[0] for _, operation, arguments in edits if operation == "__setitem__"}

    def printed(self, step: int) -> str:
        """The end of what had been printed by the step."""
        count = bisect_right(self._prints, step, key=_STEP)
        return "".join(text for _, text in self._prints[max(0, count - 2000) : count])

    def cells_in(
        self, value: Any, step: int, shape: tuple[int, int], swapped: bool = False
    ) -> list[Position]:
        """The cells that a value holds: itself, its items or keys, or the set cells of a table of flags.

        `swapped` if the script writes a cell as (column, row).
        """
        if cell := self._cell(value, step):
            return [cell[::-1] if swapped else cell]
        if isinstance(value, Instance):
            held = [
                item for item in self.contents(value.attributes, step).values() if type(item) in (list, deque)
            ]
            value = held[0] if len(held) == 1 and len(value.attributes) < 3 else None  # a queue class
        if not isinstance(value, _COLLECTIONS):
            return []
        items = self.contents(value, step)
        if type(items) is list and 0 < len(items) == shape[0] and all(type(row) is list for row in items):
            rows = [self.contents(row, step) for row in items]
            if all(len(row) == shape[1] for row in rows) and shape[1] != 2:
                return _flagged(rows)
        if not any(self._cell_of_entry(item, step) for item in islice(items, 3)):
            return []
        cells = [cell for item in items if (cell := self._cell_of_entry(item, step))]
        return [(row, column) for column, row in cells] if swapped else cells

    def _cell(self, value: Any, step: int) -> Position | None:
        if isinstance(value, Instance):
            then = Instance(value.class_name)
            then.attributes = self.contents(value.attributes, step)
            return cell_in(then)
        return cell_in(self.contents(value, step))

    def _cell_of_entry(self, entry: Any, step: int) -> Position | None:
        """An entry may be a cell, a path, `(row, column, distance)` or `(priority, cell, path)`."""
        if type(entry) is tuple and len(entry) == 2 and type(entry[0]) is type(entry[1]) is int:
            return entry
        if not isinstance(entry, list | tuple):
            return self._cell(entry, step)
        entry = self.contents(entry, step)
        if type(entry) is list and entry and (last := cell_in(entry[-1])):
            return last
        return next(filter(None, (self._cell(part, step) for part in entry[:6])), None) or (
            cell_in(entry[:2]) if len(entry) <= 4 else None
        )


def _flagged(rows: list[list[Any]]) -> list[Position]:
    """The cells of a table that hold something other than its filler."""
    fillers = (None, False, -1, float("inf"), "")
    has_other_filler = any(value in (None, -1, float("inf")) for row in (rows[0], rows[-1]) for value in row)
    return [
        (row, column)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value not in fillers or (has_other_filler and value == 0 and value is not False)
    ]
