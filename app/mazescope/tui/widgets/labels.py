"""The few words that say where the explorer is: the step, the solution, a lane's result."""

from mazescope.maze.formatting import counted, grouped, shortened
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.timeline import Timeline
from mazescope.solvers.events import Kind
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.text_lines import Span, Spans

_SHORTEST_NUMBER = 7  # columns, as in 2.4e370


def step_label(state: ExplorerState) -> Spans:
    player, run = state.player, state.player.run
    if isinstance(player, BacktrackPlayer) and player.has_jumped:
        number = player.solution_jumped_to
        origin = f"solution {shortened(number)}" if number else "the chosen path"
        side = "after" if run.position > 0 else "before"
        text = f"{counted(abs(run.position), 'step')} {side} {origin}" if run.position else f"At {origin}"
        return [Span(text, "accent", Playing.ask_for_step)]
    total = f" of {grouped(run.last)}" if run.finished else ""
    return [
        Span(f"Step {grouped(run.position)}", "accent", Playing.ask_for_step),
        Span(total, "muted", Playing.ask_for_step),
    ]


def solution_label(state: ExplorerState, width: int) -> Spans:
    """`Solution 3 of 6`, or `6 solutions` before one is chosen, with numbers as whole as `width` allows."""
    client, place = state.solutions.client, state.selection.place
    count, total, estimate = client.count, state.selection.known_count, client.estimate
    if state.walk and state.walk.is_game and not state.walk.route:  # the narrowed count would be a hint
        count, total, estimate = client.total, client.total.value, None
    if count.is_zero:
        return [Span("No solution" if client.query.filter else "No route", "bad")]

    def amount(room: int) -> str:
        if count.exact:
            return shortened(total, room)
        return estimate.about() if estimate else f"at least {shortened(total, room - len('at least '))}"

    if not (total or estimate):
        text = "Counting solutions…" if place is None else f"Solution {shortened(place + 1)} of …"
    elif place is None:
        text = f"{amount(width - len(' solutions'))} {'solution' if total == 1 else 'solutions'}"
    else:
        room = width - len("Solution  of ")
        number = shortened(place + 1, max(room - len(amount(0)), _SHORTEST_NUMBER))
        text = f"Solution {number} of {amount(room - len(number))}"
    return [Span(text, "good", Browsing.go_to_solution)]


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
