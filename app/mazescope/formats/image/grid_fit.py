"""Find the square grid in a picture's walls, and take one sample from each of its cells."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazescope.formats.image.colours import Mask

Numbers = NDArray[np.float64]

_LEAST_COHERENCE = 0.7


@dataclass(frozen=True)
class GridFit:
    """Where the cells of a grid begin and end, in pixels. A lattice has strips for its walls too."""

    down: Numbers
    across: Numbers
    thin: bool = False

    @property
    def pitch(self) -> float:
        """The width of the widest cell."""
        return float(np.diff(self.across).max())

    def shares(self, mask: Mask) -> Numbers:
        """How much of the middle of each cell is set."""
        if (len(self.down) - 1, len(self.across) - 1) == mask.shape:
            return mask.view(np.uint8)
        return _means(_means(mask, self.down).T, self.across).T

    def walls(self, ink: Mask) -> Mask | None:
        """Which cells are wall, or None if the ink does not keep to this grid."""
        shares = self.shares(ink)
        if self.thin:
            shares = shares.astype(float)
            # A hairline may lie a pixel to either side of where it belongs.
            shares[::2, 1::2] = _means(_touched(ink, self.down).T, self.across).T[:, 1::2]
            shares[1::2, ::2] = _means(_touched(ink.T, self.across).T, self.down)[1::2]
            shares[::2, ::2] = 1
            rooms = shares[1::2, 1::2]
            part_filled = np.count_nonzero((rooms > 0.02) & (rooms < 0.9))
            is_ruled = min(shares[::2].min(), shares[:, ::2].min()) > 0.7
            is_full = rooms.mean() > (0.95 if is_ruled else 0.75)
            if part_filled > max(min(4, rooms.size / 3), rooms.size / 20) or is_full:
                return None
        elif shares.max() <= 0.5 or (shares.size < 9 and ((shares > 0.02) & (shares < 0.98)).any()):
            return None  # The middles of the blocks can miss the walls altogether.
        # A letter in a room may blur a few cells, but a wrong grid blurs many.
        unclear = np.count_nonzero((shares > 0.25) & (shares < 0.75))
        allowed = max(2, shares.size / 200) if self.pitch >= 8 else 0
        threshold = 0.7 if self.thin else 0.5
        return None if unclear > allowed else shares > threshold


def _row_means(values: NDArray[np.generic], starts: Numbers, ends: Numbers) -> Numbers:
    """The mean of the rows in each span, of at least one row."""
    firsts = np.clip(np.round(starts).astype(int), 0, len(values) - 1)
    lasts = np.clip(np.round(ends).astype(int), firsts + 1, len(values))
    return np.array(
        [values[first:last].mean(axis=0, dtype=np.float32) for first, last in zip(firsts, lasts, strict=True)]
    )


def _means(values: NDArray[np.generic], cuts: Numbers) -> Numbers:
    widths = np.diff(cuts)
    margins = np.minimum(np.maximum(widths / 5, 1), np.maximum(widths - 1, 0) / 2)
    return _row_means(values, cuts[:-1] + margins, cuts[1:] - margins)


def _touched(ink: Mask, cuts: Numbers) -> Mask:
    reach = 1 if cuts[2] - cuts[1] > 4 else 0
    return _row_means(ink, cuts[::2] - reach, cuts[1::2] + reach) > 0


@dataclass(frozen=True)
class _Edges:
    """Along one axis: how many walls begin and end at each pixel, and the thickness of a thin one."""

    begins: Numbers
    ends: Numbers
    thickness: float
    longest: int
    """The longest stretch of wall."""

    @property
    def length(self) -> int:
        return len(self.begins) - 1


def _edges_of(ink: Mask) -> _Edges:
    """The edges met going along the rows."""
    rows = ink[:: max(1, len(ink) // 600) | 1]
    steps = np.diff(np.pad(rows, ((0, 0), (1, 1))).view(np.int8), axis=1)
    runs = np.flatnonzero(steps < 0) - np.flatnonzero(steps > 0)
    thickness = float(np.quantile(runs, 0.2)) if runs.size else 1
    begins, ends = (steps > 0).sum(axis=0, dtype=float), (steps < 0).sum(axis=0, dtype=float)
    return _Edges(begins, ends, thickness, runs.max(initial=0))


def _pitch(profiles: list[Numbers]) -> float | None:
    """The longest step at which the peaks of every profile repeat, each from its own origin."""
    shortest, size = min(map(len, profiles)), 1 << (max(map(len, profiles)) * 16).bit_length()
    if size > 1 << 21:
        return None
    # The square root limits the weight of the long border, and the threshold drops stray marks.
    weights = [np.sqrt(profile) * (profile >= min(profile.max() / 8, 6)) for profile in profiles]
    total = sum(weight.sum() for weight in weights)
    coherence = np.sum([np.abs(np.fft.rfft(weight, size)) for weight in weights], axis=0) / max(total, 1)
    coherence = np.append(coherence, 0)
    peaks = np.flatnonzero((coherence[1:-1] >= coherence[:-2]) & (coherence[1:-1] > coherence[2:])) + 1
    peaks = peaks[peaks >= size / shortest]
    peaks = peaks[coherence[peaks] >= max(_LEAST_COHERENCE, 0.93 * coherence[peaks].max(initial=0))]
    return size / int(peaks[0]) if peaks.size else None


def _phase(profile: Numbers, pitch: float) -> float:
    """Where the peaks fall, as the offset nearest to 0."""
    turns = np.exp(2j * np.pi * np.arange(len(profile)) / pitch)
    return float(np.angle(profile @ turns) / (2 * np.pi) * pitch)


def _room_pitches(axes: tuple[_Edges, _Edges]) -> list[float]:
    """The pitch along each axis. If one has too few walls to tell, rooms are taken as square."""
    pitches = [_pitch([edges.begins, edges.ends]) or 1 for edges in axes]
    return [
        own if edges.length > 2.5 * own else min(pitches) for edges, own in zip(axes, pitches, strict=True)
    ]


def _lattice_cuts(edges: _Edges, pitch: float) -> Numbers | None:
    """The cuts between walls and rooms in turn, beginning and ending with a wall."""
    if edges.thickness > 0.85 * pitch:
        return None
    first = _phase(edges.begins, pitch)
    wall = _phase(edges.ends, pitch) - first
    wall += round((edges.thickness - wall) / pitch) * pitch
    rooms = round((edges.length - wall - first) / pitch)
    overhang = max(abs(first), abs(first + rooms * pitch + wall - edges.length))
    if rooms < 1 or not 0.3 < wall < 0.85 * pitch or overhang > (pitch - wall) / 2:
        return None
    return (first + np.arange(rooms + 1)[:, None] * pitch + [0, wall]).ravel()


def _is_thin(cuts: Numbers) -> bool:
    wall, room = np.diff(cuts[:3])
    return bool(room - wall > max(0.6, wall / 8))


def _tile_cuts(edges: _Edges, pitch: float) -> Numbers | None:
    """The cuts between blocks that are drawn with a gap round each, so that no two of them touch."""
    gap = pitch - edges.thickness
    if edges.longest >= pitch or gap > pitch / 3 or edges.length < 3 * pitch:
        return None
    return np.linspace(-gap / 2, edges.length + gap / 2, round((edges.length + gap) / pitch) + 1)


def _block_cuts(edges: _Edges, pitch: float) -> Numbers | None:
    cells = round(edges.length / pitch)
    fits = cells and abs(edges.length - cells * pitch) <= max(pitch / 4, min(1.5, pitch / 3))
    return np.linspace(0, edges.length, cells + 1) if fits else None


def fits_of(ink: Mask) -> list[GridFit]:
    """The grids of two or more pixels a cell that the ink may be on, the likeliest first."""
    axes, fits = (_edges_of(ink.T), _edges_of(ink)), []
    if max(edges.thickness for edges in axes) == 1 and has_specks(~ink):
        return []
    pitches = _room_pitches(axes)
    down, across = map(_tile_cuts, axes, pitches)
    if down is not None and across is not None:
        fits.append(GridFit(down, across))
    down, across = map(_lattice_cuts, axes, pitches)
    # A few stray lines fit some lattice by chance, but hardly one of square rooms.
    is_square = max(pitches) < 2.5 * min(pitches)
    if down is not None and across is not None and len(down) + len(across) > 8 and is_square:
        thin = _is_thin(down) and _is_thin(across)
        if thin or not (_is_thin(down) or _is_thin(across)):
            fits.append(GridFit(down, across, thin))
    if pitch := _pitch([edges.begins + edges.ends for edges in axes]):
        down, across = (_block_cuts(edges, pitch) for edges in axes)
        if down is not None and across is not None:
            fits.append(GridFit(down, across))
    return [fit for fit in fits if fit.pitch > 1.9]


def has_specks(floor: Mask) -> bool:
    """Whether many stretches of floor are one pixel long, so that the cells cannot be any larger."""
    rows = floor[:: max(1, len(floor) // 100) | 1]
    entered = rows[:, 1:-1] & ~rows[:, :-2]
    return bool(np.count_nonzero(entered & ~rows[:, 2:]) * 5 > np.count_nonzero(entered))


def pixel_fit(ink: Mask) -> GridFit:
    return GridFit(np.arange(len(ink) + 1.0), np.arange(ink.shape[1] + 1.0))


def could_be_cells(ink: Mask) -> bool:
    """Whether each could be a cell: no wide spaces lie between slanting or curved lines."""
    near = np.pad(ink, 1)
    near = near[:-2] | near[1:-1] | near[2:]
    far_from_ink = ink.size - np.count_nonzero(near[:, :-2] | near[:, 1:-1] | near[:, 2:])
    if max(ink.shape) <= 64 or far_from_ink * 2 < ink.size - np.count_nonzero(ink):
        return True
    upright, level = ink[:, 1:] != ink[:, :-1], ink[1:] != ink[:-1]
    straight = np.count_nonzero(upright[1:] & upright[:-1]) + np.count_nonzero(level[:, 1:] & level[:, :-1])
    return bool(straight > 0.8 * (np.count_nonzero(upright) + np.count_nonzero(level)))
