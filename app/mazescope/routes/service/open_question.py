"""The client's record of one class of question: what was asked last, and what has come back."""

from dataclasses import dataclass
from typing import Any

from mazescope.routes.service.messages import Answer, Asked, Role
from mazescope.routes.service.questions import Question


@dataclass(eq=False, repr=False)
class OpenQuestion:
    question: Question[Any]
    is_wanted: bool = False
    value: Any = None
    """The latest answer, which may be to an earlier question."""
    refusal: str | None = None
    _serial: int = 0
    _oldest_valid: int = 0
    _held: tuple[int, bool] = (-1, False)
    """The serial number of `value`, and whether the index worker sent it."""
    _is_finished: bool = False

    def ask(self, question: Question[Any]) -> None:
        self.question, self.refusal, self._is_finished = question, None, False
        self._serial += 1
        if not question.KEEPS_OLD_ANSWER:
            self._drop_answers()

    def forget(self) -> None:
        """Drop the answer and any that are on their way, and ask again."""
        self.ask(self.question)
        self._drop_answers()

    def _drop_answers(self) -> None:
        self.value, self._oldest_valid = None, self._serial

    def pending(self, role: Role) -> Asked | None:
        """The DFS worker's quick answer is wanted only until there is one."""
        if self._is_finished or not self.is_wanted:
            return None
        if role == Role.DFS and (self.question.NEEDS_INDEX or self._held[0] == self._serial):
            return None
        return Asked(self.question, self._serial)

    def accepts(self, role: Role, answer: Answer) -> bool:
        """Note the answer's arrival. Is its value newer or better than the one held?"""
        if role == Role.INDEX and answer.is_last and answer.serial == self._serial:
            self._is_finished, self.refusal = True, answer.refusal
        rank = answer.serial, role == Role.INDEX
        if answer.value is None or answer.serial < self._oldest_valid or rank < self._held:
            return False
        self._held = rank
        return True
