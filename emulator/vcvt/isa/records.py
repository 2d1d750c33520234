"""The shape of a vector instruction's record: its operands, its forms and its numerics."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from vcvt.isa.formats import WIDTHS
from vcvt.isa.targets import Family, Target

_Value = TypeVar("_Value")


class Rounding(Enum):
    NEAREST = auto()
    BY_MODE = auto()  # as MODE's field for f16 says
    STOCHASTIC = auto()
    WIDE_SEED = auto()
    WRAP_NEAREST = auto()


class Nan(Enum):
    """What a NaN gives. A format without one gives its largest value, with the input's sign."""

    NEGATIVE = auto()  # the format's default NaN
    POSITIVE = auto()
    SIGNED = auto()  # with the input's sign
    PAYLOAD = auto()  # with the input's sign and top payload bits, made quiet
    UNCHANGED = auto()  # the same, but not made quiet


class Denormals(Enum):
    """The field of MODE that may flush them, as its bit that keeps inputs. The next bit keeps outputs."""

    KEPT = 0
    F32_FIELD = 1 << 4
    F16_FIELD = 1 << 6


@dataclass(frozen=True, eq=False)
class ByRule(Generic[_Value]):
    """A value for each choice of a rule."""

    rule: str
    values: Mapping[str, "_Value | ByRule[_Value]"]


@dataclass(frozen=True)
class Numerics:
    rounding: Rounding | ByRule[Rounding] = Rounding.NEAREST
    nan: Nan | ByRule[Nan] = Nan.NEGATIVE
    inputs: Denormals | ByRule[Denormals] = Denormals.KEPT
    outputs: Denormals | ByRule[Denormals] = Denormals.KEPT
    # What FP16_OVFL clamps besides finite overflow. It never clamps an f32 result.
    clamps_infinity: bool | ByRule[bool] = False
    clamps_past_f32: bool | ByRule[bool] = True
    selects_source: bool | ByRule[bool] = True  # else it ignores its source selector
    modifies: bool | ByRule[bool] = True  # whether abs and neg reach a source's first element
    modifies_pair: bool | ByRule[bool] = True  # and whether they reach its second
    keeps_rest: bool | ByRule[bool] = True  # else it zeroes the rest of a partly written register


_NO_NUMERICS = Numerics()


class Operation(Enum):
    NARROW = auto()
    WIDEN = auto()
    MOVE = auto()
    REVERSE = auto()
    AND = auto()
    OR = auto()
    XOR = auto()
    PRNG = auto()


class Role(Enum):
    DATA = auto()
    SEED = auto()
    SCALE = auto()


class Form(Enum):
    """An encoding of a vector instruction. The value is its mnemonic's suffix."""

    SHORT = "_e32"  # VOP1 with one source, VOP2 with two
    VOP3 = "_e64"
    SDWA = "_sdwa"


@dataclass(frozen=True)
class Operand:
    """`elements` values of one format, packed from the lowest bit of the lowest register."""

    format: str | None = None  # as the mnemonic names it; None for 32 plain bits
    elements: int = 1
    role: Role = Role.DATA
    modifiers: bool = False  # takes abs and neg

    @cached_property
    def element_width(self) -> int:
        return WIDTHS[self.format] if self.format else 32

    @cached_property
    def width(self) -> int:
        return self.element_width * self.elements

    @cached_property
    def registers(self) -> int:
        return -(-self.width // 32)

    @cached_property
    def parts(self) -> int:
        """How many places in a register a selector can choose from."""
        return max(32 // self.width, 1)


@dataclass(frozen=True)
class Encoding:
    """One instruction in one family. Selectors are given as OP_SEL bits, least significant first."""

    vop3: int
    short: int | None = None
    source_bits: tuple[int, ...] = ()  # choose the part of the first source that is read
    result_bits: tuple[int, ...] = ()  # choose the part of the destination that is written
    byte_sel: bool = False  # the selector is written `byte_sel:n`, not as an `op_sel` list
    sdwa: bool = False
    ordinary_sdwa: bool = False  # with dst_sel, abs and neg; without it, SDWA only selects the source
    half_registers: bool = False  # its 16-bit operand may be written `vN.l` or `vN.h`
    true16: bool = False  # LLVM takes its high half only as `vN.h`
    output_modifiers: bool = False  # takes clamp and omod

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        """In the order in which the assembler tries them."""
        present = {Form.SHORT: self.short is not None, Form.VOP3: True, Form.SDWA: self.sdwa}
        return tuple(form for form in Form if present[form])

    @cached_property
    def selector_bits(self) -> tuple[int, ...]:
        return self.source_bits + self.result_bits


@dataclass(frozen=True, eq=False)
class Instruction:
    """Result elements are taken from the data sources in turn. Each after the first steps the seed once."""

    name: str
    operation: Operation
    result: Operand
    sources: tuple[Operand, ...]
    encodings: Mapping[Family, Encoding] = field(repr=False)
    only_on: tuple[str, ...] = ()  # target names, where not every target of those families has it
    numerics: Numerics = field(default=_NO_NUMERICS, repr=False)
    multi_pass: bool = False  # it writes before it has read everything, so D must overlap no source
    vgprs_only_on: tuple[str, ...] = ()  # target names, where scalar-source=undefined restricts its sources

    def exists_on(self, target: Target) -> bool:
        return target.family in self.encodings and (not self.only_on or target.name in self.only_on)

    @cached_property
    def converts(self) -> bool:
        return self.operation in (Operation.NARROW, Operation.WIDEN)

    @cached_property
    def data_sources(self) -> tuple[int, ...]:
        return tuple(index for index, source in enumerate(self.sources) if source.role is Role.DATA)

    @cached_property
    def seed_source(self) -> int | None:
        return next((index for index, source in enumerate(self.sources) if source.role is Role.SEED), None)

    @cached_property
    def scale_source(self) -> int | None:
        return next((index for index, source in enumerate(self.sources) if source.role is Role.SCALE), None)

    def op_sel_list(self, family: Family) -> tuple[int, ...]:
        """The OP_SEL bit behind each entry of `op_sel:[...]`; empty where there is no such list."""
        encoding = self.encodings[family]
        if encoding.byte_sel or not encoding.selector_bits:
            return ()
        return (*range(3 if 2 in encoding.selector_bits else len(self.sources)), 3)
