"""What Mazescope asks of the runner, and what the runner replies."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

STEP_LOG, STACK_DUMP = "steps", "stack"
"""Files in the job's folder. They outlive a runner that dies."""
RETURNED, PRINTED, GIVEN_MAZE = "returned", "printed", "{maze}"
"""Places where an answer can be. Any other place is a global variable, or `variable.attribute`."""


class Job(NamedTuple):
    source: str
    path: str
    current_folder: str
    folder: str
    """For the files that the runner itself writes."""
    seconds: float


class Container(Enum):
    """What a solver wants its maze in. The values are for telling the user."""

    LISTS = "lists"
    STRINGS = "strings"
    ARRAY = "a NumPy array"
    ONE_STRING = "one string"
    FILE = "a text file"
    SPACED_FILE = "a text file with spaces"
    COMMA_FILE = "a text file with commas"
    BY_CELL = "a dictionary of cells"
    NEIGHBOURS = "a dictionary of neighbours"
    NEIGHBOUR_COSTS = "a dictionary of neighbours and costs"
    NEIGHBOUR_PAIRS = "a dictionary of (neighbour, cost) pairs"
    WALL_SET = "a set of walls"


FILES = Container.FILE, Container.SPACED_FILE, Container.COMMA_FILE
WEIGHTED_GRAPHS = Container.NEIGHBOUR_COSTS, Container.NEIGHBOUR_PAIRS
GRAPHS = Container.NEIGHBOURS, *WEIGHTED_GRAPHS
WITHOUT_SYMBOLS = *GRAPHS, Container.WALL_SET


class Style(NamedTuple):
    """How a solver wants its maze."""

    wall: Any = 1
    floor: Any = 0
    start: Any = None
    goal: Any = None
    container: Container = Container.LISTS


class Puzzle(NamedTuple):
    """A maze in plain values."""

    rows: int
    columns: int
    walls: bytes
    costs: Sequence[int] | None
    start: tuple[int, int]
    end: tuple[int, int]
    text: str = ""
    letters: bytes | None = None
    file: str | None = None


class SurveyRequest(NamedTuple):
    """Run the script's own demonstration, and list its functions."""

    name: str | None
    demonstrate: bool


class CallRequest(NamedTuple):
    """Load the script afresh and run `code`, in which `{maze}` and the like stand for values."""

    code: str
    function: str
    style: Style
    puzzle: Puzzle
    trial_seconds: float | None = None
    """Makes it a trial: limited in processor time, unlogged and silent."""
    places: tuple[str, ...] | None = None
    """The places to report besides RETURNED, or None for all."""
    twice: bool = False
    record_lines: bool = False


class WatchRequest(NamedTuple):
    """Run the whole script as `python` would."""

    arguments: tuple[str, ...]
    standard_input: bytes | None


class Failure(NamedTuple):
    error: str
    """The exception's class name, or TIMEOUT, TOO_DEEP or DIED."""
    message: str = ""
    line: int | None = None
    loading: bool = False
    deliberate: bool = False
    """It came from a `raise` statement in the script."""
    values: str = ""
    """The small variables that the line uses, as `r = 5, c = -1`."""


TIMEOUT, TOO_DEEP, DIED = "timeout", "too deep", "died"


class Function(NamedTuple):
    name: str
    """`function`, `Class.method` or `Class.__init__`."""
    parameters: tuple[str, ...] = ()
    optional: frozenset[str] = frozenset()
    keyword_only: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    """The globals and attributes that its code uses."""
    global_names: frozenset[str] = frozenset()
    constants: tuple[Any, ...] = ()
    unused: frozenset[str] = frozenset()
    """The parameters that its code never mentions."""


class Survey(NamedTuple):
    functions: list[Function]
    variables: dict[str, bytes]
    """The packed globals of the loaded script."""
    calls: dict[str, bytes]
    """For each function that the demonstration called: packed (arguments, their class names, globals)."""
    failure: Failure | None
    """Why the script cannot be loaded."""
    skipped: Failure | None
    """The first statement that failed for want of a module, a file or an argument."""


class SeenGrid(NamedTuple):
    """A grid that a watched script indexed."""

    rows: list[list[Any]]
    """Its symbols when it was first indexed."""
    first_written: dict[int, Any]
    first_step: int
    reads: int
    opaque_class: str = ""
    """The class of its cells, if they are objects whose attributes do not tell them apart."""


class Reply(NamedTuple):
    failure: Failure | None = None
    places: dict[str, bytes] | None = None
    """Packed values. A value that could not be packed is left out."""
    cut_short: bool = False
    """It returned an iterator that had more items than were taken."""
    reads: int = 0
    used_maze: bool = True
    """False if it never indexed the maze or looped over it."""
    negative_index: tuple[int, int, int] | None = None
    """The line, row and column of the first read with a negative index."""
    recording: bytes | None = None
    grids: Sequence[SeenGrid] = ()
    depth: int = 0
    notes: tuple[str, ...] = ()
    seconds: float = 0
    """The processor time that the request took."""
    shown: int = 0
    """How many characters it printed and drawing calls it made."""
