"""Register names and values as people write them, on a command line or in a file."""

import math
import re
import struct
from collections.abc import Callable, Collection

from vcvt.errors import VcvtError, quoted
from vcvt.isa import EACH_BYTE, F32, F64, WORD, Format, Target, float_bits, ones
from vcvt.machine.flow import Dataflow
from vcvt.text import ends_text, hex_text

_INTEGER = re.compile(r"[-+]?(0x[0-9a-f][0-9a-f_]*|0b[01][01_]*|0o[0-7][0-7_]*|\d[\d_]*)", re.ASCII)
_FLOAT = re.compile(r"[-+]?((\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?|\.?(inf|nan)|infinity)", re.ASCII)
_BARE_HEX = re.compile(r"(?=.*\d)[0-9a-f]{8}|[a-f]{8}")
_LONGEST_NUMBER = 200
_UNITS = {4: "nibble", 8: "byte", 16: "half"}


def register_name(name: object, target: Target, taken: Collection[str] = ()) -> str:
    lowered = name.strip().lower() if isinstance(name, str) else None
    if lowered not in target.family.register_codes:
        hint = "; name the registers of a tuple one by one" if "[" in str(name) else ""
        raise VcvtError(f"{quoted(name)} is no register of {target.name}, such as v4 or s8{hint}")
    if lowered in taken:
        raise VcvtError(f"register {lowered} is repeated")
    return str(lowered)


def word_bits(number: int) -> int:
    """A 32-bit pattern, signed or not."""
    if not -(1 << 31) <= number <= WORD:
        raise VcvtError(
            f"{hex(number) if number.bit_length() <= 128 else quoted(number)} is wider than 32 bits"
        )
    return number & WORD


def parse_number(text: str) -> int | float:
    """An int where the text spells an integer, else a float. Ambiguous spellings are refused."""
    lowered = text.strip().lower()
    if len(lowered) > _LONGEST_NUMBER:
        raise VcvtError(f"{quoted(text)} is too long for a number")
    if _INTEGER.fullmatch(lowered):
        if re.fullmatch(r"[-+]?0[\d_]*[1-9][\d_]*", lowered):
            raise VcvtError(
                f"{lowered} has a leading zero, so it could be hex, decimal or (to YAML) octal; "
                f"write 0x{lowered.lstrip('+-')} if it is hex"
            )
        return int(lowered.replace("_", ""), 0)
    if _BARE_HEX.fullmatch(lowered):
        raise VcvtError(f"{quoted(text)} looks like hex without its prefix; write 0x{lowered}")
    if not _FLOAT.fullmatch(lowered):
        raise VcvtError(f"{quoted(text)} is not a number; write bits as 0x3f800000 or a value as 1.0")
    value = float(lowered.replace("_", "").replace(".inf", "inf").replace(".nan", "nan"))
    if math.isinf(value) and "inf" not in lowered:
        raise VcvtError(f"{quoted(text)} is out of range; write inf if you mean that")
    return value


def is_decimal(text: str) -> bool:
    return text.strip().lstrip("+-").replace("_", "").isdigit()


def missing_prefix_warning(name: str, text: str, lengths: Collection[int] = (8,)) -> str | None:
    """For decimal digits that are as long as a word in hex."""
    digits = text.strip()
    if digits.isdigit() and len(digits) in lengths and int(digits):
        return f"{name}: {digits} is read as decimal; write 0x{digits} if it is hex"
    return None


def mode_warning(text: str) -> str | None:
    """No MODE image of the fields that matter has six decimal digits, but 0x800000 has six in hex."""
    return missing_prefix_warning("mode", text, lengths=(6, 8))


def input_bits(name: str, value: float, flow: Dataflow) -> int:
    """A value in the type that the program reads this register as; f32 where it has none."""
    if name in flow.free_seeds:
        raise VcvtError("a seed is 32 bits, not a value; write it like 0x80000000")
    if name not in flow.byte_scales:
        return value_bits(value, flow.input_formats.get(name, F32))
    if fmt := flow.input_formats.get(name):
        raise VcvtError(f"the program reads it as {fmt.name} and as E8M0 scales; write its bits in hex")
    if (byte := _scale_byte(value)) is None:
        raise VcvtError(
            f"this scale is four E8M0 bytes, and {value!r} is no power of two from 2^-127 to 2^127; "
            "give one that is, or the bytes in hex, like 0x7f7f7f7f for 1.0"
        )
    return byte * EACH_BYTE


