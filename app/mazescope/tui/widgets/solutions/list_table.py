"""The rows of the solutions list. Each says what sets its route apart from the others in view."""

from itertools import accumulate, groupby, islice, pairwise
from math import inf
from typing import NamedTuple

from mazescope.maze import Route
from mazescope.maze.formatting import amount, grouped, place
from mazescope.maze.tiles import DIRECTION_GLYPHS
from mazescope.routes.service.results import Difference, NumberedRoute, difference
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import distinct_digits
from mazescope.tui.widgets.labels import bar
from mazescope.tui.widgets.text_lines import Span, Spans, cut_line, width_of

_NARROWEST_BAR, _WIDEST_BAR = 3, 14
_COLUMNS_FOR_RUNS, _COLUMNS_FOR_WIDE_GAPS = 18, 64


class _Column(NamedTuple):
    title: str
    cells: list[Spans]
    is_right_aligned: bool = True

    @property
    def width(self) -> int:
        return max(len(self.title), *map(width_of, self.cells))


class ListTable:
    """It keeps what it has worked out, since most frames change only which row is chosen."""

    def __init__(self, state: ExplorerState) -> None:
        self._state = state
        self._rows: list[NumberedRoute | None] = []
        self._lines: list[Spans] = []
        self._made_for: object = None
        # By identity, since hashing a long route would take a frame. The values keep the routes alive.
        self._differences: dict[tuple[int, int], tuple[Route, Route, Difference | None]] = {}

    def lines(self, places: range, width: int) -> list[Spans]:
        """A heading, and a line for each of `places`."""
        client = self._state.solutions.client
        rows = [client.row(each) for each in range(places.start - 1, places.stop)]
        extremes = client.fewest_moves, client.most_moves
        wanted = places, width, list(map(id, rows)), extremes, id(self._state.selection.pinned)
        if wanted != self._made_for:
            self._made_for, self._rows = wanted, rows
            self._lines = _table(self._columns(places, width), places, width)
        return self._lines

    def _columns(self, places: range, width: int) -> list[_Column]:
        """As many as fit. The bar, and then the moves from the fork, take what is left over."""
        maze, rows, forks = self._state.maze, self._rows[1:], self._forks()
        routes = [row.route if row else None for row in rows]
        numbers = [row.number if row else at + 1 for at, row in zip(places, rows, strict=True)]
        marks = zip(map(self._mark, routes), distinct_digits(numbers, width // 4), strict=True)
        number = _Column("#", [[mark, Span(digits, "muted")] for mark, digits in marks])
        costs = _Column("cost", [[Span(amount(route.cost))] if route else [] for route in routes])
        turns = _Column("turns", [[Span(grouped(row.turns))] if row else [] for row in rows])
        fork = _Column("fork", list(map(_fork_cell, routes, forks)))
        ways = _Column("ways", _ways(routes, forks, max(width // 8, 4)), is_right_aligned=False)

        gap = _gap(width)
        room = width - number.width - gap - self._moves(routes, _NARROWEST_BAR).width
        kept = []
        for column in [costs, fork, turns, ways] if maze.costs or maze.diagonal else [fork, turns, ways]:
            if column.width + gap <= room:
                kept.append(column)
                room -= column.width + gap
        has_runs = room > _COLUMNS_FOR_RUNS
        longer_bar = min(room // 4 if has_runs else room - 1, _WIDEST_BAR - _NARROWEST_BAR)
        columns = [number, self._moves(routes, _NARROWEST_BAR + max(longer_bar, 0))]
        columns += [column for column in (costs, turns, fork, ways) if column in kept]
        if has_runs:
            runs = [
                _runs(route, each, room - longer_bar - gap) for route, each in zip(routes, forks, strict=True)
            ]
            columns.append(_Column("from the fork", runs, is_right_aligned=False))
        return columns

    def _forks(self) -> list[Difference | None]:
        """Where each row leaves the one above."""
        known, self._differences = self._differences, {}
        forks: list[Difference | None] = []
        for above, row in pairwise(self._rows):
            if not (above and row):
                forks.append(None)
                continue
            key = id(above.route), id(row.route)
            self._differences[key] = known.get(key) or (
                above.route,
                row.route,
                difference(row.route, above.route),
            )
            forks.append(self._differences[key][2])
        return forks

    def _mark(self, route: Route | None) -> Span:
        if route and route == self._state.selection.pinned:
            return Span("◉", "literal")
        return (
            Span("★", "accent")
            if route and route.moves == self._state.solutions.client.fewest_moves
            else Span(" ")
        )

    def _moves(self, routes: list[Route | None], bar_width: int) -> _Column:
        longest = max(route.moves if route else 0 for route in routes)
        most, digits = max(self._state.solutions.client.most_moves or 0, longest, 1), len(grouped(longest))
        cells = [
            [
                Span(f"{grouped(route.moves):>{digits}} ", "strong"),
                Span(bar(route.moves, most, bar_width), "bar"),
            ]
            if route
            else [Span("…", "muted")]
            for route in routes
        ]
        return _Column("moves", cells, is_right_aligned=False)


def _gap(width: int) -> int:
    return 2 if width >= _COLUMNS_FOR_WIDE_GAPS else 1


def _arrow(route: Route, index: int) -> str:
    """Of the move into the cell at that index."""
    return DIRECTION_GLYPHS[route.maze.grid.direction(route.path[index - 1], route.path[index])]


def _fork_cell(route: Route | None, fork: Difference | None) -> Spans:
    return [Span(place(route.maze.position(route.path[fork.leaves_at - 1])))] if route and fork else []


def _ways(routes: list[Route | None], forks: list[Difference | None], width: int) -> list[Spans]:
    """For each route, its way at every fork at which the rows in view part, with its own fork's lit."""
    partings = [fork.leaves_at if fork else inf for fork in forks]
    cells: list[Spans] = []
    for row, route in enumerate(routes):
        indexes: set[float] = set()
        for neighbours in partings[row:0:-1], partings[row + 1 :]:
            indexes.update(accumulate(neighbours, min))
        indexes = (indexes | {partings[row]}) - {inf}
        arrows = [
            Span(_arrow(route, int(index)), "good" if index == partings[row] else "muted")
            for index in sorted(indexes)
            if route and index < len(route.path)
        ]
        cells.append(arrows if len(arrows) <= width else [Span("…", "muted"), *arrows[1 - width :]])
    return cells


def _runs(route: Route | None, fork: Difference | None, width: int) -> Spans:
    """Runs such as `↓3 →2`, dimmed from where the route rejoins the one above."""
    if not route:
        return []
    first, rejoins_at = (fork.leaves_at, fork.rejoins_at) if fork else (1, None)
    arrows = ((_arrow(route, index), index) for index in range(first, len(route.path)))
    runs = groupby(arrows, lambda move: (move[0], rejoins_at is not None and move[1] > rejoins_at))
    line: Spans = []
    for (arrow, is_shared), moves in islice(runs, width // 2):
        length = sum(1 for _ in moves)
        line.append(Span(f"{arrow}{length if length > 1 else ''} ", "rule" if is_shared else "plain"))
    return cut_line(line, width)


def _table(columns: list[_Column], places: range, width: int) -> list[Spans]:
    lines: list[Spans] = [[] for _ in range(len(places) + 1)]
    gap = Span(" " * _gap(width))
    for column in columns:
        column_width = column.width
        for line, cell in zip(lines, [[Span(column.title, "muted")], *column.cells], strict=True):
            padding = Span(" " * (column_width - width_of(cell)))
            line += [padding, *cell, gap] if column.is_right_aligned else [*cell, padding, gap]
    for line in lines:
        line.pop()
        line.append(Span(" " * (width - width_of(line))))
    return [cut_line(line, width) for line in lines]
