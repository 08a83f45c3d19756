"""Obey the commands of the mms protocol, one line at a time."""

import re
from collections.abc import Callable, Collection
from functools import partial

from mazescope.maze import Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.formatting import amount, printable
from mazescope.maze.tiles import WALL
from mazescope.mouse.record import COLOURS, HEADINGS, Marking, MouseStep
from mazescope.mouse.score import Scorecard

_DELTAS = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)
# In eighths of a turn to the right.
_LOOKS = "Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"
_TURNS = {"Right": 2, "Right90": 2, "Right45": 1, "Left": -2, "Left90": -2, "Left45": -1}
_SIDES = {"n": 0, "e": 2, "s": 4, "w": 6}
_LONGEST_TEXT = 10
_MOST_LOGGED = 1 << 21  # characters


class Simulator:
    def __init__(self, arena: Maze, resets: Collection[int] = ()) -> None:
        """The reset button is pressed after each of the steps in `resets`."""
        self._arena, self._blocks, self._resets = arena, as_blocks(arena), resets
        self._offsets = [down * self._blocks.columns + across for down, across in _DELTAS]
        self._start = self._cell = self._blocks.cell(self._blocks.start)
        self._heading = self._logged = 0
        self._was_reset = False
        self._marks: dict[Marking, dict[int, str]] = {marking: {} for marking in Marking}
        self.card = Scorecard()
        self.actions = 0
        """How many moves, turns and resets it has asked for."""
        self.steps: list[MouseStep] = []
        self._add_step("")
        self._mark(Marking.SENSED, self._cell, "1")
        # Each takes the words after its name, and raises ValueError, KeyError or TypeError if they are wrong.
        self._commands: dict[str, Callable[..., str | None]] = {
            "mazeWidth": lambda: str(arena.columns),
            "mazeHeight": lambda: str(arena.rows),
            **{f"wall{name}": partial(self._look, turn) for turn, name in enumerate(_LOOKS)},
            "moveForward": lambda rooms="1": self._move(2 * int(rooms)),
            "moveForwardHalf": lambda halves="1": self._move(int(halves)),
            **{f"turn{name}": partial(self._turn, turn) for name, turn in _TURNS.items()},
            "setWall": partial(self._set_wall, "1"),
            "clearWall": partial(self._set_wall, ""),
            "setColor": lambda x, y, colour: self._paint(Marking.COLOUR, _checked_colour(colour), x, y),
            "clearColor": partial(self._paint, Marking.COLOUR, ""),
            "clearAllColor": partial(self._clear, Marking.COLOUR),
            "setText": lambda x, y, text="": self._paint(Marking.TEXT, _as_cell_text(text), x, y),
            "clearText": partial(self._paint, Marking.TEXT, ""),
            "clearAllText": partial(self._clear, Marking.TEXT),
            "wasReset": lambda: str(self._was_reset).lower(),
            "ackReset": self._reset,
            "getStat": lambda name: f"{self.card.stats()[name]:.10g}",
        }

    def obey(self, line: str) -> str | None:
        """The response, if the command has one. As in mms, an invalid one is only logged."""
        words = line.split(maxsplit=3 if line.startswith("setText") else -1)
        try:
            return self._commands[words[0]](*words[1:]) if words else None
        except (ValueError, KeyError, TypeError):
            self.log(f"Invalid command: {line}")
            return None

    def log(self, text: str) -> None:
        if self._logged < _MOST_LOGGED:
            self._logged += len(text)
            self.steps[-1].log.extend(printable(line.expandtabs()) for line in text.splitlines())

    def _add_step(self, sentence: str) -> None:
        self._was_reset |= len(self.steps) - 1 in self._resets
        self.steps.append(MouseStep(sentence, self._cell, self._heading, self.card, {}, []))

    def _mark(self, marking: Marking, cell: int, value: str) -> None:
        marks, changes = self._marks[marking], self.steps[-1].changes
        before, _ = changes.pop((marking, cell), (marks.get(cell, ""), ""))
        if value != before:
            changes[marking, cell] = before, value
        marks[cell] = value

    def _open_ahead(self, heading: int, halves: int) -> list[int]:
        """The cells that way, as far as so many half steps and short of any wall or post."""
        cells, cell = list[int](), self._cell + self._offsets[heading]
        while len(cells) < halves and self._blocks.tiles[cell] != WALL:
            cells.append(cell)
            cell += self._offsets[heading]
        return cells

    def _sense(self, origin: int, heading: int, halves: int) -> None:
        for half in range(1, halves + 1):
            self._mark(Marking.SENSED, origin + half * self._offsets[heading], "1")

    def _look(self, turn: int, reach: str = "1") -> str:
        heading, halves = (self._heading + turn) % 8, max(int(reach), 1)
        clear = len(self._open_ahead(heading, halves))
        within = f" within {halves} half steps" if halves > 1 else ""
        self._add_step(
            f"wall{_LOOKS[turn]}: {'a' if clear < halves else 'no'} wall to the {HEADINGS[heading]}{within}"
        )
        self._sense(self._cell, heading, min(clear + 1, halves))
        return str(clear < halves).lower()

    def _move(self, halves: int) -> str:
        """A mouse that crashes stops at the wall."""
        origin, cells = self._cell, self._open_ahead(self._heading, halves)
        has_crashed = not cells or len(cells) < halves
        if cells:
            if self._room() == self._arena.start:
                self.card = self.card.leaving_the_start()
            self._cell, self.card = cells[-1], self.card.after_move(len(cells) / 2)
        has_arrived = self.card.is_on_a_run and self._room() in self._arena.goals
        if has_arrived:
            self.card = self.card.at_the_goal()
        elif self._room() == self._arena.start:
            self.card = self.card._replace(is_on_a_run=False)
        self.card = self.card._replace(crashes=self.card.crashes + has_crashed)
        self.actions += 1
        way = f"{amount(len(cells) / 2)} {HEADINGS[self._heading]}, to {self._place()}"
        self._add_step(f"Crashed after {way}" if has_crashed else f"Moved {way}{': the goal' * has_arrived}")
        self._sense(origin, self._heading, min(len(cells) + 1, halves))
        return "crash" if has_crashed else "ack"

    def _turn(self, turn: int) -> str:
        self._heading, self.card = (self._heading + turn) % 8, self.card.after_turn()
        self.actions += 1
        self._add_step(f"Turned {'right' if turn > 0 else 'left'}, to face {HEADINGS[self._heading]}")
        return "ack"

    def _reset(self) -> str:
        self._cell, self._heading, self.card = self._start, 0, self.card.after_reset()
        self.actions += 1
        self._add_step("Was put back at the start")
        self._was_reset = False
        return "ack"

    def _room(self) -> tuple[int, int]:
        """As in mms, an opening belongs to the room north or east of it."""
        row, column = self._blocks.position(self._cell)
        return (row - 1) // 2, column // 2

    def _place(self) -> str:
        """In the mouse's own terms, where y counts up from the bottom."""
        row, column = self._blocks.position(self._cell)
        return f"x {amount((column - 1) / 2)}, y {amount((self._blocks.rows - 2 - row) / 2)}"

    def _cell_of(self, x: str, y: str) -> int | None:
        row, column = self._arena.rows - 1 - int(y), int(x)
        return self._blocks.cell((2 * row + 1, 2 * column + 1)) if self._arena.holds((row, column)) else None

    def _set_wall(self, value: str, x: str, y: str, side: str) -> None:
        if cell := self._cell_of(x, y):
            self._mark(Marking.OWN_WALL, cell + self._offsets[_SIDES[side]], value)

    def _paint(self, marking: Marking, value: str, x: str, y: str) -> None:
        if cell := self._cell_of(x, y):
            self._mark(marking, cell, value)

    def _clear(self, marking: Marking) -> None:
        for cell in list(self._marks[marking]):
            self._mark(marking, cell, "")


def _checked_colour(letter: str) -> str:
    return COLOURS[list(COLOURS).index(letter)]


def _as_cell_text(text: str) -> str:
    return re.sub("[^ -~]", "?", text[:_LONGEST_TEXT])
