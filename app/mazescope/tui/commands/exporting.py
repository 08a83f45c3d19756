"""Commands that take something out of the explorer: pictures, and text for the clipboard."""

from dataclasses import replace
from pathlib import Path

from mazescope.maze import Maze, MazeError, Route
from mazescope.playback.sources.textbook import program
from mazescope.processes.parent_side import in_child
from mazescope.routes.index.heat import Traffic
from mazescope.routes.service.questions import HeatQuestion
from mazescope.tui.commands.confirming import may_replace, write_and_tell
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.command_line import command_line
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.wording import row_name
from mazescope.tui.state.typed_paths import path_to_write

_SUFFIXES = {"search": (".gif",), "gallery": (".png", ".svg"), "heat": (".png", ".svg")}
_PICTURES = {
    "maze": "The bare maze, to print and solve",
    "solution": "With the chosen solution",
    "gallery": "The page of solutions, side by side",
    "heat": "With the share of routes along each passage",
    "search": "A GIF of what is playing, to its first route",
}


def _has_listing(state: ExplorerState) -> bool:
    return state.timeline.source.algorithm is not None


class Exporting(CommandGroup):
    HEADING = "Mazes"

    @command(words="print image draw screenshot save")
    async def export(self) -> None:
        """Export a picture: PNG, SVG, PDF or an animated GIF."""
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
            drawing = await in_child(picture, content, picture_kind(path.name), progress=progress)
            write_and_tell(self.ui, path, drawing)

    @command(words="print")
    async def export_gallery(self) -> None:
        """Export a page of solutions, side by side."""
        from mazescope.render.pictures import gallery_picture, picture_kind

        solutions, client = self.state.solutions, self.state.solutions.client
        across = solutions.gallery.across if solutions.gallery else None

        def page() -> list[tuple[str, Route]] | None:
            end = solutions.page.stop
            captioned = []
            for place in range(solutions.top, min(end, client.count.value) if client.count.exact else end):
                row, number = client.row(place), solutions.numbers.of(place)
                if row is None or number is None:
                    return None
                captioned.append((f"{row_name(number, place)} · {row.route.measure()}", row.route))
            return captioned or None

        with self.state.jobs.replaceable("Finding the solutions"):
            routes = await self.state.awaited(page)
        if path := await self._destination("gallery"):
            async with self.state.jobs.writing(f"Drawing {path.name}"):
                drawing = await in_child(gallery_picture, routes, picture_kind(path.name), across)
                write_and_tell(self.ui, path, drawing)

    @command(words="source code export textbook", when=_has_listing)
    async def save_listing(self) -> None:
        """Save the algorithm's listing, as Python that runs."""
        name, text = self._program()
        path = await self.ui.fill_in("Save the listing as", path_to_write, FormField("File", f"my_{name}.py"))
        if path and await may_replace(self.ui, path):
            write_and_tell(self.ui, path, text.encode())

    @command(words="source code clipboard textbook", when=_has_listing)
    def copy_listing(self) -> None:
        """Copy the algorithm's listing."""
        self.ui.copy(self._program()[1], "the listing")

    def _program(self) -> tuple[str, str]:
        """The name of the algorithm, and its listing."""
        if not (algorithm := self.state.timeline.source.algorithm):
            raise MazeError("Only a search algorithm has a listing.")
        return algorithm.name, program(algorithm.name, self.state.maze)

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
        suffixes = _SUFFIXES.get(subject, (".png", ".svg", ".pdf"))
        rule = f"The name must end in {' or '.join(suffixes)}."

        def checked(text: str) -> Path:
            path = path_to_write(text)
            if path.suffix.lower() not in suffixes:
                raise MazeError(rule)
            return path

        field = FormField("File", f"{Path(self.state.document.suggested_path).stem}-{subject}{suffixes[0]}")
        path = await self.ui.fill_in("Export as", checked, field, explanation=rule)
        return path if path and await may_replace(self.ui, path) else None

    async def _heat(self, maze: Maze) -> Traffic:
        solutions = self.state.solutions
        if solutions.client.maze is not maze:
            raise MazeError("Another maze was opened before the heat map was ready, so it was not saved.")
        solutions.is_exporting_heat = True
        try:
            return await self.state.awaited(lambda: solutions.client.answer(HeatQuestion))
        finally:
            solutions.is_exporting_heat = False
