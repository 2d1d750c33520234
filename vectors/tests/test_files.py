"""Finding files, and writing them whole."""

import errno
import os
import stat
import subprocess
import sys
from contextlib import closing
from subprocess import PIPE

import pytest

from vcvt import VcvtError
from vcvt_vectors.store import CaptureFolder, find_files, require_writable, write_atomically


def test_folders_are_searched_and_each_file_is_taken_once(write, tmp_path):
    wanted = [write("", "a.yaml"), write("", "deep/b.YML")]
    for ignored in ("notes.txt", "._a.yaml", ".git/c.yaml"):
        write("", ignored)
    (tmp_path / "deep" / "loop").symlink_to(tmp_path)
    assert find_files([tmp_path, wanted[0]]) == wanted


def test_a_failed_write_leaves_the_old_file_and_no_other(write, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = write("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(VcvtError, match="No space left"):
        write_atomically(path, "new")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "old")]


def test_a_write_keeps_links_permissions_and_pipes(write, tmp_path):
    path, link, pipe = write("old"), tmp_path / "link", tmp_path / "pipe"
    path.chmod(0o640)
    link.symlink_to(path)
    write_atomically(link, "new")
    assert (link.is_symlink(), path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (True, "new", 0o640)
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_atomically(pipe, "through")
        assert (reader.read(), pipe.is_fifo()) == ("through", True)


def test_impossible_destinations_are_refused_early(write, tmp_path):
    with pytest.raises(VcvtError, match="is a folder"):
        require_writable(tmp_path)
    with pytest.raises(VcvtError, match="is not a folder"):
        require_writable(write("") / "report.xml")


def test_a_folders_lock_is_no_file_and_ends_with_its_process(tmp_path):
    hold = (
        "import pathlib, sys; from vcvt_vectors.store import CaptureFolder\n"
        "CaptureFolder(pathlib.Path(sys.argv[1]), None).earlier(); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", hold, tmp_path], stdin=PIPE, stdout=PIPE) as holder:
        holder.stdout.readline()
        with (
            closing(CaptureFolder(tmp_path, None)) as second,
            pytest.raises(VcvtError, match="another capture"),
        ):
            second.earlier()
        holder.kill()
    with closing(CaptureFolder(tmp_path, None)) as third:
        assert (third.earlier(), os.listdir(tmp_path)) == (None, [])
