"""The gallery: a page of solutions side by side, with what differs lit in the long ones."""

from rich.segment import Segment
from textual import events
from textual.strip import Strip

from mazescope.maze import Route
from mazescope.maze.formatting import grouped
from mazescope.render.thumbnails import GalleryLayout, thumbnail
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.gallery import BrowsingGallery
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import distinct_digits
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.base import StateWidget
from mazescope.tui.widgets.character_grid import packed, strips_of
from mazescope.tui.widgets.text_lines import cut

_MOST_TO_COMPARE_BY_EYE = 40  # moves


class GalleryView(StateWidget):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._strips: list[Strip] = []
        self._drawn_for: object = None
        # By identity, since hashing a long route would take a frame. The values keep the routes alive.
        self._pictures: dict[object, tuple[list[Strip], Route, Route | None]] = {}

    @property
    def _places(self) -> range:
        solutions = self.state.solutions
        return range(solutions.top, min(solutions.top + solutions.page_size, self.state.selection.length))

    def show(self) -> None:
        state, layout, places = self.state, self.state.solutions.gallery, self._places
        rows = [state.solutions.client.row(place) for place in range(places.start - 1, places.stop)]
        extremes = state.solutions.client.fewest_moves
        wanted = layout, places, list(map(id, rows)), state.selection.place, state.view.palette, extremes
        if layout and wanted != self._drawn_for:
            self._drawn_for, self._strips = wanted, self._page(layout, places)
            self.refresh()

    def _page(self, layout: GalleryLayout, places: range) -> list[Strip]:
        if not places:
            return []
        known, self._pictures = self._pictures, {}
        rows = [self.state.solutions.client.row(place) for place in places]
        numbers = [row.number if row else place + 1 for place, row in zip(places, rows, strict=True)]
        tiles = [
            [*self._picture(layout, place, known), self._caption(layout, place, number)]
            for place, number in zip(places, distinct_digits(numbers, layout.columns // 2), strict=True)
        ]
        gap = self._blank(1)
        return [
            Strip.join(part for strip in line for part in (strip, gap))
            for first in range(0, len(tiles), layout.across)
            for line in zip(*tiles[first : first + layout.across], strict=True)
        ]

    def _picture(
        self, layout: GalleryLayout, place: int, known: dict[object, tuple[list[Strip], Route, Route | None]]
    ) -> list[Strip]:
        view, client = self.state.view, self.state.solutions.client
        row, before = client.row(place), client.row(place - 1)
        if not row:
            return [self._blank(layout.columns)] * layout.rows
        previous = before.route if before and row.route.moves > _MOST_TO_COMPARE_BY_EYE else None
        key = id(row.route), id(previous), layout, view.palette
        if key not in known:
            characters = thumbnail(row.route, layout, previous, view.palette.colour, not view.ascii_only)
            known[key] = strips_of(packed(characters), view), row.route, previous
        self._pictures[key] = known[key]
        return known[key][0]

    def _caption(self, layout: GalleryLayout, place: int, number: str) -> Strip:
        client, text = self.state.solutions.client, number
        if row := client.row(place):
            star = "★ " if row.route.moves == client.fewest_moves else ""
            choices = (
                f"{star}{number} · {row.route.measure()}",
                f"{star}{number} · {grouped(row.route.moves)}",
            )
            text = choices[0] if len(choices[0]) <= layout.columns else choices[1]
        style = text_styles(self.state.view.palette)[
            "selected" if place == self.state.selection.place else "muted"
        ]
        return Strip([Segment(cut(text, layout.columns).center(layout.columns), style)], layout.columns)

    def _blank(self, width: int) -> Strip:
        return Strip([Segment(" " * width, text_styles(self.state.view.palette)["plain"])], width)

    def render_line(self, y: int) -> Strip:
        strip = self._strips[y] if y < len(self._strips) else self._blank(1)
        return strip.adjust_cell_length(self.size.width, text_styles(self.state.view.palette)["plain"])

    def on_click(self, event: events.Click) -> None:
        layout, places = self.state.solutions.gallery, self._places
        index = layout.index_at(event.y, event.x) if layout else None
        if event.chain == 2:
            self.request(BrowsingGallery.leave_gallery)
        elif index is not None and places.start + index < places.stop:
            self.request(Browsing.choose_solution, places.start + index)

    def on_mouse_scroll_down(self) -> None:
        self.request(Browsing.turn_page, "pagedown")

    def on_mouse_scroll_up(self) -> None:
        self.request(Browsing.turn_page, "pageup")
