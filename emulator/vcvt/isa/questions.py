"""Rules: whatever differs between targets or is not yet known, with the alternatives and their sources.

A source such as "CDNA4 7.3" is a section of AMD's ISA guide for that architecture.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from vcvt.isa.targets import CDNA, FROM_GFX950, GFX12, ONLY_GFX950, ONLY_GFX1250, TARGETS, Target, targets_of

_ALL = tuple(target.name for target in TARGETS)
_CDNA, _GFX12 = targets_of(CDNA), targets_of(GFX12)
_OCP = tuple(name for name in _ALL if name != "gfx942")


@dataclass(frozen=True)
class Choice:
    name: str
    meaning: str
    source: str
    targets: tuple[str, ...] = _ALL  # where it differs from the rule's other choices


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    question: str
    choices: tuple[Choice, ...]  # the first is the default, unless `defaults` names another
    targets: tuple[str, ...] = _ALL
    defaults: Mapping[str, str] = field(default_factory=dict)
    undisputed: bool = False  # targets differ in it, but no source doubts any target's default

    def default(self, target: Target) -> str:
        return self.defaults.get(target.ruled_as, self.choices[0].name)

    def choice(self, name: str) -> Choice:
        return next(choice for choice in self.choices if choice.name == name)


def _infinity_rule(name: str, form: str) -> Rule:
    return Rule(
        name,
        f"What does Inf give with FP16_OVFL set, in the {form} forms?",
        (
            Choice("keep", "Inf stays Inf, or NaN where the format has no Inf", "goc's RX 9070 capture"),
            Choice(
                "saturate",
                "Inf gives the largest finite value",
                "the tables in CDNA3 7.2, CDNA4 7.3, CDNA5 7.6.2 and RDNA4 7.6.2",
            ),
        ),
        defaults=dict.fromkeys(_CDNA + ONLY_GFX1250, "saturate"),
    )


def _denormals_rule(fmt: str, default: str) -> Rule:
    return Rule(
        f"scaled-{fmt}-denormals",
        f"Which field of MODE flushes {fmt} subnormals in the scaled forms?",
        (
            Choice(
                "f16-field",
                "bits 7:6",
                "inferred from CDNA4 6.4, which gives f16 that field and does not name bf16",
            ),
            Choice("f32-field", "bits 5:4", "inferred from CDNA4 7.3, which names MODE only for f32"),
            Choice("kept", "neither", "CDNA4 7.4 says so of matrix instructions"),
        ),
        FROM_GFX950,
        dict.fromkeys(_ALL, default),
    )


COMMON_RULES = (
    Rule(
        "fp8-format",
        "Which formats do fp8 and bf8 mean?",
        (
            Choice("ocp", "OCP E4M3 and E5M2", "CDNA4 7.3, RDNA4 7.5 and ROCm's precision tables"),
            Choice("fnuz", "FNUZ E4M3 and E5M2", "CDNA3 7.2, with F8_MODE set by the driver"),
        ),
        defaults={"gfx942": "fnuz"},
        undisputed=True,
    ),
    Rule(
        "sr-rounding",
        "How does stochastic rounding use the seed?",
        (
            Choice(
                "carry-truncate",
                "add the top seed bits below the last kept bit, keep the carry, truncate",
                "goc's RX 9070 capture, and the prose of CDNA3 7.2, CDNA4 7.3 and RDNA4 7.6.1",
            ),
            Choice(
                "wrap-nearest",
                "add them to the f32 mantissa, drop the carry, round to nearest even",
                "the pseudo-code in CDNA3 12.11, CDNA4 12.11 and RDNA4 16.12",
            ),
        ),
    ),
    Rule(
        "sr-subnormal",
        "How does stochastic rounding treat a subnormal result?",
        (
            Choice(
                "shift-first",
                "shift the significand into place, losing what falls off, then add the seed",
                "goc's RX 9070 capture; the ISA guides do not say",
            ),
            Choice(
                "wide-seed",
                "keep every bit and use more of the seed; below half the smallest subnormal give zero",
                "rocjitsu's uncalibrated CDNA model",
            ),
        ),
    ),
    _infinity_rule("pk-infinity", "PK"),
    _infinity_rule("sr-infinity", "SR"),
    Rule(
        "narrow-nan",
        "Which OCP code does a NaN input give?",
        (
            Choice(
                "fixed",
                "0xff in fp8 and 0xfe in bf8",
                "goc's RX 9070 capture; CDNA4 7.3 and RDNA4 7.6.2 say only NaN",
            ),
            Choice("keep-sign", "0x7f with the input's sign", "HIP's software fallback"),
        ),
        _OCP,
    ),
    Rule(
        "widen-nan",
        "Which f32 does a NaN code give?",
        (
            Choice(
                "negative",
                "0xffc00000",
                "goc's RX 9070 capture, and a constant in rocjitsu; the ISA guides do not say",
            ),
            Choice("positive", "0x7fc00000", "rocjitsu's uncalibrated scaled forms"),
            Choice("keep-sign", "0x7fc00000 with the code's sign", "older revisions of rocjitsu", _OCP),
        ),
    ),
    Rule(
        "sdwa-mismatch",
        "What does an SDWA selector of the wrong size read?",
        (
            Choice(
                "pseudo-code",
                "a byte form reads byte 0; a PK form reads the high word for BYTE_1, else the low",
                "the pseudo-code in CDNA3 12.8 and CDNA4 12.8, whose notes call such a selector illegal",
            ),
            Choice(
                "ordinary",
                "the selected field, zero-extended",
                "SDWA in other instructions; CDNA3 13.3.7 and CDNA4 13.3.7 give only the word selectors",
            ),
        ),
        _CDNA,
    ),
    Rule(
        "clamp-omod",
        "What do clamp and omod do?",
        (
            Choice(
                "refuse", "give no result", "they assemble, but no hardware result shows what they do here"
            ),
            Choice(
                "ignored",
                "nothing",
                "CDNA3 7.2 and CDNA4 7.3 say so of 8-bit narrowing and of SDWA on 8-bit widening, "
                "and RDNA4 7.6 of omod",
            ),
            Choice(
                "applied",
                "omod multiplies, and turns subnormals and -0 to 0; "
                "then clamp limits to [0, 1] and turns NaN to 0",
                "the general rule of RDNA4 7.2.3.1",
            ),
            Choice(
                "ordinary",
                "as applied, but omod needs MODE to flush results and to have IEEE, bit 9, clear",
                "the general rule of CDNA3 6.2.2 and CDNA4 6.2.2",
                _CDNA,
            ),
        ),
    ),
    Rule(
        "scalar-source",
        "May a PK or SR form read an SGPR or a constant, and may a scale be an SGPR?",
        (
            Choice(
                "allowed",
                "it reads them like any other source",
                "clang emits such code; CDNA3 6.2.1 and CDNA4 6.2.1 allow it in general",
            ),
            Choice(
                "undefined",
                "give no result",
                "CDNA4 7.3 allows only VGPRs, and as a scale also an inline constant. "
                "CDNA3 7.2 has no such sentence, so on gfx942 this is inferred, for 8-bit narrowing alone",
            ),
        ),
        _CDNA,
    ),
    Rule(
        "plain-widen",
        "Which byte does single widening read without SDWA?",
        (
            Choice("byte-0", "byte 0", "CDNA3 12.8"),
            Choice("stale", "that of the program's last SDWA selector", "a guess at LLVM's cvt-fp8-vop1-bug"),
            Choice("undefined", "give no result", "LLVM avoids this form, as cvt-fp8-vop1-bug"),
        ),
        ("gfx942",),
    ),
    Rule(
        "constant-high-half",
        "What is the high half of a constant in a 16-bit operand?",
        (
            Choice(
                "extended",
                "the sign of an inline integer, and otherwise zero",
                "RDNA4 4.1; the CDNA guides do not say",
            ),
            Choice("repeated", "the low half again", "RDNA4 7.2.2 says so of the DOT2 instructions"),
        ),
    ),
    Rule(
        "f16-other-half",
        "What does v_cvt_f16_f32 do to the other half of its destination, without SDWA?",
        (
            Choice("keep", "it keeps it", "thin's tests on gfx1201, and RDNA4 7.4"),
            Choice(
                "zero",
                "it zeroes it",
                "other 16-bit results on an MI300X, by rocjitsu's account; the CDNA guides do not say",
            ),
        ),
        defaults=dict.fromkeys(_CDNA, "zero"),
    ),
    Rule(
        "pk-f16-rounding",
        "How does v_cvt_pk_f16_f32 round?",
        (
            Choice("mode", "as MODE's field for f16 says", "rocjitsu's calibrated model"),
            Choice(
                "nearest",
                "always to nearest even",
                "the pseudo-code in CDNA4 12.11 and CDNA5 15.14",
            ),
        ),
        FROM_GFX950,
    ),
    Rule(
        "bf16-widen",
        "Is v_cvt_f32_bf16 more than a shift?",
        (
            Choice(
                "convert",
                "it makes a NaN quiet, and follows the denormal mode",
                "rocjitsu's calibrated model",
            ),
            Choice("shift", "it only moves the bits up", "the pseudo-code in CDNA4 12.8"),
        ),
        FROM_GFX950,
    ),
    Rule(
        "scaled-widen-nan",
        "Which NaN does scaled widening give?",
        (
            Choice(
                "negative",
                "0xffc00000, 0xfe00 in f16 and 0xffc0 in bf16",
                "inferred from the base forms; the CDNA4 guide does not say",
            ),
            Choice("positive", "the same without the sign", "rocjitsu's uncalibrated model"),
        ),
        FROM_GFX950,
    ),
    Rule(
        "scaled-widen-overflow",
        "Does FP16_OVFL clamp a widened 16-bit result that is past even f32's range?",
        (
            Choice("through-f32", "no, it is already Inf", "rocjitsu's f32 intermediate"),
            Choice("saturate", "yes", "CDNA4 3.5, which spares only a true Inf"),
        ),
        FROM_GFX950,
    ),
    _denormals_rule("f16", "f16-field"),
    _denormals_rule("bf16", "f32-field"),
    Rule(
        "sr-source-half",
        "Which half of a 16-bit source does scaled stochastic narrowing read?",
        (
            Choice("low", "always the low half", "the pseudo-code in CDNA4 12.11"),
            Choice("selected", "the one that OP_SEL[0] chooses", "the bit assembles"),
        ),
        ONLY_GFX950,
    ),
    Rule(
        "pair-modifiers",
        "Which halves of a 16-bit pair do abs and neg change?",
        (
            Choice("both", "both", "inferred; CDNA4 6.2.1 does not speak of pairs"),
            Choice("low", "only the low one", "inferred"),
        ),
        ONLY_GFX950,
    ),
    Rule(
        "scaled-f32-denormals",
        "Does MODE flush a subnormal f32 that scaled widening gives?",
        (
            Choice(
                "f32-field",
                "yes, by bits 5:4",
                "rocjitsu's calibrated model, and the general rule of CDNA4 6.4",
            ),
            Choice(
                "kept", "no", "CDNA4 7.3, if the subnormals that it exempts from MODE include the results"
            ),
        ),
        FROM_GFX950,
    ),
    Rule(
        "scaled-other-half",
        "What does scaled widening to one f16 do to the other half of its destination?",
        (
            Choice("keep", "it keeps it", "hip-fpsan's tests"),
            Choice(
                "zero",
                "it zeroes it",
                "the pseudo-code in CDNA4 12.11, which writes all 32 bits but says it chooses a half",
            ),
        ),
        ONLY_GFX950,
    ),
    Rule(
        "sr16-infinity",
        "What does Inf give with FP16_OVFL set, in stochastic rounding to f16 and bf16?",
        (
            Choice("saturate", "Inf gives the largest finite value", "rocjitsu's calibrated model"),
            Choice(
                "keep", "Inf stays Inf", "CDNA4 3.5 says so of f16 results, and rocjitsu does so for gfx1250"
            ),
        ),
        FROM_GFX950,
        dict.fromkeys(ONLY_GFX1250, "keep"),
    ),
    Rule(
        "f16-flushing",
        "Which subnormals does MODE flush in v_cvt_pk_f16_f32 and in stochastic rounding to f16?",
        (
            Choice("partial", "only the results of the PK form", "rocjitsu's calibrated model"),
            Choice(
                "full",
                "also the inputs of the PK form and the results of the SR form",
                "the general rule of CDNA4 6.4",
            ),
        ),
        FROM_GFX950,
    ),
    Rule(
        "narrow-modifiers",
        "Do abs and neg act on the sources of 8-bit narrowing?",
        (
            Choice(
                "applied",
                "yes, abs and then neg",
                "goc's RX 9070 capture, and for CDNA the tables in CDNA3 7.2 and CDNA4 7.3",
            ),
            Choice("ignored", "no", "RDNA4 7.6 and RDNA4 7.6.2 call them unsupported, as does CDNA5 7.6"),
        ),
        _GFX12,
    ),
    Rule(
        "row-bcast",
        "What do the lanes read that row_bcast does not broadcast to: 0 to 15, or for row_bcast:31, 0 to 31?",
        (
            Choice(
                "own-lane",
                "each reads its own lane",
                "thin's account of an MI300X, and rocjitsu. CDNA3 13.3.9 and CDNA4 13.3.9 give these lanes "
                "no other source. No one reports it from a gfx950",
            ),
            Choice(
                "out-of-bounds",
                "they are out of bounds, so they read zero under bound_ctrl and otherwise write nothing",
                "older revisions of rocjitsu, and the shifts in CDNA3 13.3.9 and CDNA4 13.3.9",
            ),
        ),
        _CDNA,
    ),
    Rule(
        "fi-out-of-bounds",
        "What does a DPP lane do whose source is out of bounds, with fi:1 and no bound_ctrl?",
        (
            Choice(
                "unwritten",
                "it writes nothing, as without fi:1",
                "goc's hash from an RX 9070, and the prose of RDNA4 7.9.1",
            ),
            Choice("zero", "it reads zero", "table 39 in RDNA4 7.9.1"),
        ),
        _GFX12,
    ),
)


# Only a kernel can meet it. No vector holds these instructions, so it is in no set of Rules and has no probe.
APPROXIMATION = Rule(
    "approximation",
    "Which bits do v_rcp, v_rsq, v_sqrt, v_exp, v_log, v_sin, v_cos and the float dot products give?",
    (
        Choice("nearest", "the true result, rounded to nearest", "the guides, which give only a bound"),
        Choice("larger", "that, with its magnitude larger by the bound", "the same"),
        Choice("smaller", "that, with its magnitude smaller by the bound", "the same"),
    ),
)
