"""The rules of a puzzle: how they are stated, and what each makes a search remember."""
