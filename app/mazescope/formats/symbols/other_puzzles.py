"""Know symbols that show a puzzle with rules, or something that no legend would give the right answer to."""

import re
from collections import Counter
from collections.abc import Callable
from string import ascii_letters, ascii_lowercase

from mazescope.formats.border import border_of
from mazescope.formats.draft import Draft
from mazescope.formats.judging.evidence import is_wide_enough
from mazescope.formats.judging.trial import TrialMaze
from mazescope.formats.symbols.alphabet import USUAL_ROLES, number_in
from mazescope.formats.symbols.legend import quoted_symbol

_MOST_UNKNOWN = 40
_UNSOLVED = "which Mazescope does not solve"


def _counts(draft: Draft) -> Counter[str]:
    return Counter({draft.spelling(symbol): count for symbol, count in draft.counts.items()})


def suggested_rule(draft: Draft) -> tuple[str, str] | None:
    """The rule that would give its letters a meaning, and why."""
    counts = _counts(draft)
    if _has_two_letter_portals(draft):
        return None
    return next(((rule, reason) for rule, reason, is_shown in _PUZZLES_WITH_RULES if is_shown(counts)), None)


def check_is_maze(blank: TrialMaze) -> None:
    draft, counts = blank.draft, _counts(blank.draft)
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


def check_is_solved_here(draft: Draft, has_keys: bool) -> None:
    """Refuse the puzzles that would otherwise open, and be answered as another."""
    if _has_moving_obstacles(draft):
        cause = f"these arrows look like moving obstacles, {_UNSOLVED} (--format text reads them as one-way)"
        raise draft.error_at(min(draft.cells_of("<>^v")), cause)
    if _has_two_letter_portals(draft):
        cause = f"this looks like a maze with two-letter portals, {_UNSOLVED}: give each pair one letter"
        raise draft.error_at(
            draft.first_cell("A"), f"{cause}, mark the ends S and E, and use --rules portals"
        )
    if has_keys and draft.counts.get("@", 0) > 1:
        raise draft.error_at(draft.first_cell("@"), f"each @ looks like one of several walkers, {_UNSOLVED}")


def _has_moving_obstacles(draft: Draft) -> bool:
    """A walled field with no ends marked and no other walls, of which much is arrows."""
    if not set("#<>^v") <= draft.counts.keys() <= set("#<>^v."):
        return False
    is_field = draft.counts["#"] == border_of(draft.symbols, draft.columns).count("#")
    return is_field and draft.count_of("<>^v") * 3 > draft.count_of(".")


def _has_two_letter_portals(draft: Draft) -> bool:
    """`AA` and `ZZ` label its ends, along a row or down a column, from a margin of spaces."""
    if not set("AZ #.") <= draft.counts.keys() or draft.counts.keys() & set(ascii_lowercase):
        return False
    gaps = f"(?:.{{{draft.columns - 1}}})?"
    return all(re.search(f"{letter}{gaps}{letter}", draft.symbols) for letter in "AZ")


def _letters(counts: Counter[str]) -> set[str]:
    return set(ascii_letters) & counts.keys()


def _has_both_ends(counts: Counter[str]) -> bool:
    return counts["S"] == 1 and counts["E"] > 0


def _has_keys_and_doors(counts: Counter[str]) -> bool:
    pairs = sum(counts[key] == 1 <= counts[key.upper()] <= 2 for key in ascii_lowercase)
    return pairs + (counts["@"] > 0 or _has_both_ends(counts)) > 1


def _has_only_keys(counts: Counter[str]) -> bool:
    return counts["@"] == 1 and counts["a"] == counts["b"] == counts["c"] == 1


def _has_portals(counts: Counter[str]) -> bool:
    others = _letters(counts) - set("SEXx")
    return _has_both_ends(counts) and bool(others) and all(counts[letter] == 2 for letter in others)


def _has_heights(counts: Counter[str]) -> bool:
    return counts.keys() <= set(ascii_lowercase + "SE#") and _has_both_ends(counts) and len(counts) > 6


def _has_paired_symbols(counts: Counter[str]) -> bool:
    letters = _letters(counts) - USUAL_ROLES.keys()
    paired_digits = sum(counts[digit] == 2 for digit in "23456789")
    return sum(counts[letter] in (2, 4) for letter in letters) > max(2, len(letters) / 2) or paired_digits > 3


def _has_many_letters(counts: Counter[str]) -> bool:
    return len(set(ascii_lowercase) & counts.keys() - USUAL_ROLES.keys()) > 8


def _has_boxes_and_places(counts: Counter[str]) -> bool:
    return {" ", "@"} <= counts.keys() and counts["$"] == counts["."] > 1


Looks = Callable[[Counter[str]], bool]
_KEYS = "this looks like a puzzle with keys and doors"
_PUZZLES_WITH_RULES: tuple[tuple[str, str, Looks], ...] = (
    ("climb=1", "this looks like a map of heights", _has_heights),
    ("keys", _KEYS, _has_keys_and_doors),
    ("keys", _KEYS, _has_only_keys),
    ("portals", "this looks like a puzzle with portals", _has_portals),
)
_OTHER_PUZZLES: dict[str, Looks] = {
    f"{_KEYS}, for which --rules keys needs a key as a and its door as A": lambda counts: (
        {"K", "D"} <= counts.keys()
    ),
    "this looks like prose, or like a map of heights, which --rules climb=1 opens": _has_many_letters,
    "this looks like a puzzle with portals, for which --rules portals needs S, E and a letter a pair": (
        _has_paired_symbols
    ),
    f"this looks like Sokoban, {_UNSOLVED}": _has_boxes_and_places,
    "this has too many different symbols to be a maze": lambda counts: len(counts) > _MOST_UNKNOWN,
}
