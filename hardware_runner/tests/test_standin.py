"""The stand-in is strict, so that passing through it means something."""

import ctypes

import numpy as np
import pytest

from captures import PACK
from standin.chip import Chip
from standin.interpreter import Grid
from standin.memory import Memory
from standin.module import Module
from vcvt_runner._chips import find_chip
from vcvt_runner._kernels import Kernel
from vcvt_runner._self_test import self_test_group


@pytest.fixture(scope="module")
def kernel(code_object):
    data = ctypes.create_string_buffer(code_object.read_bytes())
    return Module(ctypes.addressof(data)).kernel(Kernel.of(self_test_group(find_chip("gfx942", None))).name)


def launch(kernel, rows=8, dropped="nothing"):
    memory = Memory()
    table, arguments = memory.allocate(rows * 256 * 4), memory.allocate(28)
    memory.span(table, 2048)[:] = 0x3F800000
    memory.span(arguments, 28)[:] = [table & 0xFFFFFFFF, table >> 32, 256, 1, 0xF0, 0, 0]
    kept = [
        each._replace(text="s_clause 0") if each.text.startswith(dropped) else each
        for each in kernel.instructions
    ]
    kept = [each for each in kept if dropped != "s_nop" or each.text != "s_clause 0"]
    Grid(Chip("gfx942", {}, None, 0), memory, kernel._replace(instructions=kept), 1, arguments).run()
    return memory.span(table, rows * 256 * 4).reshape(rows, 256)


def test_it_runs_a_sound_kernel(kernel):
    assert any(each.text.startswith(PACK) for each in kernel.instructions)
    assert np.unique(launch(kernel)[-1]).tolist() == [0xBAD04040]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rows": 7}, "in no allocation"),
        ({"dropped": "s_nop"}, "too soon after s_setreg"),
        ({"dropped": "s_load_dwordx4"}, "read before it is written"),
    ],
)
def test_it_refuses_a_broken_one(kernel, changes, complaint):
    with pytest.raises(AssertionError, match=complaint):
        launch(kernel, **changes)
