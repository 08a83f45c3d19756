"""Every route, without visiting them: count, number, order and filter. The manual's `counting` tells how."""

from mazescope.routes.listing.dfs_routes import dfs_routes
from mazescope.routes.query import Budget, Count, Filter, Order, Query

__all__ = ["Budget", "Count", "Filter", "Order", "Query", "dfs_routes"]
