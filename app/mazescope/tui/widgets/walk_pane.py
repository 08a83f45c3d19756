"""The control panel during a walk: what lies down each way, and the buttons of the game."""

from mazescope.maze import Route
from mazescope.maze.formatting import counted
from mazescope.maze.tiles import DIRECTION_GLYPHS
from mazescope.tui.commands.solutions.walking import StartingWalk, WalkingByHand
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import against_shortest, branch_count, solution_name
from mazescope.tui.state.walk import Walk
from mazescope.tui.widgets.base import CommandButton, Row
from mazescope.tui.widgets.labels import solution_label, state_label, step_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, cut_line


def _walk_of(state: ExplorerState) -> Walk:
    assert state.walk
    return state.walk


class WalkPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        buttons = (
            CommandButton("Back", WalkingByHand.walk_back),
            CommandButton("Counts", WalkingByHand.hide_counts, is_on=lambda: _walk_of(state).shows_counts),
            CommandButton("Fog", WalkingByHand.fog, is_on=lambda: _walk_of(state).has_fog),
            CommandButton("Hint", WalkingByHand.hint, is_on=lambda: _walk_of(state).shows_hint),
            CommandButton("Search from here", WalkingByHand.search_from_here),
            CommandButton("Stop", StartingWalk.walk),
        )
        super().__init__(state, WalkNarration(state), Row(state, *buttons))

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        walk = _walk_of(self.state)
        moves = (
            Route(walk.maze, walk.path).measure() if walk.maze.rules else counted(len(walk.path) - 1, "move")
        )
        search = [span._replace(role="muted") for span in step_label(self.state)]
        title = [Span("Walking", "heading"), Span(" · ", "muted"), Span(moves, "accent")]
        return [*title, *state_label(walk.maze, walk.state)], search

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        return [], [] if "solutions" in self.state.layout else solution_label(self.state, width)


class WalkNarration(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        return [cut_line(self._sentence(_walk_of(self.state), width), width)]

    def _sentence(self, walk: Walk, width: int) -> Spans:
        state, client = self.state, self.state.solutions.client
        if route := walk.route:
            number = state.selection.number
            which = f"This is solution {solution_name(number)}" if number else "This is a solution"
            arrival = Span(f"Arrived! {which}: {against_shortest(route, client)}", "good")
            return [Span(f"{walk.refusal} ", "stop"), arrival] if walk.refusal else [arrival]
        if walk.refusal:
            return [Span(walk.refusal, "stop")]
        is_hopeless = client.count.is_zero
        if walk.shows_hint and is_hopeless:
            return [Span("No solution begins like this. Go back.", "stop")]
        if walk.shows_hint and client.shortest:
            left = counted(client.shortest.moves - len(walk.path) + 1, "move")
            aim = "goal" if walk.maze.goals else "last key"
            return [Span(f"The {aim} is {left} away, by the way that is marked.", "strong")]
        if not walk.shows_counts:
            aim = "to the goal" if walk.maze.goals else "to every key"
            return [Span(f"Find your way {aim} with the arrows. Enter gives a hint.", "strong")]
        if (ways := state.ways_from_walker) is None:
            return [Span("Counting the solutions down each way…", "muted")]
        if not ways:
            return [Span("A dead end. Walk back, or press backspace.", "stop")]
        title = "Not counted (✓ leads to a goal): "
        if all(way.count.exact for way in ways):
            title = "Solutions down each way: "
        elif any(way.estimate for way in ways):
            title = "Estimated (~) solutions: "
        line, room = [Span(title, "strong")], min((width - len(title)) // len(ways) - len(" ↓  "), 11)
        for way in ways:
            arrow = DIRECTION_GLYPHS[state.maze.grid.direction(walk.path[-1], way.cells[0])]
            line.append(Span(f" {arrow} {branch_count(way, room)} ", "good" if way.count.value else "muted"))
        return line
