"""Commands that change the rules, or the goal where there is no route."""

from mazescope.maze import Maze, rules_from
from mazescope.maze.formatting import place
from mazescope.maze.rules.placing import with_rules
from mazescope.maze.rules.statement import RULES
from mazescope.processes.parent_side import in_child
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.commands.mazes.touching import Touching
from mazescope.tui.commands.user_interface import FormField, UserInterface
from mazescope.tui.state.explorer_state import ExplorerState

_RULE_LINES = "\n".join(f"{rule.example:<13}{rule.meaning}" for rule in RULES.values())


class Ruling(CommandGroup):
    HEADING = Touching.HEADING
    WORKS_IN_EDITOR = True

    @command(words="keys doors portals ice slide turn cost heights climb break puzzle")
    async def change_rules(self) -> None:
        """Rules: keys, ice, turns…"""
        state = self.state

        def ruled(text: str) -> Maze:
            return with_rules(state.maze, rules_from(text))

        field = FormField("Rules", str(state.maze.rules), "none")
        if maze := await self.ui.fill_in("Rules", ruled, field, explanation=_RULE_LINES):
            _show(maze, state, self.ui)


class UnderRules(CommandGroup):
    """Only a maze with rules spends a key on them."""

    HEADING = Touching.HEADING

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return bool(state.maze.rules)

    @command("R", when=lambda state: False)
    async def change_rules_by_key(self) -> None:
        """Change the rules."""
        await self.ui.run(Ruling.change_rules)


class WithNoRoute(CommandGroup):
    HEADING = Touching.HEADING

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return not state.editor and state.solutions.client.total.is_zero and bool(state.maze.goals)

    @command("N", words="unreachable partial closest fallback")
    async def go_nearest(self) -> None:
        """Goal to the nearest cell."""
        from mazescope.attempts import nearest_goal_route

        state, maze = self.state, self.state.maze
        with state.jobs.replaceable("Finding the nearest cell"):
            route = await in_child(nearest_goal_route, maze)
        if state.maze is maze:
            _show(route.maze, state, self.ui)
            state.selection.choose_route(state.playback, route)
            nearest = place(route.cells[-1])
            self.ui.tell(
                f"The nearest cell that can be reached is {nearest}. The goal is now there; u undoes that."
            )


def _show(maze: Maze, state: ExplorerState, ui: UserInterface) -> None:
    watched = state.playback.timelines
    state.document.history.change(maze)
    if state.can_be_touched:
        state.follow_edit()
    elif not state.editor:
        state.open(state.document)
    algorithms = filter(None, (lane.source.algorithm for lane in watched))
    if reasons := [f"{reason}." for each in algorithms if (reason := each.why_not(maze.rules))]:
        ui.tell(*reasons)
