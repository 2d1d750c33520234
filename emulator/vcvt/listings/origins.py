"""Follows the bits of given values to the operands that read them, which say what type those values have."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from vcvt.isa import BF16, F32, Format
from vcvt.machine import Dataflow
from vcvt.wave import AsmLine, AsmOperand

# The operands whose bits an instruction passes on where they are. Its others are masks, lanes or addresses.
_IN_PLACE = {
    r"mov_b\d+|accvgpr_\w+|read(first)?lane_b32|writelane_b32|permlane\w+|swizzle_b32": (1,),
    r"(cndmask|cselect|and|or|xor)_b\d+": (1, 2),
    r"b?permute(_fi)?_b32": (2,),
    r"bfi_b32": (2, 3),
    r"(and_or|or3|xor3)_b32": (1, 2, 3),
}
# The operand that is shifted, the one that counts, and the direction, where 1 is left.
_SHIFTS = {
    r"lshlrev_b(16|32)": (2, 1, 1),
    r"[al]shrrev_[bi](16|32)": (2, 1, -1),
    r"lshl(_or)?_b32": (1, 2, 1),
    r"[al]shr_[bi]32": (1, 2, -1),
    r"bfe_[iu]32": (1, 2, -1),
}
_INTEGER = re.compile(r"(?!cvt|cmp|bitcmp|frexp|[gs]etreg|sendmsg)\w+_[biu]\d+")


class Origin(NamedTuple):
    """A given value whose bits a register holds."""

    source: str  # a register at the start, or `v1@7` for a load
    shift: int | None = 0  # to the left; None after arithmetic, or where the distance is unknown


Origins = frozenset[Origin]


def shifted(origins: Iterable[Origin], by: int | None) -> Origins:
    return frozenset(
        Origin(source, None if by is None or shift is None or abs(shift + by) >= 32 else shift + by)
        for source, shift in origins
    )


def passed_on(
    line: AsmLine, destination: str, known: Callable[[AsmOperand], int | None]
) -> Iterator[tuple[str, int | None]]:
    """The registers whose bits go into the destination, with their shifts. `known` gives a constant."""
    name = line.mnemonic.partition("_")[2]
    if not (_INTEGER.fullmatch(name) or name.startswith("accvgpr")) or not line.operand_texts:
        return
    operands = [line.operand(at) for at in range(len(line.operand_texts))]
    result = operands[0]
    if "swap" in name:
        yield from ((register, 0) for operand in operands for register in operand.registers)
    elif destination in result.registers:
        index, has_selectors = result.registers.index(destination), "_sel:" in line.text
        for at, shift in _moves(name, operands, known):
            registers = operands[at].registers
            if shift is None or (has_selectors and "permlane" not in name):
                yield from ((register, None) for register in registers)
            else:
                shift += 16 * (result.is_high - operands[at].is_high)
                yield from ((register, shift) for register in registers[index : index + 1])
        if name.startswith("writelane") or line.operand_texts[0].endswith((".l", ".h")):
            yield destination, 0


def _moves(
    name: str, operands: list[AsmOperand], known: Callable[[AsmOperand], int | None]
) -> list[tuple[int, int | None]]:
    for pattern, places in _IN_PLACE.items():
        if re.fullmatch(pattern, name):
            return [(at, 0) for at in places if at < len(operands)]
    for pattern, (at, counter, direction) in _SHIFTS.items():
        if re.fullmatch(pattern, name) and len(operands) > 2:
            count = known(operands[counter])
            shift = None if count is None else direction * (count & 31)
            return [(at, shift), (3, 0)] if "_or_" in name else [(at, shift)]
    if name == "perm_b32":
        if (selectors := known(operands[3])) is None:
            return [(1, None), (2, None)]
        picks = enumerate((selectors >> offset) & 0xFF for offset in range(0, 32, 8))
        return [(2 - pick // 4, 8 * (byte - pick % 4)) for byte, pick in picks if pick < 8]
    return [(at, None) for at in range(1, len(operands))]


def note_format(flow: Dataflow, origins: Origins, fmt: Format) -> None:
    """An operand of this format reads them."""
    for source, shift in sorted(origins, key=lambda each: each.shift != 0):
        if fmt is F32 and shift == 16 and flow.input_formats.get(source, F32) is F32:
            flow.input_formats[source] = BF16  # even if a mask has taken the other bf16 of a pair as an f32
        elif shift is not None and shift % fmt.width == 0:
            flow.input_formats.setdefault(source, fmt)
        else:
            flow.reached.setdefault(source, fmt.name)


def note_scale_bytes(flow: Dataflow, origins: Origins) -> None:
    for source, shift in origins:
        if shift == -F32.mantissa_bits:
            flow.input_formats.setdefault(source, F32)
        elif shift is not None and shift % 8 == 0:
            flow.byte_scales.add(source)
        else:
            flow.reached.setdefault(source, "E8M0")
