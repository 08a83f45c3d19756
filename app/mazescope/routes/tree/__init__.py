"""The tree of choices as people see it: forks, and the routes down each branch."""
