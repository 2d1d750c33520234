"""Reads a compiler's assembly: its instructions, its constants, its descriptors and its metadata."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from vcvt.asm import SYMBOL, SourceLine, source_lines
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target, ones
from vcvt.loader.code import (
    IMAGE_BASE,
    MAX_IMAGE_BYTES,
    CodeLine,
    Image,
    KernelCode,
    Routine,
    chosen_kernel,
    chosen_target,
    is_branch,
    kernel_code,
    processor_in,
    scanned_target,
    starting_mode,
)

MAX_ASSEMBLY_LINES = 1_000_000

_METADATA = re.compile(r"^[ \t]*\.amdgpu_metadata\b(.*?)(?:^[ \t]*\.end_amdgpu_metadata|\Z)", re.S | re.M)
_RELOCATION = re.compile(rf"({SYMBOL})@(rel|gotpcrel|abs)(?:32@(lo|hi)|64)?([-+]\d+)?")
# In a long branch.
_DISTANCE = re.compile(rf"(?:\(|(?<=s_add_pc_i64 ))({SYMBOL})-({SYMBOL})(?:\)(&4294967295|>>32)|$)")
_SIZES = {".byte": 1, ".short": 2, ".2byte": 2, ".long": 4, ".4byte": 4, ".quad": 8, ".8byte": 8}
_OTHER_DATA = (".zero", ".space", ".fill", ".ascii", ".asciz", ".string")
_KINDS = {".text": "code", ".rodata": "constants", ".data": "variables", ".bss": "variables"}
# Those that are not 0 where a descriptor leaves them out.
_DEFAULTS = {"float_denorm_mode_16_64": 3, "dx10_clamp": 1, "ieee_mode": 1, "system_sgpr_workgroup_id_x": 1}
_ALIGNMENT = 256
_RESPELLINGS: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"(?<!:) (?=:(?!:)|\])|(?<=[^:]:) |(?<=[-\[]) |(?:(?<=\b[vsa])|(?<=abs|neg)) (?=[(\[])"), ""),
    (re.compile(r"\| ?([\w.\[\]:]+) ?\|"), r"|\1|"),
    (
        re.compile(
            r"^\w+|\b(?:[vsa]\d+(?:\.[lh])?|vcc\w*|exec\w*|m0|off|clamp|0x\w+|\w+(?=[:(\[]))\b(?!@)", re.I
        ),
        lambda found: found[0].lower(),
    ),
    (re.compile(r"(?<=:)(?:byte_\d|word_\d|dword|unused_\w+)\b"), lambda found: found[0].upper()),
    (re.compile(r"^(v_cmp_\w+) (?=[^, ]+, ?[^, ]+$)"), r"\1 vcc, "),
    (re.compile(r"^v_cndmask_b32\w* (?:[^, ]+, ?){2}[^, ]+$"), r"\g<0>, vcc"),
    (re.compile(r"\bacc(?=[\d\[])"), "a"),
    (re.compile(r"^(v_accvgpr_(?:read|write|mov)) "), r"\1_b32 "),
    (re.compile(r"\b(?=(?:scc|vccz|execz)\b)"), "src_"),
]


@dataclass
class _Listing:
    """Sizes of instructions are made up: 8 bytes with a symbol, and else 4. Relocations need no more."""

    compiled_for: str = ""
    lines: list[CodeLine] = field(default_factory=list)
    data: dict[str, bytearray] = field(
        default_factory=lambda: {"constants": bytearray(), "variables": bytearray()}
    )
    labels: dict[str, tuple[str, int]] = field(default_factory=dict)  # the kind of section, and the offset
    pointers: list[tuple[str, int, str, int]] = field(
        default_factory=list
    )  # where, and to which symbol + what
    functions: set[str] = field(default_factory=set)
    descriptors: dict[str, dict[str, int]] = field(default_factory=dict)
    section: str | None = "code"

    def size(self, section: str) -> int:
        return len(self.data[section]) if section in self.data else self.lines[-1].next if self.lines else 0

    def read(self, line: SourceLine) -> None:
        word, _, rest = line.text.partition(" ")
        if line.is_label:
            if self.section:
                self.labels[line.text] = self.section, self.size(self.section)
        elif word.startswith("."):
            self._directive(line.number, word, rest)
        elif self.section == "code":
            self._add_line(line.number, as_printed(line.text))

    def _add_line(self, number: int, text: str, problem: str | None = None) -> None:
        address, size = self.size("code"), 8 if "@" in text or _DISTANCE.search(text) else 4
        self.lines.append(CodeLine(address, address + size, text, problem=problem, number=number))

    def _directive(self, number: int, word: str, rest: str) -> None:
        if word in _KINDS or word == ".section":
            name = rest.strip('"') if word == ".section" else word
            self.section = next((kind for start, kind in _KINDS.items() if name.startswith(start)), None)
        elif word == ".amdgcn_target":
            self.compiled_for = rest
        elif word == ".amdhsa_kernel":
            self.descriptors[rest] = defaultdict(int, _DEFAULTS)
        elif word.startswith(".amdhsa_") and self.descriptors and re.fullmatch(r"\d+|0x[0-9a-f]+", rest):
            next(reversed(self.descriptors.values()))[word.removeprefix(".amdhsa_")] = int(rest, 0)
        elif word == ".type" and rest.endswith("@function"):
            self.functions.add(rest.partition(",")[0])
        elif word == ".comm":
            name, size, *_ = (each.strip() for each in rest.split(","))
            self._add_data("variables", ".p2align", "8")
            self.labels[name] = "variables", self.size("variables")
            self._add_data("variables", ".zero", size)
        elif self.section in self.data:
            self._add_data(self.section, word, rest)
        elif self.section and (word in _SIZES or word in _OTHER_DATA):
            self._add_line(
                number, f"{word} {rest}", "vcvt reads an instruction's text here, and not its bytes"
            )

    def _add_data(self, section: str, word: str, rest: str) -> None:
        data, items = self.data[section], [each.strip() for each in rest.split(",")]
        if word in _SIZES:
            for item in items:
                if symbol := re.fullmatch(rf"({SYMBOL})([-+]\d+)?", item):
                    self.pointers.append((section, len(data), symbol[1], int(symbol[2] or 0)))
                data += (0 if symbol else int(item, 0) & ones(8 * _SIZES[word])).to_bytes(
                    _SIZES[word], "little"
                )
        elif word in (".ascii", ".asciz", ".string"):
            text = codecs.decode(rest[1:-1].encode(), "unicode_escape").encode("latin-1")
            data += text if word == ".ascii" else text + b"\0"
        elif word in (".p2align", *_OTHER_DATA):
            count, *others = (int(each or "0", 0) for each in items)
            width, value = (*others, 0)[:2] if word == ".fill" else (1, (*others, 0)[0])
            count = -len(data) % (1 << min(count, 8)) if word == ".p2align" else count
            if len(data) + count * width > MAX_IMAGE_BYTES:
                raise VcvtError(f"its data is over the limit of {MAX_IMAGE_BYTES:,} bytes")
            data += (value & ones(8 * width)).to_bytes(width, "little") * count


def read_assembly(text: str, name: str | None, arch: Target | None) -> KernelCode:
    blocks = _METADATA.findall(text)
    if not blocks:
        raise VcvtError(
            "it is no code object, no offload bundle, and no compiler's assembly, which has .amdgpu_metadata"
        )
    # Without types, since YAML would take the arguments `n` and `y` for truth values.
    metadata = yaml.load(blocks[0], yaml.BaseLoader)
    kernel, listing = chosen_kernel(metadata, name), _read(text)
    compiled_for = listing.compiled_for or metadata.get("amdhsa.target", "")
    target = chosen_target(compiled_for, arch)
    symbol = str(kernel[".symbol"]).removesuffix(".kd")
    if symbol not in listing.descriptors or symbol not in listing.labels:
        raise VcvtError(f"it lacks the code or the .amdhsa_kernel of {quoted(symbol)}")
    fields = listing.descriptors[symbol] | _resolved_fields(kernel)
    return kernel_code(listing.labels[symbol][1], _image(listing), target, compiled_for, fields, kernel)


def assembly_routines(text: str, arch: Target | None) -> list[Routine]:
    """Its kernels, and then its functions. A text that declares neither is one listing."""
    listing = _read(text)
    if not (target := scanned_target(processor := processor_in(listing.compiled_for), arch)):
        return []
    line_at, kernels = _image(listing).line_at, listing.descriptors
    if missing := kernels.keys() - listing.labels.keys():
        raise VcvtError(f"it lacks the code of {quoted(min(missing))}")
    starts = {name: offset for name, (section, offset) in listing.labels.items() if section == "code"}
    routines = [
        *(
            Routine(name, target, line_at, starts[name], starting_mode(fields, target))
            for name, fields in kernels.items()
        ),
        *(
            Routine(name, target, line_at, start, is_function=True)
            for name, start in starts.items()
            if name in listing.functions and name not in kernels
        ),
    ] or [Routine("(listing)", target, line_at, 0)]
    return [each._replace(processor=processor) for each in routines]


def listing_image(lines: Iterable[SourceLine]) -> Image:
    """Of instructions with no descriptor. They start at address 0."""
    return _image(_read_lines(lines))


@lru_cache(maxsize=4096)
def as_printed(text: str) -> str:
    """An instruction with the case, the spaces and the names that LLVM would print. People write others."""
    if is_branch(text):
        return text
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return text


def _resolved_fields(kernel: Any) -> dict[str, int]:
    """The directives may give these as expressions, or leave them out."""
    return {
        "group_segment_fixed_size": int(kernel[".group_segment_fixed_size"]),
        "private_segment_fixed_size": int(kernel[".private_segment_fixed_size"]),
        "uses_dynamic_stack": kernel.get(".uses_dynamic_stack") == "true",
        "wavefront_size32": kernel[".wavefront_size"] == "32",
    }


def _read(text: str) -> _Listing:
    if text.count("\n") > MAX_ASSEMBLY_LINES:
        raise VcvtError(f"it is over the limit of {MAX_ASSEMBLY_LINES:,} lines; give its code object")
    return _read_lines(source_lines(text, lambda _: None, {}))


def _read_lines(lines: Iterable[SourceLine]) -> _Listing:
    listing = _Listing()
    for line in lines:
        try:
            listing.read(line)
        except (ValueError, OverflowError, VcvtError) as error:
            raise VcvtError(f"line {line.number}: {quoted(line.text)}: {error}") from None
    return listing


def _image(listing: _Listing) -> Image:
    constants = listing.data["constants"]
    for name in {
        found[1]
        for line in listing.lines
        for found in _RELOCATION.finditer(line.text)
        if found[2] == "gotpcrel"
    }:
        constants += bytes(-len(constants) % 8)
        listing.labels[f"{name}@got"] = "constants", len(constants)
        listing.pointers.append(("constants", len(constants), name, 0))
        constants += bytes(8)
    content, starts = bytearray(listing.size("code")), {"code": 0}
    for section, data in listing.data.items():
        content += bytes(-len(content) % _ALIGNMENT)
        starts[section] = len(content)
        content += data
    addresses = {name: starts[section] + offset for name, (section, offset) in listing.labels.items()}
    for section, offset, name, addend in listing.pointers:
        if name not in addresses:
            raise VcvtError(f"it needs {quoted(name)} from another file")
        place = starts[section] + offset
        content[place : place + 8] = (IMAGE_BASE + addresses[name] + addend).to_bytes(8, "little")
    lines = {line.address: line for line in _linked(listing.lines, addresses)}
    last = listing.lines[-1].number if listing.lines else 0
    return Image(
        bytes(content),
        starts["variables"],
        frozenset(
            addresses[name] for name in listing.functions - listing.descriptors.keys() if name in addresses
        ),
        lambda address: (
            lines.get(address) or CodeLine(address, address + 4, "", None, "no code follows", last)
        ),
    )


def _linked(lines: list[CodeLine], addresses: dict[str, int]) -> Iterator[CodeLine]:
    for line in lines:

        def relocated(found: re.Match[str], literal: int = line.address + 4) -> str:
            value = addresses[f"{found[1]}@got" if found[2] == "gotpcrel" else found[1]] + int(found[4] or 0)
            value += IMAGE_BASE if found[2] == "abs" else -literal
            return hex(value >> (32 if found[3] == "hi" else 0) & ones(32 if found[3] else 64))

        def distance(found: re.Match[str]) -> str:
            value = addresses[found[1]] - addresses[found[2]]
            return hex(value >> (32 if found[3] == ">>32" else 0) & ones(32 if found[3] else 64))

        if is_branch(line.text):
            yield line._replace(target=addresses.get(line.text.split()[-1]))
            continue
        try:
            yield line._replace(text=_DISTANCE.sub(distance, _RELOCATION.sub(relocated, line.text)))
        except KeyError as error:
            yield line._replace(problem=f"it needs {error} from another file")
