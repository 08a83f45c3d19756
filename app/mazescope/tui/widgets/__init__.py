"""Widgets read the state and post messages. They change nothing."""
