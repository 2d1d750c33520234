"""Makes kernels for the tests: from a few lines of assembly, from HIP, and from the corpus's Triton."""

import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np

import vcvt
from vcvt.backends import compiled, translating
from vcvt.isa import find_target

CORPUS = Path(__file__).with_name("corpus")
BACKENDS = ("plain", "compiled")
# The features that change what the compiling back end writes.
PROCESSORS = {"portable": [], "AVX2": ["avx2"], "AVX-512": ["avx2", "avx512bw"]}
_TRITON_TYPES = {
    "f32": "fp32",
    "f16": "fp16",
    "bf16": "bf16",
    "e4m3": "fp8e4nv",
    "e4m3fnuz": "fp8e4b8",
    "e5m2": "fp8e5",
    "e5m2fnuz": "fp8e5b16",
    "u8": "u8",
}


def assembly(body, arch="gfx942", arguments="pp", lds=0, scratch=0, directives=""):
    """A whole file around some instructions. `arguments` has p for a pointer, or a digit for a value's size.

    s[0:1] points to the arguments. The pointers among the first four are loaded into s[8:9], s[10:11] and so on.
    """
    target, entries, loads, offset = find_target(arch), [], [], 0
    for index, kind in enumerate(arguments):
        size = 8 if kind == "p" else int(kind)
        offset += -offset % size
        entries.append(
            f"{{.offset: {offset}, .size: {size}, .value_kind: {'global_buffer' if kind == 'p' else 'by_value'}, .name: a{index}}}"
        )
        if kind == "p" and index < 4:
            loads.append(
                f"s_load_{'b64' if target.waves[0] == 32 else 'dwordx2'} s[{8 + 2 * index}:{9 + 2 * index}], s[0:1], {offset:#x}"
            )
        offset += size
    newline = "\n"
    return f"""
        .amdgcn_target "amdgcn-amd-amdhsa--{arch}"
        .text
        .globl kernel
        .p2align 8
        .type kernel,@function
        kernel:
        {newline.join(loads)}
        {body}
        s_endpgm
        .section .rodata
        .p2align 6
        .amdhsa_kernel kernel
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_float_denorm_mode_32 3
        {directives}
        .end_amdhsa_kernel
        .amdgpu_metadata
amdhsa.kernels:
  - {{.name: kernel, .symbol: kernel.kd, .args: [{", ".join(entries)}], .kernarg_segment_size: {offset},
     .group_segment_fixed_size: {lds}, .private_segment_fixed_size: {scratch}, .wavefront_size: {target.waves[0]}}}
        .end_amdgpu_metadata
    """


def kernel_of(body, arch="gfx942", **options):
    return vcvt.load_kernel(assembly(body, arch, **options))


def on_lanes(body, *inputs, results=1, arch="gfx942", backend="compiled", lds=0, scratch=0, **options):
    """v1, v2 and so on start as the inputs, and v20 on are the results. v31 is four times the lane."""
    given = np.array(
        [
            np.asarray(each).view(np.uint32) if np.asarray(each).dtype == np.float32 else each
            for each in inputs
        ],
        np.uint32,
    )
    count = given.shape[1]
    lines = ["v_lshlrev_b32 v31, 2, v0", "s_mov_b64 s[20:21], exec"]
    lines += [
        f"global_load_dword v{1 + index}, v31, s[8:9] offset:{4 * count * index}"
        for index in range(len(given))
    ]
    lines += [body, "s_mov_b64 exec, s[20:21]"]
    lines += [
        f"global_store_dword v31, v{20 + index}, s[10:11] offset:{4 * count * index}"
        for index in range(results)
    ]
    out = np.zeros((results, count), np.uint32)
    kernel_of("\n".join(lines), arch, lds=lds, scratch=scratch).launch(
        1, count, given, out, backend=backend, **options
    )
    return out


@contextmanager
def compiling_as_for(processor):
    """AVX-512 sets only the size of a slice, so any host can run that code."""

    def translate(code, variant, present):
        usable = [each for each in PROCESSORS[processor] if each in (*present, "avx512bw")]
        return translating.translate(code, variant, usable)

    with mock.patch.multiple(compiled, translate=translate, _compiled=cache(compiled._Compiled)):
        yield


def compile_hip(source, output, *archs, options=()):
    """By the output's suffix, to assembly or to a code object. Several targets give an offload bundle."""
    command = [
        "clang-22",
        "-x",
        "hip",
        "--offload-device-only",
        "-nogpulib",
        "-nogpuinc",
        "-O3",
        f"-I{CORPUS}",
        "-w",
    ]
    command += [f"--offload-arch={each}" for each in archs] + ["-S"] * (output.suffix == ".s")
    command += ["--no-gpu-bundle-output"] * (len(archs) == 1)
    subprocess.run([*command, *options, source, "-o", output], check=True)
    return output


@cache
def triton_kernels():
    sys.path.insert(0, str(CORPUS))
    try:
        import triton_kernels
    finally:
        sys.path.pop(0)
    return triton_kernels


def compile_triton(name, arch, pointers, **constants):
    """As Triton's JIT would for tensors under 2 GiB, with sizes that are multiples of 16."""
    import triton
    from triton.backends.compiler import GPUTarget

    function, constants, signature, hints = (
        getattr(triton_kernels(), name),
        {"BLOCK": 1024, **constants},
        {},
        {},
    )
    for index, argument in enumerate(function.arg_names):
        is_pointer = index < len(pointers)
        signature[argument] = (
            "constexpr"
            if argument in constants
            else f"*{_TRITON_TYPES[pointers[index]]}"
            if is_pointer
            else "i32"
        )
        if argument not in (*constants, "seed"):
            hints[index,] = [["tt.divisibility", 16], *[["tt.pointer_range", 32]] * is_pointer]
    source = triton.compiler.ASTSource(function, signature, constants, hints)
    return triton.compile(
        source, target=GPUTarget("hip", arch, find_target(arch).waves[0]), options={"num_warps": 4}
    )
