"""Loads, stores and atomics. Each kind of memory only has its own way to make an address."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import DEFAULT_MODE, ones
from vcvt.loader import LDS_BASE, SCRATCH_BASE
from vcvt.wave.alu import Table
from vcvt.wave.bits import TRUE, Bits, constant, join, permute, select
from vcvt.wave.floats import Floats
from vcvt.wave.integers import each, wide_product
from vcvt.wave.state import B32, B64, Access, Kind, WaveState
from vcvt.wave.syntax import AsmLine, AsmOperand

MEMORY = Table()

_ADD_LANE_ID, _SWIZZLED = 1 << 23, 1 << 31  # in a buffer descriptor's fourth word, and in its second
_BY_INDEX, _BY_OFFSET = 1, 3  # gfx12's range checks
_SCRATCH_LANE = 20  # where the high word of a flat address has it


class Transfer(NamedTuple):
    size: int
    signed: bool = False
    half: int | None = None  # of the register, where the other is kept


# By the names of vector memory on CDNA, and then by those of LDS and gfx12.
_TRANSFERS = {
    "ubyte byte u8 b8": Transfer(1),
    "sbyte i8": Transfer(1, signed=True),
    "ushort short u16 b16": Transfer(2),
    "sshort i16": Transfer(2, signed=True),
    "dword b32": Transfer(4),
    "dwordx2 b64": Transfer(8),
    "dwordx3 b96": Transfer(12),
    "dwordx4 b128": Transfer(16),
}
_HALF_TRANSFERS = {
    " ".join(f"{name}_{suffix} {suffix}_{name}" for name in names.split()): transfer._replace(half=half)
    for names, transfer in _TRANSFERS.items()
    if transfer.size < 4
    for half, suffix in enumerate(("d16", "d16_hi"))
}
_SCALAR_TRANSFERS = {**_TRANSFERS, "dwordx8 b256": Transfer(32), "dwordx16 b512": Transfer(64)}


def transfer_of(mnemonic: str) -> Transfer | None:
    """Of a load or a store at one address."""
    suffix = re.split("_(?:load|read|store|write)_", mnemonic)[-1]
    transfers = _SCALAR_TRANSFERS | _HALF_TRANSFERS
    return next((transfer for names, transfer in transfers.items() if suffix in names.split()), None)


# Gives the access from the operands that hold the address.
Addressing = Callable[[WaveState, AsmLine, list[AsmOperand], int], Access]


def _operand(operands: list[AsmOperand], index: int) -> AsmOperand:
    return operands[index] if index < len(operands) else AsmOperand()


def _scale(line: AsmLine, size: int) -> int:
    return size if "scale_offset" in line.modifiers else 1


def _global(wave: WaveState, line: AsmLine, operands: list[AsmOperand], size: int) -> Access:
    offset = constant(64, line.number("offset"))
    if (base := _operand(operands, 1)).registers:
        low, high = wave.read(operands[0], B32), constant(32, 0)
        if wave.family.signed_offsets:
            low, high = wide_product(low, constant(32, _scale(line, size)), signed=True).parts(32)
        return Access(wave.read(base, B64) + offset, low, size, wave.active, high)
    low, high = wave.sources(wave.registers(_operand(operands, 0), 2))
    return Access(offset, low, size, wave.active, high)


def _flat(wave: WaveState, line: AsmLine, operands: list[AsmOperand], size: int) -> Access:
    access = _global(wave, line, operands, size)
    if not wave.family.shared_scratch or _operand(operands, 1).registers:
        return access
    is_scratch = (access.high ^ wave.scratch_high) >> _SCRATCH_LANE + 6 < 1
    is_own = access.high.equals(wave.scratch_high | wave.lane_ids << _SCRATCH_LANE)
    wave.refuse_if(
        wave.active & is_scratch & ~is_own, "vcvt does not model one work-item's use of another's scratch"
    )
    return access._replace(high=select(is_own, SCRATCH_BASE >> 32, access.high))


def _within(base: int, wave: WaveState, line: AsmLine, operands: list[AsmOperand], size: int) -> Access:
    """LDS and scratch have 32-bit addresses, which wrap."""
    parts = [wave.read(each, B32) for each in operands]
    if "scale_offset" in line.modifiers:
        parts[0] *= size
    low = sum(parts, constant(32, line.number("offset")))
    return Access(constant(64, base), low, size, wave.active)


class _Buffer(NamedTuple):
    """What its descriptor says."""

    base: Bits
    records: Bits
    stride: Bits
    is_swizzled: Bits
    range_check: Bits


def _described(wave: WaveState, operand: AsmOperand) -> _Buffer:
    low, high, records, flags = (wave[name] for name in wave.registers(operand, 4))
    if not wave.family.wide_buffers:
        is_swizzled = ~(high & _SWIZZLED | flags & _ADD_LANE_ID).equals(0)
        return _Buffer(
            join(low, high & 0xFFFF), records.to(64), high >> 16 & ones(14), is_swizzled, flags >> 28 & 3
        )
    size = join(records, flags & ones(6)) << 7 | (high >> 25).to(64)
    return _Buffer(
        join(low, high & ones(25)), size, flags >> 12 & ones(14), flags.field(28, 1), flags >> 26 & 0xB
    )


def _buffer(wave: WaveState, line: AsmLine, operands: list[AsmOperand], size: int) -> Access:
    buffer, family = _described(wave, _operand(operands, 1)), wave.family
    has_index, has_offset = "idxen" in line.modifiers, "offen" in line.modifiers
    wave.refuse_if(buffer.is_swizzled, "vcvt does not model swizzled buffers")
    if family.selects_bounds:
        modelled = 0 if family.wide_buffers else _BY_INDEX if has_index else _BY_OFFSET
        wave.refuse_if(
            ~buffer.range_check.equals(modelled),
            "vcvt does not model the range check or the scaled stride that this buffer's descriptor selects",
        )
    given = wave.sources(wave.registers(operands[0], has_index + has_offset))
    start = wave.read(_operand(operands, 2), B32).to(64)
    offset = (given[-1] if has_offset else constant(32, 0)) + line.number("offset")
    offset = given[0] * buffer.stride + offset if has_index else offset
    if has_index and not family.wide_buffers:
        return Access(buffer.base + start, offset, size, wave.active & (given[0] < buffer.records.to(32)))
    limit = buffer.records - start if family.wide_buffers else buffer.records
    limit = (limit - (min(size, 4) - 1 if family.selects_bounds else 0)).max(0, True)
    return Access(buffer.base + start, offset, size, wave.active, limit=limit)


_lds = partial(_within, LDS_BASE)
_SPACES: dict[str, Addressing] = {
    "global": _global,
    "flat": _flat,
    "scratch": partial(_within, SCRATCH_BASE),
    "buffer": _buffer,
    "ds": _lds,
}


def _operands(line: AsmLine) -> list[AsmOperand]:
    return [line.operand(index) for index in range(max(len(line.operand_texts), 2))]


def _load(addressing: Addressing, transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    if "lds" in line.modifiers:
        _load_to_lds(addressing, transfer, wave, line)
        return
    destination, *address = _operands(line)
    access = addressing(wave, line, address, transfer.size)
    parts = wave.load(access)
    parts = [select(access.active, each, 0) for each in parts] if "idxen" in line.modifiers else parts
    if transfer.half is None:
        wave.write_words(destination, [each.to(32, transfer.signed) for each in parts])
    else:
        is_high, half = transfer.half or destination.is_high, parts[0].to(16, transfer.signed)
        wave.write(destination, wave.read(destination, B32).with_field(16 if is_high else 0, half))


def _load_to_lds(addressing: Addressing, transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    """The lanes' values go side by side, from the address in M0."""
    words = [
        each.to(32, transfer.signed)
        for each in wave.load(addressing(wave, line, _operands(line), transfer.size))
    ]
    low = (wave["m0"] & 0x3FFFC) + line.number("offset") + wave.lane_ids * (4 if transfer.size <= 4 else 16)
    wave.store(Access(constant(64, LDS_BASE), low, 4 * len(words), wave.active), words)


