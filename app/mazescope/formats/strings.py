"""Quick operations on a whole maze that is held in one string, a character a cell."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import AnyStr

from mazescope.maze import Position

_PIECE = 1 << 18


def rows_of(cells: AnyStr, columns: int) -> list[AnyStr]:
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]


def positions_of(symbols: str, wanted: str, columns: int) -> list[Position]:
    """Where any of the `wanted` symbols stand, in reading order."""
    cells = []
    for symbol in set(wanted):
        cell = -1
        while (cell := symbols.find(symbol, cell + 1)) >= 0:
            cells.append(cell)
    return [divmod(cell, columns) for cell in sorted(cells)]


def distinct(text: str) -> set[str]:
    """`set(text)`, many times faster for a long text of few symbols."""
    symbols, position = set(text[:256]), 0
    if text.isascii():
        for piece in _pieces(text):
            symbols.update(_without(piece, symbols))
        return symbols
    while 0 < len(symbols) < 64:
        fresh = re.compile(f"[^{re.escape(''.join(symbols))}]").search(text, position)
        if not fresh:
            return symbols
        position = fresh.start()
        symbols.update(text[position : position + 256])
    return symbols | set(text[position:])


def translated(text: str, tiles: dict[str, str]) -> bytes:
    """The tile for each symbol."""
    result = io.BytesIO()
    result.writelines(_translated_piece(piece, tiles) for piece in _pieces(text))
    return result.getvalue()


def _translated_piece(text: str, tiles: dict[str, str]) -> bytes:
    """Outside ASCII, encoding by a table is many times faster than `translate`."""
    if text.isascii() or len(tiles) > 255 or max(tiles) > "\uffff" or "\0" in tiles:
        return text.translate(str.maketrans(tiles)).encode()
    table = codecs.charmap_build("".join(["\0", *tiles]).ljust(256, "\ufffe"))
    indexes = codecs.charmap_encode(text, "strict", table)[0]
    return indexes.translate("".join([".", *tiles.values()]).ljust(256).encode())


def counts_of(text: str) -> dict[str, int]:
    """How often each character occurs, in order of first appearance."""
    if len(text) < 1000 or len(set(text[:1000])) > 100:
        return dict(Counter(text))
    # Each count is a pass over the text, so the rarer symbols are counted without the commonest two.
    common = [symbol for symbol, _ in Counter(text[::101][:1000]).most_common(2)]
    rest = _without(text, common)
    symbols = distinct(rest)
    counts = Counter(rest) if len(symbols) > 40 else {symbol: rest.count(symbol) for symbol in symbols}
    if len(common) == 2:
        counts[common[1]] = text.count(common[1])
    counts[common[0]] = len(text) - sum(counts.values())
    return {symbol: counts[symbol] for symbol in sorted(counts, key=text.index)}


def _without(text: str, symbols: Iterable[str]) -> str:
    if not text.isascii():
        return re.sub(f"[{re.escape(''.join(symbols))}]+", "", text)
    unwanted = "".join(symbols).encode()
    return "".join(piece.encode().translate(None, unwanted).decode() for piece in _pieces(text))


def _pieces(text: str) -> Iterator[str]:
    """Each step of the work makes a copy, and a small one is quicker."""
    return (text[first : first + _PIECE] for first in range(0, len(text), _PIECE))
