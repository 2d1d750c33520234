"""A damaged cache of kernels is compiled again, and mended."""

import shutil
import sys
import types

import numba
import pytest

KERNELS = """
from vcvt.fast.jit import INDEX, kernel

@kernel(INDEX)
def doubled(number):
    return 2 * number

@kernel(INDEX)
def stepped(number):
    return number + 0x1234567
"""


def empty(files):
    for file in files:
        file.write_bytes(b"")


def truncated(files):
    for file in files:
        file.write_bytes(file.read_bytes()[:-40])


def garbage(files):
    for file in files:
        file.write_bytes(file.read_bytes()[::-1])


def zeroed_inside(files):
    for file in files:
        content = file.read_bytes()
        file.write_bytes(content[:100] + bytes(64) + content[164:])


def swapped(files):
    for file, content in zip(files, [each.read_bytes() for each in reversed(files)], strict=True):
        file.write_bytes(content)


def unreadable(files):
    """A link to itself, since root may read a file of any mode."""
    for file in files:
        file.unlink()
        file.symlink_to(file.name)


@pytest.fixture
def cache_hits(tmp_path, monkeypatch):
    """Loads the kernels afresh, checks their results, and counts those that came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    (source := tmp_path / "kernels.py").write_text(KERNELS)

    def load():
        module = types.ModuleType("cached_kernels")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(compile(source.read_text(), source, "exec"), vars(module))
        kernels = module.doubled, module.stepped
        assert [each(5) for each in kernels] == [10, 0x123456C]
        return sum(sum(each.stats.cache_hits.values()) for each in kernels)

    assert load() == 0
    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", [empty, truncated, garbage, zeroed_inside, swapped, unreadable])
def test_it_compiles_again_and_mends_the_cache(cache_hits, tmp_path, damage, suffix):
    files = list(tmp_path.rglob(f"*.{suffix}"))
    assert len(files) == 2
    damage(files)
    assert [cache_hits(), cache_hits()] == [0, 2]


def test_changed_machine_code_is_not_run(cache_hits, tmp_path):
    (file,) = tmp_path.rglob("*stepped*.nbc")
    content, step = file.read_bytes(), (0x1234567).to_bytes(4, "little")
    file.write_bytes(content.replace(step, bytes(4)) if step in content else content[1:])
    assert cache_hits() == 1


def test_a_whole_file_from_an_older_source_is_not_run(cache_hits, tmp_path):
    (file,) = tmp_path.rglob("*stepped*.nbc")
    older = file.read_bytes()
    (tmp_path / "kernels.py").write_text(KERNELS + "# changed\n")
    assert cache_hits() == 0
    file.write_bytes(older)
    assert cache_hits() == 1


def test_kernels_run_where_the_files_cannot_be_replaced(cache_hits, tmp_path):
    for file in list(tmp_path.rglob("*.nb?")):
        file.unlink()
        file.mkdir()
    assert cache_hits() == 0
    shutil.rmtree(tmp_path / "cache")
    assert [cache_hits(), cache_hits()] == [0, 2]
