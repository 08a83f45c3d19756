"""One plain sentence on what a step did."""

import numpy as np

from mazescope.maze import NOWHERE, Route
from mazescope.maze.formatting import amount, place
from mazescope.maze.rules.state_names import state_name
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.playback.breakpoints import is_dead_end
from mazescope.playback.figures import figure_names, figures_of
from mazescope.playback.recording.cell_states import BACKWARD
from mazescope.playback.timeline import Step, Timeline
from mazescope.solvers.events import Kind


def sentence(timeline: Timeline) -> str:
    step, source = timeline.step, timeline.source
    if step.kind is Kind.BEGIN:
        return source.first_sentence
    if step.kind is Kind.END:
        return source.last_sentence(timeline.counters)
    words = source.describe(timeline.position) or _words(timeline, step)
    if step.kind in BACKWARD:
        return f"From the goal: {words[0].lower()}{words[1:]}"
    return words


def _words(timeline: Timeline, step: Step) -> str:
    maze, algorithm = timeline.maze, timeline.source.algorithm
    grid, frontier = maze.grid, algorithm.frontier if algorithm else ""
    parent = step.current if step.current != step.cell else step.after.parent
    here, back = state_name(maze, step.state), place(maze.position(parent))
    distance = amount(step.after.distance)
    match step.kind:
        case Kind.ADD | Kind.ADD_BACK if parent == NOWHERE:
            return f"Put {here} in the {frontier} to begin"
        case Kind.ADD | Kind.ADD_BACK:
            return f"Added {here} to the {frontier} from {back}{_priority(timeline, step)}"
        case Kind.IMPROVE | Kind.IMPROVE_BACK:
            name = figure_names(timeline)[0]
            return f"Cheaper way to {here} by {back}: {name} {distance}, not {amount(step.before.distance)}"
        case Kind.EXPAND | Kind.EXPAND_BACK:
            dead_end = not maze.rules.keys and is_dead_end(grid, np.array([step.cell], np.int32))[0]
            return (
                f"Took {here} from the {frontier}{': a dead end' if dead_end else _priority(timeline, step)}"
            )
        case Kind.MEET:
            return f"The searches meet at {here}: {_route(timeline)}. A better way may remain"
        case Kind.FOUND if step.state not in maze.problem.goals:
            return f"Nothing left can beat the meeting at {here}: {_route(timeline)}"
        case Kind.FOUND | Kind.ARRIVE if not maze.goals:
            return f"Took the last key at {here}: {_route(timeline)}"
        case Kind.FOUND | Kind.ARRIVE:
            return f"Reached the goal at {here}: {_route(timeline)}"
        case Kind.ENTER if parent == NOWHERE:
            return f"Began at {here}"
        case Kind.ENTER:
            return f"Moved {DIRECTION_NAMES[grid.direction(parent, step.cell)]} to {here}"
        case Kind.DEAD_END | Kind.LEAVE if parent == NOWHERE:
            return f"Nothing left to try from the start, {here}"
        case Kind.DEAD_END:
            return f"Dead end at {here}: back to {back}"
        case Kind.LEAVE if step.state in maze.problem.goals:
            return f"Left the goal to look for more: back to {back}"
        case Kind.LEAVE:
            return f"Finished with {here}: back to {back}"
        case Kind.GIVE_UP:
            return f"Gave up at {here}: going on would only repeat itself"
        case _:
            return _SIMPLE[step.kind].format(here)


_SIMPLE = {
    Kind.FILL: "Filled in the dead end at {}",
    Kind.CARVE: "Opened {}",
    Kind.BUILD: "Walled up {}",
    Kind.PROBE: "Wandered into {}",
    Kind.RETRACT: "Erased {} from the walk",
}


def _priority(timeline: Timeline, step: Step) -> str:
    algorithm = timeline.source.algorithm
    if not (algorithm and algorithm.rank):
        return ""
    *terms, (name, total) = figures_of(timeline, step.state, step.after.distance).items()
    if not terms:
        return f", {name} {amount(total)}"
    return f", {name} = {' + '.join(amount(value) for _, value in terms)} = {amount(total)}"


def _route(timeline: Timeline) -> str:
    return Route(timeline.maze, timeline.path.tolist()).measure()
