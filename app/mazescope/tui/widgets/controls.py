"""The solver control panel's text: the sentence above the timeline, and the buttons and counters below."""

from math import inf

from mazescope.maze.formatting import amount, grouped
from mazescope.playback.narration import sentence
from mazescope.playback.race import Race
from mazescope.solvers.events import Kind
from mazescope.tui.widgets.panel import GAP, Line, Span, button, cut, flowed, spread, width_of, wrapped
from mazescope.tui.widgets.session_panel import SessionPanel

_ROOM_FOR_ONE_LINE, _ROOM_FOR_LABELS = 150, 62


class Narration(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        session, run = self.session, self.session.run
        stop = [Span("● Breakpoint. ", "stop")] if session.player.at_breakpoint else []
        if isinstance(run, Race):
            return [[*stop, Span(self._race_report(run), "strong")]]
        is_bad = run.source.has_failed(run.counters) and run.step.kind is Kind.END
        text, role = sentence(run), "bad" if is_bad else "strong"
        problem = session.document.reading.problem
        if problem and problem.published_cost is not None and run.step.kind is Kind.END:
            text += f" Published: {amount(problem.published_cost)}."
        # The judgement on a user's solver can be long. Its room is kept, so that nothing shifts in play.
        rows = len(wrapped(run.source.first_sentence, width)[:3]) if session.solver else 1
        lines = (
            wrapped(text, width, role)[:rows]
            if rows > 1
            else [[Span(cut(text, width - width_of(stop)), role)]]
        )
        return [stop + lines[0], *lines[1:], *[[GAP]] * (rows - len(lines))]

    def _race_report(self, race: Race) -> str:
        if not race.position:
            return "Ready to race. At each step, each expands one cell. Press space."
        done = [lane for lane in race.lanes if lane.step.kind is Kind.END]
        winners = [lane for lane in done if lane.source.route]
        if not winners:
            return (
                "No route was found."
                if done == race.lanes
                else f"Each has expanded {grouped(race.position)}."
            )
        fewest = min(lane.counters.expanded for lane in winners)
        names = " and ".join(lane.source.name for lane in winners if lane.counters.expanded == fewest)
        return f"First to a goal: {names}, after expanding {grouped(fewest)}."


class Controls(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        buttons, counters = self._buttons(width), self._counters(width)
        if width >= _ROOM_FOR_ONE_LINE:
            return [spread(buttons, flowed(counters, width - width_of(buttons) - 2, 3)[0], width)]
        lines = [buttons, flowed(counters, width, 2)[0]]
        return lines[1:] if self.screen.has_class("-tiny") else lines

    def _buttons(self, width: int) -> Line:
        session, player, roomy = self.session, self.session.player, width >= _ROOM_FOR_LABELS
        name = "race" if isinstance(session.run, Race) else cut(session.timeline.source.name, 18)
        play = ("‖ Pause" if player.direction else "▶ Play ")[: None if roomy else 1]
        speed = "max" if player.speed == inf else f"{player.speed:,}/s".replace(",000", "k")
        transport = (
            button("|←", "first_step"),
            button("←", "step_back"),
            button("◀", "play_backwards", on=player.direction < 0),
            button(play, "play_or_pause", on=True),
            button("→", "step_forward"),
            button("→|", "last_step"),
        )
        groups = [
            [span for each in transport for span in (each, Span(" " * roomy))],
            [button("−", "slower"), Span(speed.center(8)), button("+", "faster"), GAP],
            [button(f"{name} ▾", "choose_algorithm")],
        ]
        extras = [[button("Inspect", "inspector", on=self.screen.has_class("-inspecting"))]]
        return flowed(groups + extras, width)[0]

    def _counters(self, width: int) -> list[Line]:
        session, run = self.session, self.session.run
        step = [Span(f"Step {grouped(run.position)}", "accent", "go_to_step")]
        if session.counting_from:
            step.append(Span(f" · counted from solution {session.counting_from}", "stop"))
        elif run.finished:
            step.append(Span(f" of {grouped(run.last)}", "muted", "go_to_step"))
        counters = {} if isinstance(run, Race) else run.source.figures(run.counters)
        figures = [[Span(f"{name} ", "muted"), Span(grouped(value))] for name, value in counters.items()]
        breakpoints = session.player.breakpoints
        stops = [[Span("● solutions", "stop", "break_on_solutions")]] * breakpoints.solutions
        stops += [[Span("● dead ends", "stop", "break_on_dead_ends")]] * breakpoints.dead_ends
        return [step, *figures, *stops]
