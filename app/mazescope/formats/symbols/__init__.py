"""What each symbol of a maze means: the conventions, the readings they propose, and the choice."""
