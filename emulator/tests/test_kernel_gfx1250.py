"""gfx1250's own builtins, registers and addresses in kernels. NumPy and ml_dtypes are the oracles."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

import ml_dtypes
import numpy as np
import pytest

import vcvt
from kernel_kit import BACKENDS, CORPUS, compile_hip, kernel_of, on_lanes
from vcvt.isa import TARGETS
from vcvt.loader.disassembler import Disassembler

ARCH = "gfx1250"
U8, U32, F32, BF16, E4M3 = np.uint8, np.uint32, np.float32, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn
LANE = np.arange(32)
SOURCE = CORPUS / "hip_gfx1250.hip"

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
both = pytest.mark.parametrize("backend", BACKENDS)


@pytest.fixture(scope="module")
def built(llvm, disassembler, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels")
    return cache(lambda suffix: compile_hip(SOURCE, folder / f"kernels{suffix}", ARCH))


@pytest.fixture(params=[(".co", "compiled"), (".s", "plain")], ids="-".join)
def launch(request, built):
    suffix, backend = request.param

    def run(name, items, *arguments, arch=None, **options):
        kernel = vcvt.load_kernel(built(suffix), name, arch=arch)
        return kernel.launch(1, items, *arguments, backend=backend, **options)

    return run


def normal(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape).astype(F32)


def words(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 1 << 32, shape, U32)


def unpacked(rows, width, dtype):
    bits = np.unpackbits(np.ascontiguousarray(rows).view(U8), axis=1, bitorder="little")
    return np.packbits(bits.reshape(len(rows), -1, width), axis=2, bitorder="little")[..., 0].view(dtype)


def same(got, expected):
    np.testing.assert_array_equal(got.astype(np.float64), expected.astype(np.float64))


def test_scaled_narrowing(launch):
    x, scale = normal(40, 16).astype(BF16).astype(F32), F32(2) ** (np.arange(40, dtype=F32) % 3)
    y, seed, scaled = np.zeros((40, 10), U32), words(40), x / scale[:, None]
    launch("narrow", 40, x, scale, seed, y)
    same(unpacked(y[:, :2], 8, E4M3), scaled[:, :8].astype(E4M3))
    same(unpacked(y[:, 2:5], 6, ml_dtypes.float6_e2m3fn), scaled.astype(ml_dtypes.float6_e2m3fn))
    same(unpacked(y[:, 8:9], 4, ml_dtypes.float4_e2m1fn), scaled[:, 8:].astype(ml_dtypes.float4_e2m1fn))
    # NumPy has no stochastic rounding, so the builtins stand in: their model is not the kernel machine.
    bf6 = vcvt.cvt_scalef32_sr_pk16_bf6_f32(list(x.T), seed, scale, ARCH)
    same(y[:, 5:8], np.transpose(bf6))
    pairs = x[:, 8:].astype(np.float16).view(U32)
    same(y[:, 9], vcvt.cvt_scalef32_sr_pk8_fp4_f16(list(pairs.T), seed, scale, ARCH))


@pytest.mark.parametrize(("active", "rule"), [(32, "read"), (20, "read"), (20, "zero")])
def test_scale_sel_reads_another_lane(launch, active, rule):
    x, y, item = words(64, 2) & 0xBFBFBFBF, np.zeros((64, 3, 8), F32), np.arange(64)
    scale = np.random.default_rng(1).integers(120, 135, (64, 4)).astype(U8)
    run = launch("widen", 64, x, scale, y, active, rules={"inactive-scale-lane": rule})
    low, half, converts = item & ~16, item // 16 % 2, item % 32 < active
    seen = np.where((converts | (rule == "read"))[:, None], scale, 0)
    exponents = np.stack([seen[low + 16, 2], seen[low, half], seen[low, half]], axis=1).astype(int) - 127
    fp8, fp4 = x.view(E4M3).astype(F32), unpacked(x[:, :1], 4, ml_dtypes.float4_e2m1fn).astype(F32)
    same(y, np.ldexp(np.stack([fp8, fp4, fp8], axis=1), exponents[..., None]) * converts[:, None, None])
    assert "scale-sel-layout" in run.assumptions


def test_ue5m3_and_what_stepping_a0_lacks(launch):
    x, y, back = F32([1, -1.5, 400, 100_000]), np.zeros(4, U8), np.zeros(4, F32)
    for arch in (None, "gfx1251"):
        assert launch("ue5m3", 4, x, y, back, arch=arch).arch == ARCH
        assert (y.tolist(), back.tolist()) == ([0x78, 0x7C, 0xBC, 0xFC], [1, 1.5, 384, 98304])
    assert launch("ue5m3", 4, x, y, back, arch="gfx1250-a0").arch == "gfx1250-a0"
    same(y.view(E4M3), x.astype(E4M3))
    with pytest.raises(vcvt.VcvtError, match=r"scale_sel:8.* stepping A0 lacks"):
        launch("widen", 1, words(2), words(1), np.zeros(24, F32), 32, arch="gfx1250-a0")


def test_the_f16_forms(launch):
    x = (normal(50, 2) * 50).astype(np.float16)
    y, back, stochastic = np.zeros((50, 2), E4M3), np.zeros_like(x), np.zeros(50, U8)
    launch("halves", 50, x, y, back, stochastic)
    same(y, x.astype(E4M3))
    same(back, y)
    same(stochastic, (x[:, 1].view(np.uint16) + 0xFF) >> 8)  # a seed of ones rounds away from zero


def test_vgprs_above_v255(launch, built):
    assert "/*v280*/" in built(".s").read_text()
    x, k = normal(300, 32).astype(BF16).astype(F32) * 256, np.arange(0, 300, 15)
    y, total = np.zeros((20, 32), E4M3), np.zeros(32, np.uint64)
    launch("crowded", 32, x.reshape(75, 4, 32).transpose(0, 2, 1).copy(), y, total)
    other = np.where(x[k + 1] < x[k + 2], x[k + 3], x[(k + 150) % 300])
    same(y, np.clip(x[k] * F32(0.75) + x[299 - k] - other, -448, 448).astype(E4M3))
    same(total, x.view(U32).sum(0, np.uint64))


@both
@pytest.mark.parametrize(("arch", "bank"), [(ARCH, 2), ("gfx1251", 1), ("gfx12-5-generic", None)])
def test_s_setreg_and_the_banks(backend, arch, bank):
    body = """
        s_set_vgpr_msb 0x40
        v_mov_b32 v2, 1
        s_set_vgpr_msb 0x80
        v_mov_b32 v2, 2
        s_set_vgpr_msb 1
        s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 23, 1), 0x8001
        v_mov_b32 v20, v2
        s_getreg_b32 s4, hwreg(HW_REG_WAVE_MODE, 12, 12)
        s_set_vgpr_msb 0
        v_mov_b32 v21, s4
    """
    if bank is None:
        with pytest.raises(vcvt.VcvtError, match=r"v_mov_b32 v20, v2.* cannot tell which VGPRs"):
            on_lanes(body, [0], arch=arch, backend=backend)
    else:
        assert on_lanes(body, [0], results=2, arch=arch, backend=backend).tolist() == [
            [bank],
            [0x800 | bank << 2],
        ]


@both
def test_each_operand_takes_its_own_bank(backend):
    """v1 holds a, b and c in the banks 1 to 3, which are those of the three sources."""
    a, b, c = LANE * 4, LANE % 7 + 40, LANE + 900
    fill = "".join(f"s_set_vgpr_msb {bank << 6}\nv_mov_b32 v1, v{bank}\n" for bank in (1, 2, 3))
    body = f"""
        {fill}
        s_set_vgpr_msb 0x39
        v_mad_u32 v20, v1, v1, v1
        v_sub_co_u32 v21, s4, v1, v1
        v_dual_lshlrev_b32 v22, 1, v1 :: v_dual_bitop2_b32 v23, v1, v1 bitop3:0x14
        v_fmamk_f32 v24, v1, 0x40000000, v1
        ds_store_2addr_b32 v1, v1, v1 offset1:32
        ds_add_u32 v1, v1
        ds_load_b32 v25, v1
        ds_add_rtn_u32 v26, v1, v1 offset:128
        ds_bpermute_b32 v27, v1, v1
        global_atomic_add_u32 v1, v1, s[8:9]
        global_atomic_swap_b32 v28, v1, v1, s[8:9] th:TH_ATOMIC_RETURN
        v_cmpx_lt_u32 v1, v1
        v_mov_b32 v29, 1
        s_set_vgpr_msb 0
    """
    got = on_lanes(body, a, b, c, results=10, arch=ARCH, backend=backend, lds=256)
    same(got, np.array([a * b + c, (a - b) % 2**32, 2 * b, a ^ b, 2 * a + c, 2 * b, c, b, a + b, a < b]))


@both
def test_a_tuple_runs_into_the_next_bank(backend):
    body = "global_load_b128 v[254:257], v31, s[8:9]\ns_set_vgpr_msb 1\nv_mov_b32 v20, v1\ns_set_vgpr_msb 0"
    assert on_lanes(body, [5], [6], [7], [8], arch=ARCH, backend=backend).tolist() == [[8]]


def test_flat_addresses_and_wide_literals(launch):
    y, table, item = np.arange(40), np.arange(100) ** 2, np.arange(40)
    launch("spaces", 40, y, table, 7)
    own = np.where(item % 3 == item % 4, item, 0)
    same(
        y,
        item + 3 + own + 0x80000002 + np.where(item % 2, -200, 0x123456789ABC) + item**2 + 49 + 0x5555555555,
    )


@both
def test_scaled_and_negative_offsets(backend):
    body = """
        s_add_nc_u64 s[4:5], s[8:9], 128
        v_sub_nc_u32 v2, -1, v0
        global_load_b32 v20, v2, s[4:5] scale_offset
        s_mov_b32 s6, 3
        s_load_b64 s[6:7], s[8:9], s6 offset:4 scale_offset
        v_mov_b32 v21, s6
        v_mov_b32 v2, 1
        scratch_store_b64 v2, v[0:1], off scale_offset
        scratch_load_b32 v22, off, off offset:12
        v_xor_b32 v2, 4, v31
        global_load_async_to_lds_b32 v2, v0, s[8:9] scale_offset
        s_wait_asynccnt 0
        ds_load_b32 v23, v31
    """
    x = LANE + 100
    got = on_lanes(body, x, results=4, arch=ARCH, backend=backend, scratch=16, lds=128)
    same(got, np.array([x[::-1], x * 0 + 107, x, x[LANE ^ 1]]))


@both
def test_a_buffer_counts_its_scalar_offset_against_its_size(backend):
    """Of its 130 bytes, the size's low seven bits lie above the base."""
    body = """
        s_mov_b32 s12, s8
        s_or_b32 s13, s9, 0x4000000
        s_mov_b32 s14, 1
        s_mov_b32 s15, 0x8000
        s_mov_b32 s4, 16
        buffer_load_b32 v20, v31, s[12:15], s4 offen
        buffer_load_b32 v21, v0, s[12:15], null idxen
    """
    got = on_lanes(body, LANE + 1, LANE + 33, results=2, arch=ARCH, backend=backend)
    same(got, np.array([np.where(LANE < 28, LANE + 5, 0), np.where(LANE < 16, 2 * LANE + 1, 0)]))


