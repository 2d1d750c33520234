"""Follows a listing with no memory behind it, and notes what each instruction reads and writes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from vcvt.asm import SourceLine, VectorStatement, load_program, to_text
from vcvt.errors import UndefinedResultError, VcvtError, quoted
from vcvt.isa import F16, F32, F64, WORD, Dpp, Rules, ones
from vcvt.listings.excerpt import Excerpt, is_end
from vcvt.listings.origins import Origin, Origins, note_format, note_scale_bytes, passed_on, shifted
from vcvt.loader import IMAGE_BASE, CodeLine, Image, listing_image
from vcvt.machine import Bitwise, Convert, Dataflow, bind, dataflow, is_vgpr
from vcvt.reference import Lane
from vcvt.wave import (
    B32,
    TRUE,
    AsmLine,
    AsmOperand,
    Bits,
    Kind,
    Problem,
    Setting,
    Transfer,
    Usage,
    WaveState,
    constant,
    is_matrix,
    is_modelled,
    join,
    step,
    transfer_of,
)

MAX_LISTING_INSTRUCTIONS = 20_000
MAX_STEPS = 100_000

_END = ".Lvcvt_end"
_ACCESS = re.compile(r"(global|flat|scratch|buffer|ds|s|s_buffer)_(?:(load|read)|store|write)(?!\w*_lds_)")
_MOVE = re.compile(r"(?:[vs]_|v_dual_)(?:mov_b\d\d|accvgpr_\w+|readfirstlane_b32)(?:_e\d\d|_dpp)* ")
_CROSSES_LANES = re.compile(r"v_(?:permlane|readlane|mbcnt)|ds_(?:swizzle|b?permute)")
_FLOAT_RESULT = re.compile(r"[vs]_cvt_(f\d\d)_|[vs]_(?!cmp|cvt|frexp_exp)\w*?_(f\d\d)(?:_e\d\d|_sdwa|_dpp)* ")
_FORMATS = {"f16": F16, "f32": F32}
_EXEC = ("exec_lo", "exec_hi")


class Step(NamedTuple):
    """An instruction that ran."""

    number: int
    text: str
    reads: Sequence[str]
    results: dict[str, int]  # by register, and `v1@7` for what line 7 stores from v1


class Access(NamedTuple):
    """A register that is stored, or is loaded from nowhere."""

    line: int
    register: str
    bits: int

    @property
    def name(self) -> str:
        return f"{self.register}@{self.line}"


@dataclass
class Trace:
    """What happened in one lane."""

    flow: Dataflow
    lane: Lane  # with its conversions
    registers: dict[str, int] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    loads: list[Access] = field(default_factory=list)
    load_masks: dict[str, int] = field(default_factory=dict)  # the bits that each takes of its given value
    stores: list[Access] = field(default_factory=list)
    skipped: dict[int, tuple[str, ...]] = field(
        default_factory=dict
    )  # matrix instructions' lines and results
    usage: Usage = field(default_factory=Usage)
    addresses: set[str] = field(default_factory=set)  # their sources, and those of skipped instructions
    sees_other_lanes: bool = False

    @property
    def from_outside(self) -> list[Access]:
        """The registers that take given values on the way."""
        return self.loads + [Access(line, name, 0) for line, names in self.skipped.items() for name in names]

    @property
    def results(self) -> dict[str, int]:
        return self.registers | {each.name: each.bits for each in self.stores}


@dataclass
class _NotingLane(Lane):
    written: list[int] = field(default_factory=list)

    def where_written(self, new: int, old: int, dpp: Dpp | None) -> int:
        self.written.append(super().where_written(new, old, dpp))
        return self.written[-1]


def trace_program(
    excerpt: Excerpt, rules: Rules, mode: int, given: Mapping[str, int], active: bool, unwritten: int = 0
) -> Trace:
    """Of conversions and moves alone. A destination that is not given starts as `unwritten`."""
    program, lane = excerpt.program, _NotingLane(active)
    flow = dataflow(program, rules)
    flow.require(given)
    written = lane.run(program, rules, dict.fromkeys(flow.written, unwritten) | dict(given), mode)
    trace = Trace(flow, lane if active else Lane(), written)  # an inactive lane converts, but to no effect
    actions, values = iter(bind(program, rules)), iter(lane.written)
    for line, statement in zip(excerpt.instructions, program.statements, strict=True):
        reads, results = [], list[str]()
        while isinstance(statement, VectorStatement) and not results:
            action = next(actions)
            if isinstance(action, Convert):
                reads, results = [each for own in action.sources for each in own], list(action.destination)
            elif isinstance(action, Bitwise) and is_vgpr(action.destination):
                reads, results = list(action.sources), [action.destination]
        names = [each for each in reads if isinstance(each, str)]
        trace.steps.append(
            Step(line.number, to_text(statement), names, {name: next(values) for name in results})
        )
    return trace


def ended(lines: Iterable[SourceLine]) -> list[SourceLine]:
    """With a jump to its end in place of each return."""
    own = [line._replace(text=f"s_branch {_END}") if is_end(line.text) else line for line in lines]
    return [*own, SourceLine(own[-1].number, _END, is_label=True)]


@lru_cache(maxsize=64)
def _image(excerpt: Excerpt) -> Image:
    if len(excerpt.instructions) > MAX_LISTING_INSTRUCTIONS:
        raise VcvtError(
            "with more than conversions and moves, the listing is over the limit of "
            f"{MAX_LISTING_INSTRUCTIONS:,} instructions; give only those that you want to run"
        )
    return listing_image(ended(excerpt.lines))


@lru_cache(maxsize=64)
def survey(excerpt: Excerpt, rules: Rules, wave_size: int, mode: int) -> Trace:
    """Goes once through each instruction that may run, with zeros. Refuses the first that vcvt cannot run."""
    image, wave = _image(excerpt), _NotingWave(rules, wave_size, mode, None)
    line, reached = image.line_at(0), {0}
    while line.text:
        if line.address in reached:
            wave.advance(line)
            reached |= {line.target or 0, line.address if line.text.startswith("s_branch") else line.next}
        line = image.line_at(line.next)
    return wave.trace


def trace_wave(
    excerpt: Excerpt, rules: Rules, mode: int, given: Mapping[str, int], active: bool, unwritten: int = 0
) -> Trace:
    """Lane 0 of a wave whose lanes all start alike. A register that is not given starts as `unwritten`."""
    image = _image(excerpt)
    start = dict.fromkeys(_EXEC, WORD) | dict(given) | ({} if active else dict.fromkeys(_EXEC, 0))
    wave = _NotingWave(rules, rules.target.waves[0], mode, start, unwritten)
    while (line := image.line_at(wave.next)).text:
        if len(wave.trace.steps) == MAX_STEPS:
            raise UndefinedResultError(
                f"line {line.number}: the run is over the limit of {MAX_STEPS:,} instructions; "
                "its loop may be endless"
            )
        wave.advance(line)
    return wave.finished()


class _RefusedError(Exception):
    """Passes by `step`, which would catch a VcvtError."""


class _Held(NamedTuple):
    """A value, and where it comes from. A source is a register at the start, or `v1@7` for a load."""

    bits: Bits
    sources: frozenset[str] = frozenset()  # on which it depends
    copy_of: str | None = None
    origins: Origins = frozenset()


def _as_given(bits: Bits, source: str, shift: int = 0) -> _Held:
    return _Held(bits, frozenset({source}), source, frozenset({Origin(source, shift)}))


class _NotingWave(WaveState):
    """With no `given`, it is a survey: its values mean nothing."""

    def __init__(
        self, rules: Rules, size: int, mode: int, given: Mapping[str, int] | None, unwritten: int = 0
    ) -> None:
        super().__init__(size, rules, 0, Setting(mode), Usage())
        self.trace, self.next = Trace(Dataflow(), Lane(), usage=self.usage), 0
        self._is_survey, self._unwritten = given is None, unwritten
        self._given = dict.fromkeys(_EXEC, WORD) if given is None else given
        self._held: dict[str, _Held] = {}
        self._versions = Counter[str]()  # how often each register has been written
        self._memory: dict[
            str, tuple[object, dict[int, _Held]]
        ] = {}  # by kind: an address, and the bytes there
        self._decisive: set[str] = set()  # the sources of conversions, and of where the run goes
        self._stored: dict[str, tuple[Access, frozenset[str]]] = {}
        # Of the present instruction.
        self._reads: dict[str, _Held] = {}
        self._writes: dict[str, tuple[_Held, list[_Held]]] = {}  # the old value, and what it read by then

    def advance(self, line: CodeLine) -> None:
        self.line, self.next, self._reads, self._writes = line, line.next, {}, {}
        self.traced = self.trace.lane if self.old("exec_lo").lane(0) & 1 else None
        asm, setting, conversions = (
            AsmLine(line.text, self.setting.banks),
            self.setting,
            self.usage.conversions,
        )
        self.usage.conversions = set()
        try:
            if asm.mnemonic.startswith(("s_swap", "s_call")):
                raise VcvtError("a listing cannot call a function; launch the whole kernel")
            if asm.mnemonic == "s_nop":
                asm.operand(0)  # refuses one that is no number, which `missing_waits` could not count
            access = _ACCESS.match(asm.mnemonic)
            if access and is_modelled(asm.mnemonic) and "lds" not in asm.any_modifiers:
                results = self._access(asm, access[1], is_load=bool(access[2]))
            elif is_matrix(asm.mnemonic):
                results = self._skip(asm)
            else:
                step(self, line)
                results = self._note_writes()
        except (_RefusedError, VcvtError) as error:
            raise UndefinedResultError(f"line {line.number}: {quoted(line.text)}: {error}") from None
        steers = self.setting != setting or asm.mnemonic.startswith(("s_cbranch", "s_setreg"))
        if steers or self.usage.conversions or not self._writes.keys().isdisjoint(_EXEC):
            self._decisive.update(*(each.sources for each in self._reads.values()))
        if steers and self._missing(self._decisive):
            self._require_sources()
        conversions |= self.usage.conversions
        self.usage.conversions = conversions
        self.trace.sees_other_lanes |= bool(self.usage.dpps or _CROSSES_LANES.match(asm.mnemonic))
        self.trace.flow.has_dpp = bool(self.usage.dpps)
        self.trace.steps.append(Step(line.number or 0, line.text, list(self._reads), results))

    def finished(self) -> Trace:
        """Without the results that depend on an address with no value."""
        self._require_sources()
        trace, held = self.trace, self._held
        known = [name for name in trace.flow.written if not self._missing(held[name].sources)]
        trace.registers = {name: held[name].bits.lane(0) for name in known}
        trace.stores = [store for store, sources in self._stored.values() if not self._missing(sources)]
        return trace

    def _value(self, source: str) -> int | None:
        return self._given.get(source, self._given.get(source.partition("@")[0]))

    def _missing(self, sources: Iterable[str]) -> list[str]:
        return [] if self._is_survey else [each for each in sources if self._value(each) is None]

    def _require_sources(self) -> None:
        """What goes only into addresses needs no value."""
        needless = self.trace.addresses - self._decisive
        missing = [each for each in self._missing(self.trace.flow.sources) if each not in needless]
        Dataflow([re.sub(r"@(\d+)", r" (from line \1)", each) for each in missing]).require(())

    def _holding(self, register: str) -> _Held:
        if register not in self._held:
            bits = constant(1 if register == "scc" else 32, self._given.get(register, self._unwritten))
            is_exec = register in _EXEC
            self._held[register] = _Held(bits, copy_of=register) if is_exec else _as_given(bits, register)
        return self._held[register]

    def old(self, register: str) -> Bits:
        return self._holding(register).bits

    def __getitem__(self, register: str) -> Bits:
        held = self._holding(register)
        # An instruction may look at its own result, and half of a pair at what the other has overwritten.
        before = self._writes[register][0] if register in self._writes else held
        if register not in _EXEC and before.bits is held.bits:
            self._reads[register] = before
            if before.copy_of and before.copy_of not in self.trace.flow.sources:
                self.trace.flow.sources.append(before.copy_of)
        return held.bits

    def __setitem__(self, register: str, value: Bits) -> None:
        held = self._holding(register)
        if register not in self._writes:
            is_paired, writer = "::" in self.line.text, self._writer(register)
            own = [name for name in self._reads if not is_paired or re.search(rf"\b{name}\b|cndmask", writer)]
            self._writes[register] = held, [self._reads[name] for name in own]
        self._held[register] = held._replace(bits=value)

    def _writer(self, destination: str) -> str:
        """The instruction, or its half of a VOPD pair, whose halves do not depend on each other."""
        first, _, second = self.line.text.partition("::")
        return second.strip() if re.match(rf"\s*\w+ {destination}\b", second) else first

    def read(self, operand: AsmOperand, kind: Kind, inactive_too: bool = False) -> Bits:
        width = kind.width // 2 if self.line.text.startswith("v_pk_") else kind.width  # it reads a pair
        if fmt := (_FORMATS | {"f64": F64}).get(f"{kind.letter}{width}"):
            for name in operand.registers:
                note_format(self.trace.flow, self._holding(name).origins, fmt)
        return super().read(operand, kind, inactive_too)

    def _known(self, operand: AsmOperand) -> int | None:
        """Its bits, if they depend on no given value and this instruction has not replaced them."""
        names = operand.registers
        if any(name in self._writes or self._holding(name).sources for name in names):
            return None
        return (self.old(names[0]) if names else super().read(operand, B32)).lane(0)

    def _origins(self, destination: str) -> Origins:
        line = AsmLine(self._writer(destination).strip().replace("v_dual_", "v_"), self.setting.banks)
        moves = list(passed_on(line, destination, self._known))
        if is_vgpr(destination) and _MOVE.match(line.text) and self._holding("exec_lo").sources:
            moves.append((destination, None))  # EXEC may keep the old bits
        return frozenset[Origin]().union(*(shifted(self._holding(name).origins, by) for name, by in moves))

    def _note_writes(self) -> dict[str, int]:
        flow, origins = self.trace.flow, {name: self._origins(name) for name in self._writes}
        for index, (name, (_, reads)) in enumerate(self._writes.items()):
            found = _FLOAT_RESULT.match(writer := self._writer(name))
            copied = reads[index % len(reads)].copy_of if reads and _MOVE.match(writer) else None
            sources = frozenset[str]().union(*(each.sources for each in reads))
            self._note(name, _Held(self.old(name), sources, copied, origins[name]))
            if found and (fmt := _FORMATS.get(found[1] or found[2])) and not name.startswith("vcc"):
                flow.output_formats[name] = fmt
        for text, _ in self.usage.conversions:
            own = dataflow(program := load_program(text, self.rules.target), self.rules)
            for name, held in self._reads.items():
                if name in own.input_formats:
                    note_format(flow, held.origins, own.input_formats[name])
                if name in own.byte_scales:
                    note_scale_bytes(flow, held.origins)
                if name in own.seeds:
                    flow.seeds |= {source for source, shift in held.origins if shift == 0}
            flow.lane_scales |= own.lane_scales
            flow.output_formats |= {name: own.output_formats[name] for name in own.result}
            notes = (f"line {self.line.number}: {each}" for each in program.warnings)
            flow.warnings += [each for each in notes if each not in flow.warnings]
        return self._known_results()

    def _note(self, register: str, held: _Held) -> None:
        flow = self.trace.flow
        self._held[register] = held
        self._versions[register] += 1
        flow.output_formats.pop(register, None)
        if register not in (*_EXEC, "scc") and register not in flow.written:
            flow.written.append(register)
        flow.result = (register,) if is_vgpr(register) else flow.result

    def _known_results(self) -> dict[str, int]:
        held = {name: self._held[name] for name in self._writes}
        return {name: each.bits.lane(0) for name, each in held.items() if not self._missing(each.sources)}

    def _skip(self, line: AsmLine) -> dict[str, int]:
        """A matrix instruction is like a load: its operands need no values, and its result is given."""
        result, *operands = (line.operand(at).registers for at in range(max(len(line.operand_texts), 1)))
        self.trace.addresses.update(*(self._holding(name).sources for each in operands for name in each))
        self.trace.skipped[self.line.number or 0] = result
        for name in result:
            source = f"{name}@{self.line.number}"
            self._note(name, _as_given(constant(32, self._value(source) or 0), source))
            self.trace.flow.written.remove(name)
        return {}

    def _access(self, line: AsmLine, space: str, is_load: bool) -> dict[str, int]:
        """Addresses have no values here. A load finds only what was stored through the same registers."""
        operands, transfer = (
            [line.operand(at) for at in range(len(line.operand_texts))],
            transfer_of(line.mnemonic),
        )
        first = 0 if is_load or space == "buffer" else 1
        data = operands[first : first + (1 if is_load or transfer else 2)]
        del operands[first : first + len(data)]
        names = [name for operand in data for name in operand.registers]
        if not names or (transfer and len(names) != -(-transfer.size // 4)):
            raise VcvtError("its data has the wrong number of registers")
        used = [name for operand in operands for name in operand.registers]
        self.trace.addresses.update(*(self._holding(name).sources for name in used))
        address = operands, [self._versions[name] for name in used]
        if not transfer or self._memory.get(space, (None,))[0] != address:
            stored: dict[int, _Held] = {}
        else:
            stored = self._memory[space][1]
        part = (transfer or Transfer(4))._replace(size=min(transfer.size, 4) if transfer else 4)
        part = part._replace(half=1) if data[0].is_high else part
        places = {name: line.number("offset") + 4 * index for index, name in enumerate(names)}
        if is_load:
            for name, offset in places.items():
                self._load(name, part, [stored.get(offset + byte) for byte in range(part.size)])
            return self._known_results()
        self._memory[space] = address if transfer else None, stored
        return dict(
            each for name, offset in places.items() for each in self._store(name, part, stored, offset)
        )

    def _load(self, register: str, part: Transfer, stored: Sequence[_Held | None]) -> None:
        shift, source = 16 * (part.half or 0), f"{register}@{self.line.number}"
        if len(found := [each for each in stored if each]) == part.size:
            sources = frozenset[str]().union(*(each.sources for each in found))
            origins = shifted((origin for each in found for origin in each.origins), shift)
            held = _Held(join(*(each.bits for each in found)), sources, found[0].copy_of, origins)
        else:
            value = self._value(source)
            held = _as_given(constant(8 * part.size, (value or 0) >> shift), source, shift)
            self.trace.load_masks[source] = ones(8 * part.size) << shift
            load = Access(self.line.number or 0, register, held.bits.lane(0))
            if (self._is_survey or value is not None) and load not in self.trace.loads:
                self.trace.loads.append(load)
        if part.half is not None:
            kept = {each for each in self._holding(register).origins if each.source != register}
            held = held._replace(origins=held.origins | kept)
        word = held.bits.to(32, part.signed)
        word = word if part.half is None else self.old(register).with_field(shift, word.to(16))
        self.write(AsmOperand((register,)), word)
        self._note(register, held._replace(bits=self.old(register)))

    def _store(
        self, register: str, part: Transfer, stored: dict[int, _Held], offset: int
    ) -> Iterable[tuple[str, int]]:
        bits, held = self[register].field(16 * (part.half or 0), 8 * part.size), self._held[register]
        if not self.traced:
            return []
        held = held._replace(origins=shifted(held.origins, -16 * (part.half or 0)))
        stored |= {offset + index: held._replace(bits=byte) for index, byte in enumerate(bits.parts(8))}
        store = Access(self.line.number or 0, register, bits.lane(0) & ones(bits.width))
        self._stored[store.name] = store, held.sources
        if self._is_survey:
            self.trace.stores.append(store)
        return [] if self._missing(held.sources) else [(store.name, store.bits)]

    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None:
        if self._is_survey:
            stops = problem is Problem.REFUSAL and condition is TRUE
        else:
            stops = any(map(condition.lane, range(self.size)))
        if stops:
            raise _RefusedError(reason)

    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None:
        if condition.lane(0):
            self.next = address.lane(0) - IMAGE_BASE

    def load(self, access: object) -> list[Bits]:
        raise VcvtError("a listing has no memory for it to work on; launch the whole kernel")

    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        return self.load(address)

    def store(self, access: object, parts: Sequence[Bits]) -> None:
        self.load(access)

    def atomic(self, access: object, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        return self.load(access)[0]

    def barrier(self) -> None:
        pass

    def end(self) -> None:
        self.next = -1
