"""Frontier search: the decision diagram of all routes, and the counts taken from it."""
