"""Long work in a child process, where it cannot take the explorer's frame rate and can always be stopped."""
