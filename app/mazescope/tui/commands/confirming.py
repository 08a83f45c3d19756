"""The questions that keep anything from being lost."""

import os
from pathlib import Path

from mazescope.tui.commands.user_interface import UserInterface


async def confirmed(ui: UserInterface, question: str, yes: str, no: str = "Cancel") -> bool:
    """The safe answer comes first, so that a stray enter loses nothing."""
    return await ui.choose("Are you sure?", {no: "", yes: ""}, explanation=question) == yes


async def may_replace(ui: UserInterface, path: Path) -> bool:
    return not os.path.lexists(path) or await confirmed(ui, f"{path} already exists.", "Replace it")
