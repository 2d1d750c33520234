"""A code object as the stand-in loads it: its target, and each kernel's arguments, descriptor and code."""

import ctypes
import io
import re
import struct
import subprocess
import tempfile
from functools import cache
from typing import NamedTuple

import msgpack
from elftools.elf.elffile import ELFFile

MACHINES = {0x3F: "gfx90a", 0x48: "gfx1200", 0x4C: "gfx942", 0x4E: "gfx1201", 0x4F: "gfx950"}
MACHINES |= {0x49: "gfx1250", 0x5A: "gfx1251"}
_LINE = re.compile(r"^\t(.*?) *// ([0-9A-F]+):((?: [0-9A-F]{8})+)", re.MULTILINE)


class Instruction(NamedTuple):
    text: str
    address: int
    code: bytes


class Kernel(NamedTuple):
    instructions: tuple[Instruction, ...]
    argument_bytes: int
    workgroup: int
    user_sgprs: int
    mode: int


@cache
def register_names(operand):
    found = re.fullmatch(r"([sv])\[(\d+):(\d+)\]", operand)
    return [f"{found[1]}{n}" for n in range(int(found[2]), int(found[3]) + 1)] if found else [operand]


def branch_target(instructions, at):
    """Its operand is a signed count of words from the next instruction."""
    words = (int(instructions[at].text.split()[1]) ^ 0x8000) - 0x8000
    return [each.address for each in instructions].index(instructions[at].address + 4 + 4 * words)


class Module:
    def __init__(self, address):
        """A module comes with no length, but its section headers are its last part."""
        header = ctypes.string_at(address, 64)
        assert header[:4] == b"\x7fELF", "the module is not an ELF file"
        (offset,), (count,) = struct.unpack_from("<Q", header, 40), struct.unpack_from("<H", header, 60)
        self._data = ctypes.string_at(address, offset + 64 * count)
        self._elf = ELFFile(io.BytesIO(self._data))
        assert self._elf["e_type"] == "ET_DYN", "the module is not linked"
        self.arch = MACHINES[header[48]]
        # The stand-in's CDNA chips are sramecc+:xnack-. Each setting has two bits: absent, any, off or on.
        self.fits_features = header[49] & 3 != 3 and header[49] >> 2 & 3 != 2
        (note,) = (
            each for each in self._elf.get_section_by_name(".note").iter_notes() if each["n_name"] == "AMDGPU"
        )
        self._metadata = {
            each[".name"]: each for each in msgpack.unpackb(note["n_descdata"])["amdhsa.kernels"]
        }
        self._symbols = {
            each.name: each["st_value"] for each in self._elf.get_section_by_name(".dynsym").iter_symbols()
        }
        with tempfile.NamedTemporaryFile() as file:
            file.write(self._data)
            file.flush()
            listing = subprocess.run(
                ["llvm-objdump-22", "-d", file.name], check=True, capture_output=True, text=True
            )
        pieces = re.split(r"^[0-9a-f]+ <(\w+)>:$", listing.stdout, flags=re.MULTILINE)
        self._listings = dict(zip(pieces[1::2], pieces[2::2], strict=True))

    def kernel(self, name):
        metadata = self._metadata[name]
        descriptor, is_cdna = self._symbols[name + ".kd"], self.arch.startswith("gfx9")
        (offset,) = self._elf.address_offsets(descriptor)
        entry, resources, more, properties, preload = struct.unpack_from("<16xq24xIIHH", self._data, offset)
        assert descriptor + entry == self._symbols[name], "the descriptor points at other code"
        assert not preload, "the kernel expects arguments in its SGPRs"
        assert bool(properties >> 10 & 1) != is_cdna, "the kernel is for another size of wave"
        assert more >> 7 & 1, "the kernel is not given its workgroup's number"
        assert properties & 0x7F == 0b1000, "the only user SGPRs should be the arguments' address"
        assert not metadata[".private_segment_fixed_size"], "the kernel spills"
        vgprs = ((resources & 63) + 1) * (16 if self.arch.startswith("gfx125") else 8)
        highest = max(map(int, re.findall(r"\bv(?:\[\d+:)?(\d+)", self._listings[name])))
        assert highest < vgprs, f"v{highest} is not among the kernel's {vgprs} VGPRs"
        instructions = tuple(
            Instruction(text, int(address, 16), b"".join(bytes.fromhex(word)[::-1] for word in words.split()))
            for text, address, words in _LINE.findall(self._listings[name])
        )
        ieee_and_clamp = (resources >> 23 & 1) << 9 | (resources >> 21 & 1) << 8 if is_cdna else 0
        return Kernel(
            instructions,
            max(
                each[".offset"] + each[".size"]
                for each in metadata[".args"]
                if "hidden" not in each[".value_kind"]
            ),
            metadata[".max_flat_workgroup_size"],
            more >> 1 & 31,
            resources >> 12 & 0xFF | ieee_and_clamp | (resources >> 26 & 1) << 23,
        )
