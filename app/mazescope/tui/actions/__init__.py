"""What the explorer can do, with the key for each: a class for each group in the help."""
