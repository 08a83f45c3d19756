import json
from math import log2
from pathlib import Path

import pypdfium2
import pytest

from mazescope import load, solve
from mazescope.formats.lattice import as_rooms
from mazescope.puzzles.book import generated_puzzles
from mazescope.puzzles.recipe import Recipe
from mazescope.uniqueness.difficulty import difficulty
from tests.support import maze_of, run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def book(*arguments):
    return [json.loads(line) for line in run("book", "b.pdf", *arguments, "--json").out.splitlines()]


def texts(name="b.pdf"):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(Path(name).read_bytes())]


def test_puzzles_rise_in_difficulty_with_the_answers_at_the_back():
    records = book(
        "--puzzles", 7, "--per-page", 2, "--seed", 1, "--title", "Zoë <b>&amp;", "--paper", "letter"
    )
    assert [record["page"] for record in records] == [1, 1, 2, 2, 3, 3, 4]
    difficulties = [record["difficulty"] for record in records]
    assert difficulties == sorted(difficulties) and difficulties[-1] > 2 * difficulties[0]
    pages = texts()
    assert len(pages) == 6 and "Zoë <b>&amp;" in pages[0] and "Answers" in pages[4] and "Maze 7" in pages[5]


def test_a_seed_repeats_a_book():
    def made(seed):
        book("--puzzles", 3, "--shape", "star", "--solutions", 2, "--size", "12x12", "--seed", seed)
        return Path("b.pdf").read_bytes()

    assert made(5) == made(5) != made(6)


@pytest.mark.parametrize("page", [1, 2])
def test_a_page_opens_as_the_same_maze_with_the_same_route(page):
    record = book("--puzzles", 2, "--size", "13x10", "--seed", 3)[page - 1]
    made = sorted(generated_puzzles(Recipe(), (13, 10), 2, 1, 3, print), key=lambda puzzle: puzzle.difficulty)
    wanted, opened = as_rooms(made[page - 1].answer.maze), load("b.pdf", dialect=f"frame={page}")
    assert opened == wanted and solve(opened).cells == solve(wanted).cells
    assert (record["rows"], record["columns"], record["moves"]) == (13, 10, solve(opened).moves)


def test_your_own_mazes_keep_their_symbols_and_draw_makes_one_page():
    assert [record["moves"] for record in book("swamp", "six-ways")] == [10, 18]
    assert "L" in texts()[0] and "9" in texts()[1]
    assert run("draw", "rooms", "r.pdf").status == 0 and len(texts("r.pdf")) == 1
    assert load("r.pdf") == load("rooms")


def test_difficulty_is_the_bits_of_choice_and_check_reports_it():
    assert difficulty(solve(maze_of("S..E"))) == 0
    assert difficulty(solve(maze_of("#.#.#", "S...E", "#.###"))) == round(log2(3) + 1, 1)
    assert json.loads(run("check", "six-ways", "--json").out)["difficulty"] == difficulty(
        solve(load("six-ways"))
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("b.txt", "must end in .pdf"),
        ("b.pdf sealed", "sealed: it has no route"),
        ("b.pdf rooms --loops 2", "not both"),
        ("b.pdf --title 迷路", "give --font"),
        ("b.pdf --font b.ttf", "not a TrueType font"),
    ],
)
def test_what_cannot_be_a_book_is_refused(arguments, cause):
    ran = run("book", *arguments.split())
    assert ran.status == 2 and cause in ran.err and not list(Path().iterdir())
