"""The command of the heat map."""

from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class ShowingHeat(CommandGroup):
    HEADING = "Mazes"

    @command("m", words="traffic share every common needed cells")
    def heat_map(self) -> None:
        """Heat map of all routes."""
        solutions = self.state.solutions
        self.state.resume()
        solutions.shows_heat = not solutions.shows_heat
        if solutions.gallery:  # which hides the maze
            solutions.show_tab(SolutionsTab.LIST)
            solutions.shows_heat = True
