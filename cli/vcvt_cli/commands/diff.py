"""`vcvt diff`."""

from typing import Annotated

import typer

from vcvt_cli.console import (
    ClusterOption,
    JournalOption,
    JsonOption,
    RuleOption,
    ThreadsOption,
    complain,
)
from vcvt_conformance.execution import Execution

DEFAULT_TIMEOUT = 120
_CAST_HELP = (
    "A cast: gfx942:v_cvt_pk_fp8_f32, py:MODULE:FUNCTION, lib:./FILE.so:SYMBOL, ck-host:e4m3fnuz, "
    "ml_dtypes:float8_e4m3fn, ...; or a capture's folder."
)


def diff(
    a: Annotated[str, typer.Argument(metavar="A", help=_CAST_HELP, show_default=False)],
    b: Annotated[str, typer.Argument(metavar="B", help="Another of the same.", show_default=False)],
    fp16_ovfl: Annotated[bool, typer.Option("--fp16-ovfl", help="Set FP16_OVFL for instructions.")] = False,
    random_bits: Annotated[
        str | None, typer.Option(metavar="N", help="The 32-bit seed of each cast that can take one.")
    ] = None,
    scale: Annotated[
        float | None, typer.Option(metavar="X", help="The scale of a scaled instruction: a power of two.")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="FORMAT", help="The inputs' format; by default f32.")
    ] = None,
    result: Annotated[
        str | None, typer.Option("--to", metavar="FORMAT", help="The results' format; f32 means widening.")
    ] = None,
    rule: RuleOption = None,
    first: Annotated[str | None, typer.Option(metavar="BITS", help="The first input to try.")] = None,
    last: Annotated[str | None, typer.Option(metavar="BITS", help="The last input to try.")] = None,
    ranges: Annotated[
        int | None,
        typer.Option(min=0, max=1 << 20, metavar="N", help="How many ranges to list: 12, or 4096 in JSON."),
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            max=1e6,
            metavar="SECONDS",
            help=f"How long your function may take for 2^24 inputs. By default, {DEFAULT_TIMEOUT}.",
        ),
    ] = None,
    as_json: JsonOption = False,
    threads: ThreadsOption = None,
    cluster: ClusterOption = None,
    journal: JournalOption = None,
) -> None:
    """Find every input on which two casts or two captures differ, and say why. Exits with 1 if they do."""
    from vcvt_cli.commands import diff_run as _diff_run

    options = _diff_run.CastOptions(fp16_ovfl, random_bits, scale, source, result, rule, first, last)
    execution = Execution(threads, cluster, journal)
    if _diff_run.names_captures(a, b):
        for option, value in (("--timeout", timeout), ("--threads", threads)):
            if value is not None:
                complain("warning", f"{option} has no effect, since comparing captures runs no cast")
        raise typer.Exit(_diff_run.diff_captures(a, b, options, ranges, as_json, execution))
    raise typer.Exit(_diff_run.diff_casts(a, b, options, ranges, as_json, timeout, execution))
