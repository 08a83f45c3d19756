"""Puzzles to print: shapes, a chosen number of solutions, and books."""
