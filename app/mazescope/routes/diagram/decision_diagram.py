"""A decision diagram: a layer for each edge, and one way from its root to its end for each route."""

from collections.abc import Iterable, Sequence

import numpy as np

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE, Array, Layer, merged, swept
from mazescope.routes.graph.chain import Chain

Diagram = list[Layer]
"""Every node but DEAD lies on some route. With no route, there is no layer."""

NEVER = 1 << 62
_SECONDS_A_NODE, _BYTES_A_NODE = 1e-7, 200


def diagram_of(chain: Chain, meter: Meter) -> Diagram:
    parts = swept(chain.plans, lambda layers: reduced(layers, meter), meter)
    return [layer for part in parts for layer in part] if all(parts) else []


def reduced(layers: Iterable[Layer], meter: Meter) -> Diagram:
    """The same routes, without nodes that lead to none, and with nodes that have the same future merged."""
    diagram = list(layers)
    renamed: Array = np.arange(2)
    for place in reversed(range(len(diagram))):
        _check_for(diagram[place], meter)
        skip, take = renamed.take(diagram[place])
        futures, renamed = np.unique(skip << 32 | take, return_inverse=True)
        diagram[place] = np.array([futures >> 32, futures & 0xFFFFFFFF], np.int32)
    return diagram if renamed[1] != DEAD else []


def least_ahead(diagram: Diagram, weights: Sequence[int], meter: Meter) -> list[Array]:
    """For each node of each layer and of the end, the least weight of the edges still to be taken."""
    least = [np.array([NEVER, 0], np.int64)]
    for layer, weight in zip(reversed(diagram), reversed(weights), strict=True):
        _check_for(layer, meter)
        ahead = least[-1].take(layer)
        least.append(np.minimum(ahead[SKIP], ahead[TAKE] + weight))
        least[-1][DEAD] = NEVER
    return least[::-1]


def within(diagram: Diagram, weights: Sequence[int], low: int, high: int | None, meter: Meter) -> Diagram:
    """The routes whose weight is from `low` to `high` more than the least.

    Each node is split by the *excess* that it was reached with: how much the best route that can follow
    is above the least.
    """
    least = least_ahead(diagram, weights, meter)
    negated_most = least_ahead(diagram, [-weight for weight in weights], meter)
    high = NEVER if high is None else high
    nodes, excess, unfolded = np.ones(1, np.int64), np.zeros(1, np.int64), []
    for place, layer in enumerate(diagram):
        meter.check(len(nodes) * _SECONDS_A_NODE, len(nodes) * _BYTES_A_NODE)
        meter.report(place / len(diagram))
        children = layer.take(nodes, axis=1)
        best, worst = least[place + 1].take(children), -negated_most[place + 1].take(children)
        after = excess + best - least[place].take(nodes)
        after[TAKE] += weights[place]
        at_worst = after + (worst - best)
        allowed = (children != DEAD) & (after <= high) & (at_worst >= low)
        after[(after >= low) & (at_worst <= high)] = low  # whatever follows will do, so these can merge
        size = len(least[place + 1])
        split, states = merged((after * size + children)[None], allowed)
        excess, nodes = np.divmod(states[0], size)
        unfolded.append(split)
    return reduced(_handed_over(unfolded), meter)


def _handed_over(layers: list[Layer]) -> Iterable[Layer]:
    """The layers, leaving the list empty, so that each can be freed as it is replaced."""
    yield from layers
    layers.clear()


def _check_for(layer: Layer, meter: Meter) -> None:
    meter.check(layer.shape[1] * _SECONDS_A_NODE, layer.shape[1] * _BYTES_A_NODE)
