"""The screen on which mazes are drawn by hand."""
