"""Put a dialect into words: notes for what was inferred, and a refusal with advice for what is in doubt."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any, NamedTuple

from mazescope.formats.dialect import Dialect, Origin, Setting
from mazescope.formats.options import DoubtError, ReadOptions
from mazescope.formats.symbols.legend import legend_text, quoted_symbol
from mazescope.maze.formatting import counted, place, printable

_MOST_LISTED = 4


def _span(lines: range) -> str:
    return f"{lines.start}-{lines.stop - 1}"


def _cells(cells: tuple[tuple[int, int], ...]) -> str:
    listed = " ".join(map(place, cells[:_MOST_LISTED]))
    return f"{listed} and {len(cells) - _MOST_LISTED:,} more" if len(cells) > _MOST_LISTED else listed


def _bits(sides: str) -> str:
    meaning = "a wall" if sides.isupper() else "an opening"
    return f"1, 2, 4, 8 = {meaning} to the {', '.join(sides.upper())}"


class _Wording(NamedTuple):
    note: str
    """With `{}` for the value."""
    option: str = ""
    """The option that overrides the setting."""
    shown: Callable[[Any], str] = str


_WORDINGS = {
    "encoding": _Wording("reading the text as {}", "--encoding"),
    "format": _Wording("reading the file as {}", "--format"),
    "problem": _Wording("using problem {}", "--problem"),
    "frame": _Wording("reading frame {}", "--dialect frame=N"),
    "lines": _Wording("reading lines {} as the maze", "--lines", _span),
    "header": _Wording("reading the numbers beside the maze as {}", "--lines"),
    "blank_lines": _Wording("blank lines between the rows are {}", "--dialect blank-lines=kept"),
    "separator": _Wording("splitting the rows at {}", "--separator", quoted_symbol),
    "cell_width": _Wording("reading {} as one cell", "--cell-width", lambda n: counted(n, "character")),
    "cell_height": _Wording(
        "reading {} as one room", "--dialect cell-height=N", lambda n: counted(n, "line")
    ),
    "label_rows": _Wording("reading {} as labels", "--dialect label-rows=N", lambda n: counted(n, "row")),
    "label_columns": _Wording(
        "reading {} as labels", "--dialect label-columns=N", lambda n: counted(n, "column")
    ),
    "columns": _Wording("cutting the rows to {}", "--dialect columns=N", lambda n: counted(n, "cell")),
    "padded_to": _Wording(
        "padding short rows with floor to {}", "--dialect padded-to=N", lambda n: counted(n, "cell")
    ),
    "margin": _Wording("the empty margin is {}", "--margin"),
    "picture_grid": _Wording("reading the picture as {}", "--cell-width"),
    "wall_bits": _Wording("reading the bits as {}", "--dialect wall-bits=NESW or --format terrain", _bits),
    "coordinates": _Wording("reading the file's coordinates as {}", "--dialect coordinates=x,y-from-1"),
    "rules": _Wording("following the rules {}", "--rules", lambda rules: str(rules) or "none"),
    "start": _Wording("start not marked: using {}", "", place),
    "goals": _Wording("goal not marked: using {}", "", _cells),
}


class SettingRow(NamedTuple):
    """One setting that applies to a file, in words."""

    name: str
    value: str
    origin: Origin
    reason: str
    note: str
    is_symbol: bool = False


def setting_rows(dialect: Dialect) -> Iterator[SettingRow]:
    """Every setting that has a value. Each symbol's role counts as one."""
    for name in (item.name for item in fields(dialect)):
        setting = getattr(dialect, name)
        if name == "roles":
            for symbol, role in dialect.roles.items():
                label = quoted_symbol(symbol)
                note = _note(f"reading {label} as {role.value}", role.reason, "--legend")
                label += f" ({dialect.counts[symbol]:,})"
                yield SettingRow(label, role.value, role.origin, role.reason, note, is_symbol=True)
        elif isinstance(setting, Setting) and setting.value not in (None, ()):
            if name == "cell_width" and dialect.picture_grid.value:
                continue  # It is in pixels, and part of the picture's grid.
            wording = _WORDINGS[name]
            value = printable(wording.shown(setting.value))
            note = _note(wording.note.format(value), setting.reason, wording.option)
            yield SettingRow(name.replace("_", " "), value, setting.origin, setting.reason, note)


