"""Split a text into the blocks of lines that could each be a maze."""

import re
from itertools import groupby

from mazescope.formats.symbols.alphabet import FLOORS, STARTS, WALLS
from mazescope.formats.text.lines import (
    PADDING,
    SAMPLE,
    LineKind,
    bare_numbers,
    belongs_with,
    has_shape_of,
    kind_of,
    numbers_fit,
    rule_fits,
    text_fits,
)

_CODE = re.compile(r"\w\(|^[^;]*+;\s*+$|[\w)] ?[{}]\s*+$|\w [-+*<>=!]?= \w|\b0x\w\w,|[*/] @?[a-z]{4}")
_FITS = {
    LineKind.TEXT: (text_fits, (LineKind.ROW, LineKind.NUMBERS, LineKind.RULE, LineKind.TEXT)),
    LineKind.NUMBERS: (numbers_fit, (LineKind.ROW, LineKind.NUMBERS)),
    LineKind.RULE: (rule_fits, (LineKind.ROW, LineKind.RULE)),
}
"""For a kind of line that may yet be a row: the test, and the kinds of line that it is held against."""
_REACH = 3
_MOST_SYMBOLS = 16
_MOST_COMPARED = 1_000_000


def maze_blocks(lines: list[str], letters: str) -> list[range]:
    """The indexes of the lines of each different maze in a text. `letters` are known to be cells."""
    blocks: list[range] = []
    for run in _runs_of_rows(lines, letters):
        if blocks and _are_one_maze(lines, blocks[-1], run):
            blocks[-1] = range(blocks[-1].start, run.stop)
        else:
            blocks.append(run)
    grids = [block for block in blocks if not _is_code(_rows(lines, block))]
    mazes = [block for block in grids if _is_grid(_rows(lines, block))] or _least_unlikely(lines, grids)
    different = mazes[:1] + [maze for maze in mazes[1:] if not _is_copy(lines, maze, mazes[0])]
    return [_with_empty_rows(lines, maze) for maze in different]


