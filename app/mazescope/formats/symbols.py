"""The symbols that mazes are written in."""

EMOJI_WALLS = "⬛🧱🟫"
BLOCK_WALLS = "█▓▒■◼" + EMOJI_WALLS
WALLS = "#%Xx@" + BLOCK_WALLS
FLOORS = " .Oo_·•░□◻⬜\u3000"
TRAILS = "-+*－＊🟩"
STARTS = "SsAaPp🚩"
GOALS = "EeBbGgFf🏁"

WORDS = {
    "true": "1",
    "false": "0",
    "wall": "#",
    "start": "S",
    "entrance": "S",
    **dict.fromkeys(("path", "open", "empty", "free", "floor"), "."),
    **dict.fromkeys(("end", "goal", "exit", "finish"), "E"),
}
"""Whole words that stand for a cell in a matrix, or mark a room."""
