"""Searches without events, for when only a cheapest route matters."""
