"""Time: record what a search does, and move through it in both directions."""
