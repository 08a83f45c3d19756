"""Everything that can be drawn, with its colours, its glyph, and its name in the legend."""

from enum import IntEnum, auto
from typing import NamedTuple


class Ink(IntEnum):
    """What a pixel shows. Where several overlap, the later one wins."""

    OUTSIDE = 0
    WALL = auto()
    WALL_READ = auto()
    FOG = auto()
    MIXED = auto()  # wall and floor in one pixel
    FLOOR = auto()
    UNUSED = auto()
    # The colours that a micromouse may give a room.
    BLACK, BLUE, GREY, CYAN, GREEN = auto(), auto(), auto(), auto(), auto()
    ORANGE, RED, WHITE, YELLOW, DARK_BLUE = auto(), auto(), auto(), auto(), auto()
    DARK_CYAN, DARK_GREY, DARK_GREEN, DARK_RED, DARK_YELLOW = auto(), auto(), auto(), auto(), auto()
    DARK_ORANGE, DARK_VIOLET = auto(), auto()
    SENSED = auto()
    WATER = auto()
    TERRAIN_1, TERRAIN_2, TERRAIN_3, TERRAIN_4 = auto(), auto(), auto(), auto()
    HEAT_1, HEAT_2, HEAT_3, HEAT_4, HEAT_5 = auto(), auto(), auto(), auto(), auto()
    FAINT_BACKTRACKED, FAINT_VISITED, FAINT_FRONTIER = auto(), auto(), auto()
    REACHABLE = auto()
    FILLED = auto()
    BACKTRACKED = auto()
    READ = auto()
    WRITTEN = auto()
    VISITED = auto()
    VISITED_BACK = auto()
    VISITED_1, VISITED_2, VISITED_3, VISITED_4 = auto(), auto(), auto(), auto()  # on terrain
    BACK_1, BACK_2, BACK_3, BACK_4 = auto(), auto(), auto(), auto()
    REVISITED = auto()  # in another state
    REMEMBERED = auto()  # in a variable of a user's solver
    SHADE_1, SHADE_2, SHADE_3, SHADE_4, SHADE_5, SHADE_6 = auto(), auto(), auto(), auto(), auto(), auto()
    FRONTIER = auto()
    FRONTIER_BACK = auto()
    PROBED = auto()
    TINTED = auto()
    PINNED_GAP = auto()
    PINNED = auto()
    SHARED = auto()
    SOLUTION_RETURNING = auto()
    SOLUTION = auto()
    SOLUTION_AGAIN = auto()
    CHANGED = auto()
    PATH_RETURNING = auto()
    PATH = auto()
    PATH_AGAIN = auto()
    BRANCH = auto()
    HINT_GAP = auto()
    HINT = auto()
    LETTER = auto()
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6 = auto(), auto(), auto(), auto(), auto(), auto()  # or portals
    DOOR_1, DOOR_2, DOOR_3, DOOR_4, DOOR_5, DOOR_6 = auto(), auto(), auto(), auto(), auto(), auto()
    NEEDED = auto()  # by every route
    THROUGH = auto()
    AVOID = auto()
    BREAKPOINT = auto()
    FIX = auto()
    START = auto()
    GOAL = auto()
    FAULT = auto()
    CURRENT = auto()
    WALKER = auto()
    CURSOR = auto()
    LABEL = auto()
    TEXT = auto()


class CellStyle(NamedTuple):
    dark: str
    light: str
    ansi: str
    """Among the sixteen colours of a plain terminal."""
    glyph: str = " "
    label: str = ""