def _note(choice: str, reason: str, option: str) -> str:
    note = f"{choice}, {reason}" if reason else choice
    return printable(f"{note} ({option} overrides)" if option else note)


def notes_of(dialect: Dialect) -> tuple[str, ...]:
    """A note for each setting that was inferred."""
    return tuple(row.note for row in setting_rows(dialect) if row.origin is Origin.INFERRED)


def _doubtful(dialect: Dialect) -> list[Setting[Any]]:
    settings: list[Setting[Any]] = [dialect.format, dialect.lines, dialect.padded_to, dialect.rules]
    settings += [*dialect.roles.values(), dialect.start, dialect.goals]
    return [setting for setting in settings if setting.origin is Origin.DOUBTFUL]


def doubts_of(dialect: Dialect) -> list[str]:
    """What is in doubt. Symbols in doubt for one reason are listed together, with their counts."""
    symbols: dict[str, list[str]] = {setting.reason: [] for setting in _doubtful(dialect)}
    for symbol, role in dialect.roles.items():
        if role.origin is Origin.DOUBTFUL:
            symbols[role.reason].append(f"{quoted_symbol(symbol)} ({dialect.counts[symbol]:,})")
    return [f"{reason}: {', '.join(listed)}" if listed else reason for reason, listed in symbols.items()]


def settling_options(dialect: Dialect, options: ReadOptions) -> ReadOptions:
    """`options`, with the suggested value of every setting that is in doubt."""
    if dialect.format.origin is Origin.DOUBTFUL:
        options = replace(options, format=dialect.format.value)
    if dialect.padded_to.origin is Origin.DOUBTFUL:
        options = replace(
            options, dialect=f"{options.dialect or ''} padded-to={dialect.padded_to.value}".strip()
        )
    if dialect.rules.origin is Origin.DOUBTFUL:
        options = replace(options, rules=str(dialect.rules.value))
    # With --lines, what the other lines say about the symbols and the ends has to be given too.
    is_cut = dialect.lines.origin is Origin.DOUBTFUL
    loses_ends = is_cut and dialect.coordinates.value
    if is_cut and (lines := dialect.lines.value):
        options = replace(options, lines=(lines[0], lines[-1]))
    origins = {role.origin for role in dialect.roles.values()}
    if Origin.DOUBTFUL in origins or (is_cut and Origin.INFERRED in origins):
        roles = {symbol: role.value for symbol, role in dialect.roles.items()}
        options = replace(options, legend=legend_text(roles))
    if dialect.start.origin is Origin.DOUBTFUL or loses_ends:
        options = replace(options, start=dialect.start.value)
    if dialect.goals.origin is Origin.DOUBTFUL or loses_ends:
        options = replace(options, goals=dialect.goals.value)
    return options


def option_words(options: ReadOptions, besides: ReadOptions | None = None) -> list[str]:
    """The options as command-line arguments, leaving out those that `besides` has too."""
    words, besides = [], besides or ReadOptions()
    for name, value in vars(options).items():
        flag = "--" + name.replace("_", "-")
        if value == getattr(besides, name):
            continue
        if name == "goals":
            words += [word for goal in value for word in ("--goal", place(goal))]
        elif name == "sides":
            words += [word for side in value for word in ("--goal", side)]
        elif name == "start":
            words += [flag, place(value)]
        elif name == "lines":
            words += [flag, f"{value[0]}-{value[1]}"]
        else:
            words += [flag] if value is True else [flag, str(value)]
    return words


def doubt_error(dialect: Dialect, way_forward: str, file: str) -> DoubtError:
    """The refusal of a file in doubt, placed at its first doubt."""
    line, column = next((setting.place for setting in _doubtful(dialect) if setting.place), (None, None))
    doubts = doubts_of(dialect)
    if dialect.encoding.origin is Origin.INFERRED:
        doubts.append(f"the text was read as {dialect.encoding.value}")
    return DoubtError(f"{'; '.join(doubts)}. {way_forward}", file, line, column)
