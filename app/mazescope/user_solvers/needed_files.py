"""Which files a script may read: those beside it, those in the current folder, and those that it names."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from mazescope.maze.formatting import shell_line

_MOST_NAMED, _MOST_NEARBY, _MOST_FOLDERS_UP = 1000, 200, 4
_LARGEST_NAMED, _LARGEST_NEARBY = 128 << 20, 1 << 20  # bytes
_QUOTED = re.compile(r"""(?<=["'])(?=\S*\w)[^"'\n\0]{1,200}(?=["'])""")
_LOOKS_UP = re.compile(r"""\.\.[/\\"']|\.parent|dirname|pardir|sys\.path""")
_IMPORTED = re.compile(r"\b(?:from|import)[ \t]+([\w., ]+)")


def needed_files(script: Path, current_folder: Path, call: str) -> set[Path]:
    """Absolute paths of files and folders. `call` is more code that may name some."""
    homes = {current_folder, script.parent}
    named = islice(_named_by(script, call, homes), _MOST_NAMED)
    needed = {script, *homes, *(path for path in named if _size(path) <= _LARGEST_NAMED)}
    for folder in homes:
        nearby = sorted(filter(os.path.isfile, _entries(folder)), key=_size)[:_MOST_NEARBY]
        needed.update(path for path in nearby if _size(path) <= _LARGEST_NEARBY)
    return needed


def files_of_command(command: str, current_folder: Path) -> set[Path]:
    """The same for a shell command. Each word may name a file, or a Java package, as `maze.Main` does."""
    words = re.findall(r"""[^\s"';&|<>=:]+""", command)
    quoted = " ".join(f'"{word}" "{word.partition(".")[0]}"' for word in words)
    files = [path for word in words if os.path.isfile(path := Path(os.path.normpath(current_folder / word)))]
    relative = [file for file in files if str(file) not in words]
    return needed_files(relative[-1] if relative else current_folder / "program", current_folder, quoted)


def with_link_kept(command: str, current_folder: Path) -> str:
    """A copy of a link such as `.venv/bin/python` would lose its surroundings, so name the link itself."""
    program, space, rest = command.strip().partition(" ")
    is_link = os.path.dirname(program) and (current_folder / program).is_symlink()  # noqa: PTH120
    return shell_line([str(current_folder / program)]) + space + rest if is_link else command


def _named_by(script: Path, call: str, homes: set[Path]) -> Iterator[Path]:
    """What the script names, then what is in those folders and what those modules name, and so on."""
    # Many a script finds a folder above its own, by `..` or `.parent`, and adds it to sys.path.
    upper, bases = script.parents[:-1][:_MOST_FOLDERS_UP], set(homes)
    above = {folder for home in homes for folder in (home, *home.parents)}
    waiting, seen = [script, *_paths_in(call, bases)], set(above)
    for path in waiting:
        if path in seen:
            continue
        seen.add(path)
        yield path
        if os.path.isdir(path):
            waiting += _entries(path)
        elif path.suffix == ".py" or (path == script and _size(path) <= _LARGEST_NEARBY):
            with suppress(OSError):
                code = path.read_text("utf-8", "replace")
                bases.update(upper if _LOOKS_UP.search(code) else ())
                waiting += _paths_in(code, bases)


def _paths_in(code: str, bases: set[Path]) -> list[Path]:
    """The files and folders that exist under the names which `code` quotes or imports."""
    modules = {word for names in _IMPORTED.findall(code) for word in re.findall(r"\w+", names)}
    quoted = {name for name in _QUOTED.findall(code) if not Path(name).anchor}
    # The folder counts too, since the file's name may be a pattern, or that of a file to be written.
    names = {*modules, *(f"{module}.py" for module in modules), *quoted, *map(os.path.dirname, quoted)}
    paths = {Path(os.path.normpath(base / name)) for base in bases for name in names}
    return sorted(filter(_is_file_or_folder, paths))


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        paths = (path for path in folder.iterdir() if not path.name.startswith((".", "__pycache__")))
        return sorted(filter(_is_file_or_folder, paths))
    return []


def _is_file_or_folder(path: Path) -> bool:
    return os.path.isfile(path) or os.path.isdir(path)


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
