"""Where results came from. Unless asked, it leaves out whatever identifies a person or a machine."""

import datetime
import os
import platform
import re
from pathlib import Path

from vcvt.version import __version__
from vcvt_runner.devices import Device, Runtime, mapped_files, simulation_sign
from vcvt_runner.kernels import Build
from vcvt_vectors.format import Origin

_RECORDED_SETTING = re.compile(r"HSA_\w*|\w*_VISIBLE_DEVICES|LD_PRELOAD")
_SMALL_NUMBERS = re.compile(r"(-?\d{1,4}([.,]\d{1,4})*)?")
_SYSTEM_PATH = re.compile(r"/(opt/rocm[-.\d]*(/core[-.\d]*)?|usr)(/lib(64)?|/[\w]+-linux-gnu)+/[^/]+")
_PRIVATE_REMARK = re.compile(r" \((?!https://github\.com/(?:llvm|ROCm|RadeonOpenCompute)/)[^()]*[/@][^()]*\)")


def make_origin(
    runtime: Runtime, device: Device, build: Build, run: dict[str, str], identify: bool
) -> Origin:
    library = next(
        (path for path in mapped_files() if Path(path).name.startswith(runtime.library + ".")), None
    )
    software = {
        "runner": f"vcvt {__version__}",
        **runtime.software(),
        "driver": _driver(runtime.driver),
        "library": "unknown" if library is None else _path(library, identify),
        "compiler": build.compiler if identify else _PRIVATE_REMARK.sub("", build.compiler),
        "system": f"{platform.system()} {platform.release()}",
    }
    run = {
        "date": datetime.datetime.now(datetime.UTC).date().isoformat(),
        **run,
        "source_sha256": build.source_hash or "unknown",
        "text_sha256": build.module.text_hash,
        **({"forms_given_as_bytes": str(len(build.respelled))} if build.respelled else {}),
        **{
            name: _setting(name, identify) for name in sorted(os.environ) if _RECORDED_SETTING.fullmatch(name)
        },
    }
    facts = {name: str(value) for name, value in device.facts.items()} | dict(
        device.serials if identify else {}
    )
    sections = {
        "device": {"name": device.name, "arch": device.arch, **facts},
        "software": software,
        "run": run,
    }
    provenance = {name: {key: _plain(text) for key, text in each.items()} for name, each in sections.items()}
    if sign := simulation_sign(runtime, device):
        return Origin("simulator", simulator=_plain(f"{device.name}; {sign}"), provenance=provenance)
    return Origin("silicon", provenance=provenance)


def _driver(module: str) -> str:
    try:
        return f"{module} {Path('/sys/module', module, 'version').read_text().strip()}"
    except OSError:
        return "unknown"  # a driver that comes with Linux has no version of its own


def _path(path: str, identify: bool) -> str:
    return path if identify or _SYSTEM_PATH.fullmatch(path) else ".../" + Path(path).name


def _setting(name: str, identify: bool) -> str:
    """A list of devices may hold UUIDs, and other values may hold paths."""
    value = os.environ[name]
    if name == "LD_PRELOAD":
        return " ".join(_path(path, identify) for path in re.findall(r"[^: ]+", value))
    return value if identify or _SMALL_NUMBERS.fullmatch(value) else "withheld"


def _plain(text: str) -> str:
    """As the reader will give it back, so that the checksum holds."""
    return "".join(each if each.isprintable() else "?" for each in text).strip() or "empty"