def _copy_with_lds(transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    """Each lane has its own address there. The copy is done at once."""
    operands, is_load = _operands(line), "_load_" in line.mnemonic
    low = wave.read(operands.pop(0 if is_load else 1), B32) + line.number("offset")
    places = [
        _global(wave, line, operands, transfer.size),
        Access(constant(64, LDS_BASE), low, transfer.size, wave.active),
    ]
    wave.store(places[is_load], wave.load(places[not is_load]))


def _data(wave: WaveState, operand: AsmOperand, transfer: Transfer) -> list[Bits]:
    words = wave.sources(wave.registers(operand, -(-transfer.size // 4)))
    is_high = transfer.half or operand.is_high
    return [words[0].field(16 if is_high else 0, 8 * transfer.size)] if transfer.size < 4 else words


def _store(addressing: Addressing, transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    operands = _operands(line)
    data = _data(wave, operands.pop(0 if addressing is _buffer else 1), transfer)
    wave.store(addressing(wave, line, operands, transfer.size), data)


def _pair(wave: WaveState, line: AsmLine, address: AsmOperand, size: int) -> list[Access]:
    """The two places in LDS of a two-address instruction."""
    unit, access = (
        size * 64 if "st64" in line.mnemonic or "stride64" in line.mnemonic else size,
        _lds(wave, line, [address], size),
    )
    return [access._replace(low=access.low + unit * line.number(f"offset{index}")) for index in (0, 1)]


def _load_pair(size: int, wave: WaveState, line: AsmLine) -> None:
    words = [word for access in _pair(wave, line, line.operand(1), size) for word in wave.load(access)]
    wave.write_words(line.operand(0), words)


def _store_pair(size: int, wave: WaveState, line: AsmLine) -> None:
    for index, access in enumerate(_pair(wave, line, line.operand(0), size)):
        wave.store(access, _data(wave, line.operand(1 + index), Transfer(size)))


def _scalar_offset(wave: WaveState, line: AsmLine, scale: int = 1) -> Bits:
    operand = line.operand(2)
    offset = (
        wave.read(operand, B32).to(64) * scale if operand.registers else constant(64, int(operand.number))
    )
    return offset + line.number("offset")


def _load_scalar(transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    offset = _scalar_offset(wave, line, _scale(line, transfer.size))
    address = (wave.read(line.operand(1), B64) + offset) & -min(transfer.size, 4)
    if address.has_lanes:
        raise VcvtError("a scalar load cannot take its address from a vector register")
    wave.write_words(
        line.operand(0), [each.to(32, transfer.signed) for each in wave.load_scalar(address, transfer.size)]
    )


def _load_scalar_from_buffer(transfer: Transfer, wave: WaveState, line: AsmLine) -> None:
    """Each word is loaded by a lane of its own."""
    buffer = _described(wave, line.operand(1))
    count, unit = -(-transfer.size // 4), min(transfer.size, 4)
    offsets = (_scalar_offset(wave, line).to(32) & -unit) + wave.lane_ids * 4
    limit = buffer.records * buffer.stride.max(1, False).to(64)
    (words,) = wave.load(Access(buffer.base, offsets, unit, wave.lane_ids < count, limit=limit))
    parts = [permute(words, constant(32, index)).to(32, transfer.signed) for index in range(count)]
    wave.write_words(line.operand(0), parts, TRUE)


def _add_halves(f: Floats, old: Bits, data: Bits) -> Bits:
    return join(*map(f.of_width(16).add, old.parts(16), data.parts(16)))


def _add_bfloat_halves(f: Floats, old: Bits, data: Bits) -> Bits:
    """f32 has more than twice the bits, so rounding twice does no harm."""
    totals = [
        f.add(a.to(32) << 16, b.to(32) << 16) for a, b in zip(old.parts(16), data.parts(16), strict=True)
    ]
    return join(
        *(select(f.is_nan(each), each, each + 0x7FFF + (each >> 16 & 1)).field(16, 16) for each in totals)
    )


# By operation and by the letter of its type. Each gets the old value, and then the data.
_UPDATES: dict[tuple[str, str], Callable[..., Bits]] = {
    ("swap wrxchg storexchg", "b"): lambda f, old, data: data,
    ("add", "u"): lambda f, old, data: old + data,
    ("sub", "u"): lambda f, old, data: old - data,
    ("rsub", "u"): lambda f, old, data: data - old,
    ("cond_sub", "u"): lambda f, old, data: select(old < data, old, old - data),
    ("sub_clamp", "u"): lambda f, old, data: select(old < data, 0, old - data),
    ("inc", "u"): lambda f, old, data: select(old < data, old + 1, 0),
    ("dec", "u"): lambda f, old, data: select(old.equals(0) | (old > data), data, old - 1),
    ("min smin", "i"): lambda f, old, data: old.min(data, True),
    ("max smax", "i"): lambda f, old, data: old.max(data, True),
    ("min umin", "u"): lambda f, old, data: old.min(data, False),
    ("max umax", "u"): lambda f, old, data: old.max(data, False),
    ("and", "b"): lambda f, old, data: old & data,
    ("or", "b"): lambda f, old, data: old | data,
    ("xor", "b"): lambda f, old, data: old ^ data,
    ("add", "f"): Floats.add,
    ("min min_num", "f"): Floats.min,
    ("max max_num", "f"): Floats.max,
}
_UPDATES_BY_TWO: dict[tuple[str, str], Callable[..., Bits]] = {
    ("cmpswap cmpstore", "b"): lambda f, old, new, expected: select(old.equals(expected), new, old),
    ("cmpst", "b"): lambda f, old, expected, new: select(old.equals(expected), new, old),
    ("mskor", "b"): lambda f, old, mask, data: old & ~mask | data,
}


def _atomic(
    space: str, update: Callable[..., Bits], width: int, count: int, wave: WaveState, line: AsmLine
) -> None:
    """Memory rounds to nearest, and only LDS flushes subnormals as MODE says."""
    operands, words = _operands(line), width // 32
    if space == "ds":
        destination = operands.pop(0) if "_rtn_" in line.mnemonic else AsmOperand()
        data = [wave.read(_operand(operands, 1 + index), Kind("b", width)) for index in range(count)]
        del operands[1:]
    else:
        destination = AsmOperand()
        if line.returns_old:
            destination = operands[0] if space == "buffer" else operands.pop(0)
        source = operands.pop(0 if space == "buffer" else min(1, len(operands) - 1))
        names = wave.registers(source, count * words)
        data = [join(*(wave[name] for name in names[at : at + words])) for at in range(0, len(names), words)]
    floats = Floats(wave, width, wave.setting.mode & 0xF0 if space == "ds" else DEFAULT_MODE)
    wave.write(
        destination,
        wave.atomic(_SPACES[space](wave, line, operands, width // 8), partial(update, floats), data),
    )


def _define_atomics(space: str) -> None:
    prefix = "ds_*{}" if space == "ds" else f"{space}_atomic_*{{}}"

    def define(names: str, kind: str, update: Callable[..., Bits], width: int, count: int = 1) -> None:
        suffixes = [f"_{kind}", f"_rtn_{kind}"] if space == "ds" else [f"_{kind}"]
        if space != "ds" and kind[0] in "biu":  # CDNA leaves out the type
            suffixes.append("_x2" if width == 64 else "")
        spellings = " ".join(each(prefix.format(suffix), names) for suffix in suffixes)
        MEMORY.define(spellings)(partial(_atomic, space, update, width, count))

    for count, updates in ((1, _UPDATES), (2, _UPDATES_BY_TWO)):
        for (names, letter), update in updates.items():
            define(names, f"{letter}32", update, 32, count)
            define(names, f"{letter}64", update, 64, count)
    define("pk_add", "f16", _add_halves, 32)
    define("pk_add", "bf16", _add_bfloat_halves, 32)


for _space, _addressing in _SPACES.items():
    for _names, _transfer in (_TRANSFERS | _HALF_TRANSFERS).items():
        MEMORY.define(each(f"{_space}_load_* {_space}_read_*", _names))(
            partial(_load, _addressing, _transfer)
        )
        MEMORY.define(each(f"{_space}_store_* {_space}_write_*", _names))(
            partial(_store, _addressing, _transfer)
        )
        MEMORY.define(each(f"{_space}_load_lds_*", _names))(partial(_load_to_lds, _addressing, _transfer))
    _define_atomics(_space)
for _size in (1, 4, 8, 16):
    MEMORY.define(each(f"global_*_b{8 * _size}", "load_async_to_lds store_async_from_lds"))(
        partial(_copy_with_lds, Transfer(_size))
    )
for _size in (4, 8):
    _b = f"b{8 * _size}"
    MEMORY.define(each(f"ds_*_{_b}", "read2 read2st64 load_2addr load_2addr_stride64"))(
        partial(_load_pair, _size)
    )
    MEMORY.define(each(f"ds_*_{_b}", "write2 write2st64 store_2addr store_2addr_stride64"))(
        partial(_store_pair, _size)
    )
for _names, _transfer in _SCALAR_TRANSFERS.items():
    MEMORY.define(each("s_load_*", _names))(partial(_load_scalar, _transfer))
    MEMORY.define(each("s_buffer_load_*", _names))(partial(_load_scalar_from_buffer, _transfer))
