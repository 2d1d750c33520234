"""The fast path on other hosts: no AVX2, other floating-point flags, no cache folder. Each needs its own process."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import vcvt

DIGEST = """
import hashlib, numpy as np, vcvt

def digest():
    ties = np.arange(1 << 16, dtype=np.uint32) << 16
    x, hashed = np.concatenate([ties - 1, ties, ties + 1]).view(np.float32), hashlib.sha256()
    seeds = np.arange(x.size, dtype=np.uint32) * np.uint32(0x9E3779B9)
    for arch in ("gfx942", "gfx1201"):
        for fmt in ("fp8", "bf8"):
            hashed.update(vcvt.dequantize(np.arange(256), fmt, arch))
            hashed.update(vcvt.quantize(x, fmt, arch))
            for rules in ({}, {"sr-rounding": "wrap-nearest"}, {"sr-subnormal": "wide-seed"}):
                hashed.update(vcvt.quantize(x, fmt, arch, fp16_ovfl=True, random_bits=seeds, rules=rules))
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    hashed.update(vcvt.quantize(halves, "bf8", "gfx942"))
    hashed.update(vcvt.quantize(halves, "fp8", "gfx950", scale=2.0**-20))
    scales = (seeds >> 24).astype(np.uint8)
    for fmt in ("bf8", "fp4"):
        codes = vcvt.quantize(x, fmt, "gfx950", scale=scales)
        hashed.update(codes)
        hashed.update(vcvt.quantize(x, fmt, "gfx950", scale=2.0**-127, random_bits=seeds))
        hashed.update(vcvt.dequantize(codes, fmt, "gfx950", scale=scales))
    hashed.update(vcvt.execute("v_cvt_pk_f16_f32 v0, v1, v1", "gfx950", {"v1": x})["v0"])
    program = "v_cvt_pk_fp8_f32 v0, v1, v1\\nv_cvt_f32_fp8 v2, v0"
    hashed.update(vcvt.execute(program, "gfx942", {"v1": x})["v2"])
    return hashed.hexdigest()
"""

ONE_KERNEL = """
import numpy as np
from vcvt.fast import convert_blocks as k
k(*np.zeros((5, 32), np.uint32))
"""


def run_python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def expected():
    namespace = {}
    exec(DIGEST, namespace)
    return namespace["digest"]()


@pytest.mark.exhaustive
def test_the_portable_path_is_equal(expected, tmp_path):
    generic = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_CACHE_DIR": str(tmp_path)}
    is_portable = """
from vcvt.fast import mapping, run_steps
assert mapping.host() == ("generic", "") and "avx2" not in run_steps.inspect_llvm(run_steps.signatures[0])
"""
    assert run_python(f"{DIGEST}\nprint(digest())\n{is_portable}", **generic) == expected


@pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="sets MXCSR through glibc"
)
def test_the_hosts_rounding_and_flush_flags_change_nothing(expected):
    set_flags = """
import ctypes
digest()
libm, state = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)()
libm.fegetenv(state)
state[7] |= 0xC040  # flush to zero, round up, denormals are zero
libm.fesetenv(state)
assert np.uint32(1).view(np.float32) * np.float32(1) == 0
print(digest())
"""
    assert run_python(DIGEST + set_flags) == expected


@pytest.fixture
def copied(tmp_path):
    """The environment for a copy of vcvt, with an empty cache."""
    shutil.copytree(
        Path(vcvt.__file__).parent, tmp_path / "vcvt", ignore=shutil.ignore_patterns("__pycache__")
    )
    return {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}


def test_kernels_run_where_no_cache_folder_is_writable(copied):
    code = """
import tempfile, vcvt
def refuse(*arguments, **options):
    raise PermissionError
tempfile.TemporaryFile = refuse
"""
    assert run_python(f"{code}{ONE_KERNEL}print(k.stats.cache_path)", **copied) == "None"


@pytest.mark.exhaustive
def test_the_cache_is_used_and_notices_a_change_in_another_file(copied, tmp_path):
    code = f"{ONE_KERNEL}print(sum(k.stats.cache_hits.values()))"
    assert [run_python(code, **copied) for _ in range(2)] == ["0", "1"]
    with (tmp_path / "vcvt" / "simd" / "lanes.py").open("a") as file:
        file.write("# changed\n")
    assert run_python(code, **copied) == "0"


def test_a_kernel_is_compiled_only_when_it_is_used(copied, tmp_path):
    run_python("import vcvt; vcvt.quantize([1.0], 'fp8', 'gfx942')", **copied)
    assert not list(tmp_path.rglob("*.nbc"))
    run_python(ONE_KERNEL, **copied)
    assert len(list(tmp_path.rglob("*.nbc"))) == 1


def test_optional_libraries_are_not_imported():
    code = "import sys, vcvt; vcvt.quantize([1.0], 'fp8', 'gfx942'); print({'torch', 'ml_dtypes'} & set(sys.modules))"
    assert run_python(code) == "set()"
