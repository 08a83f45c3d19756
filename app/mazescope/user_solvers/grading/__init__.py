"""Try a solver on many awkward mazes, shrink a failure, and name its likely cause."""
