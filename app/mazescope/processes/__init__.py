"""Child processes for long work, which keep the screen responsive and can be killed."""
