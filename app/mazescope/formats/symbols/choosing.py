"""Give each symbol its role: propose readings, test them, and choose the one that is left, or doubt."""

from collections.abc import Iterator
from functools import cache

from mazescope.formats.dialect import Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, Layout, ReadContext
from mazescope.formats.judging import evidence
from mazescope.formats.judging.trial import TrialMaze
from mazescope.formats.strings import counts_of
from mazescope.formats.symbols import conventions
from mazescope.formats.symbols.alphabet import FLOORS, spelt
from mazescope.formats.symbols.legend import roles_in_legend
from mazescope.formats.symbols.other_puzzles import check_is_solved_here, suggested_rule
from mazescope.formats.symbols.proposals import Proposal, Roles, by_patterns, from_alphabet, from_conventions
from mazescope.formats.symbols.ruled import roles_under
from mazescope.maze import rules_from

Settings = dict[str, Setting[SymbolRole]]
Tried = tuple[Proposal, TrialMaze]

_ENDS = SymbolRole.START, SymbolRole.GOAL


def with_roles_chosen(draft: Draft, context: ReadContext) -> Draft:
    """The draft with its roles, tiles and markers. The dialect is told each role, and how sure it is."""
    dialect = context.dialect
    draft.counts = counts_of(draft.symbols)
    _check_printable(draft)
    is_left_to_us = not (dialect.format.is_given or context.options.legend or context.options.wall)
    if is_left_to_us:
        check_is_solved_here(draft, context.rules.keys)
    settled = roles_under(context.rules, draft) | _roles_of_format(draft, context)
    settled |= _declared_roles(draft, context) | _given_roles(draft, context)
    blank = TrialMaze(draft, dialect, "".join(settled))
    chosen = _choose(blank, _values(settled), context)
    is_plain = chosen and Origin.DOUBTFUL not in {setting.origin for setting in chosen[1].values()}
    if is_left_to_us and not is_plain and _suggest_rule(draft, context):
        return with_roles_chosen(draft, context)
    trial, settings = chosen or _suggestion(blank, _values(settled))
    settings |= settled
    dialect.roles = {draft.spelling(symbol): settings[symbol] for symbol in draft.counts}
    dialect.counts = {draft.spelling(symbol): count for symbol, count in draft.counts.items()}
    return trial.draft


def _suggest_rule(draft: Draft, context: ReadContext) -> bool:
    """Rules are never guessed, so letters that look as if they need one put the file in doubt."""
    if context.rules.letter_rule or not (suggested := suggested_rule(draft)):
        return False
    rule, reason = suggested
    context.dialect.rules = Setting(rules_from(f"{context.rules} {rule}"), Origin.DOUBTFUL, reason)
    return True


def _values(settings: Settings) -> Roles:
    return {symbol: setting.value for symbol, setting in settings.items()}


def _check_printable(draft: Draft) -> None:
    for symbol in draft.counts:
        if not draft.spelling(symbol).isprintable() and symbol not in FLOORS:
            name = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
            cause = f"{name} cannot be a cell: replace it with spaces or remove it"
            raise draft.error_at(draft.first_cell(symbol), cause)


def _given_roles(draft: Draft, context: ReadContext) -> Settings:
    """The roles that --legend and --wall give."""
    symbols = {draft.spelling(symbol): symbol for symbol in draft.counts}
    wall, legend = context.options.wall or "", context.options.legend or ""
    roles = dict.fromkeys(symbols.keys() & ({wall} & symbols.keys() or set(wall)), SymbolRole.WALL)
    roles |= roles_in_legend(legend, symbols, spelt if draft.layout is Layout.TABLE else str)
    return {symbols[spelling]: Setting(role, Origin.OPTION) for spelling, role in roles.items()}


def _declared_roles(draft: Draft, context: ReadContext) -> Settings:
    """The roles that the file's own words give. Code has many a `start = 0`, so an end has to be rare."""
    declared = {spelt(spelling): role for spelling, role in draft.declared.roles.items()}
    settings = {}
    for symbol, count in draft.counts.items():
        role = declared.get(draft.spelling(symbol))
        is_credible = count == 1 and symbol not in "01" if role in _ENDS else not context.options.wall
        if role and is_credible:
            settings[symbol] = Setting(role, Origin.INFERRED, "since the file says so")
    return settings


