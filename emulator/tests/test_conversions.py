"""Literal results, through both models."""

import numpy as np
import pytest

import vcvt
from strategies import ARCHS

INF, NAN = float("inf"), float("nan")
OCP = ["gfx950", "gfx1200", "gfx1201"]


def both_models(program, arch, registers, **options):
    reference = vcvt.execute(program, arch, registers, **options)
    lanes = {name: [value] for name, value in registers.items()} | {"v99": [0]}
    assert {
        name: int(value[0]) for name, value in vcvt.execute(program, arch, lanes, **options).items()
    } == reference
    return reference


def narrow(value, fmt, arch, seed=None, ovfl=False, rules=None):
    program = f"v_cvt_{'pk' if seed is None else 'sr'}_{fmt}_f32 v0, v1, v2"
    mode = vcvt.Mode(fp16_ovfl=ovfl)
    code = both_models(program, arch, {"v1": value, "v2": seed or 0}, mode=mode, rules=rules)["v0"]
    as_float = np.uint32(value).view(np.float32) if isinstance(value, int) else value
    assert vcvt.quantize(as_float, fmt, arch, fp16_ovfl=ovfl, random_bits=seed, rules=rules) == code
    return code


def widen(code, fmt, arch, rules=None):
    bits = both_models(f"v_cvt_f32_{fmt} v0, v1", arch, {"v1": code}, rules=rules)["v0"]
    assert vcvt.dequantize(code, fmt, arch, rules=rules).view(np.uint32) == bits
    return bits


@pytest.mark.parametrize(
    ("fmt", "arch", "last_finite", "largest", "overflow", "last_zero"),
    [
        ("fp8", "gfx942", 0x4377FFFF, 0x7F, 0x80, 0x3A000000),
        ("bf8", "gfx942", 0x476FFFFF, 0x7F, 0x80, 0x36800000),
        *(("fp8", arch, 0x43E80000, 0x7E, 0x7F, 0x3A800000) for arch in OCP),
        *(("bf8", arch, 0x476FFFFF, 0x7B, 0x7C, 0x37000000) for arch in OCP),
    ],
)
def test_the_ends_of_the_range(fmt, arch, last_finite, largest, overflow, last_zero):
    assert [narrow(bits, fmt, arch) for bits in (last_finite, last_finite + 1)] == [largest, overflow]
    assert [narrow(bits, fmt, arch) for bits in (last_zero, last_zero + 1)] == [0, 1]
    assert narrow(last_zero | 1 << 31, fmt, arch) == (0 if arch == "gfx942" else 0x80)


@pytest.mark.parametrize(
    ("bits", "seed", "ocp", "fnuz"),
    [
        (0x3F880000, 0x7FFFFFFF, 0x38, 0x40),
        (0x3F880000, 0x80000000, 0x39, 0x41),
        (0x3F880000, 0x000FFFFF, 0x38, 0x40),
        (0x3F800000, 0xFFFFFFFF, 0x38, 0x40),
        (0x3FFFFFFF, 0x00001000, 0x40, 0x48),
        (0x3B000001, 0xFFFFFFFF, 0x01, 0x02),
        (0x31000000, 0xFFFFFFFF, 0x01, 0x01),
    ],
)
def test_stochastic_rounding(bits, seed, ocp, fnuz):
    assert [narrow(bits, "fp8", arch, seed) for arch in ARCHS] == [fnuz] + [ocp] * (len(ARCHS) - 1)


@pytest.mark.parametrize("seed", [None, 0, 0xFFFFFFFF])
@pytest.mark.parametrize(
    ("arch", "value", "codes"),  # fp8 without and with FP16_OVFL, then bf8
    [
        *(("gfx942", nan, [0x80] * 4) for nan in (NAN, 0xFF800001)),
        *(("gfx942", big, [0x80, 0x7F, 0x80, 0x7F]) for big in (1e6, INF)),
        *(("gfx942", big, [0x80, 0xFF, 0x80, 0xFF]) for big in (-1e6, -INF)),
        *((arch, nan, [0xFF, 0xFF, 0xFE, 0xFE]) for arch in OCP for nan in (NAN, 0x7F800001, 0xFFFFFFFF)),
        *((arch, 1e6, [0x7F, 0x7E, 0x7C, 0x7B]) for arch in OCP),
        *((arch, -1e6, [0xFF, 0xFE, 0xFC, 0xFB]) for arch in OCP),
        ("gfx950", INF, [0x7F, 0x7E, 0x7C, 0x7B]),
        ("gfx1201", INF, [0x7F, 0x7F, 0x7C, 0x7C]),
        ("gfx1200", -INF, [0xFF, 0xFF, 0xFC, 0xFC]),
    ],
)
def test_special_values(arch, value, codes, seed):
    assert [narrow(value, fmt, arch, seed, ovfl) for fmt in ("fp8", "bf8") for ovfl in (False, True)] == codes


