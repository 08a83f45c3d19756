"""Open a maze by its file name, or parse one from a file's content."""

import os
import re
from dataclasses import replace
from pathlib import Path

from mazescope.bundled import example_mazes
from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import ReadContext
from mazescope.formats.ends import build_maze, sniff_ends
from mazescope.formats.extras import extras_in_dialect
from mazescope.formats.files import check_bytes, content_of, standard_input
from mazescope.formats.names import format_named
from mazescope.formats.notes import check_no_doubts, notes_of
from mazescope.formats.options import Progress, Reading, ReadOptions
from mazescope.formats.sniffing import draft_of
from mazescope.formats.symbols.legend import legend_entries
from mazescope.maze import MazeError

_NO_OPTIONS = ReadOptions()
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "none": ""}


def open_maze(
    name: str | os.PathLike[str],
    options: ReadOptions = _NO_OPTIONS,
    progress: Progress | None = None,
    *,
    allow_doubts: bool = False,
) -> Reading:
    """Read a file, `-` for standard input, or a bundled example. A file wins over an example of its name.

    A file in doubt raises DoubtError. With `allow_doubts`, it is read with the suggested settings instead.
    """
    name, path, examples = os.fspath(name), None, example_mazes()
    try:
        dialect = _dialect_from(options)
        if name == "-":
            name = "standard input"
            content = standard_input()
        elif name in examples and not Path(name).is_file():
            content = content_of(examples[name])
            dialect.encoding.stated("utf-8")
            reading = _read(content, name, ReadContext(options, dialect, progress), allow_doubts)
            return replace(reading, extras=())  # Its caption is ours, so the user loses nothing.
        elif not os.path.lexists(name) and re.fullmatch(r"[\w-]*", name):
            raise MazeError(f"there is no such file or example: the examples are {', '.join(examples)}")
        else:
            content = content_of(path := Path(name))
        return _read(content, name, ReadContext(options, dialect, progress, path), allow_doubts)
    except MazeError as error:
        raise error.in_file(name) from None


def parse_maze(
    content: str | bytes,
    options: ReadOptions = _NO_OPTIONS,
    name: str = "text",
    progress: Progress | None = None,
    *,
    allow_doubts: bool = False,
) -> Reading:
    """As `open_maze`, from text or bytes. Errors call it `name`."""
    try:
        return _read(content, name, ReadContext(options, _dialect_from(options), progress), allow_doubts)
    except MazeError as error:
        raise error.in_file(name) from None


def read_again(reading: Reading, options: ReadOptions) -> Reading:
    """The same file or text with other options. What is in doubt is read as suggested."""
    if reading.content is None:
        return open_maze(reading.path or reading.name, options, allow_doubts=True)
    again = parse_maze(reading.content, options, reading.name, allow_doubts=True)
    return replace(again, path=reading.path)


def _dialect_from(options: ReadOptions) -> Dialect:
    """Check the options, and fix the settings that they give. The legend waits for the maze's symbols."""
    if options.moves not in (None, 4, 8):
        raise MazeError(f"--moves takes 4 or 8, not {options.moves}")
    if options.wall == "":
        raise MazeError("--wall needs at least one symbol")
    if options.lines and not 1 <= options.lines[0] <= options.lines[1]:
        raise MazeError("--lines takes the first and the last line, counted from 1, such as 3-12")
    if options.cell_width is not None and not 1 <= options.cell_width <= 99:
        raise MazeError(f"--cell-width takes a number of characters from 1 to 99, not {options.cell_width}")
    separator = options.separator and _SEPARATOR_NAMES.get(options.separator, options.separator)
    if separator and (len(separator) > 1 or separator in '"\r\n'):
        raise MazeError("--separator takes one character other than a quote, or tab, space or none")
    if options.margin not in (None, "kept", "cropped"):
        raise MazeError(f"--margin takes kept or cropped, not '{options.margin}'")
    legend_entries(options.legend or "")
    dialect = Dialect()
    given = {
        "encoding": options.encoding,
        "format": options.format and format_named(options.format),
        "problem": options.problem,
        "lines": options.lines and range(options.lines[0], options.lines[1] + 1),
        "separator": separator,
        "cell_width": options.cell_width,
        "margin": options.margin,
        "start": options.start,
        "goals": tuple(options.goals) or None,
    }
    for name, value in given.items():
        if value is not None:
            getattr(dialect, name).propose(value, Origin.OPTION)
    return dialect


def _read(content: str | bytes, name: str, context: ReadContext, allow_doubts: bool) -> Reading:
    dialect, options = context.dialect, context.options
    check_bytes(len(content))
    context.report(0)
    try:
        draft = draft_of(content, context)
    except MazeError as error:
        # A wrong guess at the encoding, as for UTF-8 that is cut short, would otherwise be a puzzle.
        if dialect.encoding.origin is not Origin.INFERRED:
            raise
        cause = (
            f"{error.cause} (it is not UTF-8, and was read as {dialect.encoding.value}: --encoding overrides)"
        )
        raise MazeError(cause, error.file, error.line, error.column) from None
    format = str(dialect.format.value)
    if options.problem is not None and not draft.problem:
        raise MazeError("--problem is for a MovingAI scenario, and this is not one")
    if options.legend and not any(role.is_given for role in dialect.roles.values()) and format != "thin":
        lacks = "has none of its symbols" if dialect.roles else f"is read as {format}, which has no symbols"
        raise MazeError(f"--legend does not apply: the maze {lacks}")
    sniff_ends(draft, dialect)
    if not allow_doubts:
        check_no_doubts(dialect, options)
    maze = build_maze(draft, context, notes_of(dialect))
    context.report(1)
    kept = None if context.path and context.path.is_file() else content
    extras = (*context.extras, *extras_in_dialect(dialect))
    return Reading(
        maze, name, format, maze.notes, context.path, draft.problem, draft.title, dialect, kept, extras
    )
