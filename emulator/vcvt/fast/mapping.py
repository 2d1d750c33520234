"""Applies a function of lanes to arrays of any layout, by machine code that is compiled on first use."""

import ctypes
import struct
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import binding as llvm
from numba.core.codegen import get_host_cpu_features
from numpy.typing import NDArray

from vcvt.fast.layout import Layout, Nest, plan_walk
from vcvt.fast.walk import Body, walk_module
from vcvt.simd import BLOCK, Emitter

Operands = Sequence[NDArray[Any] | None]

_LOCK = threading.Lock()


class Processor(NamedTuple):
    name: str
    features: str  # as LLVM lists them

    def has(self, feature: str) -> bool:
        return f"+{feature}" in self.features.split(",")

    @property
    def lanes(self) -> int:
        """As many as a register has bytes."""
        return 2 * BLOCK if self.has("avx512bw") else BLOCK

    def emitter(self, builder: Any) -> Emitter:
        avx2 = self.has("avx2")
        return Emitter(
            builder, avx2, avx2 and self.has("f16c"), self.lanes > BLOCK and self.has("avx512vbmi")
        )


@cache
def host() -> Processor:
    """The one that Numba compiles for, so that its settings choose the path of these loops too."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    name, features = numba.config.CPU_NAME, numba.config.CPU_FEATURES
    return Processor(
        llvm.get_host_cpu_name() if name is None else name,
        get_host_cpu_features() if features is None else features,
    )


@lru_cache(maxsize=1024)
def _compiled(body: Body, nest: Nest, processor: Processor) -> Any:
    source = walk_module(body, nest, processor.lanes, processor.emitter)
    machine = llvm.Target.from_default_triple().create_target_machine(*processor, opt=2, jit=True)
    module = llvm.parse_assembly(str(source))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    options = llvm.create_pipeline_tuning_options(speed_level=1)
    options.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    objects = [ctypes.py_object] * nest.objects
    walk: Any = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_int64, *objects)(
        engine.get_function_address("walk")
    )
    walk.engine = engine  # it owns the machine code
    return walk


class _Prepared(NamedTuple):
    walk: Any
    numbers: bytes
    columns: int
    workspace: int


@lru_cache(maxsize=1024)
def _prepared(
    body: Body, shape: tuple[int, ...], layouts: tuple[Layout | None, ...], processor: Processor
) -> _Prepared:
    plan = plan_walk(shape, layouts, processor.lanes)
    with _LOCK:
        walk = _compiled(body, plan.nest, processor)
    return _Prepared(walk, struct.pack(f"{len(plan.numbers)}q", *plan.numbers), plan.columns, plan.workspace)


@lru_cache(maxsize=1024)
def _layout(
    dtype: np.dtype[Any], own: tuple[int, ...], strides: tuple[int, ...], shape: tuple[int, ...]
) -> Layout:
    if np.broadcast_shapes(own, shape) != shape:  # the machine code checks nothing
        raise ValueError(f"the shape {own} does not broadcast to {shape}")
    kept = (stride * (length > 1) for length, stride in zip(own, strides, strict=True))
    return Layout(dtype.itemsize, (*[0] * (len(shape) - len(own)), *kept), not dtype.isnative)


def map_lanes(body: Body, operands: Operands, out: NDArray[Any]) -> None:
    """`body` takes the bits of each operand, or None for one that is absent, and gives those of `out`.

    The operands broadcast to `out`, and share no memory with it. All but the first may reach `body` with
    fewer lanes, where each element serves a run. `body` is compiled once for each kind of layout, and is
    found again by its hash.
    """
    if out.size:
        # The machine code reads each object as an array, which a NumPy scalar is not.
        arrays = [None if each is None else np.asarray(each) for each in (*operands, out)]
        layouts = tuple(
            None if each is None else _layout(each.dtype, each.shape, each.strides, out.shape)
            for each in arrays
        )
        walk, numbers, columns, workspace = _prepared(body, out.shape, layouts, host())
        arrays.append(np.empty(workspace, np.uint8) if workspace else None)
        walk(numbers, columns, *(each for each in arrays if each is not None))


def flat_mapper(
    body: Body, values: np.dtype[Any], seeds: np.dtype[Any] | None, result: np.dtype[Any]
) -> Callable[..., NDArray[Any]]:
    """The same with the least around it: for one value or more, seeds of their shape, and no scales."""
    dtypes = (values, seeds, None, result)
    layouts = tuple(
        None if each is None else Layout(each.itemsize, (each.itemsize,), not each.isnative)
        for each in dtypes
    )
    lanes, empty, in_c_order = host().lanes, np.empty, np.ascontiguousarray
    prepared = cache(lambda is_long: _prepared(body, (lanes + is_long,), layouts, host()))

    def mapped(values: NDArray[Any], seeds: NDArray[Any] | None) -> NDArray[Any]:
        out, size = empty(values.shape, result), values.size
        walk, numbers, _, workspace = prepared(size > lanes)
        arrays = (in_c_order(values), out) if seeds is None else (in_c_order(values), in_c_order(seeds), out)
        if workspace:
            walk(numbers, size, *arrays, empty(workspace, np.uint8))
        else:
            walk(numbers, size, *arrays)
        return out

    return mapped
