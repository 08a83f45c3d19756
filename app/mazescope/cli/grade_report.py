"""Report grades: as text or JSON while they come, and at the end as a gradebook or JUnit XML."""

import csv
import io
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from mazescope.cli.console import print_json, remark
from mazescope.cli.files import write
from mazescope.formats import encoded
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted, printable, shell_line
from mazescope.user_solvers.grading.grader import DEPENDS, FAIL, PASS, UNFIT, Grade
from mazescope.user_solvers.solvers import Solver
from mazescope.user_solvers.tasks import in_order

_GRADEBOOK = "grades.csv"
_COLUMNS = "solver verdict mazes failed judgement hints counterexample assumes moves rules"
_JUNIT_ELEMENTS = {FAIL: "failure", DEPENDS: "failure", UNFIT: "error"}


class GradeReport:
    def __init__(self, out: Path | None, junit: Path | None, json: bool) -> None:
        self._out, self._junit, self._json = out, junit, json
        self.verdicts: Counter[str] = Counter()
        self._rows: list[list[object]] = []
        self._saved: set[str] = set()
        self._cases = ElementTree.Element("testsuite", name="mazescope grade")
        for folder in filter(None, (out, junit and junit.parent)):
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise MazeError(
                    f"cannot make the folder: {str(error.strerror).lower()}", str(folder)
                ) from None

    def add(self, name: str, grade: Grade) -> None:
        text = encoded(grade.counterexample, "text").decode() if grade.counterexample else None
        file = self._save(grade.solver.path, text) if text and self._out else None
        reopen = _explorer_command(grade.solver, text, file) if text else None
        details = [printable(line) for line in _details(grade, reopen)]
        assumes, rules = in_order(grade.task.promises), str(grade.task.moves.rules)
        moves = 8 if grade.task.moves.diagonal else 4
        if self._json:
            record = {"solver": name, "verdict": grade.verdict, "mazes": grade.mazes, "failed": grade.failed}
            record.update(assumes=assumes, moves=moves, rules=rules or None)
            record.update(hints=grade.hints, counterexample=text, judgement=grade.sentence or None)
            print_json(record | {"notes": grade.notes, "command": reopen})
        else:
            heading = printable(f"{grade.verdict:<5}  {name}{_tally(grade)}")
            print(heading, *(f"       {line}" for line in details), sep="\n", flush=True)
        self.verdicts[grade.verdict] += 1
        texts = map(_as_text, (grade.sentence, " ".join(grade.hints), file.name if file else ""))
        self._rows.append([_as_text(name), grade.verdict, grade.mazes, grade.failed, *texts])
        self._rows[-1] += [" ".join(assumes), moves, rules]
        self._add_case(name, grade, "\n".join(details))

    def _add_case(self, name: str, grade: Grade, details: str) -> None:
        case = ElementTree.SubElement(
            self._cases, "testcase", classname="mazescope.grade", name=printable(name)
        )
        summary = f"{grade.verdict}{_tally(grade)}"
        if tag := _JUNIT_ELEMENTS.get(grade.verdict):
            message = f"{summary} {grade.sentence}"
            ElementTree.SubElement(case, tag, type=grade.verdict.value, message=message).text = details
        else:
            ElementTree.SubElement(case, "system-out").text = f"{summary}\n{details}"

    def _save(self, solver: Path, text: str) -> Path:
        assert self._out
        stems = solver.stem, f"{solver.parent.name}-{solver.stem}", f"{solver.stem}-{len(self._rows) + 1}"
        stem = next((each for each in stems if each.casefold() not in self._saved), stems[-1])
        self._saved.add(stem.casefold())
        file = self._out / f"{stem}.maze.txt"
        write(file, text.encode())
        return file

    def finish(self) -> None:
        counts = self.verdicts
        told = (PASS, *[DEPENDS] * bool(counts[DEPENDS]), FAIL, UNFIT)
        remark(f"{counted(counts.total(), 'solver')}: {', '.join(f'{counts[each]} {each}' for each in told)}")
        if self._out:
            table = io.StringIO()
            csv.writer(table).writerows([_COLUMNS.split(), *self._rows])
            # Excel needs the byte order mark to read names as UTF-8.
            _write(self._out / _GRADEBOOK, table.getvalue().encode("utf-8-sig", "replace"))
        if self._junit:
            totals = {
                "tests": counts.total(),
                "failures": counts[FAIL] + counts[DEPENDS],
                "errors": counts[UNFIT],
            }
            self._cases.attrib |= {name: str(total) for name, total in totals.items()}
            ElementTree.indent(self._cases)
            _write(self._junit, ElementTree.tostring(self._cases, "utf-8", xml_declaration=True) + b"\n")


def _write(file: Path, content: bytes) -> None:
    write(file, content)
    remark(f"wrote {file}")


def _tally(grade: Grade) -> str:
    if not grade.mazes:
        return ""
    mazes, moves = counted(grade.mazes, "maze"), grade.task.moves
    tally = f"{grade.failed} of {mazes} wrong" if grade.failed else mazes
    assumed = ", ".join(
        [*in_order(grade.task.promises), *["8 moves"] * moves.diagonal, *str(moves.rules).split()]
    )
    link = "right if it may assume" if grade.verdict is DEPENDS else "assuming"
    return f"  ({tally}; {link} {assumed})" if assumed else f"  ({tally})"


def _details(grade: Grade, reopen: str | None) -> Iterator[str]:
    yield from grade.notes
    if maze := grade.counterexample:
        yield "The second time that it is called on:" if grade.solver.twice else "The smallest:"
        yield from (f"  {row}" for row in str(maze).split("\n"))
    yield from filter(None, [grade.sentence, *grade.hints])
    if grade.verdict is DEPENDS:
        yield f"To settle it, state the task: it passes {grade.task.options()}."
    if maze:
        yield f"See it: {reopen}" if reopen else "To see it in the explorer, add --out DIR."


def _explorer_command(solver: Solver, text: str, file: Path | None) -> str | None:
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
