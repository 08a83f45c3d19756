"""Thin walls drawn in text."""