@both
def test_integers_literals_and_groups_of_lanes(backend):
    body = """
        v_add_nc_u64_e32 v[20:21], -200, v[0:1]
        v_add_f64_e32 v[22:23], lit64(0x7e8), v[22:23]
        v_add_max_i32 v23, v1, 0x7fffffe0, 0
        s_mov_b64 s[4:5], 0x4080000040000000
        v_pk_add_f32 v[24:25], v[24:25], s[4:5]
        v_pk_min3_i16 v24, v1, v0, 9
        v_permlane_bcast_b32 v26, v1, 3, 8
        v_permlane_up_b32 v27, v1, 3, 8
        v_permlane_down_b32 v28, v1, 3, 8
        v_permlane_xor_b32 v29, v1, 9, 8
    """
    x, place = LANE + 20, LANE % 8
    expected = [
        LANE + 2**32 - 200,
        x - 1,
        0x7E8,
        np.minimum(x + 0x7FFFFFE0, 2**31 - 1),
        np.minimum(LANE, 9),
        0x40000000,
    ]
    expected += [x[LANE - place + 3], np.where(place < 3, x, x - 3), np.where(place < 5, x + 3, x)]
    expected += [np.where(LANE & 8, x[LANE ^ 9], x)]
    same(on_lanes(body, x, results=10, arch=ARCH, backend=backend), np.array(np.broadcast_arrays(*expected)))


