"""The few words that say where the explorer is: the step, the solution, a lane's result."""

from mazescope.maze import Maze
from mazescope.maze.formatting import counted, grouped, shortened
from mazescope.maze.rules.state_names import state_description
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.timeline import Timeline
from mazescope.routes.query import Count, Estimate
from mazescope.solvers.events import Kind
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import solution_name
from mazescope.tui.widgets.text_lines import Span, Spans, first_that_fits

_SHORTEST_NUMBER = 7  # columns, as in 2.4e370


def step_label(state: ExplorerState) -> Spans:
    player, run = state.player, state.player.run
    if isinstance(player, BacktrackPlayer) and player.has_jumped:
        number = player.solution_jumped_to
        origin = f"solution {solution_name(number)}" if number else "the chosen path"
        side = "after" if run.position > 0 else "before"
        text = f"{counted(abs(run.position), 'step')} {side} {origin}" if run.position else f"At {origin}"
        return [Span(text, "accent", Playing.ask_for_step)]
    total = f" of {grouped(run.last)}" if run.finished else ""
    return [
        Span(f"Step {grouped(run.position)}", "accent", Playing.ask_for_step),
        Span(total, "muted", Playing.ask_for_step),
    ]


def solution_label(state: ExplorerState, width: int) -> Spans:
    """`Solution 3 of 6`, by its DFS number; or before one is chosen, `6 solutions`, as they are filtered."""
    client, selection = state.solutions.client, state.selection
    if state.view.hides_unfound:
        return [Span(f"{shortened(state.playback.solutions_found)} found so far", "good")]
    is_game = state.walk and state.walk.is_game and not state.walk.route  # the narrowed count would be a hint
    is_of_all = is_game or selection.has_choice
    count = client.total if is_of_all else client.count
    estimate = None if is_of_all and client.query.filter else client.estimate
    if count.is_zero:
        return [Span("No solution" if client.query.filter else "No route", "bad")]
    if not selection.is_awaited:  # the search may have found more than have been counted so far
        count = count.improved_by(Count(selection.number or 0, exact=False))
    amounts = _amounts(count, estimate)
    if selection.has_choice:
        wordings = [f"Solution {name} of {amount}" for name in _chosen_names(state) for amount in amounts]
    elif count.value or estimate:
        wordings = [f"{amount} {'solution' if count.value == 1 else 'solutions'}" for amount in amounts]
    else:
        wordings = ["Counting solutions…"]
    return first_that_fits(width, *([Span(text, "good", Browsing.go_to_solution)] for text in wordings))


def _amounts(count: Count, estimate: Estimate | None) -> list[str]:
    """In ever fewer characters."""
    whole, short = shortened(count.value), shortened(count.value, 0)
    if count.exact:
        return [whole, short]
    if estimate:
        return [estimate.about(), estimate.about().replace("about ", "~")]
    return [f"at least {whole}", f"at least {short}", f"{short}+"] if count.value else ["…"]


def _chosen_names(state: ExplorerState) -> list[str]:
    """The longer first. In a maze too wide to count, the number may never be known."""
    if number := state.selection.shown_number:
        return [solution_name(number), shortened(number, _SHORTEST_NUMBER)]
    return ["?" if state.solutions.client.limit else "…"]


def lane_result(lane: Timeline) -> Spans:
    if lane.step.kind is not Kind.END:
        return []
    words, has_arrived = lane.source.result(lane.counters)
    return [Span(words, "good" if has_arrived else "bad")]


def percentage(share: float) -> str:
    """Rounding must not turn nearly all into all, or a few into none."""
    if share in (0, 1):
        return "all" if share else "none"
    if share < 0.001:
        return "under 0.1%"
    return "over 99.9%" if share > 0.999 else f"{share:.1%}"


def bar(part: int, whole: int, width: int) -> str:
    """A bar that fills `width` when `part` is `whole`. Any part above nothing shows."""
    halves = max(2 * width * part // whole, 1) if part else 0
    return ("━" * (halves // 2) + " ╸"[halves % 2]).ljust(width)[: max(width, 0)]


def state_label(maze: Maze, state: int) -> Spans:
    """What a state holds besides its cell, to follow a title."""
    words = state_description(maze, state)
    return [Span(" · ", "muted"), Span(words, "literal")] if words else []
