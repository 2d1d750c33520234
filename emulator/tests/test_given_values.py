"""A value is read as the type that its bits end up in, or else there is a warning or a refusal."""

import pytest

import vcvt

pytestmark = pytest.mark.filterwarnings("error")

PACK = "\nv_cvt_pk_fp8_f32 v0, v3, v3"
SHORT = "global_load_ushort v1, v0, s[0:1]\n"
WIDEN = "v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10"
SCALED = [
    (WIDEN, "v10"),
    (f"v_mov_b32 v10, v11\n{WIDEN}", "v11"),
    (f"v_add_nc_u32 v20, 1, 2\n{WIDEN}", "v10"),
    (f"v_readfirstlane_b32 s0, v11\nv_mov_b32 v10, s0\n{WIDEN}", "v11"),
]
ONES = {"v8": 0x38383838, "v9": 0x38383838}


def run(program, arch="gfx950", **values):
    return vcvt.explain(program, arch, values).registers


def test_a_clamp_by_selection():
    program = "v_cmp_gt_f32 vcc, v1, v4\nv_cndmask_b32 v3, v1, v2, vcc" + PACK
    assert run(program, v1="1000", v2="448", v4="448")["v0"] == 0x7E7E


@pytest.mark.parametrize(
    ("moves", "others"),
    [
        ("v_cndmask_b32 v3, 0, v1, vcc", {"vcc": "1"}),
        ("v_readlane_b32 s0, v1, s5\ns_nop 4\nv_mov_b32 v3, s0", {"s5": "3"}),
        ("v_readfirstlane_b32 s0, v1\ns_cselect_b32 s1, s0, 0\nv_writelane_b32 v3, s1, 0", {"scc": "1"}),
        ("ds_bpermute_b32 v3, v5, v1", {"v5": "4"}),
        ("ds_swizzle_b32 v3, v1 offset:swizzle(SWAP,1)", {}),
        ("v_swap_b32 v3, v1", {"v3": "0"}),
        ("s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 4)\nv_or3_b32 v3, v1, s0, 0", {}),
        ("s_mov_b32 s0, 0x03020100\nv_perm_b32 v3, 0, v1, s0", {}),
        ("s_mov_b32 s0, 0x01000c0c\nv_perm_b32 v3, 0, v1, s0", {}),
        ("v_bfi_b32 v2, 0, 0, v1\nv_and_b32 v3, 0x7fffffff, v2", {}),
        ("v_and_b32 v4, 0xffff0000, v1\nv_mul_f32 v4, v4, v4\nv_lshlrev_b32 v3, 16, v1", {}),
        (SHORT + "v_lshlrev_b32 v3, 16, v1", {}),
        (SHORT + "v_cvt_f32_f16 v3, v1", {}),
        ("v_mov_b32 v1, 0\nglobal_load_short_d16_hi v1, v0, s[0:1]\nv_mov_b32 v3, v1", {}),
        ("global_load_ubyte v1, v0, s[0:1]\nv_cvt_f32_fp8 v3, v1", {}),
        ("v_lshrrev_b32 v2, 8, v1\nv_cvt_f32_fp8 v3, v2", {}),
        ("v_add_u32 v2, 0, v1\nv_cvt_f32_u32 v3, v2", {}),
    ],
)
def test_a_decimal_arrives_as_its_value(moves, others):
    assert run(moves + PACK, v1="2", **others)["v3"] == 0x40000000


def test_each_half_of_a_pair_carries_its_own_types():
    program = "v_dual_cndmask_b32 v3, v1, v2 :: v_dual_mov_b32 v4, v6" + PACK
    found = run(program, "gfx1201", v1="1", v2="2", v6="7", vcc_lo="1")
    assert (found["v3"], found["v4"]) == (0x40000000, 7)


def test_a_decimal_that_arithmetic_brings_to_a_float_gets_a_warning():
    program = "v_add_u32 v3, 1, v1" + PACK
    with pytest.warns(UserWarning, match="v1: 448 is read as an integer, but its bits reach .* f32"):
        assert run(program, v1="448")["v3"] == 449
    assert run(program, v1="0x1c0")["v3"] == 449
    assert run(program, v1="2.0")["v3"] == 0x40000001


def test_a_decimal_that_exec_may_keep_gets_a_warning():
    program = "s_and_saveexec_b64 s[0:1], vcc\nv_mov_b32 v3, 1.0\ns_mov_b64 exec, s[0:1]" + PACK
    with pytest.warns(UserWarning, match="v3: 2 is read as an integer"):
        run(program, v3="2", vcc="0")


@pytest.mark.parametrize(
    ("program", "value"),
    [
        (SHORT + "v_lshlrev_b32 v3, 15, v1", "2.0"),
        (SHORT + "v_mov_b32 v3, v1", "2"),
        (SHORT + "v_lshlrev_b32 v3, 16, v1", 2.0),
        ("global_load_ubyte v1, v0, s[0:1]\nv_lshlrev_b32 v3, 16, v1", "2.0"),
    ],
)
def test_a_float_is_not_cut_by_a_load(program, value):
    with pytest.raises(vcvt.VcvtError, match=r"v1: a load takes only .* in hex"):
        run(program + PACK, v1=value)


def test_bits_that_a_load_leaves_out_get_a_warning():
    program = SHORT + "v_lshlrev_b32 v3, 16, v1" + PACK
    with pytest.warns(UserWarning, match="only its bits 0x0000ffff are loaded"):
        run(program, v1="0x40000000")
    assert run(program, v1="0x4000")["v3"] == run(program, v1="2.0")["v3"] == 0x40000000
    assert run(program, v1=-2)["v1"] == 0xFFFE


@pytest.mark.parametrize(("program", "scale"), [*SCALED, (f"global_load_u8 v10, v0, s[0:1]\n{WIDEN}", "v10")])
def test_a_value_fills_the_bytes_of_a_scale(program, scale):
    for text in ("2.0", "0x80808080", str(0x80808080)):
        assert run(program, "gfx1250", **ONES, **{scale: text})["v0"] == 0x40000000
    for text, cause in [("3.0", "no power of two"), ("2", "2.0 .* 0x02020202"), ("127", "2.0 .* 0x7f7f7f7f")]:
        with pytest.raises(vcvt.VcvtError, match=f"{scale}: .*{cause}"):
            run(program, "gfx1250", **ONES, **{scale: text})


@pytest.mark.parametrize("function", [vcvt.execute, vcvt.explain])
@pytest.mark.parametrize(("program", "scale"), SCALED)
def test_a_python_float_for_scale_bytes_gets_a_warning(function, program, scale):
    with pytest.warns(UserWarning, match=f"{scale} is read as four E8M0 bytes"):
        function(program, "gfx1250", ONES | {scale: 2.0})
