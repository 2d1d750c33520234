"""Targets, their encoding families, the names that people use for them, and what each supports."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from vcvt.arguments import one_or_several
from vcvt.errors import UnknownTargetError, UnmodelledTargetError, VcvtError, quoted, suggestion
from vcvt.isa.formats import BF6, BF8_FNUZ, BF8_OCP, FP4, FP6, FP8_FNUZ, FP8_OCP, Format

FIRST_VGPR = 256
BANK = 256  # the VGPRs that an instruction can name

_Value = TypeVar("_Value")


@dataclass(frozen=True, eq=False, repr=False)
class Family:
    """What targets with one machine-code layout share."""

    name: str
    vop3_prefix: int
    sgprs: int
    m0: int
    scalar_sources: int  # how many distinct SGPRs and literals one instruction may read
    vop3_literals: bool
    aligned_tuples: bool
    new_dpp: bool  # DPP8, `fi`, and DPP on VOP3
    mode_names: tuple[str, ...]  # spellings of the MODE register, LLVM's own first
    ieee_mode: bool  # MODE has the bits IEEE and DX10_CLAMP
    keeps_other_half: bool  # every 16-bit result does, and not only those of the forms with `op_sel`
    ids_in_ttmp: bool  # a wave finds its workgroup's ids there, and not after its user SGPRs
    selects_bounds: bool  # a buffer's descriptor chooses its range check, which counts an access's last byte
    wait_states: bool = False  # the program must keep some dependent instructions apart: wave/hazards.py
    sdwa: bool = False
    fills_unused_sources: bool = False  # from version 23, LLVM writes the constant 0 into them in VOP3
    own_sources: tuple[tuple[int, str], ...] = ()  # the codes and names of its own `special_sources`
    vgprs: int = BANK  # with more, MODE chooses a bank for each operand
    # By chip, where it is known: whether any s_setreg_imm32_b32 to MODE takes the banks from its value.
    setreg_sets_banks: Mapping[str, bool] = field(default_factory=dict)
    wide_literals: bool = False  # the 32-bit encodings take literals of 64 bits
    wide_buffers: bool = False  # a buffer's descriptor has a base of 57 bits, and a size of 45
    signed_offsets: bool = False  # in the VGPR that a global or flat access adds to a scalar base
    shared_scratch: bool = False  # a flat address of scratch names its wave and its lane
    repeats_scalars: bool = False  # a packed f32 instruction reads one SGPR for both halves
    clusters: bool = False  # of workgroups, which a wave asks the register IB_STS2 about
    preload_prologue: bool = True  # a kernel with preloaded arguments begins with code for older firmware
    parent: "Family | None" = None  # it has that family's encodings, wherever a record gives it none

    def __repr__(self) -> str:
        return f"<Family {self.name}>"

    @cached_property
    def register_names(self) -> Mapping[int, str]:
        """Register names by source code."""
        names = {number: f"s{number}" for number in range(self.sgprs)}
        names |= {106: "vcc_lo", 107: "vcc_hi", self.m0: "m0"}
        names |= {108 + number: f"ttmp{number}" for number in range(16)}
        return names | {FIRST_VGPR + number: f"v{number}" for number in range(self.vgprs)}

    @cached_property
    def register_codes(self) -> Mapping[str, int]:
        return {name: code for code, name in self.register_names.items()}

    @cached_property
    def special_sources(self) -> Mapping[int, str]:
        """What else a vector instruction may read, by source code. `null` reads as 0."""
        apertures = (f"src_{kind}_{end}" for kind in ("shared", "private") for end in ("base", "limit"))
        shared = {126: "exec_lo", 127: "exec_hi", 253: "src_scc"} | dict(enumerate(apertures, 235))
        return shared | dict(self.own_sources)


CDNA = Family(
    "CDNA",
    vop3_prefix=0b110100,
    sgprs=102,
    m0=124,
    scalar_sources=1,
    vop3_literals=False,
    aligned_tuples=True,
    new_dpp=False,
    mode_names=("HW_REG_MODE",),
    ieee_mode=True,
    keeps_other_half=False,
    ids_in_ttmp=False,
    selects_bounds=False,
    wait_states=True,
    sdwa=True,
    own_sources=(
        *enumerate(("flat_scratch_lo", "flat_scratch_hi", "xnack_mask_lo", "xnack_mask_hi"), 102),
        *((239, "src_pops_exiting_wave_id"), (251, "src_vccz"), (252, "src_execz")),
    ),
)
GFX12 = Family(
    "gfx12",
    vop3_prefix=0b110101,
    sgprs=106,
    m0=125,
    scalar_sources=2,
    vop3_literals=True,
    aligned_tuples=False,
    new_dpp=True,
    mode_names=("HW_REG_WAVE_MODE", "HW_REG_MODE"),
    ieee_mode=False,
    keeps_other_half=True,
    ids_in_ttmp=True,
    selects_bounds=True,
    fills_unused_sources=True,
    own_sources=((124, "null"),),
)
GFX125 = replace(
    GFX12,
    name="gfx12.5",
    parent=GFX12,
    aligned_tuples=True,
    vgprs=1024,
    setreg_sets_banks={"gfx1250": True, "gfx1250-strict": True, "gfx1251": False},
    wide_literals=True,
    wide_buffers=True,
    signed_offsets=True,
    shared_scratch=True,
    repeats_scalars=True,
    clusters=True,
    preload_prologue=False,
)
GFX11 = replace(
    GFX12, name="gfx11", parent=GFX12, mode_names=("HW_REG_MODE",), ieee_mode=True, ids_in_ttmp=False
)
# LLVM gives it gfx12's fp8 conversions, and takes IEEE and DX10_CLAMP out of MODE. The rest is inferred.
GFX117 = replace(GFX11, name="gfx11.7", parent=GFX11, ieee_mode=False, mode_names=GFX12.mode_names[::-1])
FAMILIES = (CDNA, GFX12, GFX125, GFX11, GFX117)  # each after its parent


def inherited(own: Mapping[Family, _Value | None]) -> dict[Family, _Value]:
    """Adds the families that inherit a value. None says that a family lacks what its parent has."""
    values: dict[Family | None, _Value | None] = {}
    for family in FAMILIES:
        values[family] = own.get(family, values.get(family.parent))
    return {family: value for family in FAMILIES if (value := values[family]) is not None}


def with_heirs(*families: Family) -> tuple[Family, ...]:
    return tuple(inherited(dict.fromkeys(families, True)))


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    product: str  # the best-known one; empty where none is known
    family: Family
    waves: tuple[int, ...]  # the default first
    aliases: tuple[str, ...]
    lds_bytes: int = 64 << 10  # for one workgroup
    compute_units: int = 0  # of that product
    stepping_of: str | None = None  # the chip, where this is an earlier version of its silicon
    asic_revision: int | None = None  # by which HIP tells that version
    dut_default: bool = False  # a device under test gets it without its being named, as in every release
    only: tuple[str, ...] = ()  # its conversions, where it has no others
    rules_of: str | None = None  # the target whose rules it has, where it has none of its own

    def __reduce__(self) -> tuple[object, ...]:
        """Targets are compared by identity, which must hold in another process too."""
        return find_target, (self.name, True)

    @property
    def processor(self) -> str:
        """The name under which compilers and the GPU's runtime know it."""
        return self.stepping_of or self.name

    @property
    def ruled_as(self) -> str:
        return self.rules_of or self.name

    @property
    def title(self) -> str:
        return f"{self.name} ({self.product})" if self.product else self.name


