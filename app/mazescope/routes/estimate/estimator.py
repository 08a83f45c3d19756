"""An estimate of a count with a 95% interval, from independent sampled searches of ever larger size."""

from collections import Counter, deque
from decimal import MAX_EMAX, Context, Decimal
from math import exp, hypot, inf, log, sqrt
from random import Random
from typing import NamedTuple

from mazescope.maze.formatting import digits
from mazescope.routes.budget import Meter
from mazescope.routes.diagram.frontier import SweepPlan
from mazescope.routes.estimate.sampling import BlockSampler
from mazescope.routes.query import Estimate

_FIRST_SIZE, _SIZE_GROWTH, _TRAINING_SIZE = 300, 1.25, 1000
_FEWEST_RUNS, _LATEST_RUNS = 6, 12
"""The first runs are unguided, which is quicker. Only the latest runs, which are the largest, are used."""
_TRAIN_EVERY = 3
"""Until a trial run gets all the way through."""

# Most runs fall short and a few far overshoot, so widely scattered runs would give too narrow an interval.
_MOST_SCATTER, _MOST_LOG_MARGIN = 0.7, 0.9
_SKEW_ALLOWANCE = 0.5
_TIGHT_ENOUGH, _LEAST_LOG_MARGIN = 0.005, 1e-4


class _Mean(NamedTuple):
    log: float
    log_margin: float


class _BlockEstimate:
    def __init__(self, plan: SweepPlan, meter: Meter) -> None:
        self._sampler, self._is_trained = BlockSampler(plan, meter), False
        self._runs: deque[tuple[int, float]] = deque(maxlen=_LATEST_RUNS)
        """The size and the log of the result of each."""
        self.rounds, self.is_whole = 0, False

    def run(self, seed: str) -> None:
        guided_runs = self.rounds - _FEWEST_RUNS
        if not self._is_trained and guided_runs >= 0 and guided_runs % _TRAIN_EVERY == 0:
            self._is_trained = self._sampler.train(_TRAINING_SIZE, Random(f"training {seed} {self.rounds}"))
        size = round(_FIRST_SIZE * _SIZE_GROWTH**self.rounds)
        result = self._sampler.run(size, Random(f"{seed} {self.rounds}"))
        self._runs.append((size, result.log_estimate))
        self.rounds += 1
        self.is_whole = result.is_whole

    def mean(self) -> _Mean | None:
        """From as many of the latest runs as agree well enough. None if too few do."""
        runs = list(self._runs)
        if self.is_whole:
            return _Mean(runs[-1][1], 0) if runs[-1][1] > -inf else None
        means = (_mean_of(runs[first:]) for first in range(len(runs) - _FEWEST_RUNS + 1))
        return next(filter(None, means), None)


def _mean_of(runs: list[tuple[int, float]]) -> _Mean | None:
    """A run's variance is taken to be inversely proportional to its size."""
    logs, total_size = [result for _, result in runs], sum(size for size, _ in runs)
    if min(logs) == -inf:
        return None
    highest, freedom = max(logs), len(runs) - 1
    mean = sum(size * exp(result - highest) for size, result in runs) / total_size
    squares = sum(size * (exp(result - highest) / mean - 1) ** 2 for size, result in runs)
    error = sqrt(squares / freedom / total_size)
    scatter = error * sqrt(len(runs))
    if scatter > _MOST_SCATTER:
        return None
    students_t = 1.96 + 2.4 / freedom + 3.2 / freedom**2
    return _Mean(highest + log(mean), students_t * error * (1 + _SKEW_ALLOWANCE * scatter))


class Estimator:
    """Blocks are estimated apart and multiplied. The same seed gives the same runs in the same order."""

    def __init__(self, plans: list[SweepPlan], seed: int, meter: Meter) -> None:
        self._copies = Counter(plan for plan in plans if len(plan.steps) > 1)
        self._blocks = {plan: _BlockEstimate(plan, meter) for plan in self._copies}
        self._seed, self.rounds = digits(seed), 0
        self.estimate: Estimate | None = None
        """None while the runs are too few or disagree too much."""
        self.is_finished = False

    @property
    def has_begun(self) -> bool:
        """Have there been enough runs for an estimate, if they agree?"""
        return self.rounds >= _FEWEST_RUNS or self.is_finished

    def refine(self) -> None:
        """One more run for each block that needs it. If interrupted, it can be called again."""
        for number, block in enumerate(self._blocks.values()):
            if not block.is_whole and block.rounds == self.rounds:
                block.run(f"{self._seed} {number}")
        self.rounds += 1
        self.is_finished = all(block.is_whole for block in self._blocks.values())
        self.estimate, centre, margin = None, 0.0, _LEAST_LOG_MARGIN
        for plan, block in self._blocks.items():
            if (mean := block.mean()) is None:
                return
            centre += self._copies[plan] * mean.log
            margin = hypot(margin, self._copies[plan] * mean.log_margin)
        if margin <= _MOST_LOG_MARGIN:
            self.estimate = Estimate(_exp(centre), _exp(centre - margin), _exp(centre + margin))
            self.is_finished |= margin <= _TIGHT_ENOUGH and self.rounds >= _LATEST_RUNS


def _exp(power: float) -> int:
    """Of any size."""
    return round(Context(prec=12, Emax=MAX_EMAX).exp(Decimal(power)))
