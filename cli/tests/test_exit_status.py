"""Status 1 is a verdict, and never a failure of the command itself."""

import os
import subprocess
import sys

import pytest
import typer

from vcvt_cli.guards import exit_status as _exit

VCVT = [sys.executable, "-m", "vcvt_cli"]
PASSING_JUNIT = '<?xml version="1.0"?>\n<testsuites name="vcvt check" tests="1" failures="0"/>\n'
WARNS = """\
schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  cases:
  - {in: {v1: 448, v2: 0}, out: {v0: 0}}
"""


def shell(arguments, redirection, **options):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *VCVT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.mark.parametrize("redirection", ["2>&- <&-", "2>/dev/full"])
@pytest.mark.sampled(2)
def test_a_warning_that_cannot_be_written_changes_nothing(write, redirection):
    done = shell(["vectors", "validate", write(WARNS)], redirection)
    assert (done.returncode, done.stdout.splitlines()) == (0, [f"{write(WARNS)}: valid (gfx950, model)"])


@pytest.mark.parametrize(("option", "status"), [("--help", 0), ("--nonsense", 2)])
@pytest.mark.sampled(2)
def test_clicks_own_text_into_a_broken_pipe(option, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*VCVT, option], stdout=writer, stderr=writer, check=False)
    os.close(writer)
    assert done.returncode == status


def test_a_full_disk_is_named():
    done = shell(["--version"], ">/dev/full")
    assert (done.returncode, done.stderr) == (
        2,
        "vcvt: error: cannot write the output: No space left on device\n",
    )


def test_closed_input_and_output():
    done = shell(["run", "-", "--arch", "gfx942"], "<&- >&-")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    ("numpy", "status", "message"),
    [
        ("raise ImportError('damaged')", 4, "could not load a module ('ImportError: damaged')"),
        ("import signal\ntry: signal.raise_signal(signal.SIGINT)\nfinally: raise SystemExit(1)", 130, ""),
        ("import signal; signal.raise_signal(signal.SIGKILL)", -9, ""),
    ],
)
def test_an_end_during_the_imports(write, tmp_path, numpy, status, message):
    write(numpy, "numpy.py")
    report = write(PASSING_JUNIT, "report.xml")
    script = "import signal, runpy; signal.signal(2, signal.default_int_handler); runpy.run_module('vcvt_cli', run_name='__main__')"
    command = [sys.executable, "-c", script, "check", "--junit", report]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (status, True, False)
    assert not report.exists()


@pytest.fixture
def failing(cli, monkeypatch, report_failure=_exit.report_failure):
    def run(error):
        def fail(*_):
            raise error

        monkeypatch.setattr(_exit, "report_failure", report_failure)
        monkeypatch.setattr("vcvt_cli.commands.rules.list_rules", fail)
        return cli("rules")

    monkeypatch.delenv("VCVT_TRACEBACK", raising=False)
    return run


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (EOFError("ran out"), "EOFError: ran out"),
        (BrokenPipeError(32, "of a worker"), "BrokenPipeError"),
        (SystemExit(1), "SystemExit: 1"),
        (typer.Abort(), "Abort"),
        (MemoryError(), "ran out of memory"),
        (ValueError("\x1b[2J\nPASS"), r"\x1b[2J\nPASS"),
    ],
)
def test_an_unforeseen_error_gives_no_verdict(failing, error, message):
    status, out, err = failing(error)
    assert (status, out, err.count("\n"), message in err, "VCVT_TRACEBACK=1" in err) == (4, "", 1, True, True)


def test_the_advised_variable_gives_the_traceback(failing, monkeypatch):
    monkeypatch.setenv("VCVT_TRACEBACK", "1")
    status, _, err = failing(EOFError())
    assert (status, 'rules.py", line' in err) == (4, True)


def test_an_error_that_ctrl_c_caused_is_ctrl_c(failing):
    error = ImportError()
    error.__context__ = KeyboardInterrupt()
    assert failing(error) == (130, "", "")
