"""The command palette's view of a screen's commands."""

from collections.abc import Iterator
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.types import IgnoreReturnCallbackType

from mazescope.tui.stage import Stage

_KEY_WIDTH = 13


class Menu(Provider):
    def _entries(self) -> Iterator[tuple[Content, str, IgnoreReturnCallbackType]]:
        if isinstance(stage := self.screen, Stage):
            for command in stage.commands.values():
                if command.name != "menu":
                    key = Content(command.shown_keys[0].ljust(_KEY_WIDTH)).stylize("dim")
                    yield key, command.description, partial(stage.action_do, command.name)

    async def discover(self) -> Hits:
        for key, description, run in self._entries():
            yield DiscoveryHit(key + Content(description), run, description)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for key, description, run in self._entries():
            if score := matcher.match(description):
                yield Hit(score, key + matcher.highlight(description), run, description)
