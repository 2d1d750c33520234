"""Machine code in a listing: hex, `.long` words, and the addresses that llvm-objdump prints."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby

from vcvt.asm import INTEGER, SourceLine, check_code_size, encode, literal_value, load_program, to_text
from vcvt.errors import VcvtError, quoted
from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS, Target, ones
from vcvt.loader import CodeLine, disassembled
from vcvt.wave import AsmLine

HEX_TEXT = re.compile(r"[\s,\[\]]*+(?:(?:0x)?[0-9a-f]++(?:[\s,\[\]]++|\Z))++", re.IGNORECASE)

_HEX_TOKEN = re.compile(r"(?:0x)?([0-9a-f]+)", re.IGNORECASE)
_SIZES = {".byte": 1, ".short": 2, ".2byte": 2, ".long": 4, ".int": 4, ".4byte": 4, ".quad": 8, ".8byte": 8}
_DUMPED = re.compile(r"^([^\n/]*)// ([0-9A-F]{8,16}):", re.MULTILINE)
_RELATIVE_BRANCH = re.compile(r"(\s*s_(?:branch|cbranch_\w+) )(\d+)\s*")

_OWN = INSTRUCTIONS.keys() | SCALAR_INSTRUCTIONS.keys()

_Piece = tuple[int, bytes]  # after the number of its line


def with_branch_labels(text: str) -> str:
    """llvm-objdump gives a branch its distance in words, and each line its address."""

    def labelled(found: re.Match[str]) -> str:
        instruction, address = found[1], int(found[2], 16)
        if branch := _RELATIVE_BRANCH.fullmatch(instruction):
            distance = (int(branch[2]) & 0xFFFF ^ 0x8000) - 0x8000
            instruction = f"{branch[1]}.L{address + 4 + 4 * distance & ones(64):x} "
        return f".L{address:x}: {instruction}//"

    return _DUMPED.sub(labelled, text)


def hex_lines(text: str, target: Target) -> list[SourceLine]:
    """Bytes in memory order, or words as llvm-objdump prints them."""
    tokens = [
        (number, token)
        for number, line in enumerate(text.split("\n"), 1)
        for token in _HEX_TOKEN.findall(line)
    ]
    check_code_size(sum(len(token) for _, token in tokens) // 2)
    if any(len(token) % 2 for _, token in tokens):
        raise VcvtError("machine code needs two hex digits for each byte, such as 04 a9 04 7e")
    readings = [[(number, bytes.fromhex(token)) for number, token in tokens]]
    if all(len(token) == 8 for _, token in tokens):
        readings.append([(number, code[::-1]) for number, code in readings[0]])
    found, refusals = [], []
    for pieces in readings[: 1 if readings[0] == readings[-1] else 2]:
        try:
            found.append(_numbered(_own_decoding(_joined(pieces), target), pieces))
        except VcvtError as refusal:
            refusals.append(str(refusal))
    if len(found) > 1:
        raise VcvtError(
            "this code is valid both as bytes and as words; separate its bytes, in memory order, with spaces"
        )
    return (
        found[0]
        if found
        else _by_llvm(readings[-1], target, "; read as 32-bit words instead, ".join(refusals))
    )


def code_lines(pieces: Sequence[_Piece], target: Target) -> list[SourceLine]:
    code = _joined(pieces)
    check_code_size(len(code))
    try:
        return _numbered(_own_decoding(code, target), pieces)
    except VcvtError as refusal:
        return _by_llvm(pieces, target, str(refusal))


def is_data(line: SourceLine) -> bool:
    return line.in_code and not line.is_label and line.text.partition(" ")[0].lower() in _SIZES


def decoded(lines: Iterable[SourceLine], target: Target) -> Iterator[SourceLine]:
    """With instructions in place of the data words among the code."""
    for are_data, group in groupby(lines, is_data):
        if not are_data:
            yield from group
            continue
        pieces = [(line.number, _data(line)) for line in group]
        try:
            yield from code_lines(pieces, target)
        except VcvtError as error:
            raise VcvtError(f"the words from line {pieces[0][0]} on: {error}") from None


def _data(line: SourceLine) -> bytes:
    word, _, rest = line.text.partition(" ")
    size, items = _SIZES[word.lower()], [each.strip() for each in rest.split(",")]
    if not all(re.fullmatch(f"-?(?:{INTEGER})", each, re.IGNORECASE) for each in items):
        raise VcvtError(
            f"line {line.number}: {quoted(line.text)}: expected integers, with commas between them"
        )
    numbers = [-literal_value(each[1:]) if each[0] == "-" else literal_value(each) for each in items]
    if not all(-1 << 8 * size - 1 <= each <= ones(8 * size) for each in numbers):
        raise VcvtError(f"line {line.number}: {quoted(line.text)}: a number does not fit in {8 * size} bits")
    return b"".join((each & ones(8 * size)).to_bytes(size, "little") for each in numbers)


def _joined(pieces: Iterable[_Piece]) -> bytes:
    return b"".join(code for _, code in pieces)


def _own_decoding(code: bytes, target: Target) -> list[CodeLine]:
    statements = load_program(code, target).statements
    starts = accumulate((len(encode(each)) for each in statements), initial=0)
    return [CodeLine(start, start, to_text(each)) for each, start in zip(statements, starts, strict=False)]


def _by_llvm(pieces: Sequence[_Piece], target: Target, refusal: str) -> list[SourceLine]:
    """vcvt's own decoder knows only conversions and moves. Where the code has no more, its refusal stands."""
    try:
        lines = list(disassembled(_joined(pieces), target))
    except VcvtError as missing:
        raise VcvtError(f"{refusal}. For other instructions than conversions and moves, {missing}") from None
    if not {AsmLine(each.text).mnemonic for each in lines if not each.problem} - _OWN:
        raise VcvtError(refusal)
    if wrong := next((each for each in lines if each.problem), None):
        raise VcvtError(f"byte {wrong.address} of the machine code ({wrong.text}): {wrong.problem}")
    return _numbered(lines, pieces)


def _numbered(lines: Sequence[CodeLine], pieces: Sequence[_Piece]) -> list[SourceLine]:
    """Each has the number of the line that it starts in, and a label if a branch goes to it."""
    starts, targets = (
        list(accumulate((len(code) for _, code in pieces), initial=0)),
        {each.target for each in lines},
    )
    numbered, prefix = [], f".Lline{pieces[0][0]}_byte"
    for line in lines:
        number = pieces[bisect_right(starts, line.address) - 1][0]
        if line.address in targets:
            numbered.append(SourceLine(number, f"{prefix}{line.address}", is_label=True))
        text = line.text if line.target is None else f"{line.text.rpartition(' ')[0]} {prefix}{line.target}"
        numbered.append(SourceLine(number, text))
    return numbered
