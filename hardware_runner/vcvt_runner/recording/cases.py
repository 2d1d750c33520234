"""Runs a group's cases, and the self-test that converts 1.0 before any of them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vcvt.asm import Program
from vcvt.isa import FLAVOURS, Format, Target, float_bits
from vcvt_runner.devices import Chip, Words
from vcvt_runner.kernels import Kernel
from vcvt_runner.recording.launching import Launcher, Stride
from vcvt_vectors.format import PTX_FORMS, Case, Group, PtxForm, Registers, VectorFile
from vcvt_vectors.planning import probe_groups

_LANES = 64  # a whole wave for each case, since an SGPR has one value for the wave


def record_cases(launcher: Launcher, group: Group) -> Group:
    """A case is unstable unless every wave of both runs agrees, and every lane that should."""
    kernel = Kernel.of(group)
    (mode,), inputs = group.modes, [group.inputs_of(case) for case in group.cases]
    registers = {
        name: np.concatenate([np.resize(np.array(each.get(name, 0), np.uint32), _LANES) for each in inputs])
        for name in kernel.registers
    }
    numbers = np.zeros(len(inputs) * _LANES, np.uint32)
    runs = [launcher.run(kernel, mode, registers, numbers, Stride()) for _ in range(2)]
    cases = []
    for index, case in enumerate(group.cases):
        # By repeat, then register, then lane.
        lanes, own = group.lanes(case), slice(index * _LANES, (index + 1) * _LANES)
        repeats = np.concatenate(
            [
                np.stack([each[own].reshape(-1, lanes) for each in run.results.values()], axis=1)
                for run in runs
            ]
        )
        others = repeats[(repeats != repeats[0]).any(axis=(1, 2))]
        if group.flow.lane_scales and (repeats == repeats[..., :1]).all():  # as the model vectors have it
            repeats, others = repeats[..., :1], others[..., :1]
        unstable = _registers(kernel, others[0]) if others.size else {}
        cases.append(replace(case, outputs=_registers(kernel, repeats[0]), unstable=unstable))
    return replace(group, cases=tuple(cases), mode_seen=runs[0].mode_seen)


def _registers(kernel: Kernel, results: Words) -> Registers:
    return {
        name: lanes[0] if len(lanes) == 1 else tuple(lanes)
        for name, lanes in zip(kernel.written, results.tolist(), strict=True)
    }


class SelfTest(NamedTuple):
    """The codes of 1.0."""

    got: int
    expected: int

    @property
    def has_passed(self) -> bool:
        return self.got == self.expected

    @property
    def is_of_other_format(self) -> bool:
        return not self.has_passed and any(self.got == _one(each["fp8"]) for each in FLAVOURS.values())

    @property
    def text(self) -> str:
        """Its form in a file's provenance, which never changes."""
        gave = f"1.0 gave {self.got:#04x}"
        return gave if self.has_passed else f"{gave}, not {self.expected:#04x}"

    def failure_text(self, arch: str) -> str:
        return f"the self-test failed on {arch}: {self.text}"


def self_test_group(chip: Chip) -> Group:
    return _self_test_of(chip.target)


def rewriting_test_group(chip: Chip) -> Group | None:
    """For an early stepping: a conversion that ROCm's software would do in the later stepping's format."""
    probes = probe_groups(chip.early_stepping) if chip.early_stepping else []
    return next((_of_ones(group.listing) for group in probes if group.probe == "clamp-format"), None)


def _self_test_of(target: Target | None) -> Group:
    return _of_ones(probe_groups(target)[0].listing if target else PTX_FORMS[0])


def _of_ones(listing: Program | PtxForm) -> Group:
    return Group(listing.text, listing, cases=(Case(dict.fromkeys(("v1", "v2"), float_bits(1.0))),))


def run_self_test(launcher: Launcher, group: Group) -> SelfTest:
    got = record_cases(launcher, group).cases[0].outputs["v0"]
    assert isinstance(got, int)
    return SelfTest(got & 0xFF, code_of_one(group))


def recorded_self_test(file: VectorFile) -> SelfTest | None:
    """None where it could not be run."""
    stored = (file.origin.provenance or {}).get("run", {}).get("self_test")
    expected = code_of_one(_self_test_of(file.model))
    return next((each for got in range(256) if (each := SelfTest(got, expected)).text == stored), None)


def code_of_one(group: Group) -> int:
    return _one(group.flow.output_formats["v0"])


def _one(fmt: Format) -> int:
    return fmt.bias << fmt.mantissa_bits
