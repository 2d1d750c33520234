"""What every command and subcommand does, besides its own work."""

from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand

from vcvt._errors import VcvtError
from vcvt_cli._exit import BAD_INPUT, INCOMPLETE, UnforeseenError
from vcvt_cli._output import complain
from vcvt_vectors._runner import UnfinishedError


class Command(TyperCommand):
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
            return super().invoke(ctx)
        except VcvtError as error:
            complain("error", str(error))
            raise typer.Exit(INCOMPLETE if isinstance(error, UnfinishedError) else BAD_INPUT) from None
        except (EOFError, OSError, SystemExit, typer.Abort) as error:
            raise UnforeseenError from error


def warn_of_repeat(option: str, last: str) -> None:
    complain("warning", f"{option} takes one value here, so only the last holds: {last}")
