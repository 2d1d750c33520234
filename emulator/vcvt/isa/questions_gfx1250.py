"""The rules that only gfx1250 has. No output of that chip is published, so none of them is settled."""

from vcvt.isa.questions import Choice, Rule
from vcvt.isa.targets import ONLY_GFX1250

_CK_TESTS = "Composable Kernel's tests for gfx1250"


def _rule(name: str, question: str, *choices: Choice, on_a0: str | None = None) -> Rule:
    return Rule(name, question, choices, ONLY_GFX1250, {"gfx1250-a0": on_a0} if on_a0 else {})


def _of_b0(name: str, question: str, *choices: Choice) -> Rule:
    """About something that stepping A0 lacks."""
    return Rule(name, question, choices, ("gfx1250",))


GFX1250_RULES = (
    _rule(
        "clamp-format",
        "Does clamp choose the format UE5M3 in v_cvt_pk_fp8_f32, v_cvt_sr_fp8_f32 and v_cvt_f32_fp8?",
        Choice("ue5m3", "yes", "CDNA5 7.6.3, and hip-fpsan's tests"),
        Choice("ignored", "no, the format stays fp8", "ROCm's code object manager, of stepping A0"),
        on_a0="ignored",
    ),
    _of_b0(
        "ue5m3-negative",
        "What does a negative input give in UE5M3, which has no sign?",
        Choice("magnitude", "the code of its magnitude", "rocjitsu; the CDNA5 guide does not say"),
        Choice("zero", "zero", "the stated aim of the software in ROCm's code object manager"),
        Choice("nan", "NaN", "Composable Kernel's host type"),
    ),
    _of_b0(
        "ue5m3-overflow",
        "What do overflow and Inf give in UE5M3?",
        Choice(
            "by-mode",
            "NaN; but with FP16_OVFL set, the largest value",
            "rocjitsu, and for overflow the table of fp8 in CDNA5 7.6.2",
        ),
        Choice(
            "saturate",
            "always the largest value",
            "the stated aim of the software in ROCm's code object manager",
        ),
        Choice(
            "finite",
            "overflow always gives the largest value, and Inf always NaN",
            "Composable Kernel's host type",
        ),
    ),
    _rule(
        "f16-clamp-format",
        "What does clamp do in v_cvt_pk_fp8_f16?",
        Choice("ignored", "nothing", "CDNA5 7.6.3 gives UE5M3 to three other instructions alone"),
        Choice("ue5m3", "it chooses the format UE5M3", "rocjitsu"),
    ),
    _rule(
        "scale-sel-layout",
        "How does scale_sel choose the scale of a lane?",
        Choice(
            "tables",
            "bit 0 chooses the 16 lanes that hold the scales, and the other bits their bytes",
            f"the tables in CDNA5 7.6.3, and {_CK_TESTS}",
        ),
        Choice("mlir", "bit 0 asks for blocks of 16, and the top bit chooses the lanes", "MLIR's lowering"),
        Choice(
            "own-lane",
            "it is the index of a byte in the lane's own register",
            "the pseudo-code in CDNA5 15.14, and rocjitsu",
        ),
    ),
    _rule(
        "block-16-scales",
        "What do the values of scale_sel for blocks of 16 do?",
        Choice("supported", "what the tables say", f"CDNA5 7.6.3, and {_CK_TESTS}"),
        Choice("refuse", "give no result", "Composable Kernel and LLVM avoid them on stepping A0"),
        Choice(
            "ignored",
            "the bit that asks for blocks of 16 is ignored",
            "inferred from what stepping A0 does with clamp",
        ),
        on_a0="refuse",
    ),
    _of_b0(
        "scale-sel-9-10",
        "Which lanes hold the scales for scale_sel 9 and 10, with 8-bit codes?",
        Choice("tests", "lanes 16 to 31 for 9, and lanes 0 to 15 for 10", _CK_TESTS),
        Choice(
            "table",
            "9 acts as 8, and 10 as 11",
            "table 37 in CDNA5 7.6.3, as far as its transcription is legible",
        ),
    ),
    _rule(
        "inactive-scale-lane",
        "What does scaled widening read from a lane that holds a scale but is inactive?",
        Choice("read", "that lane's register", "inferred; the CDNA5 guide does not say"),
        Choice("zero", "zero, which stands for 2^-127", "inferred from DPP"),
    ),
    _rule(
        "scale-mantissa",
        "Does the mantissa of the scale count in scaled narrowing?",
        Choice("ignored", "no, only its exponent field", "CDNA5 7.6.3"),
        Choice(
            "divides",
            "yes, the input is first divided by it, and rounded to its own format",
            "older revisions of rocjitsu",
        ),
    ),
    _rule(
        "scaled-sr-seeds",
        "Which random bits does each element get in scaled stochastic narrowing?",
        Choice(
            "halves",
            "a pair of elements shares the seed, a half each, and the top bits of a half count",
            "CDNA5 15.14 gives the halves; which bits count is inferred",
        ),
        Choice("whole", "the whole seed, stepped after each element, as on gfx950", "rocjitsu"),
        Choice(
            "low-bits",
            "the same halves, added below the source's last place",
            "inferred from the pseudo-code of v_cvt_sr_pk_f16_f32",
        ),
    ),
    _rule(
        "scaled-infinity",
        "What does Inf give with FP16_OVFL set, in scaled narrowing to fp8 and bf8?",
        Choice("nan", "NaN: 0x7f with the input's sign in fp8, and 0xfe in bf8", "the table in CDNA5 7.6.2"),
        Choice(
            "keep", "Inf stays Inf, or NaN where the format has no Inf", "inferred from goc's RX 9070 capture"
        ),
        Choice("saturate", "Inf gives the largest finite value", "gfx950, and rocjitsu"),
    ),
    _rule(
        "sr-pk-f16-seed",
        "Which bits of its half of the seed does an element of v_cvt_sr_pk_f16_f32 use?",
        Choice("top-bits", "the top 13", "inferred from the other stochastic forms"),
        Choice("low-bits", "the low 13", "inferred"),
        Choice(
            "added",
            "all 16 are added to the f32, which moves even an exact input",
            "the pseudo-code in CDNA5 15.14, and newer revisions of rocjitsu",
        ),
    ),
    _rule(
        "sr-pk16-nan",
        "What does a NaN give in v_cvt_sr_pk_f16_f32 and v_cvt_sr_pk_bf16_f32?",
        Choice("quiet", "its sign and top payload bits, made quiet", "inferred from gfx950"),
        Choice("ones", "0x7fff with its sign", "rocjitsu"),
        Choice(
            "truncated",
            "its sign and top payload bits, which may make it Inf",
            "the pseudo-code in CDNA5 15.14",
        ),
    ),
    _rule(
        "pk16-clamp-omod",
        "What do clamp and omod do where two f32 values are narrowed to a pair of f16 or bf16?",
        Choice(
            "ignored",
            "nothing",
            "CDNA5 7.6 denies conversions omod, and the pseudo-code in CDNA5 15.14 has neither",
        ),
        Choice("applied", "what they do in other instructions", "they assemble"),
    ),
    Rule(
        "bf16-constant",
        "What does an inline float constant hold in a bf16 operand, such as that of v_cvt_f32_bf16?",
        (
            Choice("bf16", "its bf16 bits, in the low half", "what LLVM assumes, and gfx950"),
            Choice("f32", "its f32 bits, so that only the high half has the value", "CDNA5 7.7.2"),
        ),
        ONLY_GFX1250,
        dict.fromkeys(ONLY_GFX1250, "f32"),
    ),
)
