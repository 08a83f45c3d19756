"""Choose the start and the goals: by option, by marker, by gap in the border, or by reading order."""

import re
from collections.abc import Sequence

from mazescope.formats.draft import Draft, ReadContext
from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import WALL

Gap = list[Position]

_OPEN_RUN = re.compile(rb"[^#]+")


def build_maze(draft: Draft, context: ReadContext) -> Maze:
    """Apply the options to the draft, and choose any end that is still missing."""
    options = context.options
    if draft.tiles.count(WALL) == len(draft.tiles):
        raise MazeError("every cell is a wall: say which symbols are walls with --wall")
    start = options.start or _only_start(draft)
    goals = tuple(options.goals or draft.goals)
    if not start or not goals:
        start, goals = _default_ends(draft, start, goals, context)
    return Maze(
        draft.rows,
        draft.columns,
        draft.tiles,
        start,
        goals,
        costs=draft.costs,
        walls=draft.walls,
        diagonal=options.moves == 8 if options.moves else draft.diagonal,
        two_way=options.two_way or draft.two_way,
        symbols=_without_unused_markers(draft, start, goals),
    )


def _only_start(draft: Draft) -> Position | None:
    starts = sorted(set(draft.starts))
    if len(starts) > 1:
        listed = " and ".join(map(place, starts[:2])) + (" and more" if starts[2:] else "")
        raise draft.error_at(starts[1], f"there are several starts, at {listed}: choose one with --start R,C")
    return starts[0] if starts else None


def _default_ends(
    draft: Draft, start: Position | None, goals: tuple[Position, ...], context: ReadContext
) -> tuple[Position, tuple[Position, ...]]:
    def assumed(role: str, position: Position, reason: str) -> Position:
        context.assume(f"{role} not marked: using {place(position)}, {reason}")
        return position

    gaps, in_border = border_gaps(draft), "a gap in the border"
    if not start and not goals and len(gaps) == 2:
        return assumed("start", gaps[0][0], in_border), (assumed("goal", gaps[1][0], in_border),)
    gap = _gap_away_from([start] if start else goals, gaps)
    if not start:
        first = divmod(len(draft.tiles) - len(draft.tiles.lstrip(b"#")), draft.columns)
        start = assumed("start", gap or first, in_border if gap else "the first open cell")
    if not goals:
        last = divmod(len(draft.tiles.rstrip(b"#")) - 1, draft.columns)
        goals = (assumed("goal", gap or last, in_border if gap else "the last open cell"),)
    return start, goals


def _gap_away_from(marked: Sequence[Position], gaps: list[Gap]) -> Position | None:
    free = [gap[0] for gap in gaps if marked and set(marked).isdisjoint(gap)]
    return max(free, key=lambda gap: min(abs(gap[0] - r) + abs(gap[1] - c) for r, c in marked), default=None)


def border_gaps(draft: Draft) -> list[Gap]:
    """The one or two runs of open cells in an otherwise closed border, all in reading order."""
    thin = draft.doors is not None
    border = border_of(draft.tiles, draft.columns) if draft.doors is None else draft.doors
    if not border or border.count(WALL) * 2 < len(border):
        return []
    # Begin at a wall, so that no run is cut in two.
    turn = border.index(WALL)
    runs = [run.span() for run in _OPEN_RUN.finditer(border[turn:] + border[:turn])]
    if len(runs) > 2:
        return []
    steps = ([(step + turn) % len(border) for step in range(*run)] for run in runs)
    return sorted(sorted(_clockwise(step, draft.rows, draft.columns, thin) for step in run) for run in steps)


def border_of(cells: bytes, columns: int) -> bytes:
    """The outermost cells, clockwise from the top left. A single row or column has no border."""
    if columns in (1, len(cells)):
        return b""
    top, right = cells[: columns - 1], cells[columns - 1 : -1 : columns]
    return top + right + cells[:-columns:-1] + cells[-columns:0:-columns]


def _clockwise(step: int, rows: int, columns: int, thin: bool) -> Position:
    """The cell `step` steps round the border. A corner room has two outer sides, so it comes twice."""
    across, down = (columns, rows) if thin else (columns - 1, rows - 1)
    if step < across:
        return 0, step
    if step < across + down:
        return step - across, columns - 1
    if step < 2 * across + down:
        return rows - 1, columns - 1 - (step - across - down)
    return rows - 1 - (step - 2 * across - down), 0


def _without_unused_markers(draft: Draft, start: Position, goals: Sequence[Position]) -> str | None:
    unused = (set(draft.starts) - {start}) | (set(draft.goals) - set(goals))
    if not (unused and draft.symbols and draft.floor):
        return draft.symbols
    pieces, done = [], 0
    for cell in sorted(row * draft.columns + column for row, column in unused):
        if cell < len(draft.tiles) and draft.tiles[cell] != WALL:
            pieces.append(draft.symbols[done:cell])
            done = cell + 1
    return draft.floor.join([*pieces, draft.symbols[done:]])
