"""Branches, calls, barriers, MODE, and the instructions that change no result."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from vcvt.errors import VcvtError
from vcvt.isa import MODE_REGISTER, WORD, Family, ones
from vcvt.loader import IMAGE_BASE
from vcvt.machine import UNKNOWN_BANKS, SetMode, banks_after, first_banks, set_banks
from vcvt.wave.alu import Table
from vcvt.wave.bits import TRUE, Bits, constant
from vcvt.wave.integers import each
from vcvt.wave.state import B32, Kind, Problem, Setting, WaveState
from vcvt.wave.syntax import AsmLine, integer

CONTROL = Table()

_WIDEST_UNKNOWN_FIELD = 4  # of MODE; what follows is compiled once for each of its values
_SCHEDULING = ("26", "HW_REG_WAVE_SCHED_MODE")  # it only changes when instructions issue
_CLUSTER = ("28", "HW_REG_IB_STS2", "HW_REG_WAVE_IB_STS2")
_CLUSTER_FIELDS = 0xF << 6 | 0xF << 21  # both are 0 outside a cluster
_INDEXED = ("SRC0", "SRC1", "SRC2", "DST")
_CONDITIONS: dict[str, Callable[[WaveState], Bits]] = {
    "s_branch": lambda wave: TRUE,
    "s_cbranch_scc0": lambda wave: ~wave["scc"],
    "s_cbranch_scc1": lambda wave: wave["scc"],
    "s_cbranch_vccz": lambda wave: wave.mask("vcc").equals(0),
    "s_cbranch_vccnz": lambda wave: ~wave.mask("vcc").equals(0),
    "s_cbranch_execz": lambda wave: wave.exec.equals(0),
    "s_cbranch_execnz": lambda wave: ~wave.exec.equals(0),
}


# Each instruction is done before the next begins, and there is no cache.
@CONTROL.define(
    "s_nop v_nop ds_nop s_waitcnt s_clause s_delay_alu s_setprio s_sleep s_sleep_var s_wakeup s_version "
    "s_incperflevel s_decperflevel s_ttracedata s_icache_inv s_dcache_inv s_dcache_inv_vol s_dcache_wb "
    "s_dcache_wb_vol buffer_inv buffer_wbl2 buffer_wbinvl1 buffer_wbinvl1_vol global_inv "
    "global_wb global_wbinv "
    "s_buffer_prefetch_data v_pipeflush global_prefetch_b8 flat_prefetch_b8 s_setprio_inc_wg "
    + each("s_prefetch_* s_prefetch_*_pc_rel", "data inst")
    + " "
    + each(
        "s_wait_*",
        "alu idle kmcnt loadcnt storecnt dscnt loadcnt_dscnt storecnt_dscnt expcnt samplecnt bvhcnt "
        "xcnt asynccnt tensorcnt",
    )
)
def _nothing(wave: WaveState, line: AsmLine) -> None:
    pass


def _address(offset: int) -> Bits:
    return constant(64, IMAGE_BASE + offset)


def _branch(condition: Callable[[WaveState], Bits], wave: WaveState, line: AsmLine) -> None:
    if wave.line.target is None:
        raise VcvtError("its label is not defined")
    wave.branch(condition(wave), _address(wave.line.target))


CONTROL.update({name: partial(_branch, condition) for name, condition in _CONDITIONS.items()})


@CONTROL.define("s_getpc_b64 s_get_pc_i64")
def _get_pc(wave: WaveState, line: AsmLine) -> None:
    wave.write(line.operand(0), _address(wave.line.next))


@CONTROL.define("s_setpc_b64 s_swappc_b64 s_set_pc_i64 s_swap_pc_i64 s_add_pc_i64")
def _jump(wave: WaveState, line: AsmLine) -> None:
    address = wave.read(line.operand(-1), Kind("i", 64))
    if address.has_lanes:
        raise VcvtError("a jump cannot take its address from a vector register")
    if line.mnemonic.startswith("s_swap"):
        _get_pc(wave, line)
    wave.branch(TRUE, address + _address(wave.line.next) if line.mnemonic == "s_add_pc_i64" else address)


@CONTROL.define("s_call_b64 s_call_i64")
def _call(wave: WaveState, line: AsmLine) -> None:
    _get_pc(wave, line)
    _branch(_CONDITIONS["s_branch"], wave, line)


@CONTROL.define("s_endpgm s_endpgm_saved")
def _end(wave: WaveState, line: AsmLine) -> None:
    wave.end()


@CONTROL.define("s_trap s_sethalt s_code_end")
def _trap(wave: WaveState, line: AsmLine) -> None:
    wave.stop_if(TRUE, Problem.TRAP, "it stops the kernel, as a failed assertion or a call of abort does")


@CONTROL.define("s_sendmsg")
def _send_message(wave: WaveState, line: AsmLine) -> None:
    if "MSG_DEALLOC_VGPRS" not in line.text:
        raise VcvtError("vcvt does not model messages to the host, which printf and assertions send")


@CONTROL.define("s_barrier s_barrier_signal s_barrier_wait")
def _barrier(wave: WaveState, line: AsmLine) -> None:
    """On gfx12 a wave signals, and then waits."""
    if line.operand_texts not in ([], ["-1"], ["0xffff"]):
        raise VcvtError("vcvt models only the workgroup's own barrier")
    if line.mnemonic != "s_barrier_signal":
        wave.barrier()


def _hardware_field(text: str) -> tuple[str, int, int]:
    """The register's name or number, and the field's offset and width."""
    match re.findall(r"\w+", text):
        case [number]:
            code = integer(number)
            name, offset, width = str(code & 63), code >> 6 & 31, (code >> 11 & 31) + 1
        case ["hwreg", name]:
            offset, width = 0, 32
        case ["hwreg", name, first, count]:
            offset, width = integer(first) & 31, min(integer(count), 32)
        case _:
            name, offset, width = text, 0, 32
    return name, offset, width


def mode_field(family: Family, text: str) -> tuple[int, int]:
    name, offset, width = _hardware_field(text)
    if name not in (*family.mode_names, str(MODE_REGISTER)):
        raise VcvtError("of the hardware registers, vcvt models only MODE")
    return offset, width


def _after(wave: WaveState, change: SetMode) -> Setting:
    assert isinstance(change.source, int)
    banks = first_banks(wave.family)._replace(bits=wave.setting.banks)
    mode = wave.setting.mode & ~change.mask | change.source << change.offset & change.mask
    return replace(wave.setting, mode=mode & ~banks.mask, banks=banks_after(banks, change, False).bits)


def _set_mode(wave: WaveState, offset: int, width: int, value: Bits) -> None:
    def with_field(field: int) -> Setting:
        return _after(wave, SetMode(offset, ones(width) << offset & WORD, field))

    if isinstance(value.value, int):
        wave.setting = with_field(value.value)
    elif width > _WIDEST_UNKNOWN_FIELD or value.has_lanes:
        raise VcvtError(
            f"compiled code can set only {_WIDEST_UNKNOWN_FIELD} bits of MODE at a time to a computed value; "
            "the plain back end has no such limit"
        )
    else:
        for field in range(1, 1 << width):
            wave.branch((value & ones(width)).equals(field), _address(wave.line.next), with_field(field))
        wave.setting = with_field(0)


@CONTROL.define("s_setreg_b32 s_setreg_imm32_b32")
def _set_register(wave: WaveState, line: AsmLine) -> None:
    if _hardware_field(line.operand_text(0))[0] in _SCHEDULING and wave.family.ids_in_ttmp:
        return
    value, mask = wave.read(line.operand(1), B32), first_banks(wave.family).mask
    is_immediate = line.mnemonic == "s_setreg_imm32_b32" and isinstance(value.value, int)
    if not is_immediate and wave.setting.banks and wave.setreg_sets_banks is None:
        wave.setting = replace(wave.setting, banks=None)
    _set_mode(wave, *mode_field(wave.family, line.operand_text(0)), value)
    # Some chips take the banks from the value, whichever field it is for.
    if is_immediate and wave.setreg_sets_banks is not False and value.lane(0) & mask != wave.setting.banks:
        wave.setting = replace(wave.setting, banks=value.lane(0) & mask if wave.setreg_sets_banks else None)


@CONTROL.define("s_set_vgpr_msb")
def _set_banks(wave: WaveState, line: AsmLine) -> None:
    if not first_banks(wave.family).mask:
        raise VcvtError(f"{wave.rules.target.name} has no VGPRs above v{wave.family.vgprs - 1}")
    wave.setting = _after(wave, set_banks(integer(line.operand_text(0))))


@CONTROL.define("s_round_mode s_denorm_mode")
def _set_float_mode(wave: WaveState, line: AsmLine) -> None:
    _set_mode(wave, 0 if line.mnemonic == "s_round_mode" else 4, 4, wave.read(line.operand(0), B32))


@CONTROL.define("s_getreg_b32")
def _get_register(wave: WaveState, line: AsmLine) -> None:
    name, offset, width = _hardware_field(line.operand_text(1))
    field, bits = ones(width) << offset, 0
    if not (name in _CLUSTER and wave.family.clusters and not field & ~_CLUSTER_FIELDS):
        mode_field(wave.family, line.operand_text(1))
        if wave.setting.banks is None and field & first_banks(wave.family).mask:
            raise VcvtError(UNKNOWN_BANKS)
        bits = wave.setting.mode | (wave.setting.banks or 0)
    wave.write(line.operand(0), constant(32, (bits & field) >> offset))


@CONTROL.define(each("s_set_gpr_idx_*", "on off idx mode"))
def _set_indexing(wave: WaveState, line: AsmLine) -> None:
    action = line.mnemonic.rpartition("_")[2]
    if action in ("on", "idx"):
        wave["m0"] = wave["m0"].with_field(0, wave.read(line.operand(0), B32).to(8))
    if action != "idx":
        text = "0" if action == "off" else line.operand_text(-1)
        named = sum(1 << bit for bit, name in enumerate(_INDEXED) if name in text)
        wave.setting = replace(wave.setting, indexed=named if "gpr_idx" in text else integer(text) & 15)
