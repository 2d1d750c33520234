"""Turns a kernel into one LLVM function for a whole wave, by running its instructions on Symbols.

A wave's branches are scalar, so they become the function's own. With barriers the function is a coroutine.
"""

from collections.abc import Callable, Collection, Sequence
from importlib import resources
from string import Template
from typing import NamedTuple

from llvmlite.binding import llvm_version_info

from vcvt.backends.accesses import Accesses
from vcvt.backends.context import OFFSETS, ROW
from vcvt.backends.dispatch import Stop, Variant
from vcvt.backends.function_writer import LIKELY, FunctionWriter
from vcvt.backends.registers import Exit, Registers
from vcvt.backends.schedule import Action
from vcvt.backends.subroutines import Subroutines
from vcvt.errors import VcvtError
from vcvt.loader import IMAGE_BASE, WINDOW_BITS, KernelCode
from vcvt.machine import Convert
from vcvt.wave import Access, Bits, Problem, Setting, Usage, WaveState, constant, start, step

MAX_COMPILED_INSTRUCTIONS = 100_000

_NEVER_GO_ON = ("s_branch", "s_endpgm", "s_setpc", "s_set_pc", "s_add_pc", "s_code_end")
_COROUTINE = f"""
  %is_asked = icmp eq ptr %frame, null
  br i1 %is_asked, label %measure, label %begin
measure:
  %frame_size = call i64 @llvm.coro.size.i64()
  call void @put(ptr %context, i64 {OFFSETS["frame_size"]}, i64 %frame_size)
  ret ptr null
begin:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %frame)"""
_COROUTINE_END = (
    f"call {'void' if llvm_version_info >= (22,) else 'i1'} @llvm.coro.end(ptr %handle, i1 false, token none)"
)


class Translation(NamedTuple):
    text: str
    sites: list[Stop]  # where a wave may stop; the compiled code gives their index, from 1
    usage: Usage


class _Jump(NamedTuple):
    """To a computed address."""

    label: str
    address: str
    setting: Setting
    is_call: bool
    stop: str
    way_out: Exit


def translate(code: KernelCode, variant: Variant, features: Collection[str]) -> Translation:
    """`features` are those of the host's processor, as LLVM names them."""
    return _CompiledWave(code, variant, features).translate()


