"""What random C cannot reach: lanes, LDS, atomics, buffers, MODE and the launch's geometry. NumPy is the oracle."""

import math
from fractions import Fraction

import numpy as np
import pytest

import vcvt
from kernel_kit import BACKENDS, PROCESSORS, compiling_as_for, kernel_of, on_lanes
from vcvt.asm import compose, result_parts, source_parts, to_text
from vcvt.isa import CONVERSIONS, find_target

U32, F32 = np.uint32, np.float32
LANE = np.arange(64)
both = pytest.mark.parametrize("backend", BACKENDS)


@both
def test_values_move_between_lanes(backend):
    x, places = LANE * 3 + 100, (LANE * 7 + 5) % 64
    got = on_lanes(
        """
        v_lshlrev_b32 v2, 2, v2
        ds_bpermute_b32 v20, v2, v1
        ds_permute_b32 v21, v2, v1
        ds_swizzle_b32 v22, v1 offset:swizzle(SWAP,16)
        ds_swizzle_b32 v23, v1 offset:swizzle(BITMASK_PERM,"0ppi1")
        v_readlane_b32 s4, v1, 37
        v_mov_b32 v24, v1
        v_writelane_b32 v24, s4, 2
        v_add_u32_dpp v25, v1, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
        v_mov_b32_dpp v26, v1 row_bcast:31 row_mask:0xc bank_mask:0xf
        v_cmp_lt_u32_e32 vcc, 9, v0
        s_and_saveexec_b64 s[4:5], vcc
        v_readfirstlane_b32 s6, v1
        ds_bpermute_b32 v27, v2, v1
        v_mbcnt_lo_u32_b32 v28, exec_lo, 0
        v_mbcnt_hi_u32_b32 v28, exec_hi, v28
        v_mov_b32 v29, s6
        """,
        x,
        places,
        results=10,
        backend=backend,
    )
    active = LANE > 9
    expected = [
        x[places],
        x[np.argsort(places)],
        x[LANE ^ 16],
        x[(LANE & 0b101110 ^ 2) | 1],
        np.where(LANE == 2, x[37], x),
        x + np.where(LANE % 16, x[LANE - 1], 0),
        np.where(LANE >= 32, x[31], 0),
        np.where(active & active[places], x[places], 0),
        np.where(active, LANE - 10, 0),
        np.where(active, x[10], 0),
    ]
    assert got.tolist() == np.array(expected).tolist()


@both
def test_rows_are_swapped_and_permuted(backend):
    a, b = LANE + 100, LANE + 200
    swaps = "v_mov_b32 v20, v1\nv_mov_b32 v21, v2\nv_permlane32_swap_b32 v20, v21"
    assert on_lanes(swaps, a, b, results=2, arch="gfx950", backend=backend).tolist() == [
        [*a[:32], *b[:32]],
        [*a[32:], *b[32:]],
    ]
    body = """
        s_mov_b32 s4, 0x87654321
        v_permlanex16_b32 v20, v1, s4, 0xfedcba9
        v_mov_b32_dpp v21, v1 dpp8:[7,6,5,4,3,2,1,0]
        v_mov_b32 v22, v1
        v_dual_mov_b32 v22, v2 :: v_dual_add_nc_u32 v23, v22, v22
    """
    lane = LANE[:32]
    got = on_lanes(body, a[:32], b[:32], results=4, arch="gfx1201", backend=backend)
    assert (
        got.tolist()
        == np.array([a[(lane & 16 ^ 16) | (lane + 1) % 16], a[lane ^ 7], b[:32], 2 * a[:32]]).tolist()
    )


