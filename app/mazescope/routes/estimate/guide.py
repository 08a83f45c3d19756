"""A guide predicts how many ways there are to complete each state, so that sampling can favour the likeliest.

The log of that number is taken to be a sum over the slots, of a coefficient for each kind of field.
"""

import numpy as np

from mazescope.routes.diagram.frontier import EdgeStep
from mazescope.routes.diagram.states import Array, EdgeRules

_RIDGE, _NEWTON_STEPS, _LARGEST_STEP = 0.01, 2, 2


class Guide:
    """For one layer."""

    def __init__(self, rules: EdgeRules, coefficients: Array | None = None) -> None:
        self._rules = rules
        self._coefficients = np.zeros(rules.kinds.shape[:2]) if coefficients is None else coefficients
        """[kind, slot]"""

    def completions(self, states: Array) -> Array:
        """Up to a common factor."""
        logs = self._rules.summed(states, np.einsum("ks,ksv->sv", self._coefficients, self._rules.kinds))
        return _exponentials(logs)

    def before(self, steps: tuple[EdgeStep, ...], states: Array, weights: Array) -> "Guide":
        """The guide for the layer before `steps`, fitted to a sample of its states.

        It is a Poisson regression. A state's completions are the sum of those predicted for its successors.
        """
        sources, successors = self._rules.successors(states, steps)
        if not successors.size:
            return self
        routes = weights * np.bincount(np.concatenate(sources), self.completions(successors), len(weights))
        features = self._rules.features(states)
        wanted = features @ routes / routes.sum()
        # Most slots mean what they do in the next layer, so the fit starts there and is held near it.
        prior = self._coefficients.copy()
        prior[:, [vertex.slot for step in steps for vertex in step if vertex.is_new]] = 0
        change = np.zeros(prior.size)
        for _ in range(_NEWTON_STEPS):
            predicted = weights * _exponentials((prior.ravel() + change) @ features)
            predicted /= predicted.sum()
            mean = features @ predicted
            curvature = (
                (features * predicted) @ features.T - np.outer(mean, mean) + _RIDGE * np.eye(len(mean))
            )
            step = np.linalg.solve(curvature, wanted - mean - _RIDGE * change)
            change += step.clip(-_LARGEST_STEP, _LARGEST_STEP)
        return Guide(self._rules, prior + change.reshape(prior.shape))


def _exponentials(logs: Array) -> Array:
    """Scaled so that the largest is 1, and never quite 0."""
    values: Array = np.exp(np.maximum(logs - logs.max(), -50))
    return values