def _rows(lines: list[str], block: range) -> list[str]:
    """Enough of the block's rows to judge it by, from both of its ends."""
    numbers = block if len(block) <= SAMPLE else [*block[: SAMPLE // 2], *block[-SAMPLE // 2 :]]
    return [lines[number] for number in numbers if lines[number].strip()]


def _runs_of_rows(lines: list[str], letters: str) -> list[range]:
    """The runs of lines that are rows, each without the notes at its edges."""
    kinds = [kind for _, run in groupby(lines, len) for kind in _kinds(list(run), letters)]
    runs = groupby(range(len(lines)), lambda number: _is_row(lines, kinds, number))
    numbers = (list(run) for are_rows, run in runs if are_rows)
    return [_trimmed(lines, range(run[0], run[-1] + 1)) for run in numbers]


def _kinds(run: list[str], letters: str) -> list[LineKind]:
    """The kinds of some lines of one length. Amid very many, each is taken for a row, which saves time."""
    if len(run) <= SAMPLE or not run[0].strip():
        return [kind_of(line, letters) for line in run]
    edges = _kinds(run[:_REACH] + run[-_REACH:], letters)
    return edges[:_REACH] + [LineKind.ROW] * (len(run) - len(edges)) + edges[_REACH:]


def _is_row(lines: list[str], kinds: list[LineKind], number: int) -> bool:
    """Whether the line is a row. One that looks like something else is a row if it fits those beside it."""
    kind, line = kinds[number], lines[number]
    if kind not in _FITS:
        return kind is LineKind.ROW
    fits, peers = _FITS[kind]
    near = set(range(len(lines))[max(number - _REACH, 0) : number + _REACH + 1]) - {number}
    is_underline = kind is LineKind.RULE and number > 0 and _is_heading(lines[number - 1], line)
    return not is_underline and fits(line, [lines[other] for other in sorted(near) if kinds[other] in peers])


def _is_heading(line: str, rule: str) -> bool:
    return len(line.strip()) == len(rule.strip()) and line.strip().replace(" ", "").isalnum()


def _trimmed(lines: list[str], run: range) -> range:
    while len(run) > 2 and not belongs_with(lines[run[0]], _rows(lines, run[1:])):
        run = run[1:]
    while len(run) > 2 and not belongs_with(lines[run[-1]], _rows(lines, run[:-1])):
        run = run[:-1]
    return run


def _are_one_maze(lines: list[str], first: range, second: range) -> bool:
    """Whether only blank lines, or one odd row, part two pieces of one maze."""
    gap = lines[first.stop : second.start]
    if sum(bool(line.strip(PADDING)) for line in gap) > 1:
        return False
    above, below = _rows(lines, first[-SAMPLE:]), _rows(lines, second)
    if _is_closed(above) and _is_closed(below):
        return False
    if (_is_whole(above) and _is_whole(below)) or len(first) == len(second) > 3:
        return all(_is_empty_row(line, above[-1]) for line in gap)
    if _is_closed(above) or _is_closed(below):
        return has_shape_of(below[0], above[-1]) and set(below[0]) <= set("".join(above) + "SE")
    return belongs_with(below[0], above) and belongs_with(above[-1], below)


def _is_closed(rows: list[str]) -> bool:
    return len(rows) > 2 and _is_solid(rows[0]) and _is_solid(rows[-1])


def _is_whole(rows: list[str]) -> bool:
    """Whether the rows could be a maze alone: they have both outer walls or neither, and so with the ends."""
    text = "".join(rows)
    has_start, has_goal = (any(map(text.__contains__, markers)) for markers in ("SA", "EBG"))
    is_tall = len(rows) > 2 or (len(rows) == 2 and has_start)
    return _is_closed(rows) or (
        is_tall and has_start == has_goal and _is_solid(rows[0]) == _is_solid(rows[-1])
    )


def _is_solid(row: str) -> bool:
    """Whether it is nearly all one kind of wall, as a top or bottom border is."""
    cells = re.sub(r"[\s,;]", "", row[:SAMPLE]).replace("+", "-")
    commonest = max(cells, key=cells.count, default=" ")
    width = len(cells) if " " not in row.strip()[::2] else len(row[:SAMPLE].strip())
    return commonest not in FLOORS + "0" and cells.count(commonest) >= max(0.75 * width, 3)


def _is_empty_row(line: str, row: str) -> bool:
    """Whether it is a row with nothing in its cells: spaces as long as `row`, or only its separators."""
    if line.strip(PADDING):
        return False
    return len(line) == len(row) if not line.strip(" ") else has_shape_of(line, row)


def _is_code(rows: list[str]) -> bool:
    return sum(bool(_CODE.search(row[:SAMPLE])) for row in rows if not row.isdigit()) * 2 > len(rows)


def _is_grid(rows: list[str]) -> bool:
    """Whether they are several rows of about one length in a small alphabet, and no list of pairs."""
    sample = [row.strip()[:SAMPLE] for row in rows]
    symbols, longest = set("".join(sample)) - set("23456789"), max(map(len, sample))
    is_even = sum(len(row) * 4 >= longest * 3 for row in sample) * 3 >= len(sample) * 2
    is_list = all(len(bare_numbers(row)) in (1, 2) and not row.isdigit() for row in sample)
    least = 2 if "S" in symbols else 3
    return (
        len(sample) >= least and 1 < len(symbols) <= _MOST_SYMBOLS and longest > 2 and is_even and not is_list
    )


def _least_unlikely(lines: list[str], blocks: list[range]) -> list[range]:
    """The tallest block, if it has a wall or a start, or if the text has little else."""
    if not blocks:
        return []
    block = max(blocks, key=len)
    has_usual_symbol = len(block) > 1 and not set("".join(_rows(lines, block))).isdisjoint(
        STARTS + WALLS + "|"
    )
    return [block] if has_usual_symbol or len(block) * 2 >= len(_rows(lines, range(len(lines)))) else []


def _is_copy(lines: list[str], block: range, maze: range) -> bool:
    """Whether it is the maze again, perhaps with a route drawn on its floor."""
    copy, original = ("\n".join(lines[number].rstrip() for number in rows) for rows in (block, maze))
    if len(copy) != len(original) or len(copy) > _MOST_COMPARED:
        return False
    changes = {(old, new) for old, new in zip(original, copy, strict=True) if old != new}
    return all(old in FLOORS and new not in original for old, new in changes)


def _with_empty_rows(lines: list[str], block: range) -> range:
    """The block with a spreadsheet's outer rows of nothing but separators, which may be floor."""

    def is_empty_row(number: int) -> bool:
        line = lines[number] if 0 <= number < len(lines) else ""
        return bool(line.strip(" ")) and _is_empty_row(line, lines[block.start])

    first, stop = block.start, block.stop
    while is_empty_row(first - 1):
        first -= 1
    while is_empty_row(stop):
        stop += 1
    only_sets_title_apart = first > 0 and kind_of(lines[first - 1], "") is LineKind.TEXT
    return range(block.start if only_sets_title_apart else first, stop)
