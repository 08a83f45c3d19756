"""`mazescope grade`: try solvers on many mazes, and report on each."""

import csv
import io
import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import aclosing
from enum import StrEnum
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.files import read, write
from mazescope.cli.options import Json, reads_maze
from mazescope.cli.solver_options import CallCode, PythonPath, TimeLimit
from mazescope.formats import ReadOptions, encoded
from mazescope.maze import Maze, MazeError, rules_from
from mazescope.maze.formatting import counted, printable, shell_line

if TYPE_CHECKING:  # these are slow to import, and `--help` does not need them
    from mazescope.user_solvers import SolverFile
    from mazescope.user_solvers.grading.grader import Grade

_GRADEBOOK = "grades.csv"
_COLUMNS = ("solver", "verdict", "mazes", "failed", "judgement", "hints", "counterexample")
_NOT_SOLVERS = {"__init__.py", "__pycache__", "venv", "site-packages"}


class Expectation(StrEnum):
    ANY = "any"
    SHORTEST = "shortest"


@reads_maze
def command(
    names: Annotated[
        list[str], typer.Argument(metavar="SOLVER...", help="FILE[:FUNCTION], or a folder of them.")
    ],
    options: ReadOptions,
    mazes: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Your own maze, or a folder of them; repeatable.")
    ] = None,
    expect: Annotated[
        Expectation, typer.Option(help="With shortest, a longer route fails.")
    ] = Expectation.ANY,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help=f"For {_GRADEBOOK} and the failing mazes.")
    ] = None,
    call: CallCode = None,
    python: PythonPath = None,
    time_limit: TimeLimit = 10,
    json: Json = False,
) -> None:
    """Try solvers on many awkward mazes, and show the smallest on which each fails."""
    import asyncio

    from mazescope.user_solvers import SolverFile
    from mazescope.user_solvers.grading.grader import grade_all
    from mazescope.user_solvers.running import check_has_no_rules

    solvers = {name: SolverFile.named(name, call, python) for name in _files(names, "*.py")}
    own_mazes = [read(name, options).maze for name in _files(mazes or [], "*")]
    for rules in rules_from(options.rules or ""), *(maze.rules for maze in own_mazes):
        check_has_no_rules(rules)
    report = _Report(out, json)

    async def grade() -> None:
        grades = grade_all(list(solvers.values()), own_mazes, expect is Expectation.SHORTEST, time_limit)
        async with aclosing(grades):
            for name in solvers:
                report.add(name, await anext(grades))

    asyncio.run(grade())
    report.finish()
    if set(report.verdicts) != {"pass"}:
        raise typer.Exit(EXIT_NO_ROUTE)


def _files(names: list[str], pattern: str) -> Iterator[str]:
    """The names, with each folder replaced by the files under it."""
    for name in _expanded(names):
        if not (name and Path(name).is_dir()):
            yield name
            continue
        found = [
            str(path)
            for path in sorted(Path(name).rglob(pattern))
            if path.is_file()
            if not any(part.startswith(".") or part in _NOT_SOLVERS for part in path.relative_to(name).parts)
        ]
        if not found:
            raise MazeError(f"the folder has no {pattern} files", name)
        yield from found


def _expanded(names: list[str]) -> Iterator[str]:
    """Expand a pattern such as `*.py`, which the shells of Windows pass on as it is."""
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob(name))  # noqa: PTH207
        yield from matches or [name]


class _Report:
    def __init__(self, out: Path | None, json: bool) -> None:
        self._out, self._json = out, json
        self.verdicts: list[str] = []
        self._rows: list[list[object]] = []
        self._saved: set[str] = set()
        try:
            if out:
                out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise MazeError(f"cannot make the folder: {str(error.strerror).lower()}", str(out)) from None

    def add(self, name: str, grade: "Grade") -> None:
        text = encoded(grade.counterexample, "text").decode() if grade.counterexample else None
        file = self._save(grade.solver.path, text) if text and self._out else None
        reopen = _explorer_command(grade.solver, text, file) if text else None
        if self._json:
            record = {"solver": name, "verdict": grade.verdict, "mazes": grade.mazes, "failed": grade.failed}
            record.update(hints=grade.hints, counterexample=text, judgement=grade.sentence or None)
            print_json(record | {"notes": grade.notes, "command": reopen})
        else:
            print("\n".join(map(printable, _lines(name, grade, grade.counterexample, reopen))), flush=True)
        self.verdicts.append(grade.verdict)
        texts = grade.sentence, " ".join(grade.hints), file.name if file else ""
        self._rows.append([_as_text(name), grade.verdict, grade.mazes, grade.failed, *map(_as_text, texts)])

    def _save(self, solver: Path, text: str) -> Path:
        assert self._out
        stems = solver.stem, f"{solver.parent.name}-{solver.stem}", f"{solver.stem}-{len(self.verdicts) + 1}"
        stem = next((each for each in stems if each.casefold() not in self._saved), stems[-1])
        self._saved.add(stem.casefold())
        file = self._out / f"{stem}.maze.txt"
        write(file, text.encode())
        return file

    def finish(self) -> None:
        totals = (f"{self.verdicts.count(verdict)} {verdict}" for verdict in ("pass", "fail", "unfit"))
        remark(f"{counted(len(self.verdicts), 'solver')}: {', '.join(totals)}")
        if self._out:
            table = io.StringIO()
            csv.writer(table).writerows([_COLUMNS, *self._rows])
            # Excel needs the byte order mark to read names as UTF-8.
            write(self._out / _GRADEBOOK, table.getvalue().encode("utf-8-sig", "replace"))
            remark(f"wrote {self._out / _GRADEBOOK}")


def _lines(name: str, grade: "Grade", maze: Maze | None, reopen: str | None) -> Iterator[str]:
    tally = (
        f"{grade.failed} of {counted(grade.mazes, 'maze')} wrong"
        if grade.failed
        else counted(grade.mazes, "maze")
    )
    yield f"{grade.verdict:<5}  {name}" + (f"  ({tally})" if grade.mazes else "")
    details = list(grade.notes)
    if maze:
        details += ["The second time that it is called on:" if grade.solver.twice else "The smallest:"]
        details += [f"  {row}" for row in str(maze).split("\n")]
    details += filter(None, [grade.sentence, *grade.hints, reopen and f"See it: {reopen}"])
    if maze and not reopen:
        details.append("To see it in the explorer, add --out DIR.")
    yield from (f"       {line}" for line in details)


def _explorer_command(solver: "SolverFile", text: str, file: Path | None) -> str | None:
    if file:
        return shell_line(["mazescope", str(file), *solver.options()])
    if sys.platform == "win32":  # no one command pipes lines of text in both cmd and PowerShell
        return None
    escaped = text.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
    return f"printf {shlex.quote(escaped)} | {shell_line(['mazescope', '-', *solver.options()])}"


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
