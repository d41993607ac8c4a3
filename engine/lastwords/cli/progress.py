"""Showing how a long task is getting on."""

import contextlib
import sys
from collections.abc import Callable, Iterator

import click


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[str, float | None], None]]:
    """Gives a function to call with each step and how much of it is done. With no terminal, lists them."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn())
    is_watched = sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not is_watched) as bar:

        def progress(what: str, done: float | None) -> None:
            if not bar.tasks or bar.tasks[0].description != what:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(what, total=None if done is None else 1)
                if not is_watched:
                    click.echo(f"{what}...", err=True)
            bar.update(bar.task_ids[0], completed=done)

        yield progress
