"""The widgets that show a run: its controls and its standings."""
