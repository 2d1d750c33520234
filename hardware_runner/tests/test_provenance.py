"""The label, and what a capture says of the machine."""

import getpass
import socket
from types import SimpleNamespace

import pytest

from captures import PROBES, contents, vector_files
from vcvt_runner.capturing import provenance as _provenance
from vcvt_runner.devices import Device, simulation_sign
from vcvt_runner.devices import runtime as _runtime

MI300X = Device(0, "AMD Instinct MI300X", "gfx942:sramecc+:xnack-", {}, {"uuid": "00", "pci": "0000:05:00"})
PRIVATE = {
    "ROCR_VISIBLE_DEVICES": "GPU-4d2c9ab71e0f3c55",
    "HIP_VISIBLE_DEVICES": "0,1",
    "HSA_TOOLS_LIB": "/home/someone/tools.so",
}


def runtime(**changes):
    return SimpleNamespace(**{"version": 70253211, "nodes": ("/dev/null",)} | changes)


def test_a_gpu_with_no_sign_of_simulation_is_silicon(monkeypatch):
    monkeypatch.setenv("HSA_ENABLE_DTIF_FAST_COPY", "1")
    monkeypatch.setattr(_runtime, "mapped_files", lambda: ["/home/a/vcvt-vs-rocjitsu/lib/numpy.so"])
    assert simulation_sign(runtime(), MI300X) is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ROCJITSU_CONFIG", ""),
        ("HSA_MODEL_LIB", "model.so"),
        ("HSA_ENABLE_DTIF", "1"),
        ("LD_PRELOAD", "/opt/librocjitsu_kmd.so"),
    ],
)
def test_a_simulators_setting_forfeits_the_label(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert simulation_sign(runtime(), MI300X)


def test_so_does_its_library_its_version_or_the_lack_of_a_device_file(monkeypatch, tmp_path):
    assert simulation_sign(runtime(version=0), MI300X)
    assert simulation_sign(runtime(nodes=(str(tmp_path),)), MI300X)
    monkeypatch.setattr(_runtime, "mapped_files", lambda: ["/opt/rocm/lib/librocjitsu.so"])
    assert simulation_sign(runtime(), MI300X) == "rocjitsu is loaded"


def test_a_stand_in_that_poses_as_a_gpu_is_still_a_simulator(capture, folder):
    if _provenance.Path("/dev/kfd").exists() or _provenance.Path("/dev/dxg").exists():
        pytest.skip("this machine has a GPU's device file")
    assert (
        capture("--name MI300X --version 70253211", *PROBES, "--identify", "--despite-self-test").status == 0
    )
    origin = vector_files(folder)["probes.yaml"].origin
    assert (origin.kind, origin.provenance["software"]["runtime"]) == ("simulator", "HIP 7.2.53211")


@pytest.mark.parametrize(
    "name", ["HSA_OVERRIDE_GFX_VERSION", "HSA_OVERRIDE_GFX_VERSION_1", "HSA_HOTSWAP_ISA_OVERRIDE"]
)
def test_an_overridden_architecture_is_refused(cli, monkeypatch, folder, name):
    monkeypatch.setenv(name, "9.4.2")
    outcome = cli("capture", "-o", folder)
    assert (outcome.status, folder.exists()) == (3, False)
    assert f"unset {name}" in outcome.err


def test_nothing_identifies_the_machine(capture, folder, tmp_path):
    assert capture("", *PROBES, env=PRIVATE).status == 0
    text = b"".join(contents(folder).values()).decode()
    secrets = ["GPU-4d2c", "someone", "uuid", "pci", b"stand-in0".hex(), "/tmp", f"/{getpass.getuser()}"]
    assert [secret for secret in [*secrets, f" {socket.gethostname()}\n"] if secret in text] == []
    provenance = vector_files(folder)["probes.yaml"].origin.provenance
    assert [provenance["run"][name] for name in PRIVATE] == ["withheld", "0,1", "withheld"]
    assert provenance["device"] == {
        "name": "vcvt stand-in",
        "arch": "gfx942:sramecc+:xnack-",
        "revision": "1",
        "wave_size": "64",
        "compute_units": "4",
        "memory_bytes": str(1 << 30),
    }
    assert provenance["software"].keys() == {
        "runner",
        "runtime",
        "bindings",
        "driver",
        "library",
        "compiler",
        "system",
    }


@pytest.mark.parametrize("line", ["6.4", "10.0"])
def test_unless_that_is_asked_for(capture, folder, line):
    assert capture(f"--hip-python {line}", *PROBES, "--identify", env=PRIVATE).status == 0
    provenance = vector_files(folder)["probes.yaml"].origin.provenance
    assert provenance["device"]["uuid"] == b"\0stand-in0000001".hex()
    assert provenance["run"].items() >= PRIVATE.items()


@pytest.mark.parametrize(
    ("remark", "kept"),
    [
        ("https://github.com/RadeonOpenCompute/llvm-project roc-7.0.2 25385 0dda3adf", True),
        ("1~deb12u1", True),
        ("/home/someone/llvm-project/clang 0dda3adf", False),
        ("git@github.com:someone/llvm-project.git 0dda3adf", False),
        ("https://github.com/someone/llvm-project 0dda3adf", False),
    ],
)
def test_a_compilers_private_origin_is_left_out(remark, kept):
    name = f"hipRTC (clang version 20.0.0git ({remark}))"
    assert _provenance._PRIVATE_REMARK.sub("", name) == (name if kept else "hipRTC (clang version 20.0.0git)")
