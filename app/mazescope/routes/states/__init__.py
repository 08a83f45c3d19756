"""The routes of a maze whose rules need states. Paths are still cells, so the rest of `routes` serves."""
