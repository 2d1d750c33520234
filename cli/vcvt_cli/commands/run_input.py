"""Reads the program and the registers of `vcvt run`."""

import os
import re
import shlex
import sys
from contextlib import suppress

from vcvt.asm import Program, check_code_size, count_results, load_program
from vcvt.errors import VcvtError, quoted
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD, Target
from vcvt.machine import (
    Dataflow,
    input_bits,
    is_decimal,
    missing_prefix_warning,
    mode_warning,
    parse_number,
    register_name,
    word_bits,
)
from vcvt_cli.console import complain
from vcvt_vectors.format import MAX_BYTES, decode

MAX_RESULTS = 50_000  # far fewer than `vcvt.execute` takes, since it runs again for each choice of each rule

_HEX_TOKEN = re.compile(r"(?:0x)?([0-9a-f]+)")
_HEX_TEXT = re.compile(r"[\s,\[\]]*+(?:(?:0x)?[0-9a-f]++(?:[\s,\[\]]++|\Z))++", re.IGNORECASE)
_FILE_NAME = re.compile(r"\S*[./]\S*")  # no program looks like this


def read_source(argument: str) -> str:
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


def read_program(source: str, target: Target) -> Program:
    is_code = _HEX_TEXT.fullmatch(source)
    if not is_code:
        _require_few_results(count_results(source))
    program = _read_machine_code(source, target) if is_code else load_program(source, target)
    _require_few_results(program.result_count)
    return program


def _require_few_results(count: int) -> None:
    if count > MAX_RESULTS:
        raise VcvtError(
            f"the program gives {count:,} values, which is over the limit of {MAX_RESULTS:,} "
            "for vcvt run; run a part of it, or give arrays of values to vcvt.execute in Python"
        )


def _read_machine_code(source: str, target: Target) -> Program:
    """In hex: bytes in memory order, or words as llvm-objdump prints them."""
    digits = _HEX_TOKEN.findall(source.lower())
    check_code_size(sum(map(len, digits)) // 2)
    if any(len(token) % 2 for token in digits):
        raise VcvtError("machine code needs two hex digits for each byte, such as 04 a9 04 7e")
    readings = [bytes.fromhex("".join(digits))]
    if all(len(token) == 8 for token in digits):
        readings.append(b"".join(bytes.fromhex(token)[::-1] for token in digits))
    programs, refusals = [], []
    for code in dict.fromkeys(readings):
        try:
            programs.append(load_program(code, target))
        except VcvtError as refusal:
            refusals.append(refusal)
    if len(programs) > 1:
        raise VcvtError(
            "this code is valid both as bytes and as words; separate its bytes, in memory order, with spaces"
        )
    if not programs:
        raise VcvtError("; read as 32-bit words instead, ".join(map(str, refusals)))
    return programs[0]


def read_registers(assignments: list[str], target: Target, flow: Dataflow) -> dict[str, int]:
    registers: dict[str, int] = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise VcvtError(
                f"expected REG=VALUE, such as v1=1.0, not {quoted(assignment)}; "
                "put the program in quotes, and no space around ="
            )
        name = register_name(key, target, registers)
        try:
            number = parse_number(text)
            if is_decimal(text) and name in flow.input_formats:
                number = float(text.replace("_", ""))
            registers[name] = word_bits(number) if isinstance(number, int) else input_bits(name, number, flow)
        except VcvtError as error:
            raise VcvtError(f"{name}: {error}") from None
    flow.require(registers)
    return registers


def hex_warnings(assignments: list[str]) -> list[str]:
    """Of assignments that `read_registers` has accepted."""
    pairs = (assignment.lower().split("=") for assignment in assignments)
    return [warning for name, text in pairs if (warning := missing_prefix_warning(name, text))]


def read_mode(text: str | None, fp16_ovfl: bool) -> int:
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
