"""What can be said of a count that is out of reach: true lower bounds, and an estimate."""
