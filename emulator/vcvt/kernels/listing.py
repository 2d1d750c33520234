"""Runs a few instructions on given registers, as a kernel that loads them first and stores its results after.

This is how `execute`, `explain` and the cast `asm:` run a listing that holds more than conversions and moves.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.arguments import thread_count
from vcvt.asm import load_program
from vcvt.backends import CompiledWorker, Dispatch, PlainWave, PlainWorker, Region, Stop
from vcvt.errors import UndefinedResultError, VcvtError, quoted
from vcvt.isa import (
    F16,
    F32,
    INSTRUCTIONS,
    SCALAR_INSTRUCTIONS,
    Rule,
    Rules,
    Target,
    ones,
)
from vcvt.kernels.assuming import acting_on, run_strictly
from vcvt.kernels.running import run_grid, stop_error
from vcvt.loader import (
    KERNARG_BASE,
    WINDOW_BITS,
    CodeLine,
    Descriptor,
    KernelCode,
    listing_image,
    window_base,
)
from vcvt.machine import LOOP_LIMIT, Dataflow, dataflow, is_vgpr
from vcvt.reference import Lane
from vcvt.wave import (
    TRUE,
    Access,
    AsmLine,
    AsmOperand,
    Bits,
    Kind,
    Problem,
    Setting,
    Usage,
    WaveState,
    constant,
    is_modelled,
    step,
)

Words = NDArray[np.uint32]

MAX_LISTING_CHARACTERS = 1 << 18

_MNEMONIC = re.compile(r"^[ \t]*(?:[\w.$]+:[ \t]*)?(\w+)", re.M)
_BLOCK = 256
_MOST_PLAIN_LANES = 256  # more are worth compiling for
_CHUNK = 1 << 24  # lanes in one launch
_END = re.compile(r"^([^;/\n]*?)\b(?:s_endpgm|s_setpc_b64)\b.*", re.M)
_FLOAT_RESULT = re.compile(r"[vs]_cvt_(f\d\d)_|[vs]_(?!cmp|cvt|frexp_exp)\w*?_(f\d\d)(?:_e\d\d|_sdwa|_dpp)* ")
_FORMATS = {"f16": F16, "f32": F32}


class _Survey(WaveState):
    """Goes through the instructions once, in their order, to see which registers they read and write."""

    def __init__(self, rules: Rules, size: int, mode: int) -> None:
        super().__init__(size, rules, 0, Setting(mode), Usage())
        self.flow, self._names = Dataflow(), rules.target.family.register_codes

    def __getitem__(self, register: str) -> Bits:
        if register in self._names and not self.flow.uses(register):
            self.flow.sources.append(register)
        return constant(1 if register == "scc" else 32, -1 if register.startswith("exec") else 0)

    def old(self, register: str) -> Bits:
        return constant(32, 0)

    def __setitem__(self, register: str, value: Bits) -> None:
        flow, found = self.flow, _FLOAT_RESULT.match(self.line.text)
        if register in self._names and register not in flow.written:
            flow.written.append(register)
        flow.output_formats.pop(register, None)
        if found and (fmt := _FORMATS.get(found[1] or found[2])) and not register.startswith("vcc"):
            flow.output_formats[register] = fmt
        flow.result = (register,) if is_vgpr(register) else flow.result

    def read(self, operand: AsmOperand, kind: Kind, inactive_too: bool = False) -> Bits:
        for name in operand.registers:
            if (fmt := _FORMATS.get(f"{kind.letter}{kind.width}")) and name not in self.flow.written:
                self.flow.input_formats.setdefault(name, fmt)
        return super().read(operand, kind, inactive_too)

    def survey(self, line: CodeLine) -> None:
        written, self.usage.conversions = list(self.flow.written), set()
        step(self, line)
        for text, _ in self.usage.conversions:
            own = dataflow(load_program(text, self.rules.target), self.rules)
            self.flow.input_formats = {
                name: fmt for name, fmt in own.input_formats.items() if name not in written
            } | self.flow.input_formats
            self.flow.output_formats |= own.output_formats
            self.flow.seeds |= own.seeds - set(written)

    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None:
        if problem is Problem.REFUSAL and condition is TRUE:
            raise _RefusedError(f"line {self.line.number}: {quoted(self.line.text)}: {reason}")

    def load(self, access: Access) -> list[Bits]:
        raise VcvtError(
            "a listing has no memory; give the values to its registers, or launch the whole kernel"
        )

    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        return self.load(Access(address, address, size, address))

    def store(self, access: Access, parts: Sequence[Bits]) -> None:
        self.load(access)

    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        return self.load(access)[0]

    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None:
        pass

    def barrier(self) -> None:
        pass

    def end(self) -> None:
        pass


class _RefusedError(Exception):
    """Passes by `step`, which would catch a VcvtError."""


@lru_cache(maxsize=64)
def listing_flow(text: str, rules: Rules, wave_size: int, mode: int) -> Dataflow:
    """Refuses the first instruction that vcvt cannot run."""
    image, survey = listing_image(_ended(text)), _Survey(rules, wave_size, mode)
    line, reached = image.line_at(0), {0}
    try:
        while line.text:
            if line.address in reached:
                survey.survey(line)
                reached |= {line.target or 0, line.address if line.text.startswith("s_branch") else line.next}
            line = image.line_at(line.next)
    except _RefusedError as error:
        raise UndefinedResultError(str(error)) from None
    survey.flow.has_dpp = bool(survey.usage.dpps)
    return survey.flow


def _ended(text: str) -> str:
    return _END.sub(r"\1s_branch .Lvcvt_end", text.replace("\r", "")) + "\n.text\n.Lvcvt_end:\n"


def needs_kernel_machine(program: object) -> bool:
    """Whether it is text with an instruction that only kernels' tables hold."""
    if not isinstance(program, str) or len(program) > MAX_LISTING_CHARACTERS:
        return False
    names = {AsmLine(each).mnemonic for each in _MNEMONIC.findall(program)}
    return any(map(is_modelled, names - INSTRUCTIONS.keys() - SCALAR_INSTRUCTIONS.keys()))