TARGETS = (
    Target(
        "gfx942",
        "MI300X",
        CDNA,
        (64,),
        ("cdna3", "mi300", "mi300a", "mi300x", "mi308x", "mi325x"),
        compute_units=304,
        dut_default=True,
    ),
    Target(
        "gfx950",
        "MI355X",
        CDNA,
        (64,),
        ("cdna4", "mi350", "mi350x", "mi355", "mi355x"),
        160 << 10,
        256,
        dut_default=True,
    ),
    Target("gfx1200", "RX 9060", GFX12, (32, 64), ("rx9060", "rx9060xt"), compute_units=28, dut_default=True),
    Target(
        "gfx1201",
        "RX 9070",
        GFX12,
        (32, 64),
        ("rdna4", "rx9070", "rx9070xt", "r9700", "gfx12-generic"),
        compute_units=56,
        dut_default=True,
    ),
    Target(
        "gfx1250",
        "MI455X",
        GFX125,
        (32,),
        ("cdna5", "mi455", "mi455x", "gfx1250-b0", "gfx1251", "gfx12-5-generic"),
        320 << 10,
        256,
    ),
    Target(
        "gfx1250-a0",
        "MI455X, stepping A0",
        GFX125,
        (32,),
        ("gfx1250-strict",),
        320 << 10,
        256,
        stepping_of="gfx1250",
        asic_revision=0,
    ),
    Target("gfx1170", "", GFX117, (32, 64), ("gfx1171", "gfx1172", "gfx11-7-generic")),
)
_F16_ONLY = ("v_cvt_f16_f32", "v_cvt_f32_f16")
# They have no fp8, and no vectors. Only single programs run on them.
PARTIAL_TARGETS = (
    Target("gfx9-4-generic", "", CDNA, (64,), (), only=_F16_ONLY, rules_of="gfx950"),
    Target(
        "gfx11-generic",
        "",
        GFX11,
        (32, 64),
        ("gfx1150", "gfx1151", "gfx1152", "gfx1153"),
        only=_F16_ONLY,
        rules_of="gfx1201",
    ),
)


