"""Load the functions of a script that was written to be run, not imported.

Tutorial scripts end in a demonstration with no `__main__` guard. It may never finish, and may leave a global
`visited` full. So the file runs a statement at a time, and once it calls its own solver, waits for a key,
exits or keeps on sleeping, only its remaining definitions are run.
"""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Callable
from functools import cached_property
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from time import process_time
from types import CodeType, FrameType, ModuleType
from typing import Any

from mazescope.user_solvers.runner.environment import Environment
from mazescope.user_solvers.runner.instrumenting import instrumented
from mazescope.user_solvers.runner.limits import OutOfTime
from mazescope.user_solvers.runner.values import is_code

_DEFINITIONS = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign
_SLOW_SECONDS = 0.05
# Contest sites import these before they run a class called Solution.
_CONTEST_IMPORTS = """
import collections, heapq, math, sys
from collections import defaultdict, deque
from heapq import heapify, heappop, heappush
from typing import Dict, List, Optional, Set, Tuple
"""


class Script:
    def __init__(self, source: str, path: Path, environment: Environment) -> None:
        self.source, self.filename, self.environment = source, str(path), environment
        self.skipped: tuple[int, Exception] | None = None
        """The line of the first statement that was passed over, as for a missing module, and its error."""
        self.with_changes = False
        """Is it to report its changes to containers, as well as its indexing?"""
        self._compiled: dict[bool, list[tuple[ast.stmt, CodeType]]] = {}
        self._left_out: set[int] = set()
        self._neighbours = _NeighbourFinder(path.parent)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self._neighbours)

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.source, self.filename)

    @property
    def _statements(self) -> list[tuple[ast.stmt, CodeType]]:
        if self.with_changes not in self._compiled:
            self._compiled[self.with_changes] = self._compile_statements()
        return self._compiled[self.with_changes]

    def _compile_statements(self) -> list[tuple[ast.stmt, CodeType]]:
        whole = compile(self.source, self.filename, "exec", dont_inherit=True)
        flags = whole.co_flags & __future__.annotations.compiler_flag
        compiled = []
        for statement in ast.parse(self.source, self.filename).body:
            module = instrumented(ast.Module([statement], []), self.with_changes)
            compiled.append((statement, compile(module, self.filename, "exec", flags, dont_inherit=True)))
        return compiled

    @cached_property
    def _defines_solve(self) -> bool:
        """Then it is written to be imported, and an error while loading is its own fault."""
        return any(isinstance(node, ast.FunctionDef) and node.name == "solve" for node in self.tree.body)

    @property
    def neighbours(self) -> set[str]:
        """The names of the modules beside the script that it has imported."""
        return self._neighbours.names

    def data_in(self, names: dict[str, Any]) -> dict[str, Any]:
        """Its variables that hold data of its own: not code, nor what `from sys import *` brought."""
        imports = (node.module for node in self.tree.body if isinstance(node, ast.ImportFrom))
        libraries = [vars(sys.modules[name]) for name in imports if name and name in sys.modules]
        libraries = [library for library in libraries if library["__name__"] not in self.neighbours]
        return {
            name: value
            for name, value in list(names.items())
            if not name.startswith(("__", "_mazescope_")) and not is_code(value)
            if not any(name in library and library[name] is value for library in libraries)
        }

    def whole(self) -> CodeType:
        tree = instrumented(ast.parse(self.source, self.filename), self.with_changes)
        return compile(tree, self.filename, "exec", dont_inherit=True)

    def new_namespace(self, name: str) -> dict[str, Any]:
        self._neighbours.forget_modules()
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.filename
        if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in self.tree.body):
            exec(_CONTEST_IMPORTS, vars(module))
        return vars(module)

    def load(self, solver: str, before_statement: Callable[[bool], None] | None = None) -> dict[str, Any]:
        """The script's globals, fresh each time. A call of the function `solver` ends its demonstration.

        `before_statement` is told whether each is needed. Any other that runs out of time is left out.
        """

        def stop_at_solver(frame: FrameType, event: str, argument: object) -> None:
            if event == "call" and frame.f_code.co_name == solver and frame.f_code.co_flags & 1:
                self.environment.end_demonstration()

        names = self.new_namespace("__solver__")
        interrupted = False
        self.environment.begin_loading()
        for number, (statement, code) in enumerate(self._statements):
            is_definition = isinstance(statement, _DEFINITIONS)
            if number in self._left_out or (interrupted and not is_definition):
                continue
            began = process_time()
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            is_needed = is_definition and (self._defines_solve or not isinstance(statement, ast.Assign))
            try:
                if before_statement:
                    before_statement(is_needed)
                _execute(code, names, None if is_import else stop_at_solver)
            except SystemExit:
                interrupted = True
            except OutOfTime:
                if is_needed or not before_statement:
                    raise
                self._left_out.add(number)
            except Exception as error:
                if _lacks_something(error, statement) or not (self._defines_solve or interrupted):
                    self.skipped = self.skipped or (statement.lineno, error)
                elif not (interrupted or self.skipped or self._left_out):
                    raise  # after a skipped statement, an error may only follow from that
            if isinstance(statement, ast.Expr) and process_time() - began > _SLOW_SECONDS:
                self._left_out.add(number)
        self.environment.loading = False
        return names

    def demonstrate(self, observer: Callable[..., Any], before_statement: Callable[[], None]) -> None:
        """Run it as the main program, for `observer` to see its calls. Errors do not matter here."""
        main = sys.modules["__main__"]
        names = self.new_namespace("__main__")
        self.environment.begin_loading()
        for number, (_, code) in enumerate(self._statements):
            try:
                before_statement()
                _execute(code, names, observer)
            except OutOfTime:
                self._left_out.add(number)
                break
            except (Exception, SystemExit):
                continue
        self.environment.loading = False
        sys.modules["__main__"] = main


def _execute(code: CodeType, names: dict[str, Any], observer: Callable[..., Any] | None) -> None:
    sys.setprofile(observer)
    try:
        exec(code, names)
    finally:
        sys.setprofile(None)


def _lacks_something(error: Exception, statement: ast.stmt) -> bool:
    if isinstance(error, (ImportError, OSError, EOFError)):
        return True
    words = {getattr(node, "attr", None) or getattr(node, "id", None) for node in ast.walk(statement)}
    return bool(words & {"argv", "stdin", "readline"})


class _NeighbourFinder:
    """Imports the modules beside the script with the same hooks as the script."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.names: set[str] = set()

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        if path is not None and name.partition(".")[0] not in self.names:
            return None
        spec = PathFinder.find_spec(name, path or [str(self._folder)])
        if spec is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = _InstrumentingLoader(name, spec.loader.path)
        self.names.add(name)
        return spec

    def forget_modules(self) -> None:
        for name in self.names:
            sys.modules.pop(name, None)


class _InstrumentingLoader(SourceFileLoader):
    _compiled: dict[str, CodeType] = {}  # noqa: RUF012

    def get_code(self, fullname: str) -> CodeType:
        if self.path not in self._compiled:
            tree = instrumented(
                ast.parse(self.get_data(self.path), self.path), with_changes=True, is_the_script=False
            )
            self._compiled[self.path] = compile(tree, self.path, "exec", dont_inherit=True)
        return self._compiled[self.path]
