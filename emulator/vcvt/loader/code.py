"""A compiled kernel, whichever kind of file it came from."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from vcvt.errors import UnknownTargetError, UnmodelledTargetError, VcvtError, quoted, suggestion
from vcvt.isa import DX10_CLAMP, FP16_OVFL, IEEE, Target, find_target, has_no_fp8
from vcvt.text import option

# A kernel's addresses are not the host's. Each array lies alone in the middle of a window of 2^38 bytes,
# so an overrun can reach no other array, and still shows whose it is. Buffers take 48-bit addresses.
WINDOW_BITS, WINDOWS = 38, 1024


def window_base(index: int) -> int:
    return (2 * index + 1) << (WINDOW_BITS - 1)


# Window 0 is empty, for null pointers. The arguments' windows follow these.
LDS_BASE, SCRATCH_BASE, IMAGE_BASE, KERNARG_BASE, DISPATCH_BASE = map(window_base, range(1, 6))

MAX_IMAGE_BYTES = 1 << 30
MAX_KERNARG_BYTES = 1 << 16
MAX_SCRATCH_BYTES = 1 << 18  # for each work-item
DYNAMIC_STACK_BYTES = 1 << 14  # added for a kernel with recursion, indirect calls or alloca

# In the order of their SGPRs, and of their bits in the descriptor.
USER_SGPRS = {
    "private_segment_buffer": 4,
    "dispatch_ptr": 2,
    "queue_ptr": 2,
    "kernarg_segment_ptr": 2,
    "dispatch_id": 2,
    "flat_scratch_init": 2,
    "private_segment_size": 1,
}
MODE_FIELDS = (
    "float_round_mode_32",
    "float_round_mode_16_64",
    "float_denorm_mode_32",
    "float_denorm_mode_16_64",
)


class CodeLine(NamedTuple):
    """One instruction. Addresses are offsets in the image."""

    address: int
    next: int
    text: str
    target: int | None = None  # of a branch
    problem: str | None = None  # why it is no instruction
    number: int | None = None  # of its line, in assembly, whose addresses are made up

    @property
    def place(self) -> str:
        return f"address {self.address:#x}" if self.number is None else f"line {self.number}"


def is_branch(text: str) -> bool:
    return text.startswith(("s_branch", "s_cbranch_", "s_call_"))


@dataclass(frozen=True, eq=False)
class Image:
    """The code, constants and variables of a file, as a GPU's memory would hold them."""

    content: bytes
    writable_from: int
    functions: frozenset[int]  # those that are no kernels
    line_at: Callable[[int], CodeLine]


class Descriptor(NamedTuple):
    """How a GPU starts the kernel's waves."""

    wave_size: int
    mode: int
    lds_size: int
    scratch_size: int  # for each work-item
    user_sgprs: tuple[tuple[str, int], ...]
    preloaded: range  # words of the arguments
    user_sgpr_count: int
    group_ids: tuple[bool, ...]
    item_dimensions: int
    setreg_sets_banks: bool | None = None  # as its compiler assumed, where that is known


class Parameter(NamedTuple):
    name: str | None
    kind: str  # the metadata's, such as global_buffer, by_value or hidden_block_count_x
    offset: int
    size: int


@dataclass(frozen=True, eq=False)
class KernelCode:
    name: str
    target: Target
    image: Image
    entry: int
    descriptor: Descriptor
    parameters: tuple[Parameter, ...] = ()
    kernarg_size: int = 0
    most_items: int = 1024  # in a workgroup
    required_block: tuple[int, ...] = ()


class Routine(NamedTuple):
    """A kernel, a function or a bare listing, for a reader that does not run it."""

    name: str
    target: Target
    line_at: Callable[[int], CodeLine]
    entry: int
    mode: int | None = None  # at a kernel's start; nothing else has a descriptor
    is_function: bool = False
    processor: str = ""  # the chip that its file names


def scanned_target(processor: str, arch: Target | None) -> Target | None:
    """None for a chip that has no fp8. `arch` serves for its own chip, and any that vcvt does not know."""
    if has_no_fp8(processor):
        return None
    try:
        if processor:
            own = find_target(processor)
            return arch if arch and arch.processor == own.processor else own
        raise UnknownTargetError("it does not say which GPU it is for")
    except (UnknownTargetError, UnmodelledTargetError):
        if arch is None:
            raise
        return arch


def known_target(processor: str) -> Target | None:
    try:
        return find_target(processor)
    except VcvtError:
        return None


def starting_mode(fields: Mapping[str, int], target: Target) -> int:
    mode = sum((fields[name] & 3) << 2 * place for place, name in enumerate(MODE_FIELDS))
    mode |= FP16_OVFL if fields["fp16_overflow"] else 0
    if target.family.ieee_mode:
        mode |= (IEEE if fields["ieee_mode"] else 0) | (DX10_CLAMP if fields["dx10_clamp"] else 0)
    return mode


