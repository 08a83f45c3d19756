"""A marker that runs along a route, to show which way it goes."""

from dataclasses import dataclass

from mazescope.maze import Route

_SLOWEST = 12  # moves a second
_LONGEST_RUN, _REST_ON_GOAL = 8, 0.5  # seconds


@dataclass(eq=False, repr=False)
class RouteMarker:
    route: Route
    seconds: float = 0

    @property
    def _speed(self) -> float:
        return max(_SLOWEST, self.route.moves / _LONGEST_RUN)

    @property
    def cell(self) -> int:
        return self.route.path[min(int(self.seconds * self._speed), self.route.moves)]

    @property
    def has_finished(self) -> bool:
        return self.seconds > self.route.moves / self._speed + _REST_ON_GOAL
