"""MovingAI's benchmark maps, and the scenarios that set problems on them."""

import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from mazescope.formats.draft import Draft, Layout, ReadContext, check_cells, excerpt
from mazescope.formats.files import content_of, decoded, tidied
from mazescope.formats.options import Problem
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

MAP = re.compile(r"^[ \t]*+(?:(?:type|height|width)[ \t]++\w++\s*+){2,3}+map[ \t]*+$", re.M | re.I)
_NUMBER = r"[ \t]++(\d{1,9}+)"
# Version 0 has no version line, and no width or height.
_PROBLEM = (
    rf"[ \t]*+\d++\s++(\S.{{0,300}}?)(?:{_NUMBER * 2})?{_NUMBER * 4}[ \t]++(\d{{1,15}}+(?:[.,]\d*+)?)[ \t]*+"
)
SCENARIO = re.compile(
    r"^[ \t]*+version[ \t]++[\d.]++\s*+(?:\Z|\d++\s++\S[^\n]*?\s\d)"
    r"|^[ \t]*+\d++[ \t]++\S*\.map(?:[ \t]++\d++){4}",
    re.M | re.I,
)


def _stated_size(header: str) -> tuple[int, int]:
    sides = {
        name.lower(): int(side) for name, side in re.findall(r"(?i)(height|width)\s+(\d{1,18})\b", header)
    }
    return sides.get("height", 0), sides.get("width", 0)


def draft_of_map(text: str, context: ReadContext) -> Draft:
    header = MAP.search(text)
    height, width = _stated_size(header[0] if header else "")
    if not (header and height and width):
        raise MazeError(
            "a MovingAI map begins with the lines 'type octile', 'height', 'width' and 'map'", None, 1
        )
    check_cells(height, width)
    lines = text[header.end() :].split("\n")
    first = text.count("\n", 0, header.end()) + 1
    numbers = [number for number, line in enumerate(lines, first) if line.strip()]
    rows = [lines[number - first].strip() for number in context.with_progress(numbers)]
    for number, row in zip(numbers, rows, strict=True):
        if len(row) != width:
            raise MazeError(f"the header says width {width}, but this row has {len(row)} cells", None, number)
    if len(rows) != height:
        raise MazeError(
            f"the header says height {height}, but {counted(len(rows), 'row')} follow", None, first
        )
    draft = Draft(height, width, diagonal=True, layout=Layout.DRAWING, symbols="".join(rows))
    draft.locate = lambda row, column: (numbers[row], column + 1)
    return draft


def draft_of_scenario(text: str, context: ReadContext) -> Draft:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if re.match(r"\s*+\d", line)]
    chosen = 1 if context.options.problem is None else context.options.problem
    dialect = context.dialect
    if not 1 <= chosen <= len(lines):
        raise MazeError(f"there is no problem {chosen}: --problem counts the {len(lines):,} here from 1")
    number, line = lines[chosen - 1]
    fields = re.fullmatch(_PROBLEM, line)
    if not fields or (not fields[2] and re.search(r"(?mi)^\s*+version\s++[1-9]", text[:4096])):
        expected = "bucket, map, width, height, start x, start y, goal x, goal y and cost"
        raise MazeError(f"expected {expected}, not {excerpt(line)}", None, number)
    start_x, start_y, goal_x, goal_y = map(int, fields.groups()[3:7])
    draft = _read_map_file(_map_beside(fields[1], context, number), context)
    width, height = fields.group(2, 3)
    if width and (draft.columns, draft.rows) != (int(width), int(height)):
        sizes = f"{width} wide and {height} high, but {fields[1]} is {draft.columns} by {draft.rows}"
        raise MazeError(f"this problem is for a map {sizes}", None, number)
    draft.starts, draft.goals = [(start_y, start_x)], [(goal_y, goal_x)]
    options = context.options
    is_changed = options.start or options.goals or options.wall or options.legend or options.moves == 4
    draft.problem = Problem(chosen, len(lines), None if is_changed else float(fields[8].replace(",", ".")))
    dialect.problem.infer(1, f"the first of {len(lines):,}")
    dialect.coordinates.stated("x,y from 0")
    return draft


def _map_beside(stated: str, context: ReadContext, line: int) -> Path:
    """The stated path is often stale, so look for the map's name near the scenario first."""
    folder, parts = context.path.parent if context.path else Path(), PureWindowsPath(stated)
    places = [folder / parts.name, folder / parts.as_posix(), folder / "maps" / parts.name]
    places += [folder / ".." / parts.name, folder / ".." / "maps" / parts.name]
    if context.path and context.path.stem.endswith(".map"):
        places.append(folder / context.path.stem)
    for path in places:
        with suppress(OSError):
            if path.is_file():
                return path
    raise MazeError(f"cannot find the map {excerpt(parts.name)}: put it beside the scenario", None, line)


def _read_map_file(path: Path, context: ReadContext) -> Draft:
    try:
        return draft_of_map(tidied(decoded(content_of(path), context.dialect)), context)
    except MazeError as error:
        raise error.in_file(str(path)) from None
