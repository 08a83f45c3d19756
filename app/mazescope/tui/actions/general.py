"""Commands of every screen."""

from mazescope.tui.actions.group import Group
from mazescope.tui.actions.saving import may_drop_edits
from mazescope.tui.commands import command
from mazescope.tui.dialogs.menu import Menu
from mazescope.tui.looks import DARK, LIGHT


class General(Group):
    """General."""

    @command("T")
    def light_or_dark(self) -> None:
        """Light or dark theme."""
        self.screen.app.theme = LIGHT if self.screen.app.current_theme.dark else DARK

    @command("escape")
    def back(self) -> None:
        """Cancel, or go back."""
        if not self.screen.cancel_slow_work():
            self.screen.back()

    @command("? f1", footer="Help")
    async def help(self) -> None:
        """Help: the keys and the manual."""
        from mazescope.tui.dialogs.help import Help  # Markdown is slow to import

        if name := await self.screen.ask(Help(self.screen.GROUPS)):
            await self.screen.action_do(name)

    @command("q", footer="Quit")
    async def quit(self) -> None:
        """Quit."""
        if await may_drop_edits(self.screen):
            self.screen.app.exit()

    @command("ctrl+p", footer="Menu")
    async def menu(self) -> None:
        """Menu of every command."""
        if name := await self.screen.ask(Menu(self.screen.commands.values())):
            await self.screen.action_do(name)
