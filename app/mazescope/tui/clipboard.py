"""The system's clipboard, for the terminals that ignore a request to copy, as macOS Terminal does."""

import os


def copied_to_system_clipboard(text: str) -> bool:
    """Try to copy `text`. True only if the clipboard is then seen to hold it."""
    if "SSH_CONNECTION" in os.environ:  # the user's clipboard is on another machine
        return False
    import pyperclip

    try:
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
