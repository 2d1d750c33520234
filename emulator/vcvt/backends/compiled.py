"""The compiling back end: LLVM makes the host's machine code of a kernel, and workers call it."""

import ctypes
import threading
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from llvmlite import binding as llvm

from vcvt.backends.context import CONTEXT, ROW
from vcvt.backends.dispatch import Bytes, Dispatch, Variant
from vcvt.backends.translating import translate
from vcvt.loader import KernelCode, window_base

_FRAME_ALIGNMENT = 1024  # that of the widest vector that a wave may keep
_LOCK = threading.Lock()


@cache
def _host() -> tuple[str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()


class _Compiled:
    def __init__(self, code: KernelCode, variant: Variant) -> None:
        processor, features = _host()
        present = [each[1:] for each in features.split(",") if each.startswith("+")]
        text, self.sites, self.usage = translate(code, variant, present)
        machine = llvm.Target.from_default_triple().create_target_machine(
            processor, features, opt=2, jit=True
        )
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        module.verify()
        options = llvm.create_pipeline_tuning_options(speed_level=1)
        passes = llvm.create_pass_builder(machine, options)
        passes.getModulePassManager().run(module, passes)
        self._engine = llvm.create_mcjit_compiler(module, machine)  # it owns the machine code
        self._engine.finalize_object()
        address = self._engine.get_function_address
        self.run = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)(address("run"))
        context = np.zeros(1, CONTEXT)
        ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address("measure"))(context.ctypes.data)
        self.frame_size = -(-int(context["frame_size"][0]) // _FRAME_ALIGNMENT) * _FRAME_ALIGNMENT


@lru_cache(maxsize=256)
def _compiled(code: KernelCode, variant: Variant) -> _Compiled:
    return _Compiled(code, variant)


class CompiledWorker:
    def __init__(self, dispatch: Dispatch) -> None:
        with _LOCK:
            self._kernel = _compiled(dispatch.code, dispatch.variant)
        self.usage, self.regions, waves = self._kernel.usage, dispatch.own_regions(), len(dispatch.masks)
        self._rows = np.array(
            [
                (
                    window_base(window),
                    each.data.ctypes.data,
                    each.size,
                    0 if each.item_stride or each.present is not None else each.size,
                    each.writable_from,
                    each.item_stride,
                    0 if each.present is None else each.present.ctypes.data,
                )
                for window, each in enumerate(self.regions)
            ],
            ROW,
        )
        self._frames = _aligned(waves * self._kernel.frame_size)
        self._memory = _aligned(CONTEXT.itemsize)
        self._context = context = self._memory.view(CONTEXT)[0]
        context["item_ids"][: dispatch.item_ids.size] = dispatch.item_ids.ravel()
        context["masks"][:waves] = dispatch.masks
        context["regions"], context["last_window"] = self._rows.ctypes.data, len(self._rows) - 1
        context["grid_x"], context["grid_y"], context["waves"] = *dispatch.grid[:2], waves
        context["frames"], context["frame_size"] = self._frames.ctypes.data, self._kernel.frame_size
        context["loop_limit"] = dispatch.loop_limit

    def interrupt(self) -> None:
        self._context["loop_limit"] = -1

    def run(self, groups: range) -> None:
        self._kernel.run(self._memory.ctypes.data, groups.start, groups.stop)
        site, lane, address, wave, group = (
            int(self._context[name]) for name in ("site", "lane", "address", "wave", "group")
        )
        if site:
            stop = replace(self._kernel.sites[site - 1], wave=wave, group=group)
            raise replace(stop, lane=lane if lane >= 0 else None, address=address) if stop.size else stop


def _aligned(size: int) -> Bytes:
    padded = np.zeros(size + _FRAME_ALIGNMENT, np.uint8)
    return padded[-padded.ctypes.data % _FRAME_ALIGNMENT :][:size]
