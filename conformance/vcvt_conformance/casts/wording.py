"""Codes and ranges of codes, in words."""

from vcvt.isa import Format
from vcvt.machine import value_text


def hex_text(code: int, fmt: Format) -> str:
    return f"{code:#0{2 + (fmt.width + 3) // 4}x}"


def code_text(code: int, fmt: Format) -> str:
    return span_text(code, code, fmt)


def span_text(first: int, last: int, fmt: Format) -> str:
    ends = sorted({first, last})
    values = dict.fromkeys(value_text(end, fmt) for end in ends)
    return f"{' to '.join(hex_text(end, fmt) for end in ends)} ({' to '.join(values)})"