def _roles_of_format(draft: Draft, context: ReadContext) -> Settings:
    """The roles in the alphabet of the format that the file is said to have."""
    for alphabet in conventions.ALPHABETS:
        if alphabet.format == context.dialect.format.value:
            draft.runs_first_to_last = alphabet.runs_first_to_last
            roles = _within_wall_option(by_patterns(draft, draft.counts, alphabet.roles), context)
            return {symbol: Setting(role) for symbol, role in roles.items()}
    return {}


def _within_wall_option(roles: Roles, context: ReadContext) -> Roles:
    """--wall names all the walls, so with it a format's own are floor."""
    opened = {symbol: SymbolRole.FLOOR for symbol, role in roles.items() if role is SymbolRole.WALL}
    return roles | opened if context.options.wall else roles


def _choose(blank: TrialMaze, given: Roles, context: ReadContext) -> tuple[TrialMaze, Settings] | None:
    @cache
    def trial_of(roles: frozenset[tuple[str, SymbolRole]]) -> TrialMaze:
        return blank.with_roles(dict(sorted(roles)))

    for rank in _ranks(blank.draft, given, context):
        tried = [(proposal, trial_of(frozenset(proposal.roles.items()))) for proposal in rank]
        left = [(proposal, trial) for proposal, trial in tried if _passes(proposal, trial)]
        if left:
            return _of_those_left(left, context)
    return None


def _suggestion(blank: TrialMaze, given: Roles) -> tuple[TrialMaze, Settings]:
    from mazescope.formats.symbols.suggestions import suggestion  # which few files need

    return suggestion(blank, given)


def _ranks(draft: Draft, given: Roles, context: ReadContext) -> Iterator[list[Proposal]]:
    """The proposals, the likeliest first: named formats, and then the conventions."""
    is_rooms, is_literal = draft.layout is Layout.ROOMS, context.dialect.format.value == "chars"
    alphabets = () if is_rooms or is_literal else conventions.ALPHABETS
    named = [proposal for alphabet in alphabets for proposal in from_alphabet(draft, given, alphabet)]
    if draft.counts.keys() - given.keys() <= {"#"}:  # Nothing is left to choose.
        named.append(Proposal(dict.fromkeys(draft.counts, SymbolRole.WALL), (), {}))
    for proposal in named:
        yield [proposal._replace(roles=_within_wall_option(proposal.roles, context) | given)]
    if context.options.wall:
        yield from from_conventions(draft, given, conventions.GROUNDS_BESIDE_GIVEN_WALLS)
    grounds = conventions.GROUNDS_IN_ROOMS if is_rooms else conventions.GROUNDS
    for rank in from_conventions(draft, given, grounds):
        yield [proposal._replace(needs=(*proposal.needs, *conventions.ALWAYS_NEEDED)) for proposal in rank]


def _passes(proposal: Proposal, trial: TrialMaze) -> bool:
    has_open_cell = set(proposal.roles.values()) != {SymbolRole.WALL}
    return all(has_open_cell and test(trial) for test in proposal.needs)


def _of_those_left(left: list[Tried], context: ReadContext) -> tuple[TrialMaze, Settings]:
    """The one reading, or else the likeliest with the symbols in doubt on which the others differ."""
    left = [(proposal, trial) for proposal, trial in left if evidence.given_ends_are_open(trial)] or left
    if any(other.roles != left[0][0].roles for other, _ in left):
        left.sort(key=lambda item: not evidence.has_route(item[1]))
    proposal, trial = left[0]
    settings = {symbol: Setting(role) for symbol, role in proposal.roles.items()}
    for symbol, note in proposal.notes.items():
        if note:
            settings[symbol].infer(proposal.roles[symbol], note)
    disputed = {symbol for other, _ in left for symbol, _ in other.roles.items() - proposal.roles.items()}
    if proposal.is_rival and not (disputed or proposal.format):
        disputed = set(trial.draft.having(SymbolRole.WALL, SymbolRole.FLOOR))
    for symbol in disputed:
        role, place = proposal.roles[symbol], trial.draft.place_of(trial.draft.first_cell(symbol))
        reason = "these could mark an end" if role in _ENDS else "either could be the wall"
        settings[symbol].doubt(role, reason, place)
    _name_format(proposal, context)
    trial.draft.runs_first_to_last |= proposal.runs_first_to_last
    return trial, settings


def _name_format(proposal: Proposal, context: ReadContext) -> None:
    format = context.dialect.format
    if proposal.format and proposal.is_rival:
        format.doubt(proposal.format, "as costs these numbers leave no route, so they may be codes")
    elif proposal.format == "terrain":
        format.infer("terrain", "since the matrix has many values: each is a cost, and any below 1 a wall")
    elif proposal.format:
        format.usual(proposal.format)
