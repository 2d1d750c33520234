"""Runs vcvt, unchanged, on the stand-in: `python hardware_runner/tests/standin [OPTION...] -- capture ...`."""

import argparse
import os
import runpy
import sys
import tempfile
from importlib import import_module
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[1])

import toolchain
from standin.chip import FAULTS, Chip
from standin.runtime import EVENTS, REWRITING, Runtime

# Python runs this as it starts, so each card's process of `--device all` gets a stand-in too.
_SITE = """
import sys
if "vcvt_runner.node.child" in sys.orig_argv:
    sys.path.insert(0, {tests!r})
    from standin.__main__ import Path, forbid_arithmetic, install, parse
    options = parse({arguments!r})
    runtime = install(options, Path(__file__).parent)
    sys.setprofile(forbid_arithmetic if options.forbid_arithmetic else None)
"""


def parse(arguments):
    parser = argparse.ArgumentParser(prog="standin", description=__doc__)
    parser.add_argument(
        "--gpu", action="append", metavar="ARCH", help="one for each device; by default gfx942"
    )
    parser.add_argument(
        "--revision", type=int, action="append", help="one for each device; 0 makes gfx1250 its stepping A0"
    )
    parser.add_argument(
        "--rewriting", default=REWRITING[0], choices=REWRITING, help="when software gives stepping A0 UE5M3"
    )
    parser.add_argument("--hip-python", default="10.0", choices=toolchain.HIP_PYTHON_LINES)
    parser.add_argument("--fault", choices=FAULTS, help="; ".join(map(": ".join, FAULTS.items())))
    parser.add_argument(
        "--input", type=lambda text: int(text, 0), default=0x43780123, help="where the fault is"
    )
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=CHOICE", help="how the chip behaves"
    )
    parser.add_argument("--event", choices=EVENTS, help="what goes wrong at one launch")
    parser.add_argument("--at", type=int, default=100, help="the number of that launch")
    parser.add_argument(
        "--faulty",
        type=int,
        action="append",
        metavar="N",
        help="only this device has the fault and the event",
    )
    parser.add_argument(
        "--serial", type=int, action="append", help="one for each device; another number is another card"
    )
    parser.add_argument("--name", default="vcvt stand-in")
    parser.add_argument("--version", type=int, default=0, help="of the runtime")
    parser.add_argument("--forbid-arithmetic", action="store_true", help="fail if vcvt itself calls a model")
    parser.add_argument("--script", action="store_true", help="run a Python script in place of vcvt")
    parser.add_argument("command", nargs="+", help="vcvt's arguments, after --")
    return parser.parse_args(arguments)


def forbid_arithmetic(frame, event, argument):
    """A profile function. The runtime suspends it, since the stand-in's own chip is the model."""
    module, function = frame.f_globals.get("__name__") or "", frame.f_code.co_name
    is_model = module.startswith(
        ("vcvt.reference", "vcvt.fast", "vcvt.simd", "vcvt.wave", "vcvt.api", "vcvt.machine.interpreter")
    )
    if event == "call" and is_model:
        raise AssertionError(f"the emulator's arithmetic was called: {module}.{function}")


def install(options, folder):
    rules, archs = dict(rule.split("=") for rule in options.rule), options.gpu or ["gfx942"]
    faulty = [index in (options.faulty or [index]) for index in range(len(archs))]
    chips = [
        Chip(arch, rules, options.fault if hit else None, options.input, revision)
        for arch, hit, revision in zip(archs, faulty, options.revision or [1] * len(archs), strict=True)
    ]
    serials = options.serial or range(1, len(archs) + 1)
    events = [options.event if hit else None for hit in faulty]
    runtime = Runtime(chips, options.name, options.version, serials, events, options.at, options.rewriting)
    runtime.install(folder)
    return runtime


def run(arguments):
    options, tests = parse(arguments), sys.path[0]
    toolchain.activate()
    bindings = str(toolchain.FOLDER / f"hip-python-{options.hip_python}")
    sys.path.insert(0, bindings)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(_SITE.format(tests=tests, arguments=arguments), "utf-8")
        paths = filter(None, [bindings, folder, os.environ.get("PYTHONPATH")])
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)  # for the child processes
        _runtime = install(options, Path(folder))  # its callbacks must stay alive
        if options.script:
            sys.argv = options.command
            runpy.run_path(sys.argv[0], run_name="__main__")
            return
        from vcvt_cli.__main__ import main

        import_module("vcvt_cli.commands.application")  # importing a model is not calling it
        sys.argv = ["vcvt", *options.command]
        sys.setprofile(forbid_arithmetic if options.forbid_arithmetic else None)
        main()


if __name__ == "__main__":
    run(sys.argv[1:])
