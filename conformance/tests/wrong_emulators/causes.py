"""The kinds of finding that are true of each fault. A model labelled them from the faults' definitions."""

import re

_DENORMAL_RULES = "scaled-f16-denormals=kept scaled-bf16-denormals=kept scaled-f32-denormals=kept"
_INFINITY_RULES = "pk-infinity=saturate sr-infinity=saturate"

# The first pattern that matches a fault's name decides. No kind means that any name for it is wrong.
_KINDS = {
    # The wide forms, UE5M3 and high registers
    # With 8-bit codes, only the selectors for blocks of 16 give the halves two bytes.
    "`scale_sel`: both halves .*": "scale-sel block-16-scales=ignored",
    "`scale_sel`: .*": "scale-sel",
    "Seed halves: .*|16-bit packed SR: .* (half|halves).*": "stochastic",
    "(Narrowing|Widening) of (8|16) elements: .*": "element-order",
    "Banks: .*": "",
    "UE5M3: has the bias of FNUZ": "scale",
    "UE5M3: (keeps the sign as bit 7|widens bit 7 as a sign)": "",
    "UE5M3: has an Inf": "saturation early-overflow nan infinity",
    "UE5M3: widens 0xff as a number": "nan",
    "UE5M3: ignores FP16_OVFL": "saturation infinity",
    "UE5M3: clamp also limits the value to 1": "saturation nan infinity",
    "UE5M3: SR uses only 19 seed bits": "stochastic",
    # Selectors, layout and operands
    "16-bit destination half: the rest zeroed": "kept-bits f16-other-half=zero",
    "Scaled f16 destination half: the rest zeroed": "kept-bits scaled-other-half=zero",
    ".*: (the rest zeroed|ORed in)": "kept-bits",
    "SDWA: .*": "kept-bits",
    ".*(ource|estination) (byte|half): .*": "selector",
    ".*: (elements reversed|the first element repeated|`2xpk16` puts B after A)": "element-order",
    ".*: five codes to a register": "",
    "Scaled modifiers: neg on the scale negates": "modifiers scale",
    ".*odifiers: .*": "modifiers",
    "SR: value and seed swapped|Sources: .*": "operand",
    "PK widening: writes before its second read": "",
    "EXEC: .*": "exec",
    "DPP: .*": "dpp",
    ".*'s scale: .*": "scale",
    "Narrowing: a stub gives zero": "zero-result",
    # Overflow, Inf and NaN
    "Narrowing: overflow and Inf saturate": f"saturation infinity {_INFINITY_RULES}",
    ".*overflow saturates": "saturation",
    ".*: ignores FP16_OVFL|FP16_OVFL: is ignored": "saturation infinity",
    "FP16_OVFL: clamps to the positive limit": "overflow-code",
    "FP16_OVFL: clamps Inf": f"infinity {_INFINITY_RULES}",
    "16-bit SR: keeps Inf under FP16_OVFL": "infinity sr16-infinity=keep",
    "Scaled (PK|SR): keeps Inf under FP16_OVFL": "infinity pk-infinity=keep sr-infinity=keep",
    ".*: (Inf saturates without FP16_OVFL|clamps Inf under FP16_OVFL|makes Inf finite)": "infinity",
    ".*: anything above the largest overflows": "overflow-before-rounding",
    "PK: 256 to 448 all give 448": "early-overflow saturation",
    ".*: overflow wraps": "overflow-code infinity",
    "Narrowed NaN: keeps its sign|Scaled narrowing: keeps a NaN's sign in 8 bits": "nan narrow-nan=keep-sign",
    "Widening: keeps a NaN's payload": "nan widen-nan=keep-sign",
    "Narrowed NaN: .*|.*: NaN .*|Widening: 0x80 gives -0|Widening: 0x79 to 0x7e are NaN": "nan",
    # Rounding
    ".*: ties go away from zero": "ties-away",
    ".*: (ties go toward zero|ignores MODE's rounding)": "rounding",
    "PK: follows MODE's rounding": "rounding truncation",
    ".*: truncates.*": "truncation",
    "PK: rounds to 10 fraction bits first": "double-rounding",
    ".*: uses the seed's low bits": "low-seed-bits",
    "SR: loses the carry into the exponent": "lost-carry",
    ".*SR: .*": "stochastic",
    # Zero and subnormals
    "Scaled .*: never flushes .*": f"flushed-subnormals {_DENORMAL_RULES}",
    ".*flushes .*": "flushed-subnormals",
    ".*: (is always \\+0|zero loses its sign|negative underflow gives 0x80)": "negative-zero",
    "PK: the subnormal shift wraps at 64": "",
    "Widening: reads .*": "fnuz-ocp",
}


def true_kinds(fault):
    if fault.rule:
        return {"fnuz-ocp"} if fault.rule[0] == "fp8-format" else {"=".join(fault.rule)}
    return set(next(kinds for pattern, kinds in _KINDS.items() if re.fullmatch(pattern, fault.name)).split())
