"""Converts 1.0 first. A wrong code means that the chip is not what it says, or is set up oddly."""

from typing import NamedTuple

from vcvt._tables.formats import float_bits
from vcvt_runner._chips import Chip
from vcvt_runner._kernels import Kernel
from vcvt_runner._launch import Launcher
from vcvt_runner._record_cases import record_cases
from vcvt_vectors._model import Case, Group
from vcvt_vectors._plan.probes import probe_groups
from vcvt_vectors._ptx import PTX_FORMS


class SelfTest(NamedTuple):
    got: int
    expected: int

    @property
    def text(self) -> str:
        return f"1.0 gave {self.got:#04x}" + f", not {self.expected:#04x}" * (self.got != self.expected)


def self_test_group(chip: Chip) -> Group:
    listing = probe_groups(chip.target)[0].listing if chip.target else PTX_FORMS[0]
    return Group(listing.text, listing, cases=(Case(dict.fromkeys(("v1", "v2"), float_bits(1.0))),))


def run_self_test(launcher: Launcher, kernel: Kernel, group: Group) -> SelfTest:
    (case,), fmt = record_cases(launcher, kernel, group).cases, group.flow.output_formats["v0"]
    got = case.outputs["v0"]
    assert isinstance(got, int)
    return SelfTest(got & 0xFF, fmt.bias << fmt.mantissa_bits)
