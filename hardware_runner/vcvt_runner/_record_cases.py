"""Runs a group's cases."""

from dataclasses import replace

import numpy as np

from vcvt_runner._kernels import Kernel
from vcvt_runner._launch import Launcher, Stride
from vcvt_runner._runtime import Words
from vcvt_vectors._model import Group, Registers

_LANES = 64  # a whole wave for each case, since an SGPR has one value for the wave


def record_cases(launcher: Launcher, kernel: Kernel, group: Group) -> Group:
    """A case is unstable unless every wave of both runs agrees, and without DPP every lane."""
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
        unstable = _registers(kernel, others[0]) if others.size else {}
        cases.append(replace(case, outputs=_registers(kernel, repeats[0]), unstable=unstable))
    return replace(group, cases=tuple(cases), mode_seen=runs[0].mode_seen)


def _registers(kernel: Kernel, results: Words) -> Registers:
    return {
        name: lanes[0] if len(lanes) == 1 else tuple(lanes)
        for name, lanes in zip(kernel.written, results.tolist(), strict=True)
    }
