"""Tables, and lists in source code."""
