"""`execute` and the builtin-named functions."""

import inspect
import pickle

import ml_dtypes
import numpy as np
import pytest

import vcvt
from strategies import ARCHS
from vcvt.isa import CONVERSIONS

PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"


@pytest.mark.parametrize(
    "arch",
    [
        "gfx942",
        "GFX942",
        "gfx942:sramecc+:xnack-",
        "cdna3",
        "CDNA 3",
        "MI300X",
        "mi325x",
        "AMD Instinct MI300A",
    ],
)
def test_names_of_a_target(arch):
    assert vcvt.execute(f"{PACK} op_sel:[0,0,1]", arch, {"v0": 0xDEADBEEF, "V1": 1.0, "v2": 2.0}) == {
        "v0": 0x4840BEEF
    }


@pytest.mark.parametrize(
    ("arch", "cause"),
    [
        *((name, "has no fp8") for name in ("gfx90a", "MI250X", "mi100", "rdna3", "gfx1100", "RX 7900 XTX")),
        *((name, "not yet modelled") for name in ("gfx1310", "gfx13-generic")),
        ("mi300z", "did you mean mi300"),
        ("mi400", "unknown GPU 'mi400'; vcvt models"),
        (942, "must be a name"),
    ],
)
def test_other_gpus_are_refused(arch, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.execute(PACK, arch, {"v1": 0, "v2": 0})


@pytest.mark.parametrize(
    ("registers", "options", "cause"),
    [
        ({"v1": 0}, {}, "missing source register v2"),
        ({"v1": 1 << 32, "v2": 0}, {}, "v1: 0x100000000 is wider than 32 bits"),
        ({"v1": 10**5000, "v2": 0}, {}, "wider than 32 bits"),
        ({"v1": [0, 1 << 32], "v2": 0}, {}, "wider than 32 bits"),
        ({"v1": "1.0", "v2": 0}, {}, "no array of floats"),
        ({"v1": b"\x00\x00\x80\x3f", "v2": 0}, {}, "no array of floats"),
        ({"v1": True, "v2": 0}, {}, "not bool"),
        ({"v1": 1j, "v2": 0}, {}, "not complex"),
        ({"v1": [[1], [1, 2]], "v2": 0}, {}, "rectangular"),
        ({"v1": np.zeros(2, ml_dtypes.float8_e4m3fn), "v2": 0}, {}, "codes or values"),
        ({"v1": [1, 2], "v2": [1, 2, 3]}, {}, "do not broadcast"),
        ({"v1": 0, "V1": 0}, {}, "repeated"),
        ({"v[2:1]": 0}, {}, "is no register"),
        ([1, 2], {}, "must map names"),
        ({"v1": 0, "v2": 0}, {"mode": True}, "mode must be"),
        ({"v1": 0, "v2": 0}, {"wave": 32}, "64 lanes on gfx942"),
        ({"v1": 0, "v2": 0}, {"exec_mask": 1 << 64}, "at most 64 bits"),
        ({"v1": 0, "v2": 0, "s0": [1, 2]}, {"exec_mask": 1}, "whole wave"),
        ({"v1": 0, "v2": 0}, {"rules": {"sr-roundin": "x"}}, "did you mean sr-rounding"),
        ({"v1": 0, "v2": 0}, {"rules": {"sr-rounding": "x"}}, "choose from carry-truncate"),
    ],
)
def test_bad_arguments_name_the_cause(registers, options, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.execute(PACK, "gfx942", registers, **options)


def test_single_values_give_ints_and_arrays_give_uint32():
    single = vcvt.execute(PACK, "gfx950", {"v1": np.float32(1), "v2": np.uint32(0x40000000), "v0": -1})["v0"]
    assert (type(single), single) == (int, 0xFFFF4038)
    lanes = vcvt.execute(PACK, "gfx950", {"v1": np.array([[1.0], [2.0]]), "v2": [0x3F800000, 4.0]})["v0"]
    assert (lanes.dtype, lanes.tolist()) == (np.uint32, [[0x3838, 0x4838], [0x3840, 0x4840]])
    assert vcvt.execute(PACK, "gfx950", {"v1": np.zeros((0, 3)), "v2": 0})["v0"].shape == (0, 3)


def test_a_signalling_nan_keeps_its_bits():
    nan = np.uint32(0x7F800001).view(np.float32)
    assert vcvt.execute("v_mov_b32 v0, v1", "gfx942", {"v1": nan}) == {"v0": 0x7F800001}


def test_large_arrays_agree_with_quantize():
    bits = np.random.default_rng(0).integers(0, 1 << 32, (2, (1 << 20) + 77), dtype=np.uint32)
    result = vcvt.execute("v_cvt_sr_bf8_f32 v0, v1, v2", "gfx950", {"v1": bits[0], "v2": bits[1]})["v0"]
    np.testing.assert_array_equal(
        result, vcvt.quantize(bits[0].view(np.float32), "bf8", "gfx950", random_bits=bits[1])
    )


def test_exec_mask_keeps_inactive_lanes():
    result = vcvt.execute(PACK, "gfx1201", {"v0": 7, "v1": 1.0, "v2": 0}, exec_mask=0b101)["v0"]
    assert result.tolist() == [0x38, 7, 0x38] + [7] * 29
    result = vcvt.execute(PACK, "gfx1201", {"v1": np.ones(128), "v2": 0}, exec_mask=1 << 63, wave=64)["v0"]
    assert np.flatnonzero(result).tolist() == [63, 127]


def test_mode_is_set_by_the_caller_and_by_the_program():
    registers = {"v1": 1000.0, "v2": 0, "s1": 1}
    assert vcvt.Mode(fp16_ovfl=True).bits == 0x8000F0
    assert vcvt.execute(PACK, "gfx950", registers, mode=0x8000F0) == {"v0": 0x7E}
    program = f"s_setreg_b32 hwreg(HW_REG_MODE, 23, 1), s1\n{PACK}\ns_setreg_imm32_b32 hwreg(1, 23, 1), 2\n{PACK} op_sel:[0,0,1]"
    assert vcvt.execute(program, "gfx950", registers) == {"v0": 0x007F007E}
    program = "s_round_mode 0x16\ns_denorm_mode 9\ns_getreg_b32 s0, hwreg(1, 0, 8)\ns_movk_i32 s1, 0x8001"
    assert vcvt.execute(program, "gfx1201") == {"s0": 0x96, "s1": 0xFFFF8001}
    with pytest.raises(vcvt.VcvtError, match="must be one value"):
        vcvt.execute("s_setreg_b32 hwreg(1), s1", "gfx950", {"s1": [0, 1]})
    for fields in ({"round_f32": 4}, {"fp16_ovfl": "no"}):
        with pytest.raises(vcvt.VcvtError, match=next(iter(fields))):
            vcvt.Mode(**fields)


@pytest.mark.parametrize("wrap", [float, lambda value: [1.0, value]])
@pytest.mark.usefixtures("published_evidence")
def test_strict_raises_only_where_an_unsettled_rule_decides(wrap):
    def run(arch, value):
        return vcvt.execute(PACK, arch, {"v1": wrap(value), "v2": 0}, mode=0x8000F0, strict=True)["v0"]

    with pytest.raises(vcvt.UnsettledRuleError, match="pk-infinity"):
        run("gfx942", np.inf)
    assert np.max(run("gfx942", 1e9)) == 0x7F
    assert np.max(run("gfx1201", np.inf)) == 0x7F


@pytest.mark.parametrize("arch", ARCHS)
@pytest.mark.parametrize("fmt", ["fp8", "bf8"])
def test_builtins_round_trip_through_every_selector(arch, fmt):
    pack, stochastic = getattr(vcvt, f"cvt_pk_{fmt}_f32"), getattr(vcvt, f"cvt_sr_{fmt}_f32")
    widen, unpack = getattr(vcvt, f"cvt_f32_{fmt}"), getattr(vcvt, f"cvt_pk_f32_{fmt}")
    values, word = [1.0, -2.0, 3.0, 0.5], 0
    for byte, value in enumerate(values):
        word = stochastic(value, 0xFFFFFFFF, word, byte, arch)
    assert list(word.to_bytes(4, "little")) == vcvt.quantize(values, fmt, arch).tolist()
    assert pack(3.0, 0.5, pack(1.0, -2.0, 0, False, arch), True, arch=arch) == word
    assert [widen(word, byte, arch) for byte in range(4)] == values
    assert [*unpack(word, False, arch), *unpack(word, True, arch)] == values
    assert widen([word, 0], 1, arch).tolist() == [-2.0, 0.0]


def test_builtins_speak_of_their_own_arguments():
    with pytest.raises(vcvt.VcvtError, match="byte must be"):
        vcvt.cvt_f32_fp8(0, 4, "gfx942")
    with pytest.raises(vcvt.VcvtError, match=r"^seed: "):
        vcvt.cvt_sr_fp8_f32(1.0, 1 << 32, 0, 0, "gfx942")
    with pytest.warns(vcvt.VcvtWarning, match=r"write 448\.0"):
        assert vcvt.cvt_pk_fp8_f32(448, 0, 0, False, "gfx950") == 0
    assert vcvt.cvt_f32_fp8(0x80, 0, "gfx942", strict=False).view(np.uint32) == 0xFFC00000


def test_the_public_surface_is_deliberate():
    names = {name for name, value in vars(vcvt).items() if name[0] != "_" and not inspect.ismodule(value)}
    assert names == set(vcvt.__all__) - {
        "__version__",
        "Kernel",
        "KernelRun",
        "load_kernel",
    }  # those load late
    for name in set(vcvt.__all__) - {"__version__"}:
        assert getattr(vcvt, name).__name__ == name
        assert inspect.getdoc(getattr(vcvt, name))


def test_floats_where_bits_belong_are_noticed():
    with pytest.warns(vcvt.VcvtWarning, match="v2 is read as a seed"):
        assert vcvt.execute("v_cvt_sr_fp8_f32 v0, v1, v2", "gfx950", {"v1": 1.0625, "v2": -0.0}) == {
            "v0": 0x39
        }
    with pytest.raises(vcvt.VcvtError, match="seed is a 32-bit integer"):
        vcvt.cvt_sr_fp8_f32(1.0625, [0.99], 0, 0, "gfx950")
    with pytest.raises(vcvt.VcvtError, match="src is a 32-bit integer"):
        vcvt.cvt_f32_fp8(56.0, 0, "gfx950")
    with pytest.raises(vcvt.VcvtError, match="unknown option fp16_ovfl"):
        vcvt.cvt_f32_fp8(56, 0, "gfx950", fp16_ovfl=True)


@pytest.mark.parametrize("constant", ["0x38", "0x4038"])
def test_the_high_half_of_any_constant_is_unknown(constant):
    with pytest.raises(vcvt.UnsettledRuleError, match="constant-high-half"):
        vcvt.execute(f"v_cvt_pk_f32_fp8 v[0:1], {constant} op_sel:[1,0]", "gfx1201", strict=True)


def test_a_builtin_is_offered_for_every_conversion_that_the_compiler_has_one_for():
    plain_casts = {"cvt_f16_f32", "cvt_f32_f16", "cvt_f32_bf16", "cvt_pk_f16_f32", "cvt_pk_bf16_f32"}
    names = {each.name.removeprefix("v_") for each in CONVERSIONS} - plain_casts
    assert names <= set(vcvt.__all__)
    for name in names:
        function = getattr(vcvt, name)
        assert (function.__name__, pickle.loads(pickle.dumps(function))) == (name, function)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("v2", 1.0, 0), "a is 'v2', which is no array"),
        ((1.0, 1.0, 1 << 32), "old: 0x100000000 is wider"),
        (([1.0] * 2, [1.0] * 3, 0), r"together: a \(2,\), b \(3,\)"),
    ],
)
def test_a_builtins_refusal_names_its_argument_and_keeps_the_users_text(arguments, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.cvt_pk_fp8_f32(*arguments, False, "gfx942")


@pytest.mark.parametrize(
    ("arch", "rest"), [("gfx9-4-generic", 0), ("gfx11-generic", 0xAAAA), ("gfx1151", 0xAAAA)]
)
def test_a_target_without_fp8_has_only_the_f16_conversions(arch, rest):
    asm = "v_cvt_f16_f32_e32 v0, v1"
    assert vcvt.execute(asm, arch, {"v0": 0xAAAAAAAA, "v1": 1.0}) == {"v0": rest << 16 | 0x3C00}
    assert vcvt.disassemble(vcvt.assemble(asm, arch), arch) == asm
    assert "only the model's prediction" in str(vcvt.explain(asm, arch, {"v1": 1.0}))
    with pytest.raises(vcvt.VcvtError, match="has no v_cvt_pk_fp8_f32; it exists on gfx942"):
        vcvt.execute("v_cvt_pk_fp8_f32 v0, 0, 0", arch)
    with pytest.raises(vcvt.VcvtError, match="has no fp8"):
        vcvt.quantize([1.0], "fp8", arch)
