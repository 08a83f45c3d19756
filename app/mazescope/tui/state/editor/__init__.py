"""The state of the editor, in which mazes are drawn by hand."""
