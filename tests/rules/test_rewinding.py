"""A search over states is stepped, rewound and jumped into as exactly as one over cells."""

import pytest

from mazescope import Route
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.breakpoints import Breakpoints
from mazescope.playback.inspection import backtracking_calls, frontier
from mazescope.playback.narration import sentence
from mazescope.playback.recording import ruled_states
from mazescope.playback.recording.cell_states import MARK_BITS, Mark
from mazescope.playback.resumed_timeline import ResumedTimeline
from mazescope.playback.sources.resumed_search import ResumedSearch
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind
from tests.playback.moments import each_step, story, timeline_of
from tests.rules.oracle import SINGLES, Puzzle, puzzles

KEYS = Puzzle(["#######", "#a.S.AE", "#######"], "keys")


def shown(timeline):
    revisited = timeline.states.revisited()
    marks = timeline.states.layer().tobytes(), None if revisited is None else revisited.tobytes()
    return story(timeline), marks, timeline.counters.frontier, frontier(timeline, 5)


@pytest.mark.parametrize("rules", [*SINGLES[1:], "slide keys", "turn=2 break=1"])
def test_rewinding_shows_what_was_shown_on_the_way(rules):
    *_, (puzzle, _) = puzzles(rules, 1)
    for name in "backtrack", "astar", "dfs":
        timeline = timeline_of(name, puzzle.maze())
        for seen in reversed(each_step(timeline, shown, most=60)):
            assert shown(timeline) == seen
            timeline.advance(-1)


@pytest.mark.parametrize("rules", SINGLES[4:])
def test_backtrack_finds_the_routes_in_order_and_can_jump_to_each(rules):
    *_, (puzzle, routes) = puzzles(rules, 1)
    maze = puzzle.maze()
    timeline, player, arrivals = timeline_of("backtrack", maze), BacktrackPlayer(maze), []
    while timeline.advance(10**6, Breakpoints(solutions=True)):
        arrivals.append((timeline.position, Route(maze, timeline.path.tolist())))
    assert [route.cells for _, route in arrivals] == [route.cells for route in routes]
    for position, route in arrivals[::-3]:
        player.jump_to(route.path)
        while player.needs_ticks:
            player.tick(0)
        assert player.run.position == position
    position, route = arrivals[len(arrivals) // 2]
    resumed = ResumedTimeline(ResumedSearch(maze, route.path))
    timeline.go_to(position)
    for way in [-1] * min(position - 1, 25) + [1] * 50:
        assert (story(resumed), backtracking_calls(resumed, 4)) == (
            story(timeline),
            backtracking_calls(timeline, 4),
        ) or timeline.step.kind is Kind.END
        resumed.advance(way)
        timeline.advance(way)


@pytest.mark.parametrize("rules", ["turn=3", "keys", "portals"])
def test_the_heap_shows_first_the_state_that_is_taken_next(rules):
    *_, (puzzle, _) = puzzles(rules, 1)
    timeline, taken = timeline_of("astar", puzzle.maze()), 0
    while timeline.step.kind is not Kind.END:
        waiting = frontier(timeline, 1)
        timeline.advance(1)
        if timeline.step.kind is Kind.EXPAND:
            assert waiting[0].state == timeline.step.state
            taken += 1
    assert taken > 1


def test_a_cell_that_is_visited_with_other_keys_is_marked_and_its_states_are_named():
    timeline = timeline_of("bfs", KEYS.maze())
    sentences = each_step(timeline, sentence)
    assert "Added 1,2 [a] to the queue from 1,1" in sentences
    assert timeline.states.revisited()[1].tolist() == [False, False, True, True, True, False, False]
    assert (timeline.states.layer()[1, 1:] & MARK_BITS == Mark.VISITED).all()
    assert [timeline.states.of(node).distance for node in timeline.states.nodes_at(10)] == [0, 4]


def test_a_search_of_too_many_states_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(ruled_states, "MOST_STATES", 100)
    timeline = timeline_of(
        "bfs", Puzzle(["S" + "." * 39, *["." * 40] * 38, "." * 39 + "E"], "run=1-3").maze()
    )
    timeline.advance(10**6)
    assert sentence(timeline).startswith("Stopped: the explorer can record")
    assert timeline.source.result(timeline.counters) == ("too many states", False)


def test_an_algorithm_that_knows_only_cells_is_refused_by_name():
    refusing = [name for name, algorithm in ALGORITHMS.items() if algorithm.why_not(KEYS.maze().rules)]
    assert refusing == ["bidirectional", "wall", "deadend"]
    with pytest.raises(Exception, match="wall cannot obey keys"):
        timeline_of("wall", KEYS.maze())
