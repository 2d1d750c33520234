"""The wait states that a program must leave between the write of a vector register and its use.

A pair counts where both table 11 of the CDNA3 and CDNA4 guides (4.5) and LLVM's GCNHazardRecognizer ask for a
wait. So a low half and then a high half is no hazard, although CDNA3 7.2 and CDNA4 7.3 read as if it were.
"""

import re
from collections.abc import Collection, Iterable
from enum import Enum
from typing import NamedTuple

from vcvt.asm import DPP_WORDS
from vcvt.isa import INSTRUCTIONS, Target
from vcvt.wave.syntax import AsmLine

_VGPRS = re.compile(r"\bv(?:(\d{1,3})\b|\[(\d{1,3})(?::(\d{1,3}))?\])")
_TRANSCENDENTAL = re.compile(r"v_(?:exp|log|rcp|rsq|sqrt|sin|cos)_")
_SELECTS_ONLY_SOURCES = ("v_pk_", "v_dot", "v_fma_mix", "v_mad_mix", "v_mfma", "v_smfmac", "v_permlane")
_ACCUMULATES = re.compile(r"v_(?:pk_)?fmac_|v_mac_|v_dot\d+c_|v_(?:fma|mad)_mix(?:lo|hi)_|v_\w*swap_")
_LONGEST_WAIT = 2


class Hazard(Enum):
    """The value completes "needs a wait state, since ..."."""

    PARTIAL_WRITE = "the first writes only a part of the register"
    TRANSCENDENTAL = "the first is a transcendental instruction"
    READ_LANE = "the second reads one lane of the register"
    CROSS_LANE = "the second reads the register in other lanes"

    @property
    def wait_states(self) -> int:
        return _LONGEST_WAIT if self is Hazard.CROSS_LANE else 1


class MissingWait(NamedTuple):
    hazard: Hazard
    register: str
    consumer: int  # its index among the instructions that follow
    missing: int  # wait states; `s_nop N` gives N + 1, and any other instruction one


def missing_wait(
    line: AsmLine, following: Iterable[AsmLine], target: Target, among: Collection[Hazard] = tuple(Hazard)
) -> MissingWait | None:
    """The first instruction that uses the line's result too soon. At most two of `following` are read."""
    if not (target.family.wait_states and line.mnemonic.startswith("v_") and line.operand_texts):
        return None
    written, waited = _vgprs(line.operand_texts[:1]), 0
    for index, later in enumerate(following):
        if later.mnemonic.startswith("v_") and (shared := written & _used(later, target)):
            for hazard in Hazard:
                if hazard in among and waited < hazard.wait_states and _applies(hazard, line, later, target):
                    return MissingWait(hazard, f"v{min(shared)}", index, hazard.wait_states - waited)
        waited += (int(later.operand(0).number) & 15) + 1 if later.mnemonic == "s_nop" else 1
        if waited >= _LONGEST_WAIT:
            break
    return None


def _applies(hazard: Hazard, first: AsmLine, second: AsmLine, target: Target) -> bool:
    match hazard:
        case Hazard.PARTIAL_WRITE:
            # LLVM also waits after byte 0 of the stochastic fp4 forms, which take several passes.
            record, part = INSTRUCTIONS.get(first.mnemonic), _written_part(first, target)
            return bool(part) or (part == 0 and record is not None and record.multi_pass)
        case Hazard.TRANSCENDENTAL:
            return bool(_TRANSCENDENTAL.match(first.mnemonic)) and not _TRANSCENDENTAL.match(second.mnemonic)
        case Hazard.READ_LANE:
            return second.mnemonic in ("v_readlane_b32", "v_readfirstlane_b32")
        case Hazard.CROSS_LANE:
            has_dpp = not second.any_modifiers.keys().isdisjoint(DPP_WORDS)
            is_routed = has_dpp and bool(_vgprs(first.operand_texts[:1]) & _vgprs(second.operand_texts[1:2]))
            return is_routed or second.mnemonic.startswith("v_permlane")


def _written_part(line: AsmLine, target: Target) -> int | None:
    """Which byte or half of its destination it writes, if not the whole."""
    if (selector := line.any_modifiers.get("dst_sel", "DWORD").upper()) != "DWORD":
        return int(not selector.endswith("_0"))
    entries, record = line.entries("op_sel"), INSTRUCTIONS.get(line.mnemonic)
    if record and record.exists_on(target):
        chosen = dict(zip(record.op_sel_list(target.family), entries, strict=False))
        bits = record.encodings[target.family].result_bits
        return sum(chosen.get(bit, 0) << place for place, bit in enumerate(bits)) if bits else None
    if line.mnemonic.startswith(_SELECTS_ONLY_SOURCES):
        return None
    return 1 if len(entries) == len(line.operand_texts) and entries[-1:] == [1] else None


def _used(line: AsmLine, target: Target) -> set[int]:
    """Its sources, and its destination if it keeps a part of that or adds to it."""
    pads = line.any_modifiers.get("dst_unused", "UNUSED_PRESERVE").upper() != "UNUSED_PRESERVE"
    keeps = _ACCUMULATES.match(line.mnemonic) or (_written_part(line, target) is not None and not pads)
    return _vgprs(line.operand_texts[0 if keeps else 1 :])


def _vgprs(operands: list[str]) -> set[int]:
    return {
        number
        for single, first, last in _VGPRS.findall(" ".join(operands))
        for number in range(int(single or first), int(single or last or first) + 1)
    }
