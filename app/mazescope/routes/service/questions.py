"""The client's record of each question that it keeps open: what was asked last, and what has come back."""

from dataclasses import dataclass
from typing import Any

from mazescope.routes.query import Query
from mazescope.routes.service.messages import Answer, Question, Role


@dataclass
class OpenQuestion:
    name: str
    arguments: tuple[object, ...] = ()
    value: Any = None
    """The latest answer, which may be for earlier arguments."""
    refusal: str | None = None
    _serial: int = 0
    _oldest_valid: int = 0
    _held: tuple[int, bool] = (-1, False)
    """The serial number of `value`, and whether the index worker sent it."""
    _is_finished: bool = False

    def depends_on_change(self, old: Query, new: Query) -> bool:
        if self.name == "located":
            return old != new
        if self.name in ("forks", "route_via", "used_cells"):
            return old.filter.without_via != new.filter.without_via
        return old.filter != new.filter

    def ask(self, arguments: tuple[object, ...]) -> None:
        self.arguments, self.refusal, self._is_finished = arguments, None, False
        self._serial += 1

    def forget(self) -> None:
        """Drop the answer and any that are on their way, and ask again."""
        self.ask(self.arguments)
        self.value, self._oldest_valid = None, self._serial

    def pending(self, role: Role) -> Question | None:
        """The DFS worker's quick answer is wanted only until there is one."""
        if self._is_finished or (role == Role.DFS and self._held[0] == self._serial):
            return None
        return Question(self.name, self._serial, self.arguments)

    def is_current(self, answer: Answer) -> bool:
        return answer.serial == self._serial

    def accepts(self, role: Role, answer: Answer) -> bool:
        """Note the answer's arrival. Is its value newer or better than the one held?"""
        if role == Role.INDEX and answer.is_last and self.is_current(answer):
            self._is_finished, self.refusal = True, answer.refusal
        rank = answer.serial, role == Role.INDEX
        if answer.value is None or answer.serial < self._oldest_valid or rank < self._held:
            return False
        self._held = rank
        return True
