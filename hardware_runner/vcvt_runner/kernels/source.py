"""The source of the kernels: one for each program, the same on every vendor's GPU but for its assembly.

A kernel works on a table of words with a column for each thread. A thread reads its registers and its first
input's number, runs the program `count` times on consecutive inputs, and writes a summary of the results.
Cases, and blocks that are read in full, use a `count` of 1.
"""

import hashlib
import struct
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from vcvt.asm import Program
from vcvt.isa import F32, SCALAR_INSTRUCTIONS, WORD, Family
from vcvt.machine import is_vgpr
from vcvt_runner.devices import WORKGROUP
from vcvt_vectors.format import MIX_FACTORS, MIX_SHIFTS, SPREAD, Group, PtxForm

ABSENT_SUFFIX = "_absent"

# The rows that follow a kernel's registers. The host writes up to SEEN, and reads from SEEN.
NUMBER, SEEN, SUM, VARIED, RESULTS = range(5)

# Waits that cover the hazards around the program, and by which it is found in the machine code.
OPENING, CLOSING = (2, 1), (1, 2)

_COMMON = f"""\
typedef unsigned u32;
#define ROW(n) words[(n) * threads + thread]
#define MIX(h) (h ^= h >> {MIX_SHIFTS[0]}, h *= {MIX_FACTORS[0]:#x}u, h ^= h >> {MIX_SHIFTS[1]}, \\
                h *= {MIX_FACTORS[1]:#x}u, h ^= h >> {MIX_SHIFTS[2]})
"""

# The compiler does not know that a conversion depends on MODE, and pads no hazard inside inline assembly.
# A write of MODE may also take the VGPRs' banks from bits 19:12 of its value. In both values they are 0.
_HIP = rf"""
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size({WORKGROUP}, {WORKGROUP})))
#define THREAD (__builtin_amdgcn_workgroup_id_x() * {WORKGROUP} + __builtin_amdgcn_workitem_id_x())
#define SETTLE WAIT_ALU "s_nop 3\n"
#define SET_MODE SETTLE "s_setreg_b32 hwreg(1, 0, 8), %[mode]\n s_nop 3\n" \
  "s_setreg_b32 hwreg(1, 23, 1), %[ovfl]\n s_nop {OPENING[0]}\n s_nop {OPENING[1]}\n"
#define GET_MODE "s_nop {CLOSING[0]}\n s_nop {CLOSING[1]}\n s_getreg_b32 %[seen], hwreg(1, 0, 32)\n" SETTLE
"""

_CUDA = f"""
#define KERNEL extern "C" __global__ __launch_bounds__({WORKGROUP})
#define THREAD (blockIdx.x * {WORKGROUP} + threadIdx.x)
"""


@dataclass(frozen=True, eq=False)
class Kernel:
    listing: Program | PtxForm
    registers: tuple[str, ...]  # all that the program uses
    written: tuple[str, ...]
    result: tuple[str, ...]  # those that a sweep records
    exec_words: tuple[
        int, ...
    ]  # EXEC while the program runs, the low word first; none if all lanes are active

    @classmethod
    def of(cls, group: Group) -> "Kernel":
        flow, mask = group.flow, group.exec_mask
        words = () if mask is None else tuple(mask >> at & WORD for at in range(0, group.whole_wave.size, 32))
        registers = tuple(dict.fromkeys(flow.sources + flow.written))
        return cls(group.listing, registers, tuple(flow.written), flow.result, words)

    @cached_property
    def name(self) -> str:
        """A hash of its source, so that a code object made by another release cannot pass for it."""
        source = _prelude(self) + _function(self, "", as_bytes=False)
        return "vcvt_" + hashlib.sha256(source.encode()).hexdigest()[:16]


def module_source(
    kernels: Iterable[Kernel],
    family: Family | None,
    as_bytes: Collection[str] = (),
    absent: Collection[str] = (),
) -> str:
    """The collections hold the text of programs. An absent one leaves an empty kernel as its marker."""
    kernels = list(kernels)
    functions = [
        f"\nKERNEL void {kernel.name}{ABSENT_SUFFIX}() {{}}\n"
        if kernel.listing.text in absent
        else _function(kernel, kernel.name, kernel.listing.text in as_bytes)
        for kernel in kernels
    ]
    # This older name of s_wait_alu assembles on every chip that has the instruction.
    wait = r"s_waitcnt_depctr 0\n" if family in SCALAR_INSTRUCTIONS["s_wait_alu"].opcodes else ""
    return f'#define WAIT_ALU "{wait}"\n' + _prelude(kernels[0]) + "".join(functions)


