"""What a timeline can play: a search, a generator or a user's solver."""