class LaneTrace(NamedTuple):
    registers: dict[str, int]
    lane: Lane  # with its conversions
    acting: list[Rule]
    approximates: bool


@dataclass(frozen=True)
class Listing:
    text: str
    rules: Rules
    wave_size: int
    mode: int

    @property
    def flow(self) -> Dataflow:
        return listing_flow(self.text, self.rules, self.wave_size, self.mode)

    def run(
        self,
        given: Mapping[str, int | Words],
        lanes: int,
        exec_mask: int | None = None,
        threads: int | None = None,
        strict: bool = False,
    ) -> dict[str, Words]:
        """Each array has a word for each lane. A scalar result is repeated in the lanes of its wave."""
        results = {name: np.zeros(lanes, np.uint32) for name in self.flow.written}
        worker = PlainWorker if lanes <= _MOST_PLAIN_LANES else CompiledWorker
        run = partial(run_grid, make_worker=worker, threads=thread_count(threads))
        for first in range(0, lanes, _CHUNK):
            part = slice(first, first + _CHUNK)
            inputs = {name: each if isinstance(each, int) else each[part] for name, each in given.items()}
            dispatch = self._dispatch(
                inputs, [each[part] for each in results.values()], min(lanes - first, _CHUNK), exec_mask
            )
            try:
                run_strictly(dispatch, run) if strict else run(dispatch)
            except Stop as stop:
                raise stop_error(stop, dispatch) from None
        return results

    def trace(self, given: Mapping[str, int], is_active: bool) -> LaneTrace:
        results = [np.zeros(1, np.uint32) for _ in self.flow.written]
        dispatch = self._dispatch(given, results, 1, None if is_active else 0)
        wave = PlainWave(worker := PlainWorker(dispatch), 0, 0)
        wave.traced = Lane()
        try:
            while wave.run_to_barrier():
                pass
        except Stop as stop:
            raise stop_error(stop, dispatch) from None
        written = {name: int(each[0]) for name, each in zip(self.flow.written, results, strict=True)}
        return LaneTrace(
            written,
            wave.traced,
            acting_on(dispatch, worker.usage, self.rules.applicable),
            worker.usage.approximates,
        )

    def _dispatch(
        self, given: Mapping[str, int | Words], results: Sequence[Words], lanes: int, exec_mask: int | None
    ) -> Dispatch:
        single = {name: each for name, each in given.items() if isinstance(each, int)}
        arrays = {
            name: np.ascontiguousarray(each) for name, each in given.items() if not isinstance(each, int)
        }
        code = _as_kernel(
            self.text,
            self.rules.target,
            self.wave_size,
            self.mode,
            tuple(single),
            tuple(arrays),
            tuple(self.flow.written),
        )
        mask = ones(self.wave_size) if exec_mask is None else exec_mask
        words = np.array([mask & ones(32), mask >> 32, lanes, *single.values()], np.uint32)
        read: list[NDArray[Any]] = [np.frombuffer(code.image.content, np.uint8), words, *arrays.values()]
        regions = [Region("the listing", each.view(np.uint8), each.nbytes) for each in read]
        regions += [Region("its results", each.view(np.uint8)) for each in results]
        block = min(_BLOCK, -(-lanes // self.wave_size) * self.wave_size)
        return Dispatch(
            code, self.rules, 0, (-(-lanes // _BLOCK), 1, 1), (block, 1, 1), 0, regions, LOOP_LIMIT
        )


@lru_cache(maxsize=64)
def _as_kernel(
    text: str,
    target: Target,
    wave_size: int,
    mode: int,
    single: tuple[str, ...],
    arrays: tuple[str, ...],
    written: tuple[str, ...],
) -> KernelCode:
    """The frame around the listing keeps its own values in a255 and in ttmp10 to ttmp15."""
    b, own_exec = f"b{wave_size}", "exec" if wave_size == 64 else "exec_lo"
    first = (KERNARG_BASE >> WINDOW_BITS) + 1
    bases = [
        f"s_mov_b64 ttmp[10:11], {window_base(first + index):#x}"
        for index in range(len(arrays) + len(written))
    ]
    group = "ttmp9" if target.family.ids_in_ttmp else "s0"
    before = [
        f"s_mov_b64 ttmp[12:13], {KERNARG_BASE:#x}",
        "s_load_b32 ttmp10, ttmp[12:13], 8",
        f"v_lshl_add_u32 a255, {group}, {_BLOCK.bit_length() - 1}, v0",
        "v_cmpx_lt_u32 ttmp[14:15], a255, ttmp10",
        "v_lshlrev_b32 a255, 2, a255",
        f"s_mov_b32 {group}, 0",
        "v_mov_b32 v0, 0",
        *(
            f"{base}\nglobal_load_b32 {name}, a255, ttmp[10:11]"
            for base, name in zip(bases, arrays, strict=False)
        ),
        *(
            f"s_load_b32 ttmp10, ttmp[12:13], {12 + 4 * index}\n"
            f"{'v' if is_vgpr(name) else 's'}_mov_b32 {name}, ttmp10"
            for index, name in enumerate(single)
        ),
        "s_load_b64 ttmp[10:11], ttmp[12:13], 0",
        f"s_and_{b} {own_exec}, {own_exec}, ttmp[10:11]",
        "s_cmp_lg_u32 0, 0",
    ]
    after = [f"s_mov_{b} {own_exec}, ttmp[14:15]"]
    after += (
        f"{base}\nglobal_store_b32 a255, {name}, ttmp[10:11]"
        for base, name in zip(bases[len(arrays) :], written, strict=True)
    )
    frame = "\n".join(
        [
            *after,
            "s_endpgm",
            ".type .Lvcvt_entry,@function",
            ".Lvcvt_entry:",
            *before,
            "s_branch .Lvcvt_start",
        ]
    )
    image = listing_image(f".Lvcvt_start: {_ended(text)}{frame}")
    descriptor = Descriptor(wave_size, mode, 0, 0, (), range(0), 0, (True, False, False), 1)
    return KernelCode("the listing", target, image, max(image.functions), descriptor)
