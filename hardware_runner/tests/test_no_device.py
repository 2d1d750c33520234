"""What happens without a GPU, with the real bindings and the real runtime."""

import os
import shlex
import sys

import pytest

import toolchain
from captures import PROBES, real_rocm, vcvt
from vcvt_runner.devices import rocm as _rocm

without_gpu = pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="this machine has an AMD GPU")


def refusal(folder, env):
    outcome = vcvt("capture", "-o", folder, "--arch", "gfx942", env=env)
    assert (outcome.status, outcome.out, folder.exists()) == (3, "", False)
    return outcome.err


def test_without_hip_python_it_names_a_line_that_is_never_empty(folder, write, tmp_path):
    write("", "rocm/lib/libamdhip64.so")
    write("raise ModuleNotFoundError(name='hip')", "site/hip.py")
    message = refusal(folder, {"ROCM_PATH": str(tmp_path / "rocm"), "PYTHONPATH": str(tmp_path / "site")})
    assert "hip-python is not installed" in message
    assert f"{shlex.quote(sys.executable)} -m pip install 'hip-python>=10'" in message
    assert "install ROCm" not in message


@without_gpu
@pytest.mark.parametrize("line", toolchain.HIP_PYTHON_LINES)
@pytest.mark.tools
def test_without_a_runtime_or_a_device_it_says_which(folder, line):
    bindings = {"PYTHONPATH": str(toolchain.need(f"hip-python-{line}"))}
    assert "the HIP runtime does not load" in refusal(folder, bindings)
    message = refusal(folder, real_rocm(line) | {"ROCR_VISIBLE_DEVICES": "7"})
    for part in ("hipErrorNoDevice", "/dev/kfd does not exist", "ROCR_VISIBLE_DEVICES is set"):
        assert part in message


@without_gpu
@pytest.mark.tools
def test_the_old_lines_ignore_rocm_path_so_it_gives_the_library_path(folder):
    rocm = toolchain.need("rocm")
    message = refusal(folder, {"PYTHONPATH": str(toolchain.need("hip-python-6.4")), "ROCM_PATH": str(rocm)})
    assert f"export LD_LIBRARY_PATH={rocm}/lib:" in message


def test_a_library_that_is_found_but_does_not_link_gets_other_advice(monkeypatch, write, tmp_path):
    monkeypatch.setenv("ROCM_PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(write("", "lib/libamdhip64.so").parent))
    assert "old libstdc++" in _rocm.library_advice("version `GLIBCXX_3.4.30' not found")[0]
    assert _rocm.library_advice("libnuma.so.1: cannot open") == [
        f"see what it lacks: ldd {tmp_path}/lib/libamdhip64.so"
    ]


def test_without_permission_it_names_the_groups(monkeypatch):
    monkeypatch.setattr(_rocm.glob, "glob", lambda pattern: [pattern])
    monkeypatch.setattr(_rocm.os, "access", lambda node, mode: node != "/dev/kfd")
    assert (
        _rocm.access_advice()[0]
        == "you may not write to /dev/kfd: join the groups render and video, then log in again"
    )


@pytest.mark.exhaustive
def test_a_dry_run_needs_no_compiler(tmp_path):
    arguments = ("capture", "--dry-run", "--arch", "MI355X", *PROBES)
    bare = {"PATH": str(tmp_path), "ROCM_PATH": ""}
    if os.path.exists("/opt/rocm"):
        pytest.skip("this machine has ROCm's compilers")
    outcome = vcvt(*arguments, env=bare, cwd=tmp_path)
    assert (outcome.status, outcome.out.splitlines()[0]) == (0, "Plan for gfx950 (full)")
    assert "nothing was compiled" in outcome.err
    assert vcvt(*arguments, "--save-code", "kernels.co", env=bare, cwd=tmp_path).status == 3
    assert not list(tmp_path.iterdir())


@pytest.mark.tools
def test_nvrtc_compiles_the_cuda_kernels(folder):
    cuda = toolchain.need("cuda")
    env = {"PYTHONPATH": str(cuda), "LD_LIBRARY_PATH": str(cuda / "nvidia" / "cu13" / "lib")}
    assert "Compiler: NVRTC 13.0\nKernels: 4;" in vcvt("capture", "--dry-run", "--arch", "sm_90", env=env).out
    outcome = vcvt("capture", "-o", folder, "--arch", "sm_90", env=env | {"CUDA_VISIBLE_DEVICES": ""})
    assert (outcome.status, folder.exists()) == (3, False)
    assert "CUDA finds no GPU" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--dry-run --arch gfx1310", "add --like gfx1250"),
        ("--dry-run --arch gfx1202", "add --like gfx1201"),
        ("--dry-run --arch gfx940", "add --like gfx942"),
        ("--dry-run --arch gfx90a --like gfx950", "has no fp8"),
        ("--dry-run --arch sm_80", "they start at sm_89"),
        ("--dry-run --arch sm_90 --like gfx950", "runs PTX"),
        ("--dry-run --arch gfx942 --like gfx950", "vcvt has tests for gfx942 itself"),
        ("--dry-run --arch cdna9 --like gfx950", "as its compiler does"),
        ("--dry-run --arch gfx942 --only v_cvt_pk_fp8_f33", "did you mean v_cvt_pk_fp8_f32"),
        ("--dry-run --arch gfx942 --compiler no-such-clang", "is no program"),
        ("--like gfx1310", "not yet modelled"),
        ("--save-code kernels.co", "goes with --dry-run"),
        ("--refine check.json --quick", "neither --quick nor --only"),
        ("--refine no-such.json", "cannot read it"),
        ("--compiler hiprtc --code-object kernels.co", "give one of them"),
    ],
)
def test_bad_usage(cli, arguments, cause):
    outcome = cli("capture", *arguments.split())
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("PASS: no mismatch", "not the output of"),
        ('{"blocks": [{}]}', "not the output of"),
        ("[]", "not the output of"),
        ('{"blocks": []}', "nothing to refine"),
        (
            '{"blocks": [{"capture": "a", "chip": "gfx942", "arch": "gfx942", "file": "c/a.yaml", "asm": "s_endpgm\\"); x(",'
            '"mode": 240, "register": "v1", "bits": 32, "shift": 0, "in": {}, "first": 0, "last": 1}]}',
            "does not record on gfx942",
        ),
    ],
)
def test_bad_input_to_refine(cli, write, text, cause):
    outcome = cli("capture", "--dry-run", "--refine", write(text, "check.json"))
    assert outcome.status == 2
    assert cause in outcome.err
