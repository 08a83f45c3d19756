"""The Typer application, with only the commands that are needed."""

from importlib import import_module

import typer


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("mazescope", version("mazescope"))
        raise typer.Exit


def _overview(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Show the version."),
) -> None:
    """Step, pause and rewind a maze search, and browse every solution.

    `mazescope [MAZE]` opens the explorer, and is short for `mazescope explore [MAZE]`.
    """


def application_of(commands: tuple[str, ...]) -> typer.Typer:
    application = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    application.callback()(_overview)
    for name in commands:
        application.command(name)(import_module(f"mazescope.cli.commands.{name}").command)
    return application
