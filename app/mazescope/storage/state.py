"""The folder in which Mazescope keeps things between runs."""

import os
from pathlib import Path


def state_folder() -> Path:
    if chosen := os.environ.get("MAZESCOPE_STATE"):
        return Path(chosen)
    from platformdirs import user_state_path

    return user_state_path("mazescope", appauthor=False)
