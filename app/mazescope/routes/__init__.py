"""Every route, without visiting them: count, number, order and filter. The manual's `counting` tells how."""

from mazescope.routes.query import Budget, Count, Filter, Order, Query
from mazescope.routes.walk import dfs_routes

__all__ = ["Budget", "Count", "Filter", "Order", "Query", "dfs_routes"]
