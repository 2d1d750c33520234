"""A program for `vcvt check --dut`: four conversions, read from the assembly, on Python's floats.

vcvt check --arch mi300x --dut 'python3 examples/dut.py'
"""

import math
import re
import struct
import sys
from bisect import bisect_left
from functools import cache

FP16_OVFL = 1 << 23
SOURCE = r"(-?\|?[vs]\d+\|?)"
PACK = re.compile(rf"v_cvt_pk_(fp8|bf8)_f32 (v\d+), {SOURCE}, {SOURCE}( op_sel:\[0,0,1\])?")
WIDEN = re.compile(r"v_cvt_f32_(fp8|bf8)_\w+ (v\d+), ([vs]\d+)(?: (?:src0_sel:BYTE_|byte_sel:)(\d))?")


@cache
def magnitudes(fmt, fnuz):
    """The value of each finite code, and last the value that the next code would have."""
    mantissa_bits, bias, largest = (3, 7, 0x7E) if fmt == "fp8" else (2, 15, 0x7B)
    if fnuz:
        bias, largest = bias + 1, 0x7F
    fields = (divmod(code, 1 << mantissa_bits) for code in range(largest + 2))
    return [
        math.ldexp((exponent > 0) + mantissa / (1 << mantissa_bits), max(exponent, 1) - bias)
        for exponent, mantissa in fields
    ]


def narrow(value, fmt, arch, saturate):
    fnuz = arch == "gfx942"
    if math.isnan(value):
        return 0x80 if fnuz else 0xFF if fmt == "fp8" else 0xFE
    table, size = magnitudes(fmt, fnuz), abs(value)
    beyond = len(table) - 1
    code = min(bisect_left(table, size), beyond)
    if code:  # the code below wins if it is nearer, or as near and even
        middle = (table[code - 1] + table[code]) / 2
        code -= size < middle or (size == middle and code % 2)
    if code == beyond and saturate and not (math.isinf(value) and arch.startswith("gfx120")):
        code -= 1
    is_negative = math.copysign(1, value) < 0 and not (fnuz and code == 0)
    return code | 0x80 * is_negative


def widen(code, fmt, arch):
    fnuz = arch == "gfx942"
    table, size = magnitudes(fmt, fnuz), code & 0x7F
    if (fmt, fnuz, size) == ("bf8", False, 0x7C):
        value = math.inf
    elif size >= len(table) - 1 or (fnuz and code == 0x80):
        return 0xFFC00000
    else:
        value = table[size]
    return struct.unpack("<I", struct.pack("<f", -value if code & 0x80 else value))[0]


def read_float(operand, registers):
    (value,) = struct.unpack("<f", struct.pack("<I", registers[operand.strip("-|")]))
    value = abs(value) if "|" in operand else value
    return -value if "-" in operand else value


def execute(arch, mode, asm, registers):
    """The name and bits of the register written, or None for any other instruction or form."""
    if found := PACK.fullmatch(asm):
        fmt, destination, *sources, high_half = found.groups()
        low, high = (narrow(read_float(each, registers), fmt, arch, mode & FP16_OVFL) for each in sources)
        shift = 16 if high_half else 0
        return destination, registers[destination] & ~(0xFFFF << shift) | (high << 8 | low) << shift
    if found := WIDEN.fullmatch(asm):
        fmt, destination, source, byte = found.groups()
        return destination, widen(registers[source] >> 8 * int(byte or 0) & 0xFF, fmt, arch)
    return None


def answer(line):
    head, given, _wanted, *listing = line.strip().split(" ; ")
    version, number, arch, _code, mode, _wave, lanes, exec_mask = head.split()
    if version != "vcvt/1":
        sys.exit(f"unknown protocol {version}")
    if (lanes, exec_mask) != ("1", "1") or len(listing) > 1:
        return f"{number} unsupported not one instruction in one active lane"
    registers = {name: int(bits, 16) for name, bits in (word.split("=") for word in given.split())}
    if result := execute(arch, int(mode, 16), listing[0], registers):
        return f"{number} {result[0]}={result[1]:08x}"
    return f"{number} unsupported"


if __name__ == "__main__":
    for request in sys.stdin:
        print(answer(request), flush=True)
