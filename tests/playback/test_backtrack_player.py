import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope import load, solutions
from mazescope.playback import backtrack_player, resumed_timeline
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.resumed_timeline import ResumedTimeline
from mazescope.playback.sources.resumed_search import ResumedSearch
from mazescope.solvers.events import Kind
from tests.playback.moments import ROOM, each_step, moment, story, timeline_of
from tests.support import mazes


def finish(player):
    while player.needs_ticks:
        player.tick(0)


def steps_that_enter(maze):
    """Each step of the whole run, and the numbers of those that add a cell to the path."""
    whole = each_step(timeline_of("backtrack", maze), lambda at: (at.step.kind, moment(at)), most=3000)
    entering = [step for step, (kind, _) in enumerate(whole) if kind in (Kind.ENTER, Kind.ARRIVE)]
    return [seen for _, seen in whole], entering


@settings(max_examples=40)
@given(mazes(4, 3), st.lists(st.tuples(st.booleans(), st.integers(0, 10**6)), max_size=8))
def test_a_jump_from_anywhere_gives_the_moment_that_plain_steps_give(maze, moves):
    whole, entering = steps_that_enter(maze)
    player = BacktrackPlayer(maze)
    for is_jump, pick in moves:
        step = entering[pick % len(entering)] if is_jump else pick % len(whole)
        path = whole[step][0][0]
        player.jump_to(path) if is_jump else player.go_to_step(step)
        finish(player)
        assert not player.has_jumped and player.run.position == step and moment(player.run) == whole[step]


@pytest.mark.parametrize("quick_path", [0, 2000])
@settings(max_examples=30)
@given(maze=mazes(3, 3), pick=st.integers(0, 10**6))
def test_a_resumed_search_tells_the_same_story_both_ways(quick_path, maze, pick):
    whole, entering = steps_that_enter(maze)
    step = entering[pick % len(entering)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resumed_timeline, "QUICK_PATH", quick_path)
        resumed = ResumedTimeline(ResumedSearch(maze, whole[step][0][0]))
    assert resumed.position == 0 and resumed.path.tolist() == whole[step][0][0]
    resumed.advance(-(10**9))
    assert resumed.position == -step
    resumed.look_ahead()
    told = each_step(resumed, story, most=len(whole) - 1)  # only a whole run knows how to sum up
    assert told == [seen[0] for seen in whole[:-1]]


def test_rewinding_far_before_a_jump_and_returning_restores_everything():
    timeline = ResumedTimeline(ResumedSearch(ROOM, [*range(8), *range(15, 64, 8)]))
    at_the_route = moment(timeline)
    timeline.advance(-9000)
    assert timeline.position == -9000
    timeline.advance(9000)
    assert moment(timeline) == at_the_route


def test_steps_taken_before_the_true_run_catches_up_are_kept(monkeypatch):
    monkeypatch.setattr(backtrack_player, "_CATCHING_UP_PER_TICK", 0)
    maze = load("rooms")
    player, plain = BacktrackPlayer(maze), timeline_of("backtrack", maze)
    player.jump_to(solutions(maze)[199].path, found=200)
    player.step(-3)
    assert player.has_jumped and player.found == 199
    finish(player)
    while plain.counters.solutions < 200:
        plain.advance(1)
    plain.advance(-3)
    assert (player.run.position, moment(player.run), player.found) == (plain.position, moment(plain), 199)


def test_a_solution_out_of_reach_counts_from_itself_and_step_zero_is_still_the_start(monkeypatch):
    monkeypatch.setattr(backtrack_player, "MOST_STEPS_TO_CATCH_UP", 10_000)
    player = BacktrackPlayer(ROOM)
    player.jump_to([*range(8), *range(15, 64, 8)], found=10**9)
    finish(player)
    assert player.has_jumped and (player.run.position, player.found) == (0, 10**9)
    player.go_to_step(0)
    assert not player.has_jumped and player.run.step.kind is Kind.BEGIN and player.found == 0
