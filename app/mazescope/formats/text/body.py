"""Find which lines of a text hold the maze, and read the captions and numbers round them."""

import re

from mazescope.formats.dialect import Dialect, SymbolRole
from mazescope.formats.draft import Declarations, ReadContext, excerpt
from mazescope.formats.text.blocks import maze_blocks
from mazescope.formats.text.lines import FENCE, PADDING, bare_numbers, title_from
from mazescope.formats.text.page import TextPage
from mazescope.formats.text.rows import page_of_lines
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_OPENING_QUOTES = re.compile(r"""^[\w. ]{1,40}= ?r?(?:\"{3}|'{3})(?=[^\s\\"'][^\n]*+\n)""", re.M)
_CLOSING_QUOTES = re.compile(r"""(?<=[^\s=(])(?:\"{3}|'{3}).*+""")
# The line by which "mazeworld" files place a robot, with y counted up from the bottom.
_ROBOT = re.compile(r"^\\robot +([0-9]{1,9}) +([0-9]{1,9})", re.M)
_MOST_BLANK_LINES = 10**6
_MOST_LISTED = 5


def cut_to_lines(text: str, wanted: range) -> str:
    """The text with all but the wanted lines emptied, so that each line keeps its number."""
    lines = text.removesuffix("\n").split("\n", wanted.stop - 1)
    if len(lines) < wanted[-1]:
        raise MazeError(f"--lines ends at {wanted[-1]}, but the file has {counted(len(lines), 'line')}")
    return "\n" * (wanted.start - 1) + "\n".join(lines[wanted.start - 1 : wanted.stop - 1]) + "\n"


def sniff_page(text: str, context: ReadContext) -> TextPage:
    """Decide `dialect.lines`, and return those lines."""
    dialect, lines = context.dialect, _lines_of(text)
    if dialect.lines.is_given:
        return page_of_lines(lines, Declarations(), dialect)
    # The options may show that what looked like words is rows. They must not move a maze that was found.
    blocks = maze_blocks(lines, context.options.wall or "") or maze_blocks(
        lines, context.named_symbols(*SymbolRole)
    )
    if not blocks:
        raise _not_a_maze(lines)
    choose_lines([range(block.start + 1, block.stop + 1) for block in blocks], dialect)
    # What follows the first of several mazes may be about the next.
    around = [*range(blocks[0].start), *range(blocks[0].stop, 0 if blocks[1:] else len(lines))]
    captions = {number + 1: lines[number] for number in around if lines[number].strip(PADDING)}
    page = page_of_lines(lines, _declared_in(captions, blocks[0]), dialect)
    page.title = next(filter(None, map(_title_in, lines[: blocks[0].start])), None)
    return page


def choose_lines(mazes: list[range], dialect: Dialect) -> None:
    """Take the one maze, or suggest the first of several. Each is given by its line numbers."""
    dialect.lines.usual(mazes[0])
    if len(mazes) > 1:
        spans = ", ".join(f"{lines[0]}-{lines[-1]}" for lines in mazes[:_MOST_LISTED])
        more = " and more" if len(mazes) > _MOST_LISTED else ""
        dialect.lines.doubt(
            mazes[0], f"there are {len(mazes):,} mazes, at lines {spans}{more}", (mazes[1][0], 1)
        )
        dialect.lines.choices = tuple(mazes)


def _not_a_maze(lines: list[str]) -> MazeError:
    number, line = next(entry for entry in enumerate(lines, 1) if entry[1].strip())
    cause = f"{excerpt(line)} is not a row of a maze, and no maze follows"
    return MazeError(f"{cause}: if it is one, say which lines are rows with --lines", None, number, 1)


def _lines_of(text: str) -> list[str]:
    """The lines. Millions of blank ones, which would be slow to search, are refused."""
    if text.count("\n") > _MOST_BLANK_LINES:
        text = text.rstrip()
        for gap in re.finditer(rf"(?<!\s)\s{{{_MOST_BLANK_LINES},}}+", text):
            if text.count("\n", *gap.span()) > _MOST_BLANK_LINES:
                line = text.count("\n", 0, gap.start()) + 1
                raise MazeError("over a million blank lines follow: remove them", None, line)
    # A string's quotes may share a line with the first or last row.
    if "=" in text and re.search("= ?r?(?:\"{3}|'{3})", text):
        text = _CLOSING_QUOTES.sub("", _OPENING_QUOTES.sub("", text))
    return text.split("\n")


def _title_in(line: str) -> str | None:
    line = line.strip(PADDING)
    return None if FENCE.fullmatch(line) or bare_numbers(line) else title_from(line)


def _declared_in(captions: dict[int, str], body: range) -> Declarations:
    """What the lines round the maze say about it. They are given by their numbers."""
    text, declared = "\n".join(captions.values()), Declarations()
    # A declaration has a number or a quoted symbol, and the patterns that find one are slow to compile.
    if re.search(r"""[\d"']""", text):
        from mazescope.formats.text.declarations import declared_in

        declared = declared_in(text)
    declared.starts += [(len(body) - 1 - int(y), int(x)) for x, y in _ROBOT.findall(text)]
    numbers = {number: bare_numbers(line) for number, line in captions.items()}
    # Contests end their input with zeros.
    has_more_than_zeros = any(any(values) for number, values in numbers.items() if number > body.stop)
    declared.numbers = {
        number: values
        for number, values in numbers.items()
        if values and (has_more_than_zeros or number <= body.start)
    }
    return declared