def nearest_bf16(exact):
    step = Fraction(2) ** max(int(np.frexp(float(exact))[1]) - 8, -133)
    return float(round(exact / step) * step)


def test_bf16_arithmetic_rounds_once(launch):
    a, b, c = (
        (normal(32, 2, seed=seed) * 2.0 ** (seed * LANE[:, None] - 30)).astype(BF16) for seed in range(3)
    )
    a[0], b[0], c[0] = 1.5, (1 + 3 / 128, 1 + 1 / 128), (2**-100, -(2**-100))  # the products are ties
    y = np.zeros((32, 4, 2), BF16)
    launch("bfloats", 32, a, b, c, y)
    a, b, c = (np.vectorize(Fraction)(each.astype(float)) for each in (a, b, c))
    same(y, np.vectorize(nearest_bf16)(np.stack([a + b, a * b, a * b + c, np.maximum(a, b)], axis=1)))


@both
def test_mixed_and_approximate_bf16(backend):
    body = """
        v_fma_mix_f32_bf16 v20, v1, v1, 1.0 op_sel:[0,1,0] op_sel_hi:[1,1,0]
        v_fma_mixhi_bf16 v21, v1, v1, 1.0 op_sel:[0,1,0] op_sel_hi:[1,1,0]
        v_rcp_bf16 v21.l, v1.h
    """
    got = on_lanes(body, [0x40404000], results=2, arch=ARCH, backend=backend)
    assert (got[0].view(F32)[0], *got[1].view(BF16)) == (7, BF16(1 / 3), 7)


