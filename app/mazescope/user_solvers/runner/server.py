"""The runner's main loop: answer the parent's requests about one script."""

from __future__ import annotations

import ast
import gc
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from time import process_time
from types import CodeType
from typing import Any

from mazescope.processes.child_side import Link
from mazescope.user_solvers.runner import messages
from mazescope.user_solvers.runner.arguments import PLACEHOLDER, value_of
from mazescope.user_solvers.runner.environment import Environment
from mazescope.user_solvers.runner.failures import failure_of
from mazescope.user_solvers.runner.grids import GridWatcher, MazeWatcher, ScriptWatcher
from mazescope.user_solvers.runner.instrumenting import install_hooks
from mazescope.user_solvers.runner.limits import Limits, memory_limit
from mazescope.user_solvers.runner.messages import (
    CallRequest,
    Job,
    Reply,
    Survey,
    SurveyRequest,
    WatchRequest,
)
from mazescope.user_solvers.runner.script import Script
from mazescope.user_solvers.runner.step_log import StepLog
from mazescope.user_solvers.runner.survey import CallObserver, functions_in
from mazescope.user_solvers.runner.tracer import Tracer
from mazescope.user_solvers.runner.values import attributes_of, is_numpy, pack

_MOST_ITEMS, _MOST_IN_A_GUESS = 20_000, 500
_DEMONSTRATION_SECONDS, _STATEMENT_SECONDS = 1, 3
_CELLS_OF_AN_UNKNOWN_MAZE = 100_000
_TAKES_A_WHOLE_GRID = re.compile(r"\b(zip|map|chain|where|argwhere|ndenumerate|items|get|str)\(")
_GIVEN = "_mazescope_given_"


def serve(link: Link, job: Job) -> None:
    gc.set_threshold(20_000)  # a recording is many small objects, and scanning them again and again is slow
    server = _Server(job)
    link.send("ready")
    while True:
        request = link.inbox.get()
        try:
            link.send(server.answer(request))
        except OSError as error:
            link.send(error)


@cache
def _compiled_call(code: str) -> tuple[CodeType, CodeType]:
    """A call's statements, and the expression at its end."""
    body = ast.parse(PLACEHOLDER.sub(_GIVEN + r"\1", code.strip()), "--call").body
    last = body.pop() if body and isinstance(body[-1], ast.Expr) else ast.parse("None").body[0]
    assert isinstance(last, ast.Expr)
    return compile(ast.Module(body, []), "--call", "exec"), compile(
        ast.Expression(last.value), "--call", "eval"
    )


