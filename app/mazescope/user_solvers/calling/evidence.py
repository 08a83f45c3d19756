"""What a script shows about its solver: the functions, their constants, and its own calls."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from mazescope.user_solvers.calling.uses import uses_in
from mazescope.user_solvers.runner.messages import Container, Function, Survey
from mazescope.user_solvers.runner.values import Instance, unpack

LINE_DRAWING = frozenset("+-|─│┌┐└┘├┤┬┴┼")
_SOLVER_WORDS = re.compile(
    r"solv|search|find|path|route|bfs|dfs|a_?star|dijkstra|breadth|depth|shortest|escape|backtrack|maze|lee",
    re.I,
)
_OTHER_WORDS = re.compile(
    r"(^|[._])(print|draw|show|display|render|plot|visuali[sz]e|animate|output|save|write|read|load|parse|make"
    r"|create|generate|build|test|is|main$|heuristic|reconstruct|find_?(start|end|goal)|(get_?)?neighbou?rs?)",
    re.I,
)


@dataclass(frozen=True)
class ExampleGrid:
    """A maze, or a table of the same shape, in the script's own values."""

    rows: list[list[Any]]
    container: Container

    @classmethod
    def of(cls, value: object) -> "ExampleGrid | None":
        container = Container.LISTS
        if isinstance(value, str) and value.strip().count("\n") > 1:
            value, container = value.strip("\n").split("\n"), Container.ONE_STRING
        if not isinstance(value, list | tuple) or len(value) < 2:
            return None
        if not all(isinstance(row, list | tuple | str) for row in value) or len(value[0]) < 2:
            return None
        if isinstance(value[0], tuple) and len(value[0]) == 2:
            return None  # a list of cells or of directions
        if not all(cell is None or isinstance(cell, int | float | str) for row in value for cell in row):
            return None
        if container is Container.LISTS and isinstance(value[0], str):
            if len({len(row) for row in value[:-1]}) > 1 or (value[0].isalpha() and value[0].islower()):
                return None  # a list of words
            container = Container.STRINGS
        return cls([list(row) for row in value], container)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def counts(self) -> Counter[Any]:
        return Counter(cell for row in self.rows for cell in row)

    @property
    def is_blank(self) -> bool:
        return len(self.counts) == 1


@dataclass(frozen=True)
class OwnCall:
    arguments: dict[str, Any]
    classes: dict[str, str]
    variables: dict[str, Any]


class Evidence:
    def __init__(self, survey: Survey, source: str) -> None:
        self.uses = uses_in(source)
        self.functions = {function.name: function for function in survey.functions}
        self.defined = {name.partition(".")[0] for name in self.functions}
        """The names of its functions and classes."""
        self.loaded = {name: unpack(packed) for name, packed in survey.variables.items()}
        self._calls = {name: OwnCall(*unpack(packed)) for name, packed in survey.calls.items()}

    def own_call(self, function: Function) -> OwnCall:
        """The script's first call of it, which is empty if there was none."""
        return self._calls.get(function.name, OwnCall({}, {}, self.loaded))

    def constructor(self, function: Function) -> Function | None:
        owner, dot, _ = function.name.partition(".")
        return self.functions.get(f"{owner}.__init__") if dot else None

    def reachable(self, function: Function) -> list[Function]:
        """The function, and the script's other functions that it may call."""
        found = [function]
        if (constructor := self.constructor(function)) and constructor is not function:
            found.append(constructor)
        for caller in found:
            found += [each for each in self.functions.values() if each not in found and _calls(caller, each)]
        return found

    def names(self, function: Function) -> set[str]:
        return {name for each in self.reachable(function) for name in each.names}

    def global_names(self, function: Function) -> set[str]:
        return {name for each in self.reachable(function) for name in each.global_names}

    def constants(self, function: Function, left_out: Collection[str] = ()) -> list[Any]:
        """Its literals, and the values of the globals that it uses, such as WALL."""
        names, variables = self.names(function).difference(left_out), self.own_call(function).variables
        named = [value for name, value in variables.items() if name in names]
        literals = [constant for each in self.reachable(function) for constant in each.constants]
        return [value for value in named if isinstance(value, int | float | str)] + literals

    def example(self, function: Function) -> ExampleGrid | None:
        """The maze that the script itself gives the function, or else one that it holds."""
        values: list[Any] = []
        for each in function, self.constructor(function):
            if each:
                values += self.own_call(each).arguments.values()
        values += [
            item for value in values if isinstance(value, Instance) for item in value.attributes.values()
        ]
        names, variables = self.names(function), self.own_call(function).variables
        values += [variables[name] for name in sorted(variables, key=lambda name: name not in names)]
        grids = (ExampleGrid.of(value) for value in values)
        return next((grid for grid in grids if grid and not grid.is_blank), None)

    def candidates(self, name: str | None) -> list[Function]:
        """The functions that may be the solver, the most evident first. `name` may be a class."""
        functions = list(self.functions.values())
        if name:
            functions = [each for each in functions if name in (each.name, each.name.partition(".")[0])]
        return sorted(functions, key=self._likelihood, reverse=True)

    def _likelihood(self, function: Function) -> tuple[bool, ...]:
        name = function.name.rpartition(".")[2]
        is_helper = any(
            _calls(caller, function) and caller is not function and is_named_as_a_solver(caller)
            for caller in self.functions.values()
        )
        return (
            function.name == "solve",
            name == "solve",
            name != "__init__" and not _OTHER_WORDS.search(name),
            not name.startswith("_"),
            not is_helper,
            function.name in self._calls,
            is_named_as_a_solver(function),
        )


def _calls(caller: Function, callee: Function) -> bool:
    return callee.name.removesuffix(".__init__").rpartition(".")[2] in caller.names


def is_named_as_a_solver(function: Function) -> bool:
    name = function.name.rpartition(".")[2]
    return bool(_SOLVER_WORDS.search(name)) and not _OTHER_WORDS.search(name)
