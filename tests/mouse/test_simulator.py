"""The mms protocol, against figures worked out by hand from its README."""

import pytest

from mazescope import parse
from mazescope.generators import Plan
from mazescope.maze import MazeError
from mazescope.mouse.arena import arena_of
from mazescope.mouse.record import Marking, Replay
from mazescope.mouse.simulator import Simulator
from tests.support import maze_of

# The goal is the middle room, x 1 and y 2.
MAZE = """\
+---+---+---+
|           |
+   +---+   +
|   |       |
+   +   +---+
|           |
+   +---+   +
|   |       |
+   +   +   +
|   |       |
+---+---+---+
"""


def talk(script, resets=()):
    simulator = Simulator(arena_of(parse(MAZE)), resets)
    responses = map(simulator.obey, script.split(", "))
    return " ".join(filter(None, responses)), simulator


@pytest.mark.parametrize(
    ("script", "responses"),
    [
        ("mazeWidth, mazeHeight", "3 5"),
        ("wallFront, wallRight, wallBack, wallLeft, wallFrontRight", "false true true true true"),
        ("wallFront 8, wallFront 9", "false true"),
        ("moveForward 0, moveForward -1, turnLeft90, moveForward", "crash crash ack crash"),
        ("moveForward 9, getStat total-distance, wallRight", "crash 4 false"),
        ("moveForward 4, getStat total-effective-distance, getStat score", "ack 3 2000"),
        ("moveForwardHalf, wallRight, wallBack", "ack true false"),
        ("turnRight45, moveForwardHalf", "ack crash"),
        ("moveForwardHalf 3, wallFrontRight, wallFrontLeft", "ack false true"),
        ("getStat best-run-turns, getStat colour, moveForward x, hello, wasReset", "-1 false"),
    ],
)
def test_the_responses(script, responses):
    assert talk(script)[0] == responses


def test_a_diagonal_run_is_scored():
    _, simulator = talk("moveForwardHalf 3, turnRight45, moveForwardHalf, turnRight45, moveForwardHalf")
    card = simulator.card  # it is in the goal from its opening on, after 2 rooms and 1 turn
    assert (card.best, card.total, card.score) == ((2, 2, 1), (2.5, 2.5, 2), 3.45)


def test_a_reset_costs_the_next_run_15_and_the_best_run_is_kept():
    run = "moveForward 2, turnRight, moveForward"
    responses, simulator = talk(f"{run}, wasReset, wallLeft, wasReset, ackReset, wasReset, {run}", resets={3})
    assert responses.split()[3:8] == ["false", "false", "true", "ack", "false"]
    assert (simulator.card.best, simulator.card.current, simulator.card.score) == ((3, 3, 1), (3, 18, 1), 6.3)


def test_marks_and_the_log_rewind():
    _, simulator = talk(
        "setText 0 0 a b\té and more, setColor 0 0 G, setColor 9 9 G, turnLeft, clearAllText, setWall 0 0 e, "
        "setColor 0 0 r, setColor 0 0 pink, turnLeft, clearWall 1 0 w, clearColor 0 0"
    )
    replay, seen = Replay(simulator.steps), []
    for step in 2, 0, 1, 0, 2:
        replay.go_to(step)
        marks = (replay.marks[each].values() for each in (Marking.TEXT, Marking.COLOUR, Marking.OWN_WALL))
        seen.append((*map(list, marks), len(replay.log)))
    first, second, third = (["a b?? and "], ["G"], [], 0), ([], ["r"], ["1"], 1), ([], [], [], 1)
    assert seen == [third, first, second, first, third]


def test_a_block_maze_becomes_rooms():
    arena = arena_of(Plan(4, 5, seed=1).maze())
    assert (arena.shape, arena.start, arena.goals) == ((4, 5), (3, 0), ((1, 2), (2, 2)))
    assert sum(len(arena.grid.neighbours(cell)) for cell in range(20)) == 2 * 19
    assert arena_of(maze_of("####", "#S.E", "#..#")).grid.neighbours(4) == [3, 1]
    with pytest.raises(MazeError, match="bottom left, which is a wall"):
        arena_of(maze_of("S.E", "#.."))
