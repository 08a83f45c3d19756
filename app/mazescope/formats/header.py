"""The bare numbers round a contest's maze: its size, and perhaps its ends."""

from dataclasses import dataclass, field

from mazescope.formats.draft import Context, Draft
from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import counted, place
from mazescope.maze.tiles import WALL


@dataclass
class Header:
    numbers: list[int] = field(default_factory=list)
    line: int | None = None

    def apply_to(self, draft: Draft, written: tuple[int, int], context: Context) -> None:
        """Check the size against the draft, or its `written` lines and characters. Take any ends."""
        others, options = self._besides_size(draft, written), context.options
        if not others or ((options.start or draft.starts) and (options.goals or draft.goals)):
            return
        readings = _open_pairs(others, draft) if len(others) == 4 else set()
        if len(readings) != 1 or draft.starts or draft.goals:
            cause = "more numbers come with the size, and could count from 0 or 1: give --start and --goal"
            raise MazeError(cause, None, self.line)
        start, goal = readings.pop()
        draft.starts, draft.goals = [start], [goal]
        context.assume(f"reading the numbers with the size as the ends, {place(start)} and {place(goal)}")

    def _besides_size(self, draft: Draft, written: tuple[int, int]) -> list[int]:
        """The size may count cells, characters, or the rooms between a lattice of walls."""
        rows, columns = draft.rows, draft.columns
        sizes = [(rows, columns), written]
        if rows % 2 and columns % 2 and not draft.walls:
            sizes.append((rows // 2, columns // 2))

        def is_size(stated: list[int]) -> bool:
            return any(sorted(stated) in (sorted(size), [size[0]]) for size in sizes)

        # The number of cases, here 1, may come first.
        counts_cases = len(self.numbers) in (3, 7) and self.numbers[0] == 1
        numbers = self.numbers[counts_cases:]
        if is_size(numbers[:2]):
            return numbers[2:]
        if len(numbers) == 6 and is_size(numbers[4:]):
            return numbers[:4]
        stated = " by ".join(map(str, numbers[:2]))
        cause = f"the size header says {stated}, but the maze has {counted(rows, 'row')} of {columns:,}"
        raise MazeError(f"{cause}: correct the header or remove it", None, self.line)


def _open_pairs(numbers: list[int], draft: Draft) -> set[tuple[Position, Position]]:
    """The two open cells that four numbers could mean: counted from 0 or 1, with the row or column first."""

    def is_open(position: Position) -> bool:
        row, column = position
        inside = 0 <= row < draft.rows and 0 <= column < draft.columns
        return inside and draft.tiles[row * draft.columns + column] != WALL

    pairs = set()
    for origin in 0, 1:
        a, b, c, d = (number - origin for number in numbers)
        pairs |= {((a, b), (c, d)), ((b, a), (d, c))}
    return {pair for pair in pairs if all(map(is_open, pair))}
