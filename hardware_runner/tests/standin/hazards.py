"""The waits that the hardware leaves to the program. They depend on the instructions alone, not on data."""

import re
from functools import cache

from standin.module import branch_target, register_names

_REGISTER = re.compile(r"\b(?:[sv]\d+\b|[sv]\[\d+:\d+\]|vcc)")
_WRITES_NOTHING = ("s_cmp", "s_setreg", "global_store")
_WRITES_A_CARRY = ("v_add_co_", "v_mad_u64", "v_mad_co_")
_CONVERSIONS = ("v_cvt", "v_prng")
_MODE_ACCESSES = ("s_setreg", "s_getreg")


@cache
def check_hazards(instructions, arch):
    """The loop is followed twice, since its end comes before its start."""
    texts = []
    for at, instruction in enumerate(instructions):
        texts.append(instruction.text)
        if instruction.text.startswith("s_cbranch"):
            texts += [each.text for each in instructions[branch_target(instructions, at) : at + 1]]
        if instruction.text == "s_endpgm":
            break
    _check_loads(texts, counts_stores=arch.startswith("gfx9"))
    if arch.startswith("gfx9"):
        _check_wait_states(texts)
    elif arch.startswith("gfx120"):
        _check_scalar_writes(texts)


@cache
def _accesses(text):
    """The registers that it writes, and those that it reads."""
    written, read = set(), set()
    for half in text.split(" :: "):
        count = 0 if half.startswith(_WRITES_NOTHING) else 2 if half.startswith(_WRITES_A_CARRY) else 1
        for place, operand in enumerate(half.partition(" ")[2].split(", ")):
            for register in _REGISTER.findall(operand):
                (written if place < count else read).update(register_names(register))
    return written, read | written if text.startswith(_CONVERSIONS) else read  # one may keep a part


def _check_loads(texts, counts_stores):
    """CDNA3 4.4 and RDNA4 5.7.1: vector loads end in order, and scalar ones in any order."""
    vector, scalar = [], set()
    for text in texts:
        written, read = _accesses(text)
        used = read if text.startswith("global_load") else read | written
        assert not used & scalar.union(*vector), f"{text} comes before the wait for its load"
        if text.startswith("global_load") or (counts_stores and text.startswith("global_store")):
            vector.append(written)
        elif text.startswith("s_load"):
            scalar |= written
        if left := re.search(r"vmcnt\((\d+)\)|s_wait_loadcnt (\w+)", text):
            del vector[: max(len(vector) - int(left[1] or left[2], 0), 0)]
        if re.search(r"lgkmcnt\(0\)|s_wait_kmcnt 0x0", text):
            scalar.clear()


def _check_wait_states(texts):
    """Table 11 in 4.5 of the CDNA3 and CDNA4 guides."""
    recent = []  # each with the wait states since
    for text in texts:
        for earlier, waited in recent:
            assert waited >= _wait_states(earlier, text), f"{text} comes too soon after {earlier}"
        states = (int(text.split()[1]) & 15) + 1 if text.startswith("s_nop") else 1
        recent = [(earlier, waited + states) for earlier, waited in recent if waited + states < 5]
        recent.append((text, 0))


def _wait_states(first, second):
    if first.startswith("s_setreg"):
        # The table asks for no wait before a conversion, but the runner gives it the same.
        return 2 if second.startswith(_MODE_ACCESSES + _CONVERSIONS) else 0
    shared = _accesses(first)[0] & _accesses(second)[1]
    if not (shared and first.startswith("v_")):
        return 0
    if any(name.startswith("s") for name in shared):
        is_carry = second.startswith("v_addc")
        return 5 if second.startswith("global_") else 2 if second.startswith("v_") and not is_carry else 0
    if "_dpp " in second:
        return 2
    # Any conversion is taken to write only a part of its register.
    return int(second.startswith("v_readfirstlane") or (first.startswith(_CONVERSIONS) and second[0] == "v"))


def _check_scalar_writes(texts):
    """RDNA4 5.7, where the compiler cannot see to it: for an SGPR that goes into or comes out of the block."""
    ours, writers = _MODE_ACCESSES + _CONVERSIONS, {}
    for text in texts:
        written, read = _accesses(text)
        for name in read & writers.keys():
            is_ours = text.startswith(ours) or writers[name].startswith(ours)
            assert not is_ours, f"{text} needs an s_wait_alu after {writers[name]}"
        for unit, counter in (("s_", "sa_sdst(0)"), ("v_", "va_sdst(0)")):
            if text.startswith("s_wait_alu") and counter in text:
                writers = {name: writer for name, writer in writers.items() if not writer.startswith(unit)}
        if not text.startswith("s_load"):
            writers |= {name: text for name in written if name.startswith("s")}
