"""What the explorer knows, in plain objects that need no screen."""
