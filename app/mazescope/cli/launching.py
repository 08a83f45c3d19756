"""Starting the explorer on whatever terminal there is."""

import gc
import locale
import os
import stat
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from mazescope.cli.console import EXIT_BAD_INPUT, remark
from mazescope.cli.files import read
from mazescope.formats import Reading, ReadOptions
from mazescope.formats.opening import check_no_doubts
from mazescope.maze import MazeError
from mazescope.solvers import ALGORITHMS
from mazescope.storage import state_folder

if TYPE_CHECKING:  # these are slow to import
    from mazescope.cli.solver_options import SolverChoice
    from mazescope.mouse.running import Mouse
    from mazescope.tui.state.document import Document
    from mazescope.tui.state.modes import Playback
    from mazescope.user_solvers import SolverFile

_FIRST_MAZE = "six-ways"
_NO_TERMINAL = "the explorer needs a terminal; solve, list, count and the others in mazescope --help do not"


class Appearance(NamedTuple):
    light: bool | None = None
    """None for the theme that was last chosen."""
    ascii_only: bool = False


def launch(
    name: str | None,
    options: ReadOptions | None = None,
    choice: "SolverChoice | None" = None,
    appearance: Appearance | None = None,
    solution: int | None = None,
    step: int | None = None,
) -> None:
    options = options or ReadOptions()
    reading = read(name or ("-" if has_screen() and _is_piped_in() else _FIRST_MAZE), options, has_screen())
    if choice and choice.algorithm:
        choice.algorithm.check_obeys(reading.maze.rules)
    _prepare_terminal()
    from mazescope.tui.state.document import Document
    from mazescope.tui.state.modes import Playback, RunningOwnSolver, Searching

    algorithm, solver, _, time_limit = choice or (None, None, None, 10)
    playback: Playback
    if solver:
        playback = RunningOwnSolver.before_run(solver, reading.maze)
        playback.rivals = [algorithm] if algorithm else []
    else:
        playback = Searching(algorithm or ALGORITHMS["backtrack"], reading.maze)
    _run(Document(reading, options), playback, time_limit, appearance or Appearance(), solution, step)


def launch_on_script(
    script: "SolverFile", time_limit: float, appearance: Appearance, step: int | None
) -> NoReturn:
    """The script runs first, since its maze is not known until then."""
    import asyncio

    from mazescope.user_solvers import watch

    if not has_screen():
        raise MazeError("the explorer needs a terminal; without one, give watch --json")
    trace = asyncio.run(watch(script, time_limit))
    _prepare_terminal()
    from mazescope.tui.state.document import Document
    from mazescope.tui.state.modes import RunningOwnSolver

    playback = RunningOwnSolver.before_run(script, trace.maze)
    playback.trace = trace
    _run(Document.without_file(trace.maze, script.path.name), playback, time_limit, appearance, None, step)


def launch_on_mouse(
    mouse: "Mouse", reading: Reading, options: ReadOptions, appearance: Appearance
) -> NoReturn:
    _prepare_terminal()
    from mazescope.tui.state.document import Document
    from mazescope.tui.state.modes.running_mouse import RunningMouse

    _run(
        Document(reading, options),
        RunningMouse(mouse, reading.maze),
        mouse.limits.seconds,
        appearance,
        None,
        None,
    )


def has_screen() -> bool:
    return sys.stdout.isatty() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def _prepare_terminal() -> None:
    """Call before the explorer is imported."""
    if not (has_screen() and _take_the_keyboard()):
        raise MazeError(_NO_TERMINAL)
    os.environ.setdefault("TEXTUAL_FPS", "240")  # how soon a change is drawn, not how often
    sys.setswitchinterval(0.0005)  # keys are read by a thread, which must get its turn during play
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]  # or asyncio loads it, for no connection
    gc.disable()  # until the first frame: starting up makes many objects and next to no garbage


def _run(
    document: "Document",
    playback: "Playback",
    time_limit: float,
    appearance: Appearance,
    solution: int | None,
    step: int | None,
) -> NoReturn:
    from mazescope.tui.app import Mazescope
    from mazescope.tui.state.kept_edits import KeptEdits
    from mazescope.tui.state.settings import Settings

    ascii_only = appearance.ascii_only or not _has_unicode()
    dark = None if appearance.light is None else not appearance.light
    remembered = Settings.read(settings_file := state_folder() / "settings.json")
    app = Mazescope(document, playback, time_limit, solution, step, ascii_only, dark, replace(remembered))
    app.state.kept_edits = KeptEdits(state_folder())
    app.run_in_terminal()
    if app.state.settings != remembered:
        app.state.settings.write(settings_file)
    document = app.state.document
    # The preview of a file in doubt was cancelled.
    check_no_doubts(document.reading, document.options)
    if document.recipe and not document.was_saved:
        remark(f"to make that maze again: mazescope generate {document.recipe}")
    sys.exit(0 if app.return_code == 0 else EXIT_BAD_INPUT)


def _is_piped_in() -> bool:
    return sys.stdin is not None and stat.S_IFMT(os.fstat(0).st_mode) in (stat.S_IFIFO, stat.S_IFREG)


def _take_the_keyboard() -> bool:
    """If a maze came down a pipe, put the terminal in the pipe's place."""
    try:
        if sys.platform == "win32":  # where even NUL passes for a terminal
            os.dup2(os.open("CONIN$", os.O_RDWR), 0)
        elif not os.isatty(0):
            os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR), 0)
    except OSError:
        return False
    return True


def _has_unicode() -> bool:
    encodings = [sys.stderr.encoding]
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return all(encoding.lower().startswith("utf") for encoding in encodings)
