"""The widgets that show a run: its controls, its standings and the inspector."""
