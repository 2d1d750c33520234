"""Ending a child process, and telling how it ended."""

import subprocess

from vcvt.children import exit_text, kill_group


def test_a_child_ends_with_all_that_it_started():
    command = ["sh", "-c", "sleep 60 & echo started; wait"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0) as child:
        child.stdout.readline()
        kill_group(child.pid)
        child.communicate(timeout=20)  # the pipe stays open while the grandchild lives
    assert exit_text(child.returncode).startswith("was killed by signal 9 (Killed")
    kill_group(child.pid)  # a group that is gone is no error


def test_an_ordinary_exit_gives_its_status():
    assert exit_text(3) == "exited with status 3"
