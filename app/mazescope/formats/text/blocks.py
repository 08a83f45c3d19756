"""Split a text into the blocks of lines that could each be a maze."""

import re
from itertools import groupby, pairwise

from mazescope.formats.symbols.alphabet import FLOORS, GOALS, STARTS, WALLS
from mazescope.formats.text.captions import PADDING, bare_numbers, is_caption, is_sparse_row, maze_lines
from mazescope.maze import MazeError

_RULE = re.compile(r"([-=~_])(?: ?\1){2,}+")
_CODE = re.compile(r"\w\(|[;{}]\s*+$| [-+*<>=!]?= |0x\w")
_MAY_BE_TEXT = re.compile(r"""[\w`~=)\]};/"'-]""")
_MOST_SYMBOLS = 16
_SAMPLE = 200
_LARGE = 200
_MOST_COMPARED = 1_000_000


def maze_blocks(lines: list[str], walls: str) -> list[range]:
    """The indexes of the lines of each maze in a text. There is at least one, or else a MazeError."""
    whole = maze_lines(lines, walls)
    blocks = [
        block for part in _between_captions(lines, whole, walls) for block in _between_blanks(lines, part)
    ]
    if len(blocks) > 1:
        blocks = [block for part in blocks if (block := _trimmed(lines, part, walls))]
        mazes = [block for block in blocks if _could_be_maze(lines[block.start : block.stop])]
        # A stray line among the rows must not cut a maze short unnoticed.
        if len(mazes) == 1 and any(_continues(lines, block, mazes[0]) for block in blocks):
            mazes = []
        blocks = [maze for maze in mazes if maze == mazes[0] or not _is_copy(lines, maze, mazes[0])]
        blocks = blocks or [whole]
    return [_with_empty_rows(lines, _without_rules(lines, block)) for block in blocks]


def _between_captions(lines: list[str], whole: range, walls: str) -> list[range]:
    """The runs of lines between words, or between a contest's headers."""
    breaks = [whole.start - 1]
    for number in whole[1:-1]:
        # In a large maze, comparing lengths is much quicker than looking for words, and settles most rows.
        length = len(lines[number])
        is_even = len(lines[number - 1]) == length == len(lines[number + 1])
        if not (is_even and max(length, len(whole)) > _LARGE) and _MAY_BE_TEXT.search(lines[number]):
            is_header = bare_numbers(lines[number]) and _is_unlike_rows(lines, number)
            if is_header or is_caption(lines, number, walls):
                breaks.append(number)
    return [range(above + 1, below) for above, below in pairwise([*breaks, whole.stop]) if below > above + 1]


def _is_unlike_rows(lines: list[str], number: int) -> bool:
    """Are these few numbers too short to be one of the nearby rows?"""
    nearby = [line.strip() for line in lines[max(number - 3, 0) : number + 4] if line.strip()]
    longest = max(nearby, key=len)
    if is_sparse_row(lines[number], lines[number - 1]):
        return False
    one_cell = 2 if "," in longest else 0
    return not bare_numbers(longest) and len(longest) > len(lines[number].strip()) + one_cell


def _between_blanks(lines: list[str], part: range) -> list[range]:
    """A blank line is usually a row, but not between two mazes. A full row of spaces always is one."""

    def is_row(number: int) -> bool:
        line = lines[number]
        if line.strip() or not line:
            return bool(line)
        return part[0] < number < part[-1] and len(lines[number - 1]) == len(line) == len(lines[number + 1])

    runs = [list(run) for is_filled, run in groupby(part, is_row) if is_filled]
    chunks = [range(run[0], run[-1] + 1) for run in runs]
    blocks = chunks[:1]
    for above, below in pairwise(chunks):
        if _are_apart(lines[above.start : above.stop], lines[below.start : below.stop]):
            blocks.append(below)
        else:
            blocks[-1] = range(blocks[-1].start, below.stop)
    return blocks


def _are_apart(above: list[str], below: list[str]) -> bool:
    """Are these two runs of rows separate things?"""
    if max(len(above), len(below)) < 3:
        return False
    symbols = [set("".join(row[:_SAMPLE] for row in rows[:20])) - set(PADDING) for rows in (above, below)]
    if symbols[0].isdisjoint(symbols[1]) and min(map(len, symbols)) > 1:
        return True
    if min(len(above), len(below)) < 3:
        return False
    widths = [{len(row.rstrip()) for row in rows} for rows in (above, below)]
    if len(widths[0]) == len(widths[1]) == 1 and abs(min(widths[0]) - min(widths[1])) > 1:
        return True
    is_spaced = " " in above[1].strip() and not above[1].strip()[0].isdigit()
    return (_is_solid(above[-1]) and _is_solid(below[0])) or (len(above) == len(below) > 3 and not is_spaced)


