"""The inspector's panes for a user's code: its variables, its calls and what it printed."""

from collections.abc import Sized

from mazescope.maze.formatting import grouped
from mazescope.playback.debugger import Variable
from mazescope.render.cell_styles import Ink
from mazescope.tui.commands.search.stepping_code import SteppingCode
from mazescope.tui.state.code_inspection import CODE_PANES, INK_OF_ROLE, CodeInspection
from mazescope.tui.widgets.legend import swatch
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans, cut, joined, width_of

_LONGEST_NAME = 14
_SHORT_VALUE = 12


class CodePane(Pane):
    """Where there is room for only one of the three, its title leads to the others."""

    pane_name = ""

    def heading(self, code: CodeInspection, width: int) -> str:
        return self.pane_name.title()

    def rows(self, code: CodeInspection, width: int, height: int) -> list[Spans]:
        raise NotImplementedError

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        code = self.state.playback.code
        others = [
            [Span(name.title(), "muted", SteppingCode.show_code_pane, (name,))]
            for name in CODE_PANES
            if name not in self.state.layout
        ]
        right = joined(others, width - 12) if len(others) > 1 else []
        heading = self.heading(code, width - width_of(right) - 2) if code else self.pane_name.title()
        return [Span(cut(heading, width - width_of(right) - 2), "heading")], right

    def body(self, width: int, height: int) -> list[Spans]:
        code = self.state.playback.code
        return self.rows(code, width, height) if code and height > 0 else []


class VariablesPane(CodePane):
    pane_name = "variables"

    def heading(self, code: CodeInspection, width: int) -> str:
        call = code.chosen_call(width)
        return call.text if call else "Variables"

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        code = self.state.playback.code
        call = code.chosen_call() if code else None
        return [], [Span(f"depth {grouped(call.depth)}", "muted")] if call else []

    def rows(self, code: CodeInspection, width: int, height: int) -> list[Spans]:
        variables = code.debugger.variables(code.position, code.outward)
        if not variables:
            return [[Span(f" {code.why_no_variables()}", "muted")]]
        inks = {drawn.name: INK_OF_ROLE[role] for role, drawn in code.drawn.items()}
        texts = {each.name: code.debugger.text_of(each.value, code.position, width) for each in variables}
        short = [
            each for each in variables if len(texts[each.name]) <= _SHORT_VALUE and each.name not in inks
        ]
        lines = _side_by_side([_item(each, texts[each.name]) for each in short], width)
        # If not all fit, the ones that are drawn or have just changed come first.
        others = [each for each in variables if each not in short]
        if len(lines) + len(others) > height:
            others.sort(key=lambda each: (each.name not in inks, not each.is_new))
        lines += [self._row(code, each, inks.get(each.name), width) for each in others]
        first = min(code.first_variable, max(len(lines) - height, 0))
        shown = lines[first : first + height]
        if (hidden := len(lines) - first - height) > 0 and height > 2:
            shown[-1] = [
                Span(f"   {hidden + 1} more…", "muted", SteppingCode.scroll_variables, (first + height - 1,))
            ]
        if first and height > 2:
            shown[0] = [Span("   back to the first…", "muted", SteppingCode.scroll_variables, (0,))]
        return shown

    def _row(self, code: CodeInspection, variable: Variable, ink: Ink | None, width: int) -> Spans:
        items = code.debugger.contents(variable.value, code.position)
        has_size = isinstance(items, Sized) and not isinstance(items, str) and len(items) > 2
        name = cut(variable.name, _LONGEST_NAME)
        size = f" ({grouped(len(items))})" if has_size else ""
        room = width - len(name) - len(size) - 6
        text = code.debugger.text_of(variable.value, code.position, room, newest=ink is Ink.PATH)
        mark = Span("  ")
        if ink:
            sample = swatch(ink, self.state.view.palette, self.state.view.ascii_only)
            mark = sample._replace(text=(sample.text * 2)[:2])
        label = Span(
            name, "accent" if variable.is_new else "keyword", SteppingCode.toggle_variable, (variable.name,)
        )
        return [
            mark,
            Span(" "),
            label,
            Span("" if text.endswith("grid") else size, "muted"),
            Span(f" {text}"),
        ]


def _item(variable: Variable, text: str) -> Spans:
    name = Span(
        cut(variable.name, _LONGEST_NAME),
        "accent" if variable.is_new else "keyword",
        SteppingCode.toggle_variable,
        (variable.name,),
    )
    return [name, Span(f" {text}", "accent" if variable.is_new else "plain")]


def _side_by_side(items: list[Spans], width: int) -> list[Spans]:
    lines: list[Spans] = []
    for item in items:
        if not lines or width_of(lines[-1]) + 3 + width_of(item) > width:
            lines.append([])
        lines[-1] += [Span("   "), *item]
    return lines


class CallsPane(CodePane):
    pane_name = "calls"

    def heading(self, code: CodeInspection, width: int) -> str:
        calls = code.debugger.calls(code.position, 1)
        return f"Calls: {grouped(calls[0].depth)}" if calls else "Calls"

    def rows(self, code: CodeInspection, width: int, height: int) -> list[Spans]:
        first = max(code.outward - height + 2, 0) if height > 1 else code.outward
        calls, lines = code.debugger.calls(code.position, first + height, width - 13), []
        for outward, call in enumerate(calls[first:], first):
            is_chosen, line = outward == code.outward, f"line {call.line} "
            text = f" {'▶' if is_chosen else ' '} {cut(call.text, width - len(line) - 4)}".ljust(
                width - len(line)
            )
            lines.append(
                [
                    Span(text, "strong" if is_chosen else "plain", SteppingCode.choose_call, (outward,)),
                    Span(line, "muted"),
                ]
            )
        return lines


class OutputPane(CodePane):
    pane_name = "output"

    def rows(self, code: CodeInspection, width: int, height: int) -> list[Spans]:
        return [[Span(f" {row}")] for row in code.debugger.printed(code.position).splitlines()[-height:]]
