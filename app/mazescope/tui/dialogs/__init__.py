"""Questions to the user. A dialog's `asked_on` returns the answer, or None."""
