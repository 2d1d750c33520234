"""Statements with their registers, constants and selectors resolved."""

from dataclasses import dataclass, replace

from vcvt.asm import VectorStatement
from vcvt.isa import MODELLED_BITS, WORD, Dpp, Format, Operation, Rules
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


@dataclass(frozen=True)
class Convert:
    statement: VectorStatement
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

    def arithmetic(self, mode: int) -> Arithmetic:
        how = arithmetic_for(self.statement.instruction, self.rules, mode & MODELLED_BITS)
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
