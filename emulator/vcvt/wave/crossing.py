"""The instructions that move values between lanes. DPP is a modifier, and is in `alu`."""

import re

from vcvt.errors import VcvtError, quoted
from vcvt.wave.alu import Table
from vcvt.wave.bits import TRUE, Bits, constant, join, per_lane, permute, select
from vcvt.wave.integers import each, trailing_zeros
from vcvt.wave.state import B32, WaveState
from vcvt.wave.syntax import AsmLine, integer

CROSSING = Table()


def _sources(wave: WaveState, line: AsmLine, count: int) -> list[Bits]:
    return [wave.read(line.operand(1 + index), B32, inactive_too=True) for index in range(count)]


@CROSSING.define("v_readfirstlane_b32")
def _read_first_lane(wave: WaveState, line: AsmLine) -> None:
    first = trailing_zeros(wave.exec).max(0, True)
    wave.write(line.operand(0), wave.from_lanes(_sources(wave, line, 1)[0], first, inactive_too=True))


@CROSSING.define("v_readlane_b32")
def _read_lane(wave: WaveState, line: AsmLine) -> None:
    value, lane = _sources(wave, line, 2)
    wave.write(line.operand(0), wave.from_lanes(value, lane, inactive_too=True))


@CROSSING.define("v_writelane_b32")
def _write_lane(wave: WaveState, line: AsmLine) -> None:
    value, lane = _sources(wave, line, 2)
    wave.write(line.operand(0), value, wave.lane_ids.equals(lane & (wave.size - 1)))


@CROSSING.define("ds_bpermute_b32 ds_bpermute_fi_b32")
def _gather(wave: WaveState, line: AsmLine) -> None:
    address, value = _sources(wave, line, 2)
    source = (address + line.number("offset")) >> 2
    wave.write(line.operand(0), wave.from_lanes(value, source, "_fi_" in line.mnemonic))


@CROSSING.define("ds_permute_b32")
def _scatter(wave: WaveState, line: AsmLine) -> None:
    """Of the lanes that send to one place, the highest wins."""
    address, value = _sources(wave, line, 2)
    place = select(wave.active, (address + line.number("offset")) >> 2 & (wave.size - 1), -1)
    result = constant(32, 0)
    for lane in (constant(32, index) for index in range(wave.size)):
        result = select(wave.lane_ids.equals(permute(place, lane)), permute(value, lane), result)
    wave.write(line.operand(0), result)


@CROSSING.define("ds_swizzle_b32")
def _swizzle(wave: WaveState, line: AsmLine) -> None:
    pattern = line.modifiers.get("offset", "0")
    sources = per_lane(32, [lane & 32 | _swizzled(pattern, lane & 31) for lane in range(wave.size)])
    wave.write(line.operand(0), wave.from_lanes(_sources(wave, line, 1)[0], sources))


def _swizzled(pattern: str, lane: int) -> int:
    """The source of one of 32 lanes. LLVM prints most patterns by name."""
    match re.findall(r"\w+", pattern):
        case ["swizzle", "QUAD_PERM", *picks] if len(picks) == 4:
            return lane & ~3 | integer(picks[lane & 3]) & 3
        case ["swizzle", "SWAP", size]:
            return lane ^ integer(size) & 31
        case ["swizzle", "REVERSE", size]:
            return lane ^ (integer(size) - 1) & 31
        case ["swizzle", "BROADCAST", size, source]:
            return (lane & -integer(size) | integer(source)) & 31
        case ["swizzle", "ROTATE", is_right, count]:
            return lane + (-integer(count) if integer(is_right) else integer(count)) & 31
        case ["swizzle", "BITMASK_PERM", rules] if re.fullmatch("[01pi]{5}", rules):
            bits = (
                {"p": lane >> at & 1, "i": ~lane >> at & 1}.get(rule, rule == "1") << at
                for at, rule in enumerate(rules[::-1])
            )
            return sum(bits)
        case [number] if (offset := integer(number)) < 0x8000:
            return (lane & offset | offset >> 5 & 31) ^ offset >> 10 & 31
        case [number] if (offset := integer(number)) < 0xC000:
            return lane & ~3 | offset >> 2 * (lane & 3) & 3
    raise VcvtError(f"vcvt does not model the swizzle {quoted(pattern)}")


@CROSSING.define("v_permlane16_b32 v_permlanex16_b32 v_permlane16_var_b32 v_permlanex16_var_b32")
def _permute_rows(wave: WaveState, line: AsmLine) -> None:
    """`op_sel` holds DPP's `fi` and `bound_ctrl`."""
    if "_var_" in line.mnemonic:
        value, place = _sources(wave, line, 2)
    else:
        value, *selectors = _sources(wave, line, 3)
        place = (join(*selectors) >> (wave.lane_ids << 2)).to(32)
    source = (wave.lane_ids & ~15 ^ (16 if "x16" in line.mnemonic else 0)) | place & 15
    is_written = TRUE if any(line.entries("op_sel")) else permute(wave.active, source)
    wave.write(
        line.operand(0), wave.from_lanes(value, source, line.flag("op_sel", 0)), wave.active & is_written
    )


@CROSSING.define(each("v_permlane_*_b32", "bcast up down xor"))
def _permute_groups(wave: WaveState, line: AsmLine) -> None:
    """A lane whose source would lie past its group reads itself."""
    value, given, width = _sources(wave, line, 3)
    is_power = (width & (width - 1)).equals(0) & (width - 1 < wave.size)
    wave.refuse_if(~is_power, f"its groups must have a power of two of lanes, up to {wave.size}")
    lane, place = wave.lane_ids, wave.lane_ids & (width - 1)
    source = {
        "bcast": lambda: lane - place + (given & (width - 1)),
        "up": lambda: select(place < given, lane, lane - given),
        "down": lambda: select(given < width - place, lane + given, lane),
        "xor": lambda: select(lane ^ given < lane - place + width, lane ^ given, lane),
    }[line.mnemonic.split("_")[2]]()
    wave.write(line.operand(0), wave.from_lanes(value, source, inactive_too=True))


@CROSSING.define("v_permlane64_b32")
def _swap_halves(wave: WaveState, line: AsmLine) -> None:
    if wave.size == 64:
        wave.write(line.operand(0), permute(_sources(wave, line, 1)[0], wave.lane_ids ^ 32))


@CROSSING.define("v_permlane16_swap_b32 v_permlane32_swap_b32")
def _swap_rows(wave: WaveState, line: AsmLine) -> None:
    """The odd rows of the first register change places with the even rows of the second."""
    row = 16 if "16" in line.mnemonic else 32
    wave.refuse_if(~(~wave.exec).equals(0), "AMD's ISA guide does not say what it does to inactive lanes")
    first, second = (wave.read(line.operand(index), B32, inactive_too=True) for index in range(2))
    is_even = (wave.lane_ids & row).equals(0)
    wave.write(line.operand(0), permute(second, wave.lane_ids ^ row), ~is_even)
    wave.write(line.operand(1), permute(first, wave.lane_ids ^ row), is_even)
