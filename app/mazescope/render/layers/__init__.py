"""The layers that make up a view: cells and walls, then lines, then labels."""
