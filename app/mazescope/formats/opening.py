"""Open a maze by its file name, or parse one from a file's content."""

import os
import re
from dataclasses import replace
from pathlib import Path

from mazescope.bundled import example_mazes
from mazescope.formats.building import build_maze
from mazescope.formats.dialect import Origin
from mazescope.formats.draft import ReadContext
from mazescope.formats.extras import extras_in_dialect
from mazescope.formats.files import check_bytes, content_of, standard_input
from mazescope.formats.judging.accounting import account_for_the_rest
from mazescope.formats.judging.ends import settle_ends, settle_other_goals
from mazescope.formats.notes import doubt_error, doubts_of, notes_of, option_words, settling_options
from mazescope.formats.options import Progress, Reading, ReadOptions
from mazescope.formats.overrides import check_options_apply, dialect_from
from mazescope.formats.sniffing import draft_of, text_or_binary
from mazescope.maze import MazeError
from mazescope.maze.formatting import shell_line

_NO_OPTIONS = ReadOptions()
_MOST_ROUNDS_OF_ADVICE = 4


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
    name, examples = os.fspath(name), example_mazes()
    try:
        context = ReadContext(options, dialect_from(options), progress)
        if name == "-":
            name = "standard input"
            return _read(standard_input(), name, context, allow_doubts)
        if name in examples and not Path(name).is_file():
            context.dialect.encoding.stated("utf-8")
            reading = _read(content_of(examples[name]), name, context, allow_doubts)
            return replace(reading, extras=())  # Its caption is ours, so the user loses nothing.
        if not os.path.lexists(name) and re.fullmatch(r"[\w-]*", name):
            raise MazeError(f"there is no such file or example: the examples are {', '.join(examples)}")
        context.path = Path(name)
        return _read(content_of(context.path), name, context, allow_doubts)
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
        return _read(content, name, ReadContext(options, dialect_from(options), progress), allow_doubts)
    except MazeError as error:
        raise error.in_file(name) from None


def read_again(reading: Reading, options: ReadOptions) -> Reading:
    """The same file or text with other options. What is in doubt is read as suggested."""
    if reading.content is None:
        return open_maze(reading.path or reading.name, options, allow_doubts=True)
    again = parse_maze(reading.content, options, reading.name, allow_doubts=True)
    return replace(again, path=reading.path)


def check_no_doubts(reading: Reading, options: ReadOptions) -> None:
    """Refuse a file in doubt. Options are advised only after they have been seen to open it."""
    if not doubts_of(reading.dialect):
        return
    dialect, settled = reading.dialect, options
    way_forward = "Say how to read it with --format, --lines and --legend"
    # Settling one doubt can raise another.
    for _ in range(_MOST_ROUNDS_OF_ADVICE):
        settled = settling_options(dialect, settled)
        advice = shell_line(option_words(settled, options))
        try:
            dialect = read_again(reading, settled).dialect
        except MazeError as error:
            way_forward = f"The likeliest reading fails too: {error.cause}"
            break
        if advice.isprintable() and not doubts_of(dialect):
            way_forward = f"If this reading is right, use: {advice}"
            break
    raise doubt_error(reading.dialect, way_forward, reading.name)


def _read(content: str | bytes, name: str, context: ReadContext, allow_doubts: bool) -> Reading:
    dialect, options = context.dialect, context.options
    check_bytes(len(content))
    context.report(0)
    kept = None if context.path and context.path.is_file() else content
    try:
        content = text_or_binary(content, dialect)  # This lets go of a large file's bytes.
        draft = draft_of(content, context)
    except MazeError as error:
        # A wrong guess at the encoding, as for UTF-8 that is cut short, would otherwise be a puzzle.
        if dialect.encoding.origin is not Origin.INFERRED:
            raise
        cause = f"{error.cause} (the text was read as {dialect.encoding.value}: --encoding overrides)"
        raise MazeError(cause, error.file, error.line, error.column) from None
    format = str(dialect.format.value)
    check_options_apply(options, dialect)
    settle_ends(draft, dialect)
    settle_other_goals(draft, context)
    account_for_the_rest(draft, dialect)
    maze = build_maze(draft, context, notes_of(dialect))
    context.report(1)
    extras = (*context.extras, *extras_in_dialect(dialect))
    reading = Reading(
        maze, name, format, maze.notes, context.path, draft.problem, draft.title, dialect, kept, extras
    )
    if not allow_doubts:
        check_no_doubts(reading, options)
    return reading
