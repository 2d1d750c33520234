"""`vcvt.triton.device`, and pytest's option `--vcvt-gpu`."""

import re
import runpy
import subprocess
import sys

import pytest

import vcvt
import vcvt.triton
from kernel_kit import CORPUS, triton_kernels

SUITE = """
import torch, triton
from triton_kernels import cast

def test_cast(device):
    x = torch.tensor([1.0, 300.0], device=device)
    y = torch.empty(2, dtype=torch.float8_e4m3fnuz, device=device)
    cast[1,](x, y, 2, BLOCK=64)
    assert y.tolist() == [1.0, 240.0]
    assert triton.runtime.driver.active.get_current_target().arch == "gfx950"
"""


@pytest.fixture
def cast(triton, torch):
    def run(x, dtype, count=None):
        y = torch.empty(x.shape, dtype=dtype)
        count = count or x.numel()
        triton_kernels().cast[triton.cdiv(count, 256),](x, y, count, BLOCK=256)
        return y

    return run


def test_each_gpu_gets_its_own_code(cast, torch):
    x, results = torch.tensor([1.0, 300.0, float("inf")]), {}
    for gpu in ("mi300x", "mi355x", "gfx1201", "mi300x"):
        with vcvt.triton.device(gpu) as model:
            results[model.arch] = cast(x, torch.float8_e4m3fnuz).view(torch.uint8).tolist()
        assert model.launches == 1
    assert results == {"gfx942": [64, 127, 127], "gfx950": [64, 127, 128], "gfx1201": [64, 127, 128]}


def test_a_stepping_runs_its_chips_code_under_its_own_rules(cast, torch):
    for gpu in ("gfx1250", "gfx1250-a0"):
        with vcvt.triton.device(gpu, rules={"scaled-infinity": "saturate"}) as model:
            y = cast(torch.tensor([1.0, 500.0, float("inf")] * 512), torch.float8_e4m3fn)
        assert (model.arch, y.tolist()) == (gpu, [1, 448, 448] * 512)


def test_an_overrun_is_a_fault_and_the_driver_is_put_back(cast, torch, triton):
    before = triton.runtime.driver._active
    with pytest.raises(vcvt.KernelFault, match="which has 400 bytes"), vcvt.triton.device("mi300x"):
        cast(torch.ones(100), torch.float16, count=101)
    assert triton.runtime.driver._active is before


def test_scalars_tuples_and_an_autotuner(triton, torch):
    import triton.language as tl

    @triton.autotune([triton.Config({"BLOCK": size}) for size in (64, 128)], key=[])
    @triton.jit
    def affine(pair, factor, offset, count, BLOCK: tl.constexpr):
        places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        tl.store(
            pair[1] + places, tl.load(pair[0] + places, places < count) * factor + offset, places < count
        )

    x, y = torch.arange(300.0), torch.zeros(300)
    with vcvt.triton.device("mi300x"):
        affine[lambda meta: (triton.cdiv(300, meta["BLOCK"]),)]((x, y), 0.5, -(2**33), 300)
    assert torch.equal(y, x * 0.5 - 2**33)


def test_a_matrix_instruction_is_refused_by_name(triton, torch):
    import triton.language as tl

    @triton.jit
    def square(x):
        places = x + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)
        tl.store(places, tl.dot(tl.load(places), tl.load(places)))

    with pytest.raises(vcvt.VcvtError, match=r"v_mfma.* matrix instructions"), vcvt.triton.device("mi300x"):
        square[1,](torch.ones(16, 16))


def test_a_tensor_descriptor_runs_unless_it_needs_tensor_instructions(triton, torch):
    import triton.language as tl
    from triton.tools.tensor_descriptor import TensorDescriptor

    @triton.jit
    def copy(described, y):
        tl.store(y + tl.arange(0, 64), described.load([0]))

    x, y = torch.arange(64.0), torch.zeros(64)
    with vcvt.triton.device("mi300x"):
        copy[1,](TensorDescriptor.from_tensor(x, [64]), y)
    assert torch.equal(x, y)
    with pytest.raises(vcvt.VcvtError, match="tensor instructions"), vcvt.triton.device("gfx1250"):
        copy[1,](TensorDescriptor.from_tensor(x, [64]), y)


def test_the_readmes_example(triton, torch, write):
    (example,) = re.findall(r"```python\n(.*?)```", (CORPUS.parents[2] / "README.md").read_text(), re.DOTALL)
    assert runpy.run_path(str(write(example, "example.py")))["y"].tolist() == [1, 3.25, 240, -240]


def run_suite(folder, gpu):
    (folder / "test_suite.py").write_text(SUITE)
    command = [sys.executable, "-m", "pytest", "--vcvt-gpu", gpu, "-o", f"pythonpath={CORPUS}"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_pytest_option_runs_a_suite_and_says_that_it_was_a_model(triton, torch, tmp_path):
    done = run_suite(tmp_path, "mi355x")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "1 passed" in done.stdout
    assert "ran on the model of gfx950, and not on a GPU" in done.stdout


def test_the_pytest_option_refuses_an_unknown_gpu(tmp_path):
    done = run_suite(tmp_path, "mi9")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "--vcvt-gpu: " in done.stderr
    assert "mi9" in done.stderr


def test_without_triton_it_names_the_extra():
    with pytest.raises(vcvt.VcvtError, match=r"\[triton\]"), vcvt.triton.device("mi300x"):
        pass