def test_a_bf16_constant_follows_its_rule():
    body = "v_pk_add_bf16 v20, v1, 1.0"
    for choice, expected in (("f32", [2, 3]), ("bf16", [3, 2])):
        got = on_lanes(body, [0x40004000], arch=ARCH, backend="plain", rules={"bf16-constant": choice})
        assert got.view(BF16).tolist() == [expected]
    with pytest.raises(vcvt.UnsettledRuleError, match="bf16-constant"):
        on_lanes(body, [0x40004000], arch=ARCH, backend="plain", strict=True)


@pytest.mark.parametrize(
    ("arch", "body", "message"),
    [
        (ARCH, "tensor_load_to_lds s[0:3], s[4:11]", "tensor instructions"),
        (ARCH, "v_tanh_f32 v0, v1", "does not model v_tanh_f32"),
        (ARCH, "s_barrier_signal -3", "only the workgroup's own barrier"),
        (ARCH, "s_getreg_b32 s0, hwreg(HW_REG_IB_STS2)", "models only MODE"),
        (ARCH, "v_permlane_up_b32 v0, v1, 1, 6", "a power of two"),
        (ARCH, "v_sqrt_bf16 v0, 1.0", "a float constant"),
        (ARCH, "v_mov_b64 v[2:3], src_flat_scratch_base_lo\nflat_load_b32 v0, v[2:3]", "another's scratch"),
        (ARCH, "s_set_vgpr_msb 0xc0\nv_mov_b64 v[255:256], 0", "run past v1023"),
        ("gfx1201", "v_lshlrev_b64 v[255:256], 0, 0", "run past v255"),
        ("gfx1201", "s_set_vgpr_msb 1", "no VGPRs above v255"),
    ],
)
def test_what_is_not_modelled_is_refused(arch, body, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        kernel_of(body, arch, arguments="", scratch=4).launch(1, 2, backend="plain")


def test_clusters_are_refused(llvm, tmp_path, write):
    source = write(
        '#include "common.h"\n__attribute__((cluster_dims(2))) KERNEL pair(u32 *y) { y[BID] = 1; }', "k.hip"
    )
    with pytest.raises(vcvt.VcvtError, match="clusters of workgroups"):
        vcvt.load_kernel(compile_hip(source, tmp_path / "k.s", ARCH))


@pytest.mark.parametrize(
    ("arch", "suffix", "option"),
    [
        (ARCH, ".co", "-amdgpu-kernarg-preload-count=8"),
        (ARCH, ".co", "-amdgpu-s-branch-bits=4"),
        (ARCH, ".s", "-amdgpu-s-branch-bits=4"),
        ("gfx1251", ".co", None),
        ("gfx12-generic", ".co", None),
    ],
)
def test_preloaded_arguments_long_branches_and_generic_code(
    llvm, disassembler, tmp_path, arch, suffix, option
):
    options = ["-mllvm", option] if option else []
    file = compile_hip(CORPUS / "hip_cast_satfinite.hip", tmp_path / f"k{suffix}", arch, options=options)
    x, y = normal(70), np.zeros(70, E4M3)
    vcvt.load_kernel(file).launch(3, 32, x, y, 70)
    same(y, x.astype(E4M3))


def test_a_bundle_serves_steppings_and_the_chips_of_generic_code(llvm, disassembler, tmp_path):
    bundle = compile_hip(CORPUS / "hip_dequant.hip", tmp_path / "k.hipfb", "gfx942", ARCH, "gfx12-generic")
    for arch in ("gfx1250-a0", "gfx1200"):
        assert vcvt.load_kernel(bundle, arch=arch).arch == arch


def test_a_chip_that_llvm_lacks_is_refused(disassembler):
    with pytest.raises(
        vcvt.VcvtError, match="cannot disassemble code for gfx1299; give the compiler's assembly"
    ):
        Disassembler(replace(TARGETS[0], name="gfx1299"), 64)


@pytest.mark.parametrize("lanes", [None, 64, 512])
def test_a_listing_with_scale_sel_and_high_registers(lanes):
    """`v_mad_u32` sends it to the kernel machine. Without that line, the models run it directly."""
    widen = "s_set_vgpr_msb 0x89\nv_cvt_scale_pk8_f32_fp4 v[254:261], v0, v1 scale_sel:3"
    codes, scale = (0x76543210, 0x81818283) if lanes is None else (words(lanes), words(lanes, seed=1) >> 1)
    given = {"v256": codes, "v513": scale}
    got = vcvt.execute(f"s_set_vgpr_msb 0xc1\nv_mad_u32 v9, v0, 3, 1\n{widen}", ARCH, given)
    expected = vcvt.execute(widen, ARCH, given) | {"v777": (np.int64(codes) * 3 + 1) % 2**32}
    assert len(expected) == 9
    np.testing.assert_equal(got, expected)


def test_a_listing_on_part_of_a_wave_finds_its_scales_or_says_why_not(cli):
    listing = "v_mad_u32 v10, v0, 1, 1\nv_cvt_scale_pk8_f32_fp4 v[2:9], v0, v1 scale_sel:3"
    got = vcvt.execute(listing, ARCH, {"v0": np.full(18, 2, U32), "v1": 0x80818283})
    assert got["v2"].view(F32).tolist() == [4] * 16 + [2] * 2
    with pytest.raises(vcvt.VcvtError, match="scale_sel needs whole waves"):
        vcvt.execute(listing, ARCH, {"v0": 2, "v1": words(40)})
    with pytest.warns(vcvt.VcvtWarning, match="lanes 16 to 31"):
        assert vcvt.execute(listing, ARCH, {"v0": 2, "v1": 0x80818283})["v2"] == F32(4).view(U32)
    assert "take byte 3, 0x80" in cli("run", listing, "v0=2", "v1=0x80818283", "--arch", ARCH)[2]


def test_run_follows_a_load_into_a_high_register(cli):
    listing = "s_set_vgpr_msb 0x41\nglobal_load_b32 v2, v0, s[0:1] scale_offset\nv_add_f32 v3, v2, 1.0"
    status, out, _ = cli("run", listing, "v258=2.0", "--arch", ARCH)
    assert (status, "v259 = 0x40400000" in out) == (0, True)
