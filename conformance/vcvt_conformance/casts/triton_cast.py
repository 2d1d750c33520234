"""Triton's own cast, compiled for an AMD GPU and run on the model."""

from dataclasses import replace
from functools import cache, partial
from importlib.metadata import version

from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import BF8_FNUZ, BF8_OCP, BF16, F16, F32, FP8_FNUZ, FP8_OCP, RULES, Format, Target, find_target
from vcvt.kernels import Kernel, load_kernel
from vcvt_conformance.casts.cast import Cast, CastKind, CastSpec, Job
from vcvt_conformance.casts.gpu_code import KernelCast

_TYPES = {
    F32: "fp32",
    F16: "fp16",
    BF16: "bf16",
    FP8_OCP: "fp8e4nv",
    BF8_OCP: "fp8e5",
    FP8_FNUZ: "fp8e4b8",
    BF8_FNUZ: "fp8e5b16",
}
_BLOCK = 1024


def _make(job: Job) -> Cast:
    arch = job.settings.value("arch")
    if (target := find_target(arch) if arch else job.target) is None:
        raise VcvtError(f"Triton's cast depends on the GPU; write {job.spelling},arch=mi300x or the like")
    load = partial(_compiled, target, *job.ends)
    convert = KernelCast(load, load().max_block, _BLOCK, 0, dict(job.settings.rules), *job.ends)
    title = f"Triton {version('triton')}'s code, on the model of {target.title}"
    return replace(job.cast(CastKind.MODEL, title, convert), code=("library", "triton"))


@cache
def _compiled(target: Target, source: Format, result: Format) -> Kernel:
    """As Triton's JIT would for aligned tensors under 2 GiB."""
    try:
        import triton
        import triton.language as tl
        from triton.backends.compiler import GPUTarget
    except ImportError:
        raise missing_extra("the cast triton: needs Triton", "triton") from None

    def cast(x: tl.tensor, y: tl.tensor, count: tl.int32, block: tl.constexpr) -> None:
        places = tl.program_id(0) * block + tl.arange(0, block)
        tl.store(y + places, tl.load(x + places, places < count).to(y.dtype.element_ty), places < count)

    types = {"x": f"*{_TYPES[source]}", "y": f"*{_TYPES[result]}", "count": "i32", "block": "constexpr"}
    aligned, small = ["tt.divisibility", 16], ["tt.pointer_range", 32]
    hints = {(0,): [aligned, small], (1,): [aligned, small], (2,): [aligned]}
    code = triton.compiler.ASTSource(triton.jit(cast), types, {"block": _BLOCK}, hints)
    gpu = GPUTarget("hip", target.processor, target.waves[0])
    # A cast has nothing to fuse, but Triton warns unless it is told.
    compiled = triton.compile(code, target=gpu, options={"enable_fp_fusion": False})
    return load_kernel(compiled, arch=target.name)


TRITON = CastSpec(_make, wides=(F32, F16, BF16), options=("rule", "arch="), rules=tuple(RULES))
