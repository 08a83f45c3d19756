"""Refuse symbols that show something other than a maze, for which any legend would give a wrong answer."""

from collections import Counter
from collections.abc import Callable
from string import ascii_letters, ascii_lowercase

from mazescope.formats.judging.evidence import is_wide_enough
from mazescope.formats.judging.trial import TrialMaze
from mazescope.formats.symbols.alphabet import USUAL_ROLES, number_in
from mazescope.formats.symbols.legend import quoted_symbol

_MOST_UNKNOWN = 40


def check_is_maze(blank: TrialMaze) -> None:
    draft = blank.draft
    counts = Counter({draft.spelling(symbol): count for symbol, count in draft.counts.items()})
    are_all_numbers = None not in map(number_in, counts.keys() - {" "})
    if are_all_numbers and len(counts) > 4 and not is_wide_enough(blank):
        raise draft.error_at(
            (0, 0),
            f"these {draft.rows:,} x {draft.columns:,} numbers look like a list, such as of cells, walls or "
            "edges, and not like a grid: give a value for each cell (--format terrain is only for costs)",
        )
    unknown = [symbol for symbol in draft.counts if symbol not in USUAL_ROLES] or list(draft.counts)
    for cause, is_shown in _OTHER_PUZZLES.items():
        if is_shown(counts) and not are_all_numbers:
            spellings = map(draft.spelling, unknown[:_MOST_UNKNOWN])
            listed = ", ".join(f"{quoted_symbol(spelling)} ({counts[spelling]:,})" for spelling in spellings)
            raise draft.error_at(draft.first_cell(unknown[0]), f"{cause}: {listed}")


def _has_keys_and_doors(counts: Counter[str]) -> bool:
    pairs = sum(counts[key] == counts[key.upper()] == 1 for key in ascii_lowercase)
    return pairs + min(counts["@"], 1) > 1 or {"K", "D"} <= counts.keys()


def _has_portals(counts: Counter[str]) -> bool:
    letters = set(ascii_letters) & counts.keys() - USUAL_ROLES.keys()
    paired_digits = sum(counts[digit] == 2 for digit in "23456789")
    return sum(counts[letter] in (2, 4) for letter in letters) > max(2, len(letters) / 2) or paired_digits > 3


def _has_many_letters(counts: Counter[str]) -> bool:
    return len(set(ascii_lowercase) & counts.keys() - USUAL_ROLES.keys()) > 8


def _has_boxes_and_places(counts: Counter[str]) -> bool:
    return {" ", "@"} <= counts.keys() and counts["$"] == counts["."] > 1


_UNSOLVED = "which Mazescope does not solve"
_OTHER_PUZZLES: dict[str, Callable[[Counter[str]], bool]] = {
    f"this looks like a puzzle with keys and doors, {_UNSOLVED}": _has_keys_and_doors,
    f"this looks like prose, or like a map of heights, {_UNSOLVED}": _has_many_letters,
    f"this looks like a puzzle with portals, {_UNSOLVED}": _has_portals,
    f"this looks like Sokoban, {_UNSOLVED}": _has_boxes_and_places,
    "this has too many different symbols to be a maze": lambda counts: len(counts) > _MOST_UNKNOWN,
}
