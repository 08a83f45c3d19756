"""Check the reading options, and turn them into the settings that no sniffer may change."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import excerpt
from mazescope.formats.judging.sides import check_sides
from mazescope.formats.names import GRIDS, PICTURES, TABLES, WALL_LISTS, format_named
from mazescope.formats.options import ReadOptions
from mazescope.formats.symbols.legend import legend_entries
from mazescope.maze import MazeError, rules_from

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "none": ""}


class _Field(NamedTuple):
    """A setting that --dialect can give."""

    pattern: str
    expected: str
    parse: Callable[[str], object]
    formats: tuple[str, ...]
    """The formats whose readers follow it."""


_FROM_ZERO = "[0-9]{1,8}", "a whole number", int
_FROM_ONE = "[1-9][0-9]{0,7}", "a whole number from 1", int
_FIELDS = {
    "frame": _Field(*_FROM_ONE, PICTURES),
    "cell-height": _Field(*_FROM_ONE, ("thin",)),
    "columns": _Field(*_FROM_ONE, GRIDS),
    "padded-to": _Field(*_FROM_ONE, (*GRIDS, "json")),
    "label-rows": _Field(*_FROM_ZERO, (*GRIDS, *TABLES)),
    "label-columns": _Field(*_FROM_ZERO, (*GRIDS, *TABLES)),
    "blank-lines": _Field("kept|skipped", "kept or skipped", str, (*GRIDS, *TABLES, "thin")),
    "wall-bits": _Field(
        r"(?!.*(.).*\1)(?:[NESW]{4}|[nesw]{4})",
        "the sides for the bits 1, 2, 4 and 8, such as NESW, or nesw if a set bit is an opening",
        str,
        ("hex", "maz", "json", "npy", "matrix"),
    ),
    "coordinates": _Field(
        "(?:row,column|x,y)-from-[01]",
        "row,column-from-0, row,column-from-1, x,y-from-0 or x,y-from-1",
        lambda text: text.replace("-", " "),
        (*GRIDS, *TABLES, *WALL_LISTS, "thin", "json", "hex"),
    ),
}


def dialect_from(options: ReadOptions) -> Dialect:
    """A dialect with the settings that the options give. The legend waits for the maze's symbols."""
    if options.moves not in (None, 4, 8):
        raise MazeError(f"--moves takes 4 or 8, not {options.moves}")
    if options.wall == "":
        raise MazeError("--wall needs at least one symbol")
    if options.lines and not 1 <= options.lines[0] <= options.lines[1]:
        raise MazeError("--lines takes the first and the last line, counted from 1, such as 3-12")
    if options.cell_width is not None and not 1 <= options.cell_width <= 999:
        raise MazeError(f"--cell-width takes a number from 1 to 999, not {options.cell_width}")
    separator = options.separator and _SEPARATOR_NAMES.get(options.separator, options.separator)
    if separator and (len(separator) > 1 or separator in '"\r\n'):
        raise MazeError("--separator takes one character other than a quote, or tab, space or none")
    if options.margin not in (None, "kept", "cropped"):
        raise MazeError(f"--margin takes kept or cropped, not '{options.margin}'")
    legend_entries(options.legend or "")
    check_sides(options.sides)
    dialect = Dialect()
    given = {
        "encoding": options.encoding,
        "format": options.format and format_named(options.format),
        "problem": options.problem,
        "lines": options.lines and range(options.lines[0], options.lines[1] + 1),
        "separator": separator,
        "cell_width": options.cell_width,
        "margin": options.margin,
        "rules": None if options.rules is None else rules_from(options.rules),
        "start": options.start,
        "goals": tuple(options.goals) or None,
        **_dialect_entries(options),
    }
    for name, value in given.items():
        if value is not None:
            getattr(dialect, name.replace("-", "_")).propose(value, Origin.OPTION)
    return dialect


def _dialect_entries(options: ReadOptions) -> dict[str, object]:
    """The values in a --dialect such as `frame=2 blank-lines=kept`, by name."""
    values = {}
    for entry in (options.dialect or "").split():
        name, _, value = entry.replace("_", "-").partition("=")
        field = _FIELDS.get(name)
        if not field:
            names = ", ".join(_FIELDS)
            raise MazeError(f"--dialect takes NAME=VALUE, not {excerpt(entry)}: the names are {names}")
        if not re.fullmatch(field.pattern, value):
            raise MazeError(f"in --dialect, {name} takes {field.expected}, not {excerpt(value)}")
        values[name] = field.parse(value)
    return values


def check_options_apply(options: ReadOptions, dialect: Dialect) -> None:
    """Refuse an option that the file's reader had no use for, rather than ignore it."""
    format = dialect.format.value
    if options.problem is not None and format != "scenario":
        raise MazeError("--problem is for a MovingAI scenario, and this is not one")
    if options.legend and not dialect.roles:
        raise MazeError(f"--legend does not apply: the maze is read as {format}, which has no symbols")
    if format in (*PICTURES, "npy", "maz") and (options.lines or options.separator):
        raise MazeError(f"--lines and --separator are for text, and the maze is read as {format}")
    for name in _dialect_entries(options):
        if format not in _FIELDS[name].formats:
            raise MazeError(f"--dialect {name} does not apply: the maze is read as {format}")
