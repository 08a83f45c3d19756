"""Find which lines of a text hold the maze, and read the captions and numbers round them."""

import re
from itertools import pairwise

from mazescope.formats.dialect import Dialect, SymbolRole
from mazescope.formats.draft import ReadContext
from mazescope.formats.symbols.alphabet import STARTS, WALLS, WORDS
from mazescope.formats.text.blocks import maze_blocks
from mazescope.formats.text.captions import FENCE, PADDING, bare_numbers, not_a_maze, title_from
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_QUOTED = re.compile(r"""\s*+\+?\s*+(["'])([^"']*?)(?:\\n)?\1\s*+[,;+]?""")
_OPENING_QUOTES = re.compile(r"""^[\w. ]{1,40}= ?r?(?:\"{3}|'{3})(?=[^\s\\"'][^\n]*+\n)""", re.M)
_CLOSING_QUOTES = re.compile(r"""(?<=[^\s=(])(?:\"{3}|'{3}).*+""")
_COMMENT_SIGN = re.compile(r"\s*+(//+|--|;+|>|[#*%]) ")
_END_WORD = "(start|entrance|entry|end|goal|exit|finish)"
_LEFT_LABEL = re.compile(rf" *+{_END_WORD} *+(?:<?[-=]*+>?|[→←:])", re.I | re.A)
_RIGHT_LABEL = re.compile(rf"(?:<?[-=]{{0,9}}+>?|[→←]) ?{_END_WORD}$", re.I | re.A)
_NAMED_PAIR = r"(?m)^[^\d\n]{0,30}[^\W\d][ :=(\[]++([0-9]{1,9})[ ,;]++([0-9]{1,9})[ )\]]*+$"
# The line by which "mazeworld" files place a robot, with y counted up from the bottom.
_ROBOT = re.compile(r"^\\robot +([0-9]{1,9}) +([0-9]{1,9})", re.M)
_STATEMENT = re.compile(r"\w ?\([^()]{0,200}+\) ?[;{:]")
_MOST_LABELLED_ROWS = 500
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
        return _read_page(lines, range(0), dialect)
    try:
        blocks = maze_blocks(lines, context.options.wall or "")
    except MazeError:
        # The legend may show that what looked like words is rows. It must not move a maze that was found.
        blocks = maze_blocks(lines, context.named_symbols(*SymbolRole))
    body = blocks[0]
    around = range(blocks[1].start if blocks[1:] else len(lines))
    numbers = range(body.start + 1, body.stop + 1)
    dialect.lines.usual(numbers)
    page = _read_page(lines, range(body.stop) if blocks[1:] else around, dialect)
    captions = _captions(lines[: body.start] + lines[body.stop :])
    if len(body) < min(len(captions) + 1, 3) and set("".join(page.rows)).isdisjoint(STARTS + WALLS + "|"):
        raise not_a_maze(lines)
    if len(body) < len(captions) and any(map(_STATEMENT.search, page.rows)):
        raise not_a_maze(lines)
    if len(blocks) > 1:
        doubt_which_maze([range(block.start + 1, block.stop + 1) for block in blocks], dialect)
    elif len(captions) > (1 if page.title else 0):
        dialect.lines.infer(numbers, f"and not the {counted(len(captions), 'line')} of text round it")
    return page


def doubt_which_maze(mazes: list[range], dialect: Dialect) -> None:
    """Suggest the first of several mazes, each given by its line numbers."""
    spans = ", ".join(f"{lines[0]}-{lines[-1]}" for lines in mazes[:_MOST_LISTED])
    more = " and more" if len(mazes) > _MOST_LISTED else ""
    dialect.lines.doubt(mazes[0], f"there are {len(mazes):,} mazes, at lines {spans}{more}", (mazes[1][0], 1))
    dialect.lines.choices = tuple(mazes)


def _lines_of(text: str) -> list[str]:
    """Split into lines, refusing millions of blank ones, which would be slow to search."""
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


