"""The readings that the conventions propose for a maze's symbols. Each gives every symbol a role."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Draft
from mazescope.formats.judging.evidence import Test
from mazescope.formats.symbols.alphabet import BLOCK_WALLS, USUAL_ROLES
from mazescope.formats.symbols.conventions import MARKS, Alphabet, Ground, Marks, Patterns

Roles = dict[str, SymbolRole]

_USUAL_MARKERS = {SymbolRole.START: "S", SymbolRole.GOAL: "E"}
_MOST_SYMBOLS = 12
"""Among more symbols than this, that one stands once shows nothing."""
_MOST_ON_GROUND = 6
"""The wall and the floor together have no more symbols than this."""
_DRAWN_ROUTE = "like a route that is drawn in"


class Proposal(NamedTuple):
    roles: Roles
    needs: tuple[Test, ...]
    notes: dict[str, str]
    """For each symbol whose role is a choice: why."""
    format: str | None = None
    is_rival: bool = False
    runs_first_to_last: bool = False


def by_patterns(draft: Draft, symbols: Iterable[str], patterns: Patterns) -> Roles:
    """For each of the symbols that a pattern matches, the role of the first that does."""
    return {
        symbol: role
        for role, pattern in reversed(patterns.items())
        for symbol in _matching(draft, symbols, pattern)
    }


def _matching(draft: Draft, symbols: Iterable[str], pattern: str) -> list[str]:
    return [symbol for symbol in symbols if _matches(pattern, draft.spelling(symbol))]


@lru_cache(1 << 12)
def _matches(pattern: str, spelling: str) -> bool:
    return bool(re.fullmatch(pattern, spelling))


def _free(draft: Draft, taken: Roles) -> list[str]:
    return [symbol for symbol in draft.counts if symbol not in taken]


def from_alphabet(draft: Draft, given: Roles, alphabet: Alphabet) -> list[Proposal]:
    """Its one reading, if the maze is written in it."""
    if not (alphabet.required and draft.counts.keys() >= set(alphabet.required)):
        return []
    roles = by_patterns(draft, draft.counts, alphabet.roles) | given
    proposal = Proposal(
        roles, alphabet.needs, {}, alphabet.format, runs_first_to_last=alphabet.runs_first_to_last
    )
    return [proposal] if len(roles) == len(draft.counts) else []


def from_conventions(draft: Draft, given: Roles, ranks: Sequence[list[Ground]]) -> Iterator[list[Proposal]]:
    """The readings in ranks, the likeliest first. One that finds more of the ends outranks the rest."""
    markings = [marking for row in MARKS for marking in _markings(draft, given, row)]
    for count, grounds in product((2, 1, 0), ranks):
        yield [
            proposal
            for marking in markings
            if len(marking.roles) - len(given) == count
            for ground in grounds
            for proposal in _on_ground(draft, marking, ground)
        ]


def _markings(draft: Draft, given: Roles, row: Marks) -> Iterator[Proposal]:
    """Proposals in which only the markers have roles yet. The usual letters alone are the first row's."""
    starts = _markers(draft, given, SymbolRole.START, row.start)
    goals = _markers(draft, given, SymbolRole.GOAL, row.goal) if starts else []
    for start, goal in product(starts, goals):
        marked = {start: SymbolRole.START, goal: SymbolRole.GOAL}
        marked.pop("", None)
        notes = {symbol: row.note for symbol, role in marked.items() if USUAL_ROLES.get(symbol) is not role}
        if (start != goal or not start) and (notes or row is MARKS[0]):
            yield Proposal(given | marked, row.needs, notes)


def _markers(draft: Draft, given: Roles, role: SymbolRole, pattern: str) -> list[str]:
    """The symbols that could mark this end. An empty one stands for no marker, or for one that is given."""
    is_given, most = role in given.values(), max(4, len(draft.symbols) // 8)

    def is_rare(symbol: str) -> bool:
        if USUAL_ROLES.get(symbol) is role:
            return draft.counts[symbol] <= most
        return draft.counts[symbol] == 1 and not is_given and len(draft.counts) <= _MOST_SYMBOLS

    markers = _matching(draft, filter(is_rare, _free(draft, given)), pattern)
    return [*markers, ""] if _matches(pattern, _USUAL_MARKERS[role] * is_given) else markers


def _on_ground(draft: Draft, marking: Proposal, ground: Ground) -> Iterator[Proposal]:
    """Each way in which the ground gives a role to all the symbols that are left."""
    free = _free(draft, marking.roles)
    # A matrix of costs may have thousands of symbols, of which a few are enough to rule out most grounds.
    if (
        len(by_patterns(draft, free[:_MOST_SYMBOLS], ground.others))
        < len(free[:_MOST_SYMBOLS]) - _MOST_ON_GROUND
    ):
        return
    walls, floors = _choices(draft, free, ground.wall), _choices(draft, free, ground.floor)
    others = by_patterns(draft, free, ground.others)
    for wall, floor in product(walls, floors):
        chosen = others | dict.fromkeys(floor, SymbolRole.FLOOR) | dict.fromkeys(wall, SymbolRole.WALL)
        if len(chosen) == len(free) and set(wall).isdisjoint(floor):
            notes = marking.notes | _notes(chosen, floor, ground)
            needs = ground.needs + marking.needs
            yield Proposal(marking.roles | chosen, needs, notes, ground.format, ground.is_rival)


def _choices(draft: Draft, free: list[str], pattern: str) -> list[str]:
    """The matching symbols, the commonest first. Those that differ only in case or shade count as one."""
    kinds: dict[str, str] = {}
    for symbol in sorted(_matching(draft, free, pattern), key=draft.counts.__getitem__, reverse=True):
        kind = "█" if symbol in BLOCK_WALLS else symbol.replace("x", "X")
        kinds[kind] = kinds.get(kind, "") + symbol
    return list(kinds.values())[:_MOST_ON_GROUND] or [""] * _matches(pattern, "")


def _notes(chosen: Roles, floor: str, ground: Ground) -> dict[str, str]:
    notes = {}
    for symbol, role in chosen.items():
        if USUAL_ROLES.get(symbol) is not role and role is not SymbolRole.COST:
            notes[symbol] = ground.note
        elif role is SymbolRole.FLOOR and symbol not in floor + " .":
            notes[symbol] = _DRAWN_ROUTE
    # Of a wall and a floor that change places, the wall says it all.
    return notes | dict.fromkeys(floor * (len(notes) > 1), "")
