"""The `mazescope` command. Each module here is one thin command over the packages below."""

import os
import sys
from contextlib import suppress

from mazescope.cli.console import BAD_INPUT, complain
from mazescope.maze import MazeError

# Each command is `command()` in its module. Only the one that is run gets imported.
COMMANDS = {
    "explore": "explore",
    "solve": "solve",
    "list": "list",
    "count": "count",
    "compare": "compare",
    "check": "check",
    "generate": "generate",
    "convert": "convert",
    "draw": "draw",
}
_OWN_OPTIONS = {"--help", "-h", "--version", "--install-completion", "--show-completion"}
_INTERRUPTED = 130


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in _OWN_OPTIONS or "_MAZESCOPE_COMPLETE" in os.environ:
        _parse(arguments, COMMANDS)
    elif first in COMMANDS:
        _parse(arguments, {first: COMMANDS[first]})
    elif len(arguments) > 1 or first.startswith("-"):
        _run(["explore", *arguments])
    else:  # with nothing to parse, the first frame need not wait for the parser
        from mazescope.cli.launching import launch

        launch(first or None)


def _parse(arguments: list[str], modules: dict[str, str]) -> None:
    from mazescope.cli.parser import application_of

    try:
        application_of(modules)(arguments, prog_name="mazescope")
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # Typer makes that status 1, which means "no route"
            raise stop.__context__ from None
        raise
    finally:
        sys.stdout.flush()


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit: 0 when done, 1 for no route, 2 for bad input. Never with a traceback."""
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # no linear algebra here, and threads slow NumPy's start
    for stream in sys.stdout, sys.stderr:
        with suppress(AttributeError):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except MazeError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except MemoryError:
        complain("there is not enough memory")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python would try the failed write again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"cannot write the output: {error.strerror}")
            sys.exit(BAD_INPUT)
