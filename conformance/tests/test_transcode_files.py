"""Arrays, shards, bad files, failed writes and memory."""

import io
import json
import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from checkpoints import BF16, E4M3_FNUZ, E5M2, E5M2_FNUZ, E8M0, SCALE, WEIGHT, load, raw, refusal, same, save
from vcvt import VcvtError
from vcvt_conformance.transcode import output, transcode

ROUND = ("--to", "fnuz", "--method", "round")
ENTRY = {"dtype": "F8_E4M3", "shape": [2], "data_offsets": [0, 2]}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def shards(tmp_path):
    save(tmp_path / "model" / "1.safetensors", {"a.weight": WEIGHT})
    save(
        tmp_path / "model" / "2.safetensors",
        {"a.weight_scale": SCALE, "b.weight": WEIGHT, "b.weight_scale": SCALE},
    )
    (tmp_path / "model" / "config.json").write_text("{}")
    return tmp_path / "model"


def npy_bytes(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "array",
    [WEIGHT, WEIGHT.view(np.uint8), np.asfortranarray(WEIGHT), WEIGHT[:0], WEIGHT[0, 1:2].reshape(())],
    ids=["void", "uint8", "fortran", "empty", "0-d"],
)
def test_an_array_keeps_its_layout(cli, array):
    np.save("w.npy", array)
    assert cli("transcode", "w.npy", "-o", "out.npy", "--from", "float8_e4m3fn", *ROUND).status == 0
    old, new = np.load("w.npy"), np.load("out.npy")
    assert (new.dtype, np.isfortran(new)) == (old.dtype, np.isfortran(old))
    assert same(new.view(E4M3_FNUZ), array.view(WEIGHT.dtype).astype(np.float32).astype(E4M3_FNUZ))


def test_an_e5m2_array_names_its_own_format(write):
    """ml_dtypes 0.7 describes it as '<f1', which NumPy cannot load."""
    write(npy_bytes(WEIGHT.astype(E5M2).view(np.uint8)).replace(b"|u1", b"<f1"), "w.npy")
    transcode("w.npy", "out.npy", "fnuz", method="round")
    assert same(np.load("out.npy").view(E5M2_FNUZ), WEIGHT.astype(np.float32).astype(E5M2_FNUZ))


@pytest.mark.parametrize(
    ("dtype", "formats"), [(">f4", "e4m3fn"), (BF16, "e4m3fn"), (E8M0, {"w_scale": "e8m0", "*": "e4m3fn"})]
)
def test_an_arrays_scale_is_another_file(tmp_path, dtype, formats):
    np.save("w.npy", WEIGHT)
    np.save("w_scale.npy", np.array([0.5, 4], dtype))
    transcode(["w.npy", "w_scale.npy"], "out", "fnuz", formats=formats)
    assert (tmp_path / "out" / "w.npy").read_bytes() == npy_bytes(WEIGHT)
    assert (tmp_path / "out" / "w_scale.npy").read_bytes() == npy_bytes(np.array([1, 8], dtype))


def test_a_lone_format_is_not_taken_for_a_scales():
    np.save("w.npy", WEIGHT)
    np.save("w_scale.npy", np.array([0.5], E8M0))
    audit = transcode(["w.npy", "w_scale.npy"], "out", "fnuz", method="round", formats="e4m3fn")
    assert list(audit.unchanged) == ["w_scale"]
    assert audit.warnings == ["the bytes of 'w_scale' are unchanged, since they were given no format"]


