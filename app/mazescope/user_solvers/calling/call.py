"""A call of a solver as a value. It becomes code, such as `bfs({maze}, {start}, {end})`, only to be run."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mazescope.maze import MazeError
from mazescope.user_solvers.runner.arguments import PLACEHOLDER, Given


class Supplied(NamedTuple):
    """Something of the maze that is being solved."""

    given: Given
    axis: int | None = None
    """For one coordinate of an end: 0 for its row, and 1 for its column."""
    swapped: bool = False
    """An end as (column, row)."""
    wrapper: str = "{}"

    def __str__(self) -> str:
        index = "[::-1]" if self.swapped else "" if self.axis is None else f"[{self.axis}]"
        return self.wrapper.format(f"{{{self.given.value}}}{index}")


class Blank(NamedTuple):
    """An empty container, in which the solver may leave its answer."""

    code: str

    @classmethod
    def table(cls, filler: object) -> "Blank":
        return cls(f"[[{filler!r}] * {{columns}} for _ in range({{rows}})]")

    def __str__(self) -> str:
        return self.code


class Binding(NamedTuple):
    name: str
    """A parameter, a global, or `variable.attribute`."""
    value: "Value"
    by_keyword: bool = False


class Invocation(NamedTuple):
    target: str
    arguments: tuple[Binding, ...]

    def __str__(self) -> str:
        written = (
            f"{name}={value}" if by_keyword else str(value) for name, value, by_keyword in self.arguments
        )
        return f"{self.target}({', '.join(written)})"


Value = Supplied | Blank | Invocation | str
"""A string is code that does not depend on the maze."""


@dataclass(frozen=True)
class SolverCall:
    set_up: tuple[Binding, ...] = ()
    """The assignments that come first."""
    answer: Invocation | None = None
    """None if making an object is all that it takes."""
    written: str = ""
    """The user's own code for it."""

    @classmethod
    def plain(cls, function: str, parameters: Sequence[str] = ()) -> "SolverCall":
        """`function(maze, start, end)`."""
        values = map(Supplied, (Given.MAZE, Given.START, Given.END))
        return cls(answer=Invocation(function, tuple(map(Binding, (*parameters, "", "", ""), values))))

    @classmethod
    def from_code(cls, code: str) -> "SolverCall":
        """Of `--call`. Whatever it names counts as an argument, unless it is just assigned."""
        names = {f"_given_{given.value}": Supplied(given) for given in Given}
        try:
            tree = ast.parse(PLACEHOLDER.sub(r"_given_\1", code.strip()))
            compile(tree, "--call", "exec")
        except (SyntaxError, ValueError) as error:
            raise MazeError(f"--call is not Python: {error.args[0]}") from None
        set_up = [
            Binding(ast.unparse(target), names.get(ast.unparse(node.value), ast.unparse(node.value)))
            for node in tree.body
            if isinstance(node, ast.Assign)
            for target in node.targets
        ]
        arguments = [Binding("", Supplied(Given(name))) for name in PLACEHOLDER.findall(code)]
        for assigned in set_up:
            if isinstance(assigned.value, Supplied):
                arguments.remove(Binding("", assigned.value))
        return cls(tuple(set_up), Invocation("", tuple(arguments)), code)

    @cached_property
    def code(self) -> str:
        statements = [f"{name} = {value}" for name, value, _ in self.set_up]
        return self.written or "; ".join([*statements, *map(str, filter(None, [self.answer]))])

    @property
    def invocations(self) -> list[Invocation]:
        values = (*(each.value for each in self.set_up), self.answer)
        return [value for value in values if isinstance(value, Invocation)]

    def supplied(self) -> Iterator[Supplied]:
        arguments = [each for invocation in self.invocations for each in invocation.arguments]
        return (each.value for each in (*self.set_up, *arguments) if isinstance(each.value, Supplied))

    def supplies(self, *wanted: Given) -> bool:
        return any(value.given in wanted for value in self.supplied())

    def passes(self, end: Given) -> bool:
        """Whether it is an argument. A global or an attribute may be ignored."""
        values = [each.value for invocation in self.invocations for each in invocation.arguments]
        return any(isinstance(value, Supplied) and value.given is end for value in values)

    @property
    def assigned(self) -> set[str]:
        return {each.name for each in self.set_up}

    @property
    def sets_globals(self) -> bool:
        return any(isinstance(value, Supplied) and "." not in name for name, value, _ in self.set_up)
