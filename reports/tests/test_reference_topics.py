"""The pages on formats and chips, against ml_dtypes and ROCm's tables."""

import re
import subprocess

import ml_dtypes
import numpy as np
import pytest

import vcvt
from reference_kit import arches_of, first_element, hexes, read, section, tables
from vcvt.isa import ARCHITECTURES, FORMATS, INSTRUCTIONS
from vcvt_reports.manual.topics import stochastic


def decoded(codes, dtype):
    with np.errstate(invalid="ignore"):
        return np.array(codes, f"u{np.dtype(dtype).itemsize}").view(dtype).astype(np.float64)


@pytest.mark.parametrize("fmt", FORMATS, ids=lambda fmt: fmt.name)
def test_a_formats_values_are_those_of_ml_dtypes(fmt):
    text, dtype = (
        read(f"formats/{fmt.name.lower().replace(' ', '-')}.md"),
        getattr(ml_dtypes, fmt.dtype, fmt.dtype),
    )
    rows, limits = (
        tables(section(text, "Values"))[0][1:],
        {title: cells for title, *cells in tables(section(text, "Limits"))[0]},
    )
    if fmt.width <= 8:
        assert [repr(float(cell)) for row in rows for cell in row[1:]] == list(
            map(repr, decoded(range(1 << fmt.width), dtype).tolist())
        )
    for code, *powers in rows if fmt.width > 8 else ():
        first, step = (2.0 ** int(each[2:]) if each != "0" else 0 for each in powers)
        assert decoded([hexes(code)[0], hexes(code)[0] + 1], dtype).tolist() == [first, first + step]
    info = ml_dtypes.finfo(dtype)
    for title, expected in (
        ("Largest", info.max),
        ("Smallest normal", info.smallest_normal),
        ("Smallest subnormal", info.smallest_subnormal),
    ):
        assert decoded(hexes(limits[title][0]), dtype) == float(expected) == np.float32(limits[title][1])
    assert np.isnan(decoded(hexes(limits["NaN"][0]), dtype)).all()
    assert np.isinf(decoded(hexes(limits["Inf"][0]), dtype)).all()
    names = [
        cell.strip("`").split(" = ")[0] for _, cell in tables(section(text, "Names"))[0][1:] if cell != "none"
    ]
    assert {vcvt.format_info(name).name for name in names} == {fmt.name}


def test_the_support_matrix_is_rocms(shared):
    theirs = next(
        each
        for each in tables((shared / "libraries.md").read_text().replace("| |", "|  |"))
        if each[0][0] == "Architecture"
    )[1:]
    (header, *marks), (_, *products) = tables(read("support.md"))[:2]
    newer = {each.name for each in ARCHITECTURES if each.source}
    marks, products = ([row for row in rows if row[0] not in newer] for rows in (marks, products))
    layouts = {"fp8": "E4M3", "bf8": "E5M2", "fp6": "E2M3", "bf6": "E3M2", "fp4": "E2M1"}
    for (title, listed, types, matrix), row, (name, gfx, ours, _) in zip(
        theirs, marks, products, strict=True
    ):
        assert (f"{name} ({gfx})", ours) == (title, listed)
        formats = [re.search(r"\[(\w+) ?(\w*)\]", each).groups() for each in header[1:-1]]
        assert [cell in ("✓", "disputed") for cell in row[1:]] == [
            *(layouts[kind] in types and flavour in types for kind, flavour in formats),
            "tensorfloat32" in matrix,
        ]


@pytest.mark.parametrize(
    ("name", "dtypes"),
    [("fp8", ("float8_e4m3fnuz", "float8_e4m3fn")), ("bf8", ("float8_e5m2fnuz", "float8_e5m2"))],
)
def test_changed_values_are_where_ml_dtypes_differs(name, dtypes):
    """Every threshold is at a multiple of 2^16, so those inputs and their neighbours stand for all."""
    text = section(read("mi300-to-mi350.md"), name)
    spans = [(hexes(row[0])[0], hexes(row[0])[-1]) for row in tables(text)[1][1:]]
    inputs = (np.arange(1 << 16, dtype=np.uint32)[:, None] << 16 | np.uint32([0, 1, 0xFFFF])).ravel()
    with np.errstate(all="ignore"):
        old, new = (
            inputs.view(np.float32).astype(getattr(ml_dtypes, each)).astype(np.float32) for each in dtypes
        )
    differs = (old.view(np.uint32) != new.view(np.uint32)) & ~(np.isnan(old) & np.isnan(new))
    assert (differs == np.any([(first <= inputs) & (inputs <= last) for first, last in spans], axis=0)).all()
    assert f"exactly these {sum(last - first + 1 for first, last in spans):,} of" in text


@pytest.mark.parametrize("name", ["fp8", "bf8"])
def test_changed_codes_replay(name):
    text, instruction = read(f"mi300-to-mi350-{name}.md"), INSTRUCTIONS[f"v_cvt_pk_{name}_f32"]
    plain, clamping = ([hexes(" ".join(row)) for row in each[1:]] for each in tables(text))
    for rows, setting in ((plain, ""), (clamping, "FP16_OVFL")):
        for *ends, old, new in rows:
            assert {
                tuple(first_element(instruction, arch, end, setting) for arch in ("gfx942", "gfx950"))
                for end in ends
            } == {(old, new)}
    inputs = np.arange(1 << 16, dtype=np.uint32) << 16 | 1
    old, new = (vcvt.quantize(inputs.view(np.float32), name, arch) for arch in ("gfx942", "gfx950"))
    assert (
        (old != new) == np.any([(first <= inputs) & (inputs <= last) for first, last, *_ in plain], axis=0)
    ).all()