CELL_STYLES = {
    Ink.OUTSIDE: CellStyle("#0e1118", "#f1efe8", "black"),
    Ink.WALL: CellStyle("#4b5470", "#3b4259", "bright_black", "█", "wall"),
    Ink.WALL_READ: CellStyle("#7681a6", "#707a9c", "white", "▓"),
    Ink.FOG: CellStyle("#2a2e3b", "#d3d2cf", "white", "░", "unseen"),
    Ink.MIXED: CellStyle("#2b3246", "#a6a9b4", "black", "░"),
    Ink.FLOOR: CellStyle("#1c1f25", "#fffefa", "black"),
    Ink.BLACK: CellStyle("#050608", "#8d8d8d", "black", "k"),
    Ink.BLUE: CellStyle("#2446c8", "#9db4ff", "bright_blue", "b"),
    Ink.GREY: CellStyle("#6f727a", "#cfcfcf", "white", "a"),
    Ink.CYAN: CellStyle("#14909c", "#8ff0f5", "bright_cyan", "c"),
    Ink.GREEN: CellStyle("#1f9440", "#8fe89f", "bright_green", "g"),
    Ink.ORANGE: CellStyle("#c26a10", "#ffc584", "yellow", "o"),
    Ink.RED: CellStyle("#c22a2a", "#ff9d9d", "bright_red", "r"),
    Ink.WHITE: CellStyle("#9a9ca3", "#ececf4", "bright_white", "w"),
    Ink.YELLOW: CellStyle("#9c8f0c", "#fff27a", "bright_yellow", "y"),
    Ink.DARK_BLUE: CellStyle("#14226e", "#6f87dc", "blue", "B"),
    Ink.DARK_CYAN: CellStyle("#0c5158", "#52b8bf", "cyan", "C"),
    Ink.DARK_GREY: CellStyle("#3a3b40", "#a9a9a9", "bright_black", "A"),
    Ink.DARK_GREEN: CellStyle("#125c22", "#58b56b", "green", "G"),
    Ink.DARK_RED: CellStyle("#6e1616", "#d46a6a", "red", "R"),
    Ink.DARK_YELLOW: CellStyle("#5f5708", "#c4b83f", "yellow", "Y"),
    Ink.DARK_ORANGE: CellStyle("#743d08", "#d9944a", "yellow", "O"),
    Ink.DARK_VIOLET: CellStyle("#55197a", "#b07ad4", "magenta", "V"),
    Ink.SENSED: CellStyle("#16303d", "#dff0f7", "blue", "·"),
    Ink.WATER: CellStyle("#14305a", "#cfe0fb", "blue", "~", "water"),
    Ink.TERRAIN_1: CellStyle("#27271f", "#f5eed6", "black"),
    Ink.TERRAIN_2: CellStyle("#383220", "#ebddb0", "black"),
    Ink.TERRAIN_3: CellStyle("#4b3d21", "#dfc98c", "black"),
    Ink.TERRAIN_4: CellStyle("#5f4922", "#d0b168", "black"),
    Ink.UNUSED: CellStyle("#1c1f25", "#fffefa", "black", " "),
    Ink.HEAT_1: CellStyle("#4d3a14", "#efd98f", "yellow", "·"),
    Ink.HEAT_2: CellStyle("#755710", "#e8b93c", "yellow", ":"),
    Ink.HEAT_3: CellStyle("#ad7d12", "#d19206", "bright_yellow", "+"),
    Ink.HEAT_4: CellStyle("#fbc52d", "#a86c00", "bright_yellow", "o"),
    Ink.HEAT_5: CellStyle("#fff3b8", "#6b4500", "bright_white", "O"),
    Ink.NEEDED: CellStyle("#3ee6f0", "#00b4cc", "bright_cyan", "◆", "on every route"),
    Ink.FAINT_BACKTRACKED: CellStyle("#2b212b", "#fbeef0", "black", "×", "tried"),
    Ink.FAINT_VISITED: CellStyle("#1b2b38", "#ebf5f8", "black", "·", "visited"),
    Ink.FAINT_FRONTIER: CellStyle("#224552", "#cdebf3", "black", "○", "frontier"),
    Ink.REACHABLE: CellStyle("#17506e", "#bfe3f2", "blue", "·", "reachable"),
    Ink.FILLED: CellStyle("#3d3148", "#d9d0e0", "magenta", "▒", "filled"),
    Ink.BACKTRACKED: CellStyle("#4a2439", "#f6d3dc", "magenta", "×", "tried"),
    Ink.READ: CellStyle("#17506e", "#bfe3f2", "blue", "·", "read"),
    Ink.WRITTEN: CellStyle("#5d3f96", "#d3c0f5", "magenta", "+", "written"),
    Ink.VISITED: CellStyle("#17506e", "#bfe3f2", "blue", "·", "visited"),
    Ink.VISITED_BACK: CellStyle("#4f3585", "#dccdf7", "magenta", ":", "from goal"),
    Ink.VISITED_1: CellStyle("#215c6c", "#b0d9de", "blue", "·"),
    Ink.VISITED_2: CellStyle("#2f6869", "#9fcbc6", "blue", "·"),
    Ink.VISITED_3: CellStyle("#427565", "#8ebcac", "blue", "·"),
    Ink.VISITED_4: CellStyle("#587f5e", "#7cab91", "blue", "·"),
    Ink.BACK_1: CellStyle("#5b3f82", "#d6c0e6", "magenta", ":"),
    Ink.BACK_2: CellStyle("#694a7e", "#cfb1d2", "magenta", ":"),
    Ink.BACK_3: CellStyle("#785679", "#c7a1bc", "magenta", ":"),
    Ink.BACK_4: CellStyle("#886373", "#bd90a4", "magenta", ":"),
    Ink.REVISITED: CellStyle("#2f74ad", "#8cc3ea", "cyan", ":", "again"),
    Ink.REMEMBERED: CellStyle("#1d6b5c", "#aee3cf", "green", ":", "visited"),
    Ink.SHADE_1: CellStyle("#232f7a", "#e3f5d3", "blue", ".", "near"),
    Ink.SHADE_2: CellStyle("#1f4c92", "#bfe8cb", "blue", "·"),
    Ink.SHADE_3: CellStyle("#1c6a9c", "#96d8cb", "bright_blue", ":"),
    Ink.SHADE_4: CellStyle("#1d889a", "#74c3d4", "bright_blue", "="),
    Ink.SHADE_5: CellStyle("#35a493", "#62a5da", "cyan", "*"),
    Ink.SHADE_6: CellStyle("#6fbd8a", "#6f86d6", "cyan", "#", "far"),
    Ink.FRONTIER: CellStyle("#3fd3f2", "#14a3d4", "bright_cyan", "○", "frontier"),
    Ink.FRONTIER_BACK: CellStyle("#c59bff", "#9a63ec", "bright_magenta", "◇"),
    Ink.PROBED: CellStyle("#c98a1b", "#f7c268", "yellow", "○", "walk"),
    Ink.TINTED: CellStyle("#1c4032", "#d3f0dc", "blue", ":", "its solutions"),
    Ink.PINNED_GAP: CellStyle("#8f4280", "#f0a6d8", "magenta", "─"),
    Ink.HINT_GAP: CellStyle("#27707f", "#9bdbe8", "cyan", "┄"),
    Ink.SHARED: CellStyle("#cfd5e4", "#9aa1b4", "white", "━", "both"),
    Ink.PINNED: CellStyle("#f478d0", "#d6309f", "bright_magenta", "─", "pinned"),
    Ink.SOLUTION: CellStyle("#4ade80", "#14a352", "bright_green", "═", "solution"),
    Ink.SOLUTION_RETURNING: CellStyle("#2a9a57", "#6fd198", "green", "═"),
    Ink.SOLUTION_AGAIN: CellStyle("#1f9450", "#0a6631", "green", "━", "twice"),
    Ink.PATH_AGAIN: CellStyle("#e06c12", "#a84a00", "yellow", "═", "twice"),
    Ink.CHANGED: CellStyle("#eaffa8", "#b8cf00", "bright_white", "━", "unlike the last"),
    Ink.BRANCH: CellStyle("#5fe3f5", "#0891b2", "bright_cyan", "╍", "branch"),
    Ink.HINT: CellStyle("#5fe3f5", "#0891b2", "bright_cyan", "┄", "hint"),
    Ink.PATH_RETURNING: CellStyle("#bd7f0e", "#ffbb66", "yellow", "━"),
    Ink.PATH: CellStyle("#ffb627", "#f08400", "bright_yellow", "━", "path"),
    Ink.LETTER: CellStyle("#9b7bf0", "#7c52dd", "bright_magenta", "L", "letter"),
    Ink.KEY_1: CellStyle("#c4a1ff", "#a678f0", "bright_magenta", "a", "key"),
    Ink.KEY_2: CellStyle("#2dd4bf", "#2cc4b0", "bright_cyan", "a", "key"),
    Ink.KEY_3: CellStyle("#d4e157", "#b5c51f", "bright_yellow", "a", "key"),
    Ink.KEY_4: CellStyle("#ffab7a", "#fb9a5e", "bright_green", "a", "key"),
    Ink.KEY_5: CellStyle("#7cc4ff", "#6cb2f5", "bright_blue", "a", "key"),
    Ink.KEY_6: CellStyle("#ff9ecb", "#f783bd", "bright_red", "a", "key"),
    Ink.DOOR_1: CellStyle("#7440d0", "#5b21b6", "magenta", "A", "door"),
    Ink.DOOR_2: CellStyle("#0b8074", "#0b6b62", "cyan", "A", "door"),
    Ink.DOOR_3: CellStyle("#73801a", "#5c6608", "yellow", "A", "door"),
    Ink.DOOR_4: CellStyle("#b0501a", "#96400f", "green", "A", "door"),
    Ink.DOOR_5: CellStyle("#2569b3", "#174f94", "blue", "A", "door"),
    Ink.DOOR_6: CellStyle("#b8286f", "#9d174d", "red", "A", "door"),
    Ink.THROUGH: CellStyle("#2dd4bf", "#0d9488", "cyan", "✓", "through"),
    Ink.AVOID: CellStyle("#a8323e", "#a8323e", "red", "✗", "avoid"),
    Ink.BREAKPOINT: CellStyle("#ff7a45", "#e0531b", "red", "●", "break"),
    Ink.FIX: CellStyle("#fde047", "#d4a900", "bright_yellow", "!", "fix"),
    Ink.START: CellStyle("#5b9dff", "#2563eb", "bright_blue", "S", "start"),
    Ink.GOAL: CellStyle("#fb5a76", "#e11d48", "bright_red", "E", "goal"),
    Ink.FAULT: CellStyle("#ff2fd0", "#d600a8", "bright_magenta", "!", "bad move"),
    Ink.CURRENT: CellStyle("#fff7e0", "#7a3d00", "bright_white", "@", "current"),
    Ink.WALKER: CellStyle("#ff6ad5", "#c4179b", "bright_magenta", "◉", "you"),
    Ink.CURSOR: CellStyle("#fffb00", "#ff00aa", "bright_white", "◀", "cursor"),
    Ink.LABEL: CellStyle("#e6eaf5", "#ffe58a", "white"),
    Ink.TEXT: CellStyle("#eef1f8", "#141826", "bright_white"),
}

