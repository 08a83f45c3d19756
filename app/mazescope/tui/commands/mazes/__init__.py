"""Commands that open, edit, check and save the maze."""
