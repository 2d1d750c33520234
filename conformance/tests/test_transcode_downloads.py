"""Checkpoints as they are downloaded: whole or not, and never overwritten."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from checkpoints import E4M3_FNUZ, SCALE, WEIGHT, load, refusal, save
from vcvt import VcvtError
from vcvt_conformance.transcode import cautions as config
from vcvt_conformance.transcode import checkpoint, headers, output, shards, tensors, transcode

FIRST, SECOND, THIRD = (f"model/model-0000{number}-of-00003.safetensors" for number in (1, 2, 3))
INDEX = "model/model.safetensors.index.json"
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"
FOLDER = ("model", "-o", "out", "--to", "fnuz")


def layer(name):
    return {f"{name}.weight": WEIGHT, f"{name}.weight_scale": SCALE}


@pytest.fixture(autouse=True)
def model(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    weight_map = {}
    for name, path in zip("abc", map(Path, (FIRST, SECOND, THIRD)), strict=True):
        weight_map |= dict.fromkeys(layer(name), save(path, layer(name)).name)
    write(json.dumps({"weight_map": weight_map}), INDEX)
    write("{}", "model/config.json")


def as_cache():
    """A Hugging Face snapshot: links to files that are named by their hashes."""
    os.mkdir("blobs")
    for number, path in enumerate(sorted(Path("model").iterdir())):
        path.rename(f"blobs/{number}")
        path.symlink_to(f"../blobs/{number}")


def without_index(*others):
    for path in (INDEX, *others):
        os.remove(path)


def put(path, text=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def name_shards(**weight_map):
    put(INDEX, json.dumps({"weight_map": weight_map}))


NOT_WHOLE = [
    (lambda: os.remove(SECOND), "names 'model-00002-of-00003.safetensors', which the folder lacks"),
    (lambda: [*map(os.remove, (FIRST, SECOND, THIRD))], "names 'model-00001-of-00003.safetensors', "),
    (lambda: without_index(SECOND), "lacks 'model-00002-of-00003.safetensors';"),
    (lambda: without_index(THIRD), "lacks 'model-00003-of-00003.safetensors';"),
    (lambda: save(Path(f"model/x-1-of-{10**30}.safetensors"), {}), f"and {10**30 - 4:,} more"),
    (lambda: save(Path(SECOND), {"b.weight": WEIGHT}), "puts 'b.weight_scale' in 'model-00002-of"),
    (lambda: os.truncate(SECOND, os.path.getsize(SECOND) - 1), f"{SECOND} is cut short"),
    (lambda: os.truncate(SECOND, 0), f"{SECOND} is empty"),
    (lambda: put(SECOND, POINTER), f"{SECOND} is a Git LFS pointer"),
    (lambda: put(INDEX, POINTER), f"{INDEX} is a Git LFS pointer"),
    (lambda: os.truncate(INDEX, 40), f"{INDEX} cannot be read as JSON"),
    (lambda: name_shards(a=3), "has no weight_map"),
    (lambda: name_shards(a="x\0"), "which the folder lacks"),
    (lambda: (put("model/sub/x"), name_shards(a="sub/x")), "only a folder's own"),
    (lambda: (as_cache(), os.remove("blobs/2")), f"{SECOND} is a link to '../blobs/2'"),
    (lambda: (as_cache(), os.remove("blobs/0")), "config.json is a link to '../blobs/0'"),
    (lambda: put(f"{SECOND}.aria2"), "aria2 is left by a download"),
    (lambda: os.rename(SECOND, f"{SECOND}.part"), "part is left by a download"),
    (lambda: put("model/.cache/huggingface/download/x.incomplete"), "x.incomplete is left by a download"),
]


@pytest.mark.parametrize(("damage", "message"), NOT_WHOLE, ids=[message for _, message in NOT_WHOLE])
def test_a_checkpoint_that_is_not_whole_is_refused(cli, tmp_path, damage, message):
    damage()
    assert message in refusal(cli, tmp_path, *FOLDER)


@pytest.mark.parametrize("is_indexed", [True, False])
def test_some_shards_convert_with_a_warning_unless_a_glob_hides_a_gap(cli, tmp_path, is_indexed):
    if not is_indexed:
        without_index()
    assert transcode([FIRST, SECOND, THIRD], "all", "fnuz").warnings == []
    [warning] = transcode([FIRST, SECOND], "two", "fnuz").warnings
    assert warning.endswith("which also has 'model-00003-of-00003.safetensors'")
    os.remove(THIRD)
    assert "is not whole: it lacks 'model-00003" in refusal(cli, tmp_path, FIRST, SECOND, *FOLDER[1:])
    assert "is not whole: model lacks 'model-00003" in transcode(FIRST, "one", "fnuz").warnings[0]


def test_a_cache_converts_to_plain_files_and_apples_files_are_passed_over(write):
    as_cache()
    names = sorted(os.listdir("model"))
    extras = [write(b"\0\5\x16\7", f"model/._{name}") for name in names]
    assert transcode("model", "out", "fnuz").warnings == []
    assert sorted(path.name for path in Path("out").iterdir() if not path.is_symlink()) == names
    assert len(transcode([extras[1], FIRST, SECOND, THIRD], "named", "fnuz").tensors) == 3


@pytest.mark.parametrize("total", [2, 3])
def test_shards_may_count_from_zero(total):
    without_index()
    for number, path in enumerate((FIRST, SECOND, THIRD)):
        os.rename(path, f"model/model-0000{number}-of-0000{total}.safetensors")
    assert len(transcode("model", "out", "fnuz").tensors) == 3


def test_an_index_of_shards_that_were_merged_only_warns():
    for path in (FIRST, SECOND, THIRD):
        os.remove(path)
    save(Path("model/model.safetensors"), layer("a") | layer("b"))
    with pytest.raises(VcvtError, match="is not whole"):
        transcode("model", "out", "fnuz")
    save(Path("model/model.safetensors"), layer("a") | layer("b") | layer("c"))
    assert "has none of the shards" in transcode("model", "out", "fnuz").warnings[0]


def test_copied_files_that_are_not_what_they_seem_are_named():
    put("model/tokenizer.json", POINTER)
    put("model/pytorch_model.bin")
    pointer, weights = transcode("model", "out", "fnuz").warnings
    assert pointer.startswith("Git LFS pointers stand in place of 'tokenizer.json'")
    assert weights.startswith("any tensors in 'pytorch_model.bin' are copied")


@pytest.mark.parametrize("is_cache", [False, True])
@pytest.mark.parametrize("victim", [SECOND, INDEX, "model/config.json"])
def test_no_file_of_the_checkpoint_is_replaced_under_any_name(cli, tmp_path, is_cache, victim):
    if is_cache:
        as_cache()
    real = os.path.realpath(victim)
    os.symlink(victim, "symlink")
    os.link(real, "hardlink")
    os.symlink("model", "alias")
    for name in (victim, real, "symlink", "hardlink", victim.replace("model/", "alias/")):
        assert "would replace model/" in refusal(cli, tmp_path, FIRST, "-o", name, "--to", "fnuz")


def test_a_missing_shards_place_is_not_taken(cli, tmp_path):
    without_index(SECOND)
    assert "would replace" in refusal(cli, tmp_path, FIRST, "-o", SECOND, "--to", "fnuz")


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("vae", layer("b")),
        ("model1-mp2", layer("a")),
        ("fine-tuned", layer("a")),
        ("original", {"a.weight": WEIGHT.astype(np.float32)}),
        ("rank1", layer("a") | {"b.weight": WEIGHT.astype(E4M3_FNUZ)}),
    ],
)
def test_a_neighbour_is_told_from_an_earlier_output_by_its_tensors(cli, tmp_path, name, other):
    source, victim = save(Path("model0-mp2.safetensors"), layer("a")), Path(f"{name}.safetensors")
    assert "would replace" in refusal(cli, tmp_path, source, "-o", save(victim, other), "--to", "fnuz")
    victim.unlink()
    for _ in range(2):
        assert cli("transcode", source, "-o", victim, "--to", "fnuz").status == 0


@pytest.mark.parametrize("name", ["README.md", "elsewhere/config.json", INDEX])
def test_a_file_that_holds_no_tensors_is_not_replaced(cli, tmp_path, write, name):
    source = save(Path("one.safetensors"), layer("a"))
    assert "would replace" in refusal(cli, tmp_path, source, "-o", write("{}", name), "--to", "fnuz")


def test_an_array_does_not_replace_its_scale(cli, tmp_path):
    np.save("w.npy", WEIGHT)
    np.save("w_scale.npy", SCALE)
    options = ("--to", "fnuz", "--from", "e4m3fn", "--method", "round")
    assert "would replace" in refusal(cli, tmp_path, "w.npy", "-o", "w_scale.npy", *options)


def test_a_folder_with_old_shards_is_not_written_into(cli, tmp_path):
    shutil.copytree("model", "out")
    error = refusal(cli, tmp_path, *FOLDER)
    assert "new or empty folder" in error
    assert "out was there before, and is not the result of this run" in error


@pytest.mark.parametrize(("failure", "status"), [(KeyboardInterrupt(), 4), (OSError(28, "No space"), 2)])
def test_a_failed_write_neither_loses_an_old_output_nor_leaves_it_in_place(cli, monkeypatch, failure, status):
    def fail(*_):
        raise failure

    put("out", "old")
    monkeypatch.setattr(output, "adjusted_chunks", fail)
    outcome = cli("transcode", FIRST, *FOLDER[1:])
    [kept] = {*os.listdir()} - {"model"}
    assert (outcome.status, kept.endswith(".old"), Path(kept).read_text()) == (status, True, "old")
    assert kept in outcome.err


def test_an_old_output_is_replaced_through_its_link_and_keeps_its_mode():
    put("real", "old")
    os.chmod("real", 0o600)
    os.symlink("real", "out")
    transcode(FIRST, "out", "fnuz")
    assert (sorted(os.listdir()), os.stat("real").st_mode & 0o777) == (["model", "out", "real"], 0o600)
    assert load(Path("real"))["a.weight"].dtype == E4M3_FNUZ


@pytest.mark.parametrize(
    ("module", "limit", "enough"),
    [
        (tensors, "MAX_TENSORS", 6),
        (checkpoint, "MAX_FILES", 5),
        (shards, "MAX_INDEX_BYTES", 322),
        (headers, "MAX_SEPARATORS", 15),
        (headers, "MAX_DEPTH", 3),
    ],
)
def test_a_limit_admits_its_value_and_states_it(monkeypatch, module, limit, enough):
    monkeypatch.setattr(module, limit, enough - 1)
    with pytest.raises(VcvtError, match=f"over the limit of {enough - 1} "):
        transcode("model", "out", "fnuz")
    monkeypatch.setattr(module, limit, enough)
    assert len(transcode("model", "out", "fnuz").tensors) == 3


def test_a_configuration_over_the_limit_is_copied_unread(monkeypatch):
    monkeypatch.setattr(config, "MAX_CONFIG_BYTES", 1)
    assert "over the limit of 1 bytes" in transcode("model", "out", "fnuz").warnings[0]


def test_endless_files_are_never_read(cli):
    os.symlink("/dev/zero", "model/params.json")
    os.mkfifo("model/x.safetensors.index.json")
    assert "lacks 'params.json', 'x.safetensors.index.json'" in cli("transcode", *FOLDER).err
    os.mkfifo("model/x.safetensors")
    for source in ("model", "/dev/zero"):
        assert "not a plain file" in cli("transcode", source, "--dry-run", "--to", "fnuz").err
