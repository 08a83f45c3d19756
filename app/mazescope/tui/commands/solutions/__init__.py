"""Commands that choose among the solutions: the list, the tree, the gallery and the walk."""