def test_the_stochastic_plots_follow_the_closed_forms():
    """From f32 the chance is the fraction of a step; from bf16 a subnormal's is cut to four bits."""
    normal = stochastic.spreads(stochastic._how("v_cvt_sr_fp8_f32"), 0x38, 2, 16)
    assert [(each.chance, each.bias) for each in normal] == [(at % 16 / 16, 0) for at in range(32)]
    tiny = stochastic.spreads(stochastic._how("v_cvt_scalef32_sr_fp8_bf16"), 0, 1, 64)
    assert [(each.chance, each.bias) for each in tiny] == [(at // 4 / 16, -(at % 4) / 64) for at in range(64)]


def test_a_replacement_has_the_types_and_the_rounding_of_what_it_replaces():
    def job(name):
        return name.split("_")[-2:], "_sr_" in name, "_scale" in name

    ((_, *rows),) = tables(section(read("mi350-to-gfx1250.md"), "Instructions that go"))
    pairs = [
        (old, re.search(r"`(\w+)`", new)[1]) for olds, new in rows for old in re.findall(r"`(\w+)`", olds)
    ]
    on = {name: arches_of(each) for name, each in INSTRUCTIONS.items()}
    assert sorted(old for old, _ in pairs) == sorted(
        name for name in on if "gfx950" in on[name] and "gfx1250" not in on[name]
    )
    assert all(job(old) == job(new) and "gfx1250" in on[new] for old, new in pairs)


def test_the_porting_page_shows_the_known_changes():
    text = read("mi350-to-gfx1250.md")
    scales, specials, lines = (
        tables(section(text, heading))[0][1:]
        for heading in ("The scale", "Special values", "Constants, halves and clamp")
    )
    assert [row[1:4] for row in scales[:2]] == [
        ["1 and 1", "2^-127 and 2^-127", "2^-127 and 2^-127"],
        ["2^-127 and 2^-127", "1 and 1", "1 and 2^-127"],
    ]
    assert {
        row[1]: (*hexes(row[2] + row[3]), row[4].split("`")[1])
        for row in specials
        if row[0] == "Inf, FP16_OVFL"
    } == {
        "f16": (0x7BFF, 0x7C00, "sr16-infinity"),
        "bf16": (0x7F7F, 0x7F80, "sr16-infinity"),
        "fp8 OCP": (0x7E, 0x7F, "scaled-infinity"),
        "bf8 OCP": (0x7B, 0xFE, "scaled-infinity"),
    }
    for line, given, *cells, _ in lines:
        registers = {name: int(bits, 16) for name, bits in re.findall(r"(v\d) = (\w+)", given)}
        assert cells[0] != cells[1]
        for arch, cell in zip(("gfx950", "gfx1250", "gfx1250-a0"), cells, strict=True):
            assert all(vcvt.execute(line.strip("`"), arch, registers)["v0"] == bits for bits in hexes(cell))


@pytest.mark.filterwarnings("ignore:s_getreg_b32 reads MODE bits")
def test_the_banks_are_where_the_page_says():
    ((_, *rows),) = tables(section(read("gpus/gfx1250.md"), "High registers"))
    for slot, (_, in_mode, in_immediate) in enumerate(rows):
        names = [f"v{at + 256 * (at == slot)}" for at in range(4)]
        program = (
            f"s_set_vgpr_msb {1 << int(in_immediate.split(':')[1])}\n"
            "v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3\ns_getreg_b32 s0, hwreg(HW_REG_MODE)"
        )
        written = vcvt.execute(program, "gfx1250", dict(zip(names[1:], (1.0, 2.0, 0), strict=True)))
        assert written == {names[0]: 0x40003F80, "s0": 0xF0 | 1 << int(in_mode.split(":")[1])}


def test_tf32_is_ticked_only_where_llvm_has_its_instruction(llvm):
    marks = {row[0]: row[-1] for row in tables(read("support.md"))[0][1:]}
    for each in (each for each in ARCHITECTURES if each.tensorfloat32):
        command = ["llvm-mc-22", "-triple=amdgcn", f"-mcpu={each.gfx}"]
        line = "v_mfma_f32_16x16x8_xf32 a[0:3], v[2:3], v[4:5], a[0:3]"
        done = subprocess.run(command, input=line, capture_output=True, text=True, check=False)
        assert marks[each.name] == ("disputed" if done.returncode else "✓")


def test_a_source_with_no_commit_leads_to_its_files_and_its_caveat():
    text = read("instructions/v_cvt_scalef32_sr_fp8_f32.md")
    assert "[rocm-systems, at an unknown commit](../evidence.md#sources-with-no-known-commit)" in text
    caveats = section(read("evidence.md"), "Sources with no known commit")
    assert re.search(r"mi350x-capture.yaml.* not public.*scaled_fp8_narrow_test.cpp.* not known", caveats)
