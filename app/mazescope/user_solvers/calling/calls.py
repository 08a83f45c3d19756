"""Guess the calls of a solver, from its parameters' names and the script's own call."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice, product
from typing import Any

from mazescope.user_solvers.calling.call import Binding, Blank, Invocation, SolverCall, Supplied, Value
from mazescope.user_solvers.calling.evidence import Evidence, ExampleGrid
from mazescope.user_solvers.calling.uses import Use
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import Function
from mazescope.user_solvers.runner.values import Instance


class Slot(Enum):
    """A role whose value depends on its place among the parameters."""

    CELL = auto()
    COORDINATE = auto()
    SIZE = auto()
    DEFAULT = auto()
    """The parameter is left out."""


Role = Slot | Value
CELL, COORDINATE, SIZE, DEFAULT = Slot
MAZE = Supplied(Given.MAZE)
_ZEROS, _LIST = Blank.table(0), Blank("[]")

_START = r"start|source|src|begin|origin|init|entr|from"
_END = r"end|goal|target|de?st|finish|exit|final|stop"
_COLUMN = r"(^|_)(c|j|cols?|columns?|width|w)($|_|\d)|^[sedtg]c$|^n_?cols$"
_ROW = r"(^|_)(r|i|rows?|height|h)($|_|\d)|^[sedtg]r$|^n_?rows$"

# A parameter's name, in snake case, and its likely roles. The first line that matches counts.
_ROLES_BY_NAME: tuple[tuple[str, tuple[Role, ...]], ...] = (
    (
        r"^(n|m|size|shape|dim\w*|w|h|width|height|(n|num|no_of|max)?_?(rows|cols|columns))$|_size$",
        (SIZE, MAZE),
    ),
    (
        r"^[a-z]?[xyrcij]\d?$|(^|_)([xyrcij]|row|col|column)(_|$)|(row|col)$|^(start|end|goal)[xy]$",
        (COORDINATE, SIZE),
    ),
    (r"visit|seen|explored|closed|marked|^vis$", ("set()", _ZEROS, _LIST)),
    (r"cost_(grid|map|matrix)|^costs$|^weights$|terrain", (Supplied(Given.COSTS), MAZE)),
    (r"maze|grid|board|^mat|map|lab[yie]|field|graph|world|wall|obstacle|file|^arr|^cells$", (MAZE,)),
    (rf"{_START}|{_END}|^cur|pos|cell|node|point|^here$|^loc", (CELL,)),
    (r"^sol|^out|trail", (_ZEROS, _LIST)),
    (r"path|route|^res|^ans|moves|way|stack|direction", (_LIST, "''", _ZEROS, MAZE)),
    (r"step|count|dist|depth|len|cost", ("0", "1")),
    (r"parent|came_from|prev|memo", (Blank("dict()"),)),
    (r"scr$|screen|^win(dow)?$|canvas|surface", (Supplied(Given.WINDOW),)),
    (r"heuristic", ("lambda *cells: 0",)),
    (r"show|draw|verbose|debug|visual|anim|print|plot", ("False",)),
)
_ROLES_BY_USE: dict[Use, Role] = {Use.APPENDED_TO: _LIST, Use.ADDED_TO: "set()"}
_SHAPE = Supplied(Given.COLUMNS, wrapper="({{rows}}, {})")
_ANY_ROLE: tuple[Role, ...] = (MAZE, CELL, COORDINATE, SIZE, _ZEROS)
_MOST_GUESSES = 6


def guess_calls(function: Function, evidence: Evidence) -> list[SolverCall]:
    """The likeliest first. Each is followed by its twins for a solver that puts the column first."""
    guesses = []
    constructor = evidence.constructor(function)
    methods = [()] if function is constructor else _roles(function, evidence)
    for built_with, roles in product(_roles(constructor, evidence) if constructor else [()], methods):
        for swapped, width_first in (False, False), (True, True), (False, True), (True, False):
            call = _Guess(function, evidence, swapped, width_first).call(built_with, roles)
            if call.supplies(Given.MAZE, Given.COSTS):
                guesses.append(call)
    return list(dict.fromkeys(guesses))[: 3 * _MOST_GUESSES]


def takes_plain_arguments(function: Function) -> bool:
    """Could it be `function(maze, start, end)`, by the number and the names of its parameters?"""
    required = set(function.parameters) - function.optional
    if "." in function.name or len(function.parameters) < 3 or not required <= set(function.parameters[:3]):
        return False
    return all(CELL in (_roles_by_name(name) or _ANY_ROLE) for name in function.parameters[1:3])


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().strip("_")


def _roles_by_name(name: str) -> tuple[Role, ...]:
    return next((roles for pattern, roles in _ROLES_BY_NAME if re.search(pattern, _snake_case(name))), ())


def _roles_by_use(name: str, evidence: Evidence) -> tuple[Role, ...]:
    by_name = _roles_by_name(name)
    for use, role in _ROLES_BY_USE.items():
        if by_name != (MAZE,) and (name, use) in evidence.uses:
            return tuple(dict.fromkeys((role, *by_name)))
    return ()


def _is_cell(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(type(each) is int for each in value)


def _literal(value: object) -> str | None:
    """Code for a small plain value or for a function."""
    if isinstance(value, Instance):
        if not value.name.isidentifier():
            return None
        return value.name if value.class_name == "function" else f"{value.class_name}.{value.name}"
    try:
        text = repr(value)
    except ValueError:
        return None
    return text if len(text) < 200 and "<" not in text and "inf" not in text else None


def _roles_by_value(name: str, value: Any, example: ExampleGrid | None) -> tuple[Role, ...]:
    """The roles that an argument of the script's own call suggests."""
    by_name = _roles_by_name(name)
    if grid := ExampleGrid.of(value):
        if not grid.is_blank or by_name == (MAZE,):
            return (MAZE,)
        return (Blank.table(grid.rows[0][0]),)
    if _is_cell(value) and "size" not in name and "shape" not in name:
        return (CELL,)
    if _is_cell(value):
        return (_SHAPE,)
    if by_name == (MAZE,) or (by_name == (CELL,) and not isinstance(value, int)):
        return by_name
    if isinstance(value, list) and len(value) == 1 and _is_cell(value[0]):
        return (Supplied(Given.START, wrapper="[{}]"),)
    if type(value) is int:
        if by_name[:1] == (SIZE,) and example and value not in example.shape and value + 1 in example.shape:
            return COORDINATE, SIZE  # the last row or column
        if by_name[:1] in ((SIZE,), (COORDINATE,)):
            return by_name[:1] + ((SIZE,) if example and value in example.shape else ())
        return (SIZE, str(value)) if example and value in example.shape else (str(value), COORDINATE)
    if isinstance(value, str) and re.search(r"\.\w{2,4}$", value):
        return (MAZE,)
    if literal := _literal(value):
        return (literal,)
    return by_name or (MAZE, CELL)