def _scale_byte(value: float) -> int | None:
    fraction, exponent = math.frexp(value)
    byte = exponent - 1 + F32.bias
    return 0xFF if math.isnan(value) else byte if fraction == 0.5 and 0 <= byte < 0xFF else None


def require_clear_scale(name: str, text: str, flow: Dataflow) -> None:
    """Refuses a decimal integer for E8M0 scales, where it could be a value as well as their bits."""
    if name in flow.byte_scales and is_decimal(text):
        number = int(parse_number(text))
        is_value = _scale_byte(number) is not None
        if is_value or looks_like_value(number):
            value = f"{number}.0" if is_value else "a power of two such as 2.0"
            bits = number * EACH_BYTE if 0 < number <= 0xFF else word_bits(number)
            raise VcvtError(
                f"this scale is four E8M0 bytes, so {number} could be a value or a byte; "
                f"write {value} for a value, or {bits:#010x} for the bytes"
            )


def value_bits(value: float, fmt: Format, registers: int = 1) -> int:
    """Registers that hold the value. A narrower code fills them, so that any selector reads it."""
    if 32 * registers % fmt.width:
        raise VcvtError(
            f"{fmt.name} codes straddle registers, so give the value to the whole tuple, "
            "or this register's bits in hex"
        )
    if fmt is F64:
        code = int.from_bytes(struct.pack("<d", value), "little")
    elif fmt.width >= 16:
        try:
            code = float_bits(value, fmt)
        except OverflowError:
            raise VcvtError(f"{value:g} is out of range for {fmt.name}; write inf if you mean that") from None
    elif codes := [code for code in range(1 << fmt.width) if repr(fmt.value(code)) == repr(float(value))]:
        code = codes[0]
    else:
        raise VcvtError(
            f"{value:g} is no value of {fmt.name}; give one that is, or the register's bits in hex"
        )
    return sum(code << offset for offset in range(0, 32 * registers, fmt.width))


def value_text(bits: int, fmt: Format) -> str:
    """The shortest decimal that reads back as this code."""
    value = fmt.value(bits)
    if fmt is not F32 or not math.isfinite(value):
        return repr(value)
    for digits in range(1, 9):
        short = float(f"{value:.{digits}g}")
        if abs(short) <= F32.value(F32.max_code) and float_bits(short) == bits:
            return repr(short)
    return repr(float(f"{value:.9g}"))


def code_text(code: int, fmt: Format) -> str:
    return span_text(code, code, fmt)


def span_text(
    first: int, last: int, fmt: Format, quote: str = "", value: Callable[[int, Format], str] = value_text
) -> str:
    """The ends in hex, and then their values."""
    codes = ends_text(first, last, lambda end: quote + hex_text(end, fmt.width) + quote)
    return f"{codes} ({ends_text(first, last, lambda end: value(end, fmt))})"


def register_text(name: str, bits: int, fmt: Format | None, shown: int = WORD) -> str:
    """In hex, and as the values that the bits under `shown` belong to."""
    return f"{name} = {bits:#010x}" + (f" ({values_text(bits, fmt, shown)})" if fmt and shown else "")


def values_text(bits: int, fmt: Format, shown: int) -> str:
    if fmt is F32:
        return value_text(bits, fmt)
    if fmt.width not in _UNITS:  # its codes straddle registers
        return f"{fmt.name} codes"
    offsets = [offset for offset in range(0, 32, fmt.width) if (shown >> offset) & ones(fmt.width)]
    return ", ".join(
        f"{_UNITS[fmt.width]} {offset // fmt.width}: {value_text((bits >> offset) & ones(fmt.width), fmt)}"
        for offset in offsets
    )


def looks_like_value(number: int) -> bool:
    """As f32 bits it would be a subnormal or a NaN, which few people write as a small integer on purpose."""
    return 0 < abs(number) < 1 << F32.mantissa_bits
