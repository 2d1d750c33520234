"""The shape of a vector instruction's record: its operands, its forms and its numerics."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from vcvt.isa.formats import WIDTHS
from vcvt.isa.targets import Family, Target, inherited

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


class Seeds(Enum):
    """Which random bits the elements of one instruction get. A step is that of v_prng_b32."""

    WHOLE = auto()  # the seed, after a step for each earlier element
    # The others give a pair of elements the low and the high half, with a step for each earlier pair.
    HALVES = auto()  # the half's top bits count
    LOW_BITS = auto()  # its low bits count
    ADDED = auto()  # all of it is added to the source's bits, and the sum is truncated


class Negative(Enum):
    """What an input with its sign bit set gives in an unsigned format."""

    MAGNITUDE = auto()
    ZERO = auto()
    NAN = auto()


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
    always_clamps: bool | ByRule[bool] = False  # as though FP16_OVFL were set
    infinity_to_nan: bool | ByRule[bool] = False  # under FP16_OVFL, even where the format has an Inf
    seeds: Seeds | ByRule[Seeds] = Seeds.WHOLE
    negative: Negative | ByRule[Negative] = Negative.MAGNITUDE
    uses_scale_mantissa: bool | ByRule[bool] = False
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


class ScalePlace(NamedTuple):
    """Where a lane finds the eight bits of its scale's exponent."""

    offsets: tuple[int, int] = (23, 23)  # of the lowest, for lanes 0 to 15 and for lanes 16 to 31
    row: int | None = None  # lane L reads the register of lane 16 * row + L % 16; None is its own
    reads_inactive: bool = True  # or else such a lane gives zero

    @property
    def differs_by_lane(self) -> bool:
        return self.row is not None or self.offsets[0] != self.offsets[1]

    def exponent(self, register: int) -> int:
        """In lanes 0 to 15."""
        return (register >> self.offsets[0]) & 0xFF


class Undefined(NamedTuple):
    """In place of a value, where nothing is known."""

    reason: str


F32_EXPONENT = ScalePlace()
ScalePlaces = tuple[ScalePlace | Undefined | ByRule[ScalePlace | Undefined], ...]


@dataclass(frozen=True)
class Operand:
    """`elements` values of one format, packed from the lowest bit of the lowest register."""

    format: str | None = None  # as the mnemonic names it; None for 32 plain bits
    elements: int = 1
    role: Role = Role.DATA
    modifiers: bool = False  # takes abs and neg
    vgprs_only: bool = False  # as every tuple is
    places: ScalePlaces = (F32_EXPONENT,)  # of a scale, for each value of its selector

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
    scale_bits: tuple[int, ...] = ()  # choose the place of the scale, and are written `scale_sel:n`
    byte_sel: bool = False  # the selector of a byte is written `byte_sel:n`, not in an `op_sel` list
    sdwa: bool = False
    ordinary_sdwa: bool = False  # with dst_sel, abs and neg; without it, SDWA only selects the source
    half_registers: bool = False  # its 16-bit operand may be written `vN.l` or `vN.h`
    true16: bool = False  # LLVM takes its high half only as `vN.h`
    needs_half_name: bool = False  # and so does vcvt, which elsewhere also takes `op_sel` alone
    output_modifiers: bool = False  # takes clamp and omod
    output_rule: str = "clamp-omod"  # the rule that says what they do
    format_clamp: bool = False  # takes clamp alone, which chooses the record's `with_clamp`
    inline_constants: bool = True  # or else a constant in its 16-bit floats is always a literal
    word_constants: bool = False  # a constant in its 16 bits of codes is read as in a 32-bit operand

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        """In the order in which the assembler tries them."""
        present = {Form.SHORT: self.short is not None, Form.VOP3: True, Form.SDWA: self.sdwa}
        return tuple(form for form in Form if present[form])

    @cached_property
    def selector_bits(self) -> tuple[int, ...]:
        return self.source_bits + self.result_bits

    @cached_property
    def byte_bits(self) -> tuple[int, ...]:
        """Those that `byte_sel` sets."""
        return max(self.source_bits, self.result_bits, key=len) if self.byte_sel else ()


@dataclass(frozen=True, eq=False)
class Instruction:
    """Result elements are taken from the data sources in turn."""

    name: str
    operation: Operation
    result: Operand
    sources: tuple[Operand, ...]
    own_encodings: Mapping[Family, Encoding | None] = field(repr=False)
    only_on: tuple[str, ...] = ()  # target names, where not every target of those families has it
    numerics: Numerics = field(default=_NO_NUMERICS, repr=False)
    multi_pass: bool = False  # it writes before it has read everything, so D must overlap no source
    vgprs_only_on: tuple[str, ...] = ()  # target names, where scalar-source=undefined restricts its sources
    builtin_halves: bool = True  # its builtin has an argument for the half; or else the compiler chooses
    # What it is with clamp set, where the encoding has `format_clamp`. With None, clamp does nothing.
    with_clamp: "ByRule[Instruction | None] | None" = field(default=None, repr=False)

    is_clamped: bool = False  # it is such a record

    @property
    def evidence_name(self) -> str:
        """A result with clamp says nothing of the instruction without it."""
        return f"{self.name} clamp" if self.is_clamped else self.name

    @cached_property
    def encodings(self) -> Mapping[Family, Encoding]:
        return inherited(self.own_encodings)

    @cached_property
    def variants(self) -> tuple["Instruction", ...]:
        """What clamp may make of it."""
        choices = self.with_clamp.values.values() if self.with_clamp else ()
        return tuple(each for each in choices if isinstance(each, Instruction))

    def exists_on(self, target: Target) -> bool:
        if target.only and self.converts and self.name not in target.only:
            return False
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

    def op_sel_list(self, family: Family) -> tuple[int | None, ...]:
        """The OP_SEL bit behind each entry of `op_sel:[...]`; empty where there is no such list.

        An entry whose bit belongs to `byte_sel` sets none.
        """
        encoding = self.encodings[family]
        listed = set(encoding.selector_bits) - set(encoding.byte_bits)
        bits = (*range(3 if 2 in listed else len(self.sources)), 3) if listed else ()
        return tuple(None if bit in encoding.byte_bits else bit for bit in bits)
