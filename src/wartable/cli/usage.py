"""How typer is set up: plain help, with no Python types in it."""

from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand


class PlainCommand(TyperCommand):
    """An argument appears exactly as its `metavar` says."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(name for name, _ in self._arguments()), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [
            each.get_help_record(ctx) for each in self.get_params(ctx) if not isinstance(each, TyperArgument)
        ]
        for title, rows in (("Arguments", self._arguments()), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        return [
            (str(each.metavar), each.help or "") for each in self.params if isinstance(each, TyperArgument)
        ]


def new_app(help: str | None = None) -> typer.Typer:
    """With one command it is that command. With more, `help` introduces them."""
    return typer.Typer(help=help, add_completion=False, rich_markup_mode=None, no_args_is_help=bool(help))


def add(app: typer.Typer, name: str, function: Callable[..., None], **settings: Any) -> typer.Typer:
    app.command(name, cls=PlainCommand, **settings)(function)
    return app
