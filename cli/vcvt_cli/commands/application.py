"""The commands. Only a running check imports Numba, so that `--help` and `run` start quickly."""

from typing import Annotated

import typer

import vcvt
from vcvt_cli.commands import capture as _capture
from vcvt_cli.commands import check as _check
from vcvt_cli.commands import describe as _describe
from vcvt_cli.commands import diff as _diff
from vcvt_cli.commands import launch as _launch
from vcvt_cli.commands import report as _report
from vcvt_cli.commands import rules as _rules
from vcvt_cli.commands import run as _run
from vcvt_cli.commands import scan as _scan
from vcvt_cli.commands import transcode as _transcode
from vcvt_cli.commands import vectors as _vectors
from vcvt_cli.console import GuardedCommand

app = typer.Typer(
    help="See what AMD's fp8 and bf8 conversion instructions give, bit for bit, without a GPU.\n\n"
    "vcvt computes results on the model, its emulator of each GPU. "
    "Vectors are its test data: inputs with their expected results.\n\n"
    "Try: vcvt run --arch mi300x 'v_cvt_pk_fp8_f32 v0, v1, v2' v1=1.0 v2=500.0",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _function in (
    _check.check,
    _run.run,
    _diff.diff,
    _scan.scan,
    _capture.capture,
    _report.report,
    _describe.describe,
    _rules.rules,
    _transcode.transcode,
):
    app.command(cls=GuardedCommand)(_function)
# A negative number is an argument of the kernel, and no option.
app.command(cls=GuardedCommand, context_settings={"ignore_unknown_options": True})(_launch.launch)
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
