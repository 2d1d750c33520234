"""`vcvt run`."""

import os
import re
import shlex
import sys
from contextlib import suppress
from typing import Annotated

import typer

from vcvt import Explanation, Explanations, explain, explain_all
from vcvt.errors import VcvtError, quoted
from vcvt.files import MAX_BYTES, decode
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD
from vcvt.machine import mode_warning, parse_number
from vcvt_cli.console import JsonOption, RuleOption, complain, read_choices, say_json, show

_FILE_NAME = re.compile(r"\S*[./]\S*")  # no program looks like this


def run(
    program: Annotated[
        str,
        typer.Argument(
            metavar="PROGRAM", help="LLVM assembly, machine code in hex, or - for standard input."
        ),
    ],
    arch: Annotated[
        str, typer.Option(metavar="GPU|all", help="A target or product, such as gfx942 or mi300x.")
    ],
    assignments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[REG=VALUE]...",
            help="0x... is bits; a decimal, inf or nan is a value of the operand's type.",
            show_default=False,
        ),
    ] = None,
    fp16_ovfl: Annotated[
        bool, typer.Option("--fp16-ovfl", help="Set MODE.FP16_OVFL, which clamps overflow.")
    ] = False,
    mode: Annotated[
        str | None, typer.Option(metavar="IMAGE", help="The MODE register; by default 0xf0.")
    ] = None,
    inactive: Annotated[bool, typer.Option("--inactive", help="Run in a lane whose EXEC bit is 0.")] = False,
    rule: RuleOption = None,
    in_full: Annotated[bool, typer.Option("--explain", help="Say why, and on what evidence.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Execute instructions on the model, and show the registers that they write."""
    source, registers = _read_source(program), _read_assignments(assignments or [])
    image, choices = _read_mode(mode, fp16_ovfl), read_choices(rule)
    result: Explanation | Explanations
    if arch.strip().lower() == "all":
        result = explain_all(source, registers, mode=image, active=not inactive, rules=choices)
    else:
        result = explain(source, arch, registers, mode=image, active=not inactive, rules=choices)
    if as_json:
        say_json(result.to_json(in_full=in_full))
    else:
        show(result.summary(in_full=in_full))


def _read_source(argument: str) -> str:
    if argument == "-":
        return decode(_read_standard_input())
    if _FILE_NAME.fullmatch(argument) and os.path.isfile(argument):
        raise VcvtError(
            f"PROGRAM is the assembly itself, but {quoted(argument)} is a file; "
            f"to run what it holds, write: - < {shlex.quote(argument)}"
        )
    # As in inline assembly, so that several instructions fit on one command line.
    return argument.replace("\\n", "\n").replace("\\t", "\t")


def _read_standard_input() -> bytes:
    with suppress(OSError):  # a pipe that does not block would give only what has come so far
        os.set_blocking(sys.stdin.fileno(), True)
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    except OSError as error:
        raise VcvtError(f"cannot read the program from standard input: {error.strerror}") from None
    if not data:
        raise VcvtError(
            "PROGRAM is -, but standard input is empty or closed; pipe the listing in, or give its text"
        )
    if len(data) > MAX_BYTES:
        raise VcvtError(
            f"the program is over the size limit of {MAX_BYTES >> 20} MiB; "
            "give only the instructions that you want to run"
        )
    return data


def _read_assignments(assignments: list[str]) -> dict[str, str]:
    registers: dict[str, str] = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise VcvtError(
                f"expected REG=VALUE, such as v1=1.0, not {quoted(assignment)}; "
                "put the program in quotes, and no space around ="
            )
        if name in registers:
            raise VcvtError(f"register {name} is repeated")
        registers[name] = text
    return registers


def _read_mode(text: str | None, fp16_ovfl: bool) -> int:
    image = DEFAULT_MODE if text is None else parse_number(text)
    if not isinstance(image, int) or not 0 <= image <= WORD:
        raise VcvtError(f"--mode takes a 32-bit MODE image such as 0x8000f0, not {quoted(text)}")
    if warning := mode_warning(text or ""):
        complain("warning", warning)
    if text is not None and fp16_ovfl and not image & FP16_OVFL:
        complain(
            "warning",
            f"--mode {image:#x} clears FP16_OVFL, but --fp16-ovfl sets it; MODE is {image | FP16_OVFL:#x}",
        )
    return image | (FP16_OVFL if fp16_ovfl else 0)
