"""`vcvt launch`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

import vcvt
from vcvt.arguments import as_path
from vcvt.document import Lines
from vcvt.errors import VcvtError, quoted
from vcvt.machine import LOOP_LIMIT, parse_number
from vcvt_cli.console import (
    JsonOption,
    RuleOption,
    ThreadsOption,
    complain,
    progress_bar,
    say_json,
    show,
    split_choices,
)
from vcvt_cli.guards import MISMATCH
from vcvt_vectors.store import atomic_file, require_writable

_NEW_ARRAY = re.compile(r"(.+\.npy):(\w+)\[(\d{1,12}(?:,\d{1,12})*)\]")


def launch(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A code object, an offload bundle or a compiler's assembly.")
    ],
    grid: Annotated[str, typer.Option(metavar="N[,N,N]", help="How many workgroups to run.")],
    block: Annotated[
        str, typer.Option(metavar="N[,N,N]", help="How many work-items (threads) each workgroup has.")
    ],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ARGUMENT]...",
            help="The kernel's arguments, in order. Each is a number, null, a .npy file, or a new file of "
            "zeros such as 'y.npy:uint8[1024]'.",
            show_default=False,
        ),
    ] = None,
    kernel: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which kernel, where there are several.")
    ] = None,
    arch: Annotated[
        str | None,
        typer.Option(
            metavar="GPU", help="The GPU to run as. By default, the one that FILE was compiled for."
        ),
    ] = None,
    shared: Annotated[
        int, typer.Option(min=0, metavar="BYTES", help="Dynamic shared memory (LDS) for each workgroup.")
    ] = 0,
    rule: RuleOption = None,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict", help="Fail if the output depends on an assumption that no hardware result confirms."
        ),
    ] = False,
    loop_limit: Annotated[
        int,
        typer.Option(
            min=0, metavar="N", help="Stop a wave as endless once it has jumped back this many times."
        ),
    ] = LOOP_LIMIT,
    backend: Annotated[
        str,
        typer.Option(
            metavar="compiled|plain",
            help="How to run the kernel: compiled for this CPU, or in slow plain Python, to debug with.",
        ),
    ] = "compiled",
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a compiled GPU kernel on your CPU, and rewrite the .npy files that it changes.

    The results are the model's, and not a GPU's. Exits with 1 if the kernel faults.
    """
    loaded, arrays = vcvt.load_kernel(as_path(file, "file"), kernel, arch=arch), _ArrayFiles()
    values = [arrays.read(each) if ".npy" in each else _read_value(each) for each in arguments or ()]
    try:
        with progress_bar("Running"):
            run = loaded.launch(
                _read_size("--grid", grid),
                _read_size("--block", block),
                *values,
                shared=shared,
                rules=split_choices(rule),
                strict=strict,
                threads=threads,
                loop_limit=loop_limit,
                backend=backend,
            )
    except vcvt.KernelFault as fault:
        complain("fault", f"{fault}. No file was changed")
        if as_json:
            say_json({"origin": "model", "fault": {"message": str(fault), **vars(fault)}})
        raise typer.Exit(MISMATCH) from None
    written = arrays.write_changed()
    if as_json:
        say_json(run.to_json() | {"written": written, "fault": None})
    else:
        show([*run.summary(), Lines([f"Wrote {path}" for path in written] or ["It changed no array."])])


def _read_size(flag: str, text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\d{1,12}([,x]\d{1,12}){0,2}", text := text.replace(" ", "")):
        raise VcvtError(f"{flag} takes one to three counts, such as 16 or 16,4, not {quoted(text)}")
    return tuple(map(int, re.split("[,x]", text)))


def _read_value(text: str) -> int | float | None:
    if text.lower() in ("null", "none"):
        return None
    try:
        return int(text) if re.fullmatch(r"[-+]?\d{1,40}", text) else parse_number(text)
    except VcvtError:
        raise VcvtError(f"{quoted(text)} is no option, number, null or .npy file") from None


class _ArrayFiles:
    """The kernel works on private copies, so a run that fails leaves every file as it was."""

    def __init__(self) -> None:
        self._arrays: dict[str, tuple[str, Any, Any]] = {}  # the name, the kernel's array, and the file's

    def read(self, text: str) -> Any:
        new = _NEW_ARRAY.fullmatch(text)
        name = new[1] if new else text
        if (real := os.path.realpath(name)) not in self._arrays:
            pair: tuple[Any, Any]
            try:
                if new:
                    require_writable(Path(name))
                    pair = np.zeros([int(each) for each in new[3].split(",")], new[2]), None
                else:
                    pair = np.lib.format.open_memmap(name, "c"), np.lib.format.open_memmap(name, "r")
                    pair[0].flags.writeable = os.access(name, os.W_OK)
            except OSError as error:
                raise VcvtError(f"cannot {'make' if new else 'read'} {text}: {error.strerror}") from None
            except (ValueError, TypeError, MemoryError) as error:
                raise VcvtError(
                    f"cannot make {text}: {error}. Use one of NumPy's types, such as uint8 for fp8"
                    if new
                    else f"cannot read {text} as a .npy file of numbers: {error}"
                ) from None
            self._arrays[real] = name, pair[0], pair[1]
        elif new:
            raise VcvtError(f"{name} is an earlier argument, so it cannot also be made anew")
        return self._arrays[real][1]

    def write_changed(self) -> list[str]:
        changed = {
            name: array
            for name, array, stored in self._arrays.values()
            if stored is None
            or memoryview(array.ravel("K").view(np.uint8)) != memoryview(stored.ravel("K").view(np.uint8))
        }
        for name, array in changed.items():
            with atomic_file(Path(name)) as file:
                np.save(file, array)
        return list(changed)
