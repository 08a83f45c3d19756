"""Describe an exception that a user's code raised."""

from __future__ import annotations

import ast
import re
import sys
import traceback
from pathlib import Path
from types import FrameType

from mazescope.user_solvers.runner.limits import MOST_GIGABYTES, OutOfTime
from mazescope.user_solvers.runner.messages import TIMEOUT, TOO_DEEP, Failure
from mazescope.user_solvers.runner.script import Script

_RUNNER = "mazescope.user_solvers.runner"
_LONGEST_MESSAGE, _MOST_VALUES, _LONGEST_VALUE = 200, 6, 24


def failure_of(error: BaseException, script: Script, loading: bool, cells: int = 0) -> Failure:
    if isinstance(error, SyntaxError) and error.filename == script.filename:
        return Failure(type(error).__name__, error.msg, error.lineno, loading)
    frames = [
        each
        for each in traceback.walk_tb(error.__traceback__)
        if _RUNNER not in each[0].f_globals.get("__name__", "")
    ]
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == script.filename]
    frame, line = own[-1] if own else (None, None)
    if isinstance(error, OutOfTime):
        return Failure(TIMEOUT, "", line, loading)
    if isinstance(error, RecursionError) and _is_pythons_own_limit(len(frames), cells):
        version = f"Python {sys.version_info[0]}.{sys.version_info[1]}"
        return Failure(TOO_DEEP, f"{version} stopped it {len(own):,} calls deep", line, loading)
    message = _message(error)
    innermost, its_line = frames[-1] if frames else (None, None)
    if innermost and innermost.f_globals.get("__name__") in script.neighbours:
        message += f" ({Path(innermost.f_code.co_filename).name}, line {its_line})"
    if frame is None or line is None:
        return Failure(type(error).__name__, message, None, loading)
    raises = any(isinstance(node, ast.Raise) and node.lineno == line for node in ast.walk(script.tree))
    deliberate = raises and innermost is frame
    text = script.source.split("\n")[line - 1]
    return Failure(type(error).__name__, message, line, loading, deliberate, _values(frame, text))


def _is_pythons_own_limit(depth: int, cells: int) -> bool:
    """3.12 and 3.13 have a fixed limit on recursion through built-ins. A route could really be this deep."""
    return sys.version_info >= (3, 12) and depth < min(sys.getrecursionlimit() - 200, 3 * cells)


def _message(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return f"it may use {MOST_GIGABYTES} GB at most"
    try:
        return " ".join(str(error)[:_LONGEST_MESSAGE].split())
    except Exception:
        return ""


def _values(frame: FrameType, line: str) -> str:
    variables = frame.f_locals
    shown = []
    for name in dict.fromkeys(re.findall(r"(?<![.\w])[^\W\d]\w*", line)):
        if name in variables and _is_small(variables[name]):
            shown.append(f"{name} = {variables[name]!r}")
    return ", ".join(shown[:_MOST_VALUES])


def _is_small(value: object, may_nest: bool = True) -> bool:
    if type(value) in (tuple, list) and isinstance(value, (tuple, list)):
        return may_nest and len(value) <= 3 and all(_is_small(item, False) for item in value)
    if type(value) is int:
        return value.bit_length() < 64
    return (
        value is None or type(value) in (bool, float) or (type(value) is str and len(value) < _LONGEST_VALUE)
    )
