"""Load the function from a script that was written to be run, not imported.

Tutorial scripts end in a demonstration with no `__main__` guard. It may never finish, and may leave a global
`visited` full. So the file runs a statement at a time, and once it calls its own solver, waits for a key,
exits or keeps on sleeping, only its remaining definitions are run.
"""

import __future__

import ast
import builtins
import inspect
import os
import sys
import time
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from types import CodeType, ModuleType

from mazescope.maze import MazeError

Function = Callable[..., object]

_DEFINITIONS = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign
_SLEEPS_IN_A_DEMONSTRATION = 100


class SolverLoader:
    """Patches `input`, `sleep` and more for good, so use it only in a child process."""

    def __init__(self, source: str, path: Path, name: str) -> None:
        self._source, self._path, self._name = source, path, name
        self._module = ModuleType("__solver__")
        self._module.__file__ = str(path)
        self._sleeps = 0
        self.loading = True

    def function(self) -> Function:
        self._patch_process()
        self._run_statements()
        self.loading = False
        function: Function | None = vars(self._module).get(self._name)
        if not callable(function):
            raise MazeError(f"it has no function called {self._name}{self._suggestion()}")
        _check_signature(function, self._name)
        return function

    def _patch_process(self) -> None:
        sys.modules[self._module.__name__] = self._module
        sys.argv, sys.dont_write_bytecode = [str(self._path)], True
        sys.path.insert(0, str(self._path.parent))
        os.environ["MPLBACKEND"], os.environ["SDL_VIDEODRIVER"] = "agg", "dummy"  # no windows to close
        shell = os.system
        vars(os)["system"] = lambda command: 0 if command in ("clear", "cls") else shell(command)
        vars(time)["sleep"] = lambda seconds: self._skip_sleep()
        vars(builtins)["input"] = lambda prompt="": self._press_enter(prompt)

    def _skip_sleep(self) -> None:
        self._sleeps += 1
        if self._sleeps > _SLEEPS_IN_A_DEMONSTRATION:
            self._end_demonstration()

    def _press_enter(self, prompt: object) -> str:
        print(prompt)
        self._end_demonstration()
        return ""

    def _end_demonstration(self) -> None:
        if self.loading:
            raise SystemExit  # not caught by the script's `except Exception`

    def _run_statements(self) -> None:
        filename, interrupted = str(self._path), False
        whole = compile(self._source, filename, "exec", dont_inherit=True)
        flags = whole.co_flags & __future__.annotations.compiler_flag
        for statement in ast.parse(self._source, filename).body:
            if interrupted and not isinstance(statement, _DEFINITIONS):
                continue
            try:
                self._run(compile(ast.Module([statement], []), filename, "exec", flags, dont_inherit=True))
            except SystemExit:
                interrupted = True
            except Exception:
                if not interrupted:  # later errors come from skipped statements
                    raise

    def _run(self, code: CodeType) -> None:
        """Run one statement, during which a call of the solver ends the demonstration."""
        names = vars(self._module)
        solver = names.get(self._name)
        if not inspect.isfunction(solver):
            exec(code, names)
            return

        @wraps(solver)
        def wrapper(*arguments: object, **options: object) -> object:
            self._end_demonstration()
            return solver(*arguments, **options)

        wrapper.__dict__ = solver.__dict__  # `solve.calls = 0` must reach the real one
        names[self._name] = wrapper
        try:
            exec(code, names)
        finally:
            if names.get(self._name) is wrapper:
                names[self._name] = solver

    def _suggestion(self) -> str:
        found = [
            name
            for name, value in vars(self._module).items()
            if inspect.isfunction(value) and value.__module__ == self._module.__name__
        ]
        return f"; name one of {', '.join(found)} with --solver FILE:FUNCTION" if found else ""


def _check_signature(function: Function, name: str) -> None:
    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except ValueError:
        return  # compiled code may have no signature
    try:
        signature.bind("maze", "start", "end")
    except TypeError:
        raise MazeError(
            f"{name}({', '.join(signature.parameters)}) must take (maze, start, end)",
            line=function.__code__.co_firstlineno if inspect.isfunction(function) else None,
        ) from None
