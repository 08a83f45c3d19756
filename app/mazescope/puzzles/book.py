"""The puzzles of a book, in order of difficulty."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazescope.attempts import cheapest_attempt
from mazescope.generators.seeded_random import Rng
from mazescope.maze import Maze, MazeError, Route
from mazescope.puzzles.recipe import Recipe, Size
from mazescope.uniqueness.difficulty import difficulty

_FEWEST_COLUMNS, _FEWEST_FOR_A_SHAPE, _MOST_COLUMNS = 8, 18, 34
_PAGE_SHAPE = 1.3  # rows to a column


class BookPuzzle(NamedTuple):
    answer: Route
    difficulty: float

    @classmethod
    def of(cls, maze: Maze) -> "BookPuzzle":
        if maze.rules:
            raise MazeError(
                f"a book cannot state or rate the rules ({maze.rules}): `draw` prints such a maze"
            )
        if not (route := cheapest_attempt(maze).route):
            raise MazeError("it has no route, so it is no puzzle: `mazescope check` shows why")
        return cls(route, difficulty(route))


def generated_puzzles(
    recipe: Recipe, size: Size | None, count: int, per_page: int, seed: int, progress: Callable[[float], None]
) -> Iterator[BookPuzzle]:
    """Without a `size` they grow, up to what a pencil can follow with so many on a page."""
    rng = Rng(seed)
    for number in range(count):
        grown = None if recipe.text else _size_at(number / max(count - 1, 1), recipe, per_page)
        yield BookPuzzle.of(recipe.maze(recipe.plan(size or grown, rng.below(10**9))))
        progress((number + 1) / count)


def _size_at(share: float, recipe: Recipe, per_page: int) -> Size:
    fewest = _FEWEST_FOR_A_SHAPE if recipe.has_shape else _FEWEST_COLUMNS
    most = max(_MOST_COLUMNS / per_page**0.4, fewest)
    columns = round(fewest + (most - fewest) * share)
    return round(columns * _PAGE_SHAPE), columns