@both
@pytest.mark.parametrize(
    ("arch", "barrier"), [("gfx942", "s_barrier"), ("gfx1201", "s_barrier_signal -1\ns_barrier_wait -1")]
)
def test_waves_meet_at_a_barrier(backend, arch, barrier):
    x = np.arange(200) ** 2
    body = f"""
        ds_write_b32 v31, v1
        {barrier}
        v_sub_u32 v2, 796, v31
        ds_read_b32 v20, v2
        {barrier}
        v_mov_b32 v2, 0
        ds_add_rtn_u32 v3, v2, v1
        {barrier}
        ds_read2_b32 v[21:22], v2 offset1:5
    """
    got = on_lanes(body, x, results=3, arch=arch, backend=backend, lds=800)
    assert got.tolist() == [x[::-1].tolist(), [x.sum()] * 200, [25] * 200]


@both
def test_scratch_and_flat_addresses(backend):
    body = """
        scratch_store_dword off, v1, off offset:4
        s_mov_b64 s[4:5], src_private_base
        v_mov_b32 v2, 6
        v_mov_b32 v3, s5
        flat_load_ushort v20, v[2:3]
        s_mov_b64 s[4:5], src_shared_base
        v_mov_b32 v2, v31
        v_mov_b32 v3, s5
        flat_store_dword v[2:3], v1
        ds_read_i8_d16_hi v21, v31 offset:1
    """
    x = np.arange(128) * 0x01010301
    got = on_lanes(body, x, results=2, backend=backend, lds=512, scratch=8)
    assert got.tolist() == [
        (x >> 16).tolist(),
        ((x >> 8).astype(np.int8).astype(np.uint16).astype(int) << 16).tolist(),
    ]


@both
@pytest.mark.parametrize(
    ("arch", "flags", "in_range"), [("gfx942", 0x27000, 26), ("gfx1201", 0x31027000, 25)]
)
def test_a_buffers_range_check_is_by_word(backend, arch, flags, in_range):
    """The 102 bytes end inside a word. CDNA tests that word's first byte, and gfx12 its last."""
    x, y = np.arange(1, 129, dtype=U32), np.full((2, 128), 999, U32)
    body = f"""
        v_lshlrev_b32 v1, 4, v0
        s_mov_b64 s[4:5], s[8:9]
        s_mov_b32 s6, 102
        s_mov_b32 s7, {flags:#x}
        buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen
        global_store_dwordx4 v1, v[4:7], s[10:11]
        s_mov_b64 s[4:5], s[10:11]
        s_movk_i32 s12, 0x200
        buffer_store_dwordx4 v[4:7], v1, s[4:7], s12 offen
    """
    kernel_of(body, arch).launch(1, 32, x, y, backend=backend)
    assert y.tolist() == [np.where(x <= in_range, x, fill).tolist() for fill in (0, 999)]


