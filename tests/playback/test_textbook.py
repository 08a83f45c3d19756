"""Each listing is a program that runs, and does what the solver that plays does."""

import json
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings

from mazescope.playback.sources.search import SearchSource
from mazescope.playback.sources.textbook import listing
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind
from tests.support import every_route, mazes, run

every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)
PLAIN = mazes(3, 4, arrows=False, thin=False, diagonals=False).filter(lambda maze: len(maze.goals) == 1)
# The cell that a lit line is about, by the first word here that is in the line.
CELL_OF_LINE = {
    "path.pop": "path[-1]",
    "gives up": "path[-1]",
    "return first": "meeting",
    "near": "near",
    "start": "start",
    "column)": "row, column",
    "yield [": "end",
    "return\n": "end",
    "": "cell",
}


def lines_run(name, maze):
    """The listing's answer, and each line that it ran with its cell, if it has one."""
    text, names, ran = listing(name).text, {"__name__": "listing"}, []
    exec(compile(text, "listing", "exec"), names)
    names["TERRAIN"] = {maze.position(cell): cost for cell, cost in enumerate(maze.costs or ())}
    lines, taking = text.splitlines(keepends=True), []

    def note(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        if taking and event == "line":  # the cell is known once its line has run
            ran.append((taking.pop(), frame.f_locals.get("cell")))
        line = lines[frame.f_lineno - 1]
        if event == "line" and "pop" in line and "=" in line:
            taking.append(frame.f_lineno)
        elif event == "line":
            with suppress(NameError, IndexError):
                wanted = next(cell for word, cell in CELL_OF_LINE.items() if word in line)
                ran.append((frame.f_lineno, eval(wanted, dict(frame.f_locals))))
        return note

    rows = [
        [int(tile == ord("#")) for tile in maze.tiles[at : at + maze.columns]]
        for at in range(0, len(maze.tiles), maze.columns)
    ]
    before = sys.gettrace()
    sys.settrace(note)
    try:
        answer = list(names[name](rows, maze.start, maze.goals[0]) or ())
    finally:
        sys.settrace(before)
    return answer, ran


@every_algorithm
@settings(max_examples=30)
@given(PLAIN)
def test_a_listing_runs_its_lit_lines_on_the_same_cells_in_the_same_order(name, maze):
    timeline, lit = Timeline(SearchSource(ALGORITHMS[name], maze)), []
    while timeline.advance(1) or (step := timeline.step).kind is not Kind.END:
        if not (step.kind is Kind.ADD_BACK and not step.after.distance):  # one line adds both ends
            lit.append((step.site.line, maze.position(step.cell)))
    answer, ran = lines_run(name, maze)
    ran = [(line, cell) for line, cell in ran if line in dict(lit)]
    if name in ("dijkstra", "astar"):  # they also take out entries that a cheaper way has replaced
        ran = [
            each for at, each in enumerate(ran) if each not in ran[:at] or each in lit[lit.index(each) + 1 :]
        ]
    assert ran == lit
    if name == "backtrack":
        assert list(map(tuple, answer)) == every_route(maze)
    else:
        assert answer == list(map(maze.position, timeline.source.route))


@every_algorithm
def test_a_listing_fits_the_inspector_and_runs_by_itself(name, capsys):
    text = listing(name).text
    exec(text, {"__name__": "__main__"})
    assert max(map(len, text.splitlines())) <= 60 and "(2, 3)" in capsys.readouterr().out
    assert not any(f"def {other}(" in text for other in set(ALGORITHMS) - {name})


def test_grade_passes_every_complete_method(tmp_path):
    complete = sorted(set(ALGORITHMS) - {"wall"})
    for name in complete:
        (tmp_path / f"{name}.py").write_text(listing(name).text)
    records = map(json.loads, run("grade", tmp_path, "--json").out.splitlines())
    called = [(record["verdict"], record["notes"][0].partition("(")[0]) for record in records]
    assert called == [("pass", f"Called as {name}") for name in complete]


def test_grade_finds_the_island_that_the_wall_follower_cannot_reach(tmp_path):
    (tmp_path / "wall.py").write_text(listing("wall").text)
    assert json.loads(run("grade", tmp_path, "--task", "walled solvable", "--json").out)["verdict"] == "fail"
