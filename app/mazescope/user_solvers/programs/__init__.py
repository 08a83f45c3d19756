"""Solvers in any language, which read a maze and print an answer."""
