"""Commands that write the maze, and offer the edits that were kept."""

from pathlib import Path

from mazescope.formats import encoded, format_for, losses
from mazescope.formats.files import content_of
from mazescope.maze import Maze, MazeError
from mazescope.processes.parent_side import in_child
from mazescope.storage import write_atomically
from mazescope.tui.commands.confirming import confirmed, may_replace, write_and_tell
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.user_interface import FormField, UserInterface
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.kept_edits import discard, restored
from mazescope.tui.state.typed_paths import path_to_write

_QUICK_TO_ENCODE = 10_000  # cells
_WITH_LOSSES = ", without what it cannot hold"
_KEPT_EDITS_CHOICES = {"Restore": "them, still unsaved", "Later": "from the menu", "Discard": "them"}


class Saving(CommandGroup):
    HEADING = "Mazes"
    WORKS_IN_EDITOR = True

    @command("ctrl+s", words="write")
    async def save(self) -> None:
        """Save the maze.

        Only a file that was saved from here is written again without a question.
        """
        document = self.state.document
        if document.reading.path and document.was_saved:
            await self._save_to(document.reading.path)
        else:
            await self.save_as()

    @command(words="convert write")
    async def save_as(self) -> None:
        """Save under another name, or in another format."""

        def destination(text: str) -> Path:
            format_for(path_to_write(text), self.state.maze)
            return path_to_write(text)

        explanation = "A .txt or .json file holds everything. Also .csv, .map and .png."
        field = FormField("File", self.state.document.suggested_path)
        if path := await self.ui.fill_in("Save as", destination, field, explanation=explanation):
            await self._save_to(path)

    @command(when=lambda state: state.kept_edits and state.kept_edits.left_behind())
    async def restore_edits(self) -> None:
        """Restore edits that an earlier run left unsaved."""
        if not (self.state.kept_edits and self.state.kept_edits.left_behind()):
            raise MazeError("No earlier run left unsaved edits.")
        await self.offer_kept_edits()

    @gesture
    async def offer_kept_edits(self) -> None:
        """Ask about each maze that was left unsaved, until one is restored or the user cancels."""
        if not (kept_edits := self.state.kept_edits):
            return
        for file, time in kept_edits.left_behind():
            try:
                document = restored(file)
            except MazeError as error:
                self.ui.tell(str(error), is_error=True)
                continue
            name = document.reading.path or document.title
            news = f"Mazescope ended before your edits of {time:%Y-%m-%d %H:%M} to {name} were saved."
            answer = await self.ui.choose("Edits were kept", _KEPT_EDITS_CHOICES, explanation=news)
            if answer == "Discard":
                discard(file)
            elif answer != "Later":
                if answer == "Restore" and await may_drop_edits(self.state, self.ui):
                    self.state.open(document)
                    kept_edits.update(document)  # before the old copy goes
                    discard(file)
                return

    async def _save_to(self, path: Path) -> None:
        document, maze = self.state.document, self.state.maze
        if not (document.owns(path) or await may_replace(self.ui, path)):
            return
        format = format_for(path, maze)
        lost = losses(maze, format)
        at_stake = lost + await self._lost_from_source(path, format)
        question = f"{path.name} would lose: {'; '.join(at_stake)}."
        if at_stake and not await confirmed(self.ui, question, "Save it anyway"):
            return
        async with self.state.jobs.writing(f"Saving {path.name}"):
            content = await _encoded(maze, format)
            if document.was_saved and document.owns(path):  # it holds only an earlier save
                write_atomically(path, content)
                self.ui.tell(f"Saved {path}{_WITH_LOSSES * bool(lost)}")
            else:
                write_and_tell(self.ui, path, content, _WITH_LOSSES * bool(lost))
        if lost:
            document.ignore_change_on_disk()
        else:
            document.saved_as(path, maze)

    async def _lost_from_source(self, path: Path, format: str) -> list[str]:
        """What the user's file or text has that will not be written back."""
        document = self.state.document
        extras = list(document.reading.extras)
        if extras or document.was_saved or not document.owns(path):
            return extras
        # The program that the file was made for may not read it in our symbols or with our keys.
        async with self.state.jobs.writing(f"Saving {path.name}"):
            ours = await _encoded(document.reading.maze, format)
        is_spelt_our_way = content_of(path).split() == ours.split()
        return [] if is_spelt_our_way else ["its own symbols and layout"]


async def may_drop_edits(state: ExplorerState, ui: UserInterface) -> bool:
    document = state.document
    if not document.is_unsaved:
        return True
    options = {"Save": "and then go on", "Discard": "the edits, and go on", "Cancel": ""}
    answer = await ui.choose(
        "Unsaved edits", options, explanation=f"Your edits to {document.title} are not saved."
    )
    if answer == "Save":
        await ui.run(Saving.save)
    return answer == "Discard" or (answer == "Save" and not document.is_unsaved)


async def _encoded(maze: Maze, format: str) -> bytes:
    if len(maze.tiles) <= _QUICK_TO_ENCODE:
        return encoded(maze, format)
    return await in_child(encoded, maze, format)