TERRAIN = tuple(Ink(ink) for ink in range(Ink.TERRAIN_1, Ink.TERRAIN_4 + 1))
PAINTS = tuple(Ink(ink) for ink in range(Ink.BLACK, Ink.DARK_VIOLET + 1))
HEAT = tuple(Ink(ink) for ink in range(Ink.HEAT_1, Ink.HEAT_5 + 1))
SHADES = tuple(Ink(ink) for ink in range(Ink.SHADE_1, Ink.SHADE_6 + 1))
KEYS = tuple(Ink(ink) for ink in range(Ink.KEY_1, Ink.KEY_6 + 1))
DOORS = tuple(Ink(ink) for ink in range(Ink.DOOR_1, Ink.DOOR_6 + 1))
# For each ink of a search that covers terrain, the first of its inks that keep the terrain's shade.
ON_TERRAIN = {Ink.VISITED: Ink.VISITED_1, Ink.VISITED_BACK: Ink.BACK_1}

# The part of a line that it runs along more than once.
AGAIN = {Ink.SOLUTION: Ink.SOLUTION_AGAIN, Ink.PATH: Ink.PATH_AGAIN}
LINES = (Ink.PATH, Ink.SOLUTION, Ink.PINNED, Ink.SHARED, Ink.CHANGED, Ink.BRANCH, Ink.HINT, *AGAIN.values())
# Bands differ in shape as well as colour, where there is room: by dashes on a paler ink, or by a bead a cell.
DASHED = {Ink.PINNED: Ink.PINNED_GAP, Ink.HINT: Ink.HINT_GAP}
BEADED = {Ink.SHARED: "=", Ink.CHANGED: "•", Ink.BRANCH: "◇", **dict.fromkeys(AGAIN.values(), "≡")}
# The inks that take text at full contrast. On the others, which cover whole regions, it is muted.
STRONG = frozenset({*HEAT, *(ink for ink in Ink if ink >= SHADES[0])}) - {Ink.TINTED}
# What a search's inks become when it is dimmed.
FAINT = {
    **dict.fromkeys((Ink.BACKTRACKED, Ink.FILLED), Ink.FAINT_BACKTRACKED),
    **dict.fromkeys((Ink.VISITED, Ink.VISITED_BACK, Ink.REVISITED, Ink.READ, Ink.WRITTEN), Ink.FAINT_VISITED),
    **dict.fromkeys((Ink.FRONTIER, Ink.FRONTIER_BACK, Ink.PROBED), Ink.FAINT_FRONTIER),
}
# At one pixel a cell, these set a line's way back apart where it runs beside itself.
RETURNING = {Ink.SOLUTION: Ink.SOLUTION_RETURNING, Ink.PATH: Ink.PATH_RETURNING}
