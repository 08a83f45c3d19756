"""Step, pause and rewind a maze search, and browse every solution."""
