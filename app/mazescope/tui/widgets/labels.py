"""The few words that say where the explorer is: the step, the solution, a lane's result."""

from mazescope.maze import Route
from mazescope.maze.formatting import counted, grouped, shortened
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.timeline import Timeline
from mazescope.solvers.events import Kind
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.text_lines import Span, Spans

_SHORTEST_NUMBER = 7  # columns, as in 2.4e370


def step_label(state: ExplorerState) -> Spans:
    player, run = state.player, state.player.run
    if isinstance(player, BacktrackPlayer) and player.has_jumped:
        origin = (
            f"solution {shortened(player.found_at_jump)}" if player.found_at_jump else "the chosen solution"
        )
        side = "after" if run.position > 0 else "before"
        text = f"{counted(abs(run.position), 'step')} {side} {origin}" if run.position else f"At {origin}"
        return [Span(text, "accent", "ask_for_step")]
    total = f" of {grouped(run.last)}" if run.finished else ""
    return [
        Span(f"Step {grouped(run.position)}", "accent", "ask_for_step"),
        Span(total, "muted", "ask_for_step"),
    ]


def solution_label(state: ExplorerState, width: int) -> Spans:
    """`Solution 3 of 6`, or `6 solutions` before one is chosen, with numbers as whole as `width` allows."""
    place, count = state.selection.place, state.solutions.client.count
    if count == (0, True):
        return [Span("No route passes" if state.solutions.filter else "No route", "bad")]
    total, bound = max(count.value, state.selection.number_listed), "" if count.exact else "at least "
    if not total:
        text = "Counting solutions…" if place is None else f"Solution {shortened(place + 1)} of …"
    elif place is None:
        room = width - len(f"{bound} solutions")
        text = f"{bound}{shortened(total, room)} {'solution' if total == 1 else 'solutions'}"
    else:
        room = width - len(f"Solution  of {bound}")
        number = shortened(place + 1, max(room // 2, _SHORTEST_NUMBER))
        text = f"Solution {number} of {bound}{shortened(total, room - len(number))}"
    return [Span(text, "good", "go_to_solution")]


def lane_result(lane: Timeline) -> Spans:
    if lane.step.kind is not Kind.END:
        return []
    if lane.source.route:
        return [Span(Route(lane.maze, lane.source.route).measure(), "good")]
    return [Span("gave up" if lane.counters.of(Kind.GIVE_UP) else "no route", "bad")]


def percentage(share: float) -> str:
    """Rounding must not turn nearly all into all, or a few into none."""
    if share in (0, 1):
        return "all" if share else "none"
    if share < 0.001:
        return "under 0.1%"
    return "over 99.9%" if share > 0.999 else f"{share:.1%}"


def bar(part: int, whole: int, width: int) -> str:
    """A bar that fills `width` when `part` is `whole`. Any part above nothing shows."""
    eighths = max(8 * width * part // whole, 1) if part else 0
    return ("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]).ljust(width)[: max(width, 0)]
