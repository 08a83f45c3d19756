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
LONE_PAIRS = (
    *("RC", "RE", "RG", "MC", "ME", "MG"),  # a rat, robot or mouse, and the cheese, exit or goal
    *("IF", "IX"),  # inicio, and fin or a cross
    "PK",  # początek and koniec
    "SZ",  # Start and Ziel
    "IO",  # in and out
    "XY",
)
"""A start and a goal that count only together."""

WORDS = {
    "true": "1",
    "false": "0",
    **dict.fromkeys(("wall", "blocked", "obstacle"), "#"),
    **dict.fromkeys(("start", "entrance", "entry"), "S"),
    **dict.fromkeys(("path", "open", "empty", "free", "floor", "passage", "walkable", "traversable"), "."),
    **dict.fromkeys(("end", "goal", "exit", "finish", "target"), "E"),
}
"""Whole words that stand for a cell in a matrix, or mark a room."""