def _captions(lines: list[str]) -> list[str]:
    stripped = (line.strip(PADDING) for line in lines)
    return [
        line for line in stripped if line.strip("-") and not FENCE.fullmatch(line) and not bare_numbers(line)
    ]


def _read_page(lines: list[str], around: range, dialect: Dialect) -> TextPage:
    """The rows on the dialect's lines, with what the other lines in `around` say about them."""
    numbers = dialect.lines.value or range(0)
    written = lines[numbers.start - 1 : numbers.stop - 1]
    page = TextPage([line.rstrip(" \t") for line in written], numbers, written=written)
    if around:
        _read_captions(page, lines[: numbers.start - 1], lines[numbers.stop - 1 : around.stop])
    is_rectangle = len(set(map(len, written))) == 1
    if is_rectangle and sorted(page.declared.numbers) == sorted([len(written), len(written[0])]):
        page.rows = written  # The header shows that the spaces at either end are cells.
    elif any(page.rows):
        _uncomment(page)
        _unquote(page)
        _read_side_labels(page)
        padded = _with_rows_of_spaces(lines, numbers)
        has_rows_of_spaces = len(padded) > len(numbers)
        if (is_rectangle or has_rows_of_spaces) and page.written:
            _sniff_margin(page, has_rows_of_spaces, dialect)
        if dialect.margin.value == "kept" and page.written:
            page.rows = page.written = lines[padded.start - 1 : padded.stop - 1]
            page.lines = padded
        else:
            _dedent(page)
        _sniff_blank_lines(page, dialect)
    return page


def _read_captions(page: TextPage, above: list[str], below: list[str]) -> None:
    """Take the title, the bare numbers and any declarations."""
    if not any(above + below):
        return
    text = "\n".join(above + below)
    # A declaration has a number or a quoted symbol, and the patterns that find one are slow to compile.
    if re.search(r"""[\d"']""", text):
        from mazescope.formats.text.declarations import declared_in

        page.declared = declared_in(text)
    declared = page.declared
    if robots := _ROBOT.findall(text):
        declared.starts += [(len(page.rows) - 1 - int(y), int(x)) for x, y in robots]
    if not (declared.starts or declared.goals):
        declared.unnamed = [(int(row), int(column)) for row, column in re.findall(_NAMED_PAIR, text)]
    page.title = next(filter(None, map(title_from, _captions(above))), None)
    for number, line in enumerate(above, 1):
        if numbers := bare_numbers(line):
            declared.numbers += numbers
            declared.numbers_line = declared.numbers_line or number
    after = [number for line in below for number in bare_numbers(line)]
    if len(after) == 4 and not _captions(below):
        declared.numbers += after
        declared.numbers_line = declared.numbers_line or page.lines[-1] + 1
    elif len(after) == len(list(filter(bare_numbers, below))) == 2:
        declared.cell_numbers = after


def _uncomment(page: TextPage) -> None:
    """Remove a comment sign that begins every row, unless it could be the maze's left wall."""
    sign = _COMMENT_SIGN.match(page.rows[0])
    if not sign or len(page.rows) < 3 or not all(row.startswith(sign[0]) for row in page.rows):
        return
    rows = [row[sign.end() :] for row in page.rows]
    top = rows[0].strip()
    is_bordered = len(top) > 2 and all(row.lstrip()[:1] == top[0] for row in rows) and len(set(top)) == 1
    if is_bordered or (sign[1][0] not in "".join(rows) and (len(sign[1]) > 1 or top[:1] in "+┌╔┏01")):
        page.rows, page.written = rows, []
        page.indent += sign.end()