def processor_in(compiled_for: str) -> str:
    """The name of the chip, or of the set of chips, in one of LLVM's target ids. Empty if it has none."""
    found = re.search(r"gfx[\w-]+", compiled_for)
    return found[0] if found else ""


def chosen_target(compiled_for: str, arch: Target | None) -> Target:
    """`compiled_for` is LLVM's target id. Another chip may run the code if its encodings are the same."""
    processor = processor_in(compiled_for)
    own = known_target(processor) if not processor or "generic" in processor else find_target(processor)
    if not (own := own or arch):
        raise VcvtError(f"it does not say which one GPU it is for; name one with {option('arch')}")
    if arch and arch.family is not own.family:
        raise VcvtError(f"it is compiled for {own.title}, whose machine code {arch.title} does not run")
    return arch or own


def wave_size(fields: Mapping[str, int], target: Target) -> int:
    return min(target.waves) if fields["wavefront_size32"] else max(target.waves)


def chosen_kernel(metadata: Any, name: str | None) -> Mapping[str, Any]:
    kernels: dict[str, Mapping[str, Any]] = {str(each[".name"]): each for each in metadata["amdhsa.kernels"]}
    if not kernels:
        raise VcvtError("it holds no kernel")
    # A C++ name is mangled as _Z, its length, and then itself.
    names = [each for each in kernels if name in (None, each)] or [
        each for each in kernels if each.startswith("_Z") and f"{len(str(name))}{name}" in each
    ]
    if len(names) == 1:
        return kernels[names[0]]
    shown = names or list(kernels)
    listing = ", ".join(shown[:10]) + (f" and {len(shown) - 10:,} more" if shown[10:] else "")
    if names:
        raise VcvtError(f"it holds several kernels, so name one of them: {listing}")
    raise VcvtError(f"it holds no kernel named {quoted(name)}{suggestion(name, kernels)}; it has {listing}")


def kernel_code(
    entry: int,
    image: Image,
    target: Target,
    compiled_for: str,
    fields: Mapping[str, int],
    kernel: Mapping[str, Any],
) -> KernelCode:
    """`fields` is the descriptor, by the names of its `.amdhsa_` directives, and `kernel` the metadata."""
    first = fields["user_sgpr_kernarg_preload_offset"]
    descriptor = Descriptor(
        wave_size(fields, target),
        starting_mode(fields, target),
        fields["group_segment_fixed_size"],
        fields["private_segment_fixed_size"] + (DYNAMIC_STACK_BYTES if fields["uses_dynamic_stack"] else 0),
        tuple((name, count) for name, count in USER_SGPRS.items() if fields[f"user_sgpr_{name}"]),
        range(first, first + fields["user_sgpr_kernarg_preload_length"]),
        fields["user_sgpr_count"],
        tuple(bool(fields[f"system_sgpr_workgroup_id_{axis}"]) for axis in "xyz"),
        min(fields["system_vgpr_workitem_id"], 2) + 1,
        target.family.setreg_sets_banks.get(processor_in(compiled_for)),
    )
    parameters = tuple(
        Parameter(each.get(".name"), str(each[".value_kind"]), int(each[".offset"]), int(each[".size"]))
        for each in kernel.get(".args", ())
    )
    kernarg_size = max(
        [int(kernel[".kernarg_segment_size"]), *(each.offset + each.size for each in parameters)]
    )
    if any(each.offset < 0 or each.size < 1 for each in parameters):
        raise VcvtError("its metadata gives an argument an impossible place or size")
    if fields["system_sgpr_workgroup_info"]:
        raise VcvtError("it asks for the SGPR workgroup_info, which vcvt does not model")
    if any(int(each) > 1 for each in kernel.get(".cluster_dims", ())):
        raise VcvtError("it is compiled for clusters of workgroups, which vcvt does not model")
    for what, size, most in (
        ("bytes of arguments", kernarg_size, MAX_KERNARG_BYTES),
        ("bytes of scratch for each work-item", descriptor.scratch_size, MAX_SCRATCH_BYTES),
        ("bytes of LDS", descriptor.lds_size, target.lds_bytes),
        ("user SGPRs", max(len(descriptor.preloaded), descriptor.user_sgpr_count), 32),
    ):
        if not 0 <= size <= most:
            raise VcvtError(f"it asks for {size:,} {what}, and the limit is {most:,}")
    return KernelCode(
        str(kernel[".name"]),
        target,
        image,
        entry,
        descriptor,
        parameters,
        kernarg_size,
        min(int(kernel.get(".max_flat_workgroup_size", 1024)), 1024),
        tuple(map(int, kernel.get(".reqd_workgroup_size", ()))),
    )
