"""The child processes that answer the explorer's questions about routes, and their client."""
