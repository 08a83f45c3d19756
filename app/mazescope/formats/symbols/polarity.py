"""Infer which of a matrix's two numbers is the wall. Of 0 and 1 it is 1, unless there is evidence."""

from mazescope.formats.border import border_gaps, is_enclosed
from mazescope.formats.dialect import SymbolRole
from mazescope.formats.symbols.table import EITHER_IS_WALL, MOST_CELLS_TO_SEARCH, SymbolTable
from mazescope.maze import Position

# With more cells than this inside it, an unbroken ring of floor is too unlikely to consider.
_SMALL = 80


def sniff_polarity(table: SymbolTable, lower: str, higher: str) -> None:
    """Give one of the two symbols the role of wall and the other that of floor, or put both in doubt."""
    spellings = table.spelling(lower), table.spelling(higher)
    if spellings[0].startswith("-"):
        table.infer(lower, SymbolRole.WALL, "since it is negative")
        table.assign(higher, SymbolRole.FLOOR)
        return
    wall, floor = (lower, higher) if spellings[1] == "255" else (higher, lower)
    evidence = _Evidence(table)
    if table.counts[wall] == 1 and not (evidence.starts or evidence.goals or evidence.under_declared):
        table.infer(wall, SymbolRole.WALL, "since one cell is too few for a way")
        table.assign(floor, SymbolRole.FLOOR)
    elif reason := evidence.against(wall, floor):
        table.infer(floor, SymbolRole.WALL, f"since {reason}")
        table.assign(wall, SymbolRole.FLOOR)
    elif evidence.is_unclear(wall, floor):
        table.contest([lower, higher], EITHER_IS_WALL)
        if evidence.leads_to_goal(wall, floor) or (table.has_route(floor) and not table.has_route(wall)):
            wall, floor = floor, wall
        table.suggest(wall, SymbolRole.WALL)
        table.suggest(floor, SymbolRole.FLOOR)
    else:
        if spellings == ("0", "1") and (evidence.is_walled(wall) or floor in evidence.under_declared):
            table.assign(wall, SymbolRole.WALL)
        table.infer(wall, SymbolRole.WALL, "since nothing says otherwise")
        table.assign(floor, SymbolRole.FLOOR)


