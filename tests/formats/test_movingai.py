import pytest

from mazescope.formats import Problem, ReadOptions, open_maze
from mazescope.maze import MazeError
from tests.formats.samples import read, refusal

MAP = "type octile\nheight 3\nwidth 4\nmap\n.G@T\nS.OW\n....\n"
PROBLEMS = (
    "version 1\n0\told/place/town.map\t4\t3\t1\t0\t3\t2\t4\n1 C:\\maps\\town.map  4 3 0 2 1 1 1.41421356\n"
)


@pytest.fixture
def scenario(tmp_path):
    (tmp_path / "town.map").write_text(MAP)
    (tmp_path / "town.scen").write_text(PROBLEMS)
    return tmp_path / "town.scen"


def test_letters_are_ground_not_markers_and_moves_are_8_way():
    maze = read(MAP).maze
    assert (maze.tiles, maze.start, maze.goals, maze.diagonal) == (b"..##..#W....", (0, 0), ((2, 3),), True)
    assert not read(MAP, moves=4).maze.diagonal


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("height 3", "height 4", "the header says height 4, but 3 rows follow"),
        ("width 4", "width 5", "line 5: the header says width 5, but this row has 4 cells"),
        ("S.", "S?", "line 6, column 2: unknown symbols: '?' (1)"),
        ("height 3", "height 9000000", "past the limit of 30 million cells"),
    ],
)
def test_bad_maps_are_refused(old, new, message):
    assert message in refusal(MAP.replace(old, new))


def test_a_scenario_opens_its_first_problem_and_says_so(scenario):
    reading = open_maze(scenario)
    assert (reading.maze.start, reading.maze.goals, reading.problem) == ((0, 1), ((2, 3),), Problem(1, 2, 4))
    assert reading.notes[0].startswith("using problem 1, the first of 2")


def test_another_problem_can_be_chosen(scenario):
    reading = open_maze(scenario, ReadOptions(problem=2))
    assert (reading.maze.start, reading.maze.goals, reading.notes) == ((2, 0), ((1, 1),), ())


@pytest.mark.parametrize(
    ("old", "new", "problem", "message"),
    [
        ("", "", 3, "there is no problem 3"),
        ("", "", 0, "there is no problem 0"),
        ("town", "city", 1, "line 2: cannot find the map 'city.map'"),
        ("4\t3", "5\t3", 1, "line 2: this problem is for a map 5 wide and 3 high"),
        (" 1.41421356", "", 2, "line 3: expected bucket, map"),
    ],
)
def test_bad_scenarios_are_refused(scenario, old, new, problem, message):
    scenario.write_text(PROBLEMS.replace(old, new))
    with pytest.raises(MazeError, match=message):
        open_maze(scenario, ReadOptions(problem=problem))


def test_only_a_scenario_has_problems():
    assert "--problem is for a MovingAI scenario" in refusal(MAP, problem=1)


@pytest.mark.parametrize("header", ["", "version 0\n"])
def test_a_version_0_scenario_has_no_size(scenario, header):
    scenario.write_text(f"{header}0 town.map 1 0 3 2 4\n1 town.map 0 2 1 1 1.41\n")
    reading = open_maze(scenario, ReadOptions(problem=2))
    assert (reading.maze.start, reading.maze.goals, reading.problem) == (
        (2, 0),
        ((1, 1),),
        Problem(2, 2, 1.41),
    )


def test_a_legend_applies_to_a_map():
    assert read(MAP, legend="floor=T wall=G").maze.tiles == b".##...#W...."
