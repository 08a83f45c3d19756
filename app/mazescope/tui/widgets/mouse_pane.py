"""A micromouse's figures and log, at the present step."""

from mazescope.maze import NOWHERE
from mazescope.maze.formatting import amount
from mazescope.mouse.record import HEADINGS, Marking
from mazescope.mouse.score import Effort
from mazescope.tui.state.modes.running_mouse import ARROWS, RunningMouse
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans


class MousePane(Pane):
    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return [Span("Mouse", "heading")], []

    def body(self, width: int, height: int) -> list[Spans]:
        mode = self.state.shown_as(RunningMouse)
        if not (mode and (moment := mode.moment)):
            return []
        (step, replay), cursor = moment, self.state.view.cursor
        card = step.card
        text = replay.marks[Marking.TEXT].get(step.cell if cursor == NOWHERE else cursor, "")
        lines = [
            _fact("Facing", f"{ARROWS[step.heading]} {HEADINGS[step.heading]}"),
            _fact("Text here" if cursor == NOWHERE else "Text there", text),
            _fact("Crashes", str(card.crashes), "bad" if card.crashes else "plain"),
            _fact("Score", amount(card.score), "good")
            if card.best
            else _fact("Score", "no run yet", "muted"),
            [],
            [Span(f"{'':10}{'distance':>9}{'turns':>7}", "muted")],
            _effort("This run", card.current),
            _effort("Best run", card.best),
            _effort("In all", card.total),
            [],
            [Span(" Log", "heading")],
        ]
        newest = replay.log[max(len(replay.log) - (height - len(lines)), 0) :]
        return lines + [[Span(f" {line}")] for line in newest]


def _fact(name: str, value: str, role: str = "plain") -> Spans:
    return [Span(f" {name:<11}", "muted"), Span(value, role)]


def _effort(name: str, effort: Effort | None) -> Spans:
    distance, turns = (amount(effort.distance), amount(effort.turns)) if effort else ("-", "-")
    return [Span(f" {name:<9}", "muted"), Span(f"{distance:>9}{turns:>7}")]
