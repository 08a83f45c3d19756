"""A route in a few characters: `→2 ↓3 → ↓`."""

import re
from itertools import islice

import numpy as np

_ARROWS = "↑↓→←↗↖↘↙"
_ROOM_FOR_THE_REST = 8
_RUN = re.compile(rb"(.)\1*", re.DOTALL)


def outline(turns: bytes, above: bytes, width: int) -> tuple[str, str]:
    """The runs that the route shares with the one `above` it in the list, and the rest.

    Neighbours in a long list differ only near their ends, so the shared part gives way first.
    """
    length = min(len(turns), len(above))
    differences = np.flatnonzero(
        np.frombuffer(turns, np.uint8, length) != np.frombuffer(above, np.uint8, length)
    )
    fork = int(differences[0]) if len(differences) else length
    fork = len(turns[: fork + 1].rstrip(turns[fork : fork + 1]))  # back to the start of its run
    rest = " ".join(_runs(turns[fork:], width))
    shared = "".join(f"{run} " for run in reversed(_runs(turns[:fork][::-1], width)))
    if len(shared + rest) > width and len(shared) > max(width - _ROOM_FOR_THE_REST, 0):
        room = max(width - len(rest) - 2, 0)
        shared = "… " + shared[len(shared) - room - 1 :].partition(" ")[2]
    room = width - len(shared)
    return shared, rest if len(rest) <= room else rest[: max(room - 1, 0)].rpartition(" ")[0] + " …"


def _runs(turns: bytes, most: int) -> list[str]:
    runs = (run[0] for run in islice(_RUN.finditer(turns), most))
    return [_ARROWS[run[0]] + (str(len(run)) if len(run) > 1 else "") for run in runs]
