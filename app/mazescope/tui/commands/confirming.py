"""The questions that keep anything from being lost."""

import os
from pathlib import Path

from mazescope.tui.commands.user_interface import UserInterface
from mazescope.tui.state.explorer_state import ExplorerState


async def confirmed(ui: UserInterface, question: str, yes: str, no: str = "Cancel") -> bool:
    """The safe answer comes first, so that a stray enter loses nothing."""
    return await ui.choose("Are you sure?", {no: "", yes: ""}, explanation=question) == yes


async def may_replace(ui: UserInterface, path: Path) -> bool:
    return not os.path.lexists(path) or await confirmed(ui, f"{path} already exists.", "Replace it")


async def may_drop_edits(state: ExplorerState, ui: UserInterface) -> bool:
    document = state.document
    if not document.is_unsaved:
        return True
    options = {"Save": "and then go on", "Discard": "the edits, and go on", "Cancel": ""}
    answer = await ui.choose(
        "Unsaved edits", options, explanation=f"Your edits to {document.title} are not saved."
    )
    if answer == "Save":
        await ui.run("save")
    return answer == "Discard" or (answer == "Save" and not document.is_unsaved)
