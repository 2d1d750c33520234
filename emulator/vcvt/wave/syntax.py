"""Reads one instruction as LLVM prints it. It knows no opcode: a disassembler turns bytes into this text."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from vcvt.asm import DPP_WORDS, INTEGER, Scanner, literal_value, parse_dpp, unset_symbol
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Dpp, Target
from vcvt.machine import bank_start, is_vgpr

_FORM = re.compile(r"(_e32|_e64|_sdwa|_dpp)+$")
_PIECE = re.compile(r"(?:[^\s,()\[\]]|\[[^\[\]]*\]|\((?:[^()]|\([^()]*\))*\))+")
_REGISTERS = re.compile(r"(v|s|a|ttmp)(?:(\d{1,3})|\[(\d{1,3})(?::(\d{1,3}))?\])(?:\.([lh]))?")
_OPERAND = re.compile(
    r"[-\d]|\|\w|(?:[vsa]|ttmp)[\d\[]|vcc|exec|m0|off$|null|src_|(?:neg|abs|sext|lit|lit64)\("
)
_FLOAT = re.compile(
    r"[-+]?(?:(?:\d{1,20}\.\d{0,40}|\.\d{1,40})(?:e[-+]?\d{1,3})?|\d{1,20}e[-+]?\d{1,3})", re.I
)
_WRAPPED = re.compile(r"(neg|abs|sext|lit|lit64)\((.*)\)")
_NAMED = {name: (name,) for name in ("vcc_lo", "vcc_hi", "exec_lo", "exec_hi", "m0")} | {
    "vcc": ("vcc_lo", "vcc_hi"),
    "exec": ("exec_lo", "exec_hi"),
}
_LONGEST_OPERAND = 200
_COUNTS = {"v": 256, "a": 256, "s": 106, "ttmp": 16}
_LONGEST_TUPLE = 32
# An operand's slot is 0 for the destination, and 1 to 3 for the sources. These forms have another order.
_SLOTS = {
    r"v_(\w+_co_|div_scale_)": (0, 0, 1, 2, 3),  # after the result comes a mask
    r"(global|flat|scratch)_store_|ds_(?!load|\w+_rtn_|b?permute|swizzle)": (1, 2, 3),
}
# Any other is refused, since it may change the result. The last row only steers caches.
_MODIFIERS = {
    *("clamp", "mul", "div", "op_sel", "op_sel_hi", "neg_lo", "neg_hi", "bitop3"),
    *("dst_sel", "dst_unused", "src0_sel", "src1_sel", *DPP_WORDS),
    *("offset", "offset0", "offset1", "offen", "idxen", "lds", "scale_offset"),
    *("glc", "slc", "sc0", "sc1", "nt", "nv", "th", "scope"),
}


def is_vector(register: str) -> bool:
    return register[0] in "va" and register[1:].isdigit()


@dataclass(frozen=True)
class AsmOperand:
    registers: tuple[str, ...] = ()
    number: int | float = 0
    source: str | None = None  # a value that no register holds, such as src_scc
    is_high: bool = False
    absolute: bool = False
    negate: bool = False
    sign_extend: bool = False
    is_wide: bool = False  # a literal of 64 bits

    @property
    def is_vector(self) -> bool:
        return bool(self.registers) and is_vector(self.registers[0])


@dataclass(frozen=True)
class AsmLine:
    text: str
    banks: int | None = 0  # of VGPRs, as MODE holds them when it runs

    @cached_property
    def mnemonic(self) -> str:
        """Without the suffix that names its encoding."""
        return _FORM.sub("", self.text.partition(" ")[0].lower())

    @cached_property
    def _pieces(self) -> tuple[list[str], list[str]]:
        """The operands, and the modifiers that follow them. People leave out commas, or add some."""
        rest = self.text.partition(" ")[2]
        pieces = list(_PIECE.finditer(rest))
        if _PIECE.sub("", rest).strip(", "):
            raise VcvtError("its brackets do not match")
        count = 1
        for before, piece in pairwise(pieces):
            has_comma = "," in rest[before.end() : piece.start()]
            if piece[0].partition(":")[0] in _MODIFIERS or not (has_comma or _OPERAND.match(piece[0])):
                break
            count += 1
        return [each[0] for each in pieces[:count]], [each[0] for each in pieces[count:]]

    @property
    def operand_texts(self) -> list[str]:
        return self._pieces[0]

    def operand_text(self, index: int) -> str:
        if not -len(self.operand_texts) <= index < len(self.operand_texts):
            raise VcvtError("it has too few operands")
        return self.operand_texts[index]

    def operand(self, index: int) -> AsmOperand:
        """With the registers that it really reads or writes."""
        operand = parse_operand(self.operand_text(index))
        if self.banks == 0 or not any(map(is_vgpr, operand.registers)):
            return operand
        start = bank_start(self.banks, self._slot(index % len(self.operand_texts)))
        return replace(operand, registers=tuple(f"v{start + int(name[1:])}" for name in operand.registers))

    def _slot(self, index: int) -> int:
        slots = next((each for form, each in _SLOTS.items() if re.match(form, self.mnemonic)), (0, 1, 2, 3))
        if self.mnemonic.startswith(("global_atomic_", "flat_atomic_")) and not self.returns_old:
            slots = (1, 2)
        return slots[min(index, len(slots) - 1)]

    @cached_property
    def any_modifiers(self) -> dict[str, str]:
        """Also those that vcvt does not model, for a reader that does not run the instruction."""
        return {name: value for name, _, value in (each.partition(":") for each in self._pieces[1])}

    @cached_property
    def modifiers(self) -> dict[str, str]:
        if unknown := self.any_modifiers.keys() - _MODIFIERS:
            raise VcvtError(f"vcvt does not model the modifier {quoted(min(unknown))}")
        return self.any_modifiers

    @property
    def returns_old(self) -> bool:
        """Of an atomic in vector memory: whether it gives what was there."""
        return not {"sc0", "glc"}.isdisjoint(self.modifiers) or "RETURN" in self.modifiers.get("th", "")

    def number(self, modifier: str) -> int:
        return integer(self.modifiers.get(modifier, "0"))

    def flag(self, modifier: str, index: int, default: bool = False) -> bool:
        """An entry of a list such as `op_sel:[0,1]`."""
        entries = self.entries(modifier)
        return bool(entries[index]) if index < len(entries) else default

    def entries(self, modifier: str) -> list[int]:
        return [int(each) for each in re.findall(r"[01]", self.any_modifiers.get(modifier, ""))]

    def dpp(self, target: Target) -> Dpp | None:
        dpp = None
        for word, value in self.modifiers.items():
            if word in DPP_WORDS:
                dpp = parse_dpp(Scanner(f":{value}", target), word, dpp)
        return dpp


def integer(text: str) -> int:
    try:
        return int(text, 0)
    except ValueError:
        raise VcvtError(f"{quoted(text)} is no integer") from None


@lru_cache(maxsize=4096)
def parse_operand(text: str) -> AsmOperand:
    if len(text) > _LONGEST_OPERAND:
        raise VcvtError(f"{quoted(text)} is too long for an operand")
    if found := _WRAPPED.fullmatch(text):
        inner = parse_operand(found[2])
        flag = {"neg": "negate", "abs": "absolute", "sext": "sign_extend", "lit64": "is_wide"}.get(found[1])
        return replace(inner, **{flag: True}) if flag else inner  # type: ignore[arg-type]
    if re.match(r"-[a-z|]", text):
        return replace(parse_operand(text[1:]), negate=True)
    if re.fullmatch(r"\|.+\|", text):
        return replace(parse_operand(text[1:-1]), absolute=True)
    if found := _REGISTERS.fullmatch(text):
        first = int(found[2] or found[3])
        last, count = int(found[4] or first), _COUNTS[found[1]]
        # Where VGPRs come in banks, a tuple may run into the next.
        if first < count and first <= last < count + (_LONGEST_TUPLE if found[1] == "v" else 0):
            names = tuple(f"{found[1]}{number}" for number in range(first, last + 1))
            return AsmOperand(names, is_high=found[5] == "h")
    if text in _NAMED or text in ("null", "off"):
        return AsmOperand(_NAMED.get(text, ()))
    if text.startswith("src_"):
        return AsmOperand(source=text)
    if _FLOAT.fullmatch(text):
        return AsmOperand(number=float(text))
    if (found := re.fullmatch(rf"([-+]?)({INTEGER})", text, re.I)) and not literal_value(found[2]) >> 64:
        return AsmOperand(number=literal_value(found[2]) * (-1 if found[1] == "-" else 1))
    if re.fullmatch(r"[vsa]\[.*\b[A-Za-z_].*\]", text):
        raise unset_symbol(text)
    raise VcvtError(f"vcvt cannot read the operand {quoted(text)}")
