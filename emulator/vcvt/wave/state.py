"""One wave of a kernel: its registers and operands, and what a back end must do for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import BF16, Dpp, Rules, ones
from vcvt.loader import LDS_BASE, SCRATCH_BASE, CodeLine
from vcvt.machine import Convert, first_banks
from vcvt.reference import Lane
from vcvt.wave.bits import TRUE, Bits, Symbol, ballot, constant, join, per_lane, permute, select, spread
from vcvt.wave.primitives import FLOAT_FORMATS, encode
from vcvt.wave.syntax import AsmLine, AsmOperand, is_vector

BF16_CONSTANT = "bf16-constant"  # the rule
_SHARED_SCRATCH = 1 << 26  # in the high word of a flat address, above five bits for the lane
_APERTURES = {
    "src_shared_base": LDS_BASE,
    "src_shared_limit": LDS_BASE | ones(32),
    "src_private_base": SCRATCH_BASE,
    "src_private_limit": SCRATCH_BASE | ones(32),
}


class Kind(NamedTuple):
    """The type of an operand, as mnemonics name it: b32, u16, i64, f32, bf16. A lane mask is `m1`."""

    letter: str
    width: int

    @classmethod
    def of(cls, name: str) -> "Kind":
        return (
            cls("m", 1)
            if name == "mask"
            else cls(letters := name.rstrip("0123456789"), int(name[len(letters) :]))
        )


B32, B64, MASK = Kind("b", 32), Kind("b", 64), Kind("m", 1)


@dataclass(frozen=True)
class Setting:
    """The state that changes what instructions mean. Code is compiled for each setting that it runs under."""

    mode: int
    banks: int | None = 0  # MODE's bits for the banks of VGPRs, which `mode` lacks. None if they are unknown
    indexed: int = 0  # the operands that M0 indexes: a bit for each source, and then the destination
    last_sdwa: str = ""  # the latest SDWA conversion, kept only under plain-widen=stale


class Problem(Enum):
    """Why a wave cannot go on."""

    REFUSAL = "vcvt cannot run it"
    TRAP = "a GPU would stop here"
    LOOP = "the loop limit"
    LOAD = "loads"
    STORE = "stores"
    ATOMIC = "updates"


class Access(NamedTuple):
    """Each active lane reaches `size` bytes at `base + (high << 32) + low`."""

    base: Bits
    low: Bits
    size: int
    active: Bits
    high: Bits = constant(32, 0)
    limit: Bits = constant(64, 1 << 33)  # a word whose `low` is this or more is not stored, and loads as 0


@dataclass
class Usage:
    """What a kernel's results may rest on."""

    conversions: set[tuple[str, int]] = field(default_factory=set)  # the text and MODE of each
    dpps: set[Dpp] = field(default_factory=set)
    approximates: bool = False
    rules: set[str] = field(default_factory=set)  # those that decide an instruction which is no conversion


