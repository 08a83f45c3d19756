"""The usual meanings of the symbols in a maze."""

EMOJI_WALLS = "⬛🧱🟫"
# Û, ², ± and ° are the DOS blocks █, ▓, ▒ and ░ as Windows shows them.
BLOCK_WALLS = "█▓▒■◼Û²±" + EMOJI_WALLS
WALLS = "#%Xx@" + BLOCK_WALLS
FLOORS = " .Oo_·•░°□◻⬜\u3000"
TRAILS = "-+*－＊🟩"
STARTS = "SsAaPp🚩"
GOALS = "EeBbGgFf🏁"
LETTERS = "Ll"
ARROWS = "^vV<>"

# These mark an end only if they occur once, in a maze that lacks that end.
SURE_LONE_STARTS, SURE_LONE_GOALS = "@🟢🐭🐁", "*🔴🟥🧀🎯"
LONE_STARTS, LONE_GOALS = SURE_LONE_STARTS + "Oo🟩", SURE_LONE_GOALS + "XxTtD$"
LONE_PAIRS = "RC", "IF"
"""A start and a goal that count only together: the rat and the cheese, and inicio and fin."""

WORDS = {
    "true": "1",
    "false": "0",
    **dict.fromkeys(("wall", "blocked", "obstacle"), "#"),
    **dict.fromkeys(("start", "entrance", "entry"), "S"),
    **dict.fromkeys(("path", "open", "empty", "free", "floor", "passage"), "."),
    **dict.fromkeys(("end", "goal", "exit", "finish", "target"), "E"),
}
"""Whole words that stand for a cell in a matrix, or mark a room."""