def test_widened_nans_and_infinities():
    assert {widen(0x80, fmt, "gfx942") for fmt in ("fp8", "bf8")} == {0xFFC00000}
    for arch in OCP:
        assert {widen(code, "fp8", arch) for code in (0x7F, 0xFF)} == {0xFFC00000}
        assert {widen(code, "bf8", arch) for code in (0x7D, 0x7E, 0x7F, 0xFD, 0xFE, 0xFF)} == {0xFFC00000}
        assert [widen(code, "bf8", arch) for code in (0x7C, 0xFC, 0x80)] == [
            0x7F800000,
            0xFF800000,
            0x80000000,
        ]


@pytest.mark.parametrize(
    ("arch", "program", "expected"),
    [
        ("gfx950", "v_cvt_pk_fp8_f32 v0, v1, -v1 op_sel:[0,0,1]", [0xB838BEEF]),
        ("gfx950", "v_cvt_sr_fp8_f32 v0, v1, 0 op_sel:[0,0,1,0]", [0xDEAD38EF]),
        ("gfx950", "v_cvt_sr_fp8_f32 v0, v1, 0 op_sel:[0,0,0,1]", [0xDE38BEEF]),
        ("gfx1201", "v_cvt_sr_fp8_f32 v0, -|v1|, 0 byte_sel:3", [0xB8ADBEEF]),
        ("gfx1201", "v_cvt_pk_fp8_f32 v0.h, 448.0, s1", [0x407EBEEF]),
        ("gfx950", "v_cvt_pk_fp8_f32 v0, -1, 1", [0xDEAD00FF]),
        ("gfx950", "v_cvt_pk_fp8_f32 v0, |-4.0|, neg(0.5)", [0xDEADB048]),
        ("gfx950", "v_cvt_f32_fp8_sdwa v0, v2 src0_sel:BYTE_2", [0x40800000]),
        ("gfx950", "v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_1", [0x40800000, 0x41000000]),
        ("gfx1201", "v_cvt_f32_fp8 v0, v2 byte_sel:1", [0x40000000]),
        ("gfx1201", "v_cvt_f32_fp8 v0, 0x7e384000 byte_sel:3", [0x43E00000]),
        ("gfx1201", "v_cvt_pk_f32_fp8 v[2:3], v2", [0x3F800000, 0x40000000]),
        ("gfx1201", "v_cvt_pk_f32_fp8_e32 v[0:1], v2.h", [0x40800000, 0x41000000]),
        ("gfx1201", "v_cvt_pk_f32_fp8 v[0:1], 0x3c00", [0x00000000, 0x3FC00000]),
    ],
)
def test_selectors_modifiers_and_sources(arch, program, expected):
    registers = {"v0": 0xDEADBEEF, "v1": 1.0, "v2": 0x50484038, "s1": 2.0}
    assert list(both_models(program, arch, registers).values()) == expected


