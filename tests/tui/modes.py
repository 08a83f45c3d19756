"""Every mode of the explorer, and how a test enters it."""

from mazescope.formats import ReadOptions, open_maze
from mazescope.solvers import ALGORITHMS
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import Searching

# How each mode is entered: a command, the keys after it, and text that shows that it is there.
MODES = {
    "list": ("back", "", "solutions"),
    "tree": ("next_tab", "", "dead ends"),
    "gallery": ("next_tab", "tab", "Export"),
    "walk": ("walk", "", "Walking"),
    "fog": ("walk", "v V", "Walking"),
    "heat": ("heat_map", "", r"\d%"),
    "lengths": ("lengths", "", "Routes by moves"),
    "editor": ("edit", "", "Undo"),
    "check": ("check", "", "There are "),
    "generator": ("generate", "enter enter", "backtracker-"),
    "preview": ("preview_reading", "", "How to read"),
    "inspector": ("inspector", "", "Source: backtrack"),
    "hidden": ("hide_unfound", "end", "found so far"),
    "race": ("race", "enter", "Standings"),
    "own solver": ("own_solver", "enter", "Reads"),
    "script": ("watch_script", "enter", "Reads"),
    "rules": ("change_rules", "", "blocked"),
    "ice": ("change_rules", "s l i d e enter", "slide ▾"),
    "breaking": ("change_rules", "b r e a k = 1 space t u r n = 2 enter w", "0 of 1 wall"),
    "mouse": ("micromouse", "enter", "Facing"),
}


async def _start_afresh(user, maze):
    """Whatever the random keys have left open or hidden, the next mode must be reachable."""
    state = user.state
    await user.resize(100, 30)
    while user.app.screen is not user.app.explorer or state.jobs.running:
        for job in state.jobs.running:
            job.task.cancel()
        await user.press("escape")
    state.editor = None
    state.open(Document(open_maze(maze), ReadOptions()))
    state.play(Searching(ALGORITHMS["backtrack"], state.maze))
    state.view.hides_unfound = False
    state.view.shows_solutions, state.view.shows_inspector, state.view.shows_only_maze = True, False, False


async def enter(user, mode, maze):
    command, keys, sign = MODES[mode]
    await _start_afresh(user, maze)
    await user.run(command)
    await user.press(*keys.split())
    await user.sees(sign)
