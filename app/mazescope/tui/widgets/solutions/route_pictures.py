"""The small pictures of the list and the gallery."""

from textual.strip import Strip

from mazescope.maze import Route
from mazescope.render.thumbnails import GalleryLayout, thumbnail
from mazescope.routes import Order
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.character_grid import packed, strips_of

_MOST_TO_COMPARE_BY_EYE = 40  # moves
_UNLIKE_NEIGHBOURS = (Order.VARIED, Order.RANDOM)


class RoutePictures:
    """Keeps those of the last page, since moving the cursor changes none."""

    def __init__(self, state: ExplorerState) -> None:
        self._state = state
        # By identity, since hashing a long route would take a frame. The values keep the routes alive.
        self._known: dict[object, tuple[list[Strip], Route, Route | None]] = {}

    def of_page(self, places: range, layout: GalleryLayout) -> dict[int, list[Strip]]:
        """By place, for the routes that have arrived."""
        view, client = self._state.view, self._state.solutions.client
        known, self._known, pictures = self._known, {}, {}
        for place in places:
            if not (row := client.row(place)):
                continue
            previous = self._route_to_compare(row.route, place)
            key = id(row.route), id(previous), layout, view.palette
            if key not in known:
                characters = thumbnail(row.route, layout, previous, view.palette.colour, not view.ascii_only)
                known[key] = strips_of(packed(characters), view), row.route, previous
            self._known[key], pictures[place] = known[key], known[key][0]
        return pictures

    def _route_to_compare(self, route: Route, place: int) -> Route | None:
        """The one before, where a small difference from it could be missed."""
        client = self._state.solutions.client
        if route.moves <= _MOST_TO_COMPARE_BY_EYE or client.query.order in _UNLIKE_NEIGHBOURS:
            return None
        return before.route if (before := client.row(place - 1)) else None
