"""Questions to the user. Each dialog is dismissed with its answer, or with None."""
