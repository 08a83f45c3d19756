"""What stands on each page of a book."""

from collections.abc import Sequence

from mazescope.maze import Route
from mazescope.puzzles.book import BookPuzzle
from mazescope.render.pictures import PictureContent
from mazescope.render.pictures.pdf import Sheet
from mazescope.render.pictures.pdf_maze import is_drawn_as_rooms

_FEWEST_ANSWERS_A_PAGE = 6


def sheets_of(puzzles: Sequence[BookPuzzle], title: str, per_page: int) -> list[Sheet]:
    questions, answers = [], []
    for number, (answer, difficulty) in enumerate(puzzles, 1):
        moves = " · diagonal moves too" if answer.maze.diagonal else ""
        questions.append(
            PictureContent(answer.maze, caption=f"Maze {number} · difficulty {difficulty:.0f}{moves}")
        )
        answers.append(PictureContent(answer.maze, answer.path, caption=f"Maze {number}"))
    answers_a_page = min(max(per_page, _FEWEST_ANSWERS_A_PAGE), len(answers))
    return _sheets(questions, title, per_page) + _sheets(answers, "Answers", answers_a_page)


def _sheets(mazes: list[PictureContent], heading: str, per_page: int) -> list[Sheet]:
    firsts = range(0, len(mazes), per_page)
    return [Sheet("" if first else heading, mazes[first : first + per_page], per_page) for first in firsts]


def as_printed(answer: Route) -> dict[str, int]:
    """Its size and length as a reader of the page counts them: in rooms, where the walls are thin."""
    maze = answer.maze
    if not is_drawn_as_rooms(maze):
        return {"rows": maze.rows, "columns": maze.columns, "moves": answer.moves}
    rooms = sum(row % 2 and column % 2 for row, column in answer.cells)
    return {"rows": maze.rows // 2, "columns": maze.columns // 2, "moves": rooms - 1}
