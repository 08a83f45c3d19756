"""The sentence that says what the present step did."""

import numpy as np
from rich.text import Text

from mazescope.maze import Maze, Route
from mazescope.maze.formatting import amount, grouped, place, printable, shortened
from mazescope.playback.narration import sentence
from mazescope.playback.race import Race
from mazescope.render.caching import cached_by_identity
from mazescope.routes.index.heat import Traffic
from mazescope.solvers.events import Kind
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import against_shortest, solution_name
from mazescope.tui.widgets.labels import step_label
from mazescope.tui.widgets.legend import legend
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, cut_line, width_of

_MOST_CELLS_NAMED = 40


class Narration(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        text, role = _sentence_and_role(self.state)
        rows = [printable(text)]
        if height > 1:
            rows = [row.plain for row in Text(rows[0]).wrap(self.app.console, width)]
        lines = [[Span(row, role)] for row in rows]
        if self.state.player.at_breakpoint:
            lines[0].insert(0, Span("● Breakpoint. ", "stop"))
        return [cut_line(line, width) for line in lines]


class Caption(Narration):
    """For a projector: the sentence with its step and, below a race, the legend that its frames lack."""

    def lines(self, width: int, height: int) -> list[Spans]:
        state = self.state
        name = [] if height > 1 else [Span(state.playback.name, "heading"), Span(" · ", "muted")]
        lead = [Span(" "), *name, *step_label(state), Span("  ")]
        (sentence,) = super().lines(width - width_of(lead), 1)
        return [[Span(" "), *legend(state, width - 1)]] * (height - 1) + [lead + sentence]


def _sentence_and_role(state: ExplorerState) -> tuple[str, str]:
    run, selection, route = state.player.run, state.selection, state.solution_drawn
    client = state.solutions.client
    if (heat := state.heat_drawn) and (route or not run.position):
        return _heat_report(state.maze, heat), "strong"
    if route and selection.is_over_search:
        return f"Showing {_chosen_name(state)} over the search: {_measure(state, route)}", "strong"
    if isinstance(run, Race):
        return _race_report(run), "strong"
    has_ended, is_backtracking = run.step.kind is Kind.END, state.playback.name == "backtrack"
    if route and is_backtracking and not has_ended:
        return f"Found {_chosen_name(state)}: {_measure(state, route)}", "strong"
    problem = state.document.reading.problem
    published = problem.published_cost if problem else None
    if route and run.source.algorithm and not is_backtracking:
        total = f" of {shortened(client.total.value)}" if client.total.exact else ""
        measure = _measure(state, route) if published is None else route.measure()
        text = f"{run.source.name} found {_chosen_name(state, total)}: {measure}."
    else:
        text = sentence(run)
    if run.step.kind is Kind.END and (remark := run.source.remark(run.counters)):
        text = f"{run.source.name}: {route.measure()}. {remark}" if route else f"{text} {remark}"
    if has_ended and published is not None:
        text += f" Published: {amount(published)}."
    return text, "bad" if has_ended and run.source.has_failed(run.counters) else "strong"


@cached_by_identity
def _heat_report(maze: Maze, heat: Traffic) -> str:
    cells = np.flatnonzero(heat.heat == 1)
    places = " ".join(place(maze.position(cell)) for cell in cells[:_MOST_CELLS_NAMED].tolist())
    return f"On every route: {places}{' …' * (len(cells) > _MOST_CELLS_NAMED)}" if places else "No route."


def _measure(state: ExplorerState, route: Route) -> str:
    return route.measure() if state.view.hides_unfound else against_shortest(route, state.solutions.client)


def _chosen_name(state: ExplorerState, total: str = "") -> str:
    is_hidden = state.view.hides_unfound and state.playback.name != "backtrack"
    number = None if is_hidden else state.selection.number
    return f"solution {solution_name(number)}{total}" if number else "a solution"


def _race_report(race: Race) -> str:
    if not race.position:
        return "Ready to race. At each step, each expands one cell. Press space."
    done = [lane for lane in race.lanes if lane.step.kind is Kind.END]
    winners = [lane for lane in done if lane.source.result(lane.counters)[1]]
    if not winners:
        return "No route was found." if done == race.lanes else f"Each has expanded {grouped(race.position)}."
    fewest = min(lane.counters.expanded for lane in winners)
    names = " and ".join(lane.source.name for lane in winners if lane.counters.expanded == fewest)
    remarks = [f" {lane.source.name}: {text}" for lane in done if (text := lane.source.remark(lane.counters))]
    return f"First to a goal: {names}, after expanding {grouped(fewest)}.{remarks[0] if remarks else ''}"