def targets_of(*families: Family) -> tuple[str, ...]:
    """By name, with those of the families' heirs."""
    return tuple(target.name for target in TARGETS if target.family in with_heirs(*families))


# For the records and rules that name their targets.
ONLY_GFX950, ONLY_GFX1250 = ("gfx950",), targets_of(GFX125)
FROM_GFX950 = ONLY_GFX950 + ONLY_GFX1250

_NOISE = re.compile(r"\b(amd|instinct|radeon|ai|pro)\b|[\s_-]")
_BY_NAME = {
    _NOISE.sub("", name): target
    for target in TARGETS + PARTIAL_TARGETS
    for name in (target.name, *target.aliases)
}
_WITHOUT_FP8 = re.compile(
    r"gfx90[0-9ac]|gfx1(0\d|1[0-5])\d|cdna[12]?|rdna[123](\.5)?|mi(50|60|100|210|250x?)|w[67]\d00|v620|rx[567]\d{3}\w*"
)
_OTHER_CHIP = re.compile(r"gfx[0-9a-f]{3,4}|gfx\d+generic|cdna\d|rdna\d|sm\d+a?")
_NUMBER = re.compile(r"\d+")
_FEATURES = re.compile(r"(:(sramecc|xnack)[+-])+$")


def find_target(arch: object, partial: bool = False) -> Target:
    """By a target, architecture or product name in any case. `partial` admits those without fp8."""
    if not isinstance(arch, str):
        raise VcvtError(f"arch must be a name such as 'gfx942' or 'MI300X', not {quoted(arch)}")
    target = _find_target(arch)
    if target.only and not partial:
        raise VcvtError(
            f"{arch.strip()} has no fp8 or bf8 conversion instructions; of its code, vcvt only runs and "
            f"assembles {' and '.join(target.only)}"
        )
    return target


def find_targets(arch: object) -> list[Target]:
    """Each once, for one name or several. No name, or `all` among them, stands for every target."""
    names = one_or_several(arch)
    named = [find_target(name) for name in names if str(name).strip().lower() != "all"]
    return list(dict.fromkeys(named if named and len(named) == len(names) else TARGETS))


