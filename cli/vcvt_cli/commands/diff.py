"""`vcvt diff`."""

from typing import Annotated

import typer

import vcvt_conformance
from vcvt_cli.console import (
    ClusterOption,
    JournalOption,
    JsonOption,
    RuleOption,
    ThreadsOption,
    conclude,
    progress_bar,
    read_choices,
)

_CAST_HELP = (
    "A cast, such as gfx942:v_cvt_pk_fp8_f32, py:MODULE:FUNCTION, lib:./FILE.so:SYMBOL, ck-host:e4m3fnuz, "
    "kernel:FILE or ml_dtypes:float8_e4m3fn; or a folder that 'vcvt capture' recorded."
)


def diff(
    a: Annotated[str, typer.Argument(metavar="A", help=_CAST_HELP, show_default=False)],
    b: Annotated[
        str,
        typer.Argument(metavar="B", help="The cast or the folder to compare it with.", show_default=False),
    ],
    equal_nan: Annotated[
        bool, typer.Option("--equal-nan", help="Count two NaNs as equal, even if their bits differ.")
    ] = False,
    fp16_ovfl: Annotated[
        bool,
        typer.Option(
            "--fp16-ovfl", help="Run instructions with MODE.FP16_OVFL set, which saturates overflow."
        ),
    ] = False,
    random_bits: Annotated[
        str | None,
        typer.Option(
            metavar="N", help="The 32 random bits (the seed) for each cast that rounds stochastically."
        ),
    ] = None,
    scale: Annotated[
        float | None, typer.Option(metavar="X", help="The scale of a scaled instruction: a power of two.")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="FORMAT", help="The inputs' format; by default f32.")
    ] = None,
    result: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="FORMAT",
            help="The results' format. Give f32 to compare casts from a small format to f32.",
        ),
    ] = None,
    rule: RuleOption = None,
    first: Annotated[
        str | None, typer.Option(metavar="BITS", help="The first input to try, such as 0x3f800000 or 1.0.")
    ] = None,
    last: Annotated[
        str | None, typer.Option(metavar="BITS", help="The last input to try, in the order of their bits.")
    ] = None,
    ranges: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=1 << 20,
            metavar="N",
            help="How many ranges of differing inputs to list. By default 12, or 4096 in JSON.",
        ),
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            max=1e6,
            metavar="SECONDS",
            help="How long your function may take for 2^24 inputs. By default, 120.",
        ),
    ] = None,
    as_json: JsonOption = False,
    threads: ThreadsOption = None,
    cluster: ClusterOption = None,
    journal: JournalOption = None,
) -> None:
    """Find every input on which two casts differ, and say why.

    A cast converts one number at a time: an instruction, a library's function, a kernel or your code.

    It also compares two recordings of GPUs. Exits with 1 if the two differ.

    Example: vcvt diff mi300x:v_cvt_pk_fp8_f32 mi355x:v_cvt_pk_fp8_f32
    """
    with progress_bar("Comparing") as progress:
        found = vcvt_conformance.diff(
            a,
            b,
            source=source,
            result=result,
            equal_nan=equal_nan,
            fp16_ovfl=fp16_ovfl,
            random_bits=random_bits,
            scale=scale,
            rules=read_choices(rule),
            first=first,
            last=last,
            ranges=ranges,
            timeout=timeout,
            threads=threads,
            cluster=cluster,
            journal=journal,
            progress=progress,
        )
    conclude(found, as_json)
