"""Format numbers and untrusted text for display."""

import re
import shlex
import sys
from collections.abc import Iterable
from decimal import Decimal


def printable(text: str) -> str:
    """Replace control characters, so that newlines and escape sequences have no effect."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "\ufffd" for c in text)


def shell_line(words: Iterable[str]) -> str:
    """The words, quoted so that they can be pasted into this system's shell."""
    if sys.platform == "win32":
        return " ".join(map(_quoted_for_windows, words))
    return shlex.join(words)


def _quoted_for_windows(word: str) -> str:
    """cmd knows only double quotes. Backslashes are doubled only where a quote follows them."""
    if re.fullmatch(r"[\w+=:,./\\-]+", word):
        return word
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""')
    return f'"{escaped}"'


def digits(number: int) -> str:
    """`str(number)`, which Python refuses past 4,300 digits."""
    return f"{Decimal(number):f}"


def grouped(number: int) -> str:
    """A number of any size with thousands separators."""
    return f"{Decimal(number):,f}"


def shortened(number: int, width: int = 15) -> str:
    """The grouped number if it fits in `width`, else `2.4e37`: rounded down, so "at least" stays true."""
    whole = grouped(number)
    if len(whole) <= width or abs(number) < 1000:
        return whole
    figures = digits(abs(number))
    return f"{'-' if number < 0 else ''}{figures[0]}.{figures[1]}e{len(figures) - 1}"


def percentage_of(part: int, whole: int) -> str:
    """In whole percents. Rounding must not turn nearly all into all, or a few into none."""
    percent = (200 * part + whole) // (2 * whole)
    if part and not percent:
        return "<1%"
    return ">99%" if percent == 100 and part < whole else f"{percent}%"


def whole_number(text: str) -> int:
    """Read `1204`, `1,204`, `1_204`, `2.4e37` or `10^15`, at any size. Raises ValueError otherwise."""
    figures = text.strip().lower().replace(",", "").replace("_", "").replace(" ", "")
    if figures.startswith("10^"):
        figures = "1e" + figures[3:]
    try:
        value = Decimal(figures)
        if value.is_finite() and value.adjusted() < 1_000_000 and value == value.to_integral_value():
            return int(value)
    except ArithmeticError:
        pass
    raise ValueError(f"'{printable(text)}' is not a whole number")


def counted(number: int, noun: str) -> str:
    """`1 move`, `1,204 moves`."""
    return f"{shortened(number, 27)} {noun}{'' if number == 1 else 's'}"


def amount(cost: float) -> str:
    """A cost or distance: `13`, `1,204.41`."""
    return f"{cost:,.2f}".removesuffix(".00")


def place(position: tuple[int, int]) -> str:
    """A cell as users write it: `3,5`."""
    return f"{position[0]},{position[1]}"
