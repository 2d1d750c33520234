"""Corners of LLVM's syntax, with the bytes that llvm-mc 22 gives. These need no toolchain."""

import pytest

import vcvt


@pytest.mark.parametrize(
    ("arch", "text", "code"),
    [
        (
            "gfx1201",
            "v_cvt_pk_fp8_f32_e64_dpp v0, v1, v2 row_shl:1 bound_ctrl:0",
            "000069d7 fa040200 010101ff",
        ),
        (
            "gfx1201",
            "v_cvt_pk_fp8_f32_e64_dpp v0, v1, v2 row_shl:1 bound_ctrl:1",
            "000069d7 fa040200 010109ff",
        ),
        ("gfx950", "v_cvt_f16_f32 v0, v1 row_shl:1 bound_ctrl:0", "fa14007e 010109ff"),
        ("gfx1201", "v_cvt_f32_f16 v3, |v5.l|", "03018bd5 05010000"),
        ("gfx1201", "v_cvt_f32_f16 v61, neg(abs(v128.h))", "3d098bd5 80010020"),
        ("gfx1201", "v_cvt_f32_f16 v128, abs(-2.0)", "f416007f"),
        ("gfx1201", "v_cvt_f32_f16 v0, neg(0)", "ff16007e 00800000"),
        ("gfx1201", "v_cvt_f32_f16 v0, neg(0x7fff)", "c116007e"),
        ("gfx1201", "v_cvt_f32_f16 v0, abs(lit(-1.0))", "ff16007e 003c0000"),
        ("gfx1201", "v_cvt_f32_f16 v0, |lit(1.0)|", "f216007e"),
        ("gfx1201", "v_cvt_f16_f32 v200, neg(1.0)", "c8008ad5 f2000020"),
        ("gfx950", "v_cvt_f16_f32 v0, neg(0x12345)", "ff14007e 45230180"),
        ("gfx950", "v_cvt_f32_bf16 v0, neg(0.15915494)", "ffb6007e 23be0000"),
        ("gfx950", "v_cvt_f32_bf16 v0, abs(-0.15915494)", "f8b6007e"),
        ("gfx950", "v_cvt_f32_bf16 v0, lit(0.15915494)", "ffb6007e 233e0000"),
        ("gfx950", "v_cvt_f32_bf16 v0, 1.00390626", "ffb6007e 813f0000"),
        ("gfx950", "v_cvt_f32_bf8_e64 v21, v0 noclamp", "150095d1 00010000"),
        ("gfx950", "v_mov_b32 [v5], lit(0x1.8p1)", "ff020a7e 00004040"),
        ("gfx1201", "v_bfrev_b32 v80, ttmp[3]", "6f70a07e"),
        ("gfx1201", "s_delay_alu instid0(VALU_DEP_1) | instid0(VALU_DEP_2)", "030087bf"),
    ],
)
def test_the_bytes_are_llvms(arch, text, code):
    assert vcvt.assemble(text, arch).hex(" ", -4) == code


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("00088ad5 00010000", "v_cvt_f16_f32_e64 v0.l, v0 op_sel:[1,0]"),
        ("00408bd5 00010000", "v_cvt_f32_f16_e64 v0, v0.l op_sel:[0,1]"),
        ("06098bd5 3d010000", "v_cvt_f32_f16_e64 v6, |v61.h| op_sel:[1,0]"),
    ],
)
@pytest.mark.filterwarnings("ignore:op_sel sets an entry that selects nothing")
def test_op_sel_on_a_16_bit_register_is_printed_with_its_half(code, text):
    assert vcvt.disassemble(bytes.fromhex(code), "gfx1201") == text
    assert vcvt.assemble(text, "gfx1201") == bytes.fromhex(code)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("v_cvt_f16_f32_e64 v0, v0 op_sel:[0,1]", "00408ad5 00010000"),
        ("v_cvt_f32_f16 v0, |v0|.h", "00098bd5 00010000"),
        ("v_cvt_pk_fp8_f32_dpp v0, v1, v2 row_shl:1", "000069d7 fa040200 010101ff"),
    ],
)
def test_spellings_that_only_vcvt_takes(text, code):
    assert vcvt.assemble(text, "gfx1201") == bytes.fromhex(code)


def test_h_wins_over_an_op_sel_of_zeros():
    with pytest.warns(vcvt.VcvtWarning, match="takes the high one"):
        code = vcvt.assemble("v_cvt_pk_fp8_f32 v0.h, v1, v2 op_sel:[0,0,0]", "gfx1201")
    assert code == bytes.fromhex("004069d7 01050200")


@pytest.mark.parametrize(("bound_ctrl", "last_lane"), [(0, 0x1234), (1, 0x4000)])
def test_on_gfx12_bound_ctrl_0_leaves_the_last_lane_of_a_row(bound_ctrl, last_lane):
    text = f"v_cvt_pk_fp8_f32_e64_dpp v0, v1, v2 row_shl:1 bound_ctrl:{bound_ctrl}"
    lanes = vcvt.execute(text, "gfx1201", {"v0": 0x1234, "v1": 1.0, "v2": 2.0})["v0"]
    assert lanes[14:16].tolist() == [0x4038, last_lane]
