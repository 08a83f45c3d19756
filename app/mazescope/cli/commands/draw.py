"""`mazescope draw`: a picture of a maze."""

from typing import Annotated

import typer

from mazescope.api import solutions, solve
from mazescope.cli.console import EXIT_NO_ROUTE, print_json, progress_bar, remark
from mazescope.cli.files import read, write
from mazescope.cli.options import AlgorithmName, Json, MazeName, number_from, reads_maze
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import shortened
from mazescope.routes.errors import no_such_route
from mazescope.solvers import algorithm_named


@reads_maze
def command(
    name: MazeName,
    out: Annotated[str, typer.Argument(metavar="OUT", help="A .png, .svg or .pdf, or a .gif of the search.")],
    options: ReadOptions,
    algorithm: AlgorithmName = None,
    number: Annotated[str | None, typer.Option(metavar="N", help="Draw route N of the DFS order.")] = None,
    heat: Annotated[
        bool, typer.Option("--heat", help="Draw each passage by its share of the routes.")
    ] = False,
    json: Json = False,
) -> None:
    """Draw the maze: bare, with the route that -a finds, with route N, or with the heat map."""
    from mazescope.render.pictures import PictureContent, picture, picture_kind

    kind = picture_kind(out)
    if kind == "gif" and (number or heat):
        raise MazeError("a .gif shows a search; for --number or --heat draw a .png or an .svg")
    if kind == "pdf" and heat:
        raise MazeError("a heat map is a .png or an .svg")
    if algorithm and number:
        raise MazeError("give --algorithm or --number, not both")
    maze = read(name, options).maze
    route = _route(maze, algorithm, number) if kind != "gif" else None
    shares = solutions(maze).traffic() if heat else None
    content = PictureContent(maze, route.path if route else (), shares, [algorithm_named(algorithm or "bfs")])
    with progress_bar("Drawing") as progress:
        drawing = picture(content, kind, progress)
    write(out, drawing)
    if json:
        print_json({"file": out, "format": kind})
    if algorithm and kind != "gif" and not route:
        remark(f"{algorithm} found no route, so the maze is drawn bare")
        raise typer.Exit(EXIT_NO_ROUTE)


def _route(maze: Maze, algorithm: str | None, number: str | None) -> Route | None:
    if number is None:
        return solve(maze, algorithm) if algorithm else None
    wanted, routes = number_from(number, "--number", least=1), solutions(maze)
    try:
        return routes[wanted - 1]
    except IndexError:
        raise no_such_route(f"route {shortened(wanted, 80)}", routes.count, routes.query.filter) from None