@both
def test_atomics_from_every_workgroup_count(backend):
    body = """
        v_mov_b32 v1, 0
        v_lshl_add_u32 v2, s2, 6, v0
        global_atomic_add v1, v2, s[8:9]
        global_atomic_smin v1, v2, s[8:9] offset:4
        v_mov_b32 v3, 1.0
        global_atomic_add_f32 v1, v3, s[8:9] offset:8
        v_mov_b32 v3, 1
        global_atomic_add v4, v1, v3, s[8:9] offset:12 sc0
        v_lshlrev_b32 v4, 2, v4
        global_store_dword v4, v2, s[10:11]
        v_mov_b32 v6, 7
        v_mov_b32 v7, 5
        global_atomic_cmpswap v1, v[6:7], s[8:9] offset:16
    """
    groups = 3 if backend == "plain" else 500
    totals, tickets = np.int32([0, 9, 0, 0, 5]), np.zeros(64 * groups, U32)
    kernel_of(body).launch(groups, 64, totals, tickets, backend=backend, threads=4)
    count = tickets.size
    assert totals.tolist() == [count * (count - 1) // 2, 0, F32(count).view(np.int32), count, 7]
    assert sorted(tickets) == list(range(count))


@both
@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_a_grid_of_three_dimensions(backend, arch):
    ids = (
        "s_mov_b32 s2, ttmp9\ns_and_b32 s3, ttmp7, 0xffff\ns_lshr_b32 s4, ttmp7, 16"
        if arch == "gfx1201"
        else ""
    )
    body = f"""
        {ids}
        v_mov_b32 v1, 0
        v_mov_b32 v2, 16
        global_atomic_add v3, v1, v2, s[10:11] sc0
        v_mov_b32 v4, s2
        v_mov_b32 v5, s3
        v_mov_b32 v6, s4
        v_mov_b32 v7, v0
        global_store_dwordx4 v3, v[4:7], s[8:9]
    """
    wanted = ".amdhsa_system_sgpr_workgroup_id_y 1\n.amdhsa_system_sgpr_workgroup_id_z 1\n.amdhsa_system_vgpr_workitem_id 2"
    grid, block = (2, 3, 2), (7, 5, 2)
    seen = np.zeros((math.prod(grid + block), 4), U32)
    kernel_of(body, arch, directives=wanted).launch(grid, block, seen, np.zeros(1, U32), backend=backend)
    expected = [
        (*group, x | y << 10 | z << 20) for group in np.ndindex(grid) for x, y, z in np.ndindex(block)
    ]
    assert sorted(map(tuple, seen.tolist())) == sorted(expected)


def rounded(exact, dtype, direction):
    """By comparing exact values with NumPy's neighbours. The directions are MODE's."""
    near = dtype(float(exact))
    candidates = [np.nextafter(near, dtype(-np.inf)), near, np.nextafter(near, dtype(np.inf))]
    below = max(each for each in candidates if Fraction(float(each)) <= exact)
    above = min(each for each in candidates if Fraction(float(each)) >= exact)
    return [None, above, below, below if exact > 0 else above][direction]


@both
@pytest.mark.parametrize("direction", [1, 2, 3])
def test_floats_round_as_mode_says(backend, direction):
    a, b, c = np.random.default_rng(0).normal(size=(3, 64)).astype(F32)
    body = f"""
        s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), {5 * direction}
        v_fma_f32 v20, v1, v2, v3
        v_sub_f32 v21, v1, v1
        v_mul_f16 v22, v4, v5
        v_cvt_f64_f32 v[6:7], v1
        v_mul_f64 v[6:7], v[6:7], v[6:7]
        v_cvt_f32_f64 v23, v[6:7]
    """
    halves = [each.astype(np.float16) for each in (a, b)]
    got = on_lanes(body, a, b, c, *(each.view(np.uint16) for each in halves), results=4, backend=backend)
    exact = [[Fraction(float(x)) for x in each] for each in (a, b, c, *halves)]
    assert got[0].view(F32).tolist() == [
        rounded(x * y + z, F32, direction) for x, y, z in zip(*exact[:3], strict=True)
    ]
    assert set(got[1]) == {0x80000000 if direction == 2 else 0}
    assert got[2].astype(np.uint16).view(np.float16).tolist() == [
        rounded(x * y, np.float16, direction) for x, y in zip(*exact[3:], strict=True)
    ]
    assert got[3].view(F32).tolist() == [rounded(x * x, F32, direction) for x in exact[0]]


@both
def test_mode_may_come_from_a_register_and_flushes_subnormals(backend):
    body = """
        s_load_dword s4, s[0:1], 0x10
        s_setreg_b32 hwreg(HW_REG_MODE, 4, 2), s4
        v_mov_b32 v1, 0
        v_mov_b32 v2, 0x400000
        v_mul_f32 v4, 4.0, v2
        v_mov_b32 v2, 0x800000
        v_mul_f32 v5, 0.5, v2
        global_store_dwordx2 v1, v[4:5], s[8:9]
    """
    kernel, got = kernel_of(body, arguments="pp4"), np.zeros((4, 2), U32)
    for field in range(4):
        kernel.launch(1, 1, got[field], None, field, backend=backend)
    assert got.tolist() == [[0, 0], [0x1000000, 0], [0, 0x400000], [0x1000000, 0x400000]]


@both
@pytest.mark.parametrize(("dtype", "name"), [(np.float16, "f16"), (F32, "f32")])
def test_floats_are_compared_as_ieee_says(backend, dtype, name):
    info = np.finfo(dtype)
    edges = dtype([-np.inf, -1, -info.smallest_subnormal, -0.0, 0.0, info.max, np.inf, np.nan])
    a, b = np.repeat(edges, 8), np.tile(edges, 8)
    expected = {"lt": a < b, "eq": a == b, "ge": a >= b, "lg": (a < b) | (a > b), "nle": ~(a <= b)}
    expected["u"] = np.isnan(a) | np.isnan(b)
    body = "\n".join(
        f"v_cmp_{predicate}_{name} vcc, v1, v2\nv_cndmask_b32 v{20 + index}, 0, 1, vcc"
        for index, predicate in enumerate(expected)
    )
    bits = (each.view(f"u{each.itemsize}") for each in (a, b))
    got = on_lanes(body, *bits, results=len(expected), backend=backend)
    assert got.tolist() == np.array(list(expected.values())).tolist()


@both
def test_minimum_maximum_and_median_order_zeros_and_treat_nan(backend):
    """Only some lanes have a NaN, since compiled code takes another path for a slice that holds one."""
    minus_zero, one, two, minus_two, quiet, signalling = (
        1 << 31,
        *F32([1, 2, -2]).view(U32).tolist(),
        0x7FC00001,
        0x7F800002,
    )
    # Three sources, then the minimum and maximum of the first two, and the median.
    numbers = [
        (0, minus_zero, one, minus_zero, 0, 0),
        (minus_zero, 0, minus_two, minus_zero, 0, 0),
        (two, minus_two, one, minus_two, two, one),
        (minus_two, minus_zero | one, two, minus_two, minus_zero | one, minus_zero | one),
    ]
    nans = [
        (quiet, two, one, two, two, one),
        (one, quiet, two, one, one, one),
        (one, two, quiet, one, two, one),
        (one, signalling, two, 0x7FC00002, 0x7FC00002, two),
    ]
    rows = np.array(numbers * 9 + nans + numbers * 6, U32).T
    body = "v_min_f32 v20, v1, v2\nv_max_f32 v21, v1, v2\nv_med3_f32 v22, v1, v2, v3"
    assert on_lanes(body, *rows[:3], results=3, backend=backend).tolist() == rows[3:].tolist()


@pytest.mark.parametrize("processor", PROCESSORS)
@pytest.mark.parametrize("words", [2, 3, 4])
def test_wide_accesses_keep_each_lanes_words_in_order(processor, words):
    last = 3 + words
    body = f"""
        v_mul_u32_u24 v1, {4 * words}, v0
        global_load_dwordx{words} v[4:{last}], v1, s[8:9]
        v_add_u32 v4, v4, v0
        v_cvt_pk_fp8_f32 v{last}, v4, v4
        global_store_dwordx{words} v1, v[4:{last}], s[10:11]
    """
    x = np.random.default_rng(0).normal(0, 50, (100, words)).astype(F32).view(U32)
    expected, got = x.copy(), np.zeros_like(x)
    expected[:, 0] += np.arange(100, dtype=U32)
    codes = vcvt.quantize(expected[:, 0].view(F32), "fp8", "gfx942").astype(U32)
    expected[:, -1] = x[:, -1] & 0xFFFF0000 | codes * 0x101
    with compiling_as_for(processor):
        kernel_of(body).launch(1, 100, x, got)
    assert got.tolist() == expected.tolist()


@both
def test_on_cdna_only_some_16_bit_results_keep_the_high_half(backend):
    lines = {
        "v_add_u16 {}, v1, v1": 0x00000006,
        "v_add_i16 {}, v1, v1": 0xABCD0006,
        "v_mad_u16 {}, v1, v1, v1": 0xABCD000C,
        "v_mad_legacy_u16 {}, v1, v1, v1": 0x0000000C,
        "v_mad_legacy_i16 {}, v1, v1, v1": 0x0000000C,
        "v_mad_u16 {}, v1, v1, v1 op_sel:[0,0,0,1]": 0x000C0003,
    }
    body = "\n".join(f"v_mov_b32 v{n}, v1\n{line.format(f'v{n}')}" for n, line in enumerate(lines, 20))
    assert on_lanes(body, [0xABCD0003], results=len(lines), backend=backend).ravel().tolist() == [
        *lines.values()
    ]


DIVISION = """
    v_div_scale_f32 v3, s[4:5], v2, v2, v1
    v_rcp_f32 v4, v3
    v_fma_f32 v5, -v3, v4, 1.0
    v_fmac_f32 v4, v5, v4
    v_div_scale_f32 v5, vcc, v1, v2, v1
    v_mul_f32 v6, v5, v4
    v_fma_f32 v7, -v3, v6, v5
    v_fmac_f32 v6, v7, v4
    v_fma_f32 v3, -v3, v6, v5
    v_div_fmas_f32 v3, v3, v4, v6
    v_div_fixup_f32 v20, v3, v2, v1
"""


@pytest.mark.parametrize("choice", ["nearest", "larger", "smaller"])
def test_the_division_sequence_is_exact_whatever_rcp_gives(choice):
    random, count = np.random.default_rng(1), 1 << 18
    a, b = random.integers(0, 1 << 32, (2, count), U32)
    # Short mantissas make ties among the subnormals, and zeros and infinities.
    a[::2] &= 0xFFF00007
    b[::2] &= 0xFFE00000
    got = (
        vcvt.execute(DIVISION, "gfx942", {"v1": a, "v2": b})["v20"]
        if choice == "nearest"
        else divided(a, b, choice)
    )
    with np.errstate(all="ignore"):
        expected = a.view(F32) / b.view(F32)
    assert np.array_equal(np.isnan(got.view(F32)), np.isnan(expected))
    assert np.array_equal(got[~np.isnan(expected)], expected[~np.isnan(expected)].view(U32))


def divided(a, b, choice):
    body = f"""
        v_lshl_add_u32 v0, s2, 8, v0
        v_lshlrev_b32 v0, 2, v0
        global_load_dword v1, v0, s[8:9]
        global_load_dword v2, v0, s[10:11]
        {DIVISION}
        global_store_dword v0, v20, s[12:13]
    """
    out = np.zeros_like(a)
    kernel_of(body, arguments="ppp").launch(a.size // 256, 256, a, b, out, rules={"approximation": choice})
    return out


@both
def test_approximate_instructions_give_the_nearest_value(backend):
    x = np.linspace(0.1, 7, 64, dtype=F32)
    names = {"rcp": np.reciprocal, "rsq": lambda v: v**-0.5, "sqrt": np.sqrt, "exp": np.exp2, "log": np.log2}
    names |= {"sin": lambda v: np.sin(2 * np.pi * v), "cos": lambda v: np.cos(2 * np.pi * v)}
    body = "\n".join(f"v_{name}_f32 v{20 + index}, v1" for index, name in enumerate(names))
    got = on_lanes(body, x, results=len(names), backend=backend).view(F32)
    np.testing.assert_allclose(
        got, [each(x.astype(float)) for each in names.values()], rtol=2**-24, atol=1e-14
    )


def test_strict_refuses_only_a_result_that_an_approximation_decides():
    x, y = np.linspace(1, 9, 64, dtype=F32), np.full(64, 3, F32)
    assert on_lanes(DIVISION, x, y, strict=True)[0].view(F32).tolist() == (x / y).tolist()
    kernel = kernel_of(
        "v_lshlrev_b32 v0, 2, v0\nglobal_load_dword v1, v0, s[8:9]\nv_rcp_f32 v1, v1\nglobal_store_dword v0, v1, s[10:11]"
    )
    with pytest.raises(vcvt.UnsettledRuleError, match="depends on an assumption, the rule approximation"):
        kernel.launch(1, 64, x, y, strict=True)
    assert set(y) == {3}
    assert kernel.launch(1, 64, x, y).assumptions == ["approximation"]
    assert y.tolist() == (1 / x).tolist()


def test_a_conversion_in_a_kernel_follows_its_rules(published_evidence):
    body = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1\nv_cvt_pk_fp8_f32 v20, v1, v1"
    x = F32([1, np.inf])
    assert on_lanes(body, x).tolist() == [[0x4040, 0x7F7F]]
    assert on_lanes(body, x, rules={"pk-infinity": "keep"}).tolist() == [[0x4040, 0x8080]]
    assert on_lanes(body, x[:1], strict=True).tolist() == [[0x4040]]
    with pytest.raises(vcvt.UnsettledRuleError, match="pk-infinity"):
        on_lanes(body, x, strict=True)


@pytest.mark.parametrize(
    ("arch", "processor"),
    [
        ("gfx942", "portable"),
        ("gfx950", "AVX2"),
        ("gfx950", "AVX-512"),
        ("gfx1201", "AVX-512"),
        ("gfx1250", "AVX2"),
    ],
)
@pytest.mark.exhaustive
def test_each_compiled_conversion_equals_the_fast_path(arch, processor):
    """`v_nop` sends a listing to the kernel machine."""
    target, random = find_target(arch), np.random.default_rng(2)
    chosen = [each for each in CONVERSIONS if each.exists_on(target)]
    for instruction in [
        each for each in chosen if each.result.elements < 32 or each.name.endswith(("fp6_f32", "bf16_bf6"))
    ]:
        text = to_text(
            compose(
                instruction,
                target,
                source_parts(instruction, target) - 1,
                result_parts(instruction, target) - 1,
            )
        )
        registers = {f"v{number}": random.integers(0, 1 << 32, 512, U32) for number in range(72)}
        expected = vcvt.execute(text, arch, registers)
        with compiling_as_for(processor):
            got = vcvt.execute(f"{text}\nv_nop", arch, registers)
        assert {name: each.tolist() for name, each in got.items()} == {
            name: each.tolist() for name, each in expected.items()
        }, text


def test_execute_and_run_take_the_instructions_around_a_conversion(cli):
    listing = "v_mul_f32 v1, s4, v1\nv_med3_f32 v1, v1, s5, -s5\nv_cvt_pk_fp8_f32 v0, v1, v1\ns_endpgm"
    assert vcvt.execute(listing, "gfx942", {"v1": 1000.0, "s4": 0.5, "s5": 240.0}) == {
        "v1": 0x43700000,
        "v0": 0x7F7F,
    }
    x = np.linspace(-600, 600, 1001, dtype=F32)
    codes = vcvt.execute(listing, "gfx942", {"v1": x, "s4": 0.5, "s5": 240.0})["v0"] & 0xFF
    assert codes.tolist() == vcvt.quantize(np.clip(x / 2, -240, 240), "fp8", "gfx942").tolist()
    status, out, _ = cli("run", listing, "v1=3", "s4=0.5", "s5=240", "--arch", "gfx942", "--explain")
    assert (status, "v1 = 0x3fc00000 (1.5)" in out, "v0 = 0x00004444" in out, "v_cvt_pk_fp8_f32" in out) == (
        0,
        True,
        True,
        True,
    )
    with pytest.raises(vcvt.VcvtError, match="missing source register s5"):
        vcvt.execute(listing, "gfx942", {"v1": 1.0, "s4": 0.5})
    with pytest.raises(vcvt.VcvtError, match=r"line 2: .* a listing has no memory"):
        vcvt.execute("v_nop\nglobal_load_dword v0, v[2:3], off", "gfx942", {"v2": 0, "v3": 0})
