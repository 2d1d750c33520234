"""Reads a code object: the ELF file that a GPU's runtime loads. LLVM's AMDGPUUsage describes it."""

import io
import struct
from functools import cache, partial
from typing import Any

import msgpack
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target, ones
from vcvt.loader.code import (
    IMAGE_BASE,
    MAX_IMAGE_BYTES,
    MODE_FIELDS,
    USER_SGPRS,
    Image,
    KernelCode,
    chosen_kernel,
    chosen_target,
    kernel_code,
)
from vcvt.loader.disassembler import disassembler, line_at

ELF_MAGIC = b"\x7fELF"

_METADATA_NOTE = 32
_ABSOLUTE, _RELATIVE = 3, 13  # the relocations that a linker leaves
_PRELOAD_SKIP = 256  # bytes of code that load the arguments where the firmware cannot preload them
_DESCRIPTOR_BYTES = 64
_RSRC1, _RSRC2, _PROPERTIES, _PRELOAD = 384, 416, 448, 464
# The first bit and the width of each field of a descriptor.
_FIELDS = {
    "group_segment_fixed_size": (0, 32),
    "private_segment_fixed_size": (32, 32),
    **{name: (_RSRC1 + 12 + 2 * place, 2) for place, name in enumerate(MODE_FIELDS)},
    "dx10_clamp": (_RSRC1 + 21, 1),
    "ieee_mode": (_RSRC1 + 23, 1),
    "fp16_overflow": (_RSRC1 + 26, 1),
    "user_sgpr_count": (_RSRC2 + 1, 5),
    **{f"system_sgpr_workgroup_id_{axis}": (_RSRC2 + 7 + place, 1) for place, axis in enumerate("xyz")},
    "system_sgpr_workgroup_info": (_RSRC2 + 10, 1),
    "system_vgpr_workitem_id": (_RSRC2 + 11, 2),
    **{f"user_sgpr_{name}": (_PROPERTIES + place, 1) for place, name in enumerate(USER_SGPRS)},
    "wavefront_size32": (_PROPERTIES + 10, 1),
    "uses_dynamic_stack": (_PROPERTIES + 11, 1),
    "user_sgpr_kernarg_preload_length": (_PRELOAD, 7),
    "user_sgpr_kernarg_preload_offset": (_PRELOAD + 7, 9),
}


def read_code_object(content: bytes, name: str | None, arch: Target | None) -> KernelCode:
    elf: Any = ELFFile(io.BytesIO(content))
    if elf["e_machine"] != "EM_AMDGPU":
        raise VcvtError(
            "it is a program or a library for a CPU; compile the kernel alone, with --offload-device-only"
        )
    if elf["e_type"] != "ET_DYN":
        raise VcvtError("it is not linked yet; link it with `ld.lld -shared`")
    notes = [note for each in elf.iter_segments("PT_NOTE") for note in each.iter_notes()]
    found = [
        note["n_descdata"] for note in notes if (note["n_name"], note["n_type"]) == ("AMDGPU", _METADATA_NOTE)
    ]
    if not found:
        raise VcvtError("it has no metadata, from which vcvt learns a kernel's arguments")
    metadata = msgpack.unpackb(found[0])
    kernel, target = chosen_kernel(metadata, name), chosen_target(metadata.get("amdhsa.target", ""), arch)

    segments = list(elf.iter_segments("PT_LOAD"))
    memory = _relocated(elf, _loaded(segments))
    symbols = [
        each
        for kind in ("SHT_DYNSYM", "SHT_SYMTAB")
        for table in elf.iter_sections(kind)
        for each in table.iter_symbols()
    ]
    addresses = {each.name: each["st_value"] for each in symbols}
    place = addresses[kernel[".symbol"]]
    (descriptor,) = struct.unpack_from(f"{_DESCRIPTOR_BYTES}s", memory, place)
    fields = {
        key: int.from_bytes(descriptor, "little") >> first & ones(width)
        for key, (first, width) in _FIELDS.items()
    }
    entry = place + struct.unpack_from("<q", descriptor, 16)[0]
    entry += _PRELOAD_SKIP if fields["user_sgpr_kernarg_preload_length"] else 0
    code = [_extent(each) for each in segments if each["p_flags"] & P_FLAGS.PF_X and entry in _extent(each)]
    if not code:
        raise VcvtError(f"it is damaged: the descriptor of {quoted(kernel['.name'])} does not point to code")

    decoder = disassembler(target, 32 if fields["wavefront_size32"] and 32 in target.waves else 64)
    image = Image(
        memory,
        min((each["p_vaddr"] for each in segments if each["p_flags"] & P_FLAGS.PF_W), default=len(memory)),
        frozenset(
            each["st_value"]
            for each in symbols
            if each["st_info"]["type"] == "STT_FUNC" and f"{each.name}.kd" not in addresses
        ),
        cache(partial(line_at, decoder, memory, code[0])),
    )
    return kernel_code(entry, image, target, fields, kernel)


def _extent(segment: Any) -> range:
    return range(segment["p_vaddr"], segment["p_vaddr"] + segment["p_memsz"])


def _loaded(segments: list[Any]) -> bytearray:
    if (size := max(_extent(each).stop for each in segments)) > MAX_IMAGE_BYTES:
        raise VcvtError(f"its code and variables take {size:,} bytes, and the limit is {MAX_IMAGE_BYTES:,}")
    memory = bytearray(size)
    for each in segments:
        if each["p_filesz"] > each["p_memsz"] or len(data := each.data()) < each["p_filesz"]:
            raise VcvtError("it is damaged or cut short: one of its segments is not whole")
        memory[each["p_vaddr"] : each["p_vaddr"] + len(data)] = data
    return memory


def _relocated(elf: Any, memory: bytearray) -> bytes:
    for section in elf.iter_sections("SHT_RELA"):
        for each in section.iter_relocations() if section.name == ".rela.dyn" else ():
            symbol = elf.get_section(section["sh_link"]).get_symbol(each["r_info_sym"])
            if each["r_info_type"] not in (_ABSOLUTE, _RELATIVE):
                raise VcvtError(
                    f"it has a relocation of type {each['r_info_type']}, which vcvt does not model"
                )
            if each["r_info_sym"] and symbol["st_shndx"] == "SHN_UNDEF":
                raise VcvtError(f"it needs {quoted(symbol.name)} from another file")
            struct.pack_into(
                "<Q", memory, each["r_offset"], IMAGE_BASE + symbol["st_value"] + each["r_addend"]
            )
    return bytes(memory)
