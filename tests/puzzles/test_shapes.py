import json

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from mazescope import parse
from mazescope.generators import GENERATORS, Plan
from mazescope.generators.shape import Shape
from mazescope.maze.blocks import block_position
from mazescope.puzzles.recipe import Recipe
from mazescope.puzzles.shapes import NAMED_SHAPES
from tests.support import every_route, graph_of, run

ABLE = [name for name, generator in GENERATORS.items() if generator.fills_shapes]
SCATTERED = st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=2, max_size=30)


def assert_connected_and_perfect(plan):
    maze = plan.maze()
    graph = graph_of(maze).to_undirected()
    inside = graph.subgraph(nx.node_connected_component(graph, maze.start))
    assert nx.is_tree(inside) and maze.goals[0] in inside
    assert {cell for cell in inside if cell[0] % 2 and cell[1] % 2} == set(
        map(block_position, plan.shape.rooms)
    )


@settings(max_examples=60)
@given(SCATTERED, st.sampled_from(ABLE), st.integers(0, 99))
def test_any_pieces_are_joined_into_one_perfect_maze(rooms, generator, seed):
    shape = Shape.of(rooms)
    assert len(shape.rooms) >= len(rooms)
    assert_connected_and_perfect(Plan(shape.rows, shape.columns, generator, seed=seed, shape=shape))


@pytest.mark.parametrize("option", [*({"shape": name} for name in NAMED_SHAPES), {"text": "Hi 5!"}], ids=str)
def test_a_shape_has_its_ends_far_apart_on_the_outline_and_its_text_reads_back(option):
    plan = Recipe(**option).plan((15, 60), seed=1)
    assert_connected_and_perfect(plan)
    start, goal = plan.shape.ends()
    assert abs(start[0] - goal[0]) + abs(start[1] - goal[1]) >= 0.75 * max(plan.rows, plan.columns)
    for row, column in start, goal:
        assert (
            not {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
            <= plan.shape.rooms
        )
    ((name, value),) = option.items()
    text = run("generate", "15x60", f"--{name}", value, "--seed", 1).out
    assert parse(text) == plan.maze() and text.count(" ") > 2 * len(plan.shape.rooms)


def test_a_pictures_dark_part_is_filled_and_a_clear_one_is_not(tmp_path):
    picture = Image.new("RGBA", (100, 60))
    ImageDraw.Draw(picture).rectangle((10, 10, 89, 49), "navy")
    ImageDraw.Draw(picture).rectangle((50, 10, 89, 29), (0, 0, 0, 0))
    picture.save(tmp_path / "l.png")
    shape = Recipe(shape=str(tmp_path / "l.png")).plan((9, 4), 0).shape
    assert shape.rooms == {(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (1, 3)}


@settings(max_examples=25)
@given(st.integers(1, 30), st.sampled_from(list(GENERATORS)), st.integers(0, 99))
def test_a_maze_has_exactly_the_routes_asked_for(wanted, generator, seed):
    text = run("generate", "6x6", "-g", generator, "--solutions", wanted, "--seed", seed).out
    assert len(every_route(parse(text))) == wanted


def test_many_routes_in_a_shape_are_counted_by_the_index():
    ran = run("generate", "10x10", "--shape", "circle", "--solutions", 240, "--seed", 1, "--json")
    assert len(every_route(parse(json.loads(ran.out)["maze"]))) == json.loads(ran.out)["solutions"] == 240


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("2x2 --solutions 3", "no maze with exactly 3 routes"),
        ("1x9 --solutions 2", "no maze with exactly 2 routes"),
        ("5x5 --solutions 2 --loops 1", "not both"),
        ("--shape heart -g eller", "only rectangles"),
        ("--shape hart", "the shapes are heart"),
        ("1x1 --shape star", "fewer than two rooms"),
        ("--text 迷路", "ASCII"),
        ("--shape heart --to movingai", "ends"),
        ("--shape heart --to thin", "cannot hold a shape"),
        ("", "give a size"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(arguments, cause):
    ran = run("generate", *arguments.split())
    assert (ran.status, ran.out) == (2, "") and cause in ran.err
