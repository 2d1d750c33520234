"""Only kernels that hold exactly our bytes can run."""

import re
import subprocess
from dataclasses import replace

import pytest

from captures import PACK, PROBES, SMALL
from vcvt.isa import CDNA, TARGETS, Encoding, find_target, instructions
from vcvt_runner.capturing.schedule import make_schedule
from vcvt_runner.devices import Chip, find_chip
from vcvt_runner.errors import CompileError
from vcvt_runner.kernels import build, find_compilers, kernels_for
from vcvt_runner.kernels.compilers import Compiler
from vcvt_vectors.planning import plans as _plan

GFX950 = find_chip("gfx950", None)
HIGH = f"{PACK} v0, v1, v2 op_sel:[0,0,1]"
HIGH_BYTES = bytes.fromhex("00 40 a2 d2 01 05 02 00")


@pytest.fixture
def clang(llvm):
    return find_compilers(GFX950, "clang-22")[0]


@pytest.fixture
def kernels():
    groups = make_schedule(GFX950, only=[PACK]).groups
    return kernels_for(group for group in groups if group.asm in (HIGH, f"{PACK} v0, v1, v2"))


def editing(clang, *changes):
    def compile_edited(source, arch):
        for old, new in changes:
            source = source.replace(old, new)
        return clang.compile(source, arch)

    return Compiler("an odd compiler", compile_edited)


@pytest.mark.parametrize("misreading", ["op_sel:[0,0,0,1]", "nonsense"])
def test_a_form_that_the_compiler_misreads_goes_in_as_bytes(clang, kernels, misreading):
    built = build(kernels, GFX950, editing(clang, ("op_sel:[0,0,1]", misreading)))
    assert (built.respelled, built.absent, built.forms[HIGH]) == ({HIGH}, {}, HIGH_BYTES)


def test_a_compiler_that_cannot_give_our_bytes_is_refused(clang, kernels):
    odd = editing(clang, ("op_sel:[0,0,1]", ""), ("0xd2a24000", "0xd2a20000"))
    with pytest.raises(CompileError, match="was compiled to 00 00 a2 d2 01 05 02 00, but should be 00 40 a2"):
        build(kernels, GFX950, odd)


def test_an_error_outside_the_program_makes_no_form_absent(clang, kernels):
    chip = find_chip("gfx1251", find_target("gfx950"))
    with pytest.raises(CompileError, match="invalid instruction"):
        build(kernels, chip, editing(clang, ("s_getreg_b32", "s_no_such")))


@pytest.mark.parametrize(
    "triple", ["amdgcn-amd-amdhsa-", "amdgpu-amd-amdhsa-unknown", "amdgpu9.50-amd-amdhsa-unknown"]
)
def test_every_clangs_spelling_of_the_target_is_read(clang, kernels, tmp_path, triple):
    """The last is clang 24's. Here clang 22 assembles its own listing with that spelling in the note."""

    def compile_respelled(source, arch):
        options = ["-x", "hip", "--offload-device-only", "-nogpuinc", "-nogpulib", f"--offload-arch={arch}"]
        listing = subprocess.check_output(
            ["clang-22", *options, "-O2", "-S", "-", "-o", "-"], input=source, text=True
        )
        listing, count = re.subn(r"(amdhsa\.target: +)\S+", rf"\1{triple}-{arch}", listing)
        assert count == 1
        link = ["clang-22", "-target", "amdgcn-amd-amdhsa", f"-mcpu={arch}", "-x", "assembler", "-"]
        subprocess.run([*link, "-o", tmp_path / "kernels.co"], input=listing, text=True, check=True)
        return (tmp_path / "kernels.co").read_bytes()

    built = build(kernels, GFX950, Compiler("a newer clang", compile_respelled))
    assert f"{triple}-gfx950".encode() in built.module.data
    assert (built.module.arch, built.forms[HIGH]) == ("gfx950", HIGH_BYTES)


def test_a_ready_code_object_is_checked_before_it_runs(cli, code_object, write):
    def refusal(data, arch="gfx942", scope=SMALL):
        outcome = cli(
            "capture", "--dry-run", "--arch", arch, *scope, "--code-object", write(data, "other.co")
        )
        assert outcome.status == 2
        return outcome.err

    data = code_object.read_bytes()
    assert "but should be 00 40 a2 d2" in refusal(data.replace(HIGH_BYTES, b"\0\0" + HIGH_BYTES[2:]))
    assert "is for gfx942, not gfx950" in refusal(data, "gfx950")
    assert "has no kernel for" in refusal(data, scope=["--quick"])
    for broken in (b"", b"#!/bin/sh\n", data[:5000], data[:-100]):
        assert "not an ELF code object" in refusal(broken)


def test_a_ready_code_object_remembers_absent_forms(cli, clang, tmp_path):
    arguments = ("capture", "--dry-run", "--arch", "gfx1251", "--like", "gfx950", *PROBES)
    made = cli(*arguments, "--save-code", tmp_path / "new.co").out
    used = cli(*arguments, "--code-object", tmp_path / "new.co").out
    (absent,) = (line for line in made.splitlines() if line.startswith("Left out: "))
    assert absent in used
    assert "overwrites nothing" in cli(*arguments, "--save-code", tmp_path / "new.co").err


def test_the_waits_are_those_of_the_real_chip_whatever_plan_it_follows(clang, kernels):
    wait = bytes.fromhex("00 00 88 bf")  # s_wait_alu 0; on CDNA these bytes are a branch
    for arch, like, has_wait in (("gfx950", None, False), ("gfx1251", find_target("gfx950"), True)):
        module = build(kernels, find_chip(arch, like), clang).module
        assert {wait in code for code in module.kernels.values()} == {has_wait}


def test_the_kernels_compile_for_a_gfx11(clang):
    """clang 22 knows no gfx11 chip with fp8, so this one takes the plan's other conversions."""
    target = find_target("gfx1201")
    groups = make_schedule(find_chip(target.name, None)).files["v_cvt_f32_f16.yaml"][:1]
    built = build(kernels_for(groups), Chip("gfx1150", "gfx1150", target), clang)
    assert built.forms == {groups[0].asm: groups[0].program.code}


def test_a_new_record_needs_no_runner_code(clang, monkeypatch):
    pack = instructions.INSTRUCTIONS["v_cvt_pk_f16_f32"]
    record = replace(pack, name="v_cvt_pkrtz_f16_f32", own_encodings={CDNA: Encoding(0x296)})
    monkeypatch.setattr(_plan, "CONVERSIONS", (record,))
    groups = make_schedule(GFX950, quick=True).files["v_cvt_pkrtz_f16_f32.yaml"]
    built = build(kernels_for(groups), GFX950, clang)
    assert (built.respelled, built.forms["v_cvt_pkrtz_f16_f32 v0, v1, v2"].hex(" ")) == (
        set(),
        "00 00 96 d2 01 05 02 00",
    )


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_the_whole_plan_is_estimated_within_fifteen_minutes(target):
    schedule = make_schedule(find_chip(target.name, None))
    assert schedule.extent(*schedule.files).inputs > 36 << 32
    assert schedule.seconds <= 15 * 60
