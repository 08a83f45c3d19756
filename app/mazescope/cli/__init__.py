"""The `mazescope` command: picks a subcommand, runs it, and turns errors into exit statuses."""

import atexit
import gc
import os
import sys
from contextlib import suppress

from mazescope.cli.console import fail
from mazescope.maze import MazeError

# Each is `command()` in commands/NAME.py. Only the one that is run gets imported.
COMMANDS = (
    "explore",
    "solve",
    "list",
    "count",
    "tree",
    "compare",
    "check",
    "generate",
    "book",
    "convert",
    "describe",
    "draw",
    "watch",
    "grade",
    "mouse",
)
_OWN_OPTIONS = {"--help", "-h", "--version", "--install-completion", "--show-completion"}
_INTERRUPTED = 130


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in _OWN_OPTIONS or "_MAZESCOPE_COMPLETE" in os.environ:
        _parse(arguments, COMMANDS)
    elif first in COMMANDS:
        _parse(arguments, (first,))
    elif len(arguments) > 1 or first.startswith("-"):
        _run(["explore", *arguments])
    else:  # with nothing to parse, the first frame need not wait for the parser
        from mazescope.cli.launching import launch

        launch(first or None)


def _parse(arguments: list[str], commands: tuple[str, ...]) -> None:
    from mazescope.cli.parser import application_of

    try:
        application_of(commands)(arguments, prog_name="mazescope")
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # Typer makes that status 1, which means "no route"
            raise stop.__context__ from None
        raise
    finally:
        sys.stdout.flush()


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit: 0 when done, 1 for no route, 2 for bad input. Never with a traceback."""
    # Our few matrices are tiny, and starting threads for them slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # a deep search keeps many small objects alive, and makes no cycles
    atexit.register(gc.freeze)  # spares the collector its last passes over every module
    for stream in sys.stdout, sys.stderr:
        with suppress(AttributeError):
            # A pipe or a file gets UTF-8. The local code page, as on Windows, would turn `█` into `?`.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")  # type: ignore[union-attr]
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except MazeError as error:
        fail(str(error))
    except MemoryError:
        fail("there is not enough memory")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python would try the failed write again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            fail(f"cannot write the output: {error.strerror}")