@lru_cache(maxsize=64)
def _find_target(arch: str) -> Target:
    name = _NOISE.sub("", _FEATURES.sub("", arch.strip().lower()))
    if name in _BY_NAME:
        return _BY_NAME[name]
    modelled = "vcvt models " + ", ".join(target.title for target in TARGETS)
    if _WITHOUT_FP8.fullmatch(name):
        raise VcvtError(f"{arch.strip()} has no fp8 or bf8 conversion instructions; {modelled}")
    if _OTHER_CHIP.fullmatch(name):
        raise UnmodelledTargetError(f"{arch.strip()} is not yet modelled; {modelled}")
    # Another number is another chip, not a slip of the keys.
    alike = (known for known in _BY_NAME if _NUMBER.findall(name) in ([], _NUMBER.findall(known)))
    raise UnknownTargetError(f"unknown GPU {quoted(arch)}{suggestion(name, alike)}; {modelled}")


class Architecture(NamedTuple):
    name: str
    gfx: str  # LLVM's name, where x stands for any digit
    products: tuple[str, ...]
    narrow: tuple[Format, ...] = ()  # its HIP types below 16 bits, which its matrix cores also take
    tensorfloat32: bool = False  # in its matrix cores
    source: str = ""  # where it is newer than ROCm's precision tables of October 2025
    tensorfloat32_doubt: str = ""  # what speaks against those tables


ARCHITECTURES = (
    Architecture("CDNA1", "gfx908", ("MI100",)),
    Architecture("CDNA2", "gfx90a", ("MI210", "MI250", "MI250X")),
    Architecture("CDNA3", "gfx942", ("MI300A", "MI300X", "MI325X"), (FP8_FNUZ, BF8_FNUZ), True),
    Architecture(
        "CDNA4",
        "gfx950",
        ("MI350X", "MI355X"),
        (FP8_OCP, BF8_OCP, FP6, BF6, FP4),
        True,
        tensorfloat32_doubt="LLVM 22 rejects its matrix instruction, `v_mfma_f32_16x16x8_xf32`, on that chip",
    ),
    Architecture(
        "CDNA5", "gfx125x", ("MI455X",), (FP8_OCP, BF8_OCP, FP6, BF6, FP4), source="the CDNA5 guide"
    ),
    Architecture("RDNA2", "gfx103x", ("PRO W6800", "PRO V620")),
    Architecture("RDNA3", "gfx110x", ("RX 7900 XT", "RX 7900 XTX")),
    Architecture("RDNA4", "gfx120x", ("RX 9070", "RX 9070 XT"), (FP8_OCP, BF8_OCP)),
)

# Each chip after the low byte of a code object's e_flags, as LLVM numbers them.
_ELF_NUMBERS = (
    "2a:gfx803 2c:gfx900 2d:gfx902 2e:gfx904 2f:gfx906 30:gfx908 31:gfx909 32:gfx90c 33:gfx1010 "
    "34:gfx1011 35:gfx1012 36:gfx1030 37:gfx1031 38:gfx1032 39:gfx1033 3d:gfx1035 3e:gfx1034 "
    "3f:gfx90a 41:gfx1100 42:gfx1013 43:gfx1150 44:gfx1103 45:gfx1036 46:gfx1101 47:gfx1102 "
    "48:gfx1200 49:gfx1250 4a:gfx1151 4c:gfx942 4e:gfx1201 4f:gfx950 51:gfx9-generic "
    "52:gfx10-1-generic 53:gfx10-3-generic 54:gfx11-generic 55:gfx1152 58:gfx1153 59:gfx12-generic "
    "5a:gfx1251 5c:gfx1172 5d:gfx1170 5e:gfx1171 5f:gfx9-4-generic "
)
ELF_PROCESSORS = {int(each[:2], 16): each[3:] for each in _ELF_NUMBERS.split()}
_OLDER = re.compile(r"gfx[6-8]\d\w|gfx(9|9-4|10-\d|11)-generic")


def has_no_fp8(processor: str) -> bool:
    """Whether LLVM's name is that of a chip, or a set of chips, that is known to lack the instructions."""
    return bool(_WITHOUT_FP8.fullmatch(processor) or _OLDER.fullmatch(processor))
