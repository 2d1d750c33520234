"""The entry point. Only a running check imports Numba, so that `--help` and `run` start quickly."""

import io
import sys
from typing import Annotated

import typer

import vcvt
from vcvt_cli import _capture, _check, _describe, _diff, _report, _rules, _run, _transcode, _vectors
from vcvt_cli._output import BAD_INPUT, complain

app = typer.Typer(
    help="A bit-exact emulator of AMD's fp8 and bf8 conversion instructions, and its test vectors.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(_check.check)
app.command()(_run.run)
app.command()(_diff.diff)
app.command()(_capture.capture)
app.command()(_report.report)
app.command()(_describe.describe)
app.command()(_rules.rules)
app.command()(_transcode.transcode)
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


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="vcvt")
    except vcvt.VcvtError as error:
        complain("error", str(error))
        sys.exit(BAD_INPUT)


if __name__ == "__main__":
    main()
