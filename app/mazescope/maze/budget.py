"""The time and memory that a request may take."""

from typing import NamedTuple


class Budget(NamedTuple):
    """Limits for one request. The memory is on top of what the process already holds."""

    seconds: float = 20
    megabytes: float = 2048


DEFAULT_BUDGET = Budget()
