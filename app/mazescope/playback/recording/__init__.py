"""How the steps of a run are stored: the tape, the state of each cell, and the counters."""
