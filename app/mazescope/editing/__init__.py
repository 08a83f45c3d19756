"""Changing a maze. Every edit makes a new one, which is also how it is undone."""
