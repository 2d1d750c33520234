"""What must hold for any input."""

import contextlib
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vcvt
from strategies import archs, f32_bits, formats, rule_choices, statements, targets, vector_statements, words
from vcvt.asm import SDWA_SELECTORS, encode, to_text
from vcvt.asm.decoder import decode
from vcvt.errors import UndefinedResultError
from vcvt.isa import find_target, rules_for

pytestmark = pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")

finite_bits = f32_bits().filter(lambda bits: bits >> 23 & 0xFF != 0xFF)


def as_floats(bits):
    return np.array(bits, np.uint32).view(np.float32)


@given(st.data(), targets, rule_choices, st.integers(0, 0x3FF), st.booleans(), st.integers(0, 7))
def test_the_models_agree_on_programs(data, target, rules, fields, ovfl, exec_mask):
    program = b"".join(
        map(
            encode, data.draw(st.lists(vector_statements(target, vgprs=4, dpp=False), min_size=1, max_size=4))
        )
    )
    scalars = dict.fromkeys(
        (name for code, name in target.family.register_names.items() if code < 256), data.draw(f32_bits())
    )
    lanes = [{f"v{index}": data.draw(f32_bits() | words) for index in range(4)} for _ in range(3)]
    lanes = [
        lane | {f"v{index}": (lane[f"v{index % 4}"] + 0x12345 * index) % 2**32 for index in range(4, 72)}
        for lane in lanes
    ]
    arrays = {name: [lane[name] for lane in lanes] for name in lanes[0]}
    options = {"mode": ovfl << 23 | fields, "rules": rules}
    try:
        expected = [vcvt.execute(program, target.name, scalars | lane, **options) for lane in lanes]
    except UndefinedResultError:
        with pytest.raises(UndefinedResultError):
            vcvt.execute(program, target.name, scalars | arrays, **options)
        return
    for mask in (None, exec_mask):
        results = vcvt.execute(program, target.name, scalars | arrays, exec_mask=mask, **options)
        for index, lane in enumerate(lanes):
            wanted = (
                expected[index]
                if mask is None or mask >> index & 1
                else {name: lane[name] for name in results}
            )
            assert {name: int(values[index]) for name, values in results.items()} == wanted


@given(
    archs,
    formats,
    rule_choices,
    st.booleans(),
    st.booleans(),
    st.lists(st.tuples(f32_bits(), words), min_size=20, max_size=70),
)
def test_quantize_agrees_with_the_reference(arch, fmt, rules, ovfl, stochastic, pairs):
    values, seeds = zip(*pairs, strict=True)
    codes = vcvt.quantize(
        as_floats(values), fmt, arch, fp16_ovfl=ovfl, random_bits=seeds if stochastic else None, rules=rules
    )
    program, mode = f"v_cvt_{'sr' if stochastic else 'pk'}_{fmt}_f32 v0, v1, v2", vcvt.Mode(fp16_ovfl=ovfl)
    expected = [
        vcvt.execute(program, arch, {"v1": a, "v2": b}, mode=mode, rules=rules)["v0"] & 0xFF for a, b in pairs
    ]
    assert codes.tolist() == expected


@given(archs, formats, f32_bits(), words, words, st.integers(0, 3))
def test_kept_bits_are_kept(arch, fmt, value, second, old, byte):
    pack, stochastic = getattr(vcvt, f"cvt_pk_{fmt}_f32"), getattr(vcvt, f"cvt_sr_{fmt}_f32")
    for convert, part, width in ((pack, byte % 2, 16), (stochastic, byte, 8)):
        alone = convert(value, second, 0, 0, arch)
        assert alone >> width == 0
        field = (1 << width) - 1 << part * width
        assert convert(value, second, old, part, arch) == old & ~field | alone << part * width


@given(archs, formats, st.lists(finite_bits, min_size=2, max_size=40), st.none() | words)
def test_rounding_is_monotonic(arch, fmt, bits, seed):
    codes = vcvt.quantize(np.sort(as_floats(bits)), fmt, arch, fp16_ovfl=True, random_bits=seed)
    assert (np.diff(vcvt.dequantize(codes, fmt, arch)) >= 0).all()


@given(archs, formats, finite_bits, words)
def test_stochastic_rounding_gives_a_neighbour(arch, fmt, bits, seed):
    narrow = rules_for(find_target(arch)).format(fmt)
    grid = [narrow.value(code) for code in range(narrow.max_code + 1)]
    value = float(as_floats(bits))
    below = max(point for point in grid if point <= abs(value))
    above = min((point for point in grid if point >= abs(value)), default=below)
    code = getattr(vcvt, f"cvt_sr_{fmt}_f32")(bits, seed, 0, 0, arch, mode=vcvt.Mode(fp16_ovfl=True))
    assert abs(narrow.value(code)) in ((below, above) if seed else (below,))
    assert narrow.value(code) * value >= 0


@given(st.data(), targets)
def test_text_and_machine_code_round_trip(data, target):
    program = data.draw(st.lists(statements(target), min_size=1, max_size=3))
    code = b"".join(map(encode, program))
    assert decode(code, target) == program
    assert vcvt.assemble(vcvt.disassemble(code, target.name), target.name) == code


FRAGMENTS = st.sampled_from(
    [*",|-[]():.;\n 019", "0x", "1e999", "9" * 5000, "lit(", "v[", "/*", ".h", "op_sel:", "٣", "İ", "\0"]
)


@given(st.data(), targets)
def test_the_assembler_fails_only_with_our_error(data, target):
    text = to_text(data.draw(statements(target)))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + data.draw(FRAGMENTS | st.text(max_size=3))
            + text[start + data.draw(st.integers(0, 4)) :]
        )
    with contextlib.suppress(vcvt.VcvtError):
        code = vcvt.assemble(text, target.name)
        assert b"".join(map(encode, decode(code, target))) == code


@given(st.data(), targets)
def test_the_decoder_fails_only_with_our_error(data, target):
    code = bytearray(encode(data.draw(statements(target))) + data.draw(st.binary(max_size=4)))
    for bit in data.draw(st.lists(st.integers(0, 8 * len(code) - 1), max_size=3)):
        code[bit // 8] ^= 1 << bit % 8
    try:
        text = vcvt.disassemble(code, target.name)
    except vcvt.VcvtError:
        return
    assert vcvt.assemble(text, target.name) == code


@pytest.mark.parametrize("choice", ["pseudo-code", "ordinary"])
@pytest.mark.parametrize("selector", SDWA_SELECTORS)
@pytest.mark.parametrize("instruction", ["v_cvt_f32_bf8 v0", "v_cvt_pk_f32_fp8 v[0:1]"])
def test_the_models_agree_on_every_sdwa_selector(instruction, selector, choice):
    run = partial(
        vcvt.execute, f"{instruction}, v2 src0_sel:{selector}", "gfx950", rules={"sdwa-mismatch": choice}
    )
    assert {name: int(lanes[0]) for name, lanes in run({"v2": [0x5AC3B147]}).items()} == run(
        {"v2": 0x5AC3B147}
    )
