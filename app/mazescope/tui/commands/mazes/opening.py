"""Commands that bring in another maze."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import randrange

from mazescope.bundled import example_mazes
from mazescope.formats import Reading, ReadOptions, open_maze, parse_maze
from mazescope.formats.notes import doubts_of
from mazescope.maze import MazeError
from mazescope.maze.formatting import shell_line, whole_number
from mazescope.processes.parent_side import in_child
from mazescope.tui.commands.confirming import confirmed
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.mazes.editing import OpeningEditor
from mazescope.tui.commands.mazes.saving import Saving, may_drop_edits
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import Generating
from mazescope.tui.state.reading_preview import ReadingPreview
from mazescope.tui.state.typed_paths import QUICK_BYTES, is_quick_to_read, path_meant

# Anything larger is made in a child process, where it shows progress and can be cancelled.
_QUICK_ROOMS = 2500
_NEW, _GENERATE = "new…", "generate…"
_OTHER_WAYS = {_NEW: "A blank maze to draw on", _GENERATE: "A random maze, by one of six algorithms"}


class Opening(CommandGroup):
    HEADING = "Mazes"
    WORKS_IN_EDITOR = True

    _problem_being_read = 0

    @command("o", words="load import")
    async def open(self) -> None:
        """Open an example or a file."""
        first_lines = {
            name: path.read_text("utf-8").partition("\n")[0] for name, path in example_mazes().items()
        }
        titles = {name: line.lstrip("# ") for name, line in first_lines.items()}
        name = await self.ui.pick_maze(titles | _OTHER_WAYS)
        if name == _NEW:
            await self.ui.run(OpeningEditor.new_maze)
        elif name == _GENERATE:
            await self.generate()
        elif name and await self._may_drop_edits():
            await self._open_file(f".{os.sep}-" if name == "-" else name, ReadOptions())

    @command("ctrl+r f5", words="refresh rerun")
    async def reload(self) -> None:
        """Reload maze and solver."""
        document = self.state.document
        if not document.reading.path:
            self._open(document)
        elif await self._may_drop_edits():
            await self._open_file(str(document.reading.path), document.options)

    @command(
        words="legend format import",
        when=lambda state: state.document.was_saved or state.document.reading.dialect.format.value,
    )
    async def preview_reading(self) -> None:
        """See how the file was read, and correct its symbols and ends."""
        document = self.state.document
        if document.was_saved:
            name = str(document.reading.path)
            await self._open_file(name, document.options, wants_preview=True)
        elif not document.reading.dialect.format.value:
            raise MazeError("This maze was not read from a file.")
        elif (reviewed := await self._reviewed(document)) and await self._may_drop_edits():
            self._open(reviewed)

    @command(words="new random make shape heart word")
    async def generate(self) -> None:
        """Create a maze, and watch it being generated."""
        from mazescope.generators import GENERATORS, Plan, size_from
        from mazescope.playback.sources.generator import GeneratorSource
        from mazescope.puzzles.recipe import Recipe

        options = {name: generator.summary for name, generator in GENERATORS.items()}
        if not (generator := await self.ui.choose("Generator", options)):
            return

        def planned(size: str, loops: str, seed: str, shape: str, word: str) -> tuple[Plan, str]:
            """With the arguments of `generate` that make it again."""
            recipe = Recipe(generator, whole_number(loops or "0"), shape or None, word or None)
            plan = recipe.plan(size_from(size), whole_number(seed) if seed else randrange(100_000))
            words = [
                size.replace(" ", ""),
                "-g",
                generator,
                "--loops",
                str(plan.loops),
                "--seed",
                str(plan.seed),
            ]
            return plan, shell_line(
                words + [f"--shape={shape}"] * bool(shape) + [f"--text={word}"] * bool(word)
            )

        camera = self.state.view.viewpoint.camera
        size = FormField(
            "Rooms", f"{max(camera.height // 4 - 1, 2)}x{max(camera.width // 4 - 1, 2)}", "ROWSxCOLS"
        )
        fields = size, FormField("Loops", hint="0"), FormField("Seed", hint="any")
        shapes = FormField("Shape", hint="heart, star, circle… or a picture's file"), FormField("Or a word")
        answer = await self.ui.fill_in(f"New maze by {generator}", planned, *fields, *shapes)
        if not (answer and await self._may_drop_edits()):
            return
        (plan, arguments), before = answer, self.state.maze
        with self.state.jobs.replaceable("Generating") as progress:
            is_quick = plan.rows * plan.columns <= _QUICK_ROOMS
            maze = plan.maze() if is_quick else await in_child(plan.maze, progress=progress)
        if self.state.maze is before or await self._may_drop_edits():  # edited meanwhile?
            document = Document.without_file(maze, f"{generator}-{plan.seed}")
            document.recipe = arguments
            self.state.open(document)
            self.state.play(Generating(GeneratorSource(plan), maze))

    @command(when=lambda state: state.document.reading.problem)
    async def previous_problem(self) -> None:
        """Previous problem of a MovingAI scenario."""
        await self._turn_to_problem(-1)

    @command(when=lambda state: state.document.reading.problem)
    async def next_problem(self) -> None:
        """Next problem of a MovingAI scenario."""
        await self._turn_to_problem(1)

    @gesture
    async def paste(self, text: str) -> None:
        """A file dropped on the terminal arrives as its pasted path."""
        name = path_meant(text)
        if not await self._may_drop_edits():
            return
        if os.path.isfile(name):
            await self._open_file(name, ReadOptions())
        else:
            read = partial(parse_maze, text, ReadOptions(), "pasted text", allow_doubts=True)
            await self._read("pasted text", read, ReadOptions(), is_quick=len(text) < QUICK_BYTES)

    @gesture
    async def begin(self, solution: int | None = None, step: int | None = None) -> None:
        """What follows the first frame."""
        if doubts_of(self.state.document.reading.dialect):
            if not (reviewed := await self._reviewed(self.state.document)):
                self.ui.exit()  # All that is left to show is a guess that the user has turned down.
                return
            self.state.open(reviewed)
        await self.ui.run(Saving.offer_kept_edits)
        if notes := self.state.document.notes:
            self.ui.tell(*notes)
        await self.ui.run(Solving.run_own_solver)  # now, since the step to open at is one of its own
        await self.ui.run(Browsing.open_at, solution, step)

    @gesture
    async def reload_changed_file(self) -> None:
        document = self.state.document
        document.ignore_change_on_disk()
        question = f"{document.title} has changed on disk, and you have unsaved edits."
        if not document.is_unsaved or await confirmed(self.ui, question, "Reload it", "Keep my edits"):
            await self._open_file(str(document.reading.path), document.options)

    async def _may_drop_edits(self) -> bool:
        return await may_drop_edits(self.state, self.ui)

    async def _turn_to_problem(self, way: int) -> None:
        document = self.state.document
        if not (problem := document.reading.problem):
            raise MazeError("Only a MovingAI .scen file has problems to step through.")
        if not await self._may_drop_edits():
            return
        # A second press may come while the first problem is still being read.
        number = ((self._problem_being_read or problem.number) - 1 + way) % problem.total + 1
        self._problem_being_read = number
        try:
            await self._open_file(str(document.reading.path), replace(document.options, problem=number))
        finally:
            if self._problem_being_read == number:
                self._problem_being_read = 0

    async def _open_file(self, name: str, options: ReadOptions, wants_preview: bool = False) -> None:
        read = partial(open_maze, name, options, allow_doubts=True)
        await self._read(Path(name).name, read, options, is_quick_to_read(name), wants_preview)

    async def _read(
        self,
        name: str,
        read: Callable[..., Reading],
        options: ReadOptions,
        is_quick: bool,
        wants_preview: bool = False,
    ) -> None:
        before = self.state.maze
        with self.state.jobs.replaceable(f"Opening {name}") as progress:
            reading = read() if is_quick else await in_child(read, progress=progress)
        document = Document(reading, options)
        if wants_preview or doubts_of(reading.dialect):
            if not (reviewed := await self._reviewed(document)):
                return
            document = reviewed
        is_agreed = self.state.maze is before and not wants_preview  # unless edited meanwhile
        if is_agreed or await self._may_drop_edits():
            self._open(document)

    async def _reviewed(self, document: Document) -> Document | None:
        """The document as the user has corrected it in the preview. None if they cancel."""
        preview = ReadingPreview(document.reading, document.options)
        if not await self.ui.review_reading(preview):
            return None
        return Document(preview.reading, preview.options)

    def _open(self, document: Document) -> None:
        if document.notes and document.notes != self.state.document.notes:
            self.ui.tell(*document.notes)
        self.state.open(document)
