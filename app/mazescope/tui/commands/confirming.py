"""The questions and copies that keep anything from being lost."""

import os
from pathlib import Path

from mazescope.storage import write_keeping_the_old
from mazescope.tui.commands.user_interface import UserInterface


async def confirmed(ui: UserInterface, question: str, yes: str, no: str = "Cancel") -> bool:
    """The safe answer comes first, so that a stray enter loses nothing."""
    return await ui.choose("Are you sure?", {no: "", yes: ""}, explanation=question) == yes


async def may_replace(ui: UserInterface, path: Path) -> bool:
    return not os.path.lexists(path) or await confirmed(ui, f"{path} already exists.", "Replace it")


def write_and_tell(ui: UserInterface, path: Path, content: bytes, remark: str = "") -> None:
    copy = write_keeping_the_old(path, content)
    ui.tell(f"Saved {path}{remark}", *([f"What it held is kept as {copy}"] if copy else []))
