"""The main screen: a maze, a solver control panel and a solutions list."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Footer

from mazescope.bundled import example_mazes
from mazescope.maze import NOWHERE
from mazescope.playback.race import Race
from mazescope.tui.actions.browsing import Browsing
from mazescope.tui.actions.debugging import Debugging
from mazescope.tui.actions.filtering import Filtering
from mazescope.tui.actions.general import General
from mazescope.tui.actions.opening import Opening
from mazescope.tui.actions.playing import Playing
from mazescope.tui.actions.saving import Saving
from mazescope.tui.actions.sharing import Sharing
from mazescope.tui.actions.solving import Solving
from mazescope.tui.actions.viewing import Arranging, Viewing
from mazescope.tui.clock import Clock
from mazescope.tui.looks import Looks
from mazescope.tui.model.document import Document
from mazescope.tui.model.scenery import Scenery
from mazescope.tui.model.session import Session
from mazescope.tui.stage import Stage
from mazescope.tui.widgets.cell_bar import CellBar
from mazescope.tui.widgets.controls import Controls, Narration
from mazescope.tui.widgets.frontier_panel import FrontierPanel
from mazescope.tui.widgets.histogram import Histogram
from mazescope.tui.widgets.lanes import Lanes
from mazescope.tui.widgets.legend import Legend
from mazescope.tui.widgets.maze_view import MazeView
from mazescope.tui.widgets.panel import Panel
from mazescope.tui.widgets.race_table import RaceTable
from mazescope.tui.widgets.solution_list import SolutionList
from mazescope.tui.widgets.source_panel import SourcePanel
from mazescope.tui.widgets.timeline_bar import TimelineBar
from mazescope.tui.widgets.top_bar import ExplorerBar
from mazescope.tui.widgets.verdict_panel import VerdictPanel

_FILE_WATCH = 0.4  # seconds


class Explorer(Stage):
    GROUPS = (
        Playing,
        Browsing,
        Solving,
        Filtering,
        Debugging,
        Opening,
        Sharing,
        Saving,
        Viewing,
        Arranging,
        General,
    )

    def __init__(self, session: Session, looks: Looks) -> None:
        super().__init__(session, looks)
        self._scenery = Scenery(session)
        self._lanes = Lanes(session, self._scenery, looks)
        self._panels: list[Panel] = []
        self._has_news = False
        session.on_change = self._take_note

    def compose(self) -> ComposeResult:
        session = self.session
        yield ExplorerBar(self)
        with Horizontal(id="middle"):
            yield self._lanes
            with Container(id="side"):
                yield Vertical(SourcePanel(session), FrontierPanel(session), id="inspector")
                yield Vertical(
                    VerdictPanel(session), SolutionList(session), Histogram(session), id="solutions"
                )
        yield RaceTable(session)
        yield Container(Legend(self._scenery.legend), CellBar(session), id="keys")
        yield Vertical(Narration(session), TimelineBar(session), Controls(session), id="controls")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._panels = list(self.query(Panel))
        self._clock = Clock(self, self._next_frame)
        self.set_interval(_FILE_WATCH, self._watch_the_file)
        self.redraw()
        self.call_after_refresh(self.start, self._begin)  # the first frame comes first

    async def take(self, document: Document) -> None:
        """Start afresh on another maze."""
        is_news = document.reading.notes != self.session.document.reading.notes
        self.session.take_maze(document)
        await self._begin(is_news)

    async def _begin(self, tell_notes: bool = True) -> None:
        self._serve_solutions()
        reading = self.session.document.reading
        if tell_notes and reading.notes and (reading.path or reading.name not in example_mazes()):
            self.say(*reading.notes)
        if self.session.solver:
            await self.action_do("run_solver")

    def _serve_solutions(self) -> None:
        self.workers.cancel_group(self, "solutions")
        self.start(self.session.browser.catalogue.run, group="solutions")

    async def edit(self) -> None:
        from mazescope.tui.editor.screen import Editor

        session = self.session
        session.player.pause()
        self.workers.cancel_group(self, "solutions")
        then = await self.app.push_screen_wait(Editor(session, self.looks))
        if session.document.maze is session.maze:
            self._serve_solutions()
        else:
            await self.take(session.document)
        if then:
            await self.action_do(then)

    async def _watch_the_file(self) -> None:
        is_free = isinstance(self.app.screen, Stage) and not (self.activity or self.app.screen.activity)
        if is_free and self.session.document.has_changed_on_disk():
            await self.action_do("follow_the_file")

    def _take_note(self) -> None:
        self._has_news = True
        self._clock.run()

    def _next_frame(self, seconds: float) -> None:
        player, browser = self.session.player, self.session.browser
        if self.owes_answer and self.is_active:
            return
        was, has_walker = player.run.position, browser.is_walking
        if player.direction:
            player.tick(seconds)
        browser.walk(seconds)
        if has_walker or self._has_news or player.run.position != was or not player.direction:
            self.redraw()

    def redraw(self) -> None:
        session, browser, self._has_news = self.session, self.session.browser, False
        if complaint := browser.settle():
            self.say(complaint, is_error=True)
        states = {
            "-racing": isinstance(session.run, Race),
            "-checking": session.verdict is not None,
            "-counting-lengths": browser.shows_lengths,
            "-without-frontier": not (session.timeline.source.algorithm or session.timeline.source.output),
            "-pointing": session.cursor != NOWHERE,
        }
        for name, holds in states.items():
            self.set_class(holds, name)
        self._lanes.show()
        for panel in self._panels:
            panel.show()
        self._clock.run(bool(session.player.direction) or browser.is_walking)

    def back(self) -> None:
        session = self.session
        self.remove_class("-bare")
        self.app.clear_notifications()
        session.player.pause()
        session.cursor, session.verdict = NOWHERE, None

    @property
    def maze_views(self) -> list[MazeView]:
        return self._lanes.views

    @property
    def point_of_interest(self) -> int:
        maze, places = self.session.run.maze, (self.session.cursor, self.session.timeline.step.current)
        return next((cell for cell in places if cell != NOWHERE), maze.cell(maze.start))

    def on_maze_view_touched(self, touched: MazeView.Touched) -> None:
        if touched.cell < len(self.session.run.maze.tiles):  # it may have been a click on the maze before
            self.session.cursor = touched.cell
        self.redraw()

    async def on_paste(self, event: events.Paste) -> None:
        await self.action_do("paste", event.text)
