"""VGPRs above v255. MODE holds a bank of 256 registers for the destination, and one for each source."""

from dataclasses import replace

from vcvt.asm import VectorStatement
from vcvt.errors import VcvtError
from vcvt.isa import BANK, BANKS_OFFSET, BANKS_WIDTH, Family, ones
from vcvt.machine.actions import NO_BANKS, Banks, SetMode, is_vgpr

_MASK = ones(BANKS_WIDTH) << BANKS_OFFSET

UNKNOWN_BANKS = (
    "vcvt cannot tell which VGPRs this names. MODE's bits 19:12 choose their banks, so leave those clear in "
    "the mode that you give. Set them with s_set_vgpr_msb, and again after each s_setreg to MODE, which may "
    "overwrite them with bits 19:12 of its value"
)


def first_banks(family: Family) -> Banks:
    return Banks(_MASK) if family.vgprs > BANK else NO_BANKS


def set_banks(immediate: int) -> SetMode:
    """s_set_vgpr_msb has the destination's two bits last, and MODE has them first."""
    sources, destination = immediate & 0x3F, (immediate >> 6) & 3
    return SetMode(BANKS_OFFSET, _MASK, sources << 2 | destination)


def banks_immediate(bits: int | None) -> int:
    """That of the s_set_vgpr_msb which puts these into MODE."""
    destination, first, second, third = (bank_start(bits, slot) // BANK for slot in range(4))
    return first | second << 2 | third << 4 | destination << 6


def bank_start(bits: int | None, slot: int) -> int:
    """The number of the VGPR that v0 stands for: in the destination for slot 0, and else in that source."""
    if bits is None:
        raise VcvtError(UNKNOWN_BANKS)
    return BANK * (bits >> (BANKS_OFFSET + 2 * slot) & 3)


def with_register(pattern: str, register: str, family: Family) -> str:
    """Lines that run one instruction with a register of any bank in its `{}`, and then choose bank 0."""
    if family.vgprs == BANK or not is_vgpr(register):
        return pattern.format(register)
    bank, number = divmod(int(register[1:]), BANK)
    return f"s_set_vgpr_msb {0x55 * bank}\n{pattern.format(f'v{number}')}\ns_set_vgpr_msb 0"


def banks_after(banks: Banks, action: SetMode, by_setreg: bool) -> Banks:
    """By LLVM's account s_setreg also overwrites them on gfx1250, but not on gfx1251. Both must agree."""
    if isinstance(action.source, str):  # while the program runs, MODE shows whether they were kept
        return banks._replace(bits=None) if banks.bits else banks
    written = action.mask & banks.mask
    if banks.bits is None and written != banks.mask:
        return banks
    bits = (banks.bits or 0) & ~written | (action.source << action.offset) & written
    return banks._replace(bits=None if by_setreg and action.source & banks.mask != bits else bits)


def in_banks(statement: VectorStatement, banks: Banks) -> VectorStatement:
    """With the codes of the registers that it really reads and writes."""
    if not banks.bits:
        return statement
    destination, *steps = (bank_start(banks.bits, slot) for slot in range(4))
    sources = (
        replace(source, code=source.code + step) if source.is_vgpr else source
        for source, step in zip(statement.sources, steps, strict=False)
    )
    return replace(statement, destination=statement.destination + destination, sources=tuple(sources))
