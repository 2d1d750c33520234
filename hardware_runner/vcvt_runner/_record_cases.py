"""Runs a group's cases."""

from dataclasses import replace

import numpy as np

from vcvt_runner._kernels import Kernel
from vcvt_runner._launch import Launcher, Stride
from vcvt_vectors._model import Group

_LANES = 64  # a whole wave for each case, since an SGPR has one value for the wave


def record_cases(launcher: Launcher, kernel: Kernel, group: Group) -> Group:
    """A case is unstable unless every lane of both runs gave the same registers."""
    (mode,), inputs = group.modes, [group.inputs_of(case) for case in group.cases]
    registers = {
        name: np.repeat(np.array([each.get(name, 0) for each in inputs], np.uint32), _LANES)
        for name in kernel.registers
    }
    numbers = np.zeros(len(inputs) * _LANES, np.uint32)
    runs = [launcher.run(kernel, mode, registers, numbers, Stride()) for _ in range(2)]
    # By case, then lane, then register.
    results = np.concatenate(
        [np.stack(list(run.results.values()), axis=1).reshape(len(inputs), _LANES, -1) for run in runs],
        axis=1,
    )
    cases = []
    for case, lanes in zip(group.cases, results, strict=True):
        others = lanes[(lanes != lanes[0]).any(axis=1)]
        outputs = dict(zip(kernel.written, lanes[0].tolist(), strict=True))
        unstable = dict(zip(kernel.written, others[0].tolist(), strict=True)) if others.size else {}
        cases.append(replace(case, outputs=outputs, unstable=unstable))
    return replace(group, cases=tuple(cases), mode_seen=runs[0].mode_seen)
