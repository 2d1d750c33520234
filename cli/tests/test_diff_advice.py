"""`vcvt diff` names the true cause of a failure, never exits 1 for one, and drops no option in silence."""

import pytest

from vcvt import VcvtError
from vcvt_conformance.casts.c_function import _address
from vcvt_vectors.store import DATA

PACK, SR, WIDEN = (f"gfx1201:v_cvt_{name}" for name in ("pk_fp8_f32", "sr_fp8_f32", "f32_fp8"))
ONE = ("--first", "1.0", "--last", "1.0", "--threads", "1")
ELF = b"\x7fELF\x02\x01\x01" + bytes(9) + b"\x03\x00"

MODULE = """
import functools, os, sys
import numpy as np

class Unprintable(BaseException):
    def __str__(self):
        raise RuntimeError

class Lazy:
    def __array__(self, *_, **__):
        sys.exit(1)

def unseeded(x):
    return np.full(x.size, 0x38, np.uint8)

def _seeded(code, x, random_bits):
    return np.full(x.size, code + random_bits - 5, np.uint8)

def _after_one(fault, x):
    return unseeded(x) if (x == 1).all() else fault()

def _raise(error):
    raise error

def __getattr__(name):
    raise (SystemExit(1) if name == "lazy_name" else AttributeError)

seeded = functools.partial(_seeded, 0x38)
exits = functools.partial(_after_one, lambda: sys.exit(1))
dies = functools.partial(_after_one, lambda: os._exit(1))
interrupts = functools.partial(_after_one, lambda: _raise(KeyboardInterrupt))
unprintable = functools.partial(_after_one, lambda: _raise(Unprintable))
lazy = functools.partial(_after_one, Lazy)
"""


@pytest.fixture
def diff(cli, write, tmp_path, monkeypatch):
    write(MODULE, "mine.py")
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: cli("diff", *arguments)


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("exits", 4, "raised SystemExit: 1"),
        ("dies", 4, "exited with status 1"),
        ("interrupts", 4, "raised KeyboardInterrupt"),
        ("unprintable", 4, "Unprintable"),
        ("lazy", 4, "gave a result that raised SystemExit"),
        ("lazy_name", 2, "cannot get lazy_name from mine"),
    ],
)
@pytest.mark.sampled(3)
def test_a_failing_function_is_no_difference(diff, name, status, message):
    outcome = diff(PACK, f"py:mine:{name}", "--first", "1.0", "--last", "0x3f800001", "--threads", "1")
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ELF + b"\xe0\x00" + bytes(44), "it is a GPU code object"),
        (b"__CLANG_OFFLOAD_BUNDLE__" + bytes(64), "it is a GPU code object"),
        (ELF + b"\x2b\x00" + bytes(44), "built for another processor"),
        (b"int cast(float x);" * 9, "name a shared library"),
    ],
    ids=["AMD GPU", "bundle", "SPARC", "source"],
)
def test_a_file_that_is_no_library_for_this_cpu(write, content, message):
    with pytest.raises(VcvtError, match=message):
        _address(str(write(content, "cast.so")), "cast")


def test_the_advice_on_a_missing_dependency_works(cc, diff, write, monkeypatch, tmp_path):
    write("int code = 0x38;", "lib/inner.c")
    write("extern int code; int cast(float x) { return code; }", "cast.c")
    cc("-shared", "-fPIC", "-o", "lib/libinner.so", "lib/inner.c")
    cc("-shared", "-fPIC", "-o", "cast.so", "cast.c", "-Llib", "-linner")
    outcome = diff(PACK, "lib:./cast.so:cast", *ONE)
    assert (outcome.status, "libinner.so" in outcome.err, "LD_LIBRARY_PATH" in outcome.err) == (2, True, True)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path / "lib"))
    assert diff(PACK, "lib:./cast.so:cast", *ONE).status == 0


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ((PACK, PACK, "--timeout", "5"), "--timeout has no effect"),
        ((PACK, PACK, "--rule", "sr-rounding=wrap-nearest"), "--rule sr-rounding=wrap-nearest has no effect"),
        (
            (f"{PACK},narrow-nan=fixed", "ck-host:e4m3", "--rule", "narrow-nan=keep-sign"),
            "keep-sign has no effect",
        ),
        ((PACK, f"{PACK},plain-widen=stale"), "the option plain-widen=stale has no effect"),
        ((PACK, "ck-host:e4m3,nearest", "--random-bits", "1"), "own options override it"),
        ((PACK, "ck-host:e4m3,random-bits=1,nearest"), "the option random-bits=1 has no effect"),
        ((WIDEN, "ck-host:e4m3", "--random-bits", "1"), "the seed has no effect"),
        ((WIDEN, "ck-device:e4m3,no-clip"), "the option no-clip has no effect"),
        ((SR, "py:mine:unseeded", "--random-bits", "5"), "py:mine:unseeded did not get the seed"),
        ((SR, "py:mine:unseeded,nearest", "--random-bits", "5"), None),
        ((SR, "py:mine:seeded", "--random-bits", "5", "--timeout", "60"), None),
        ((PACK, "ck-host:e4m3", "--rule", "narrow-nan=keep-sign"), None),
    ],
)
def test_an_option_with_no_effect_gets_a_warning(diff, arguments, warning):
    outcome = diff(*arguments, *ONE)
    assert (outcome.status, outcome.err.count("warning")) == (0, warning is not None)
    assert (warning or "") in outcome.err


def test_captures_take_no_time_limit_and_no_threads(diff):
    path = DATA / "model" / "gfx942" / "exec.yaml"
    outcome = diff(path, path, "--timeout", "5", "--threads", "1")
    assert (outcome.status, outcome.err.count("has no effect")) == (0, 2)


def test_a_binary_or_octal_bound_is_bits(diff):
    assert "SAME on 4 f32 inputs" in diff(PACK, PACK, "--first", "0b101", "--last", "0o10").out
