"""Mazes with one symbol a cell, and the text round any maze."""