def _unquote(page: TextPage) -> None:
    """Remove the quotes or brackets round every row, or the comma after it in a CSV of one column."""
    if all(row[:1] + row[-1:] == "[]" and ", " in row for row in page.rows):
        page.rows, page.written = [row[1:-1] for row in page.rows], []
        page.indent += 1
    if all(len(row) > 3 and row.find(",") == len(row) - 1 for row in page.rows):
        page.rows, page.written = [row[:-1] for row in page.rows], []
    if all(map(_QUOTED.fullmatch, page.rows)):
        page.rows, page.written = [_QUOTED.sub(r"\2", row).rstrip() for row in page.rows], []
        page.indent += 1


def _read_side_labels(page: TextPage) -> None:
    """Replace `START-->` or `<--END` beside the border by a marker in the gap that it points at."""
    if len(page.rows) > _MOST_LABELLED_ROWS:
        return
    for number, row in enumerate(page.rows):
        left, right = _LEFT_LABEL.match(row), _RIGHT_LABEL.search(row, max(len(row) - 40, 0))
        if not (left or right):
            continue
        others = [
            other
            for other in page.rows
            if other and not _LEFT_LABEL.match(other) and not _RIGHT_LABEL.search(other)
        ]
        first = min((len(other) - len(other.lstrip()) for other in others), default=0)
        last = max(map(len, others), default=0) - 1
        if right and right.start() > last:
            row = row[:last] + row[last].replace(" ", WORDS[right[1].lower()])
        if left and left.end() <= first < len(row):
            row = " " * first + row[first].replace(" ", WORDS[left[1].lower()]) + row[first + 1 :]
        page.rows[number], page.written = row, []


def _with_rows_of_spaces(lines: list[str], numbers: range) -> range:
    """These line numbers, with the lines above and below that are all spaces and as long as some row."""
    first, last = numbers[0], numbers[-1]
    spaces = {" " * length for length in set(map(len, lines[first - 1 : last])) if length}
    while first > 1 and lines[first - 2] in spaces:
        first -= 1
    while last < len(lines) and lines[last] in spaces:
        last += 1
    return range(first, last + 1)


def _sniff_margin(page: TextPage, has_rows_of_spaces: bool, dialect: Dialect) -> None:
    """Lines padded to one length with spaces, round a maze with no border, have floor at their ends."""
    rows = page.rows
    longest, indents = max(map(len, rows)), [len(row) - len(row.lstrip(" ")) for row in rows if row]
    # A border has two gaps at most, and few for its length.
    gaps = sum(len(row) < longest for row in rows), len(rows) - indents.count(min(indents))
    is_open = any(count > 1 and count * 4 > len(rows) for count in gaps)
    top, bottom = (row.ljust(longest)[min(indents) :] for row in (rows[0], rows[-1]))
    is_open = is_open or min(top.count(" "), bottom.count(" ")) * 2 > len(top) > 3
    has_margin = has_rows_of_spaces or longest < len(page.written[0]) or min(indents) > 0
    is_drawn_in_blocks = set("".join(rows[:3])).isdisjoint("|_│─,;\t")
    if has_margin and is_drawn_in_blocks and is_open:
        dialect.margin.infer("kept", "since no border shuts it out")


def _dedent(page: TextPage) -> None:
    if indent := min((len(row) - len(row.lstrip(" \t")) for row in page.rows if row), default=0):
        page.rows = [row[indent:] for row in page.rows]
        page.indent += indent


def _sniff_blank_lines(page: TextPage, dialect: Dialect) -> None:
    rows, sizes = page.rows, page.declared.numbers[:2]
    is_double_spaced = len(rows) > 3 and all(bool(row) != bool(below) for row, below in pairwise(rows))
    if is_double_spaced and dialect.format.value != "chars":
        dialect.blank_lines.infer("skipped", "since one follows every row")
    elif "" in rows and len(rows) not in sizes and len(rows) - rows.count("") in sizes:
        dialect.blank_lines.infer("skipped", "since the size header does not count them")
    if dialect.blank_lines.value == "skipped":
        page.keep([number for number, row in enumerate(rows) if row])