def _prelude(kernel: Kernel) -> str:
    return _COMMON + (_CUDA if isinstance(kernel.listing, PtxForm) else _HIP)


def _function(kernel: Kernel, name: str, as_bytes: bool) -> str:
    registers, base, listing = kernel.registers, len(kernel.registers), kernel.listing
    assembly = _ptx(listing) if isinstance(listing, PtxForm) else _amdgcn(kernel, listing, name, as_bytes)
    loads = [
        f"ROW({row})" if is_vgpr(register) else f"__builtin_amdgcn_readfirstlane(ROW({row}))"
        for row, register in enumerate(registers)
    ]
    lines = [
        f"\nKERNEL void {name}(u32 *words, u32 threads, u32 count, u32 mode, u32 swept, u32 step) {{",
        f"  u32 thread = THREAD, number = ROW({base + NUMBER}), seen, sum = 0;",
        *(f"  u32 in_{register} = {load};" for register, load in zip(registers, loads, strict=True)),
        # A block is constant where the OR of its results equals their AND.
        *(f"  u32 any_{register} = 0, all_{register} = ~0u;" for register in kernel.written),
        "#pragma unroll 1",
        "  do {",
        f"    u32 hash = number++ * {SPREAD:#x}u, {', '.join(f'{each} = in_{each}' for each in registers)};",
        *assembly,
        *(f"    any_{each} |= {each}; all_{each} &= {each};" for each in kernel.written),
        *(f"    hash ^= {each}; MIX(hash);" for each in kernel.result),
        "    sum += hash;",
        *(
            f"    in_{each} += swept == {row} ? step : 0;"
            for row, each in enumerate(registers)
            if is_vgpr(each)
        ),
        "  } while (--count);",
        f"  ROW({base + SEEN}) = seen;",
        f"  ROW({base + SUM}) = sum;",
        f"  ROW({base + VARIED}) = {' | '.join(f'(any_{each} ^ all_{each})' for each in kernel.result)};",
        *(f"  ROW({base + RESULTS + row}) = any_{each};" for row, each in enumerate(kernel.written)),
        "}",
    ]
    return "\n".join(lines) + "\n"


def _amdgcn(kernel: Kernel, program: Program, name: str, as_bytes: bool) -> list[str]:
    """Each variable is tied to the register of its name, so the bytes that run are exactly the program's."""
    words = [f".long {word:#010x}" for (word,) in struct.iter_unpack("<I", program.code)]
    outputs = [f'"+&{{{each}}}"({each})' for each in kernel.written]
    inputs = [f'"{{{each}}}"({each})' for each in kernel.registers if each not in kernel.written]
    # The registers are loaded before EXEC is narrowed, and every lane's are read after it is widened again.
    halves = list(zip(("exec_lo", "exec_hi"), kernel.exec_words, strict=False))
    narrowed = "".join(f'"s_mov_b32 {half}, {word:#x}\\n" ' for half, word in halves)
    widened = "".join(f' "s_mov_b32 {half}, -1\\n" SETTLE' for half, _ in halves)
    return [
        f"    asm volatile({narrowed}SET_MODE",
        f'#line 1 "{name}"',  # so that an error names the kernel, and only if the program caused it
        *(f'      "{line}\\n"' for line in (words if as_bytes else program.text.splitlines())),
        '#line 1 "kernels"',
        f"      GET_MODE{widened}",
        "      : " + ", ".join([*outputs, '[seen] "=&s"(seen)']),
        "      : " + ", ".join([*inputs, '[mode] "s"(mode)', '[ovfl] "s"(mode >> 23)']) + ");",
    ]


def _ptx(form: PtxForm) -> list[str]:
    if form.source is F32:
        before, after = ".reg .b16 v0; .reg .f32 v1, v2; mov.b32 v1, %1; mov.b32 v2, %2", "cvt.u32.u16 %0, v0"
    else:
        before, after = ".reg .b32 v0; .reg .b16 v1; cvt.u16.u32 v1, %1", "mov.b32 %0, v0"
    inputs = ", ".join(f'"r"({each})' for each in form.flow.sources)
    return [
        f'    asm volatile("{{ {before}; {form.text}; {after}; }}" : "=r"(v0) : {inputs});',
        "    seen = mode;",  # there is no MODE, but this shows that the thread ran
    ]
