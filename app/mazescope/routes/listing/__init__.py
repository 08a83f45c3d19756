"""Routes one after another, in each order."""
