"""A diff's journal does not stand for code outside vcvt that has changed."""

import sys
from pathlib import Path

import pytest

from vcvt_conformance.execution import Journal

PACK = "gfx950:v_cvt_pk_fp8_f32"
TWO_SHARDS = ("--first", "0x3e000000", "--last", "0x3f000000", "--threads", "1", "--journal", "j")

# `helper` and `data` each name one input to spoil, which no sample holds.
MODULE = """
import os
import numpy as np
import ml_dtypes

def cast(x):
    bits, codes = x.view(np.uint32), x.astype(ml_dtypes.float8_e4m3fn).view(np.uint8)
    if x.size == 1 and os.path.exists("stop"):
        raise ValueError
    if bits[0] == 0x3E100000 and x.size == 1 << 18:
        helper = __import__("helper")
        with open("data") as file:
            codes[np.isin(bits, [helper.SPOILED, int(file.read(), 0)])] ^= 1
    if "BAND" in os.environ:
        codes[bits >> 8 == 0x3E1234] ^= 1
    return codes
"""


@pytest.fixture
def diff(cli, write, tmp_path, monkeypatch):
    write(MODULE, "mine.py")
    write("0", "data")
    write("SPOILED = 0", "elsewhere/helper.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")
    return lambda cast="py:mine:cast": cli("diff", PACK, cast, *TWO_SHARDS)


@pytest.mark.exhaustive
def test_a_finished_journal_does_not_answer_for_a_users_function(diff, write):
    assert diff().status == 0
    finished = Path("j").read_bytes()
    write("SPOILED = 0x3e112345", "elsewhere/helper.py")
    outcome = diff()
    assert (outcome.status, Path("j").read_bytes()) == (1, finished)
    assert "j is finished, but mine may depend on something that has changed" in outcome.err


@pytest.mark.exhaustive
def test_an_unfinished_journal_resumes_only_while_nothing_has_changed(diff, write, monkeypatch):
    write("", "stop")
    assert diff().status == 4
    Path("stop").unlink()
    begun = write(Path("j").read_bytes() + b"a torn li", "j").read_bytes()

    def refusal():
        outcome = diff()
        assert (outcome.status, Path("j").read_bytes()) == (2, begun)
        return outcome.err

    for name, changed in (("elsewhere/helper.py", "SPOILED = 0x3e112345"), ("data", "0x3e112345")):
        before = Path(name).read_text()
        assert f"begun before a change to {write(changed, name)}" in refusal()
        write(before, name)
    with monkeypatch.context() as patch:
        patch.setenv("BAND", "")
        assert "gave other results on a sample" in refusal()
    outcome = diff()
    assert (outcome.status, f"resuming: {1 << 24:,} inputs" in outcome.err) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's libraries")
def test_a_library_that_a_library_needs_is_noticed(cc, diff, write, monkeypatch):
    monkeypatch.setattr(Journal, "save_if_due", Journal._save)

    def build(name, source, *flags):
        cc("-shared", "-fPIC", "-o", name, write(source, "a.c"), *flags)

    build("libinner.so", "int spoiled = 1;")
    build(
        "cast.so",
        "extern int spoiled; int cast(float x) { return spoiled < 0; }",
        "-L.",
        "-linner",
        "-Wl,-rpath,$ORIGIN",
    )
    assert diff("lib:./cast.so:cast").status == 1
    write(Path("j").read_bytes()[:-5], "j")
    build("libinner.so", "int spoiled = 2;")
    outcome = diff("lib:./cast.so:cast")
    assert (outcome.status, "libinner.so, which a cast uses" in outcome.err) == (2, True)


def test_a_journal_is_not_written_into_an_empty_file_of_the_cast(cli, write, diff):
    empty = write("", "package/__init__.py")
    write(MODULE, "package/casts.py")
    outcome = cli("diff", PACK, "py:package.casts:cast", "--journal", empty)
    assert (outcome.status, "would write over" in outcome.err, empty.read_text()) == (2, True, "")


def test_a_journal_is_tied_to_the_compiler_of_the_fast_path(cli, diff, monkeypatch):
    arguments = ("diff", PACK, PACK, "--last", "0x10", "--journal", "j")
    assert cli(*arguments).status == 0
    monkeypatch.setattr("vcvt_conformance.execution.identity.metadata.version", lambda name: "0")
    assert "differs in the version of numpy" in cli(*arguments).err
