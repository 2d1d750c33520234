"""`vcvt describe`."""

from typing import Annotated

import typer

from vcvt_cli.console import ArchOption, show


def describe(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            help="An instruction, a format or a GPU, such as v_cvt_pk_fp8_f32, e4m3 or mi300x.",
        ),
    ],
    arch: ArchOption = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
) -> None:
    """Show the reference page of an instruction, a format or a GPU."""
    import vcvt_reports

    description = vcvt_reports.describe(name, arch)
    if markdown:
        print(description.to_markdown(), end="", flush=True)
    else:
        show(description.summary())
