"""Commands for puzzle designers: the verdict, pictures and the clipboard."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mazescope.formats import write_atomically
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted
from mazescope.processes.parent_side import in_child
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.actions.saving import may_replace, path_from
from mazescope.tui.commands import command
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.form import Field, Form

_PICTURES = {
    "maze": "The bare maze, to print and solve",
    "solution": "With the chosen solution",
    "heat": "With the share of routes through each cell",
    "search": "An animated GIF of the algorithm",
}


class Sharing(ExplorerGroup):
    """Check and share."""

    @command("c", wide_footer="Check")
    async def check(self) -> None:
        """Check: is there exactly one solution?"""
        from mazescope.uniqueness import check

        session, maze = self.session, self.session.maze
        if session.verdict:
            session.verdict = None
            return
        with self.screen.busy("Checking"):
            verdict = await in_child(check, maze)
        if session.maze is maze:
            session.player.pause()
            session.verdict = verdict

    @command("!")
    async def fix(self) -> None:
        """Add or remove walls to leave one solution."""
        if not self.session.verdict:
            await self.check()
        verdict, document = self.session.verdict, self.session.document
        if verdict and verdict.walls and verdict.fix:
            document.history.change(verdict.fix)
            await self.screen.take(document)
            self.screen.say(
                f"Changed {counted(len(verdict.walls), 'wall')}. The editor can undo it; ctrl+s saves."
            )
            await self.check()

    @command("E", wide_footer="Export")
    async def export(self) -> None:
        """Export a picture: PNG, SVG or an animated GIF."""
        from mazescope.render.pictures import PictureContent, picture, picture_kind

        session = self.session
        if not (content := await self.screen.ask(Choice("Export a picture", _PICTURES))):
            return
        subject = PictureContent(
            session.maze,
            route=(await self.chosen()).route.path if content == "solution" else (),
            heat=await self._heat() if content == "heat" else None,
            algorithm=session.algorithms[0].name,
        )

        suffixes = (".gif",) if content == "search" else (".png", ".svg")

        def destination(text: str) -> Path:
            if not text.lower().endswith(suffixes):
                raise MazeError(f"The name must end in {' or '.join(suffixes)}.")
            return path_from(text)

        stem = Path(session.document.suggested_path).stem
        field = Field("File", f"{stem}-{content}{suffixes[0]}")
        explanation = f"The name ends in {' or '.join(suffixes)}."
        path = await self.screen.ask(Form("Export as", destination, field, explanation=explanation))
        if path and await may_replace(self.screen, path):
            with self.screen.busy(f"Drawing {path.name}") as progress:
                write_atomically(
                    path, await in_child(picture, subject, picture_kind(path.name), progress=progress)
                )
            self.screen.say(f"Saved {path}")

    @command("y")
    async def copy_route(self) -> None:
        """Copy the chosen solution to the clipboard."""
        self.screen.app.copy_to_clipboard(str((await self.chosen()).route))
        self.screen.say("Sent the solution to the terminal's clipboard.")

    async def _heat(self) -> NDArray[np.float64]:
        browser = self.session.browser
        browser.catalogue.want_heat()
        try:
            return await self.awaited("Weighing the routes", lambda: browser.catalogue.heat)
        finally:
            browser.ask_for_summaries()