class _Evidence:
    """What the border, the ends and the routes say about a symbol as the wall."""

    def __init__(self, table: SymbolTable) -> None:
        self.table, self.rows, self.columns = table, table.draft.rows, table.draft.columns
        self.starts, self.goals = table.cells_with(SymbolRole.START), table.cells_with(SymbolRole.GOAL)
        declared, options = table.draft.declared, table.options
        self.under_declared = self._under(declared.starts + declared.goals)
        self.under_options = self._under(
            [options.start, *options.goals] if options.start else [*options.goals]
        )
        self.under_header = set[str]()
        if len(declared.numbers) in (4, 6):
            a, b, c, d = declared.numbers[-4:]
            self.under_header = self._under([(a, b), (c, d)])
        self.declares_both = bool(declared.starts and declared.goals)

    def _under(self, cells: list[Position]) -> set[str]:
        inside = [
            (row, column) for row, column in cells if 0 <= row < self.rows and 0 <= column < self.columns
        ]
        return {self.table.cells[row * self.columns + column] for row, column in inside}

    def against(self, wall: str, floor: str) -> str | None:
        """Why the usual floor is the wall here, if it is."""
        table = self.table
        if floor in self.under_declared or self.encloses(wall):
            return None
        if self.under_declared == {wall} and self.declares_both:
            return f"both ends are on a {table.spelling(wall)}"
        if (self.encloses(floor) and self._could_be_walled(floor)) or self._has_gaps(floor):
            return "it forms the border"
        is_open = table.border_share(wall) < 0.8 or (
            self._inner_share(wall) > 0.7 and not self.is_walled(wall)
        )
        if self._is_on_both_corners(wall) and is_open and table.has_route(floor):
            return f"the {table.spelling(wall)}s lead from corner to corner"
        return None

    def is_unclear(self, wall: str, floor: str) -> bool:
        """Is there a sign that the usual reading is wrong, although too weak to overturn it?"""
        table = self.table
        if floor in self.under_declared | self.under_options or self.encloses(wall) or self._is_saved_csv():
            return False
        if self.is_walled(wall) or self.under_header == {floor} or not table.border:
            return False
        is_open_field = len(table.cells) > _SMALL and self._inner_share(floor) > 0.75
        could_be_border = self.encloses(floor) and not is_open_field
        if could_be_border or "0" not in (wall, floor) or self.leads_to_goal(wall, floor):
            return True
        if self._is_on_both_corners(wall):
            return self._inner_share(wall) > (0.6 if table.border_share(wall) >= 0.8 else 0.45)
        if not (self.starts or self.goals) and table.cells[0] == table.cells[-1] == floor:
            return False
        return table.has_route(floor) and not table.has_route(wall) and self._could_be_ways(wall, floor)

    def _could_be_ways(self, way: str, wall: str) -> bool:
        """Or are they walls that happen to touch both ends? Ways are plentiful, or nearly all join up."""
        table = self.table
        return table.counts[way] > table.counts[wall] or table.share_reached(wall) > 0.8

    def leads_to_goal(self, way: str, wall: str) -> bool:
        """Does `way` lead from the first corner to a lone goal, and not merely along the border?"""
        table = self.table
        is_from_corner = table.cells[0] == way and bool(self.goals) and not self.starts
        return is_from_corner and table.border_share(way) < 0.5 and table.has_route(wall)

    def is_walled(self, wall: str) -> bool:
        """Is the border all `wall`, but for the ends or two short gaps?"""
        table = self.table
        return self.encloses(wall) or (
            table.border_share(wall) >= 0.8 and is_enclosed(table.with_walls(wall))
        )

    def _is_saved_csv(self) -> bool:
        """Mazescope's own CSV has to open whatever the maze, even one with no route."""
        table = self.table
        return table.dialect.separator.value == "," and set(table.counts) == set("0123")

    def _is_on_both_corners(self, symbol: str) -> bool:
        """As the way is in "rat in a maze" problems, which have no markers."""
        cells = self.table.cells
        return not (self.starts or self.goals) and cells[0] == cells[-1] == symbol

    def _could_be_walled(self, wall: str) -> bool:
        """Or is it an open field, with obstacles that do not join up into a way?"""
        return (
            len(self.table.cells) > MOST_CELLS_TO_SEARCH
            or self.table.has_route(wall)
            or self._inner_share(wall) < 0.65
        )

    def _inner_share(self, symbol: str) -> float:
        table = self.table
        return (table.counts[symbol] - table.border.count(symbol)) / max(
            len(table.cells) - len(table.border), 1
        )

    def encloses(self, wall: str) -> bool:
        """Is the border all `wall`, but for marked ends away from its corners?"""
        ends = [end for end in self.starts + self.goals if self._sides_touched(end) == 1]
        border = self.table.border
        return min(self.rows, self.columns) > 2 and border.count(wall) + len(ends) == len(border)

    def _sides_touched(self, position: Position) -> int:
        return sum([position[0] in (0, self.rows - 1), position[1] in (0, self.columns - 1)])

    def _has_gaps(self, wall: str) -> bool:
        """Is it a border with a gap or two, rather than an open field that a wall runs into?"""
        if self.table.border_share(wall) < 0.5:
            return False
        gaps = border_gaps(self.table.with_walls(wall))
        doors = [cell for gap in gaps for cell in gap]
        if not 0 < len(doors) <= 4 or any(self._sides_touched(door) > 1 for door in doors):
            return False
        inside = max(self.rows - 2, 0) * max(self.columns - 2, 0)
        if inside < 9 or self._inner_share(wall) > 0.6:
            return False
        start, *goals = sorted({*(gap[0] for gap in gaps), *self.starts, *self.goals})
        return inside > _SMALL or (bool(goals) and self.table.joins(wall, start, goals))
