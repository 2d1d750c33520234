"""`vcvt run` with input that is absent, endless or at odds with itself."""

import io
import os
import subprocess
import sys
import threading

import pytest

PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"
FROM_STDIN = ("run", "-", "v1=1", "v2=2", "--arch", "gfx950")


def test_a_closed_standard_input():
    command = ["sh", "-c", '"$@" <&-', "sh", sys.executable, "-m", "vcvt_cli", *FROM_STDIN]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr.startswith("vcvt: error: PROGRAM is -, but standard input is empty or closed")


@pytest.mark.parametrize(
    ("path", "flags", "cause"),
    [(os.devnull, os.O_WRONLY, "cannot read the program"), ("/dev/zero", os.O_RDONLY, "limit of 32 MiB")],
)
def test_a_standard_input_that_is_write_only_or_endless(cli, monkeypatch, path, flags, cause):
    with open(os.open(path, flags)) as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        status, _, error = cli(*FROM_STDIN)
    assert status == 2
    assert cause in error


def test_a_pipe_that_does_not_block_is_read_to_its_end(cli, monkeypatch):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)

    def write():
        with open(writing, "w") as pipe:
            pipe.writelines(["; more than a pipe holds" + " " * 1000 + "\n"] * 1000 + [PACK])

    threading.Thread(target=write, daemon=True).start()
    with open(reading) as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        assert "v0 = 0x00004038" in cli(*FROM_STDIN).out


@pytest.mark.parametrize(
    ("line", "count", "limit"),
    [
        (f"{PACK}\n", 10**6, "200,000 instructions"),
        ("bf800000 ", 600_001, "2,400,000 bytes"),
        ("v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], v38\n", 1563, "50,000 for vcvt run"),
    ],
)
def test_a_program_over_a_limit(cli, monkeypatch, line, count, limit):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line.encode() * count)))
    status, _, error = cli(*FROM_STDIN)
    assert status == 2
    assert f"over the limit of {limit}" in error


def test_a_file_in_place_of_the_program(cli, write):
    path = write(PACK, "it's.s")
    assert "v0 = 0x00004038" in cli("run", path, *FROM_STDIN[2:]).out
    for name, cause in (("absent.s", "absent.s: cannot read it"), (write("\x7fELF", "k"), "llvm-objdump -d")):
        status, _, error = cli("run", name, "--arch", "gfx950")
        assert (status, cause in error) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        (("--mode", "0xf0", "--fp16-ovfl"), "MODE is 0x8000f0"),
        (("--mode", "0x8000f0", "--fp16-ovfl"), None),
        (("--fp16-ovfl", "v9=1"), "does not use v9"),
        (("--fp16-ovfl", "--rule", "pair-modifiers=low"), "pair-modifiers has no effect"),
    ],
)
def test_a_part_of_the_request_that_is_overruled_gets_a_warning(cli, arguments, warning):
    status, output, error = cli("run", PACK, "v1=1000", "v2=0", "--arch", "gfx942", *arguments)
    assert (status, "v0 = 0x0000007f" in output) == (0, True)
    assert warning in error if warning else not error
