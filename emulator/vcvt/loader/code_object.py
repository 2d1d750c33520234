"""Reads a code object: the ELF file that a GPU's runtime loads. LLVM's AMDGPUUsage describes it."""

import io
import struct
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, NamedTuple

import msgpack
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from vcvt.errors import VcvtError, quoted
from vcvt.isa import ELF_PROCESSORS, Target, ones
from vcvt.loader.code import (
    IMAGE_BASE,
    MAX_IMAGE_BYTES,
    MODE_FIELDS,
    USER_SGPRS,
    CodeLine,
    Image,
    KernelCode,
    Routine,
    chosen_kernel,
    chosen_target,
    kernel_code,
    scanned_target,
    starting_mode,
    wave_size,
)
from vcvt.loader.disassembler import Disassembler, disassembler

ELF_MAGIC = b"\x7fELF"

_METADATA_NOTE = 32
_ABSOLUTE, _RELATIVE = 3, 13  # the relocations that a linker leaves
_PRELOAD_SKIP = 256  # bytes of code that load the arguments where the firmware cannot preload them
_DESCRIPTOR_BYTES = 64
_FUNCTION, _FIRST_SPECIAL_SECTION = 2, 0xFF00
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


class _Symbol(NamedTuple):
    section: int
    value: int
    is_function: bool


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
    compiled_for = metadata.get("amdhsa.target") or _processor(elf)
    kernel, target = chosen_kernel(metadata, name), chosen_target(compiled_for, arch)

    segments = list(elf.iter_segments("PT_LOAD"))
    memory = _relocated(elf, _loaded(segments))
    symbols = _symbols(elf)
    place = symbols[kernel[".symbol"]].value
    (descriptor,) = struct.unpack_from(f"{_DESCRIPTOR_BYTES}s", memory, place)
    fields = _fields(descriptor)
    entry = place + struct.unpack_from("<q", descriptor, 16)[0]
    entry += (
        _PRELOAD_SKIP if fields["user_sgpr_kernarg_preload_length"] and target.family.preload_prologue else 0
    )
    code = [_extent(each) for each in segments if each["p_flags"] & P_FLAGS.PF_X and entry in _extent(each)]
    if not code:
        raise VcvtError(f"it is damaged: the descriptor of {quoted(kernel['.name'])} does not point to code")

    image = Image(
        memory,
        min((each["p_vaddr"] for each in segments if each["p_flags"] & P_FLAGS.PF_W), default=len(memory)),
        frozenset(each.value for each in _functions(symbols).values()),
        cache(partial(_disassembler(target, fields).line_at, memory, code[0], 0)),
    )
    return kernel_code(entry, image, target, compiled_for, fields, kernel)


def code_object_routines(elf: Any, arch: Target | None) -> list[Routine]:
    """Its kernels, and then its functions. It need not be linked, and needs no metadata."""
    if not (target := scanned_target(_processor(elf), arch)):
        return []
    symbols, routines = _symbols(elf), []

    @cache
    def section(index: int) -> tuple[bytes, range]:
        header, content = elf.get_section(index), b""
        if header["sh_type"] == "SHT_PROGBITS" and not header.compressed:
            content = section_content(elf, header)
        return content, range(header["sh_addr"], header["sh_addr"] + len(content))

    def reader(symbol: _Symbol, fields: Mapping[str, int]) -> Callable[[int], CodeLine]:
        content, extent = section(symbol.section)
        if symbol.value not in extent:
            raise VcvtError("it is damaged: one of its symbols does not point to code")
        return partial(_disassembler(target, fields).line_at, content, extent, extent.start)

    fields = {"wavefront_size32": 1}  # functions take the wave size of the kernels, if there are any
    for name in (each.removesuffix(".kd") for each in symbols if each.endswith(".kd")):
        content, extent = section(symbols[f"{name}.kd"].section)
        place = extent.index(symbols[f"{name}.kd"].value)
        fields = _fields(*struct.unpack_from(f"{_DESCRIPTOR_BYTES}s", content, place))
        if not (code := symbols.get(name)):
            raise VcvtError(f"it lacks the symbol of the code of {quoted(name)}")
        routines.append(
            Routine(name, target, reader(code, fields), code.value, starting_mode(fields, target))
        )
    for name, code in _functions(symbols).items():
        routines.append(Routine(name, target, reader(code, fields), code.value, is_function=True))
    return [each._replace(processor=_processor(elf)) for each in routines]


def section_content(elf: Any, section: Any) -> bytes:
    if section["sh_offset"] + section["sh_size"] > elf.stream_len:
        raise VcvtError("it is damaged or cut short: one of its sections is not whole")
    elf.stream.seek(section["sh_offset"])
    return bytes(elf.stream.read(section["sh_size"]))


def _processor(elf: Any) -> str:
    return ELF_PROCESSORS.get(elf["e_flags"] & 0xFF, "")


def _symbols(elf: Any) -> dict[str, _Symbol]:
    """Those that it defines. Hand-written kernels have thousands, which pyelftools reads too slowly."""
    tables = [each for each in elf.iter_sections() if each["sh_type"] in ("SHT_DYNSYM", "SHT_SYMTAB")]
    if not tables:
        raise VcvtError("it has no table of symbols, so it is damaged or was stripped of its sections")
    symbols = {}
    for table in tables:
        names = section_content(elf, table.stringtable)
        for name, info, section, value in struct.iter_unpack("<IBxHQ8x", section_content(elf, table)):
            if 0 < section < _FIRST_SPECIAL_SECTION:
                text = names[name : names.index(0, name)].decode(errors="replace")
                symbols[text] = _Symbol(section, value, info & 15 == _FUNCTION)
    return symbols


def _functions(symbols: Mapping[str, _Symbol]) -> dict[str, _Symbol]:
    return {name: each for name, each in symbols.items() if each.is_function and f"{name}.kd" not in symbols}


def _fields(descriptor: bytes) -> dict[str, int]:
    bits = int.from_bytes(descriptor, "little")
    return {key: bits >> first & ones(width) for key, (first, width) in _FIELDS.items()}


def _disassembler(target: Target, fields: Mapping[str, int]) -> Disassembler:
    return disassembler(target, wave_size(fields, target))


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
