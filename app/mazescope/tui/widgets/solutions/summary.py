"""The summary of the solutions: their lengths, the orders that matter most, and what all have in common."""

from mazescope.maze.formatting import counted, grouped
from mazescope.routes import Order
from mazescope.routes.service.questions import CommonCellsQuestion, SpreadQuestion
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.heat import ShowingHeat
from mazescope.tui.commands.solutions.sorting import Sorting
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.arrangement import WHOLE_SUMMARY_ROWS
from mazescope.tui.state.solutions.length_bars import length_bars
from mazescope.tui.widgets.text_lines import Span, Spans, first_that_fits, joined, width_of

_HEIGHTS, _ASCII_HEIGHTS = "▁▂▃▄▅▆▇", "_.-=+*#"
_WIDEST_SPREAD, _SPREAD_IN_ONE_LINE = 32, 16
_WIDEST_BAR = 4


def summary(state: ExplorerState, width: int, rows: int) -> list[Spans]:
    """Each part is filled in when its answer arrives."""
    client, room = state.solutions.client, width - 2
    if client.total.is_zero or client.total.is_one:
        return [[]]
    orders, common = _orders(state), _common_cells(state, room)
    if rows < WHOLE_SUMMARY_ROWS:
        parts = [_lengths(state, room, _SPREAD_IN_ONE_LINE), joined(orders, 1000), common]
        return [[Span(" "), *joined(parts, room, gap="    ")]]
    lengths, rule = _lengths(state, room, _WIDEST_SPREAD), [Span("─" * room, "rule")]
    in_a_line = joined(orders, 1000), joined(_orders(state, "Different"), 1000, gap=" ")
    if fitting := [line for line in in_a_line if width_of(line) < width]:
        lines = [lengths, fitting[0], common, rule]
    else:
        lines = [lengths, joined(orders[:-1], room), orders[-1], common]
    return [[Span(" "), *line] for line in lines]


def _lengths(state: ExplorerState, width: int, most_bars: int) -> Spans:
    """`76 ▁▂▅█▅▂▁ 688 moves`, or as much of that as is known."""
    client = state.solutions.client
    fewest, most = client.fewest_moves, client.most_moves
    if fewest is None:
        return [Span("No route to measure" if client.count.is_zero else "Measuring the routes…", "muted")]
    if most is None:
        return [Span(grouped(fewest), "strong"), Span(" moves or more", "muted")]
    if fewest == most:
        return [Span(counted(most, "move"), "strong"), Span("" if client.count.is_one else " each", "muted")]
    low, high = Span(f"{grouped(fewest)} ", "strong"), Span(f" {grouped(most)}", "strong")
    unit = Span(" moves", "muted")
    bars = _spread(state, min(width - width_of([low, high, unit]), most_bars)) or [Span("to", "muted")]
    return [span._replace(command=Browsing.lengths) for span in (low, *bars, high, unit)]


def _spread(state: ExplorerState, width: int) -> Spans:
    """How many routes are of each length, with the chosen route's bar lit."""
    lengths, chosen = state.solutions.client.answer(SpreadQuestion), state.selection.route
    if not lengths or width < 1:
        return []
    bars = length_bars(lengths, width)
    heights, tallest = _ASCII_HEIGHTS if state.view.ascii_only else _HEIGHTS, max(bar.routes for bar in bars)
    bar_width = min(width // len(bars), _WIDEST_BAR)
    return [
        Span(
            bar_width * (heights[(len(heights) - 1) * bar.routes // tallest] if bar.routes else " "),
            "good" if chosen and bar.routes and chosen.moves in bar.moves else "bar",
        )
        for bar in bars
    ]


def _orders(state: ExplorerState, varied: str = "Most different") -> list[Spans]:
    maze, listed = state.maze, state.solutions.order
    least, most = ("Cheapest", "Costliest") if maze.has_costs else ("Shortest", "Longest")
    return [
        _key(Sorting.shortest_first, least, listed is Order.SHORTEST),
        _key(Sorting.longest_first, most, listed is Order.LONGEST),
        _key(Sorting.most_different_first, varied, listed is Order.VARIED),
    ]


def _common_cells(state: ExplorerState, width: int) -> Spans:
    cells = state.solutions.client.answer(CommonCellsQuestion)
    if cells:
        number = counted(cells, "cell")
        wordings = [
            f"{number} {'is' if cells == 1 else 'are'} on every route",
            f"{number} on every route",
            f"{number} in common",
        ]
    elif state.solutions.client.limit:
        return []
    else:
        wordings = ["Heat map"]
    return first_that_fits(
        width, *(_key(ShowingHeat.heat_map, text, state.solutions.shows_heat) for text in wordings)
    )


def _key(command: AnyCommand, name: str, is_on: bool) -> Spans:
    """As the footer shows a key."""
    return [
        Span(f"{command.shown_key} ", "lit" if is_on else "heading", command),
        Span(name, "lit" if is_on else "plain", command),
    ]
