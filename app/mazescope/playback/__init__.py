"""Records the steps of a search, and plays them forwards and backwards."""
