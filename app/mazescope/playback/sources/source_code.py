"""The source text behind a step."""

import inspect
import linecache
from collections.abc import Generator
from functools import cache
from types import CodeType, FrameType, GeneratorType
from typing import Any, NamedTuple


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


def paused_frame(generator: Generator[Any, None, Any]) -> FrameType:
    """Where a generator last yielded, inside whichever named generator it has handed over to."""
    running: Any = generator
    while type(inner := running.gi_yieldfrom) is GeneratorType and inner.__name__ != "<genexpr>":
        running = inner
    frame: FrameType = running.gi_frame
    return frame
