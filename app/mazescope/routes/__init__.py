"""Count, number, order and filter a maze's routes without visiting them. See the manual's `counting`."""

from mazescope.routes.query import Budget, Count, Filter, Order, Query

__all__ = ["Budget", "Count", "Filter", "Order", "Query"]
