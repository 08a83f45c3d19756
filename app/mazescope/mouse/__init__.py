"""Run a program that was written for the mms micromouse simulator.

The mouse moves on the maze's block grid, where each cell is a half step: a room, an opening, or a wall.
"""