def _is_solid(row: str) -> bool:
    """Is it nearly all one kind of wall, as a top or bottom border is?"""
    cells = re.sub(r"[\s,;]", "", row[:_SAMPLE]).replace("+", "-")
    commonest = max(set(cells), key=cells.count, default=" ")
    return commonest not in FLOORS + "0" and cells.count(commonest) >= max(0.75 * len(cells), 3)


def _trimmed(lines: list[str], part: range, walls: str) -> range | None:
    try:
        inner = maze_lines(lines[part.start : part.stop], walls)
    except MazeError:
        return None
    return range(part.start + inner.start, part.start + inner.stop)


def _could_be_maze(rows: list[str]) -> bool:
    """Several rows of about one length, in a small alphabet, that are not code."""
    sample = [row.strip()[:_SAMPLE] for row in rows[:50] if row.strip()]
    symbols = set("".join(sample))
    if len(sample) < 2 or not 1 < len(symbols - set("23456789")) <= _MOST_SYMBOLS:
        return False
    if len(sample) == 2 and not (len(sample[0]) == len(sample[1]) and symbols & set("Ss")):
        return False
    longest = max(map(len, sample))
    is_even = sum(len(row) * 4 >= longest * 3 for row in sample) * 3 >= len(sample) * 2
    is_list = all(0 < len(bare_numbers(row)) < 3 for row in sample)
    is_code = len(list(filter(_CODE.search, sample))) * 2 >= len(sample)
    return longest > 2 and is_even and not is_list and not is_code


def _is_copy(lines: list[str], block: range, maze: range) -> bool:
    """Is this the maze again, perhaps with a route drawn on its floor?"""
    copy, original = ("\n".join(lines[number].rstrip() for number in rows) for rows in (block, maze))
    if len(copy) != len(original) or len(copy) > _MOST_COMPARED:
        return False
    changes = {(old, new) for old, new in zip(original, copy, strict=True) if old != new}
    return all(old in FLOORS and new not in original for old, new in changes)


def _continues(lines: list[str], block: range, maze: range) -> bool:
    """Could this other block be more rows of the maze?"""
    rows = [row.rstrip() for row in lines[maze.start : maze.stop]]
    line = lines[block.start].rstrip()
    is_near = min(abs(block.start - maze.stop), abs(maze.start - block.stop)) <= 2
    if block == maze or not is_near:
        return False
    symbols = set("".join(rows[:50]))
    if len(line) == len(rows[0]) and set(line) <= symbols:
        return True
    # With no border on that side, rows that lost their trailing spaces may be of any length.
    others = set("".join(lines[block.start : block.stop][:50]))
    is_open = " " in (rows[0] if block.start < maze.start else rows[-1])
    return is_open and not others.isdisjoint(WALLS) and others <= symbols | set(STARTS + GOALS)


def _with_empty_rows(lines: list[str], block: range) -> range:
    """Add a spreadsheet's outer rows of nothing but separators, which may be floor."""
    first, stop, row = block.start, block.stop, lines[block.start]
    while first > 0 and not lines[first - 1].strip(PADDING) and is_sparse_row(lines[first - 1], row):
        first -= 1
    if first > 0 and lines[first - 1].strip(PADDING) and not bare_numbers(lines[first - 1]):
        first = block.start  # They only set a title apart.
    for number in range(stop, len(lines)):
        if lines[number].strip(PADDING):
            break
        if is_sparse_row(lines[number], row):
            stop = number + 1
    return range(first, stop)


def _without_rules(lines: list[str], block: range) -> range:
    """Drop a rule of dashes above or below the rows, unless dashes are part of the maze."""
    while len(block) > 1:
        inner = block[1:-1] or block
        rest = "".join(
            lines[number][:_SAMPLE]
            for number in inner[:_SAMPLE]
            if not _RULE.fullmatch(lines[number].strip())
        )
        edges = [_RULE.fullmatch(lines[number].strip()) for number in (block[0], block[-1])]
        first, last = (rule and rule[1] not in rest and not re.search("[|│+]", rest) for rule in edges)
        # In some courses a line of stars ends the input.
        last = last or (set(lines[block[-1]].strip()) == {"*"} and "#" in rest and "*" not in rest)
        has_own_floor = len(set(rest)) > 1
        if not has_own_floor or not (first or last):
            break
        block = block[1:] if first else block[:-1]
        while not lines[block[0]].strip():
            block = block[1:]
        while not lines[block[-1]].strip():
            block = block[:-1]
    return block
