"""Widgets paint the model and report what the mouse did."""
