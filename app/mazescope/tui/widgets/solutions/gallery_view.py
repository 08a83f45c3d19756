"""The gallery: a page of solutions side by side, with what differs lit in the long ones."""

from rich.segment import Segment
from textual import events
from textual.strip import Strip

from mazescope.maze.formatting import grouped
from mazescope.render.thumbnails import GalleryLayout
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.gallery import BrowsingGallery
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import extreme_word, row_name
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.base import StateWidget
from mazescope.tui.widgets.solutions.route_pictures import RoutePictures
from mazescope.tui.widgets.text_lines import cut


class GalleryView(StateWidget):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._strips: list[Strip] = []
        self._drawn_for: object = None
        self._pictures = RoutePictures(state)

    @property
    def _places(self) -> range:
        page = self.state.solutions.page
        return range(page.start, min(page.stop, self.state.selection.length))

    def show(self) -> None:
        state, layout, places = self.state, self.state.solutions.gallery, self._places
        if not layout:
            return
        rows = [state.solutions.client.row(place) for place in range(places.start - 1, places.stop)]
        captions = [self._caption(layout, place) for place in places]
        wanted = layout, list(map(id, rows)), captions
        if wanted != self._drawn_for:
            self._drawn_for, self._strips = wanted, self._page(layout, places, captions)
            self.refresh()

    def _page(self, layout: GalleryLayout, places: range, captions: list[Strip]) -> list[Strip]:
        pictures, missing = (
            self._pictures.of_page(places, layout),
            [self._blank(layout.columns)] * layout.rows,
        )
        tiles = [
            [*pictures.get(place, missing), caption] for place, caption in zip(places, captions, strict=True)
        ]
        gap = self._blank(1)
        return [
            Strip.join(part for strip in line for part in (strip, gap))
            for first in range(0, len(tiles), layout.across)
            for line in zip(*tiles[first : first + layout.across], strict=True)
        ]

    def _caption(self, layout: GalleryLayout, place: int) -> Strip:
        solutions, name = self.state.solutions, row_name(self.state.solutions.numbers.of(place), place)
        wordings = [name]
        if row := solutions.client.row(place):
            measured, extreme = f"{name} · {row.route.measure()}", extreme_word(row.route, solutions.client)
            wordings = [
                f"{measured} · {extreme}" if extreme else measured,
                measured,
                f"{name} · {grouped(row.route.moves)}",
                name,
            ]
        text = next((each for each in wordings if len(each) <= layout.columns), cut(name, layout.columns))
        role = "selected" if place == self.state.selection.place else "muted"
        return Strip(
            [Segment(text.center(layout.columns), text_styles(self.state.view.palette)[role])], layout.columns
        )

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
