"""Converts 1.0 first. A wrong code means that the chip is not what it says, or is set up oddly."""

from pathlib import Path
from typing import NamedTuple

from vcvt._tables.formats import float_bits
from vcvt_runner._chips import Chip
from vcvt_runner._kernels import Kernel
from vcvt_runner._launch import Launcher
from vcvt_runner._record_cases import record_cases
from vcvt_vectors._capture.manifest import Manifest
from vcvt_vectors._model import Case, Group
from vcvt_vectors._plan.probes import probe_groups
from vcvt_vectors._ptx import PTX_FORMS
from vcvt_vectors._reader import read_file

_MISSED = ", not "


class SelfTest(NamedTuple):
    got: int
    expected: int

    @property
    def text(self) -> str:
        return f"1.0 gave {self.got:#04x}" + f"{_MISSED}{self.expected:#04x}" * (self.got != self.expected)


def self_test_group(chip: Chip) -> Group:
    listing = probe_groups(chip.target)[0].listing if chip.target else PTX_FORMS[0]
    return Group(listing.text, listing, cases=(Case(dict.fromkeys(("v1", "v2"), float_bits(1.0))),))


def run_self_test(launcher: Launcher, kernel: Kernel, group: Group) -> SelfTest:
    (case,), fmt = record_cases(launcher, kernel, group).cases, group.flow.output_formats["v0"]
    got = case.outputs["v0"]
    assert isinstance(got, int)
    return SelfTest(got & 0xFF, fmt.bias << fmt.mantissa_bits)


def recorded_failure(folder: Path, manifest: Manifest) -> str | None:
    """Of a capture made despite its self-test. A chip that only follows a plan may give any code."""
    first = next((name for name in manifest.files if (folder / name).is_file()), None)
    if first is None or manifest.like:
        return None
    text = (read_file(folder / first).origin.provenance or {}).get("run", {}).get("self_test", "")
    return f"the self-test failed on {manifest.arch}: {text}" if _MISSED in text else None
