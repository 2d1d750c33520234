"""The assembler and the disassembler against llvm-mc. VCVT_LLVM_SEEDS=N tries N seeds in place of one."""

import os
import random
import re
from contextlib import suppress

import pytest

import vcvt
from llvm_mc import TRUE16, llvm_codes
from random_assembly import RARE_OPERANDS, random_lines
from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS, TARGETS, find_target

pytestmark = [pytest.mark.tools, pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")]

SEEDS = range(int(os.environ.get("VCVT_LLVM_SEEDS", "1")))
LINES = 5000
KNOWN_TO_LLVM = ("gfx942", "gfx950", "gfx1200", "gfx1201", "gfx1250")
UNUSED_SOURCES = (0x80 << 41) | (0x80 << 50)  # LLVM 23 puts the constant 0 in them on gfx12

BITWISE = r"^v_(mov|bfrev|and|or|xor|prng)_b32"
# What LLVM takes and vcvt refuses, as docs/instructions.md lists it: a pattern of the line, and one of the refusal.
REFUSALS = {
    "a register that is not modelled": [
        (rf"\b({'|'.join(RARE_OPERANDS)})\b", "no register that vcvt models"),
        (r"hwreg\((HW_REG_STATUS|2)\b", "only .* is modelled"),
        (r"^s_(setpc_b64|set_pc_i64) ttmp", "pair of SGPRs"),
    ],
    "SDWA that is not modelled": [
        (r"sext\(", "does not model sext"),
        (BITWISE, "SDWA form|no _sdwa form"),
        (r"^v_cvt_\w*f16.*(BYTE|SEXT|WORD_)", "only with selectors that hold its operands"),
    ],
    "a number that LLVM cuts to fit": [
        (r"^s_setreg_imm32|^v_cvt_scalef32_sr_\w+f16", "does not fit this"),
        (r"^s_setreg_imm32", "must be a 32-bit integer"),
        (
            r"^s_(nop|waitcnt|wait_alu|delay_alu|\w+_mode|set_vgpr_msb)",
            "a 16-bit integer must be from -32768 to 65535",
        ),
        (r"^v_cvt_pk_f16_..8", "needs a literal of at most 16 bits"),  # a float, in place of two codes
        (r"_mask:|fi:", r"(_mask must be from 0 to 15|fi must be from 0 to 1), not"),
        (r"1e400|^v_cvt_pk_..8_f16|^v_cvt_scalef32_\w+f16.*\de-", "out of range"),
    ],
    "an operand that LLVM's bytes do not hold": [
        (r"lit\(", "takes no literal|only one distinct literal|constant bus|second source of an _e32"),
        (r"^v_cvt_f32_bf16(_sdwa|.*(_sel|_unused):)", "takes no literal"),  # LLVM reads it as f16
        (r"^v_cvt_scalef32_sr_pk_fp4_f32", "register tuple, must be VGPRs"),
    ],
    "an expression, or a rare spelling of a scalar operand": [
        (r"--|\{id|_sat\(|^s_endpgm ", "expected"),
    ],
}


def in_either_syntax(lines, arch):
    """For each line, what LLVM gives: one code or none. gfx12 has a second syntax for 16-bit operands."""
    syntaxes = [(), (TRUE16,)] if find_target(arch).family.keeps_other_half else [()]
    return [
        set(codes) - {None}
        for codes in zip(*(llvm_codes(lines, arch, *each) for each in syntaxes), strict=True)
    ]


def is_documented(line, refusal):
    pairs = (pair for reason in REFUSALS.values() for pair in reason)
    return any(re.search(text, line) and re.search(cause, refusal) for text, cause in pairs)


@pytest.fixture(
    scope="module",
    params=[(target, seed) for seed in SEEDS for target in TARGETS if target.name in KNOWN_TO_LLVM],
    ids=lambda each: f"{each[0].name}-{each[1]}",
)
def sample(request):
    """A target, and LLVM's bytes for each random line that it takes."""
    target, seed = request.param
    lines = random_lines(target, seed, LINES)
    return target, {
        line: codes for line, codes in zip(lines, in_either_syntax(lines, target.name), strict=True) if codes
    }


def test_what_llvm_assembles_gives_its_bytes_or_a_documented_refusal(sample):
    target, expected = sample
    agreed, wrong = [], []
    for line, codes in expected.items():
        try:
            code = vcvt.assemble(line, target.name)
        except vcvt.VcvtError as refusal:
            if not is_documented(line, str(refusal)):
                wrong.append((line, str(refusal)))
        else:
            (agreed if {code} == codes else wrong).append((line, code.hex(" ")))
    assert wrong == []
    assert len(agreed) > LINES // 3
    tried = {re.sub(r"(_e32|_e64|_sdwa|_dpp)+$", "", line.split()[0]) for line, _ in agreed}
    assert tried == {
        name for name, each in (INSTRUCTIONS | SCALAR_INSTRUCTIONS).items() if each.exists_on(target)
    }


def test_both_assemblers_give_back_the_bytes_that_were_disassembled(sample):
    """Flipped bits reach machine code that the random text does not."""
    target, expected = sample
    codes, flips, texts = [code for (code,) in expected.values()], random.Random(len(expected)), {}
    for code in codes:
        flipped = int.from_bytes(code, "little") ^ 1 << flips.randrange(8 * len(code))
        for each in (code, flipped.to_bytes(len(code), "little")):
            with suppress(vcvt.VcvtError):
                texts[each] = vcvt.disassemble(each, target.name)
    texts = {code: text for code, text in texts.items() if "\n" not in text}
    assert len(texts.keys() - set(codes)) > LINES // 6
    for (code, text), llvm in zip(
        texts.items(), in_either_syntax(list(texts.values()), target.name), strict=True
    ):
        ours = vcvt.assemble(text, target.name)
        assert llvm == {ours}, text
        difference = int.from_bytes(ours, "little") ^ int.from_bytes(code, "little")
        assert not difference & ~(UNUSED_SOURCES if target.family.fills_unused_sources else 0), text


def test_what_vcvt_assembles_disassembles(sample):
    """It takes a few spellings that LLVM does not, but they give no machine code that LLVM cannot."""
    target, _ = sample
    codes = set()
    for line in random_lines(target, "lenient", LINES // 3):
        with suppress(vcvt.VcvtError):
            codes.add(vcvt.assemble(line, target.name))
    texts = [vcvt.disassemble(code, target.name) for code in codes]
    assert in_either_syntax(texts, target.name) == [{code} for code in codes]
