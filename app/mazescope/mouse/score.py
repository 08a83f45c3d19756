"""The figures of a mouse's runs, and its score, as the README of mms defines them. Distances are in rooms."""

from typing import NamedTuple

_RESET_PENALTY = 15
_SCORE_WITHOUT_A_RUN = 2000


class Effort(NamedTuple):
    distance: float = 0
    effective_distance: float = 0
    turns: int = 0

    def plus(self, distance: float = 0, effective_distance: float = 0, turns: int = 0) -> "Effort":
        return Effort(
            self.distance + distance, self.effective_distance + effective_distance, self.turns + turns
        )

    @property
    def cost(self) -> float:
        return self.turns + self.effective_distance


class Scorecard(NamedTuple):
    """A *run* leads from the start to the goal."""

    total: Effort = Effort()
    current: Effort = Effort()
    best: Effort | None = None
    is_on_a_run: bool = False
    penalty: int = 0
    """What a reset will add to the next run."""
    crashes: int = 0

    @property
    def score(self) -> float:
        """Lower is better."""
        return round(self.best.cost + 0.1 * self.total.cost, 3) if self.best else _SCORE_WITHOUT_A_RUN

    def after_move(self, rooms: float) -> "Scorecard":
        """Past its second room, one move goes twice as fast."""
        return self._spending(rooms, rooms / 2 + 1 if rooms > 2 else rooms, 0)

    def after_turn(self) -> "Scorecard":
        return self._spending(0, 0, 1)

    def _spending(self, distance: float, effective_distance: float, turns: int) -> "Scorecard":
        current = self.current.plus(distance, effective_distance, turns) if self.is_on_a_run else self.current
        return self._replace(total=self.total.plus(distance, effective_distance, turns), current=current)

    def leaving_the_start(self) -> "Scorecard":
        total, current = self.total.plus(0, self.penalty), Effort(0, self.penalty)
        return self._replace(total=total, current=current, is_on_a_run=True, penalty=0)

    def at_the_goal(self) -> "Scorecard":
        is_best = self.is_on_a_run and (self.best is None or self.current.cost < self.best.cost)
        return self._replace(best=self.current if is_best else self.best, is_on_a_run=False)

    def after_reset(self) -> "Scorecard":
        return self._replace(is_on_a_run=False, penalty=_RESET_PENALTY)

    def stats(self) -> dict[str, float]:
        """By the names of `getStat`, with -1 for what has no value yet."""
        stats: dict[str, float] = {"score": self.score}
        for name, effort in ("total", self.total), ("best-run", self.best), ("current-run", self.current):
            distance, effective_distance, turns = effort or (-1, -1, -1)
            stats[f"{name}-distance"] = int(distance)
            stats[f"{name}-effective-distance"] = effective_distance
            stats[f"{name}-turns"] = turns
        return stats
