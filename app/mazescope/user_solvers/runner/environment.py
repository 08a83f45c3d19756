"""Change the process so that a script written for a person at a desk runs unattended."""

from __future__ import annotations

import ast
import builtins
import io
import linecache
import os
import sys
import time
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

_PAUSES_IN_A_DEMONSTRATION = 100
_MOST_PROMPTS = 100_000
_PAUSES_WHILE_IDLE = 50_000
_MOST_KEPT_CHARACTERS = 1 << 20
_WINDOW_MODULES = ("turtle", "tkinter", "curses")
_DISPLAY_MODULES = ("matplotlib", "pygame", "seaborn", "colorama", "termcolor", "IPython", "imageio")


class Output(io.TextIOWrapper):
    """Standard output and error. It keeps the end of the text, and passes it on."""

    def __init__(self) -> None:
        raw = io.FileIO(2, "w", closefd=False)
        super().__init__(raw, encoding="utf-8", errors="replace", write_through=True)
        self.listener: Callable[[str], None] | None = None
        self._pieces: list[str] = []
        self._length = 0

    def write(self, text: str) -> int:
        self._length += len(text)
        self._pieces.append(text)
        if self._length > 2 * _MOST_KEPT_CHARACTERS:
            self._pieces, self._length = [self.text()], _MOST_KEPT_CHARACTERS
        if self.listener:
            self.listener(text)
        return super().write(text)

    def text(self) -> str:
        return "".join(self._pieces)[-_MOST_KEPT_CHARACTERS:]

    def forget(self) -> None:
        self._pieces, self._length = [], 0

    def close(self) -> None:
        """Stays open for the next call."""


class Environment:
    """The changes are for good, so make one only in a child process."""

    def __init__(self, script: Path, current_folder: str) -> None:
        self.loading = False
        self.progress: Callable[[], int] | None = None
        """A count of a watched script's work, which stands still while it only redraws its window."""
        self._last_progress = 0
        self.notes: dict[str, None] = {}
        self.output = Output()
        self.pauses = self._prompts = 0
        self._open, self._shell = builtins.open, os.system
        self._real_input, self._no_input = builtins.input, sys.stdin
        self._to_parent, self._to_nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
        sys.argv, sys.dont_write_bytecode = [str(script)], True
        sys.path.insert(0, str(script.parent))
        os.chdir(current_folder)
        os.environ["PWD"] = current_folder
        os.environ.update(MPLBACKEND="agg", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")  # no windows
        vars(os)["system"] = self._run_command
        vars(time)["sleep"] = lambda seconds: self.pause()
        vars(builtins).update(input=self._press_enter, open=self._open_file)
        sys.meta_path.insert(0, _StubFinder(self, _WINDOW_MODULES, "opens windows"))
        sys.meta_path.append(_StubFinder(self, _DISPLAY_MODULES, "is not installed"))
        vars(io)["open"] = self._open_file

    def show_output(self, is_shown: bool) -> None:
        """Send what it and its children print to the parent, or drop it, as in a trial."""
        for stream in 1, 2:
            os.dup2(self._to_parent if is_shown else self._to_nowhere, stream)

    def begin_loading(self) -> None:
        self.loading = True
        self.pauses = self._prompts = 0
        sys.stdin, sys.stdout, sys.stderr = self._no_input, self.output, self.output

    def give_input(self, content: bytes) -> None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", errors="replace")

    def pause(self) -> None:
        """A sleep or a drawing call. A script that keeps making them while it loads is animating."""
        self.pauses += 1
        if self.pauses > _PAUSES_IN_A_DEMONSTRATION:
            self.end_demonstration()
        if self.progress and self.pauses % _PAUSES_WHILE_IDLE == 0:
            if self.progress() == self._last_progress:
                self.notes["It went on drawing without using its maze, so it was ended."] = None
                raise SystemExit
            self._last_progress = self.progress()

    def end_demonstration(self) -> None:
        if self.loading:
            raise SystemExit  # not caught by the script's `except Exception`

    def _press_enter(self, prompt: object = "") -> str:
        if sys.stdin is not self._no_input:  # input was piped in, or the script opened a file in its place
            return self._real_input(prompt)
        print(prompt)
        self.end_demonstration()
        self.notes["It asked for input, and was given an empty line."] = None
        self._prompts += 1
        if self._prompts > _MOST_PROMPTS:
            raise EOFError("it keeps asking for input")
        return ""

    def _run_command(self, command: str) -> int:
        return 0 if command in ("clear", "cls") else self._shell(command)

    def _open_file(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if file == 0 and sys.stdin is not self._no_input:
            return sys.stdin.buffer if "b" in mode else sys.stdin
        return self._open(file, mode, *arguments, **options)


class Stub:
    """Anything from a drawing library. Every use of it does nothing."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        time.sleep(0)  # counts as a pause
        return self

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return (Stub,)

    def __iter__(self) -> Iterator[Any]:
        return iter((self, self))  # as in `figure, axes = subplots()`

    def __getitem__(self, key: object) -> Any:
        return self

    def __setitem__(self, key: object, value: object) -> None:
        pass

    def __add__(self, other: Any) -> Any:
        return other

    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = __and__ = (
        __add__
    )

    def __bool__(self, other: object = None) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __bool__

    def __index__(self) -> int:
        return 0

    def __str__(self) -> str:
        return ""


class _StubFinder:
    def __init__(self, environment: Environment, packages: tuple[str, ...], reason: str) -> None:
        self._environment, self._packages, self._reason = environment, packages, reason

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package = name.partition(".")[0]
        is_real = package in sys.modules and not isinstance(sys.modules[package].__loader__, _StubFinder)
        if package not in self._packages or is_real:
            return None
        self._environment.notes[f"{package} {self._reason}, so its drawing was skipped."] = None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        stub = Stub()

        def attribute(name: str) -> Any:
            if name == "wrapper":  # curses calls the program back
                return lambda main, *arguments: main(stub, *arguments)
            return _names_wanted_by(sys._getframe(1)) if name == "__all__" else stub.__getattr__(name)

        vars(module)["__getattr__"] = attribute


def _names_wanted_by(importer: FrameType) -> list[str]:
    """For `import *`: the names that the importing file uses and never binds."""
    nodes = list(ast.walk(ast.parse("".join(linecache.getlines(importer.f_code.co_filename)))))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    bound |= {
        getattr(node, "name", None) or getattr(node, "arg", "")
        for node in nodes
        if not isinstance(node, ast.keyword)
    }
    return sorted(used - bound - vars(builtins).keys() - importer.f_globals.keys())
