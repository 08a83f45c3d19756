"""The small print above and below the rows of the solutions list."""

from mazescope.maze.formatting import grouped, place, shortened
from mazescope.tui.model.browser import Browser
from mazescope.tui.widgets.panel import Line, Span, flowed, wrapped

_FITS_IN_A_ROW = 9_999_999


def filter_chips(browser: Browser) -> list[Line]:
    """A few words for each part of the filter."""
    wanted = browser.filter
    if not wanted:
        return []
    moves = f"{wanted.min_moves or 0}–{'' if wanted.max_moves is None else wanted.max_moves} moves"
    parts = [
        *(f"✓{place(cell)}" for cell in sorted(wanted.through)),
        *(f"✗{place(cell)}" for cell in sorted(wanted.avoid)),
        *["every L"] * wanted.collect,
        *[moves] * wanted.limits_moves,
        *["shortest only"] * wanted.cheapest,
    ]
    return [[Span("X clears:", "muted", "clear_filters")], *([Span(part, "accent")] for part in parts)]


def notes(browser: Browser, width: int) -> list[Line]:
    catalogue, chosen, lines = browser.catalogue, browser.chosen, []
    if catalogue.count == (0, True):
        why = (
            "No route passes this filter."
            if browser.filter
            else "No route: no goal can be reached from the start. Press c to see why."
        )
        lines += wrapped(why, width, "bad")
    if catalogue.problem:
        lines += wrapped(catalogue.problem, width, "bad")
    if catalogue.progress is not None:
        done = round(catalogue.progress * (width - 14))
        lines.append(
            [
                Span(f"Counting {catalogue.progress:4.0%} ", "muted"),
                Span("━" * done, "accent"),
                Span("─" * (width - 14 - done), "rule"),
            ]
        )
    elif catalogue.limit and not catalogue.problem:
        lines += wrapped(catalogue.limit, width, "muted")
    if browser.filter and catalogue.total.value:
        total = f"{'' if catalogue.total.exact else 'at least '}{shortened(catalogue.total.value)}"
        lines += wrapped(f"Unfiltered: {total}", width, "muted")
    if chosen and chosen.number > _FITS_IN_A_ROW:
        groups = [[Span(f"{group},", "good", "whole_numbers")] for group in grouped(chosen.number).split(",")]
        groups[-1] = [groups[-1][0]._replace(text=groups[-1][0].text[:-1])]
        whole = flowed([[Span("# ", "muted", "whole_numbers")], *groups], width, gap=0)
        lines += whole if len(whole) <= 4 else [[Span("# shows the whole number", "muted", "whole_numbers")]]
    return lines
