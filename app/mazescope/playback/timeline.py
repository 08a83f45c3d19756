"""One run, recorded as far as it has been needed. Everything shown of it is a function of `position`."""

from collections.abc import Sequence
from itertools import islice
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE
from mazescope.playback.breakpoints import NO_BREAKPOINTS, Breakpoints, MarkedSteps
from mazescope.playback.recording.cell_states import BACKWARD, CellState, CellStates
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.parent_chain import NO_CELLS, Cells, ParentChain
from mazescope.playback.recording.ruled_states import RuledStates
from mazescope.playback.recording.tape import CAPACITY, KIND_BITS, SITE_SHIFT, Tape
from mazescope.playback.sources.event_source import END, EventSource
from mazescope.playback.sources.source_code import SourceLine
from mazescope.solvers.events import Kind

BATCH = 1024  # about a millisecond's work
_BATCHES_AHEAD = 4
_STEPS_BACK = (Kind.DEAD_END, Kind.LEAVE)


class Step(NamedTuple):
    kind: Kind
    cell: int
    before: CellState
    after: CellState
    site: SourceLine
    state: int
    """Under no rules, the same as `cell`."""
    earlier_parent: int
    """The state's parent state, before the step."""

    @property
    def current(self) -> int:
        """The cell at which the search now stands."""
        return self.before.parent if self.kind in _STEPS_BACK else self.cell

    @property
    def current_state(self) -> int:
        return self.earlier_parent if self.kind in _STEPS_BACK else self.state


class Timeline:
    def __init__(self, source: EventSource, capacity: int = CAPACITY) -> None:
        self.source, self.maze = source, source.maze
        has_states = self.maze.rules.beyond_the_grid
        self.states = RuledStates(self.maze.space) if has_states else CellStates(self.maze.grid)
        self.tape = Tape(capacity)
        self._events = source.events()
        self._chains = ParentChain(self.states), ParentChain(self.states)
        self._marked: dict[Breakpoints, MarkedSteps] = {}
        self._path: tuple[int | None, Cells] = None, NO_CELLS
        self.position, self.counters = -1, Counters()
        self.finished = False
        """Has the last step been recorded?"""
        self.recorded = self.counters
        """The counters at the last step recorded."""
        self._go_to_step_zero()

    def _go_to_step_zero(self) -> None:
        self.look_ahead()
        self.go_to(0)

    def remembering(self, step: int) -> "Timeline":
        """This timeline, or a new one of the same run if the tape has forgotten `step`."""
        return self if self.first <= max(step, 0) else Timeline(self.source, self.tape.capacity)

    @property
    def first(self) -> int:
        return self.tape.first

    @property
    def last(self) -> int:
        return self.tape.last

    def has_steps_of(self, kind: Kind) -> bool:
        """As far as it is recorded."""
        return self.recorded.of(kind) > 0

    def advance(self, steps: int, breakpoints: Breakpoints = NO_BREAKPOINTS, seconds: float = inf) -> bool:
        """Move by `steps`, recording as needed, for at most about `seconds`. True if a breakpoint is hit."""
        target, deadline, way = self.position + steps, perf_counter() + seconds, 1 if steps > 0 else -1
        record = self.record if steps > 0 else self._record_earlier
        while self.position != target:
            if self.position == (self.last if steps > 0 else self.first) and not record():
                break
            stop = min(max(target, self.first), self.last)
            span = range(self.position + way, stop + way, way)
            hit = (
                self.tape.find(breakpoints.matcher(self.states, self.source.sites), span)
                if breakpoints
                else None
            )
            self.go_to(stop if hit is None else hit)
            if hit is not None or perf_counter() > deadline:
                return hit is not None
        return False

    def look_ahead(self) -> None:
        """Record some way beyond the position if little is, so that the timeline has something to show."""
        if self.last - self.position < BATCH:
            for _ in range(_BATCHES_AHEAD):
                self.record()

    def go_to(self, step: int) -> None:
        """Move to a step that is on the tape."""
        sign = 1 if step > self.position else -1
        low, high = sorted((step, self.position))
        for _, steps in self.tape.chunks(range(low + 1, high + 1)):
            self.states.apply(steps, sign)
            self.counters = self.counters.after(steps, sign)
        self.position = step

    def record(self) -> bool:
        """Add a batch of steps to the tape, if the run has any left."""
        if self.finished:
            return False
        position = self.position
        self.go_to(self.last)
        steps = self.states.play([END] if self.states.is_full else islice(self._events, BATCH))
        self.counters.flag_peaks(steps)
        self.tape.append(steps)
        self.position, self.finished = self.last, steps.kinds[-1] == Kind.END
        self.counters = self.recorded = self.counters.after(steps)
        self.go_to(max(position, self.first))
        return True

    def _record_earlier(self) -> bool:
        """Add steps before the first, if there are any. A run from the start has none."""
        return False

    def marked_steps(self, wanted: Breakpoints) -> NDArray[np.int64]:
        if wanted not in self._marked:
            self._marked[wanted] = MarkedSteps(self.tape, wanted.matcher(self.states, self.source.sites))
        return self._marked[wanted].steps()

    @property
    def step(self) -> Step:
        """What the step at the position did."""
        node, change, code = self.tape[self.position]
        state, site = self.states.state_of(node), self.source.sites[code >> SITE_SHIFT]
        cell = NOWHERE if state == NOWHERE else state % self.maze.grid.size
        before, after = self.states.of(node, undoing=change), self.states.of(node)
        return Step(
            Kind(code & KIND_BITS), cell, before, after, site, state, self.states.parent_state(node, change)
        )

    @property
    def path(self) -> Cells:
        """How the search came to the current cell; at the end, the route that it settled on."""
        if self._path[0] != self.position:
            self._path = self.position, self._path_at(self.step)
        return self._path[1]

    @property
    def trail(self) -> Sequence[int] | Cells:
        """The states by which the search came to the current one."""
        if not isinstance(self.states, RuledStates):
            return self.path
        step = self.step
        return (
            self.maze.space.states_along(self.source.route)
            if step.kind is Kind.END
            else self.states.states_to(step.current_state)
        )

    def _path_at(self, step: Step) -> Cells:
        (outward, backward), size = self._chains, self.maze.grid.size
        if step.kind is Kind.END:
            return np.array(self.source.route, np.intp)
        if step.current == NOWHERE or not self.source.algorithm or step.kind is Kind.FILL:
            return NO_CELLS
        if isinstance(self.states, RuledStates):
            states = self.states.states_to(step.current_state)
            cells = (
                self.maze.space.route_along(states)
                if step.kind is Kind.FOUND
                else map(self.maze.space.cell_of, states)
            )
            return np.fromiter(cells, np.intp)
        if step.kind in (Kind.MEET, Kind.FOUND) and self.states.of(size + step.cell).mark:
            return np.concatenate((outward.to(step.cell), backward.to(size + step.cell)[-2::-1]))
        return backward.to(size + step.cell) if step.kind in BACKWARD else outward.to(step.current)
