"""Commands that write the maze, and the questions that keep anything from being lost."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from mazescope.formats import encoded, format_for, losses, write_atomically
from mazescope.maze import MazeError
from mazescope.processes.parent_side import in_child
from mazescope.tui.actions.group import Group
from mazescope.tui.commands import command
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.form import Field, Form

if TYPE_CHECKING:
    from mazescope.tui.stage import Stage

_QUICK_TO_ENCODE = 10_000  # cells


class Saving(Group):
    """Save."""

    @command("ctrl+s")
    async def save(self) -> None:
        """Save the maze."""
        await save(self.screen)

    @command("W")
    async def save_as(self) -> None:
        """Save under another name, or in another format."""
        await save(self.screen, ask_where=True)


def path_from(text: str) -> Path:
    if not text or "\0" in text:
        raise MazeError("Give a file name.")
    return Path(os.path.expanduser(text))


async def confirmed(screen: "Stage", question: str, yes: str, no: str = "Cancel") -> bool:
    """The safe answer comes first, so that a stray enter loses nothing."""
    return await screen.ask(Choice("Are you sure?", {no: "", yes: ""}, explanation=question)) == yes


async def may_replace(screen: "Stage", path: Path) -> bool:
    return not os.path.lexists(path) or await confirmed(screen, f"{path} already exists.", "Replace it")


async def may_drop_edits(screen: "Stage") -> bool:
    document = screen.session.document
    if not document.is_unsaved:
        return True
    options = {"Save": "and then go on", "Discard": "the edits, and go on", "Cancel": ""}
    answer = await screen.ask(
        Choice("Unsaved edits", options, explanation=f"Your edits to {document.title} are not saved.")
    )
    if answer == "Save":
        await save(screen)
    return answer == "Discard" or not document.is_unsaved


async def save(screen: "Stage", ask_where: bool = False) -> None:
    """Only a file that was saved from here is written again without a question."""
    document = screen.session.document
    maze, path = document.maze, document.reading.path
    if ask_where or not (path and document.was_saved):

        def destination(text: str) -> Path:
            format_for(path_from(text), maze)
            return path_from(text)

        explanation = "A .txt or .json file holds everything. Also .csv, .map and .png."
        field = Field("File", document.suggested_path)
        path = await screen.ask(Form("Save as", destination, field, explanation=explanation))
    if not path or not (document.owns(path) or await may_replace(screen, path)):
        return
    format = format_for(path, maze)
    lost = losses(maze, format)
    title = ["the title line"] if document.reading.title and document.owns(path) else []
    question = f"{path.name} would lose: {'; '.join(lost + title)}."
    if (lost or title) and not await confirmed(screen, question, "Save it anyway"):
        return
    with screen.busy(f"Saving {path.name}"):
        is_quick = len(maze.tiles) <= _QUICK_TO_ENCODE
        write_atomically(path, encoded(maze, format) if is_quick else await in_child(encoded, maze, format))
    if lost:
        document.overlook_change_on_disk()
    else:
        document.saved_as(path, maze)
    screen.say(f"Saved {path}" + ", without what it cannot hold" * bool(lost))
