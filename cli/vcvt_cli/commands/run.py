"""`vcvt run`."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from vcvt import Explanation, Explanations, explain, explain_all
from vcvt.errors import VcvtError, quoted
from vcvt.files import MAX_BYTES, decode, read_bytes
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD
from vcvt.machine import mode_warning, parse_number
from vcvt_cli.console import JsonOption, RuleOption, complain, read_choices, say_json, show

# No program looks like this.
_FILE_NAME = re.compile(r"[^\s\\]*[./][^\s\\]*|[^,;\n\\]+\.(?:s|S|asm|amdgcn|ll|txt)")


def run(
    program: Annotated[
        str,
        typer.Argument(
            metavar="PROGRAM", help="A file, - for standard input, or the assembly or machine code itself."
        ),
    ],
    arch: Annotated[
        str,
        typer.Option(
            metavar="GPU|all", help="The GPU, such as gfx942 or mi300x; all shows every GPU side by side."
        ),
    ],
    assignments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[REG=VALUE]...",
            help="What a register holds at the start: a value, as in v1=1.0, or bits, as in v1=0x3f800000. "
            "REG may also be several registers, or an inline assembly operand such as %1.",
            show_default=False,
        ),
    ] = None,
    function: Annotated[
        str | None, typer.Option(metavar="NAME", help="Start at this label; by default, at the top.")
    ] = None,
    lines: Annotated[
        str | None,
        typer.Option(metavar="FIRST-LAST", help="Run only these lines."),
    ] = None,
    fp16_ovfl: Annotated[
        bool,
        typer.Option(
            "--fp16-ovfl", help="Set MODE.FP16_OVFL, so that overflow gives the largest finite value."
        ),
    ] = False,
    mode: Annotated[
        str | None,
        typer.Option(
            metavar="IMAGE",
            help="The 32 bits of the MODE register, which holds the floating-point settings. By "
            "default, 0xf0.",
        ),
    ] = None,
    inactive: Annotated[bool, typer.Option("--inactive", help="Run in a lane whose EXEC bit is 0.")] = False,
    rule: RuleOption = None,
    in_full: Annotated[
        bool,
        typer.Option(
            "--explain", help="Show how each result comes about, and which hardware results back it."
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Run instructions on the model of a GPU, and show the registers that they write.

    Example: vcvt run --arch mi300x 'v_cvt_pk_fp8_f32 v0, v1, v2' v1=1.0 v2=500.0 --explain
    """
    source, registers = _read_source(program), _read_assignments(assignments or [])
    options: dict[str, Any] = {
        "mode": _read_mode(mode, fp16_ovfl),
        "active": not inactive,
        "rules": read_choices(rule),
        "function": function,
        "lines": _read_lines(lines),
    }
    result: Explanation | Explanations
    if arch.strip().lower() == "all":
        result = explain_all(source, registers, **options)
    else:
        result = explain(source, arch, registers, **options)
    if as_json:
        say_json(result.to_json(in_full=in_full))
    else:
        show(result.summary(in_full=in_full))


def _read_source(argument: str) -> str:
    if argument == "-":
        return decode(_read_standard_input())
    if _FILE_NAME.fullmatch(argument) or (os.path.exists(argument) and not os.path.isdir(argument)):
        try:
            data = read_bytes(Path(argument), MAX_BYTES, "give only the instructions that you want to run")
            if data.startswith(b"\x7fELF"):
                raise VcvtError("it is a code object; give what llvm-objdump -d prints, or use vcvt launch")
            return decode(data)
        except VcvtError as error:
            raise VcvtError(f"{argument}: {error}") from None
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


def _read_lines(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"(\d{1,9})(?:[-:,](\d{1,9}))?", text.strip())):
        raise VcvtError(f"--lines takes a line or a range, such as 120-135, not {quoted(text)}")
    return int(found[1]), int(found[2] or found[1])


def _read_mode(text: str | None, fp16_ovfl: bool) -> int:
    image = DEFAULT_MODE if text is None else parse_number(text)
    if not isinstance(image, int) or not 0 <= image <= WORD:
        raise VcvtError(
            f"--mode takes the 32 bits of the MODE register, such as 0x8000f0, not {quoted(text)}"
        )
    if warning := mode_warning(text or ""):
        complain("warning", warning)
    if text is not None and fp16_ovfl and not image & FP16_OVFL:
        complain(
            "warning",
            f"--mode {image:#x} clears FP16_OVFL, but --fp16-ovfl sets it; MODE is {image | FP16_OVFL:#x}",
        )
    return image | (FP16_OVFL if fp16_ovfl else 0)
