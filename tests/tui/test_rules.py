"""Puzzles with rules in the explorer."""

import numpy as np

from mazescope import load, parse
from mazescope.formats import ReadOptions, open_maze
from mazescope.render.cell_styles import DOORS, KEYS, Ink
from mazescope.render.layers.cells import cell_inks
from mazescope.render.scene import Line, Scene
from mazescope.tui.state.document import Document
from mazescope.tui.state.kept_edits import KeptEdits, restored
from tests.tui.driving import exploring, settled

WHOLE = np.s_[:, :]


def moves_in(scene, ink):
    lines = [line for line in scene.lines if line.ink is ink]
    return [move for line in lines for move in zip(line.sources.tolist(), line.targets.tolist(), strict=True)]


async def test_a_key_puzzle_is_played_by_hand():
    async with exploring(parse("a.S.AE", rules="keys")) as user:
        await user.sees("test · keys", "key", "door")
        assert cell_inks(user.scene, WHOLE)[0, [0, 4]].tolist() == [KEYS[0], DOORS[0]]
        await user.press("w", "right", "right")
        await user.sees("the door A, which needs the key a", "no keys")
        await user.press("left", "left", "left", "right")
        await user.sees("3 moves · key a")
        assert cell_inks(user.scene, WHOLE)[0, [0, 4]].tolist() == [Ink.FLOOR, Ink.FLOOR]
        assert moves_in(user.scene, Ink.PATH_AGAIN) == [(1, 0), (0, 1)]
        await user.press("shift+right")
        await user.sees("Arrived! This is solution 1")


async def test_on_ice_an_arrow_slides_all_the_way_and_a_portal_has_its_key():
    async with exploring(parse("S..#\n....\n..E.", rules="slide")) as user:
        await user.press("w", "down", "right")
        assert user.state.walk.path == (0, 4, 8, 9, 10, 11) and not user.state.walk.route
        await user.press("left")
        assert user.state.walk.path == (0, 4, 8)
        await user.press("up", "right", "down")
        await user.sees("Arrived!")
    async with exploring(parse("Sa#aE", rules="portals")) as user:
        await user.press("w", "right", "p", "right")
        await user.sees("Arrived!")
        assert (1, 3) not in moves_in(user.scene, Ink.SOLUTION)


async def test_the_inspector_and_the_cursor_name_states():
    async with exploring(parse("a.S.AE", rules="keys"), "bfs", size=(120, 30)) as user:
        await user.press("i", *["right"] * 11)
        await user.sees(r"▶ +0,2 \[a\]", "Step 11.* key a")
        await user.press("end")
        await user.run("point_at", 2)
        await user.sees(r"0,2 +at 0 +and 4 \[a\]")
        assert cell_inks(user.scene, WHOLE)[0, 2] == Ink.REVISITED


async def test_the_dialog_changes_the_rules_at_once_and_that_can_be_undone():
    async with exploring("slalom", "dijkstra") as user:
        await user.press("end", "R")
        await user.answer("turns=1")
        await user.sees("the nearest is turn=10")
        await user.answer("none")
        await user.sees(r"dijkstra found.*24 moves, the shortest", "unsaved")
        await user.press("a", *"wall", "enter", "u")
        await user.sees("turn=5 facing=R", "dijkstra ▾")


async def test_the_tree_the_gallery_the_heat_and_a_race_follow_the_rules():
    async with exploring("rink", size=(120, 36)) as user:
        await user.press("n", "n", "tab")
        await user.sees("Solution 2 of 48", "●↓ 6,15 +#2")
        await user.press("tab")
        await settled(user)
        await user.sees("#48|most different")
        await user.press("tab", "m")
        await user.sees("on every route")
        await user.run("race")
        await user.press("enter", "end")
        await user.sees("First to a goal")


async def test_the_editor_places_pieces_in_pairs_with_their_rule():
    async with exploring(parse("S.....E")) as user:
        await user.press("e", "right", "D", "right", "D", "right", "K")
        assert (str(user.state.maze), str(user.state.maze.rules)) == ("SABa..E", "keys")
        await user.sees("No route")
        await user.press("P")
        await user.is_told("keys and portals do not combine")
        await user.press("u", "u", "u", "P", "right", "P", "right", "A")
        await user.answer("q")
        await user.press("left", ".")
        assert (str(user.state.maze), str(user.state.maze.rules)) == ("S..a.qE", "portals")


async def test_with_no_route_the_goal_can_go_to_the_nearest_cell():
    async with exploring(parse("S..#.\n.#.#E\n...#.")) as user:
        await user.sees("or N")
        await user.press("N")
        await user.is_told("nearest cell that can be reached is 1,2")
        await user.until(lambda: user.state.solution_drawn)
        assert user.state.solution_drawn.cells[-1] == (1, 2)


def test_kept_edits_keep_the_rules_and_the_letters(tmp_path):
    options = ReadOptions(rules="keys turn=1", sides=("right",))
    (tmp_path / "maze.txt").write_text("S.aA.\n")
    document = Document(open_maze(tmp_path / "maze.txt", options), options)
    document.history.change(load("vault"))
    KeptEdits(tmp_path).update(document)
    kept = restored(next((tmp_path / "unsaved").iterdir()))
    assert (kept.maze, kept.reading.maze, kept.options) == (load("vault"), document.reading.maze, options)


def test_pairs_differ_in_colour_and_a_route_that_crosses_itself_is_compared_by_its_moves():
    maze = parse("Sab.bacE", rules="portals")
    assert cell_inks(Scene(maze), WHOLE)[0, 1:6].tolist() == [KEYS[0], KEYS[1], Ink.FLOOR, KEYS[1], KEYS[0]]
    line = Line.along((1, 2, 3), parse("aS..E", rules="keys"), Ink.SOLUTION)
    assert line.shared_with((1, 2, 1, 0)).tolist() == [True, False]
