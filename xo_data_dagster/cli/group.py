"""How a command is found, and how its error is shown."""

import sqlite3
from importlib import import_module
from typing import Any

import click

from xo_data_dagster.cli.stopping import stoppable
from xo_data_dagster.errors import XoDataError


class LazyGroup(click.Group):
    """Lists placeholders, and imports a command's module only when it is called, so that --help answers at once."""

    def load(self, name: str) -> click.Command:
        command: click.Command = getattr(import_module(f"{__package__}.{name}"), name)
        command.help = self.commands[name].help
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, self.load(name) if name else None, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with stoppable():
                return super().invoke(ctx)
        except (BrokenPipeError, click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            if ctx.params["traceback"]:
                raise
            if isinstance(error, XoDataError | OSError):
                raise click.ClickException(str(error)) from error
            if isinstance(cause := getattr(error, "orig", error), sqlite3.OperationalError):
                raise click.ClickException(
                    f"Dagster's storage failed: {cause}. If the disk is full, free it; the next run finishes the work."
                ) from error
            raise click.ClickException(
                f"{type(error).__name__}: {error}\nThis was not expected. `xo-data --traceback ...` shows where."
            ) from error