class WaveState(ABC):
    def __init__(self, size: int, rules: Rules, error: int, setting: Setting, usage: Usage) -> None:
        self.usage = usage
        self.size, self.rules, self.family, self.setting = size, rules, rules.target.family, setting
        if setting.mode & (banks := first_banks(self.family).mask):
            self.setting = replace(setting, mode=setting.mode & ~banks, banks=None)
        self.setreg_sets_banks: bool | None = None  # as the code's compiler assumed, where that is known
        self.error = error  # of an approximate instruction: -1, 0 or 1 times its bound
        self.lane_ids = per_lane(32, range(size))
        self.line = CodeLine(0, 0, "")
        self.traced: Lane | None = None  # where the first lane's conversions are to be explained

    @abstractmethod
    def __getitem__(self, register: str) -> Bits:
        """32 bits, or the one of `scc`. A register that nothing wrote holds 0."""

    @abstractmethod
    def __setitem__(self, register: str, value: Bits) -> None:
        """In every lane, whatever EXEC holds."""

    @abstractmethod
    def load(self, access: Access) -> list[Bits]:
        """Words, or one value of fewer bits."""

    @abstractmethod
    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        """Compilers widen an aligned one, so its bytes past the end of an array load as 0."""

    @abstractmethod
    def store(self, access: Access, parts: Sequence[Bits]) -> None: ...

    @abstractmethod
    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        """Lane by lane, memory becomes `update(old, *operands)`. Gives the old values."""

    @abstractmethod
    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None: ...

    @abstractmethod
    def barrier(self) -> None: ...

    @abstractmethod
    def end(self) -> None: ...

    @abstractmethod
    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None: ...

    def subroutine(
        self, name: str, function: Callable[..., list[Bits]], values: Sequence[Bits]
    ) -> list[Bits]:
        """`function(*values)`. It depends only on them, `name` and MODE, so it may be compiled once."""
        return function(*values)

    def rarely(self, condition: Bits, special: Callable[[], Bits | int], usual: Bits) -> Bits:
        """`select`, where few values meet the condition. A subroutine may put off computing `special`."""
        return usual if condition.value == 0 else select(condition, special(), usual)

    def old(self, register: str) -> Bits:
        """Of a destination, which is then no source of the instruction."""
        return self[register]

    def in_active_lanes(self, value: Bits) -> Bits:
        """For a reader of those lanes alone. A back end may know a simpler value that is equal there."""
        return value

    def sources(self, registers: Iterable[str]) -> list[Bits]:
        """For an instruction that reads only the active lanes."""
        return [self.in_active_lanes(self[name]) for name in registers]

    def refuse_if(self, condition: Bits, reason: str) -> None:
        self.stop_if(condition, Problem.REFUSAL, reason)

    def convert_unknown(self, action: Convert, registers: Sequence[Bits], mode: int) -> list[Bits]:
        """Only a back end that has Symbols needs this."""
        raise NotImplementedError

    def convert(
        self,
        action: Convert,
        sources: Sequence[Sequence[Bits]],
        old: Sequence[Bits],
        mode: int,
        traced: Lane | None = None,
    ) -> list[Bits]:
        registers = [*(each for operand in sources for each in operand), *old]
        if any(isinstance(each.value, Symbol) for each in registers):
            return self.convert_unknown(action, registers, mode)
        lanes = [
            (traced if traced and lane == 0 else Lane()).convert(
                action,
                [[each.lane(lane) for each in operand] for operand in sources],
                [each.lane(lane) for each in old],
                mode,
            )
            for lane in range(self.size if any(each.has_lanes for each in registers) else 1)
        ]
        return [per_lane(32, words) for words in zip(*lanes, strict=True)]

    @property
    def exec(self) -> Bits:
        return self.mask("exec")

    @property
    def active(self) -> Bits:
        return spread(self.exec)

    def mask(self, name: str) -> Bits:
        """EXEC or VCC, as wide as the wave."""
        return join(*(self[f"{name}_{half}"] for half in ("lo", "hi")[: self.size // 32]))

    def read(self, operand: AsmOperand, kind: Kind, inactive_too: bool = False) -> Bits:
        """Whole registers, with no selector or modifier; or each lane's bit of a mask."""
        if kind == MASK:
            mask = self.read(operand, Kind("b", self.size))
            if mask.has_lanes:
                raise VcvtError("a lane mask cannot come from a vector register")
            return spread(mask)
        width = max(kind.width, 32)
        if operand.registers:
            names = self.registers(operand, width // 32)
            return join(*([self[name] for name in names] if inactive_too else self.sources(names)))
        if operand.source:
            return self._special(operand.source, width)
        return constant(width, self._constant(operand, kind))

    def _constant(self, operand: AsmOperand, kind: Kind) -> int:
        number = operand.number
        if isinstance(number, float) and kind.letter == "bf":
            self.usage.rules.add(BF16_CONSTANT)
            return encode(number, BF16 if self.rules[BF16_CONSTANT] == "bf16" else FLOAT_FORMATS[32])
        if isinstance(number, float):
            return encode(number, FLOAT_FORMATS[kind.width if kind.letter == "f" else max(kind.width, 32)])
        if kind.width < 64 or -16 <= number <= 64 or number >> 32 > 0 or operand.is_wide:
            return number
        if self.family.wide_literals and kind.letter != "f" and _is_short(AsmLine(self.line.text)):
            return number  # the assembler gives it 64 bits if it needs them
        # A literal has 32 bits, which are the top of an f64.
        word = number & ones(32)
        return word << 32 if kind.letter == "f" else word - (word >> 31 << 32) if kind.letter == "i" else word

    def write(self, operand: AsmOperand, value: Bits, written: Bits | None = None) -> None:
        """Whole registers. Of a VGPR it writes the active lanes, or else those of `written`."""
        self.write_words(operand, value.parts(32), written)

    def write_words(self, operand: AsmOperand, words: Sequence[Bits], written: Bits | None = None) -> None:
        if not operand.registers:  # `null`
            return
        written = self.active if written is None else written
        for name, word in zip(self.registers(operand, len(words)), words, strict=True):
            if is_vector(name):
                self[name] = select(written, word, self.old(name))
            elif word.has_lanes:
                raise VcvtError(f"{name} cannot hold a value for each lane")
            else:
                self[name] = word

    def write_mask(self, operand: AsmOperand, condition: Bits) -> None:
        self.write(operand, ballot(condition & self.active, self.size), TRUE)

    def registers(self, operand: AsmOperand, count: int) -> tuple[str, ...]:
        if len(operand.registers) < count:
            raise VcvtError(f"an operand has too few registers, where {count} are needed")
        names = operand.registers[:count]
        if names and names[-1][0] == "v" and names[-1] not in self.family.register_codes:
            raise VcvtError(f"its registers run past v{self.family.vgprs - 1}")
        return names

    def from_lanes(self, value: Bits, source: Bits, inactive_too: bool = False) -> Bits:
        """What each lane reads from another. An inactive one gives 0."""
        return permute(value if inactive_too else select(self.active, value, 0), source & (self.size - 1))

    @property
    def scratch_high(self) -> Bits:
        """The high word of the flat address of lane 0's scratch, where that differs from wave to wave."""
        return self["ttmp8"] >> 25 & 31 | _SHARED_SCRATCH

    def _special(self, name: str, width: int) -> Bits:
        if self.family.shared_scratch and name in ("src_flat_scratch_base_lo", "src_flat_scratch_base_hi"):
            is_high = name.endswith("hi") and width == 32
            return self.scratch_high if is_high else join(constant(32, 0), self.scratch_high).to(width)
        if name in _APERTURES:
            return constant(width, _APERTURES[name])
        if name == "src_scc":
            return self["scc"].to(width)
        if name in ("src_vccz", "src_execz"):
            return self.mask(name[4:-1]).equals(0).to(width)
        raise VcvtError(f"vcvt does not model {name}")


def _is_short(line: AsmLine) -> bool:
    """Whether it has a 32-bit encoding, as far as its text tells."""
    return line.text.startswith("s_") or ("_e64" not in line.text and len(line.operand_texts) <= 3)
