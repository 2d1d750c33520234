"""The scalar instructions that surround conversions in a compiler's listing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from vcvt.isa.targets import CDNA, GFX11, GFX12, GFX125, Family, Target, inherited


class Layout(Enum):
    """The value is the word's fixed bits, their mask, and the opcode's offset and width."""

    SOPP = (0xBF800000, 0xFF800000, 16, 7)
    SOP1 = (0xBE800000, 0xFF800000, 8, 8)
    SOPK = (0xB0000000, 0xF0000000, 23, 5)
    BARE_VOP1 = (0x7E000000, 0xFFFE01FF, 9, 8)  # with no operand


class Slot(Enum):
    """An operand, by its syntax and its place in the word."""

    DESTINATION = auto()  # a register in bits 22:16
    REGISTER = auto()  # the same field, read
    SOURCE = auto()  # a register or constant in bits 7:0
    PAIR = auto()  # two registers in bits 7:0
    IMMEDIATE = auto()  # bits 15:0
    HWREG = auto()  # bits 15:0, as hwreg(id, offset, width)
    LITERAL = auto()  # the next word


class Effect(Enum):
    NONE = auto()  # it only waits, and the model has no time
    END = auto()
    MOVE = auto()
    REVERSE = auto()
    SET_MODE = auto()
    GET_MODE = auto()
    SET_BANKS = auto()


@dataclass(frozen=True)
class NamedField:
    """A part of an immediate that is written `name(value)`."""

    name: str
    bits: tuple[int, ...]
    values: tuple[str, ...] = ()  # names for 0, 1, ...; a field without them is a counter

    @property
    def default(self) -> int:
        return 0 if self.values else (1 << len(self.bits)) - 1


@dataclass(frozen=True, eq=False)
class ScalarInstruction:
    name: str
    layout: Layout
    own_opcodes: Mapping[Family, int | None]
    slots: tuple[Slot, ...] = (Slot.IMMEDIATE,)
    effect: Effect = Effect.NONE
    fields: Mapping[Family, tuple[NamedField, ...]] = field(default_factory=dict)
    mode_field: tuple[int, int] | None = None  # offset and width, where no hwreg operand gives them
    opcodes: Mapping[Family, int] = field(init=False)  # with the inherited ones

    def __post_init__(self) -> None:
        object.__setattr__(self, "opcodes", inherited(self.own_opcodes))
        object.__setattr__(self, "fields", inherited(self.fields))

    def exists_on(self, target: Target) -> bool:
        return target.family in self.opcodes


def _span(name: str, first: int, last: int, values: tuple[str, ...] = ()) -> NamedField:
    return NamedField(name, tuple(range(first, last + 1)), values)


def _numbered(stem: str, count: int) -> tuple[str, ...]:
    return tuple(f"{stem}_{number}" for number in range(1, count + 1))


_COUNTERS = {
    CDNA: (NamedField("vmcnt", (0, 1, 2, 3, 14, 15)), _span("expcnt", 4, 6), _span("lgkmcnt", 8, 11)),
    GFX12: (_span("vmcnt", 10, 15), _span("expcnt", 0, 2), _span("lgkmcnt", 4, 9)),
}
_ALU_COUNTERS = (
    _span("depctr_hold_cnt", 7, 7),
    _span("depctr_sa_sdst", 0, 0),
    _span("depctr_va_vdst", 12, 15),
    _span("depctr_va_sdst", 9, 11),
    _span("depctr_va_ssrc", 8, 8),
    _span("depctr_va_vcc", 1, 1),
    _span("depctr_vm_vsrc", 2, 4),
)
_DELAYS = (
    "NO_DEP",
    *_numbered("VALU_DEP", 4),
    *_numbered("TRANS32_DEP", 3),
    "FMA_ACCUM_CYCLE_1",
    *_numbered("SALU_CYCLE", 3),
)
_DELAY_FIELDS = (
    _span("instid0", 0, 3, _DELAYS),
    _span("instskip", 4, 6, ("SAME", "NEXT", *_numbered("SKIP", 4))),
    _span("instid1", 7, 10, _DELAYS),
)
_WAITS: dict[str, dict[Family, int | None]] = {
    "s_wait_loadcnt": {GFX12: 0x40},
    "s_wait_storecnt": {GFX12: 0x41},
    "s_wait_samplecnt": {GFX12: 0x42, GFX125: None},
    "s_wait_bvhcnt": {GFX12: 0x43, GFX125: None},
    "s_wait_expcnt": {GFX12: 0x44, GFX125: None},
    "s_wait_xcnt": {GFX125: 0x45},
    "s_wait_dscnt": {GFX12: 0x46},
    "s_wait_kmcnt": {GFX12: 0x47},
    "s_wait_loadcnt_dscnt": {GFX12: 0x48},
    "s_wait_storecnt_dscnt": {GFX12: 0x49},
    "s_wait_asynccnt": {GFX125: 0x4A},
    "s_wait_tensorcnt": {GFX125: 0x4B},
}

_SOPP, _SOP1, _SOPK = Layout.SOPP, Layout.SOP1, Layout.SOPK
_COPY = (Slot.DESTINATION, Slot.SOURCE)
_SCALAR = (
    ScalarInstruction("s_nop", _SOPP, {CDNA: 0x00, GFX12: 0x00}),
    ScalarInstruction("v_nop", Layout.BARE_VOP1, {GFX125: 0x00}, ()),
    ScalarInstruction("s_waitcnt", _SOPP, {CDNA: 0x0C, GFX12: 0x09, GFX125: None}, fields=_COUNTERS),
    ScalarInstruction("s_wait_alu", _SOPP, {GFX12: 0x08}, fields={GFX12: _ALU_COUNTERS}),
    ScalarInstruction("s_delay_alu", _SOPP, {GFX12: 0x07}, fields={GFX12: _DELAY_FIELDS}),
    *(ScalarInstruction(name, _SOPP, {**opcodes, GFX11: None}) for name, opcodes in _WAITS.items()),
    ScalarInstruction("s_endpgm", _SOPP, {CDNA: 0x01, GFX12: 0x30}, (), Effect.END),
    ScalarInstruction("s_code_end", _SOPP, {GFX12: 0x1F}, (), Effect.END),
    ScalarInstruction("s_set_pc_i64", _SOP1, {GFX125: 0x48}, (Slot.PAIR,), Effect.END),
    ScalarInstruction("s_setpc_b64", _SOP1, {CDNA: 0x1D, GFX12: 0x48}, (Slot.PAIR,), Effect.END),
    ScalarInstruction("s_mov_b32", _SOP1, {CDNA: 0x00, GFX12: 0x00}, _COPY, Effect.MOVE),
    ScalarInstruction("s_brev_b32", _SOP1, {CDNA: 0x08, GFX12: 0x04}, _COPY, Effect.REVERSE),
    ScalarInstruction(
        "s_movk_i32", _SOPK, {CDNA: 0x00, GFX12: 0x00}, (Slot.DESTINATION, Slot.IMMEDIATE), Effect.MOVE
    ),
    ScalarInstruction(
        "s_getreg_b32", _SOPK, {CDNA: 0x11, GFX12: 0x11}, (Slot.DESTINATION, Slot.HWREG), Effect.GET_MODE
    ),
    ScalarInstruction(
        "s_setreg_b32", _SOPK, {CDNA: 0x12, GFX12: 0x12}, (Slot.HWREG, Slot.REGISTER), Effect.SET_MODE
    ),
    ScalarInstruction(
        "s_setreg_imm32_b32", _SOPK, {CDNA: 0x14, GFX12: 0x13}, (Slot.HWREG, Slot.LITERAL), Effect.SET_MODE
    ),
    ScalarInstruction("s_round_mode", _SOPP, {GFX12: 0x11}, effect=Effect.SET_MODE, mode_field=(0, 4)),
    ScalarInstruction("s_denorm_mode", _SOPP, {GFX12: 0x12}, effect=Effect.SET_MODE, mode_field=(4, 4)),
    ScalarInstruction("s_set_vgpr_msb", _SOPP, {GFX125: 0x06}, effect=Effect.SET_BANKS),
)

SCALAR_INSTRUCTIONS = {instruction.name: instruction for instruction in _SCALAR}
