"""The figures written in large cells: the distance, or A*'s g, h and f, and an arrow to the parent."""

from itertools import product

from mazescope.maze import NOWHERE
from mazescope.maze.tiles import DIRECTION_GLYPHS
from mazescope.playback.recording.cell_states import Mark
from mazescope.playback.timeline import Timeline

_LABELLED = (Mark.FRONTIER, Mark.VISITED)


def figures_key(timeline: Timeline) -> str:
    """What the figures are, or nothing while there are none."""
    algorithm = timeline.source.algorithm
    if algorithm is None or algorithm.frontier == "path" or not timeline.position:
        return ""
    figure = {"astar": "f = g + h", "greedy": "estimate"}.get(algorithm.name, "distance")
    return f"{figure}, ← parent"


def cell_labels(timeline: Timeline, window: tuple[range, range], room: tuple[int, int]) -> dict[int, str]:
    """For the reached cells in the window of rows and columns. `room` is a cell's columns and lines."""
    algorithm, states, grid = timeline.source.algorithm, timeline.states, timeline.source.estimating_grid
    if algorithm is None or algorithm.frontier == "path":
        return {}
    labels = {}
    for row, column in product(*window):
        cell = row * grid.columns + column
        node = cell if states.scalars[cell] else grid.size + cell
        if not states.scalars[node] or (known := states.of(node)).mark not in _LABELLED:
            continue
        arrow = "" if known.parent == NOWHERE else DIRECTION_GLYPHS[grid.direction(cell, known.parent)]
        figures = {"g": known.distance}
        if algorithm.name == "astar":
            estimate = grid.estimate(cell)
            figures.update(h=estimate, f=known.distance + estimate)
        elif algorithm.name == "greedy":
            figures = {"h": grid.estimate(cell)}
        labels[cell] = _label(figures, arrow, *room)
    return labels


def _label(figures: dict[str, float], arrow: str, columns: int, lines: int) -> str:
    """As much as fits. The last figure is the one that the search goes by."""
    texts = {name: _number(value, columns - 2) for name, value in figures.items()}
    rows = [list(texts.values())[-1]]
    named = [f"{name} {text}" if len(text) + 3 <= columns else name + text for name, text in texts.items()]
    if len(texts) > 1 and lines >= len(texts) and max(map(len, named)) <= columns:
        rows = named
    elif len(texts) > 1 and lines > 1 and len(parts := f"{texts['g']}+{texts['h']}") <= columns:
        rows.append(parts)
    if len(rows) < lines:
        rows.append(arrow)
    elif len(rows[0]) < columns:
        rows[0] += arrow
    rows = [row if len(row) < columns else row.replace(" ", "") for row in rows]  # a gap before the next cell
    width = max(map(len, rows))
    return "\n".join(row.ljust(width) if len(row) > 1 else row for row in rows if row)


def _number(value: float, columns: int) -> str:
    text = f"{value:.1f}".removesuffix(".0")
    return text if len(text) <= columns else f"{value:.0f}"
