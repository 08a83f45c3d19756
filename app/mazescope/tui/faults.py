"""What the user is told of an error that no code expected."""

from traceback import format_exception

from mazescope.storage import state_folder

_LONGEST_CAUSE = 200


def fault_report(error: Exception) -> list[str]:
    """The lines to show. The traceback is written to a file, which the last of them names."""
    cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
    lines = [f"That failed, through a fault in Mazescope. {cause}"]
    file = state_folder() / "last-error.txt"
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text("".join(format_exception(error)), "utf-8", "replace")
    except OSError:
        return lines
    return [*lines, f"The details are in {file}"]
