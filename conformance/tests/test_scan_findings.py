"""Each finding of a scan has a kernel that gets it, and a near twin that does not."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vcvt
from kernel_kit import assembly
from vcvt.isa import RULES
from vcvt_conformance import scan

LOAD = "v_lshlrev_b32 v0, 2, v0\nglobal_load_dword v1, v0, s[8:9]\n"
NARROW = "v_mov_b32 v9, 0\nv_cvt_pk_fp8_f32 v9, v1, v1\nglobal_store_dword v0, v9, s[10:11]\n"
SET, CLEAR = (f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), {bit}\n" for bit in (1, 0))
TO_F16 = "v_cvt_f16_f32 v7, v1\nglobal_store_short v0, v7, s[10:11]\n"
OVERFLOW, UNDECIDED = {("overflow-to-nan", "warning")}, {("overflow-to-nan", "note")}
UNDEFINED = {("undefined-bits", "error")}


def bits(value):
    return hex(np.float32(value).view(np.uint32))


def clamp(limit, register="v1"):
    return f"s_mov_b32 s20, {bits(-limit)}\nv_mov_b32 v3, {bits(limit)}\nv_med3_f32 {register}, {register}, s20, v3\n"


def by_maximum(limit, source="|v1|"):
    return (
        f"v_mov_b32 v2, {bits(1e-6)}\nv_max3_f32 v2, {source}, {source}, v2\ns_nop 1\n"
        "v_max_f32_dpp v2, v2, v2 row_ror:8 row_mask:0xf bank_mask:0xf\n"
        f"v_rcp_f32 v2, v2\ns_nop 0\nv_mul_f32 v2, {bits(limit)}, v2\nv_mul_f32 v1, v1, v2\n"
    )


def unless_argument(body):
    return f"s_cmp_eq_u32 s8, 0\ns_cbranch_scc1 .Lskip\n{body}.Lskip:\n"


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    path = tmp_path_factory.mktemp("scan") / "kernel.s"

    def scan_body(body, arch="gfx942", to=None, **options):
        path.write_text(assembly(body, arch, **options))
        result = scan(path, to=to)
        assert result.unread == []
        return result.kernels[0].findings

    return scan_body


def kinds(findings):
    return {(each.code, each.level) for each in findings if each.code != "open-rule"}


RANGES = {
    "no clamp": ("", OVERFLOW),
    "clamp": (clamp(240), set()),
    "clamp of another register": ("v_mov_b32 v4, v1\n" + clamp(240, "v4"), OVERFLOW),
    "clamp, and then a factor": (clamp(240) + "v_mul_f32 v1, 4.0, v1\n", OVERFLOW),
    "clamp, and then a loaded factor": (clamp(240) + "s_load_dword s4, s[0:1], 0\nv_mul_f32 v1, s4, v1\n", OVERFLOW),
    "clamp, and then a new load": (clamp(240) + "global_load_dword v1, v0, s[8:9]\n", OVERFLOW),
    "one side": (f"v_min_f32 v1, {bits(240)}, v1\n", OVERFLOW),
    "both sides": (f"v_min_f32 v1, {bits(240)}, v1\nv_max_f32 v1, {bits(-240)}, v1\n", set()),
    "one side of a magnitude": (f"v_and_b32 v1, 0x7fffffff, v1\nv_min_f32 v1, {bits(240)}, v1\n", set()),
    "a clamp that rounds down": (clamp(247), set()),
    "a clamp that rounds up": (clamp(249), OVERFLOW),
    "the clamp modifier": ("v_max_f32_e64 v1, v1, v1 clamp\n", set()),
    "a clamp to an argument": ("s_load_dword s4, s[0:1], 0\nv_med3_f32 v1, v1, -s4, s4\n", UNDECIDED),
    "a clamp on one path": (unless_argument(clamp(240)), OVERFLOW),
    "a clamp on both paths": ("s_cbranch_scc1 .La\n" + clamp(240) + "s_branch .Lb\n.La:\n" + clamp(100) + ".Lb:\n", set()),
    "a clamp under EXEC": ("s_cbranch_execz .La\n" + clamp(240) + ".La:\n", UNDECIDED),
    "a clamp that is jumped over": ("s_branch .La\n" + clamp(240) + ".La:\n", OVERFLOW),
    "a clamp by selection": (f"v_mov_b32 v2, {bits(240)}\nv_cmp_gt_f32 vcc, |v1|, v2\nv_cndmask_b32 v1, v1, v2, vcc\n", set()),
    "a selection of the wrong arm": (f"v_mov_b32 v2, {bits(240)}\nv_cmp_lt_f32 vcc, |v1|, v2\nv_cndmask_b32 v1, v1, v2, vcc\n", OVERFLOW),
    "a mask of lanes": ("v_cmp_gt_u32 vcc, 9, v0\nv_cndmask_b32 v1, 0, v1, vcc\n", OVERFLOW),
    "a branch on the data": ("v_cmp_gt_f32 vcc, |v1|, 4.0\ns_cbranch_vccz .La\ns_endpgm\n.La:\n", UNDECIDED),
    "a clamp that copies the sign": (f"v_min_f32 v2, {bits(240)}, |v1|\ns_brev_b32 s4, -2\nv_bfi_b32 v1, s4, v2, v1\n", set()),
    "clamped, and rounded to bf16": (clamp(240) + "v_bfe_u32 v2, v1, 16, 1\nv_add3_u32 v1, v2, v1, 0x7fff\nv_and_b32 v1, 0xffff0000, v1\n", set()),
    "a signed byte": ("global_load_sbyte v1, v0, s[8:9]\nv_cvt_f32_i32 v1, v1\n", set()),
    "an unsigned byte": ("global_load_ubyte v1, v0, s[8:9]\nv_cvt_f32_u32 v1, v1\n", OVERFLOW),
    "a sum of loads": ("v_mov_b32 v2, v1\n.La:\nv_add_f32 v1, v2, v1\ns_cbranch_scc1 .La\n", OVERFLOW),
    "a constant": ("v_mov_b32 v1, 1.0\n", set()),
    "bf16": ("v_lshlrev_b32 v1, 16, v1\n", OVERFLOW),
    "f16": ("v_cvt_f32_f16 v1, v1\n", OVERFLOW),
    "f16, scaled into range": (f"v_cvt_f32_f16 v1, v1\nv_mul_f32 v1, {bits(1 / 512)}, v1\n", set()),
    "f16, clamped": ("v_min_f16 v1, 0x5b80, v1\nv_max_f16 v1, 0xdb80, v1\nv_cvt_f32_f16 v1, v1\n", set()),
    "fp8": ("v_cvt_f32_fp8_sdwa v1, v1 src0_sel:BYTE_0\n", set()),
    "bf8": ("v_cvt_f32_bf8_sdwa v1, v1 src0_sel:BYTE_0\n", OVERFLOW),
    "a matrix product": ("v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[2:3], v[4:5], 0\nv_accvgpr_read_b32 v1, a2\n", OVERFLOW),
    "through LDS": ("ds_write_b32 v0, v1\nds_read_b32 v1, v0\n", OVERFLOW),
    "clamped, and through LDS": (clamp(240) + "ds_write_b32 v0, v1\nds_read_b32 v1, v0\n", set()),
    "clamped, and spilled": (clamp(240) + "scratch_store_dword off, v1, off\nscratch_load_dword v1, off, off\n", set()),
    "a sigmoid": ("v_exp_f32 v1, v1\nv_add_f32 v1, 1.0, v1\nv_rcp_f32 v1, v1\n", set()),
    "times its sigmoid": ("v_exp_f32 v2, -v1\nv_add_f32 v2, 1.0, v2\nv_rcp_f32 v2, v2\nv_mul_f32 v1, v1, v2\n", OVERFLOW),
    "normalised": ("v_mul_f32 v2, v1, v1\nv_rsq_f32 v2, v2\nv_mul_f32 v1, v1, v2\n", UNDECIDED),
    "a sum in a loop": ("v_mov_b32 v1, 0\n.La:\nv_add_f32 v1, 1.0, v1\ns_cbranch_scc1 .La\n", UNDECIDED),
    "its maximum": (by_maximum(240), set()),
    "its maximum without abs": (by_maximum(240, "v1"), UNDECIDED),
    "another's maximum": ("global_load_dword v5, v0, s[10:11]\n" + by_maximum(240, "|v5|"), UNDECIDED),
    "its maximum, too far": (by_maximum(1000), OVERFLOW),
    "a loaded scale": ("s_load_dword s4, s[0:1], 0\nv_rcp_f32 v2, s4\nv_mul_f32 v1, v1, v2\n", OVERFLOW),
    "a loaded maximum": (f"s_load_dword s4, s[0:1], 0\nv_rcp_f32 v2, s4\nv_mul_f32 v2, {bits(240)}, v2\nv_mul_f32 v1, v1, v2\n", UNDECIDED),
    "FP16_OVFL": (SET, set()),
    "FP16_OVFL, cleared again": (SET + CLEAR, OVERFLOW),
    "FP16_OVFL, restored": ("s_getreg_b32 s4, hwreg(HW_REG_MODE, 23, 1)\n" + SET + "s_setreg_b32 hwreg(HW_REG_MODE, 23, 1), s4\n", OVERFLOW),
    "FP16_OVFL on one path": (unless_argument(SET), UNDECIDED),
    "FP16_OVFL from an argument": ("s_setreg_b32 hwreg(HW_REG_MODE, 23, 1), s8\n", UNDECIDED),
    "another bit of MODE": (SET.replace("23", "22"), OVERFLOW),
}  # fmt: skip


@pytest.mark.parametrize("name", RANGES)
def test_overflow_follows_the_data(scanned, name):
    body, expected = RANGES[name]
    assert kinds(scanned(LOAD + body + NARROW)) == expected


def test_the_descriptor_may_set_fp16_ovfl(scanned):
    assert kinds(scanned(LOAD + NARROW, directives=".amdhsa_fp16_overflow 1")) == set()


def test_a_load_at_the_end_of_a_loop_reaches_its_start(scanned):
    body = LOAD + clamp(240) + ".La:\n" + NARROW + "global_load_dword v1, v0, s[8:9]\n{}s_cbranch_scc1 .La"
    assert kinds(scanned(body.format(""))) == OVERFLOW
    assert kinds(scanned(body.format(clamp(240)))) == set()


def test_the_example_is_what_the_model_gives(scanned):
    (found,) = (each for each in scanned(LOAD + RANGES["one side"][0] + NARROW) if each.level == "warning")
    assert "one side only" in found.message
    assert "-500 gives 0x80 (nan)" in found.message
    assert vcvt.quantize([-500.0], "fp8", "gfx942")[0] == 0x80


STEPS = [
    *(clamp(each) for each in (100, 240, 300)),
    *(f"v_{name}_f32 v1, {bits(each)}, v1\n" for name in ("min", "max", "add") for each in (200, -200)),
    *(f"v_mul_f32 v1, {each}, v1\n" for each in (0.5, -1.0, 2.0)),
    "v_and_b32 v1, 0x7fffffff, v1\n",
    SET,
    CLEAR,
]


@given(st.lists(st.sampled_from(STEPS), max_size=5))
def test_it_warns_just_where_the_kernel_machine_gives_nan(scanned, steps):
    body = LOAD + "".join(steps) + NARROW
    x, codes = np.array([0, 1e30, -1e30, 200, -200], np.float32), np.zeros(5, np.uint32)
    vcvt.load_kernel(assembly(body)).launch(1, 5, x, codes, backend="plain")
    is_flagged = any(each.code == "overflow-to-nan" for each in scanned(body))
    assert is_flagged == (0x8080 in codes)


@pytest.mark.parametrize("guard", [clamp, by_maximum])
@pytest.mark.parametrize(
    ("arch", "limit", "before", "level"),
    [
        ("gfx942", 448, "", "error"),
        ("gfx942", 448, SET, "warning"),
        ("gfx942", 240, "", None),
        ("gfx950", 240, "", "warning"),
        ("gfx950", 448, "", None),
    ],
)
def test_the_other_flavours_limit(scanned, guard, arch, limit, before, level):
    assert kinds(scanned(LOAD + before + guard(limit) + NARROW, arch)) == (
        {("wrong-limit", level)} if level else set()
    )


@pytest.mark.parametrize(
    "body",
    [
        f"v_mov_b32 v5, {bits(240)}\nglobal_store_dword v0, v5, s[10:11]\n" + clamp(448),
        "v_mov_b32 v4, v1\n" + clamp(240, "v4") + clamp(448),
        clamp(240) + f"v_mul_f32 v1, {bits(448 / 240)}, v1\n",
    ],
)
def test_a_240_that_limits_no_narrowing_is_no_finding(scanned, body):
    assert kinds(scanned(LOAD + body + NARROW, "gfx950")) == set()


def test_a_right_clamp_after_a_wrong_scale_cannot_overflow(scanned):
    assert kinds(scanned(LOAD + by_maximum(448) + clamp(240) + NARROW)) == {("wrong-limit", "warning")}


LEAKS = {
    "never cleared": (SET + NARROW + TO_F16, "warning"),
    "set too early": (SET + TO_F16 + NARROW, "warning"),
    "cleared": (SET + NARROW + CLEAR + TO_F16, None),
    "set later": (TO_F16 + SET + NARROW, None),
    "set later, in a loop": (".La:\n" + TO_F16 + SET + NARROW + "s_cbranch_scc1 .La\n", "warning"),
    "cleared on one path": (SET + NARROW + unless_argument(CLEAR) + TO_F16, "note"),
    "a value that fits": (SET + clamp(240) + NARROW + TO_F16, None),
    "on the way to 8 bits": (SET + "v_cvt_f16_f32 v1, v1\nv_cvt_f32_f16 v1, v1\n" + NARROW, None),
    "no 8-bit conversion": (SET + TO_F16, "note"),
}


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_of_fp16_ovfl(scanned, name):
    body, level = LEAKS[name]
    assert kinds(scanned(LOAD + body)) == ({("mode-leak", level)} if level else set())


LOW, HIGH = "v_cvt_pk_fp8_f32 v9, v1, v1\n", "v_cvt_pk_fp8_f32 v9, v1, v1 op_sel:[0,0,1]\ns_nop 0\n"
STORE = "global_store_dword v0, v9, s[10:11]\n"
LOST = "v_cvt_scalef32_sr_pk_fp4_f16 v9, v1, v0, 1.0 op_sel:[0,0,1,0]\ns_nop 0\n"
BITS = {
    "half of a word": (LOW + STORE, UNDEFINED),
    "zeroed first": ("v_mov_b32 v9, 0\n" + LOW + STORE, set()),
    "a copy of nothing": ("v_mov_b32 v9, v20\n" + LOW + STORE, UNDEFINED),
    "both halves": (LOW + HIGH + STORE, set()),
    "a short store": (LOW + STORE.replace("dword", "short"), set()),
    "a short store of the wrong half": (HIGH + STORE.replace("dword", "short"), UNDEFINED),
    "a short store of the high half": (HIGH + STORE.replace("dword", "short_d16_hi"), set()),
    "masked": (LOW + "v_and_b32 v9, 0xffff, v9\n" + STORE, set()),
    "masked too widely": (LOW + "v_and_b32 v9, 0xffffff, v9\n" + STORE, UNDEFINED),
    "shifted out": (LOW + "v_lshl_or_b32 v9, v9, 16, v0\n" + STORE, set()),
    "merged unmasked": (LOW + "v_lshl_or_b32 v9, v0, 16, v9\n" + STORE, UNDEFINED),
    "permuted out": (LOW + "s_mov_b32 s4, 0x5040100\nv_perm_b32 v9, v9, v9, s4\n" + STORE, set()),
    "permuted in": (LOW + "s_mov_b32 s4, 0x7060100\nv_perm_b32 v9, v9, v9, s4\n" + STORE, UNDEFINED),
    "the defined byte, widened": (LOW + "v_cvt_f32_fp8_sdwa v9, v9 src0_sel:BYTE_1\n" + STORE, set()),
    "another byte, widened": (LOW + "v_cvt_f32_fp8_sdwa v9, v9 src0_sel:BYTE_2\n" + STORE, UNDEFINED),
    "into a matrix": (LOW + "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[8:9], v[0:1], 0\n", UNDEFINED),
    "in a loop": (".La:\n" + LOW + STORE + "s_cbranch_scc1 .La\n", UNDEFINED),
    "zeroed on one path": (unless_argument("v_mov_b32 v9, 0\n") + LOW + STORE, {("undefined-bits", "note")}),
    "never used": (LOW, set()),
    "lost old": (LOST + STORE, UNDEFINED),
    "old": ("global_load_dword v9, v0, s[10:11]\n" + LOST + STORE, set()),
    "an address in place of old": ("v_add_u32 v9, 4, v0\nglobal_load_dword v5, v9, s[8:9]\n" + LOST + STORE, UNDEFINED),
}  # fmt: skip


@pytest.mark.parametrize("name", BITS)
def test_undefined_bits(scanned, name):
    body, expected = BITS[name]
    assert kinds(scanned(LOAD + SET + body, "gfx950")) == expected


@pytest.mark.parametrize(
    ("operands", "move", "expected"),
    [
        ("v4, v1, v2, v3", "v_mov_b32 v0, v4", UNDEFINED),
        ("v3, v0, v1, v2", "v_mov_b32 v0, v3", set()),
        ("v0, v1, v2, v3", "", set()),
    ],
)
def test_a_function_is_given_its_arguments(write, operands, move, expected):
    text = f".type put,@function\nput:\nv_cvt_scalef32_sr_pk_fp4_f16 {operands} op_sel:[0,0,1,0]\ns_nop 0\n{move}\ns_setpc_b64 s[30:31]"
    (function,) = scan(write(text, "put.s"), arch="mi355x").kernels
    assert (function.name, kinds(function.findings)) == ("put", expected)


BYTE = "v_cvt_scalef32_pk_fp4_f32 v9, v1, v1, 1.0 op_sel:[0,0,{}]\n"


@pytest.mark.parametrize(
    ("body", "is_missing"),
    [
        (BYTE.format("1,0") + BYTE.format("0,1"), True),
        (BYTE.format("1,0") + "s_nop 0\n" + BYTE.format("0,1"), False),
        (BYTE.format("1,0") + "v_mov_b32 v5, v1\n" + BYTE.format("0,1"), False),
        (HIGH.replace("s_nop 0", "v_mov_b32 v5, v9"), True),
        (HIGH.replace("s_nop 0", STORE), False),
        (LOW + HIGH, False),
    ],
)
def test_a_missing_wait(scanned, body, is_missing):
    found = scanned(LOAD + SET + "v_mov_b32 v9, 0\n" + body, "gfx950")
    assert kinds(found) == ({("missing-wait", "error")} if is_missing else set())


@pytest.mark.parametrize(
    ("destination", "expected"), [("v[30:35]", {("overlap", "error")}), ("v[32:37]", set())]
)
def test_an_overlap(scanned, destination, expected):
    body = f"v_cvt_scalef32_pk32_fp6_f16 {destination}, v[16:31], 1.0"
    assert kinds(scanned(body, "gfx950")) == expected


def test_an_open_rule_is_noted_only_where_it_acts(scanned):
    def rules(body):
        return {each.cause for each in scanned(LOAD + body + NARROW) if each.code == "open-rule"}

    assert rules(SET) - rules(clamp(240)) == {"pk-infinity"}


MATRIX = "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[2:3], v[4:5], 0\n"
ANY_FORMAT = "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0"


@pytest.mark.parametrize(
    ("body", "arch", "to", "changes"),
    [
        (LOAD + clamp(240) + NARROW, "gfx942", "mi355x", True),
        (LOAD + clamp(240) + NARROW, "gfx942", "mi300a", False),
        (LOAD + clamp(240) + NARROW, "gfx942", None, False),
        (LOAD + clamp(448) + NARROW, "gfx950", "rx9070", False),
        (LOAD + TO_F16, "gfx942", "mi355x", False),
        (MATRIX, "gfx942", "mi355x", True),
        (MATRIX.replace("fp8_fp8", "i8"), "gfx942", "mi355x", False),
        (ANY_FORMAT, "gfx950", "mi300x", True),
        (ANY_FORMAT + " cbsz:4", "gfx950", "mi300x", True),
        (ANY_FORMAT + " cbsz:4 blgp:4", "gfx950", "mi300x", False),
    ],
)
def test_what_a_port_changes(scanned, body, arch, to, changes):
    assert kinds(scanned(body, arch, to)) == ({("format-changes", "warning")} if changes else set())


@pytest.mark.parametrize("to", ["gfx942", "gfx950", "gfx1201", "gfx1170", "gfx1250-a0"])
@pytest.mark.parametrize("body", ["v_cvt_pk_fp8_f32 v2, 1.0, 1.0 clamp", "v_cvt_f32_fp8 v2, v0 clamp"])
def test_a_port_loses_ue5m3(scanned, body, to):
    found = scanned(body, "gfx1250", to)[0]
    assert (found.code, found.level) == ("format-changes", "warning")
    assert "ue5m3 on gfx1250, and fp8" in found.message
    assert kinds(scanned(body, "gfx1250", "gfx1250")) == set()


@pytest.mark.parametrize(
    ("body", "arch", "to", "expected"),
    [
        ("v_cvt_scale_pk8_f32_fp8 v[8:15], v[2:3], v4 scale_sel:8", "gfx1250", "gfx1250-a0", {("warning", "refused form")}),
        ("v_cvt_scale_pk8_f32_fp8 v[8:15], v[2:3], v4", "gfx1250", "gfx1250-a0", set()),
        ("v_cvt_f32_fp8_sdwa v1, v0 src0_sel:BYTE_1", "gfx950", "gfx1170", {("note", "absent form")}),
        ("v_cvt_f32_fp8 v1, v0 byte_sel:1", "gfx1170", "gfx1201", set()),
        ("v_cvt_f32_fp8 v1, v0", "gfx1170", "gfx942", {("warning", "fp8 conversion")}),
    ],
)  # fmt: skip
def test_a_port_of_a_form(scanned, body, arch, to, expected):
    found = [each for each in scanned(body, arch, to) if each.code == "format-changes"]
    assert {(each.level, each.cause) for each in found if each.cause not in RULES} == expected


@pytest.mark.parametrize(("base", "expected"), [("src_flat_scratch_base_lo", UNDECIDED), ("src_private_base", UNDECIDED), ("0", OVERFLOW)])  # fmt: skip
def test_a_flat_load_may_read_the_stack(scanned, base, expected):
    body = f"s_mov_b64 s[12:13], {base}\nflat_load_b32 v1, v[2:3]\nv_cvt_pk_fp8_f32 v9, v1, v1"
    assert kinds(scanned(body, "gfx1250")) == expected


def test_a_port_names_the_limit_that_would_overflow(scanned):
    found = scanned(LOAD + by_maximum(448) + NARROW, "gfx950", "mi300x")[0]
    assert "0x40 means 2 here and 1 there" in found.message
    assert "aims at 448, which is past the largest value there; make it 240" in found.message


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [(clamp(240), "", set()), ("", "", OVERFLOW), (clamp(240), LOAD, OVERFLOW)],
)
def test_a_call_is_followed(scanned, first, second, expected):
    call = "s_getpc_b64 s[4:5]\ns_add_u32 s4, s4, narrow@rel32@lo+4\ns_addc_u32 s5, s5, narrow@rel32@hi+12\ns_swappc_b64 s[30:31], s[4:5]\n"
    function = f"s_endpgm\n.type narrow,@function\nnarrow:\n{NARROW}s_setpc_b64 s[30:31]\n"
    assert kinds(scanned(LOAD + first + call + second + call + function)) == expected


def test_an_unknown_function_may_clamp(scanned):
    assert kinds(scanned(LOAD + "s_swappc_b64 s[30:31], s[8:9]\n" + NARROW)) == UNDECIDED


def test_both_halves_of_a_dual_instruction_read_first(scanned):
    body = "global_load_b32 v2, v0, s[8:9]\nv_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v1, v2\nv_cvt_pk_fp8_f32 v9, v1, v1"
    assert kinds(scanned(body, "gfx1201")) == OVERFLOW


@pytest.mark.parametrize(
    ("half", "expected"), [("v_lshlrev_b32 v1, 16", set()), ("v_and_b32 v1, 0xffff0000", OVERFLOW)]
)
def test_the_halves_of_a_pair_are_kept_apart(scanned, half, expected):
    body = "v_mov_b32 v4, v1\n" + clamp(448) + f"v_cvt_pk_bf16_f32 v1, v1, v4\n{half}, v1\n"
    assert kinds(scanned(LOAD + body + NARROW, "gfx950")) == expected


@pytest.mark.parametrize(("banks", "expected"), [(0x40, OVERFLOW), (0, set())])
def test_a_clamp_into_another_bank_of_vgprs_does_not_count(scanned, banks, expected):
    body = f"global_load_b32 v1, v0, s[8:9]\ns_set_vgpr_msb {banks}\nv_med3_num_f32 v1, v1, -4.0, 4.0\ns_set_vgpr_msb 0\n"
    assert kinds(scanned(body + "v_cvt_pk_fp8_f32 v9, v1, v1", "gfx1250")) == expected


HIGH_LOAD = "s_set_vgpr_msb 0x40\nglobal_load_b32 v1, v0, s[8:9]\n"  # into v257
BANKED = {
    "a high load": (HIGH_LOAD + "s_set_vgpr_msb 0x4005\nv_cvt_pk_fp8_f32 v9, v1, v1", OVERFLOW),
    "its low twin": ("v_mov_b32 v1, 0\n" + HIGH_LOAD + "v_cvt_pk_fp8_f32 v9, v1, v1", set()),
    "s_setreg sets them": ("v_mov_b32 v1, 0\n" + HIGH_LOAD + "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), 0x14000\nv_cvt_pk_fp8_f32 v9, v1, v1", OVERFLOW),
    "no overlap": ("s_set_vgpr_msb 0x40\nv_cvt_scalef32_pk8_fp4_f32 v0, v[0:7], 1.0", set()),
    "an overlap": ("s_set_vgpr_msb 0x41\nv_cvt_scalef32_pk8_fp4_f32 v0, v[0:7], 1.0", {("overlap", "error")}),
    "an overlap across v255": ("s_set_vgpr_msb 0x40\nv_cvt_scalef32_pk8_fp4_f32 v0, v[252:259], 1.0", {("overlap", "error")}),
    "undefined data": ("s_set_vgpr_msb 0x40\nv_cvt_pk_fp8_f32 v0, 1.0, 1.0\ns_set_vgpr_msb 4\nglobal_store_b32 v0, v0, s[10:11]", UNDEFINED),
    "an address is no data": ("v_sin_f32 v2, v0\ns_set_vgpr_msb 0x40\nglobal_load_b32 v2, v0, s[8:9]\ns_set_vgpr_msb 1\nds_store_b32 v2, v2\ns_set_vgpr_msb 0\nds_load_b32 v1, v0\nv_cvt_pk_fp8_f32 v9, v1, v1", set()),
}  # fmt: skip


@pytest.mark.parametrize("name", BANKED)
def test_vgprs_above_v255(scanned, name):
    assert kinds(scanned(BANKED[name][0], "gfx1250")) == BANKED[name][1]


def test_s_setreg_keeps_the_banks_on_gfx1251(scanned):
    assert kinds(scanned(BANKED["s_setreg sets them"][0], "gfx1251")) == set()
