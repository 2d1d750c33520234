"""Text as compilers print it and people type it."""

import pytest

import vcvt

CLANG_GFX942 = """\
\t.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
\t.text
\t.globl\tround_twice                     ; -- Begin function round_twice
\t.p2align\t2
round_twice:                            ; @round_twice
; %bb.0:
\ts_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
\ts_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1
\tv_xor_b32_e32 v0, 0x80000000, v0
\tv_cvt_sr_bf8_f32 v2, v0, v1 op_sel:[0,0,0,1]
\ts_mov_b32 s0, 0x43fa0000
\tv_bfrev_b32_e32 v0, 1
\tv_cvt_sr_fp8_f32 v2, s0, v0 op_sel:[0,0,1,1]
\ts_nop 0
\tv_mov_b32_e32 v0, v2
\ts_setpc_b64 s[30:31]
.Lfunc_end0:
\t.fill 256, 4, 3212836864
\t.section\t".note.GNU-stack","",@progbits
\t.amdgpu_metadata
---
amdhsa.kernels:  []
...
\t.end_amdgpu_metadata
"""
OBJDUMP_GFX1201 = """
k.o:\tfile format elf64-amdgpu

Disassembly of section .text:

0000000000000000 <pack4>:
\ts_wait_loadcnt_dscnt 0x0                 // 000000000000: BFC80000
\tv_mov_b32_e32 v4, 0                      // 000000000014: 7E080280
\ts_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)// 000000000018: BF870091
\tv_cvt_pk_fp8_f32 v4, v0, v1              // 00000000001C: D7690004 00020300
\ts_wait_alu depctr_sa_sdst(0)
\tv_cvt_pk_fp8_f32 v4, v2, v3 op_sel:[0,0,1] // 000000000024: D7694004 00020702
"""


