"""Indexes, which count and number routes without visiting them."""
