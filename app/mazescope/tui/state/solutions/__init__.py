"""The state of the solutions: which are listed, which is chosen, and the tree of choices."""