class _CompiledWave(WaveState):
    def __init__(self, code: KernelCode, variant: Variant, features: Collection[str]) -> None:
        size = code.descriptor.wave_size
        super().__init__(size, variant.rules, variant.error, Setting(code.descriptor.mode), Usage())
        self._code, self._variant = code, variant
        self._out = out = FunctionWriter(size, 16 if "avx512bw" in features else 8, {})
        self._registers, self._subroutines = Registers(out), Subroutines(out, "avx2" in features)
        self._accesses = Accesses(out, self.lane_ids, lambda problem, size: self._stop(problem, size=size))
        self._blocks: dict[tuple[int, Setting], str] = {}
        self._pending: list[tuple[int, Setting]] = []
        self._scanned, self._targets, self._returns = set[int](), set[int](), set[int]()
        self._jumps, self._sites = list[_Jump](), list[Stop]()
        self._active: Bits | None = None  # until EXEC changes
        self._has_barriers, self._is_open, self._instructions = False, True, 0

    def translate(self) -> Translation:
        out = self._out
        ids = out.effect(f"getelementptr [{self.size} x i32], ptr %item_ids, i64 %wave")
        mask = out.loaded(64, out.effect("getelementptr i64, ptr %masks, i64 %wave"), False)
        mask = constant(64, -1) if self._variant.has_full_waves else mask
        group, index = [out.bits(32, f"%{axis}") for axis in "xyz"], out.bits(64, "%wave").to(32)
        items = out.loaded(32, ids, True, is_cheap=True)
        start(self, self._code.descriptor, group, index, items, mask.to(self.size))
        self._scan(self._code.entry)
        self._run_from(self._code.entry)
        while self._pending or self._add_jump_targets():
            address, self.setting = self._pending.pop()
            self._begin(self._blocks[address, self.setting])
            self._run_from(address)
        out.line("unreachable")
        for jump in self._jumps:
            labels = {each: self._blocks[each, jump.setting] for each in self._jump_targets(jump.is_call)}
            cases = " ".join(f"i64 {IMAGE_BASE + each}, label %{label}" for each, label in labels.items())
            out.line(f"{jump.label}:\nswitch i64 {jump.address}, label %{jump.stop} [{cases}]")
            for label in labels.values():
                self._registers.connect(jump.way_out, label)
        return Translation(self._module(), self._sites, self.usage)

    def _run_from(self, address: int) -> None:
        while self._is_open:
            self._instructions += 1
            if self._instructions > MAX_COMPILED_INSTRUCTIONS:
                raise VcvtError(f"the kernel is over the limit of {MAX_COMPILED_INSTRUCTIONS:,} instructions")
            step(self, line := self._code.image.line_at(address))
            address = line.next
            if self._is_open and address in self._targets:
                label = self._block(address, self.setting)
                self._registers.connect(self._registers.leave(), label)
                self._close(f"br label %{label}")

    def _scan(self, root: int) -> None:
        """Finds the targets of branches first, so that no instruction is compiled twice."""
        addresses = [root]
        while addresses and len(self._scanned) <= MAX_COMPILED_INSTRUCTIONS:
            if (address := addresses.pop()) not in self._scanned:
                self._scanned.add(address)
                line = self._code.image.line_at(address)
                if line.target is not None:
                    self._targets.add(line.target)
                    addresses.append(line.target)
                if not (line.problem or line.text.startswith(_NEVER_GO_ON)):
                    addresses.append(line.next)

    def _block(self, address: int, setting: Setting) -> str:
        if (address, setting) not in self._blocks:
            self._blocks[address, setting] = self._out.name("block")
            self._pending.append((address, setting))
            self._targets.add(address)
            self._scan(address)
        return self._blocks[address, setting]

    def _jump_targets(self, is_call: bool) -> list[int]:
        return sorted(self._code.image.functions if is_call else self._returns)

    def _add_jump_targets(self) -> bool:
        for jump in self._jumps:
            for address in self._jump_targets(jump.is_call):
                self._block(address, jump.setting)
        return bool(self._pending)

    def _begin(self, label: str) -> None:
        self._out.line("unreachable")
        self._out.label(label)
        self._out.step(Action.BEGIN)
        self._registers.begin(label)
        self._accesses.begin_block()
        self._active, self._is_open = None, True

    def _close(self, terminator: str) -> None:
        self._out.line(terminator)
        self._is_open = False
        self._out.label(self._out.name("unreached"))  # for the rest of this instruction

    def _module(self) -> str:
        places = (
            f"%{name} = getelementptr i8, ptr %context, i64 {OFFSETS[name]}"
            for name in ("data", "lows", "highs", "item_ids", "masks")
        )
        registers = self._registers.finish()
        slots, body = self._out.schedule.text()
        stops = (
            f"stop{site}:\ncall void @put(ptr %context, i64 {OFFSETS['site']}, i64 {site})\nbr label %end"
            for site in range(1, len(self._sites) + 1)
        )
        runtime = Template(resources.files(__package__).joinpath("runtime.ll").read_text(encoding="utf-8"))
        parameters = "ptr %context, ptr %frame, i64 %wave, i32 %x, i32 %y, i32 %z"
        attributes = "nounwind presplitcoroutine" if self._has_barriers else "nounwind"
        lines = [
            runtime.substitute(
                OFFSETS,
                window_bits=WINDOW_BITS,
                row_bytes=ROW.itemsize,
                lanes=self.size,
                has_barriers=int(self._has_barriers),
            ),
            *self._subroutines.definitions(),
            *self._out.helpers.values(),
            f"define internal ptr @wave({parameters}) {attributes} {{",
            "%loops = alloca i64\n%lanes_left = alloca i64",
            *registers,
            *slots,
            *self._accesses.buffers(),
            _COROUTINE if self._has_barriers else "",
            "store i64 0, ptr %loops",
            *places,
            body,
            *stops,
            "end:",
            _COROUTINE_END if self._has_barriers else "",
            "ret ptr %frame\n}",
            '!0 = !{!"branch_weights", i32 1000, i32 1}',
        ]
        return "\n".join(lines)

    def __getitem__(self, register: str) -> Bits:
        return self._registers[register]

    def __setitem__(self, register: str, value: Bits) -> None:
        self._registers[register] = value
        self._active = None if register.startswith("exec") else self._active

    @property
    def active(self) -> Bits:
        if self._active is None:
            self._active = super().active
        return self._active

    def in_active_lanes(self, value: Bits) -> Bits:
        return self._out.simplifier.where(self.active, value) if value.has_lanes else value

    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None:
        if condition.value == 0:
            return
        out, is_call = self._out, self.line.text.startswith(("s_swap", "s_call"))
        if is_call:
            self._returns.add(self.line.next)
        before_branch = out.step(Action.COMPUTE) if condition.value != 1 else None
        with out.unless(out.text(~condition), is_rare=False):
            is_known = isinstance(address.value, int)
            if not is_known or address.lane(0) - IMAGE_BASE <= self.line.address:
                self._count_loop()
            place = out.effect(f"freeze {out.typed(address)}")  # before its registers may be overwritten
            way_out = self._registers.leave(before_branch)
            if is_known:
                label = self._block(address.lane(0) - IMAGE_BASE, setting or self.setting)
                self._registers.connect(way_out, label)
            else:
                stop = self._stop(Problem.TRAP, "it jumps to no function, and to no place after a call")
                self._jumps.append(
                    _Jump(label := out.name("jump"), place, self.setting, is_call, stop, way_out)
                )
            out.line(f"br label %{label}")
        if condition.value == 1:
            self._close("unreachable")

    def _count_loop(self) -> None:
        out = self._out
        count = out.effect(f"add i64 {out.effect('load i64, ptr %loops')}, 1")
        out.line(f"store i64 {count}, ptr %loops")
        limit = out.effect("call i64 @loop_limit(ptr %context)")
        self._require(out.effect(f"icmp sle i64 {count}, {limit}"), self._stop(Problem.LOOP))

    def barrier(self) -> None:
        out, self._has_barriers = self._out, True
        self._accesses.finish_loads()
        waiting = out.bits(64, out.effect(f"call i64 @get(ptr %context, i64 {OFFSETS['waiting']})"))
        waiting |= constant(64, 1) << out.bits(64, "%wave")
        out.line(f"call void @put(ptr %context, i64 {OFFSETS['waiting']}, {out.typed(waiting)})")
        state, resumed = out.effect("call i8 @llvm.coro.suspend(token none, i1 false)"), out.name("resumed")
        out.line(f"switch i8 {state}, label %end [i8 0, label %{resumed}]")
        out.label(resumed)

    def end(self) -> None:
        self._close("br label %end")

    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None:
        if condition.value == 1:
            self._close(f"br label %{self._stop(problem, reason)}")
        elif condition.value != 0:
            self._require(self._out.text(self._out.in_every_lane(~condition)), self._stop(problem, reason))

    def _stop(self, problem: Problem, reason: str = "", size: int = 0) -> str:
        """The label at which a wave stops, at this instruction."""
        self._sites.append(Stop(self.line, problem, reason, size))
        return f"stop{len(self._sites)}"

    def _require(self, condition: str, stop: str) -> None:
        label = self._out.name("on")
        self._out.line(f"br i1 {condition}, label %{label}, label %{stop}{LIKELY}\n{label}:")

    def load(self, access: Access) -> list[Bits]:
        return self._accesses.load(access)

    def store(self, access: Access, parts: Sequence[Bits]) -> None:
        self._accesses.store(access, parts)

    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        return self._accesses.load_scalar(address, size, self._code.kernarg_size)

    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        return self._accesses.atomic(access, update, operands)

    def subroutine(
        self, name: str, function: Callable[..., list[Bits]], values: Sequence[Bits]
    ) -> list[Bits]:
        return self._subroutines.call(name, self.setting.mode, function, values)

    def rarely(self, condition: Bits, special: Callable[[], Bits | int], usual: Bits) -> Bits:
        if self._subroutines.rare_cases is None or not condition.has_lanes:
            return super().rarely(condition, special, usual)
        self._subroutines.rare_cases.append(condition)
        return usual

    def convert_unknown(self, action: Convert, registers: Sequence[Bits], mode: int) -> list[Bits]:
        return self._subroutines.convert(action, registers, mode)