def _roles(function: Function, evidence: Evidence) -> list[tuple[Role, ...]]:
    """Ways to give each parameter a role."""
    arguments, example = evidence.own_call(function).arguments, evidence.example(function)
    choices: list[tuple[Role, ...]] = []
    for name in function.parameters:
        if name in function.unused and name not in function.optional and not _roles_by_name(name):
            choices.append(("None",))
            continue
        if name in arguments and arguments[name] is not None:
            roles = _roles_by_value(name, arguments[name], example)
        else:
            roles = _roles_by_use(name, evidence) or _roles_by_name(name) or _ANY_ROLE
        if SIZE in roles[:1] and (name, Use.AS_A_PAIR) in evidence.uses and len(name) > 1:
            roles = (_SHAPE,)
        if name in function.optional:
            is_essential = roles[0] in (MAZE, CELL, COORDINATE) and roles != _ANY_ROLE
            roles = (roles[0], DEFAULT) if is_essential else (DEFAULT,)
        elif not choices:  # the first parameter is usually the maze
            roles = (MAZE, SIZE) if roles == (SIZE, MAZE) else tuple(dict.fromkeys((*roles, MAZE)))
        choices.append(roles)
    possible = filter(_is_possible, islice(product(*choices), 5000))
    return sorted(islice(possible, 50), key=lambda roles: MAZE not in roles)[:_MOST_GUESSES]


def _is_possible(roles: Sequence[Role]) -> bool:
    coordinates = roles.count(COORDINATE)
    ends = roles.count(CELL) + coordinates // 2
    return roles.count(MAZE) <= 1 and coordinates % 2 == 0 and ends <= 3 and roles.count(SIZE) <= 2


