"""The account of wait states, by example and against what LLVM's compiler puts in."""

import re
import subprocess
from itertools import product

import pytest

from vcvt.isa import TARGETS, find_target
from vcvt.wave import AsmLine, Hazard, MissingWait, missing_wait

LOW, HIGH = "v_cvt_pk_fp8_f32 v6, v7, v8", "v_cvt_pk_fp8_f32 v6, v7, v8 op_sel:[0,0,1]"
READ, DPP = "v_xor_b32 v0, v1, v6", "v_mov_b32_dpp v0, v6 row_shl:1"
PARTIAL = MissingWait(Hazard.PARTIAL_WRITE, "v6", 0, 1)


def first_missing(texts, arch="gfx950", **options):
    first, *following = map(AsmLine, texts)
    return missing_wait(first, following, find_target(arch), **options)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([LOW, HIGH], None),
        ([LOW, READ], None),
        ([HIGH, LOW], PARTIAL),
        ([HIGH, READ], PARTIAL),
        ([HIGH, "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[6:7], v[8:9], a[0:3] cbsz:1"], PARTIAL),
        ([HIGH, "v_fmac_f32 v6, v1, v2"], PARTIAL),
        ([HIGH, "v_mov_b32 v6, 0"], None),
        ([HIGH, "v_xor_b32 v0, v1, v60"], None),
        ([HIGH, "s_nop 0", READ], None),
        ([HIGH, "v_mov_b32 v1, 0", READ], None),
        ([HIGH, "global_store_dword v[0:1], v6, off"], None),
        (["v_cvt_f16_f32_sdwa v6, v7 dst_sel:WORD_1 dst_unused:UNUSED_PAD", READ], PARTIAL),
        (["v_cvt_f16_f32_sdwa v6, v7 dst_sel:DWORD src0_sel:DWORD", READ], None),
        (["v_fma_f16 v6, v1, v2, v3 op_sel:[0,0,0,1]", READ], PARTIAL),
        (["v_pk_fma_f16 v6, v1, v2, v3 op_sel:[0,0,1]", READ], None),
        (["v_rcp_f32 v6, v7", READ], MissingWait(Hazard.TRANSCENDENTAL, "v6", 0, 1)),
        (["v_rcp_f32 v6, v7", "v_sqrt_f32 v0, v6"], None),
        ([LOW, "v_readlane_b32 s0, v6, 1"], MissingWait(Hazard.READ_LANE, "v6", 0, 1)),
        ([LOW, DPP], MissingWait(Hazard.CROSS_LANE, "v6", 0, 2)),
        ([LOW, "s_nop 0", DPP], MissingWait(Hazard.CROSS_LANE, "v6", 1, 1)),
        ([LOW, "s_nop 1", DPP], None),
    ],
)
def test_pairs(texts, expected):
    assert first_missing(texts) == expected


def test_only_cdna3_and_cdna4_have_them():
    assert [each.name for each in TARGETS if first_missing([HIGH, READ], each.name)] == ["gfx942", "gfx950"]


def test_a_caller_chooses_the_kinds():
    assert first_missing([LOW, DPP], among=[Hazard.PARTIAL_WRITE]) is None


# For each builtin that writes a part: the type of its result, its arguments, and its selectors.
BYTES, HALVES = [f"i32 {each}" for each in range(4)], ["i1 0", "i1 1"]
BUILTINS = {
    "pk.fp8.f32": ("i32", "float %x, float %y, {old}, {part}", HALVES),
    "sr.bf8.f32": ("i32", "float %x, i32 %seed, {old}, {part}", BYTES),
    "sr.f16.f32": ("<2 x half>", "{old}, float %x, i32 %seed, {part}", HALVES),
    "scalef32.pk.fp8.f32": ("<2 x i16>", "{old}, float %x, float %y, float %y, {part}", HALVES),
    "scalef32.pk.bf8.f16": ("<2 x i16>", "{old}, <2 x half> %pair, float %y, {part}", HALVES),
    "scalef32.sr.fp8.f32": ("i32", "{old}, float %x, i32 %seed, float %y, {part}", BYTES),
    "scalef32.f16.fp8": ("<2 x half>", "{old}, i32 %seed, float %y, i32 1, {part}", HALVES),
    "scalef32.pk.fp4.f32": ("i32", "{old}, float %x, float %y, float %y, {part}", BYTES),
    "scalef32.pk.fp4.f16": ("i32", "{old}, <2 x half> %pair, float %y, {part}", BYTES),
    "scalef32.sr.pk.fp4.f16": ("i32", "{old}, <2 x half> %pair, i32 %seed, float %y, {part}", BYTES),
}


def functions():
    """Each part and then each other part, or an instruction that reads the register."""
    for number, (name, (kind, arguments, parts)) in enumerate(BUILTINS.items()):
        for index, chain in enumerate([*product(parts), *product(parts, parts)]):
            calls = "".join(
                f"%r{step + 1} = call {kind} @llvm.amdgcn.cvt.{name}"
                f"({arguments.format(old=f'{kind} %r{step}', part=part)})\n"
                for step, part in enumerate(chain)
            )
            yield (
                f"define i32 @f{number}_{index}({kind} %r0, float %x, float %y, i32 %seed, <2 x half> %pair) {{\n"
                f"{calls}%bits = bitcast {kind} %r{len(chain)} to i32\n"
                "%out = xor i32 %bits, %seed\nret i32 %out\n}\n"
            )


def test_waits_are_missing_exactly_where_llvm_puts_them(llvm):
    command = ["clang-22", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx950", "-nogpulib", "-O1", "-S", "-o-"]
    command += ["-Xclang", "-disable-llvm-passes", "-xir", "-"]
    done = subprocess.run(command, input="".join(functions()), text=True, capture_output=True, check=True)
    compiled = re.findall(r"^\t([sv]_.*)", done.stdout, re.M)
    padded = 0
    for at, text in enumerate(compiled):
        assert first_missing(compiled[at : at + 3]) is None, text
        # Where LLVM loses `old`, it waits for a register that the next instruction does not name.
        if text == "s_nop 0" and compiled[at - 1].split()[1].rstrip(",") in compiled[at + 1]:
            padded += 1
            assert first_missing([compiled[at - 1], compiled[at + 1]]), compiled[at - 1 : at + 2]
    assert padded > 100
