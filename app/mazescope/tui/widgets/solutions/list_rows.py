"""The rows of the solutions list, in words that need no legend."""

import textwrap
from typing import NamedTuple

from textual.strip import Strip

from mazescope.maze import Route
from mazescope.maze.formatting import counted, percentage_of, place
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.routes import Order
from mazescope.routes.service.results import parting_index, shared_cells
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.arrangement import RowShape
from mazescope.tui.state.solutions.wording import extreme_word, row_name
from mazescope.tui.widgets.labels import bar
from mazescope.tui.widgets.solutions.route_pictures import RoutePictures
from mazescope.tui.widgets.text_lines import (
    Span,
    Spans,
    cut,
    cut_line,
    first_that_fits,
    highlighted,
    width_of,
)

_NARROWEST_BAR, _WIDEST_BAR = 5, 16
_INDENT = 3
_WORDS_COLUMNS = len("  leaves the one above at 29,45")
_REMARK_COLUMNS = len(" shortest")
_LONGEST_NAME_QUOTED = 6


class ListRow(NamedTuple):
    picture: list[Spans]
    text: list[Spans]
    """Each has a line for every line of the row."""

    def lines(self, is_chosen: bool) -> list[Spans]:
        text = [highlighted(self.text[0]), *self.text[1:]] if is_chosen else self.text
        return [[*left, *right] for left, right in zip(self.picture, text, strict=True)]


class _Columns(NamedTuple):
    """The widths that line up the rows of a page."""

    name: int
    measure: int
    bar: int
    most_moves: int


class ListRows:
    """It keeps the rows of the last page, since moving the cursor changes none."""

    def __init__(self, state: ExplorerState) -> None:
        self._state, self._pictures = state, RoutePictures(state)
        # By identity, since hashing a long route would take a frame. The values keep the routes alive.
        self._known: dict[object, tuple[ListRow, object]] = {}
        self._looks: object = None

    def of_page(self, places: range, width: int) -> list[ListRow]:
        state, solutions, client = self._state, self._state.solutions, self._state.solutions.client
        shape = solutions.row_shape
        pictures = self._pictures.of_page(places, shape.picture) if shape.picture else {}
        columns = self._columns(places, shape, width - _margin(shape))
        looks = width, shape, columns, state.view.palette, client.fewest_moves, client.most_moves
        known = self._known if looks == self._looks else {}
        self._looks, self._known = looks, {}
        for at in places:
            routes = client.row(at - 1), client.row(at), state.selection.pinned
            key = at, solutions.numbers.of(at - 1), solutions.numbers.of(at), *map(id, routes)
            self._known[key] = known.get(key) or (self._row(at, pictures.get(at, []), columns, width), routes)
        return [row for row, _ in self._known.values()]

    def _row(self, at: int, strips: list[Strip], columns: _Columns, width: int) -> ListRow:
        shape = self._state.solutions.row_shape
        room = width - _margin(shape)
        picture = [
            [Span(" "), *(Span(text, style or "plain") for text, style, _ in strip), Span(" ")]
            for strip in strips
        ]
        picture += [[Span(" " * _margin(shape))]] * shape.lines
        text = [_filled(line, room) for line in self._text(at, shape, columns, room)]
        text += [_filled([], room)] * shape.lines
        return ListRow(picture[: shape.lines], text[: shape.lines])

    def _columns(self, places: range, shape: RowShape, width: int) -> _Columns:
        client = self._state.solutions.client
        routes = [row.route for row in map(client.row, places) if row]
        name = max(len(self._name(at)) for at in places)
        measure = max((len(route.measure()) for route in routes), default=0)
        most = max(client.most_moves or 1, *(route.moves for route in routes), 1)
        beside_bar = 0 if shape.picture else name + measure + 3
        room = width - beside_bar - 2 - (_WORDS_COLUMNS if shape.lines == 1 else 0)
        has_remarks = not shape.picture and room - _REMARK_COLUMNS >= _NARROWEST_BAR
        return _Columns(name, measure, min(room - _REMARK_COLUMNS * has_remarks, _WIDEST_BAR), most)

    def _text(self, at: int, shape: RowShape, columns: _Columns, width: int) -> list[Spans]:
        name = Span(f" {self._name(at):<{columns.name}}  ", "strong")
        if not (row := self._state.solutions.client.row(at)):
            return [[name, Span("…", "muted")]]
        route = row.route
        heading = [name, Span(route.measure().rjust(columns.measure))]
        length = Span(
            f" {bar(route.moves, columns.most_moves, columns.bar)}" if columns.bar > 1 else "", "bar"
        )
        remark, partings = self._remark(route), self._partings(route, at)
        if shape.picture:
            words = [*textwrap.wrap(partings[0], max(width - 1, 1)), counted(row.turns, "turn")]
            lines = [first_that_fits(width, [*heading, remark], heading), [length]]
            if width_of(heading) > width:
                lines = [[name], [Span(f" {route.measure()}")]]
            lines += [[Span(f" {line}", "muted")] for line in words]
            return lines[: max(shape.lines - 1, len(lines) - 1)]  # the turns are left out to keep a gap
        # Where only one fits, a word says more than a bar.
        instead = [*heading, remark if remark.text else length]
        first = first_that_fits(width, [*heading, length, remark], instead, [*heading, length], heading)
        if shape.lines == 2:
            return [first, [_fitting(partings, _INDENT, width)]]
        return [[*first, _fitting(partings, _REMARK_COLUMNS - len(remark.text) + 2, width - width_of(first))]]

    def _name(self, at: int) -> str:
        return row_name(self._state.solutions.numbers.of(at), at)

    def _remark(self, route: Route) -> Span:
        is_pinned = route == self._state.selection.pinned
        word = "pinned" if is_pinned else extreme_word(route, self._state.solutions.client)
        return Span(word and f" {word}", "literal" if is_pinned else "accent")

    def _partings(self, route: Route, at: int) -> list[str]:
        """How the route differs from the row above, in ever fewer words."""
        above = self._state.solutions.client.row(at - 1)
        if not above:
            return ["" if at else "first in the list"]
        name = self._name(at - 1)
        other = name if len(name) <= _LONGEST_NAME_QUOTED and name != "#…" else "the one above"
        if self._state.solutions.client.query.order is Order.VARIED:  # all of these part at the first fork
            share = percentage_of(shared_cells(route, above.route), len(route.path))
            return [
                f"shares {share} of its cells with {other}",
                f"shares {share} with {other}",
                f"{share} like {other}",
            ]
        index = parting_index(route, above.route)
        fork, onward = route.path[index - 1 : index + 1]
        cell, way = place(route.maze.position(fork)), DIRECTION_NAMES[route.maze.grid.direction(fork, onward)]
        return [f"leaves {other} at {cell}, going {way}", f"leaves {other} at {cell}", f"turns off at {cell}"]


def _margin(shape: RowShape) -> int:
    return shape.picture.columns + 2 if shape.picture else 0


def _fitting(wordings: list[str], indent: int, width: int) -> Span:
    words = next((each for each in wordings if indent + len(each) <= width), wordings[-1])
    return Span(cut(" " * indent + words, width), "muted")


def _filled(line: Spans, width: int) -> Spans:
    line = cut_line(line, width)
    return [*line, Span(" " * (width - width_of(line)))]