def _axis(name: str, position: int, swapped: bool) -> int:
    """0 for the row and 1 for the column. People use x and y either way round."""
    name = _snake_case(name)
    if re.search(_COLUMN, name):
        return 1
    if re.search(_ROW, name):
        return 0
    if re.search(r"y\d?$|^y", name):
        position = 1
    elif re.search(r"x\d?$|^x", name):
        position = 0
    return 1 - position if swapped else position


def _end_named(name: str) -> Given | None:
    if re.search(_START, name, re.I):
        return Given.START
    return Given.END if re.search(_END, name, re.I) else None


def _is_an_end(value: Value) -> bool:
    return isinstance(value, Supplied) and value.given in (Given.START, Given.END)


class _Guess:
    def __init__(self, function: Function, evidence: Evidence, swapped: bool, width_first: bool) -> None:
        self._function, self._evidence = function, evidence
        self._swapped, self._width_first = swapped, width_first
        self._example = evidence.example(function)
        self._names = evidence.names(function)
        self._set_up: list[Binding] = []

    def call(self, built_with: Sequence[Role], roles: Sequence[Role]) -> SolverCall:
        function, evidence = self._function, self._evidence
        own, name, used = evidence.own_call(function), function.name, evidence.global_names(function)
        variables = {name: value for name, value in own.variables.items() if name in used}
        self._set_up += self._assignments(self._unset(used) | variables, "")
        if constructor := evidence.constructor(function):
            itself = own.arguments.get("self")
            variable = self._build(constructor, built_with, itself, "solver", needs_maze=MAZE not in roles)
            if function is constructor:
                return SolverCall(tuple(self._set_up))
            name = f"{variable}.{name.partition('.')[2]}"
        answer = Invocation(name, self._arguments(function, roles))
        return SolverCall(tuple(self._set_up), answer)

    def _unset(self, names: set[str], with_ends: bool = False) -> dict[str, Any]:
        """Stand-in values, by name alone, for variables that the script would have read from its input."""
        variables: dict[str, Any] = {}
        for name in sorted(names - self._evidence.defined, reverse=True):  # n before m
            if _roles_by_name(name)[:1] == (SIZE,):
                variables[name] = 0
            elif name.lower() in ("maze", "grid", "board", "graph"):
                variables[name] = []
            elif _ZEROS in _roles_by_name(name) and (name, Use.INDEXED) in self._evidence.uses:
                variables[name] = [[0, 0], [0, 0]]
            elif not with_ends and (name, Use.INDEXED_TWICE) in self._evidence.uses:
                variables[name] = [[0, 1], [0, 0]]
            elif with_ends and name.lower() in ("start", "end", "goal"):
                variables[name] = 0, 0
        return variables

    def _define(self, variable: str, value: Value) -> str:
        """Add an assignment to a global that the script does not use, and return its name."""
        while variable in self._evidence.global_names(self._function) | self._evidence.defined:
            variable += "_"
        self._set_up.append(Binding(variable, value))
        return variable

    def _build(
        self,
        constructor: Function,
        roles: Sequence[Role],
        own: object,
        variable: str,
        needs_maze: bool = True,
    ) -> str:
        """Add the statements that make an object, and return its variable."""
        arguments = self._arguments(constructor, roles)
        variable = self._define(variable, Invocation(constructor.name.partition(".")[0], arguments))
        attributes = own.attributes if isinstance(own, Instance) else {}
        if MAZE not in roles:
            used = {name for name in self._names if (name, Use.AS_AN_ATTRIBUTE) in self._evidence.uses}
            used -= {name.partition(".")[2] for name in self._evidence.functions}
            attributes = self._unset(used, True) | {name: item for name, item in attributes.items() if item}
        assignments = self._assignments(attributes, f"{variable}.")
        if MAZE not in roles and needs_maze:
            self._set_up += assignments
        elif CELL not in roles and COORDINATE not in roles:  # it works the rest out from the maze
            self._set_up += [each for each in assignments if _is_an_end(each.value)]
        return variable

    def _arguments(self, function: Function, roles: Sequence[Role]) -> tuple[Binding, ...]:
        own = self._evidence.own_call(function)
        values = self._values(dict(zip(function.parameters, roles, strict=True)))
        bindings, by_keyword = [], False
        for name in function.parameters:
            by_keyword = by_keyword or name not in values or name in function.keyword_only
            if name in values:
                value = self._as_own_type(
                    values[name], name, own.arguments.get(name), own.classes.get(name, "")
                )
                bindings.append(
                    Binding(name, self._define(name, value) if type(value) is Blank else value, by_keyword)
                )
        return tuple(bindings)

    def _as_own_type(self, value: Value, name: str, own: object, class_name: str) -> Value:
        """Wrap a maze or a cell in the class that the script itself uses for it."""
        constructor = self._evidence.functions.get(f"{class_name}.__init__")
        if value == MAZE and constructor and isinstance(own, Instance):
            roles = next(iter(_roles(constructor, self._evidence)), None)
            return value if roles is None else self._build(constructor, roles, own, f"own_{name}")
        is_cell = value in [Supplied(end, swapped=self._swapped) for end in (Given.START, Given.END)]
        if not (isinstance(value, Supplied) and is_cell) or class_name in ("", "tuple", "NoneType"):
            return value
        takes_a_pair = constructor and len(set(constructor.parameters) - constructor.optional) == 1
        return value._replace(
            wrapper=class_name + ("({})" if takes_a_pair or class_name == "list" else "(*{})")
        )

    def _values(self, roles: dict[str, Role]) -> dict[str, Value]:
        """The value of each name that is not left at its default."""
        values: dict[str, Value] = {name: role for name, role in roles.items() if not isinstance(role, Slot)}
        sizes = [name for name in roles if roles[name] is SIZE]
        for position, name in enumerate(sizes):
            axis = _axis(name, position % 2, self._width_first and len(sizes) > 1)
            values[name] = Supplied((Given.ROWS, Given.COLUMNS)[axis])
        unused = [Given.START, Given.END]
        for group in _groups(roles):
            end = _end_named(group[0]) or (unused or [Given.START])[0]  # a third is where it stands
            unused = [each for each in unused if each is not end]
            if len(group) == 1:
                values[group[0]] = Supplied(end, swapped=self._swapped)
            else:
                values |= {
                    name: Supplied(end, _axis(name, at, self._swapped)) for at, name in enumerate(group)
                }
        return {name: values[name] for name in roles if name in values}

    def _assignments(self, variables: dict[str, Any], prefix: str) -> list[Binding]:
        """Those that put our maze, its size and its ends in the script's globals or attributes."""
        roles = {}
        for name, value in variables.items():
            if name in self._names and (role := self._role_of_variable(name, value, bool(prefix))):
                roles[name] = role
        return [Binding(prefix + name, value) for name, value in self._values(roles).items()]

    def _role_of_variable(self, name: str, value: Any, is_attribute: bool) -> Role | None:
        by_name, example = _roles_by_name(name)[:1], self._example
        if grid := ExampleGrid.of(value):
            if example and grid.shape != example.shape and not grid.is_blank:
                return None
            if (example and grid.is_blank) or (by_name != (MAZE,) and grid.is_blank):
                return Blank.table(grid.rows[0][0])
            return MAZE
        if by_name == (MAZE,) and isinstance(value, list | set | dict) and "file" not in name:
            return MAZE if not value or not example else None
        if _is_cell(value) and _end_named(name):
            return CELL
        if type(value) is int and by_name == (COORDINATE,) and _end_named(name):
            return COORDINATE
        if type(value) is int and (by_name == (SIZE,) or self._is_a_bound(name)):
            return SIZE if not example or not value or value in example.shape else None
        if is_attribute or name in self._evidence.loaded:
            return None
        return _literal(value)  # the script sets it only when it is run as a program

    def _is_a_bound(self, name: str) -> bool:
        """A size may have any name, but an index is compared with it."""
        is_compared = (name, Use.AS_A_BOUND) in self._evidence.uses
        return name in ("R", "C", "ROW", "COL") or bool(is_compared and self._example)


def _groups(roles: dict[str, Role]) -> Iterator[list[str]]:
    """The parameters of each end: one cell, or two coordinates."""
    pair = []
    for name, role in roles.items():
        if role is CELL:
            yield [name]
        elif role is COORDINATE:
            pair.append(name)
            if len(pair) == 2:
                yield pair
                pair = []
