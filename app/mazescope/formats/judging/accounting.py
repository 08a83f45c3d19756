"""Account for what the chosen reading leaves out. Whatever could change the answer puts it in doubt."""

from mazescope.formats.border import border_gaps, is_enclosed
from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import Draft
from mazescope.formats.judging.ends import Ends, countings, pairs_in
from mazescope.maze import Position
from mazescope.maze.formatting import place


def account_for_the_rest(draft: Draft, dialect: Dialect) -> None:
    """Put settings of the dialect in doubt. It must have its ends."""
    ends = Ends(dialect.start, dialect.goals)
    _account_for_padding(draft, dialect)
    _account_for_numbers(draft, ends, dialect)
    _account_for_written_ends(draft, ends)
    _account_for_other_cells(draft, ends)
    if not draft.runs_first_to_last:
        _account_for_gaps(draft, ends)
        _check_ends_differ(ends)


def _check_ends_differ(ends: Ends) -> None:
    """An end that is guessed does not fall on the other."""
    for end in ends.start, ends.goals:
        if end.origin is Origin.INFERRED and ends.start.value in ends.goals.value:
            end.origin, end.reason = Origin.DOUBTFUL, "the start and the goal fall on one cell"


def _listed(cells: list[Position]) -> str:
    return " and ".join(map(place, cells[:3]))


def _unused(written: list[Position], ends: Ends) -> list[Position]:
    """The pairs that are no end, in any way of counting."""
    return [
        pair for pair in written if not any(cells[0] in ends.cells for cells in countings([pair]).values())
    ]


def _account_for_padding(draft: Draft, dialect: Dialect) -> None:
    """The cells that a short row lacks could be anything, so no open cell may lead into them."""
    for row, length in draft.padding.items():
        beside = [(near, column) for near in (row - 1, row + 1) for column in range(length, draft.columns)]
        if any(map(draft.is_open, [(row, length - 1), *beside])):
            reason = f"this row is short: it has {length:,} of {draft.columns:,} cells, and a way leads on"
            dialect.padded_to.doubt(min(draft.padding.values()), reason, draft.place_of((row, length)))
            return


def _account_for_numbers(draft: Draft, ends: Ends, dialect: Dialect) -> None:
    """Bare numbers that are neither the size nor the ends name no cell, and could not be the ends."""
    declared = draft.declared
    spare = declared.spare_numbers
    pairs = pairs_in(spare) or [pair for line in declared.numbers.values() for pair in pairs_in(line)]
    named = [pair for pair in _unused(pairs, ends) if draft.is_open(pair)]
    guessed = [ends.start.origin, ends.goals.origin].count(Origin.INFERRED)
    could_be_ends = (guessed == 2 and len(spare) > 1) or (guessed == 1 and len(spare) == 2)
    is_settled = ends.origins == {Origin.OPTION} or dialect.lines.origin is Origin.DOUBTFUL
    if spare and (named or could_be_ends) and not is_settled:
        listed = " ".join(map(str, spare[:8]))
        reason = f"the numbers {listed} beside the maze could name cells of it, and nothing uses them"
        dialect.lines.doubt(dialect.lines.value, reason, (min(declared.numbers), 1))


def _account_for_written_ends(draft: Draft, ends: Ends) -> None:
    """An end that the file gives is not replaced by a guess."""
    declared = draft.declared
    for name, end, written in ("start", ends.start, declared.starts), ("goal", ends.goals, declared.goals):
        if end.origin is Origin.INFERRED and (written or name in declared.unread):
            form = f"as {_listed(written)}, which does not fit the maze" if written else "in an unknown form"
            end.origin, end.reason = Origin.DOUBTFUL, f"the file gives the {name} {form}"


def _account_for_other_cells(draft: Draft, ends: Ends) -> None:
    """Open cells that the file gives under other names could be the ends that are guessed."""
    cells = list(filter(draft.is_open, draft.declared.other_cells))
    if set(cells) <= set(ends.cells):
        return
    reason = f"the ends could be given beside the maze, as {_listed(cells)}"
    if ends.start.origin is Origin.INFERRED:
        ends.start.doubt(cells[0], reason)
    if ends.goals.origin is Origin.INFERRED and cells[-1] != ends.start.value:
        ends.goals.doubt((cells[-1],), reason)


def _account_for_gaps(draft: Draft, ends: Ends) -> None:
    """The one gap in a closed border is a way in or out, so it is an end if neither end is marked."""
    gaps = border_gaps(draft)
    is_passed_over = len(gaps) == 1 and set(gaps[0]).isdisjoint(ends.cells)
    if is_passed_over and ends.start.reason == "the first open cell" and is_enclosed(draft):
        ends.start.doubt(
            gaps[0][0], f"no end is marked, and the border has only one gap, at {place(gaps[0][0])}"
        )
