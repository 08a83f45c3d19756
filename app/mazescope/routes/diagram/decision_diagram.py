"""A decision diagram: a layer for each edge, and a path from its root to its end for each route."""

from collections.abc import Container, Sequence

import numpy as np

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.states import Array
from mazescope.routes.diagram.sweep import (
    DEAD,
    SKIP,
    TAKE,
    Layer,
    group_numbers,
    layers_of,
    merged,
    numbered,
    sweep_all,
)
from mazescope.routes.graph.chain import Chain

Diagram = list[Layer]
"""Every node but DEAD lies on some route. With no route, there is no layer."""

NEVER = 1 << 62
_SECONDS_PER_NODE, _BYTES_PER_NODE = 1e-7, 200


def diagram_of(chain: Chain, meter: Meter) -> Diagram:
    parts = sweep_all(
        chain.plans, lambda plan, add_work: reduced(list(layers_of(plan, add_work, meter)), meter), meter
    )
    return [layer for part in parts for layer in part] if all(parts) else []


def reduced(diagram: list[Layer], meter: Meter) -> Diagram:
    """Drop the nodes that lead to no route and merge those with the same future, in place to save memory."""
    renamed: Array = np.arange(2)
    for place in reversed(range(len(diagram))):
        check_nodes(diagram[place].shape[1], meter)
        skip, take = renamed.take(diagram[place])
        order, ends, [futures] = merged((skip << 32 | take)[None])
        renamed = np.empty(len(order), np.int64)
        renamed[order] = group_numbers(ends)
        diagram[place] = np.array([futures >> 32, futures & 0xFFFFFFFF], np.int32)
    return diagram if renamed[1] != DEAD else []


def taking_all(diagram: Diagram, forced: Container[int], meter: Meter) -> Diagram:
    """The routes that take the edge of every `forced` layer."""
    nodes: Array = np.arange(2)
    layers = []
    for place, layer in enumerate(diagram):
        check_nodes(len(nodes), meter)
        children = layer.take(nodes, axis=1)
        if place in forced:
            children[SKIP] = DEAD
        is_reached = np.zeros(int(children.max()) + 1, bool)
        is_reached[children] = True
        nodes = is_reached.nonzero()[0]
        layers.append((is_reached.cumsum(dtype=np.int32) - 1).take(children))
    return reduced(layers, meter)


def least_weights(diagram: Diagram, weights: Sequence[int], meter: Meter) -> list[Array]:
    """For each node of each layer and of the end, the least weight of the edges still to be taken."""
    least = [np.array([NEVER, 0], np.int64)]
    for layer, weight in zip(reversed(diagram), reversed(weights), strict=True):
        check_nodes(layer.shape[1], meter)
        ahead = least[-1].take(layer)
        least.append(np.minimum(ahead[SKIP], ahead[TAKE] + weight))
        least[-1][DEAD] = NEVER
    return least[::-1]


def within(diagram: Diagram, weights: Sequence[int], low: int, high: int | None, meter: Meter) -> Diagram:
    """The routes whose weight is from `low` to `high` more than the least.

    Each node is split by the *excess* that it was reached with: how much the best route that can follow
    is above the least.
    """
    least = least_weights(diagram, weights, meter)
    negated_most = least_weights(diagram, [-weight for weight in weights], meter)
    high = NEVER if high is None else high
    nodes, excess, layers_split = np.ones(1, np.int64), np.zeros(1, np.int64), []
    for place, layer in enumerate(diagram):
        check_nodes(len(nodes), meter)
        meter.report(place / len(diagram))
        children = layer.take(nodes, axis=1)
        best, worst = least[place + 1].take(children), -negated_most[place + 1].take(children)
        after = excess + best - least[place].take(nodes)
        after[TAKE] += weights[place]
        at_worst = after + (worst - best)
        allowed = (children != DEAD) & (after <= high) & (at_worst >= low)
        after[(after >= low) & (at_worst <= high)] = low  # every continuation fits, so these can merge
        size = len(least[place + 1])
        sources = [each.nonzero()[0] for each in allowed]
        split, states = numbered(len(nodes), sources, (after * size + children)[allowed][None])
        excess, nodes = np.divmod(states[0], size)
        layers_split.append(split)
    return reduced(layers_split, meter)


def check_nodes(nodes: int, meter: Meter) -> None:
    """Raise unless the budget has room for a pass over this many nodes."""
    meter.check(nodes * _SECONDS_PER_NODE, nodes * _BYTES_PER_NODE)
