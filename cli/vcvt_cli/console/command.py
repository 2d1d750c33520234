"""What every command and subcommand does, besides its own work."""

import logging
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand

from vcvt.errors import LOG, VcvtError, VcvtWarning
from vcvt.text import options_spelled_by
from vcvt_cli.console.options import as_flag
from vcvt_cli.console.output import complain
from vcvt_cli.guards import BAD_INPUT, INCOMPLETE, UnforeseenError
from vcvt_conformance.execution import UnfinishedError


class GuardedCommand(TyperCommand):
    """`ctx` is Click's context, whose class depends on Typer's version."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, order = self.make_parser(ctx).parse_args(list(args))
        names = {name for each in self.params for name in each.opts if name.startswith("-")}
        for option, count in Counter(order).items():
            value, name = values.get(option.name or ""), option.opts[0]
            if not (name in names and isinstance(value, str)):  # a flag, or one that may be repeated
                continue
            if count > 1:
                warn_of_repeat(name, value)
            if value in names:  # often an unset shell variable
                complain("warning", f"{value} is taken as the value of {name}, and not as an option")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            with _speaking():
                return super().invoke(ctx)
        except KeyboardInterrupt as interrupt:
            for note in getattr(interrupt, "__notes__", ()):
                complain("interrupted", note)
            raise
        except VcvtError as error:
            complain("error", str(error))
            raise typer.Exit(INCOMPLETE if isinstance(error, UnfinishedError) else BAD_INPUT) from None
        except (EOFError, OSError, SystemExit, typer.Abort) as error:
            raise UnforeseenError from error


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain("note", record.getMessage())


@contextmanager
def _speaking() -> Iterator[None]:
    """Prints the warnings and notes of the public functions, with flags for their keyword arguments."""
    notes, level, usual = _Notes(), LOG.level, warnings.showwarning

    def show_warning(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
        if issubclass(category, VcvtWarning):
            complain("warning", str(message))
        else:
            usual(message, category, *where, **more)

    LOG.addHandler(notes)
    LOG.setLevel(logging.INFO)
    try:
        with options_spelled_by(as_flag), warnings.catch_warnings(action="always", category=VcvtWarning):
            warnings.showwarning = show_warning
            yield
    finally:
        LOG.removeHandler(notes)
        LOG.setLevel(level)


def warn_of_repeat(option: str, last: str) -> None:
    complain("warning", f"{option} takes one value here, so only the last holds: {last}")
