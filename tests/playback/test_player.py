from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope import load
from mazescope.attempts import attempt
from mazescope.playback.breakpoints import SOLUTIONS, Breakpoints
from mazescope.playback.player import ENDLESS, Player
from mazescope.playback.race import Race
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind
from tests.playback.moments import each_step, moment, timeline_of
from tests.support import maze_of, mazes


def stops(player, direction):
    """Where play stops at a breakpoint, from here to that end of the run."""
    found = []
    while not (direction > 0 and player.at_end):
        player.play(direction)
        while player.direction:
            player.tick(0.1)
        if not player.at_breakpoint:
            break
        found.append(player.run.position)
    return found


def test_time_becomes_steps_at_the_chosen_speed():
    player = Player(timeline_of("backtrack", load("six-ways")), speed=20)
    player.play(1)
    for _ in range(40):
        player.tick(0.025)
    assert player.run.position == 21


@pytest.mark.parametrize("speed", [50, inf])
@pytest.mark.parametrize(
    ("breakpoints", "hits"),
    [
        (SOLUTIONS, lambda step: step.kind is Kind.ARRIVE),
        (Breakpoints(dead_ends=True), lambda step: step.kind is Kind.DEAD_END),
        (Breakpoints(frozenset({27})), lambda step: step.cell == 27),
    ],
)
def test_play_stops_at_breakpoints_in_both_directions(speed, breakpoints, hits):
    timeline = timeline_of("backtrack", load("six-ways"))
    expected = [number for number, step in enumerate(each_step(timeline, lambda at: at.step)) if hits(step)]
    player = Player(timeline, speed)
    player.breakpoints = breakpoints
    assert expected and stops(player, -1) == expected[::-1]
    assert stops(player, 1) == expected == timeline.marked_steps(breakpoints).tolist()


def test_a_search_without_backtracking_also_stops_at_dead_ends():
    player = Player(timeline_of("bfs", maze_of(".S..E")), inf)
    player.breakpoints = Breakpoints(dead_ends=True)
    player.run.go_to(stops(player, 1)[0])
    assert player.run.step[:2] == (Kind.EXPAND, 0)


def test_seeking_passes_breakpoints_and_can_be_interrupted():
    player = Player(timeline_of("backtrack", maze_of("S" + "." * 7, *["." * 8] * 6, "." * 7 + "E")), 1)
    player.breakpoints = SOLUTIONS
    player.seek(30_000)
    while player.direction:
        player.tick(0)
    assert player.run.position == 30_000
    player.seek(ENDLESS)
    assert player.direction
    player.pause()
    assert not player.direction and len(player.run.marked_steps(SOLUTIONS)) > 10


@settings(max_examples=25)
@given(mazes(), st.lists(st.sampled_from(list(ALGORITHMS)), min_size=2, max_size=4))
def test_a_race_keeps_lockstep_rewinds_and_ends_on_the_table_of_compare(maze, names):
    race = Race([ALGORITHMS[name] for name in names], maze)
    results = [attempt(maze, ALGORITHMS[name]) for name in names]

    def look(race):
        assert [lane.counters.expanded for lane in race.lanes] == [
            min(race.position, r.expanded) for r in results
        ]
        return [moment(lane) for lane in race.lanes]

    seen = each_step(race, look, most=60)
    for expected in seen[-2::-1]:
        race.advance(-1)
        assert look(race) == expected
    race.advance(ENDLESS)
    assert [(lane.counters.peak, tuple(lane.path)) for lane in race.lanes] == [
        (result.peak_frontier, result.route.path if result.route else ()) for result in results
    ]


@pytest.mark.parametrize("speed", [20, inf])
def test_a_race_stops_as_each_lane_finds_its_route(speed):
    maze, algorithms = load("dungeon"), [ALGORITHMS[name] for name in ("bfs", "astar", "dfs")]
    finishes = sorted({attempt(maze, algorithm).expanded for algorithm in algorithms})
    player = Player(Race(algorithms, maze), speed)
    player.breakpoints = SOLUTIONS
    assert stops(player, 1) == finishes == sorted(set(player.run.marked_steps(SOLUTIONS)))
    assert stops(player, -1) == finishes[-2::-1]


def test_a_leap_too_long_for_one_tick_is_finished_by_the_next_ones(monkeypatch):
    monkeypatch.setattr("mazescope.playback.player._WORK_PER_TICK", 0)
    player = Player(timeline_of("backtrack", load("trap")), 1)
    player.step(10_000)
    while player.direction:
        player.tick(0)
    assert player.run.position == 10_000
