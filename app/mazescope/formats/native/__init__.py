"""Mazescope's own formats."""
