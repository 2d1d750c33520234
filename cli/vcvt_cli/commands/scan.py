"""`vcvt scan`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from vcvt_cli.console import JsonOption, ThreadsOption, conclude, progress_bar, read_paths, require_kind
from vcvt_cli.guards import SARIF, interruptible
from vcvt_vectors.store import require_output, write_atomically


def scan(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="Code objects, bundles, libraries, wheels, assembly files or folders."
        ),
    ],
    to: Annotated[str | None, typer.Option(metavar="GPU", help="Also say what changes on this GPU.")] = None,
    arch: Annotated[
        str | None,
        typer.Option(metavar="GPU", help="The GPU of the files that do not name one, or their stepping."),
    ] = None,
    as_json: JsonOption = False,
    sarif: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the findings here, for code review.")
    ] = None,
    threads: ThreadsOption = None,
) -> None:
    """Find conversion traps in compiled kernels, without running them."""
    from vcvt_conformance import scan as scan_paths

    inputs = read_paths(paths)
    if sarif:
        require_output("--sarif", sarif, inputs, "scan.sarif")
        require_kind("--sarif", sarif, SARIF)
    with interruptible(), progress_bar("Scanning") as progress:
        result = scan_paths(inputs, to=to, arch=arch, threads=threads, progress=progress)
    if sarif:
        write_atomically(sarif, json.dumps(result.to_sarif(), indent=2) + "\n")
    conclude(result, as_json)
