"""Everything that the explorer shows, in plain objects with no Textual in them."""
