"""Gather the evidence on how a script's solver is called: its functions, and its own calls of them."""

from __future__ import annotations

import dis
import inspect
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

from mazescope.user_solvers.runner.messages import Function
from mazescope.user_solvers.runner.script import Script
from mazescope.user_solvers.runner.values import pack

_MOST_CALLS = 60


class CallObserver:
    """A profile function that keeps the arguments of the first call of each of the script's functions."""

    def __init__(self, script: Script) -> None:
        self.calls: dict[str, bytes] = {}
        self._script = script
        self._seen: set[CodeType] = set()

    def __call__(self, frame: FrameType, event: str, argument: object) -> None:
        code = frame.f_code
        if event != "call" or code.co_filename != self._script.filename or code in self._seen:
            return
        self._seen.add(code)
        if code.co_name.startswith("<") or len(self.calls) == _MOST_CALLS:
            return
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = {name: frame.f_locals.get(name) for name in parameters}
        classes = {name: type(value).__name__ for name, value in arguments.items()}
        name = f"{classes['self']}.{code.co_name}" if "self" in arguments else code.co_name
        with suppress(Exception):
            self.calls.setdefault(name, pack((arguments, classes, self._script.data_in(frame.f_globals))))


def functions_in(names: dict[str, Any], wanted: str | None, neighbours: set[str]) -> list[Function]:
    """The functions and methods of the script and its neighbours, and the one called `wanted` in any case."""
    functions = []
    members = dict(names)
    for name, module in names.items():
        if inspect.ismodule(module) and module.__name__ in neighbours:
            members.update(
                {f"{name}.{key}": each for key, each in vars(module).items() if inspect.isfunction(each)}
            )
    for name, value in members.items():
        is_wanted = name == (wanted or "solve").partition(".")[0]
        is_own = getattr(value, "__module__", None) in (names["__name__"], *neighbours)
        if not (is_wanted or is_own) or not callable(value):
            continue
        if not inspect.isclass(value):
            functions.append(_describe(name, value, is_method=False))
            continue
        for method, function in inspect.getmembers(value, inspect.isroutine):
            if method == "__init__" or (inspect.isfunction(function) and not method.startswith("__")):
                is_static = isinstance(inspect.getattr_static(value, method), staticmethod)
                functions.append(_describe(f"{name}.{method}", function, is_method=not is_static))
    return functions


def _describe(name: str, function: Any, is_method: bool) -> Function:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # compiled code may have no signature
        parameters = list(inspect.signature(lambda maze, start, end: None).parameters.values())
    if is_method:
        del parameters[:1]
    named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    if parameters and not named and not name.endswith("__init__"):
        named = list(inspect.signature(lambda maze, start, end: None).parameters.values())
    code = getattr(inspect.unwrap(function), "__code__", None)
    codes = list(_with_nested(code)) if code else []
    instructions = [step for each in codes for step in dis.get_instructions(each)]
    mentioned = set(
        _flattened(step.argval for step in instructions if "FAST" in step.opname or "DEREF" in step.opname)
    )
    return Function(
        name,
        parameters=tuple(each.name for each in named),
        optional=frozenset(each.name for each in named if each.default is not each.empty),
        keyword_only=frozenset(each.name for each in named if each.kind is each.KEYWORD_ONLY),
        names=frozenset(used for each in codes for used in each.co_names if "_mazescope_" not in used),
        constants=tuple(constant for each in codes for constant in _flattened(each.co_consts)),
        global_names=frozenset(step.argval for step in instructions if step.opname == "LOAD_GLOBAL"),
        unused=frozenset(each.name for each in named if code and each.name in code.co_varnames) - mentioned,
    )


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)


def _flattened(constants: Any) -> Iterator[Any]:
    for constant in constants:
        if isinstance(constant, (tuple, frozenset)):
            yield from _flattened(sorted(constant, key=repr))
        elif isinstance(constant, (int, float, str)):
            yield constant
