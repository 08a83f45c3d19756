"""Commands that take something out of the explorer: pictures, and text for the clipboard."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze, MazeError
from mazescope.processes.parent_side import in_child
from mazescope.routes.service.client import NumberedRoute
from mazescope.routes.service.questions import HeatQuestion
from mazescope.storage import write_atomically
from mazescope.tui.commands.confirming import may_replace
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.command_line import command_line
from mazescope.tui.state.solutions.wording import distinct_digits
from mazescope.tui.state.typed_paths import path_to_write

_CAPTION_DIGITS = 15
_PICTURES = {
    "maze": "The bare maze, to print and solve",
    "solution": "With the chosen solution",
    "gallery": "The page of solutions, side by side",
    "heat": "With the share of routes through each cell",
    "search": "A GIF of what is playing, to its first route",
}


class Exporting(CommandGroup):
    HEADING = "Mazes"

    @command()
    async def export(self) -> None:
        """Export a picture: PNG, SVG or an animated GIF."""
        from mazescope.render.pictures import PictureContent, picture, picture_kind

        state = self.state
        if not (subject := await self.ui.choose("Export a picture", _PICTURES)):
            return
        if subject == "gallery":
            await self.export_gallery()
            return
        content = PictureContent(state.maze)
        if subject == "solution":
            content = replace(content, route=(await state.chosen_route()).path)
        elif subject == "search":
            sources = [lane.source for lane in state.playback.timelines]
            algorithms = [source.algorithm for source in sources if source.algorithm]
            content = replace(
                content, algorithms=algorithms, source=None if sources[0].algorithm else sources[0]
            )
        if not (path := await self._destination(subject)):
            return
        async with state.jobs.writing(f"Drawing {path.name}") as progress:
            if subject == "heat":
                content = replace(content, heat=await self._heat(content.maze))
            write_atomically(
                path, await in_child(picture, content, picture_kind(path.name), progress=progress)
            )
        self.ui.tell(f"Saved {path}")

    @command()
    async def export_gallery(self) -> None:
        """Export a page of solutions, side by side."""
        from mazescope.render.pictures import gallery_picture, picture_kind

        solutions, client = self.state.solutions, self.state.solutions.client
        across = solutions.gallery.across if solutions.gallery else None

        def page() -> list[NumberedRoute] | None:
            end = solutions.top + solutions.page_size
            places = range(solutions.top, min(end, client.count.value) if client.count.exact else end)
            rows = [row for row in map(client.row, places) if row]
            return rows if rows and len(rows) == len(places) else None

        with self.state.jobs.replaceable("Finding the solutions"):
            rows = await self.state.awaited(page)
        numbers = distinct_digits([row.number for row in rows], _CAPTION_DIGITS)
        routes = [
            (f"{number} · {row.route.measure()}", row.route)
            for number, row in zip(numbers, rows, strict=True)
        ]
        if path := await self._destination("gallery"):
            async with self.state.jobs.writing(f"Drawing {path.name}"):
                write_atomically(
                    path, await in_child(gallery_picture, routes, picture_kind(path.name), across)
                )
            self.ui.tell(f"Saved {path}")

    @command()
    async def copy_route(self) -> None:
        """Copy the chosen solution to the clipboard."""
        self.ui.copy(str(await self.state.chosen_route()), "the solution")

    @command()
    def copy_command_line(self) -> None:
        """Copy the command that reopens this moment."""
        lines = [line := command_line(self.state)]
        if not self.state.solutions.is_in_search_order:
            lines.append("It opens this step with every solution listed, in DFS order.")
        self.ui.copy(line, "this command", *lines)

    async def _destination(self, subject: str) -> Path | None:
        suffixes = (".gif",) if subject == "search" else (".png", ".svg")
        rule = f"The name must end in {' or '.join(suffixes)}."

        def checked(text: str) -> Path:
            path = path_to_write(text)
            if path.suffix.lower() not in suffixes:
                raise MazeError(rule)
            return path

        field = FormField("File", f"{Path(self.state.document.suggested_path).stem}-{subject}{suffixes[0]}")
        path = await self.ui.fill_in("Export as", checked, field, explanation=rule)
        return path if path and await may_replace(self.ui, path) else None

    async def _heat(self, maze: Maze) -> NDArray[np.float64]:
        solutions = self.state.solutions
        if solutions.client.maze is not maze:
            raise MazeError("Another maze was opened before the heat map was ready, so it was not saved.")
        solutions.is_exporting_heat = True
        try:
            return await self.state.awaited(lambda: solutions.client.answer(HeatQuestion))
        finally:
            solutions.is_exporting_heat = False
