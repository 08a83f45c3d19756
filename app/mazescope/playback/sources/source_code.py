"""The source text behind a step."""

import inspect
import linecache
from collections.abc import Generator
from functools import cache
from types import CodeType, FrameType, GeneratorType
from typing import Any, NamedTuple

from mazescope.solvers.events import run_calls


class SourceCode(NamedTuple):
    name: str
    text: str
    first_line: int = 1
    main_line: int = 1
    """Where to look while no line is running."""


class SourceLine(NamedTuple):
    listing: SourceCode
    line: int | None = None


@cache
def source_code_of(code: CodeType) -> SourceCode:
    # Not inspect.getsource, which first looks through every module that is loaded.
    first_line = code.co_firstlineno
    lines = inspect.getblock(linecache.getlines(code.co_filename)[first_line - 1 :])
    return SourceCode(code.co_name, inspect.cleandoc("\n" + "".join(lines)), first_line)


def listing_of(frame: FrameType) -> SourceCode:
    """A nested function is shown within the one that holds it."""
    outer, is_nested, _ = frame.f_code.co_qualname.partition(".<locals>")
    return source_code_of(frame.f_globals[outer].__code__ if is_nested else frame.f_code)


def running_generators(events: Any) -> list[Any]:
    """A list whose last item is always the generator that yields next: under `run_calls`, its stack."""
    if events.gi_code is run_calls.__code__:
        calls: list[Any] = events.gi_frame.f_locals["calls"]
        return calls
    return [events]


def paused_frame(generator: Generator[Any, None, Any]) -> FrameType:
    """Where a generator last yielded, inside whichever named generator it has handed over to."""
    running: Any = generator
    while type(inner := running.gi_yieldfrom) is GeneratorType and inner.__name__ != "<genexpr>":
        running = inner
    frame: FrameType = running.gi_frame
    return frame
