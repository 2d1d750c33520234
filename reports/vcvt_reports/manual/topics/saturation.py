"""The ways to make overflow give the largest value."""

from vcvt.document import Block, Bullets, CodeBlock, Heading
from vcvt.isa import BANK, DEFAULT_MODE, INSTRUCTIONS, TARGETS, Target, float_bits
from vcvt.reference import convert
from vcvt_reports.manual.instruction.variants import CLAMPING, arithmetic_on
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.wording import (
    MODEL_OUTPUT,
    by_target,
    coded,
    instruction_link,
    target_link,
    target_path,
)

_PACK = INSTRUCTIONS["v_cvt_pk_fp8_f32"]
_TRIALS = [(text, mode) for text in ("1000", "-1000", "Inf", "NaN") for mode in (DEFAULT_MODE, CLAMPING)]
_WORDS = (
    *("saturate", "saturating", "saturation", "satfinite", "__HIP_SATFINITE", "overflow", "FP16_OVFL"),
    *("setreg", "s_setreg", "s_setreg_imm32_b32", "__builtin_amdgcn_s_setreg"),
    *("med3", "fmed3", "v_med3_f32", "__builtin_amdgcn_fmed3f"),
)


def saturation_page() -> Page:
    titles = [f"{text}{' with FP16_OVFL' * (mode == CLAMPING)}" for text, mode in _TRIALS]
    blocks: list[Block] = [
        "A value *overflows* when it rounds to more than the largest finite value of the result's format. "
        "AMD's conversions then give Inf, or NaN if the format has no Inf. A conversion *saturates* if it "
        "gives the largest value instead, as NVIDIA's `cvt.satfinite` does. You can get that by setting a "
        "bit, or by clamping the input. Conversions to fp6, bf6 and fp4 always saturate.",
        "The page of each narrowing instruction has lines to paste in assembly, HIP and Triton. Start with "
        f"{instruction_link(_PACK, '#how-to-saturate')}.",
        MODEL_OUTPUT,
        Heading(2, "The overflow bit"),
        "MODE is a register that holds a wave's floating-point settings. **FP16_OVFL** is its bit 23, which "
        "a kernel normally starts with clear. While it is set, a finite value that overflows gives the "
        f"largest value of its sign. This is what {instruction_link(_PACK)} gives:",
        by_target("Input", titles, {target: _results(target) for target in TARGETS}),
        "`s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1` sets the bit, and a last operand of 0 clears it. "
        "In HIP, a builtin makes that instruction:",
        CodeBlock(
            "cpp",
            "__builtin_amdgcn_s_setreg(1 | 23 << 6, 1);  // register 1, bit 23\n"
            "auto y = __builtin_amdgcn_cvt_pk_fp8_f32(a, b, old, 0);",
        ),
        Bullets(
            [
                "**It acts on f16 too.** While the bit is set, a cast of 70000 to f16 gives 65504, not Inf.",
                "**Inf does not saturate everywhere,** as the table shows.",
                "**A compiler may move a conversion past the builtin,** since it does not know that the "
                "conversion reads MODE. Set the bit once, at the top of the kernel.",
                *(
                    f"**On {target_link(target)}, writing MODE may reset the banks** of the "
                    f"[VGPRs above v{BANK - 1}](/{target_path(target)}#high-registers)."
                    for target in TARGETS
                    if target.family.vgprs > BANK and not target.stepping_of
                ),
            ]
        ),
        Heading(2, "Clamping the input"),
        "A clamp needs no MODE bit, and saturates Inf on every target. `v_med3_f32` gives the middle one of "
        "three values, so it clamps in one instruction. It turns a NaN into a number, which these lines "
        "prevent. `top` is the largest value of the result's [format](/formats.md).",
        CodeBlock(
            "cpp",
            "a = a != a ? a : __builtin_amdgcn_fmed3f(a, -top, top);\n"
            "b = b != b ? b : __builtin_amdgcn_fmed3f(b, -top, top);\n"
            "auto y = __builtin_amdgcn_cvt_pk_fp8_f32(a, b, old, 0);",
        ),
        "The assembler's modifier `clamp` is something else, and does not make an fp8 conversion saturate.",
    ]
    return Page("saturation.md", "How to saturate", blocks, _WORDS)


def _results(target: Target) -> tuple[str, ...]:
    trials = ((float_bits(float(text)), arithmetic_on(_PACK, target, mode)) for text, mode in _TRIALS)
    return tuple(coded(convert(bits, how).code, how.result) for bits, how in trials)
