import pytest

from mazescope.maze import Maze
from tests.formats.samples import read, refusal
from tests.support import maze_of

# Files as version 1 saved them. Never change these: every release has to open them.
FROZEN = {
    "#####\n#S2L#\n#v<E#\n#####\n": maze_of("#####", "#S2L#", "#v<E#", "#####"),
    "+---+---+\n| S   L |\n+---+   +\n| # | E |\n+---+---+\n": maze_of("SL", "#E", walls=b"\2\1\3\3"),
    "mazescope 1\ngoal 0,0\nblocks 1x1\nS\n": Maze(1, 1, b".", (0, 0), ((0, 0),)),
    "mazescope 1\nstart 0,0\ngoal 1,1\nmoves 8\ntwo-way\nblocks 2x3\nL>E\n#4W\n": Maze(
        2, 3, b"L>.#.W", (0, 0), ((0, 2), (1, 1)), [1, 1, 1, 1, 4, 1], diagonal=True, two_way=True
    ),
    "mazescope 1\nrooms 1x3\n+---+---+---+\n| S   ^ | E |\n+---+---+---+\ncosts\n1 2 300\n": Maze(
        1, 3, b".^.", (0, 0), ((0, 2),), [1, 2, 300], b"\2\3\3"
    ),
    '{"mazescope": 1, "start": [0, 0], "goals": [[0, 1]], "diagonal": true, "two_way": true,'
    ' "letters": [[0, 1]], "water": [[1, 0]], "up": [[0, 0]], "maze": [[0,0],[0,1]],'
    ' "walls": [[1,1],[2,3]], "costs": [[1,12],[1,1]]}': Maze(
        2, 2, b"^LW#", (0, 0), ((0, 1),), [1, 12, 1, 1], b"\1\1\2\3", diagonal=True, two_way=True
    ),
}


@pytest.mark.parametrize("text", FROZEN)
def test_files_saved_by_version_1_still_open(text):
    assert read(text).maze == FROZEN[text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mazescope 3\nblocks 1x2\nSE\n", "a newer Mazescope"),
        ("mazescope 1\nwrap\nblocks 1x2\nSE\n", "line 2: 'wrap' is not a setting"),
        ("mazescope 1\nblocks 2x2\nSE\n", "cut short"),
        ("mazescope 1\nblocks 1x2\nS.E\n", "line 3: this row"),
        ("mazescope 1\nblocks 1x2\nSE\ncosts\n1 0\n", "line 5: expected 2 costs"),
        ('{"mazescope": 1, "maze": [[0, 0], [0]]}', 'row 1 of "maze"'),
        ('{"mazescope": 1, "maze": [[0, 0]], "start": [0, 2]}', '"start" must give cells'),
        ('{"mazescope": 1,\n"maze": [[0, 0]', "line 2, column 16: this is not JSON"),
    ],
)
def test_damaged_saved_files_are_refused(text, message):
    assert message in refusal(text)