@pytest.mark.filterwarnings("ignore:the rule .* has no effect on")
class TestRules:
    """Each open question's probe, under the default and under each alternative."""

    @pytest.mark.parametrize(
        ("rule", "choice", "arch", "probe", "default", "other"),
        [
            ("sr-rounding", "wrap-nearest", "gfx942", (0x3FFFFFFF, 0x1000), 0x48, 0x40),
            ("sr-rounding", "wrap-nearest", "gfx950", (1.0, 0xFFFFFFFF), 0x38, 0x39),
            ("sr-subnormal", "wide-seed", "gfx942", (0x3A800001, 0xFFFFFFFF), 0x01, 0x02),
            ("sr-subnormal", "wide-seed", "gfx942", (0x39800000, 0xC0000000), 0x01, 0x00),
            ("sr-subnormal", "wide-seed", "gfx950", (0x3A000000, 0xC0000000), 0x01, 0x00),
            ("pk-infinity", "keep", "gfx942", (INF, None), 0x7F, 0x80),
            ("pk-infinity", "keep", "gfx950", (INF, 0), 0x7E, 0x7E),
            ("sr-infinity", "keep", "gfx950", (INF, 0), 0x7E, 0x7F),
            ("sr-infinity", "saturate", "gfx1201", (INF, 0), 0x7F, 0x7E),
            ("narrow-nan", "keep-sign", "gfx950", (NAN, None), 0xFF, 0x7F),
            ("narrow-nan", "keep-sign", "gfx942", (NAN, None), 0x80, 0x80),
            ("fp8-format", "ocp", "gfx942", (1.0, None), 0x40, 0x38),
            ("fp8-format", "fnuz", "gfx950", (NAN, None), 0xFF, 0x80),
        ],
    )
    def test_narrowing(self, rule, choice, arch, probe, default, other):
        value, seed = probe
        assert narrow(value, "fp8", arch, seed, ovfl=True) == default
        assert narrow(value, "fp8", arch, seed, ovfl=True, rules={rule: choice}) == other

    def test_widened_nan(self):
        assert widen(0x80, "fp8", "gfx942", {"widen-nan": "positive"}) == 0x7FC00000
        keep_sign = {"widen-nan": "keep-sign"}
        assert [widen(code, "fp8", "gfx950", keep_sign) for code in (0x7F, 0xFF)] == [0x7FC00000, 0xFFC00000]

    @pytest.mark.parametrize(
        ("setting", "arch", "program", "default", "other"),
        [
            ("sdwa-mismatch=ordinary", "gfx950", "v_cvt_f32_fp8 v0, v2 src0_sel:WORD_1", [1], [4]),
            (
                "sdwa-mismatch=ordinary",
                "gfx950",
                "v_cvt_pk_f32_fp8 v[0:1], v2 src0_sel:BYTE_1",
                [4, 8],
                [2, 0],
            ),
            (
                "sdwa-mismatch=ordinary",
                "gfx950",
                "v_cvt_pk_f32_fp8 v[0:1], v2 src0_sel:BYTE_3",
                [1, 2],
                [8, 0],
            ),
            ("clamp-omod=ignored", "gfx950", "v_cvt_f32_fp8 v0, 64 clamp", None, [2]),
            ("clamp-omod=applied", "gfx950", "v_cvt_f32_fp8 v0, 64 clamp", None, [1]),
            ("clamp-omod=applied", "gfx950", "v_cvt_f32_fp8 v0, 64 mul:2", None, [4]),
            ("clamp-omod=ordinary", "gfx950", "v_cvt_f32_fp8 v0, 64 clamp", None, [1]),
            ("clamp-omod=ordinary", "gfx950", "v_cvt_f32_fp8 v0, 64 mul:2", None, [2]),
            (
                "clamp-omod=ordinary",
                "gfx950",
                "s_setreg_imm32_b32 hwreg(1, 0, 10), 0\nv_cvt_f32_fp8 v0, 64 mul:2",
                None,
                [4],
            ),
            (
                "clamp-omod=ordinary",
                "gfx950",
                "s_setreg_imm32_b32 hwreg(1, 0, 10), 0x200\nv_cvt_f32_fp8 v0, 64 mul:2",
                None,
                [2],
            ),
            ("scalar-source=undefined", "gfx942", "v_cvt_pk_fp8_f32 v0, 0, 0", [0], None),
            ("plain-widen=undefined", "gfx942", "v_cvt_f32_fp8 v0, v2", [0.5], None),
            (
                "plain-widen=stale",
                "gfx942",
                "v_cvt_f32_fp8 v0, v2 src0_sel:BYTE_3\nv_cvt_f32_fp8 v0, v2",
                [0.5],
                [4],
            ),
            (
                "constant-high-half=repeated",
                "gfx1201",
                "v_cvt_pk_f32_fp8 v[0:1], 64 op_sel:[1,0]",
                [0, 0],
                [2, 0],
            ),
        ],
    )
    def test_operands(self, setting, arch, program, default, other):
        name, choice = setting.split("=")
        for rules, expected in ((None, default), ({name: choice}, other)):
            if expected is None:
                with pytest.raises(vcvt.VcvtError, match=name):
                    vcvt.execute(program, arch, {"v2": 0x50484038}, rules=rules)
            else:
                bits = list(both_models(program, arch, {"v2": 0x50484038}, rules=rules).values())
                assert np.array(bits, np.uint32).view(np.float32).tolist() == expected


