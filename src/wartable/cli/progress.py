"""A progress bar for long work. It goes to standard error, and only if a person is watching."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from wartable.cli.output import console


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    """Gives a function to call with a caption, how much is done, and out of how much if that is known."""
    screen = console(stderr=True)
    columns = BarColumn(24), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(
        *columns, console=screen, transient=True, refresh_per_second=4, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda caption, done, total: bar.update(task, description=caption, completed=done, total=total)