@pytest.mark.parametrize("change", [str, str.upper, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_a_clang_listing_runs(change):
    listing, registers = change(CLANG_GFX942), {"v0": 1.0, "v1": 0, "v2": 0x1234}
    expected = {"v0": 0x7FC01234, "v2": 0x7FC01234, "s0": 0x43FA0000}
    assert vcvt.execute(listing, "gfx942", registers) == expected
    assert vcvt.execute(vcvt.assemble(listing, "gfx942"), "gfx942", registers) == expected


def test_an_objdump_listing_runs():
    assert vcvt.execute(OBJDUMP_GFX1201, "gfx1201", {"v0": 1.0, "v1": 2.0, "v2": 3.0, "v3": 4.0}) == {
        "v4": 0x48444038
    }


@pytest.mark.parametrize(
    "text",
    [
        "V_CVT_PK_FP8_F32 V2, -|V4|, 1.0 OP_SEL:[0,0,1]",
        "v_cvt_pk_fp8_f32_e64 v[2], neg(abs(v4)), 0x3f800000, op_sel : [ 0, 0, 1 ]",
        "start: v_cvt_pk_fp8_f32\u00a0v2 /* result */ -|v4| 1e0 op_sel:[0,0,1] ; done",
        "# a comment\nv_cvt_pk_fp8_f32 v2, -abs(v4), 1. op_sel:[0,0,1] // another",
    ],
)
def test_spellings_of_one_instruction(text):
    assert vcvt.assemble(text, "gfx942").hex(" ") == "02 41 a2 d2 04 e5 01 20"


@pytest.mark.parametrize(
    ("text", "warning", "result"),
    [
        ("v_cvt_pk_fp8_f32 v0, v1, v1 op_sel:[0,0,0,1]", "4 entries .* writes the low half", 0x00004040),
        ("v_cvt_sr_fp8_f32 v0, v1, v1 op_sel:[0,0,1]", "3 entries .* writes byte 1", 0x00004000),
        ("v_cvt_pk_fp8_f32 v0, v1, v1 op_sel:[1,0,0]", "selects nothing", 0x00004040),
        ("v_mov_b32 v0, 1; v_mov_b32 v0, 2", "does not separate instructions", 1),
        ("v_mov_b32 v0, 1\ns_endpgm\nv_mov_b32 v0, 2", "do not run", 1),
        ("v_mov_b32 v0, 1\ns_endpgm\ns_mov_b32 s0, 2", "do not run", 1),
        ('.amdgcn_target "amdgcn-amd-amdhsa--gfx950:xnack-"\nv_mov_b32 v0, 1', "compiled for gfx950", 1),
        ("v_mov_b32 v0, 1\n.amdhsa_fp16_overflow 1", "kernel descriptor", 1),
        ("v_mov_b32 v0, 1\n.amdhsa_float_denorm_mode_32 0", "kernel descriptor", 1),
        ("v_mov_b32 v0, 1\n.amdhsa_float_round_mode_16_64 3", "kernel descriptor", 1),
        ("v_mov_b32 v0, 1\n.end\nv_mov_b32 v0, 2", "line 2: the listing ends at .end", 1),
        ("v_mov_b32 v0, 1\n.amdgpu_metadata\nv_mov_b32 v0, 2", "has no .end_amdgpu_metadata", 1),
    ],
)
def test_traps_get_a_warning_every_time(text, warning, result):
    for _ in range(2):
        with pytest.warns(vcvt.VcvtWarning, match=warning) as caught:
            assert vcvt.execute(text, "gfx942", {"v1": 1.0}) == {"v0": result}
        assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("text", "arch", "cause"),
    [
        ("; nothing", "gfx942", "no instruction"),
        ("s_nop 0\nv_cvt_pk_fp8_f23 v0, v1, v2", "gfx942", "line 2: .*did you mean v_cvt_pk_fp8_f32"),
        ("v_cvt_pk_f8_f32 v0, v1, v2", "gfx942", "did you mean v_cvt_pk_fp8_f32"),
        ("v_cvt_pkrtz_f16_f32 v0, v1, v2", "gfx950", "model 'v_cvt_pkrtz_f16_f32'; it runs"),
        ("v_xnor_b32 v0, v1, v2", "gfx950", "model 'v_xnor_b32'; it runs"),
        ("s_mov_b32 s0, exec_lo", "gfx942", "no register that vcvt models"),
        ("v_mov_b32 v0, v1 src0_sel:BYTE_1", "gfx942", "SDWA form of v_mov_b32, which vcvt does not model"),
        (
            "v_cvt_f32_fp8_e64 v0, v1 clamp src0_sel:BYTE_1",
            "gfx942",
            "takes no src0_sel; without that suffix",
        ),
        ("v_cvt_f32_fp8 v0, v1 clamp row_mirror src0_sel:BYTE_1", "gfx942", "no form .* together"),
        ("v_cvt_pk_f32_fp8 [v0,v2], v1", "gfx942", "each the one after the last"),
        ("v_cvt_pk_fp8_f32 v0, v1", "gfx942", "takes 3 operands, not 2"),
        ("v_cvt_pk_fp8_f32 v0, v1, v2, v3", "gfx942", "only 3 operands"),
        ("v_cvt_pk_fp8_f32 v0, v1, v256", "gfx942", "'v256' is no register"),
        ("v_cvt_pk_fp8_f32 v0, v1, s102", "gfx942", "'s102' is no register"),
        ("v_cvt_pk_fp8_f32 s0, v1, v2", "gfx942", "must be VGPRs"),
        ("v_cvt_pk_fp8_f32 v0, 1e40, v2", "gfx1201", "out of range"),
        ("v_cvt_pk_fp8_f32 v0, 0x100000000, v2", "gfx1201", "does not fit"),
        ("v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1,0,0]", "gfx942", "at most four"),
        ("v_cvt_pk_fp8_f32 v0.l, v1, v2 op_sel:[0,0,1]", "gfx1201", "conflicts"),
        ("v_cvt_pk_fp8_f32 v0.h, v1, v2", "gfx942", "takes no .h"),
        ("v_cvt_sr_fp8_f32 v0, v1, v2 byte_sel:1", "gfx950", r"op_sel:\[0,0,1,0\]"),
        ("v_cvt_pk_f32_fp8 v0, v2", "gfx942", "2 registers"),
        ("v_cvt_pk_f32_fp8_e32 v[0:1], v200", "gfx1201", "v0 to v127"),
        ("v_cvt_pk_f32_fp8 v[0:1], 0x12345678", "gfx1201", "16-bit"),
        ("s_setreg_imm32_b32 hwreg(2), 1", "gfx942", "only hardware register 1"),
        ("s_nop 0\n.long 0xd2a20002", "gfx942", "change the code"),
        ("s_nop 0\n.dc.l 0x7e000280", "gfx942", "change the code"),
        ("v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3", "gfx942", "it exists on gfx950"),
        ('.include "more.s"', "gfx942", "does not expand .include"),
        ("s_nop 0 /* never closed\nv_mov_b32 v0, 1", "gfx942", "never closes"),
    ],
)
def test_refusals_name_the_cause(text, arch, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.assemble(text, arch)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("02 00 a2 d2 04 0b", "ends in the middle"),
        ("02 00 69 d7 04 0b 02 00", "no instruction that vcvt models on gfx942"),
        ("02 80 a2 d2 04 0b 02 00", "no clamp"),
        ("02 00 a2 d2 04 0b 06 00", "bits that no assembly text gives"),
        ("f9 a8 04 7e 04 06 07 00", "SRC0_SEL 7"),
    ],
)
def test_bad_machine_code_is_refused(code, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.disassemble(bytes.fromhex(code), "gfx942")


@pytest.mark.parametrize(
    "tail", ["s_endpgm\ns_nop 0\ns_nop 0", ".end\nany text", ".section .rodata\n.long 5"]
)
def test_padding_and_data_after_the_code_are_no_part_of_it(tail):
    assert vcvt.execute(f"v_mov_b32 v0, 1\n{tail}", "gfx942") == {"v0": 1}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("00 00 69 d7 01 05 02 02", "v_cvt_pk_fp8_f32 v0, v1, v2"),
        ("00 08 ee d5 b8 00 01 02", "v_cvt_pk_f32_fp8_e64 v[0:1], 56 op_sel:[1,0]"),
        ("00 00 69 d7 ff 04 02 02 33 33 53 c0", "v_cvt_pk_fp8_f32 v0, 0xc0533333, v2"),
    ],
)
def test_llvm_23_fills_unused_sources_on_gfx12(code, text):
    assert vcvt.disassemble(bytes.fromhex(code), "gfx1201").strip() == text
    with pytest.raises(vcvt.VcvtError, match="bits that no assembly text gives"):
        vcvt.disassemble(bytes.fromhex("00 00 a2 d2 01 05 02 02"), "gfx942")
