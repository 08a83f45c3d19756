"""Commands that bring in another maze."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import randrange

from mazescope.bundled import example_mazes
from mazescope.formats import Reading, ReadOptions, open_maze, parse_maze
from mazescope.maze import MazeError
from mazescope.maze.formatting import whole_number
from mazescope.playback.timeline import Timeline
from mazescope.processes.parent_side import in_child
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.actions.saving import confirmed, may_drop_edits
from mazescope.tui.commands import command, gesture
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.file_picker import FilePicker
from mazescope.tui.dialogs.form import Field, Form
from mazescope.tui.model.document import Document

# Anything larger is read in a child process, where it shows progress and can be cancelled.
_QUICK_BYTES, _QUICK_ROOMS = 30_000, 2500
_QUICK_SUFFIXES = (".txt", ".csv", ".json", ".lay", ".maz", ".py")


def _is_quick(name: str) -> bool:
    if not os.path.lexists(name):
        return True
    return (
        name.endswith(_QUICK_SUFFIXES) and os.path.isfile(name) and Path(name).stat().st_size < _QUICK_BYTES
    )


class Opening(ExplorerGroup):
    """Mazes."""

    _problem = 0

    @command("o", footer="Open")
    async def open(self) -> None:
        """Open an example or a file (or paste a maze)."""
        titles = {name: path.read_text("utf-8").partition("\n")[0] for name, path in example_mazes().items()}
        picker = FilePicker("Open a maze", {name: title.lstrip("# ") for name, title in titles.items()})
        if (name := await self.screen.ask(picker)) and await may_drop_edits(self.screen):
            await self._open(f".{os.sep}-" if name == "-" else name, ReadOptions())

    @command("e", footer="Edit")
    async def edit(self) -> None:
        """Edit the maze."""
        await self.screen.edit()

    @command("C", wide_footer="Create")
    async def generate(self) -> None:
        """Create a maze, and watch it being generated."""
        from mazescope.generators import GENERATORS, Plan, size_from
        from mazescope.playback.sources.generator import GeneratorSource

        options = {name: generator.summary for name, generator in GENERATORS.items()}
        if not (generator := await self.screen.ask(Choice("Generator", options))):
            return

        def planned(size: str, loops: str, seed: str) -> Plan:
            chosen_seed = whole_number(seed) if seed else randrange(100_000)
            return Plan(*size_from(size), generator, whole_number(loops or "0"), chosen_seed)

        camera = self.screen.viewpoints[0].camera
        size = f"{max(camera.height // 4 - 1, 2)}x{max(camera.width // 4 - 1, 2)}"
        fields = Field("Rooms", size, "ROWSxCOLS"), Field("Loops", hint="0"), Field("Seed", hint="any")
        plan = await self.screen.ask(Form(f"New maze by {generator}", planned, *fields))
        if plan and await may_drop_edits(self.screen):
            with self.screen.busy("Generating") as progress:
                is_quick = plan.rows * plan.columns <= _QUICK_ROOMS
                maze = plan.maze() if is_quick else await in_child(plan.maze, progress=progress)
            self.session.solver = None
            document = Document.unfiled(maze, f"{generator}-{plan.seed}")
            document.recipe = (
                f"{plan.rows}x{plan.columns} -g {generator} --loops {plan.loops} --seed {plan.seed}"
            )
            await self.screen.take(document)
            self.session.watch(Timeline(GeneratorSource(plan)))

    @command("ctrl+r f5")
    async def reload(self) -> None:
        """Read the file again, and start afresh."""
        document = self.session.document
        if not document.reading.path:
            await self.screen.take(document)
        elif await may_drop_edits(self.screen):
            await self._open(str(document.reading.path), document.options)

    @command("<")
    async def previous_problem(self) -> None:
        """Previous problem of a MovingAI scenario."""
        await self._turn_to_problem(-1)

    @command(">")
    async def next_problem(self) -> None:
        """Next problem of a MovingAI scenario."""
        await self._turn_to_problem(1)

    @gesture
    async def paste(self, text: str) -> None:
        """A file dropped on the terminal arrives as its pasted path."""
        name = text.strip().strip("'\"").replace("\\ ", " ")
        if not await may_drop_edits(self.screen):
            return
        if os.path.isfile(name):
            await self._open(name, ReadOptions())
        else:
            await self._read(
                len(text) < _QUICK_BYTES, "pasted text", parse_maze, text, ReadOptions(), "pasted text"
            )

    @gesture
    async def follow_the_file(self) -> None:
        document = self.session.document
        question = f"{document.title} has changed on disk, and you have unsaved edits."
        if not document.is_unsaved or await confirmed(self.screen, question, "Reload it", "Keep my edits"):
            await self._open(str(document.reading.path), document.options)

    async def _turn_to_problem(self, way: int) -> None:
        document = self.session.document
        if not (problem := document.reading.problem):
            raise MazeError("Only a MovingAI .scen file has problems to step through.")
        if await may_drop_edits(self.screen):
            # A second press may come while the first problem is still being read.
            is_under_way = self.screen.activity and self._problem
            self._problem = ((is_under_way or problem.number) - 1 + way) % problem.total + 1
            await self._open(str(document.reading.path), replace(document.options, problem=self._problem))

    async def _open(self, name: str, options: ReadOptions) -> None:
        await self._read(_is_quick(name), Path(name).name, open_maze, name, options)

    async def _read(
        self,
        is_quick: bool,
        name: str,
        reader: Callable[..., Reading],
        source: str,
        options: ReadOptions,
        *more: str,
    ) -> None:
        before = self.session.document.maze
        with self.screen.busy(f"Opening {name}") as progress:
            arguments = source, options, *more
            reading = (
                reader(*arguments) if is_quick else await in_child(reader, *arguments, progress=progress)
            )
        if self.session.document.maze is before or await may_drop_edits(self.screen):  # edited meanwhile?
            await self.screen.take(Document(reading, options))
