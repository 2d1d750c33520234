"""The bitwise instructions on single values."""

from collections.abc import Sequence

from vcvt._tables.records import Operation


def bitwise(operation: Operation, sources: Sequence[int]) -> int:
    match operation:
        case Operation.REVERSE:
            return int(f"{sources[0]:032b}"[::-1], 2)
        case Operation.AND:
            return sources[0] & sources[1]
        case Operation.OR:
            return sources[0] | sources[1]
        case Operation.XOR:
            return sources[0] ^ sources[1]
        case Operation.PRNG:
            return sources[0] << 1 & 0xFFFFFFFF ^ 0xC5 * (sources[0] >> 31)
        case _:
            return sources[0]