class TestPublicReports:
    """The values that these bug reports turn on."""

    @pytest.mark.parametrize(
        ("report", "arch", "fmt", "value", "options", "code"),
        [
            ("ROCm/rocm-systems/issues/9556", "gfx950", "fp8", 448.0 + 18, {}, 0x7F),
            ("ROCm/rocm-systems/issues/9556", "gfx950", "bf8", 57344.0 + 4096, {}, 0x7C),
            ("ROCm/rocm-systems/pull/9475", "gfx950", "fp8", INF, {}, 0x7F),
            ("triton-lang/triton/pull/7337", "gfx950", "fp8", 548.0, {}, 0x7F),
            ("triton-lang/triton/pull/7337", "gfx950", "fp8", 548.0, {"ovfl": True}, 0x7E),
            ("jax-ml/ml_dtypes/issues/400", "gfx1201", "fp8", 464.0, {}, 0x7E),
            ("jax-ml/ml_dtypes/issues/400", "gfx1201", "fp8", 465.0, {}, 0x7F),
            ("jax-ml/ml_dtypes/issues/400", "gfx1201", "fp8", 465.0, {"ovfl": True}, 0x7E),
            ("ROCm/rocm-systems/pull/8800", "gfx1201", "fp8", 500.0, {}, 0x7F),
            ("tinygrad/tinygrad/pull/16268", "gfx950", "bf8", 0x47700000, {}, 0x7C),
            ("sgl-project/sglang/pull/37140", "gfx950", "fp8", 256.0, {}, 0x78),
            ("sgl-project/sglang/pull/37140", "gfx950", "fp8", 272.0, {}, 0x78),
            ("ROCm/rocm-systems/issues/10591", "gfx950", "bf8", 1e-24, {}, 0x00),
            ("ROCm/llvm-project/pull/3275", "gfx1201", "fp8", 1.9375, {"seed": 0xFFFFFFFF}, 0x40),
            ("triton-lang/triton/pull/3997", "gfx942", "fp8", -1e-9, {}, 0x00),
            ("uccl-project/uccl/pull/804", "gfx942", "fp8", -240.0, {}, 0xFF),
            ("ROCm/aiter/pull/3903", "gfx1201", "fp8", 1.0, {}, 0x38),
        ],
    )
    def test_narrowing(self, report, arch, fmt, value, options, code):
        assert narrow(value, fmt, arch, **options) == code, report

    @pytest.mark.parametrize(
        ("report", "arch", "codes", "values"),
        [
            ("triton-lang/triton/issues/10745", "gfx942", [0x80], [NAN]),
            ("uccl-project/uccl/pull/804", "gfx950", [0xFF], [NAN]),
            ("triton-lang/triton/issues/11497", "gfx1201", [0x7E], [448]),
            ("ROCm/rocm-systems/pull/6870", "gfx950", range(0x79, 0x7F), range(288, 449, 32)),
        ],
    )
    def test_widening(self, report, arch, codes, values):
        widened = np.array([widen(code, "fp8", arch) for code in codes], np.uint32).view(np.float32)
        np.testing.assert_array_equal(widened, list(values), report)

    def test_gfx12_swaps_the_source_byte_bits(self):
        """llvm/llvm-project/pull/80502"""
        codes = [vcvt.assemble(f"v_cvt_f32_fp8_e64 v0, v1 byte_sel:{byte}", "gfx1201") for byte in range(4)]
        assert [code[1] >> 3 & 15 for code in codes] == [0, 2, 1, 3]

    def test_a_partial_write_keeps_the_rest(self):
        """tinygrad/tinygrad/pull/16258"""
        assert vcvt.cvt_pk_fp8_f32(1.0, 2.0, 0xDEADBEEF, False, "gfx950") == 0xDEAD4038
