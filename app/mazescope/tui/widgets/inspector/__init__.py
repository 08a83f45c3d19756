"""The inspector: the source, and the frontier of an algorithm or the calls and variables of a user's code."""
