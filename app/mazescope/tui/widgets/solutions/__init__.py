"""The widgets that show the solutions."""
