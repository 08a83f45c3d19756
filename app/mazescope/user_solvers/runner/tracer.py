"""Record each line, call and return of a script, with its variables and what it prints."""

from __future__ import annotations

import ast
import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from time import process_time
from types import CodeType, FrameType
from typing import Any

from mazescope.user_solvers.runner.history import HistoryRecorder
from mazescope.user_solvers.runner.step_log import LINE, RETURN, StepLog
from mazescope.user_solvers.runner.values import pack

MOST_TRACED_STEPS = 300_000
_MOST_SECONDS = 4
_SECONDS_BETWEEN_CREDITS = 0.05
_MOST_PRINTS = 50_000
RETURN_VALUE = "return"
_PART_OF_A_LINE = frozenset(("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>"))
_UNSET = object()


def _statement_lines(tree: ast.Module) -> dict[int, int]:
    """For each line, the first line of the innermost statement that holds it."""
    first_lines = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            first_lines.update(dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno))
    return first_lines


class _Scope:
    """A set of variables, with a history like any dictionary's."""

    def __init__(self, recorder: HistoryRecorder, log: StepLog, first: Any = ()) -> None:
        self.known: dict[str, Any] = dict(first)
        self._log, self._edits = log, list[Any]()
        recorder.histories[id(self.known)] = self.known, self.known.copy(), self._edits

    def notice(self, variables: Any) -> None:
        known = self.known
        for name, value in variables.items():
            if known.get(name, _UNSET) is not value and not name.startswith(("__", "_mazescope_")):
                known[name] = value
                self._edits.append((self._log.count, "__setitem__", (name, value)))


class _Call:
    def __init__(self, number: int, scope: _Scope) -> None:
        self.number, self.scope = number, scope
        self.line = self.instruction = -1
        self.raising = False


class Tracer:
    """After its limits it stops recording, and the script goes on at full speed."""

    def __init__(
        self, filename: str, tree: ast.Module, log: StepLog, add_time: Callable[[float], None]
    ) -> None:
        self.recorder = HistoryRecorder(log)
        self.deepest = 0
        self._filename, self._log, self._add_time = filename, log, add_time
        self._first_lines = _statement_lines(tree)
        self._rebinds_globals = any(isinstance(node, ast.Global) for node in ast.walk(tree))
        self._globals = _Scope(self.recorder, log)
        self._stack: list[_Call] = []
        self._depth = 0
        self._calls: list[tuple[Any, ...]] = []
        self._functions: dict[CodeType, tuple[Any, ...]] = {}
        self._call_of_step = array("i")
        self._prints: list[tuple[int, str]] = []
        self._packed: bytes | None = None
        self._began = self._last_check = process_time()
        self._next_check = 0
        self._keeps_depth = False

    def notice_globals(self, variables: dict[str, Any]) -> None:
        if self.recorder.recording:
            self._globals.notice(variables)

    def start(self, keep_depth: bool) -> None:
        """With `keep_depth`, calls are still counted after recording has stopped."""
        self._keeps_depth = keep_depth
        sys.settrace(self._on_call)

    def finish(self) -> bytes | None:
        """The packed recording, or None if the script's values cannot be packed."""
        sys.settrace(None)
        self._stop_recording()
        return self._packed

    def printed(self, text: str) -> None:
        if len(self._prints) < _MOST_PRINTS and self.recorder.recording:
            self._prints.append((self._log.count, text[:2000]))

    def _stop_recording(self) -> None:
        if not self.recorder.recording:
            return
        self.recorder.recording = False
        self._assign_steps()
        histories = list(self.recorder.histories.values())
        steps = self._call_of_step.tobytes()
        with suppress(Exception):
            self._packed = pack((histories, self._globals.known, self._calls, steps, self._prints))
        self.recorder.histories.clear()

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self._filename or code.co_name in _PART_OF_A_LINE:
            return None
        is_module = code.co_name == "<module>"
        if not is_module:
            self._depth += 1
            self.deepest = max(self.deepest, self._depth)
        if not self.recorder.recording:
            frame.f_trace_lines = False
            return self._on_event
        self._assign_steps()
        if code not in self._functions:
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self._functions[code] = code.co_name, parameters, code.co_names
        scope = self._globals if is_module else _Scope(self.recorder, self._log, frame.f_locals)
        caller, line = (self._stack[-1].number, self._stack[-1].line) if self._stack else (-1, 0)
        self._stack.append(_Call(len(self._calls), scope))
        self._calls.append((self._functions[code], caller, line, len(self._stack), scope.known))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return" and frame.f_code.co_name != "<module>":
            self._depth -= 1
        if not self.recorder.recording:
            frame.f_trace_lines = False
            return self._on_event
        call = self._stack[-1]
        if event == "line":
            line = self._first_lines.get(frame.f_lineno, frame.f_lineno)
            # A statement of several lines is one step, but each turn of a one-line loop is another.
            is_new_step = line != call.line or frame.f_lasti <= call.instruction
            call.line, call.instruction, call.raising = line, frame.f_lasti, False
            if is_new_step:
                self._add_step(LINE, frame, call)
        elif event == "exception":
            call.raising = not issubclass(argument[0], StopIteration)
        else:
            if not call.raising and call.line > 0:
                if call.scope is not self._globals:
                    call.scope.notice({RETURN_VALUE: argument})
                self._add_step(RETURN, frame, call)
            self._assign_steps()
            self._stack.pop()
        return self._on_event

    def _add_step(self, kind: int, frame: FrameType, call: _Call) -> None:
        call.scope.notice(frame.f_locals)
        if self._rebinds_globals:
            self._globals.notice(frame.f_globals)
        self._log.add(kind, call.line)
        if self._log.count >= self._next_check:
            self._check_limits()

    def _assign_steps(self) -> None:
        """The steps since the stack last changed belong to the call on top of it."""
        number = self._stack[-1].number if self._stack else -1
        count = min(self._log.count, 2 * MOST_TRACED_STEPS)
        self._call_of_step.extend([number] * (count - len(self._call_of_step)))

    def _check_limits(self) -> None:
        self._next_check = self._log.count + 200
        if self._log.count >= MOST_TRACED_STEPS or process_time() - self._began > _MOST_SECONDS:
            self._add_time(2 * _MOST_SECONDS)  # for packing
            self._stop_recording()
            self._add_time(-2 * _MOST_SECONDS)
            if not self._keeps_depth:
                sys.settrace(None)
        now = process_time()
        if now - self._last_check > _SECONDS_BETWEEN_CREDITS:
            self._add_time(now - self._last_check)  # recording is not the solver's work
            self._last_check = now
