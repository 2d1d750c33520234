"""Statements with their registers, constants and selectors resolved."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from vcvt.asm import VectorStatement
from vcvt.isa import F32_EXPONENT, MODELLED_BITS, WORD, Dpp, Format, Instruction, Operation, Rules, ScalePlace
from vcvt.machine.arithmetic import Arithmetic, arithmetic_for

Input = str | int  # a register's name, or a constant's bits


@dataclass(frozen=True)
class Element:
    """One value that a conversion converts. Offsets count bits from the start of an operand."""

    source: int
    source_offset: int
    result_offset: int
    absolute: bool
    negate: bool
    seed_steps: int = 0  # of v_prng_b32, before the seed serves this element
    seed_shift: int = 0  # to the left, which brings the seed's low half to the top


class Banks(NamedTuple):
    """The bits of MODE that choose the banks of VGPRs, as they were when an action's registers were named."""

    mask: int = 0
    bits: int | None = 0  # None where they are unknown


NO_BANKS = Banks()


@dataclass(frozen=True)
class Convert:
    statement: VectorStatement
    instruction: Instruction  # the statement's, or what clamp makes of that
    rules: Rules
    sources: tuple[tuple[Input, ...], ...]  # for each operand, its registers
    destination: tuple[str, ...]
    elements: tuple[Element, ...]
    source_format: Format
    result_format: Format
    kept_mask: int  # the bits of the destination that it leaves alone
    source_mask: int = WORD  # the bits of the first source that SDWA lets through
    clamp: bool = False
    omod_exponent: int = 0
    omod_blockers: int = 0  # the bits of MODE that turn omod off
    refusal: str | None = None  # why these rules give it no result
    dpp: Dpp | None = None
    scale_place: ScalePlace = F32_EXPONENT
    uses_scale_mantissa: bool = False
    banks: Banks = NO_BANKS

    def arithmetic(self, mode: int) -> Arithmetic:
        how = arithmetic_for(self.instruction, self.rules, mode & MODELLED_BITS)
        if self.omod_exponent and not mode & self.omod_blockers:
            how = replace(how, omod_exponent=self.omod_exponent, flushes_outputs=True)
        return replace(how, clamp=True) if self.clamp else how

    @property
    def narrows(self) -> bool:
        return self.statement.instruction.operation is Operation.NARROW

    @property
    def seed(self) -> int | None:
        """The index of the seed among the sources."""
        return self.statement.instruction.seed_source

    @property
    def scale(self) -> int | None:
        return self.statement.instruction.scale_source


@dataclass(frozen=True)
class Bitwise:
    operation: Operation
    sources: tuple[Input, ...]
    destination: str
    dpp: Dpp | None = None
    banks: Banks = NO_BANKS


@dataclass(frozen=True)
class SetMode:
    offset: int
    mask: int
    source: Input


@dataclass(frozen=True)
class GetMode:
    offset: int
    mask: int
    destination: str


Action = Convert | Bitwise | SetMode | GetMode


def is_vgpr(name: str) -> bool:
    return name[0] == "v" and name[1:].isdigit()
