from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope.attempts import watched
from mazescope.generators import GENERATORS, Plan
from mazescope.maze.tiles import WALL
from mazescope.playback.inspection import frontier, step_that_reached
from mazescope.playback.narration import sentence
from mazescope.playback.player import Player
from mazescope.playback.recording.cell_states import Mark
from mazescope.playback.recording.tape import CAPACITY, Tape
from mazescope.playback.sources.generator import GeneratorSource
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind
from tests.playback.moments import ROOM, each_step, moment, timeline_of
from tests.support import maze_of, mazes


@pytest.mark.parametrize("name", ALGORITHMS)
@settings(max_examples=25)
@given(mazes(), st.lists(st.integers(0, 10**6), max_size=8))
def test_rewind_undoes_every_step_and_any_seek_lands_exactly(name, maze, seeks):
    timeline = timeline_of(name, maze)
    seen = each_step(timeline, moment, most=120)
    for expected in seen[-2::-1]:
        timeline.advance(-1)
        assert moment(timeline) == expected
    for step in seeks:
        timeline.advance(step % len(seen) - timeline.position)
        assert moment(timeline) == seen[step % len(seen)]


@given(mazes(5, 5), st.sampled_from([name for name in ALGORITHMS if name != "backtrack"]))
def test_the_last_step_agrees_with_the_headless_run(maze, name):
    timeline = Timeline(SearchSource(ALGORITHMS[name], maze, one_route=True))
    timeline.advance(10**9)
    result, counters = watched(maze, ALGORITHMS[name]), timeline.counters
    assert (counters.expanded, counters.peak) == (result.expanded, result.peak_frontier)
    assert tuple(timeline.path) == (result.route.path if result.route else ())


@given(mazes(5, 5), st.sampled_from(["bfs", "dfs", "dijkstra", "astar", "greedy", "bidirectional"]))
def test_the_head_of_the_frontier_is_what_comes_out_next(maze, name):
    timeline = timeline_of(name, maze)
    seen = each_step(timeline, lambda at: (at.step, frontier(at, 99), at.counters.frontier))
    for (_, waiting, size), (step, *_) in pairwise(seen):
        assert len(waiting) == size
        if step.kind in (Kind.EXPAND, Kind.EXPAND_BACK):
            assert waiting[0].cell == step.cell


def test_a_full_tape_forgets_its_oldest_steps_and_still_rewinds_exactly():
    small, large = timeline_of("backtrack", ROOM, capacity=5000), timeline_of("backtrack", ROOM)
    small.advance(20_000)
    small.advance(-20_000)
    assert 15_000 < small.position == small.first < 17_000
    large.advance(small.position)
    assert moment(small) == moment(large)


def test_going_to_a_forgotten_step_runs_again_from_the_start():
    player = Player(timeline_of("backtrack", ROOM, capacity=5000))
    player.run.advance(20_000)
    player.go_to_step(0)
    assert moment(player.run) == moment(timeline_of("backtrack", ROOM))


def test_the_tape_holds_ten_million_steps_of_14_bytes():
    assert CAPACITY > 10**7 and sum(column.nbytes for column in Tape(1000)._ring) == 14_000


def test_steps_are_told_in_plain_sentences():
    told = each_step(timeline_of("backtrack", maze_of(".SE")), sentence)
    assert told[1:] == [
        "Began at 0,1",
        "Reached the goal at 0,2: 1 move",
        "Left the goal to look for more: back to 0,1",
        "Moved left to 0,0",
        "Dead end at 0,0: back to 0,1",
        "Nothing left to try from the start, 0,1",
        "Done: every path has been tried.",
    ]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_only_the_wall_follower_does_not_say_no_route(name):
    closing = each_step(timeline_of(name, maze_of("S.#E")), sentence)[-1]
    assert ("gave up" if name == "wall" else "No route") in closing


def test_the_step_that_reached_a_cell_is_found_from_either_side():
    timeline = timeline_of("bfs", maze_of("S..E"))
    assert step_that_reached(timeline, 2) == 5
    timeline.advance(99)
    assert step_that_reached(timeline, 2) == 5


@pytest.mark.parametrize("generator", GENERATORS)
def test_generation_plays_to_the_finished_maze_and_rewinds(generator):
    plan = Plan(4, 5, generator, loops=2, seed=3)
    timeline = Timeline(GeneratorSource(plan))
    seen = each_step(timeline, moment, most=10**6)
    marks = [timeline.states.of(cell).mark for cell in range(len(timeline.maze.tiles))]
    walls = [
        m is Mark.BUILT or (tile == WALL and m is not Mark.CARVED)
        for m, tile in zip(marks, plan.blank().tiles, strict=True)
    ]
    assert walls == [tile == WALL for tile in plan.maze().tiles]
    timeline.advance(len(seen) // 2 - timeline.position)
    assert moment(timeline) == seen[len(seen) // 2]