def test_shards_are_converted_together(cli, tmp_path, shards):
    assert "give that file too" in refusal(
        cli, tmp_path, shards / "1.safetensors", "-o", "out", "--to", "fnuz"
    )
    assert (
        "unchanged: weight_scale (1)"
        in cli("transcode", shards / "2.safetensors", "-o", "alone", "--to", "fnuz").err
    )
    (shards / "original").mkdir()
    (tmp_path / "out").mkdir()
    outcome = cli("transcode", shards, "-o", "out", "--to", "fnuz")
    assert (outcome.status, outcome.err.endswith("lacks 'original'\n")) == (0, True)
    assert sorted(os.listdir("out")) == ["1.safetensors", "2.safetensors", "config.json"]
    assert same(load(tmp_path / "out" / "1.safetensors")["a.weight"], WEIGHT.view(E4M3_FNUZ))
    assert load(tmp_path / "out" / "2.safetensors")["a.weight_scale"] == SCALE * 2
    assert (tmp_path / "out" / "config.json").read_text() == "{}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("model/1.safetensors -o model/../model/1.safetensors", "is the input"),
        ("model/1.safetensors -o symlink", "is the input"),
        ("symlink -o model/1.safetensors", "is the input"),
        ("model/1.safetensors -o hardlink", "is the input"),
        ("model -o model", "is the input"),
        ("model -o model/new", "is inside the input"),
        ("model -o .", "new or empty folder"),
        ("model -o hardlink", "new or empty folder"),
        ("model -o out.safetensors", "new or empty folder"),
        ("model -o hardlink/out", "cannot write"),
        ("symlink -o out.npy", "misnamed"),
        ("symlink -o model", "is a folder"),
        ("symlink -o loop", "loop"),
        ("symlink -o new/", "such as new/symlink"),
        ("symlink -o -", "not -"),
        ("symlink hardlink -o out", "'a.weight' is in both"),
        ("symlink model -o out", "not a plain file"),
        ("absent -o out", "cannot read absent"),
        ("empty -o out", "holds no .safetensors or .npy"),
        ("model -o /dev/null", "--dry-run writes nothing"),
        ("model", "give -o PATH for the output, or --dry-run"),
    ],
)
def test_bad_paths(cli, tmp_path, shards, arguments, message):
    os.symlink(shards / "1.safetensors", "symlink")
    os.link(shards / "1.safetensors", "hardlink")
    os.symlink("loop", "loop")
    os.mkdir("empty")
    assert message in refusal(cli, tmp_path, *arguments.split(), *ROUND)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "neither"),
        (b"<!DOCTYPE html>", "neither"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n", "is a Git LFS pointer"),
        ((100_000_001).to_bytes(8, "little") + b"{}", "over the limit of 100,000,000"),
        (raw(b'{"__metadata__":' + b"[" * 64 + b"]" * 64 + b"}"), "over the limit of 64 levels"),
        (raw({"w": ENTRY | {"shape": [1] * 64 + [2]}}, b"ab"), "over the limit of 64 dimensions"),
        (b"\x93NUMPY\2\0\xff\xff\xff\xff{", "over the limit of 10,000"),
        (npy_bytes(WEIGHT).replace(b"(2, 3), }", b"(-2,-3),}"), "corrupt shape"),
        (raw({"w": ENTRY})[:20], "cut short inside its header"),
        (raw({"w": ENTRY}, b"a"), "is cut short: its header describes"),
        (raw({"w": ENTRY}, b"abc"), "bytes after its last tensor"),
        (raw(b'{"w": \xff}'), "corrupt header"),
        (raw(b'{"w":' + b"[" * 100_000), "corrupt header"),
        (raw(b'{"w": {}, "w": {}}'), "a name twice"),
        (raw({"w": 3}), "lacks a valid"),
        (raw({"w": ENTRY | {"shape": [-1, -2]}}, b"ab"), "lacks a valid"),
        (raw({"w": ENTRY | {"dtype": "F32"}}, b"ab"), "do not fit"),
        (raw({"w": ENTRY, "v": ENTRY}, b"ab"), "overlaps"),
        (npy_bytes(WEIGHT)[:30], "corrupt or cut"),
        (npy_bytes(WEIGHT).replace(b"}", b"("), "corrupt or cut"),
        (npy_bytes(WEIGHT)[:-1], "is cut short"),
        (npy_bytes(np.array([{}])), "pickled"),
        (npy_bytes(WEIGHT), "give --from"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files(cli, tmp_path, write, content, message):
    assert message in refusal(cli, tmp_path, write(content, "in"), "-o", write("old", "out"), *ROUND)


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_progress_that_is_no_function_is_refused(shards, dry_run):
    with pytest.raises(VcvtError, match="`progress` takes a function"):
        transcode(shards, "out", "fnuz", progress=True, dry_run=dry_run)
    assert os.listdir() == ["model"]


def test_an_input_that_shrinks_is_noticed(tmp_path, shards):
    with pytest.raises(VcvtError, match="became shorter"):
        transcode(shards, "out", "fnuz", progress=lambda *_: os.truncate(shards / "2.safetensors", 9))
    assert os.listdir() == ["model"]


@pytest.mark.parametrize("source", ["model", "model/2.safetensors"])
def test_an_interrupt_leaves_nothing(cli, shards, monkeypatch, source):
    """SIGTERM takes the path of Ctrl-C. Its handler is called, since a real signal could end pytest."""
    monkeypatch.setattr(
        output, "adjusted_chunks", lambda *_: signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None)
    )
    outcome = cli("transcode", source, "-o", "out", "--to", "fnuz")
    assert (outcome.status, "interrupted" in outcome.err, os.listdir()) == (4, True, ["model"])


def run_limited(limit, value, *arguments):
    """The limit is set once everything is imported; `used` is the address space by then."""
    script = (
        "import resource, vcvt_conformance.transcode, vcvt_cli.__main__ as cli\n"
        "used = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()\n"
        f"resource.setrlimit(resource.{limit}, ({value},) * 2)\n"
        "cli.main()"
    )
    # Without -B, Python would keep the bytecode files that a limit on size cuts short.
    return subprocess.run(
        [sys.executable, "-B", "-c", script, "transcode", *arguments], capture_output=True, text=True
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's resource limits")
class TestUnderALimit:
    def test_a_write_that_fails_midway_leaves_nothing(self, shards):
        done = run_limited("RLIMIT_FSIZE", 150, "model", "-o", "out", "--to", "fnuz")
        assert (done.returncode, done.stderr) == (
            2,
            "vcvt: error: cannot write out/2.safetensors: File too large\n",
        )
        assert os.listdir() == ["model"]

    @pytest.mark.exhaustive
    def test_each_tensor_may_be_larger_than_memory(self, write):
        size = 96 << 20
        header = raw(
            {
                name: {
                    "dtype": dtype,
                    "shape": [size // width],
                    "data_offsets": [index * size, (index + 1) * size],
                }
                for index, (name, dtype, width) in enumerate(
                    [("w", "F8_E4M3", 1), ("w_scale", "F32", 4), ("other", "F32", 4)]
                )
            }
        )
        os.truncate(write(header, "in"), len(header) + 3 * size)
        done = run_limited("RLIMIT_AS", "used + (64 << 20)", "in", "-o", os.devnull, "--to", "fnuz", "--json")
        assert done.returncode == 0, done.stderr
        assert json.loads(done.stdout)["tensors"][0]["exact"] == size
