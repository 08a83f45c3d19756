"""Play, pause and speed: turns the passing of time into steps."""

from math import inf

from mazescope.playback.breakpoints import NO_BREAKPOINTS
from mazescope.playback.race import Race
from mazescope.playback.timeline import Timeline

Run = Timeline | Race

SPEEDS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, inf)
ENDLESS = 1 << 62
_WORK_PER_TICK = 0.005  # seconds
_LONGEST_TICK = 0.25  # seconds; after a longer stall, play does not catch up
_SECONDS_TO_WATCH = 10
_MOST_CELLS_AT_ONCE = 50_000


def speed_for(cells: int) -> float:
    """The steps a second at which a search of that many cells takes about ten seconds."""
    wanted = min(max(cells / _SECONDS_TO_WATCH, 10), 20_000)
    return next(speed for speed in SPEEDS if speed >= wanted)


class Player:
    def __init__(self, run: Run, speed: float = 10) -> None:
        self.run, self.speed = run, speed
        self.breakpoints = NO_BREAKPOINTS
        self.direction = 0
        """1 when playing, -1 when playing backwards, 0 when paused."""
        self._target: int | None = None
        self._steps_owed = 0.0
        self._stopped_at: int | None = None
        self._bookmark: int | None = None

    @property
    def at_breakpoint(self) -> bool:
        return self._stopped_at == self.run.position

    @property
    def needs_ticks(self) -> bool:
        return self.direction != 0

    @property
    def at_end(self) -> bool:
        return self.run.finished and self.run.position == self.run.last

    @property
    def bookmark(self) -> int:
        """The step to show of the same search on a changed maze. ENDLESS stands for its end."""
        if self._bookmark is not None:  # this run may be too short to get there
            return self._bookmark
        if self.direction and self._target is not None:
            return self._target
        return ENDLESS if self.at_end and self.run.position else self.run.position

    @property
    def is_at_bookmark(self) -> bool:
        """Has nothing but `go_to_bookmark` moved it?"""
        return self._bookmark is not None

    @property
    def playing_way(self) -> int:
        """As `direction`, but 0 while it only seeks."""
        return self.direction if self._target is None else 0

    def go_to_bookmark(self, bookmark: int) -> None:
        """At once on a small maze. On a large one later ticks go on, so that the keys need not wait."""
        if len(self.run.maze.tiles) <= _MOST_CELLS_AT_ONCE:
            self.step(bookmark - self.run.position)
        else:
            self.direction, self._target = 1, bookmark
        self._bookmark = bookmark

    def play(self, direction: int) -> None:
        """Play that way; at the end, playing forwards starts again."""
        if direction > 0 and self.at_end:
            self.go_to_step(0)
        self.direction, self._target, self._stopped_at = direction, None, None
        self._bookmark = None
        self._steps_owed = 1  # so that the first step comes at once

    def pause(self) -> None:
        if self.direction:
            self.direction = 0
            self.run.look_ahead()

    def step(self, steps: int) -> None:
        self.pause()
        self._stopped_at = self._bookmark = None
        target = self.run.position + steps
        self.run.advance(steps, seconds=6 * _WORK_PER_TICK)
        if self.run.position != target:  # out of time, or at an end
            self.seek(target)

    def go_to_step(self, step: int) -> None:
        """Seek a step counted from the true start. If the tape has forgotten it, the run begins again."""
        self.run = self.run.remembering(step)
        self.seek(step)

    def seek(self, step: int) -> None:
        """Go to `step` as fast as possible, past any breakpoint. If it is far, later ticks go on."""
        self.direction = 1 if step > self.run.position else -1
        self._target, self._stopped_at, self._bookmark = step, None, None
        self.tick(0)

    def change_speed(self, notches: int) -> int:
        """Returns by how many notches it has changed."""
        before = SPEEDS.index(self.speed)
        self.speed = SPEEDS[min(max(before + notches, 0), len(SPEEDS) - 1)]
        return SPEEDS.index(self.speed) - before

    def tick(self, seconds: float) -> None:
        """Take the steps that are due after `seconds` of play."""
        if not self.direction:
            return
        run, was = self.run, self.run.position
        steps = self._steps_due(seconds) if self._target is None else self._target - was
        hit = run.advance(steps, self.breakpoints if self._target is None else NO_BREAKPOINTS, _WORK_PER_TICK)
        if hit:
            self._stopped_at = run.position
        stuck = steps and run.position == was
        if hit or stuck or run.position == self._target or (self.direction > 0 and self.at_end):
            self.pause()

    def _steps_due(self, seconds: float) -> int:
        if self.speed == inf:
            return self.direction * ENDLESS
        steps, self._steps_owed = divmod(self._steps_owed + self.speed * min(seconds, _LONGEST_TICK), 1)
        return self.direction * int(steps)
