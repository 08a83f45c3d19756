"""All that can be asked of a generated maze."""

from collections.abc import Callable
from dataclasses import dataclass

from mazescope.generators import Plan
from mazescope.maze import Maze, MazeError
from mazescope.puzzles.shapes import shape_named, shape_of_word

Size = tuple[int, int]

_SIZE_OF_A_SHAPE, _SIZE_OF_A_WORD = (30, 30), (16, 600)


@dataclass(frozen=True)
class Recipe:
    generator: str = Plan.generator
    loops: int = 0
    shape: str | None = None
    """A name, or a picture's file."""
    text: str | None = None
    solutions: int | None = None

    def __post_init__(self) -> None:
        if self.shape is not None and self.text is not None:
            raise MazeError("give --shape or --text, not both")
        if self.solutions and self.loops:
            raise MazeError("give --solutions or --loops, not both")

    @property
    def has_shape(self) -> bool:
        return self.shape is not None or self.text is not None

    def plan(self, size: Size | None, seed: int) -> Plan:
        if self.shape is not None:
            shape = shape_named(self.shape, *size or _SIZE_OF_A_SHAPE)
        elif self.text is not None:
            shape = shape_of_word(self.text, *size or _SIZE_OF_A_WORD)
        elif size:
            return Plan(*size, self.generator, self.loops, seed)
        else:
            raise MazeError("give a size as ROWSxCOLS, such as 10x20, or a --shape")
        return Plan(shape.rows, shape.columns, self.generator, self.loops, seed, shape)

    def maze(self, plan: Plan, progress: Callable[[float], None] | None = None) -> Maze:
        if not self.solutions:
            return plan.maze(progress)
        from mazescope.puzzles.exact_count import with_routes  # a plain maze need not wait for this

        return with_routes(plan, self.solutions, progress)
