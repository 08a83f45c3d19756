"""Formats of other programs that a signature names."""