class _Server:
    def __init__(self, job: Job) -> None:
        self._job, self._folder = job, Path(job.folder)
        self._limits = Limits(self._folder / messages.STACK_DUMP)
        self._environment = Environment(Path(job.path), job.current_folder)
        self._script = Script(job.source, Path(job.path), self._environment)
        self._tracer: Tracer | None = None
        self._may_use_rows_unseen = bool(_TAKES_A_WHOLE_GRID.search(job.source))

    def answer(self, request: SurveyRequest | CallRequest | WatchRequest) -> object:
        install_hooks()
        self._tracer = self._environment.output.listener = None
        if isinstance(request, SurveyRequest):
            self._environment.show_output(False)
            return self._limits.run(partial(self._survey, request), _CELLS_OF_AN_UNKNOWN_MAZE // 10)
        if isinstance(request, WatchRequest):
            self._environment.show_output(True)
            self._script.with_changes = True
            log = StepLog.blank(self._folder / messages.STEP_LOG, 0)
            return self._limits.run(partial(self._watch, request, log), _CELLS_OF_AN_UNKNOWN_MAZE)
        cells, self._script.with_changes = len(request.puzzle.walls), request.record_lines
        is_trial = request.trial_seconds is not None
        self._environment.show_output(not is_trial)
        steps = None if is_trial else StepLog.blank(self._folder / messages.STEP_LOG, cells)
        began = process_time()
        reply: Reply = self._limits.run(partial(self._call, request, steps), cells)
        return reply._replace(seconds=process_time() - began)

    def _survey(self, request: SurveyRequest) -> Survey:
        observer = CallObserver(self._script)
        try:
            with memory_limit():
                if request.demonstrate:
                    self._script.demonstrate(
                        observer, partial(self._limits.allow, _DEMONSTRATION_SECONDS, True)
                    )
                self._limits.allow(self._job.seconds)
                names = self._script.load((request.name or "solve").rpartition(".")[2], self._allow_statement)
                functions, variables = (
                    functions_in(names, request.name, self._script.neighbours),
                    _packed_each(self._script.data_in(names)),
                )
        except BaseException as error:
            self._limits.lift()
            return Survey([], {}, {}, failure_of(error, self._script, loading=True), None)
        self._limits.lift()
        skipped = None
        if self._script.skipped:
            line, cause = self._script.skipped
            skipped = failure_of(cause, self._script, loading=True)._replace(line=line)
        return Survey(functions, variables, observer.calls, None, skipped)

    def _allow_statement(self, is_needed: bool) -> None:
        self._limits.allow(self._job.seconds if is_needed else min(self._job.seconds, _STATEMENT_SECONDS))

    def _call(self, request: CallRequest, log: StepLog | None) -> Reply:
        watcher = MazeWatcher(self._script.filename, log, request.puzzle, request.style.wall)
        names: dict[str, Any] = {}
        returned, failure, cut_short = None, None, False
        try:
            with memory_limit():
                self._limits.allow(self._job.seconds)
                names = self._script.load(request.function.rpartition(".")[2])
                if request.twice:
                    self._evaluate(request, names, None)
                returned, cut_short = self._evaluate(request, names, watcher)
                self._limits.lift()
        except BaseException as error:
            self._limits.lift()
            failure = failure_of(error, self._script, self._environment.loading, len(request.puzzle.walls))
        recording = self._tracer.finish() if self._tracer else None
        install_hooks()
        self._limits.allow(self._job.seconds + 5)
        places = {} if failure else _packed_each(self._places(request, names, returned))
        notes = tuple(self._environment.notes)
        is_refused = failure is not None and failure.error in ("AttributeError", "NameError", "TypeError")
        used_maze = watcher.used or watcher.reads > 0 or (self._may_use_rows_unseen and not is_refused)
        return Reply(
            failure,
            places,
            cut_short,
            watcher.reads,
            used_maze,
            watcher.negative_index,
            recording,
            notes=notes,
            shown=len(self._environment.output.text()) + self._environment.pauses,
        )

    def _evaluate(
        self, request: CallRequest, names: dict[str, Any], watcher: MazeWatcher | None
    ) -> tuple[Any, bool]:
        """The call's value, with an iterator turned into a list; and whether that was cut short."""
        statements, expression = _compiled_call(request.code)
        for placeholder in set(PLACEHOLDER.findall(request.code)):
            value = value_of(placeholder, request.puzzle, request.style, self._folder)
            names[_GIVEN + placeholder] = value
            if watcher and placeholder in ("maze", "grid", "costs"):
                watcher.watch(value)
        self._environment.output.forget()
        if request.trial_seconds is None:
            self._limits.allow(self._job.seconds)
        else:
            self._limits.allow(request.trial_seconds, processor_time=True)
        if watcher:
            self._start_recording(watcher, request.record_lines)
        exec(statements, names)
        if self._tracer:
            self._tracer.notice_globals(names)
        try:
            returned = eval(expression, names)
        except SystemExit as stop:
            if stop.code or request.function == "solve":
                raise
            returned = None  # many a recursive solver ends the program when it reaches the goal
        if not isinstance(returned, (Iterator, range)):
            return returned, False
        most = max(
            len(request.puzzle.walls) + 1, _MOST_ITEMS if request.places is not None else _MOST_IN_A_GUESS
        )
        items = [_frozen(item) for item in islice(returned, most + 1)]
        return items[:most], len(items) > most

    def _start_recording(self, watcher: GridWatcher, lines: bool) -> None:
        hooks = {}
        if lines and watcher.log:
            tracer = Tracer(self._script.filename, self._script.tree, watcher.log, self._limits.add_time)
            hooks, watcher.change = tracer.recorder.hooks(), tracer.recorder.change
            self._tracer, self._environment.output.listener = tracer, tracer.printed
            tracer.start(keep_depth=isinstance(watcher, ScriptWatcher))
        install_hooks(cell=watcher.cell, index=watcher.index, store=watcher.store, each=watcher.each, **hooks)

    def _places(self, request: CallRequest, names: dict[str, Any], returned: Any) -> dict[str, Any]:
        places = {messages.RETURNED: returned, messages.PRINTED: self._environment.output.text()}
        places[messages.GIVEN_MAZE] = names.get(_GIVEN + "maze", names.get(_GIVEN + "grid"))
        for name, value in self._script.data_in(names).items():
            if f"{name} = " in request.code and hasattr(value, "__dict__") and not is_numpy(value):
                places.update({f"{name}.{key}": item for key, item in attributes_of(value).items()})
            else:
                places.setdefault(name, value)
        if request.places is None:
            return places
        return {place: places.get(place) for place in (messages.RETURNED, *request.places)}

    def _watch(self, request: WatchRequest, log: StepLog) -> Reply:
        watcher = ScriptWatcher(self._script.filename, log)
        sys.argv += request.arguments
        self._environment.progress = lambda: watcher.reads
        sys.stdout = sys.stderr = self._environment.output
        if request.standard_input is not None:
            self._environment.give_input(request.standard_input)
        failure = None
        try:
            with memory_limit():
                code, names = self._script.whole(), self._script.new_namespace("__main__")
                self._limits.allow(self._job.seconds)
                self._start_recording(watcher, True)
                exec(code, names)
                self._limits.lift()
        except BaseException as error:
            self._limits.lift()
            if not (isinstance(error, SystemExit) and not error.code):
                failure = failure_of(error, self._script, False, _CELLS_OF_AN_UNKNOWN_MAZE)
        recording, depth = (self._tracer.finish(), self._tracer.deepest) if self._tracer else (None, 0)
        notes = tuple(self._environment.notes)
        return Reply(failure, recording=recording, grids=watcher.seen(), depth=depth, notes=notes)


def _frozen(item: Any) -> Any:
    """A generator may yield its own `path`, which it then goes on changing."""
    return list(item) if type(item) is list else item


def _packed_each(values: dict[str, Any]) -> dict[str, bytes]:
    packed = {}
    for name, value in values.items():
        with suppress(Exception):
            packed[name] = pack(value)
    return packed
