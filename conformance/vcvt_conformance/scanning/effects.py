"""Which registers an instruction reads and writes. It need not be one that the kernel machine runs."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from vcvt.asm import load_program
from vcvt.errors import VcvtError
from vcvt.isa import INSTRUCTIONS, WORD, Target, rules_for
from vcvt.machine import Convert, bind
from vcvt.wave import AsmLine, AsmOperand, parse_operand, signature_of, transfer_of

LOW_HALF, HIGH_HALF = 0xFFFF, 0xFFFF0000
# Each stands for a whole memory, as one register to which every store adds a value.
LDS, SCRATCH = "lds", "scratch"
SELECTED_BITS = {f"BYTE_{index}": 0xFF << 8 * index for index in range(4)}
SELECTED_BITS |= {"WORD_0": LOW_HALF, "WORD_1": HIGH_HALF, "DWORD": WORD}

LANE_MOVES = ("ds_bpermute", "ds_permute", "ds_swizzle", "v_permlane", "v_readlane", "v_readfirstlane")
_MEMORIES = ("buffer_", "tbuffer_", "global_", "flat_", "scratch_", "ds_", "image_", "cluster_", "tensor_")
_NO_RESULT = re.compile(
    r"s_(?:cmp|bitcmp|c?branch|wait|set_?(?:reg|pc|vskip|prio)|set_|sleep|prefetch|barrier|.*store)"
    r"|.*prefetch|v_mfma_ld_scale"
)
_ALSO_READS_RESULT = re.compile(
    r"v_(?:pk_)?f?mac_|v_dot\d+(?:c|acc)_|v_s[mw]|v_writelane|s_(?:bitset|cmov|\w+k_)"
)
_VECTOR_TUPLE = re.compile(r"[va]\[")


class Access(Enum):
    LOAD = auto()
    STORE = auto()  # an atomic counts as one
    FILL = auto()  # from global memory straight to LDS


@dataclass(frozen=True)
class Effect:
    line: AsmLine
    name: str
    results: tuple[AsmOperand, ...]
    sources: tuple[AsmOperand, ...]  # in their order, and last the destination, if it accumulates
    widths: tuple[int, ...] = ()  # of the sources, where the kernel machine's tables give them
    kept: int = 0  # the bits of its first result that it leaves alone
    convert: Convert | None = None
    access: Access | None = None
    memory: str | None = None  # LDS or SCRATCH; None is global memory
    stored: tuple[AsmOperand, ...] = ()  # those of the sources that go to memory
    problem: str | None = None  # why it is not understood

    @cached_property
    def writes(self) -> list[str]:
        names = [name for each in self.results for name in each.registers]
        return [*names, self.memory] if self.memory and self.access is not Access.LOAD else names

    @cached_property
    def reads(self) -> list[str]:
        operands = self.sources + self.results[:1] if self.kept else self.sources
        return [name for each in operands for name in each.registers]


@lru_cache(maxsize=1 << 16)
def effect_of_text(text: str, target: Target, banks: int = 0) -> Effect:
    """`banks` is the operand of the last s_set_vgpr_msb."""
    line = AsmLine(text.replace("v_dual_", "v_"))
    try:
        operands = [_operand(each) for each in line.operand_texts]
        is_memory = line.mnemonic.startswith(_MEMORIES) and not line.mnemonic.startswith(LANE_MOVES)
        effect = _memory_effect(line, operands) if is_memory else _alu_effect(line, operands, target)
    except VcvtError as error:
        return Effect(line, line.mnemonic, (), (), problem=str(error))
    return _in_banks(effect, banks) if banks else effect


def _operand(text: str) -> AsmOperand:
    try:
        return parse_operand(text)
    except VcvtError:
        if _VECTOR_TUPLE.search(text):
            raise
        return AsmOperand(source=text)  # a label, a counter or a hardware register


def _memory_effect(line: AsmLine, operands: list[AsmOperand]) -> Effect:
    name, modifiers = line.mnemonic, line.any_modifiers
    memory = LDS if name.startswith("ds_") else SCRATCH if name.startswith("scratch_") else None
    if "load" in name and ("lds" in name or "lds" in modifiers):
        return Effect(line, name, (), tuple(operands), access=Access.FILL, memory=LDS)
    if "load" in name or name.startswith("ds_read"):
        transfer = transfer_of(name)
        kept = 0 if not transfer or transfer.half is None else LOW_HALF if transfer.half else HIGH_HALF
        return Effect(
            line, name, tuple(operands[:1]), tuple(operands[1:]), (), kept, None, Access.LOAD, memory
        )
    if "lds" in name or "prefetch" in name or not operands:
        return Effect(line, name, (), tuple(operands))
    returns = "_rtn" in name or name.startswith(("ds_append", "ds_consume", "image_sample", "image_gather"))
    if "atomic" in name:
        returns = "glc" in modifiers or "sc0" in modifiers or "RETURN" in modifiers.get("th", "")
    if name.startswith(("buffer_", "tbuffer_", "image_")):  # their data comes first, and is also the result
        sources, stored = operands, operands[:1]
    else:
        sources = operands[returns:]
        stored = sources[1:] if memory == LDS else sources[1:2]
    results = tuple(operands[:returns])
    return Effect(
        line, name, results, tuple(sources), access=Access.STORE, memory=memory, stored=tuple(stored)
    )


def _alu_effect(line: AsmLine, operands: list[AsmOperand], target: Target) -> Effect:
    name = line.mnemonic
    if name in INSTRUCTIONS and INSTRUCTIONS[name].converts:
        return _conversion_effect(line, operands, target)
    if name.startswith(("s_load", "s_buffer_load")):
        return Effect(line, name, tuple(operands[:1]), tuple(operands[1:]), access=Access.LOAD)
    if "_swap_" in name and name[0] == "v":
        return Effect(line, name, tuple(operands), tuple(operands))
    if name.startswith("v_cmpx"):
        return Effect(line, name, (*operands[:-2], parse_operand("exec")), tuple(operands[-2:]))
    if name == "v_cndmask_b32" and len(operands) == 3:  # half of a dual instruction
        operands.append(parse_operand("vcc_lo"))
    results, sources = signature_of(name) or ([] if _NO_RESULT.match(name) else ["b32"], [])
    count = sum(each != "scc" for each in results)
    accumulates = "old" in sources or _ALSO_READS_RESULT.match(name)
    widths = tuple(int(each[1:]) if each[1:].isdigit() else 32 for each in sources if each != "scc")
    is_half = results[:1] in (["f16"], ["b16"], ["u16"], ["i16"]) and not name.startswith(("v_pk_", "s_"))
    return Effect(
        line,
        name,
        (*operands[:count], parse_operand("exec")) if "saveexec" in name else tuple(operands[:count]),
        tuple(operands[count:] + operands[:1] if accumulates else operands[count:]),
        widths,
        _kept_bits(line, operands, is_half, target) if operands else 0,
    )


def _kept_bits(line: AsmLine, operands: list[AsmOperand], is_half: bool, target: Target) -> int:
    modifiers = line.any_modifiers
    if "dst_sel" in modifiers:
        is_kept = modifiers.get("dst_unused", "UNUSED_PRESERVE") == "UNUSED_PRESERVE"
        return WORD & ~SELECTED_BITS.get(modifiers["dst_sel"], WORD) if is_kept else 0
    if (
        operands[0].is_high
        or "_mixhi_" in line.mnemonic
        or (is_half and line.flag("op_sel", len(operands) - 1))
    ):
        return LOW_HALF
    is_kept = line.operand_text(0).endswith(".l") or (is_half and target.family.keeps_other_half)
    return HIGH_HALF if is_kept or "_mixlo_" in line.mnemonic else 0


def _conversion_effect(line: AsmLine, operands: list[AsmOperand], target: Target) -> Effect:
    try:
        action = bind(load_program(line.text, target), rules_for(target))[-1]
    except VcvtError as error:
        problem = f"vcvt cannot analyse this conversion: {error}"
        return Effect(line, line.mnemonic, tuple(operands[:1]), tuple(operands[1:]), problem=problem)
    assert isinstance(action, Convert)
    return Effect(line, line.mnemonic, (operands[0],), tuple(operands[1:]), (), action.kept_mask, action)


def _in_banks(effect: Effect, banks: int) -> Effect:
    """Two bits choose 256 VGPRs for each of three sources, and two more for the destination."""

    def moved(operand: AsmOperand, slot: int) -> AsmOperand:
        if not operand.is_vector:
            return operand
        first = 256 * (banks >> 2 * slot & 3)
        return replace(operand, registers=tuple(f"v{first + int(name[1:])}" for name in operand.registers))

    slots = [min(index, 2) for index in range(len(effect.sources))]
    if effect.name.startswith(("buffer_", "tbuffer_")):
        slots = [3, 0, 0, 0] if effect.stored else [0, 0, 0, 0]
    elif "_swap_" in effect.name:
        slots = [3, 0]
    elif effect.results and effect.sources and effect.sources[-1] is effect.results[0]:
        slots[-1] = 3 if len(effect.sources) >= len(effect.line.operand_texts) else slots[-1]
    sources = tuple(map(moved, effect.sources, slots))
    stored = sources[slots[:1] != [3] :][: len(effect.stored)]  # only a buffer's data precedes its address
    results = sources if "_swap_" in effect.name else tuple(moved(each, 3) for each in effect.results)
    return replace(effect, results=results, sources=sources, stored=stored)
