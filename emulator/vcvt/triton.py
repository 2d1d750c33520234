"""Runs Triton's kernels with no GPU: Triton's own AMD compiler makes the machine code, and vcvt runs it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np

from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import TARGETS, Target, bf16_bits, find_target
from vcvt.kernels import Kernel, KernelRun, load_kernel
from vcvt.machine import LOOP_LIMIT

__all__ = ["Device", "device"]

_FIRST_NUMBER = 1000  # Triton keeps compiled kernels by device number, so these must be no real GPU's


@dataclass
class Device:
    """The model of a GPU, while `device` is in force."""

    arch: str
    launches: int = 0
    assumptions: list[str] = field(default_factory=list)  # the open rules that any launch may rest on


@contextmanager
def device(
    arch: str,
    *,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    threads: int | None = None,
    loop_limit: int = LOOP_LIMIT,
    backend: str = "compiled",
) -> Iterator[Device]:
    """Within it, Triton's kernels take CPU tensors, and run on the model of `arch`.

    The other arguments are those of `Kernel.launch`. An autotuner keeps its first configuration.
    """
    target = find_target(arch)
    try:
        from triton import backends, runtime
    except ImportError:
        raise missing_extra("vcvt.triton needs Triton", "triton") from None
    model = Device(target.name)

    def launch(kernel: Kernel, *arguments: Any, shared: int) -> None:
        run: KernelRun = kernel.launch(
            *arguments,
            shared=shared,
            rules=rules,
            strict=strict,
            threads=threads,
            loop_limit=loop_limit,
            backend=backend,
        )
        model.launches += 1
        model.assumptions += [each for each in run.assumptions if each not in model.assumptions]

    # Triton has no way to unset a driver. Its test helpers see a target only if a backend's driver is active.
    with (
        mock.patch.object(runtime.driver, "_active", _Driver(target, launch)),
        mock.patch.dict(backends.backends, amd=backends.Backend(backends.backends["amd"].compiler, _Driver)),
    ):
        yield model


class _Driver:
    """What Triton asks of a GPU's driver."""

    def __init__(self, target: Target, launch: Callable[..., None]) -> None:
        self.target, self.launch, self.utils = target, launch, self

    @staticmethod
    def is_active() -> bool:
        return True

    def get_current_target(self) -> Any:
        from triton.backends.compiler import GPUTarget

        return GPUTarget("hip", self.target.processor, self.target.waves[0])

    def get_current_device(self) -> int:
        return _FIRST_NUMBER + TARGETS.index(self.target)

    def get_current_stream(self, device: int | None = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_device_interface(self) -> Any:
        return SimpleNamespace(synchronize=lambda *_: None)

    def get_benchmarker(self) -> Callable[..., list[float]]:
        """The model has no timing, so every configuration is as good as any other."""

        def run_once(call: Callable[[], None], quantiles: Sequence[float], **_: object) -> list[float]:
            call()
            return [0.0] * len(quantiles)

        return run_once

    def get_device_properties(self, device: int) -> dict[str, object]:
        target = self.target
        return {
            "arch": target.processor,
            "max_shared_mem": target.lds_bytes,
            "multiprocessor_count": target.compute_units,
            "warpSize": target.waves[0],
        }

    def load_binary(
        self, name: str, code: bytes, shared: int, device: int
    ) -> tuple[None, Kernel, int, int, int]:
        """With no module, Triton has nothing to unload once this driver has gone."""
        kernel = load_kernel(code, name, arch=self.target.name)
        return None, kernel, 0, 0, kernel.max_block

    def launcher_cls(self, source: Any, metadata: Any) -> Callable[..., None]:
        def launch(x: int, y: int, z: int, stream: int, kernel: Kernel, *rest: Any) -> None:
            from triton.runtime import driver

            _, description, on_enter, on_exit, *given = rest
            if not isinstance(active := driver.active, _Driver):
                raise VcvtError("this kernel was compiled within vcvt.triton.device, and runs only there")
            if metadata.launch_cooperative_grid:
                raise VcvtError(
                    "vcvt runs workgroups one after another, so it cannot launch a cooperative grid"
                )
            if any(getattr(metadata, "tensordesc_meta", None) or ()):
                raise VcvtError(
                    f"on {self.target.name}, Triton gives a tensor descriptor to the tensor instructions, "
                    "which vcvt does not model; pass a pointer instead"
                )
            arguments = list(_arguments(tuple(source.signature.values()), given))
            scratch = np.zeros(x * y * z * metadata.global_scratch_size, np.uint8)
            if on_enter:
                on_enter(description)
            block = metadata.num_warps * metadata.warp_size
            active.launch(kernel, (x, y, z), block, *arguments, scratch, None, shared=metadata.shared)
            if on_exit:
                on_exit(description)

        return launch


def _arguments(kinds: Sequence[Any], values: Sequence[Any]) -> Iterator[object]:
    """As the compiled kernel takes them: with tuples flattened, and without the constants."""
    from triton.backends.driver import decompose_descriptor

    for kind, value in zip(kinds, values, strict=True):
        if isinstance(kind, tuple):
            yield from _arguments(kind, value)
        elif kind.startswith("tensordesc"):
            yield from decompose_descriptor(value)
        elif kind.startswith("*"):
            is_reinterpreted = hasattr(value, "base") and not isinstance(value, np.ndarray)
            yield value.base if is_reinterpreted else value
        elif kind == "bf16":
            yield bf16_bits(np.array([value], np.float32).view(np.uint32)).astype(np.uint16).tobytes()
        elif kind != "constexpr":
            yield float(value) if kind.startswith("f") else value
