"""The commands. Only a running check imports Numba, so that `--help` and `run` start quickly."""

from typing import Annotated

import typer

import vcvt
from vcvt_cli import _capture, _check, _describe, _diff, _report, _rules, _run, _transcode, _vectors
from vcvt_cli._command import Command

app = typer.Typer(
    help="A bit-exact emulator of AMD's fp8 and bf8 conversion instructions, and its test vectors.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _function in (
    _check.check,
    _run.run,
    _diff.diff,
    _capture.capture,
    _report.report,
    _describe.describe,
    _rules.rules,
    _transcode.transcode,
):
    app.command(cls=Command)(_function)
app.add_typer(_vectors.app, name="vectors")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"vcvt {vcvt.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass
