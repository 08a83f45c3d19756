"""The example mazes, example solvers and manual pages that ship with the package."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# Inside the package once installed, at the top level in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


def _by_name(folder: str, pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / folder).glob(pattern))}


@cache
def example_mazes() -> dict[str, Path]:
    return _by_name("mazes", "*.txt")


def example_solvers() -> dict[str, Path]:
    return _by_name("solvers", "*.py")


def manual_pages() -> dict[str, Path]:
    return _by_name("manual", "*.md")
